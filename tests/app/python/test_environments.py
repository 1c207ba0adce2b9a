import copy
import gc
import pickle
import unittest
import weakref

import numpy as np
from numpy.testing import assert_allclose, assert_array_equal

import baize

GAMES = [game for game in baize.games() if game != "practice"]
STRAIGHT_IN = {"cue": (1.94, 0.67), "9": (2.24, 0.97)}  # on the diagonal to a corner
POT = [-0.7, 0.25, 0, 0, -0.6]
TOUCH_AWAY = [-1, -0.75, 0, 0, 0]


def single(game="9-ball", opponent=None, **options):
    env = baize.MatchEnv(game, opponent, full=True, **options)
    env.reset(seed=1)
    return env


def aim_at_ball_on(observation):
    rows = observation[:-12].reshape(-1, 6)
    x, y = rows[rows[:, 3].argmax(), :2] - rows[rows[:, 4].argmax(), :2]
    return [0, np.arctan2(y, x) / np.pi, 0, 0, 0]


class Spaces(unittest.TestCase):
    def test_any_action_plays_in_every_game_and_gives_an_observation_of_the_space(self):
        random = np.random.default_rng(1)
        for game in GAMES:
            for options in ({}, {"noise": "novice", "house_rules": {"lag": True, "cue_must_clear": True}}):
                with self.subTest(game, **options):
                    envs = baize.MatchVectorEnv(16, game, None, max_steps=20, **options)
                    envs.reset(seed=1)
                    for step in range(45):
                        actions = random.uniform(-1, 1, (16, 11))
                        observations, _, is_over, _, _ = envs.step(actions.round() if step % 3 == 0 else actions)
                        self.assertIn(observations, envs.observation_space)
                        assert_array_equal(observations[:, 4:-12:6].sum(axis=1), ~is_over)  # one cue ball

    def test_the_numbers_give_the_stroke_and_the_place(self):
        env = single(position=baize.Position(STRAIGHT_IN, hand="anywhere"))
        env.step([0, -0.5, 0.5, 0.2, -0.4, 1, -0.5, 0, 0, 0, 0])
        shot = env.match.last_replay.to_dict()["shot"]
        assert_allclose([shot["strike"][key] % 360 for key in ("speed", "direction", "elevation")], [5.05, 270, 30])
        assert_allclose([shot["strike"]["side"], shot["strike"]["height"]], [0.1, -0.2])
        assert_allclose(shot["balls"][0]["position"][:2], [2.54 / 4, 1.27 / 2])

    def test_a_pot_counts_only_as_it_was_called(self):
        balls = {"cue": (1.94, 0.67), "3": (2.24, 0.97), "4": (0.5, 0.3), "8": (0.5, 1), "12": (1, 1)}
        pockets = baize.rack().pockets
        corner = int(np.argmax([sum(centre) for centre in pockets.values()]))
        right, wrong = (corner + 0.5) / 6, ((corner + 1) % 6 + 0.5) / 6
        for call, keeps_table in [([0, 0, 0], True), ([3.5 / 16, right, 0], True), ([3.5 / 16, wrong, 0], False),
                                  ([4.5 / 16, right, 0], False), ([0, 0, 1], False)]:
            with self.subTest(call):
                observation, _, _, _, info = single("8-ball", position=balls).step([*POT, 0, 0, 0, *call])
                self.assertEqual((observation[6 * 3 + 2], info["foul"]), (0, False))
                self.assertEqual((info["success"], info["turn"] == 0), (keeps_table, keeps_table))

    def test_the_score_is_seen_from_the_side_of_whoever_is_up(self):
        env = single("snooker", position=baize.Position(baize.rack("snooker"), points=(10, 3)))
        observation, _, _, _, info = env.step([-1, 1, 0, 0, 0])
        self.assertTrue(info["foul"])
        self.assertEqual((*observation[-12:-10], observation[-6]), (3 + 4, 10, 1))

    def test_a_picture_has_each_ball_where_it_lies(self):
        picture = single(position=STRAIGHT_IN, render_mode="rgb_array").render()
        self.assertEqual((picture.shape[1:], picture.dtype), ((640, 3), np.uint8))
        rows, columns = np.nonzero(picture[:, :500].min(axis=2) > 200)  # the cue ball is the only white there
        scale = 640 / (2.54 + 2 * 0.14)
        seen = [1.27 + (columns.mean() + 0.5 - 320) / scale, 0.635 - (rows.mean() + 0.5 - len(picture) / 2) / scale]
        assert_allclose(seen, STRAIGHT_IN["cue"], atol=0.005)


