"""Makes a wheel that needs only the C and C++ runtimes and zlib from the system."""

import importlib.util
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

# The Debian packages of headers that are compiled in, which auditwheel cannot see. NOTICE lists them too.
COMPILED_IN = {"libeigen3-dev", "libexpected-dev", "libmsgpack-cxx-dev", "nlohmann-json3-dev", "pybind11-dev",
               "rapidjson-dev"}


class RepairError(Exception):
    pass


def repair(wheel: Path) -> Path:
    """Returns the new wheel. It and the working files are put in the old wheel's folder."""
    work = wheel.parent
    copy_auditwheel(work / "tools")
    run(work, "auditwheel", "repair", "--zip-compression-level", "0", "--wheel-dir", work / "repaired", wheel)
    run(work, "wheel", "unpack", "--dest", work / "unpacked", *work.glob("repaired/*.whl"))
    add_licences(*work.glob("unpacked/*/*.dist-info"))
    (work / "packed").mkdir()
    run(work, "wheel", "pack", "--dest-dir", work / "packed", *work.glob("unpacked/*"))
    return next(work.glob("packed/*.whl"))


def run(work: Path, module: str, *arguments: str | Path) -> None:
    path = os.pathsep.join(filter(None, [str(work / "tools"), os.environ.get("PYTHONPATH")]))
    if subprocess.call([sys.executable, "-m", module, *arguments], env=os.environ | {"PYTHONPATH": path}) != 0:
        raise RepairError(f"{module} {arguments[0]} failed")


def copy_auditwheel(folder: Path) -> None:
    """Qt Core needs GLib, which servers and containers often lack.

    auditwheel takes GLib for a part of every system, and has no option to say otherwise. This copy of it does not.
    """
    found = importlib.util.find_spec("auditwheel")
    if not found or not found.origin:
        raise RepairError("auditwheel is not installed")
    shutil.copytree(Path(found.origin).parent, folder / "auditwheel", copy_function=shutil.copyfile)
    for file in folder.glob("auditwheel/policy/manylinux-policy.json"):
        policies = json.loads(file.read_text())
        for policy in policies:
            policy["lib_whitelist"] = [name for name in policy["lib_whitelist"] if not name.startswith("libglib-")]
        file.write_text(json.dumps(policies))


def add_licences(dist_info: Path) -> None:
    """Copies the licences of the system packages that auditwheel says it took libraries from."""
    licences = dist_info / "licenses"
    licences.mkdir(exist_ok=True)
    shutil.copyfile(Path(__file__).with_name("NOTICE"), licences / "NOTICE")
    bundled = {component["name"] for bill in dist_info.glob("sboms/*.json")
               for component in json.loads(bill.read_text())["components"]}
    for package in (bundled | COMPILED_IN) - {"baize"}:
        for file in licence_files(package):
            (licences / package).mkdir(exist_ok=True)
            shutil.copyfile(file, licences / package / file.name)


def licence_files(package: str) -> list[Path]:
    files = list(Path("/usr/share/licenses", package).glob("*"))
    debian = Path("/usr/share/doc", package, "copyright")
    if debian.is_file():
        # Debian's file only points to the text of a common licence.
        common = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", debian.read_text(errors="replace"))
        files += [debian, *map(Path, set(common))]
    return [file for file in files if file.is_file()]
