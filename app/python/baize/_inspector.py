from __future__ import annotations

import contextlib
import os
import shutil
import subprocess
import tempfile
import threading
from pathlib import Path

from . import _core
from ._errors import Error

# A game that cannot start, as with no display, has said so by then.
STARTING_SECONDS = 1


def find_game() -> str:
    """Beside an install or a build, whose package is in lib/python3/dist-packages; or else on the PATH."""
    beside = os.path.normpath(Path(__file__).resolve().parent / "../../../../bin")
    game = shutil.which("baize", path=beside) or shutil.which("baize")
    if not game:
        raise Error("the game was not found: install Baize's package, or build it with ./run build")
    return game


def open_in_game(replay: _core.Replay) -> subprocess.Popen[bytes]:
    program = find_game()
    folder = Path(tempfile.mkdtemp(prefix="baize-"))
    replay.save(os.fsencode(folder / "replay.json"))
    with open(folder / "log", "wb") as log:
        # In a session of its own, a Ctrl-C that is meant for Python does not close it.
        game = subprocess.Popen([program, folder / "replay.json"], stdin=subprocess.DEVNULL, stdout=log, stderr=log,
                                start_new_session=True)
    with contextlib.suppress(subprocess.TimeoutExpired):
        game.wait(STARTING_SECONDS)
    if game.returncode:
        reason = (folder / "log").read_text(errors="replace").strip()
        shutil.rmtree(folder)
        raise Error(f"the game could not start: {reason}")

    def tidy() -> None:
        game.wait()
        shutil.rmtree(folder, ignore_errors=True)

    threading.Thread(target=tidy, daemon=True).start()
    return game
