import json
import multiprocessing
import pickle
import tempfile
import unittest
from pathlib import Path

import numpy as np
from numpy.testing import assert_array_equal

import baize


class Matches(unittest.TestCase):
    def test_a_refusal_changes_nothing_and_a_copy_goes_its_own_way(self):
        match = baize.Match("9-ball", race=1)
        before = match.state
        self.assertRaisesRegex(baize.InputError, "may not go there", match.shoot, 1, 0, place=(2, 0.3))
        self.assertEqual(match.copy().shoot(0.1, 180)["foul"], "no_contact")
        self.assertEqual(match.state, before)

    def test_a_pickled_match_plays_on_alike_and_is_reviewed(self):
        match = baize.Match("9-ball", race=1, seed=4, physics="classic-2d")
        match.let_computer_act()
        other = pickle.loads(pickle.dumps(match))
        self.assertEqual(other.let_computer_act(), match.let_computer_act())
        self.assertEqual(other.last_replay.to_dict()["shot"]["physics"]["preset"], "classic-2d")
        self.assertEqual(match.review()["shots"][0]["tried"], "break")

    def test_every_game_is_an_environment_that_a_random_agent_does_not_win(self):
        for game in set(baize.games()) - {"practice"}:
            with self.subTest(game):
                env = baize.MatchEnv(game, "club", house_rules={"lag": game == "8-ball"}, max_steps=12)
                env.action_space.seed(1)
                observation, state = env.reset(seed=2)
                rewards, is_over, is_cut_short = 0, False, False
                while not (is_over or is_cut_short):
                    self.assertIn(observation, env.observation_space)
                    self.assertEqual((state["turn"], state["options"], observation[:, 4].sum()), (0, [], 1))
                    observation, reward, is_over, is_cut_short, state = env.step(env.action_space.sample())
                    rewards += reward
                self.assertEqual(rewards, state["wins"][0] - state["wins"][1])
                self.assertEqual(state["wins"][0], 0)
                self.assertIn(state["winner"], (1, None))
                self.assertRaisesRegex(baize.Error, "call reset", env.step, np.ones(5))

    def test_an_info_names_the_winner_as_the_state_does(self):
        env = baize.MatchEnv("9-ball", "club")
        info = env.reset(seed=1)[1]
        self.assertIsNone(info["winner"])
        while not info["over"]:
            info = env.step([0.1, 180, 0, 0, 0])[-1]
        self.assertEqual(json.loads(json.dumps(info)), env.match.state)
        self.assertEqual(info["winner"], 1)

    def test_an_episode_is_one_rack_or_the_usual_race_in_points(self):
        races = {game: baize.MatchEnv(game).match.state["race_to"] for game in ("9-ball", "snooker", "straight-pool")}
        self.assertEqual(races, {"9-ball": 1, "snooker": 1, "straight-pool": 30})

    def test_a_long_match_survives_a_fork_and_the_loss_of_its_file(self):
        match = baize.Match("snooker")
        match.shoot(6, 0)
        with tempfile.TemporaryDirectory() as folder:
            long = Path(folder, "long.json")
            match.save(long)
            document = json.loads(long.read_text())
            document["steps"] *= 5_000_000 // long.stat().st_size + 1
            long.write_text(json.dumps(document))
            loaded = baize.Match.load(long)
            long.write_text("")
            copies = [Path(folder, f"copy-{number}.json") for number in range(3)]
            children = [multiprocessing.get_context("fork").Process(target=loaded.save, args=[copy]) for copy in copies]
            for child in children:
                child.start()
            for child in children:
                child.join()
            for copy in copies:
                self.assertEqual(json.loads(copy.read_text())["steps"], document["steps"])

    def test_a_seed_repeats_an_episode(self):
        env = baize.MatchEnv()
        ends = [(env.reset(seed=seed), env.step([6, 0, 0, 0, 0]))[1][0] for seed in (1, 2, 1)]
        assert_array_equal(ends[0], ends[2])
        self.assertFalse(np.array_equal(ends[0], ends[1]))


if __name__ == "__main__":
    unittest.main()
