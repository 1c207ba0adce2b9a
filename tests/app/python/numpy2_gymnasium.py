"""Needs NumPy 2 and Gymnasium, which Debian 12 lacks, so only ./run test-numpy2 runs it."""

import re
import unittest
from pathlib import Path

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env

import baize

MANUAL = (Path(__file__).parents[3] / "docs/reference/python.md").read_text(encoding="utf-8")
EXAMPLE, = (block for block in re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL) if "gymnasium" in block)


def manuals_environment():
    names = {"baize": baize}
    exec(EXAMPLE, names)
    return names["Pool"](game="9-ball", opponent="beginner")


class Gymnasium(unittest.TestCase):
    def test_this_is_numpy_2(self):
        self.assertGreaterEqual(int(np.__version__.split(".")[0]), 2)

    def test_the_manuals_environment_passes_gymnasiums_checks(self):
        self.assertIsNone(check_env(manuals_environment(), skip_render_check=True))

    def test_vector_environments_run_past_the_ends_of_racks(self):
        for kind in (gymnasium.vector.SyncVectorEnv, gymnasium.vector.AsyncVectorEnv):
            with self.subTest(kind.__name__):
                envs = kind([manuals_environment] * 3)
                self.addCleanup(envs.close)
                envs.action_space.seed(5)
                envs.reset(seed=5)
                ends = np.zeros(3, int)
                for _ in range(30):
                    _, rewards, is_over, _, infos = envs.step(envs.action_space.sample())
                    self.assertEqual(list(infos["winner"]), [{1: 0, -1: 1}.get(reward) for reward in rewards])
                    ends += is_over
                self.assertGreaterEqual(ends.min(), 2)


if __name__ == "__main__":
    unittest.main()
