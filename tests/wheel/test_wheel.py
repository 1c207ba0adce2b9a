"""Tries an installed wheel. `./run test-wheel` makes the environments, and runs

    test_wheel.py BUILD PLAIN PYSIDE

BUILD is the checkout's build. PLAIN is an environment with only the wheel and NumPy, and PYSIDE also has PySide6.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

BUILD, PLAIN, PYSIDE = (Path(argument).resolve() for argument in sys.argv[1:4])
PACKAGE = next(PLAIN.glob("lib/python3*/site-packages/baize")).resolve()
EXAMPLES = Path(__file__).parents[2] / "assets/examples"
FAULTY = BUILD / "tests/plugins/faulty"

# Every Linux that the wheel's tag allows has these.
RUNTIME = re.compile(r"(ld-linux.*|lib(c|m|dl|rt|util|pthread|gcc_s|stdc\+\+|z))\.so")

PLAY_WITH_A_PLUGIN = """
shot = baize.Shot({"cue": (2.3, 0.6)}, physics={"preset": "classic-2d", "models": {"linear_cushion": "telltale"}})
rebound, = baize.simulate(shot.with_stroke(speed=0.4, direction=0)).events("cushion")
assert rebound.flags == ("foot_1_3",), rebound.flags
"""

PLAY = """
rack = baize.rack("9-ball")
assert baize.simulate_many(rack, [[8, rack.aim_at("1"), 0, 0, 0]] * 8, threads=2).positions.shape == (8, 10, 3)
assert "<script" in baize.simulate(rack.with_stroke(speed=2, direction=0)).to_html()
match = baize.Match("9-ball")
match.let_computer_act("novice")
assert match.last_replay.first_contact.ball == "1"
"""

PRINT_LIBRARIES = """
import json
print(json.dumps(list({line.split(maxsplit=5)[-1].strip() for line in open("/proc/self/maps") if ".so" in line})))
"""

START_PYSIDE = """
from PySide6 import QtCore, QtWidgets
app = QtWidgets.QApplication(["test", "-platform", "offscreen"])
"""

USE_PYSIDE = """
button = QtWidgets.QPushButton("Quit", clicked=app.quit)
button.show()
QtCore.QTimer.singleShot(0, button.click)
assert app.exec() == 0
assert QtCore.qVersion() == QtCore.__version__
"""


class Wheel(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)

    def output(self, command, plugins=FAULTY):
        variables = {"HOME": self.home, "BAIZE_PLUGIN_PATH": plugins, "LANG": "C.UTF-8",
                     "QT_LOGGING_RULES": "qt.core.plugin.loader=false"}
        done = subprocess.run(command, env=variables, cwd=self.home, capture_output=True, text=True, timeout=300)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return done.stdout

    def python(self, environment, *parts, plugins=FAULTY):
        return self.output([environment / "bin/python", "-c", "\n".join(parts)], plugins)

    def test_it_takes_only_the_runtime_from_the_system(self):
        printed = self.python(PLAIN, "import baize", PLAY, PLAY_WITH_A_PLUGIN, PRINT_LIBRARIES)
        libraries = [Path(name) for name in json.loads(printed) if not name.startswith("/memfd:")]
        self.assertEqual([file for file in libraries if PLAIN not in file.parents and not RUNTIME.match(file.name)], [])
        for name in ("libQt6Core", "libglib", "libbaize_physics"):
            found, = [file for file in libraries if file.name.startswith(name)]
            self.assertIn(PACKAGE.parent, found.parents)

    def test_its_replays_are_those_of_the_checkout(self):
        shots = sorted(EXAMPLES.glob("*.json"))
        self.assertTrue(shots)
        for shot in shots:
            with self.subTest(shot.name):
                script = f"print(json.dumps(baize.simulate(baize.Shot.load({str(shot)!r})).to_dict()))"
                self.assertEqual(json.loads(self.python(PLAIN, "import baize, json", script)),
                                 json.loads(self.output([BUILD / "bin/baize-sim", "run", shot])))

    def test_pyside_starts_before_or_after_the_module_and_a_plugin(self):
        for place in range(3):
            with self.subTest(place=place):
                parts = ["import baize", PLAY_WITH_A_PLUGIN]
                parts.insert(place, START_PYSIDE)
                printed = self.python(PYSIDE, *parts, PLAY, USE_PYSIDE, PLAY_WITH_A_PLUGIN, PRINT_LIBRARIES)
                cores = [Path(name) for name in json.loads(printed) if "libQt6Core" in name]
                self.assertEqual([PYSIDE in file.parents for file in cores], [True, True])

    def test_a_plugin_builds_against_the_wheel_alone(self):
        source, built = PACKAGE / "share/baize/example-plugin", self.home / "discs"
        for arguments in (["-S", source, "-B", built, f"-DCMAKE_PREFIX_PATH={PACKAGE}"], ["--build", built]):
            subprocess.run(["cmake", *arguments], check=True, stdout=subprocess.DEVNULL)
        printed = self.python(PLAIN, """import baize
physics = {"preset": "classic-2d", "models": {"ball_ball": {"id": "equal_discs", "swap": 0.7}}}
shot = baize.Shot({"cue": (1, 0.5), "1": (1.2, 0.5)}, physics=physics).with_stroke(speed=2, direction=0)
hit = baize.simulate(shot).events("collision")[0]
print(hit.after["1"].velocity[0] / hit.before["cue"].velocity[0])""", plugins=built)
        self.assertAlmostEqual(float(printed), 0.7)

    def test_a_plugin_that_cannot_work_is_refused_with_the_reason(self):
        good = (FAULTY / "telltale.so").read_bytes()
        minor_version = good.index(b"qt-project!\0") + 14
        for bad, reason in [
            (good[:minor_version] + bytes([99]) + good[minor_version + 1:], "built with Qt 6.99"),
            (good.replace(b"libstdc++.so.6", b"libQt6Gui.so.6"), "it needs libQt6Gui.so.6"),
            (good.replace(b"flagEvent", b"flagOther"), f"{self.home}/telltale.so: undefined symbol"),
        ]:
            with self.subTest(reason):
                (self.home / "telltale.so").write_bytes(bad)
                self.assertIn(reason, self.python(PLAIN, """import baize
try:
    baize.rack(physics={"models": {"linear_cushion": "telltale"}})
except baize.Error as error:
    print(error)""", plugins=self.home))

    def test_each_library_has_its_licence(self):
        info, = PACKAGE.parent.glob("baize-*.dist-info")
        _, *packages = json.loads((info / "sboms/auditwheel.cdx.json").read_text())["components"]
        self.assertEqual(len(packages), len(os.listdir(PACKAGE.with_name("baize.libs"))))
        for package in packages:
            self.assertTrue(os.listdir(info / "licenses" / package["name"]))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[4:])
