import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[3]


class Examples(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def run_script(self, script, *arguments):
        environment = os.environ | {"MPLBACKEND": "agg", "MPLCONFIGDIR": str(self.folder), "PYTHONUTF8": "1"}
        command = [sys.executable, script, *arguments]
        return subprocess.check_output(command, cwd=self.folder, env=environment, encoding="utf-8")

    def figures(self, example, unit, *arguments):
        printed = self.run_script(ROOT / "app/python/examples" / example, *arguments)
        return [float(figure) for figure in re.findall(rf"([\d.]+){unit}", printed)]

    def test_a_half_ball_hit_turns_the_cue_ball_as_theory_says(self):
        # Ideal balls give 33.7°, and real ones a little more.
        self.assertAlmostEqual(self.figures("thirty_degree_rule.py", "°")[0], 33.7, delta=2)
        self.assertTrue((self.folder / "thirty-degree-rule.png").read_bytes().startswith(b"\x89PNG"))

    def test_a_longer_straight_shot_is_harder(self):
        shares = self.figures("straight_shot.py", "%")
        self.assertEqual(shares, sorted(shares, reverse=True))
        self.assertTrue(shares[0] > 99 and shares[-1] < 50)

    def test_the_bot_plays_a_rack_to_its_end(self):
        self.assertIn("wins the match", self.run_script(ROOT / "app/python/examples/nine_ball_bot.py"))

    def test_a_policy_learns_to_pot_in_a_few_rounds(self):
        first, last = self.figures("learn_to_pot.py", "%", "plot.png", "100")
        self.assertGreater(last, first + 25)
        self.assertTrue((self.folder / "plot.png").read_bytes().startswith(b"\x89PNG"))

    def test_a_local_cluster_finds_that_a_harder_break_pots_more(self):
        shares = self.figures("dask_study.py", "%")
        self.assertTrue(len(shares) == 4 and shares[0] < shares[-1])

    def test_the_manual_runs_as_it_is_written(self):
        for page in ("README.md", "docs/reference/python.md", "docs/reference/learning.md",
                     "docs/reference/pooltool.md"):
            blocks = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
            script = self.folder / "page.py"
            script.write_text("\n".join(block for block in blocks if "gymnasium" not in block), encoding="utf-8")
            self.assertTrue(self.run_script(script), page)


if __name__ == "__main__":
    unittest.main()