class Episodes(unittest.TestCase):
    def test_a_vector_plays_as_single_environments_do_on_any_threads(self):
        actions = np.random.default_rng(2).uniform(-1, 1, (14, 33, 11))
        for opponent, count in ((None, 33), (aim_at_ball_on, 3), ("novice", 2)):
            with self.subTest(opponent):
                options = {"game": "9-ball", "opponent": opponent, "noise": "club", "max_steps": 6}
                envs = baize.MatchVectorEnv(count, threads=2, **options)
                env = baize.MatchEnv(full=True, **options)
                assert_array_equal(envs.reset(seed=7)[0][-1], env.reset(seed=7 + count - 1)[0])
                has_ended = False
                for action in actions[:, :count]:
                    *columns, infos = envs.step(action)
                    if has_ended:
                        observation, info = env.reset()
                        alone = [observation, 0, False, False]
                    else:
                        *alone, info = env.step(action[-1])
                    for column, value in zip(columns, alone):
                        assert_array_equal(column[-1], value)
                    self.assertEqual({key: infos[key][-1] for key in info}, info)
                    has_ended = alone[2] or alone[3]

    def test_with_nobody_the_reward_is_for_whoever_struck(self):
        env = single(position=STRAIGHT_IN)
        _, reward, _, _, info = env.step(TOUCH_AWAY)
        self.assertEqual((reward, info["player"], info["turn"]), (0, 0, 1))
        _, reward, is_over, _, info = env.step(POT)
        self.assertEqual((reward, is_over, info["player"], info["winner"]), (1, True, 1, 1))

    def test_a_function_plays_the_other_seat_and_sees_the_match(self):
        seen = []

        def opponent(observation):
            seen.append((observation[-6], env.match.state["turn"]))
            return env.match.suggest("pro", exact=True)

        env = single(opponent=opponent, position=STRAIGHT_IN)
        self.assertEqual(env.step(TOUCH_AWAY)[1:3], (-1, True))
        self.assertEqual(seen, [(1, 1)])

    def test_an_opponents_exception_arrives_whole_and_a_reset_mends_all(self):
        for opponent, kind, words in [(lambda _: {}["key"], KeyError, "key"),
                                      (lambda _: [2, 0, 0, 0, 0], baize.InputError, r"opponent's action\[0\] is 2"),
                                      (lambda _: env.step(POT), baize.Error, "in the middle of a step")]:
            env = single(opponent=opponent, position=STRAIGHT_IN)
            self.assertRaisesRegex(kind, words, env.step, TOUCH_AWAY)
            self.assertRaisesRegex(baize.Error, "call reset", env.step, POT)
            env.reset()
            self.assertEqual(env.step(POT)[1], 1)

    def test_noise_grows_as_the_level_falls(self):
        def scatter(noise):
            envs = baize.MatchVectorEnv(60, opponent=None, position={"cue": (0.3, 0.6), "9": (0.2, 0.2)}, noise=noise)
            envs.reset(seed=1)
            return envs.step(np.tile([-0.95, 0, 0, 0, 0], (60, 1)))[0][:, 1].std(dtype=float)

        self.assertEqual(scatter(None), 0)
        self.assertTrue(0 < 5 * scatter("pro") < scatter("novice"))

    def test_episodes_draw_from_the_positions_or_take_the_one_that_reset_gives(self):
        positions = [{"cue": (x, 0.5), "9": (2, 1)} for x in (0.5, 1, 1.5)]
        envs = baize.MatchVectorEnv(40, opponent=None, position=positions)
        self.assertEqual(set(envs.reset(seed=1)[0][:, 0]), {0.5, 1, 1.5})
        before = envs.reset()[0]
        mask = np.arange(40) < 2
        after = envs.reset(options={"reset_mask": mask, "position": [STRAIGHT_IN, positions[0]]})[0]
        assert_allclose(after[:, 0], [1.94, 0.5, *before[2:, 0]])

    def test_each_way_to_autoreset(self):
        def stepped(mode):
            envs = baize.MatchVectorEnv(2, opponent=None, position=STRAIGHT_IN, autoreset_mode=mode)
            return envs, envs.reset()[0], envs.step([POT, TOUCH_AWAY])

        envs, first, (last, rewards, *_) = stepped("NextStep")
        assert_array_equal(rewards, [1, 0])
        assert_array_equal(envs.step([POT, POT])[0][0], first[0])
        _, _, (observations, rewards, _, _, info) = stepped("SameStep")
        assert_array_equal([*observations, info["final_obs"][0]], [first[0], last[1], last[0]])
        self.assertEqual((list(rewards), list(info["_final_obs"])), ([1, 0], [True, False]))
        self.assertRaisesRegex(baize.Error, "environment 0 is over", stepped("Disabled")[0].step, [POT, POT])

    def test_a_refused_action_changes_nothing(self):
        envs, same = (baize.MatchVectorEnv(2, opponent=None, noise="club") for _ in range(2))
        self.assertRaisesRegex(baize.Error, "call reset", envs.step, [POT, POT])
        for each in (envs, same):
            each.reset(seed=1)
        self.assertRaisesRegex(baize.InputError, r"actions\[1\]\[0\] is nan", envs.step, [POT, [np.nan] * 5])
        self.assertRaisesRegex(baize.InputError, "shape of actions", envs.step, POT)
        assert_array_equal(envs.step([POT, POT])[0], same.step([POT, POT])[0])

        env = single(noise="club")
        self.assertRaisesRegex(baize.InputError, "may not go there", env.step,
                               {"shoot": {"speed": 1, "direction": 0}, "place": (2, 0.3)})
        assert_array_equal(env.step(POT)[0], single(noise="club").step(POT)[0])

    def test_a_copy_goes_on_alike(self):
        for env, action in [(single(noise="club"), POT), (baize.MatchEnv(opponent="novice"), [3, 10, 0, 0, 0]),
                            (baize.MatchVectorEnv(2, opponent=None, noise="club"), [POT, POT])]:
            env.reset(seed=3)
            env.step(action)
            copies = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
            ends = [(each.step(action)[0], each.reset()[0]) for each in (env, *copies)]
            assert_array_equal(ends[1:], [ends[0]] * 2)

    def test_an_episode_follows_what_is_done_to_its_match(self):
        env = baize.MatchEnv(opponent=None, position=STRAIGHT_IN)
        env.reset()
        match = env.match
        match.shoot(0.1, 225)
        self.assertEqual(env.step([1.5, 45, 0, 0, -0.3])[4]["winner"], 1)
        self.assertTrue(match.state["over"])

    def test_an_environment_is_freed_though_its_opponent_holds_it(self):
        held = []
        held.append(single(opponent=lambda _, held=held: POT))
        reference = weakref.ref(held[0])
        del held
        gc.collect()
        self.assertIsNone(reference())


if __name__ == "__main__":
    unittest.main()
