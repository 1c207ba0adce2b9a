"""The build backend that pip calls. scikit-build-core builds the wheel, and auditwheel puts its libraries into it."""

import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from scikit_build_core import build as scikit_build

from baize_repair import RepairError, repair

# pip starts in the folder that it was given, which may be app/python.
os.chdir(Path(__file__).parents[3])

Settings = dict[str, Any] | None

build_editable = scikit_build.build_editable
build_sdist = scikit_build.build_sdist
get_requires_for_build_editable = scikit_build.get_requires_for_build_editable
prepare_metadata_for_build_wheel = scikit_build.prepare_metadata_for_build_wheel


def get_requires_for_build_wheel(config_settings: Settings = None) -> list[str]:
    tools = []
    if sys.platform == "linux":
        tools = ["auditwheel>=6.6", "wheel"] + ([] if shutil.which("patchelf") else ["patchelf"])
    return [*scikit_build.get_requires_for_build_wheel(config_settings), *tools]


def build_wheel(wheel_directory: str, config_settings: Settings = None, metadata_directory: str | None = None) -> str:
    with tempfile.TemporaryDirectory() as folder:
        wheel = Path(folder, scikit_build.build_wheel(folder, config_settings, metadata_directory))
        try:
            wheel = repair(wheel)
        except RepairError as error:
            # The system may be newer than any that auditwheel knows, and the wheel is still of use on it.
            print(f"warning: {error}. {wheel.name} will use this machine's Qt and other libraries.", file=sys.stderr)
        Path(wheel_directory).mkdir(parents=True, exist_ok=True)
        shutil.copy(wheel, wheel_directory)
        return wheel.name
