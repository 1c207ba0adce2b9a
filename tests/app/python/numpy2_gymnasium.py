"""Needs NumPy 2 and Gymnasium, which Debian 12 lacks, so only ./run test-numpy2 runs it."""

import re
import subprocess
import sys
import unittest
import warnings
from pathlib import Path

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.wrappers import vector as wrappers
from numpy.testing import assert_array_equal

import baize

ID = "baize:baize/Match-v0"
MANUAL = (Path(__file__).parents[3] / "docs/reference/learning.md").read_text(encoding="utf-8")


class Pool(baize.MatchEnv, gymnasium.Env):
    """A user's own class."""

    def __init__(self, **options):
        super().__init__(**options)
        self.action_space, self.observation_space = (
            gymnasium.spaces.Box(box.low, box.high, dtype=box.dtype)
            for box in (self.action_space, self.observation_space))


class Registered(unittest.TestCase):
    def test_this_is_numpy_2(self):
        self.assertGreaterEqual(int(np.__version__.split(".")[0]), 2)

    def test_the_manual_runs_with_no_import_of_baize(self):
        example, = (block for block in re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL) if "gymnasium" in block)
        self.assertEqual(subprocess.run([sys.executable, "-B", "-W", "error", "-c", example]).returncode, 0)

    def test_every_game_and_kind_of_opponent_passes_the_checker_with_no_warning(self):
        cases = [{"game": game, "opponent": None} for game in baize.games() if game != "practice"]
        for options in [*cases, {"opponent": "novice", "noise": "club"}, {"opponent": lambda _: np.zeros(11)}]:
            with self.subTest(**options), warnings.catch_warnings():
                warnings.simplefilter("error")
                self.assertIsNone(check_env(gymnasium.make(ID, **options).unwrapped))

    def test_the_native_vector_gives_what_gymnasiums_own_do(self):
        options = {"num_envs": 3, "game": "9-ball", "opponent": None, "noise": "pro", "max_steps": 7}
        modes = gymnasium.vector.AutoresetMode
        for kind, mode in [("sync", modes.NEXT_STEP), ("async", modes.NEXT_STEP), ("sync", modes.SAME_STEP)]:
            with self.subTest(kind, mode=mode):
                native = gymnasium.make_vec(ID, autoreset_mode=mode, **options)
                other = gymnasium.make_vec(ID, vectorization_mode=kind, vector_kwargs={"autoreset_mode": mode},
                                           **options)
                self.addCleanup(other.close)
                self.assertIsInstance(native, baize.MatchVectorEnv)
                self.assertEqual(native.observation_space, other.observation_space)
                self.assertEqual(native.action_space, other.action_space)
                self.assertTrue(data_equivalence(native.reset(seed=5), other.reset(seed=5), exact=True))
                native.action_space.seed(5)
                for _ in range(30):
                    actions = native.action_space.sample()
                    self.assertTrue(data_equivalence(native.step(actions), other.step(actions), exact=True))

    def test_the_vector_wrappers_take_it(self):
        envs = gymnasium.make_vec(ID, num_envs=4, opponent=None, render_mode="rgb_array")
        for wrap in (wrappers.RecordEpisodeStatistics, wrappers.FlattenObservation, wrappers.NormalizeObservation,
                     wrappers.NormalizeReward, wrappers.ClipAction, wrappers.DictInfoToList):
            envs = wrap(envs)
        envs.reset(seed=1)
        random = np.random.default_rng(1)
        episodes = []
        for _ in range(60):
            observations, _, is_over, _, infos = envs.step(random.normal(0, 1, (4, 11)).astype(np.float32))
            self.assertTrue(np.isfinite(observations).all())
            assert_array_equal(["episode" in info for info in infos], is_over)
            episodes += [info for info in infos if "episode" in info]
        self.assertGreater(len(episodes), 8)
        for info in episodes:
            self.assertEqual(info["episode"]["r"], 1 if info["winner"] == info["player"] else -1)
        self.assertEqual(np.shape(envs.render()), (4, 352, 640, 3))
        envs.close()
        self.assertTrue(envs.unwrapped.closed)


class Subclassed(unittest.TestCase):
    def test_it_passes_the_checker(self):
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", ".*symmetric and normalized")
            self.assertIsNone(check_env(Pool(game="9-ball", opponent="beginner"), skip_render_check=True))

    def test_vector_environments_run_past_the_ends_of_racks(self):
        for kind in (gymnasium.vector.SyncVectorEnv, gymnasium.vector.AsyncVectorEnv):
            with self.subTest(kind.__name__):
                envs = kind([Pool] * 3)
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
