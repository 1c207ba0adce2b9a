import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from numpy.testing import assert_allclose

import baize

ROOT = Path(__file__).parents[3]
JUMP = baize.simulate(baize.Shot({"cue": (0.5, 0.6), r"$\oops$": (2, 1)}).with_stroke(2.5, 0, 45, cue="jump"))


def colour_at(ax, point):
    canvas = FigureCanvasAgg(ax.figure)
    canvas.draw()
    x, y = ax.transData.transform(point[:2])
    return np.asarray(canvas.buffer_rgba())[-1 - int(y), int(x), :3].astype(int)


class Plots(unittest.TestCase):
    def test_a_path_runs_from_start_to_end_and_shows_the_motion(self):
        ax = Figure().subplots()
        self.assertIs(JUMP.plot(ax), ax)
        assert_allclose(ax.lines[0].get_xydata()[0], (0.5, 0.6), atol=1e-5)
        assert_allclose(ax.lines[-1].get_xydata()[-1], JUMP.positions[0, :2], atol=1e-5)
        self.assertEqual([text.get_text() for text in ax.get_legend().texts], ["sliding", "rolling", "airborne"])
        plain = JUMP.plot(Figure().subplots(), motion=False, table=False, balls="cue")
        self.assertEqual(([line.get_linestyle() for line in plain.lines], plain.get_legend()), (["-"], None))
        self.assertEqual([patch.get_gid() for patch in plain.patches if patch.get_fill()], ["ball cue"])

    def test_a_legend_of_the_users_stays(self):
        ax = Figure().subplots()
        ax.plot([0, 1], label="mine")
        legend = ax.legend()
        self.assertIs(JUMP.plot(ax).get_legend(), legend)

    def test_balls_and_cloth_have_their_colours(self):
        red, green, blue = range(3)
        for game, ball, ball_hue, cloth_hue in (("snooker", "blue", blue, green), ("three-cushion", "red", red, blue)):
            rack = baize.rack(game)
            ax = baize.simulate(rack).plot(Figure(dpi=200).subplots())
            self.assertEqual(colour_at(ax, rack.positions[rack.ids.index(ball)]).argmax(), ball_hue)
            self.assertEqual(colour_at(ax, (0.3, 0.3)).argmax(), cloth_hue)

    def test_bad_arguments_are_named(self):
        with self.assertRaisesRegex(baize.InputError, "ax is"):
            JUMP.plot(Figure())
        with self.assertRaisesRegex(baize.InputError, "ball is 9"):
            JUMP.plot(balls=["cue", 9])

    def test_only_plotting_needs_matplotlib(self):
        script = ("import sys; sys.modules['matplotlib'] = None; import baize, baize.motion, baize.custom\n"
                  "try: baize.simulate(baize.rack()).plot()\nexcept baize.Error as error: print(error)")
        self.assertIn(b"needs Matplotlib", subprocess.check_output([sys.executable, "-c", script]))

    def test_the_manual_runs_as_it_is_written(self):
        page = (ROOT / "docs/reference/python-physics.md").read_text(encoding="utf-8")
        script = "\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL))
        with tempfile.TemporaryDirectory() as folder:
            printed = subprocess.check_output([sys.executable, "-c", script], cwd=folder, encoding="utf-8",
                                              env=os.environ | {"MPLBACKEND": "agg", "PYTHONUTF8": "1"})
            self.assertTrue((Path(folder) / "draw.png").read_bytes().startswith(b"\x89PNG"))
        self.assertRegex(printed, r"(?s)^rolling 0\.7142.*FAIL  rotation symmetry")


if __name__ == "__main__":
    unittest.main()
