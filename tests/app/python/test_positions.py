"""A match's table, its first position, and the computer's move."""

import pickle
import tempfile
import unittest
from pathlib import Path

from numpy.testing import assert_allclose, assert_array_equal

import baize

GAMES = [game for game in baize.games() if game != "practice"]
STRAIGHT_IN = {"cue": (1.94, 0.67), "9": (2.24, 0.97)}  # on the diagonal to a corner


def reopened(match):
    with tempfile.TemporaryDirectory() as folder:
        match.save(Path(folder, "match.json"))
        return baize.Match.load(Path(folder, "match.json"))


def places(match):
    return {ball["id"]: ball["position"] for ball in match.state["balls"] if ball["motion"] == "stationary"}


class Tables(unittest.TestCase):
    def test_the_balls_are_racked_on_the_spots_of_a_table_of_any_size(self):
        rack = baize.rack("8-ball", table={"length": 2, "width": 1.1})
        self.assertEqual(rack.table_size, (2, 1.1))
        assert_allclose(rack.positions[1, :2], (1.5, 0.55))
        snooker = baize.rack("snooker", table={"length": 3, "width": 1.5})
        assert_allclose(snooker.positions[snooker.ids.index("blue"), :2], (1.5, 0.75))

    def test_every_game_keeps_its_own_table_through_a_file_and_into_the_next_rack(self):
        for game in GAMES:
            with self.subTest(game):
                match = baize.Match(game, table={"length": 2.2, "width": 1.2, "name": "Mine"})
                table = match.shot.to_dict()["table"]
                match.let_computer_act("novice")
                again = reopened(match)
                self.assertEqual(again.state, match.state)
                if again.act({"concede": True})["options"]:
                    again.choose(again.state["options"][0]["id"])
                self.assertEqual(again.shot.to_dict()["table"], table)

    def test_a_table_that_does_not_suit_the_game_is_refused(self):
        usual = baize.rack().to_dict()["table"]
        post = {"id": "post", "center": [1.95, 0.635], "radius": 0.02}
        for game, table, words in [
            ("9-ball", {"preset": "snooker"}, 'table is "snooker"; expected one of'),
            ("9-ball", {"lines": usual["lines"]}, "no pockets"),
            ("9-ball", {"pockets": usual["pockets"]}, "no cushions"),
            ("three-cushion", {"lines": usual["lines"], "pockets": usual["pockets"]}, "has pockets"),
            ("8-ball", {"length": 0.8, "width": 0.5}, "no room to set up 8-ball"),
            ("snooker", {"length": 1.6, "width": 0.8}, "no room to set up snooker"),
            ("8-ball", {**usual, "arcs": [*usual["arcs"], post]}, "no room"),
            ("8-ball", {"lenght": 2}, 'did you mean "length"'),
        ]:
            with self.subTest(words):
                self.assertRaisesRegex(baize.InputError, words, baize.Match, game, table=table)
                self.assertRaisesRegex(baize.InputError, words, baize.rack, game, table=table)


class Positions(unittest.TestCase):
    def test_a_match_from_a_position_is_won_saved_pickled_and_reviewed(self):
        match = baize.Match("9-ball", race=2, position=baize.Shot(STRAIGHT_IN, physics="classic-2d"))
        self.assertEqual((match.state["balls_on"], match.state["is_break"]), (["9"], False))
        self.assertEqual(match.shoot(1.5, 45, height=-0.3)["wins"], [1, 0])
        self.assertEqual(match.last_replay.to_dict()["shot"]["physics"]["preset"], "classic-2d")
        for again in (reopened(match), pickle.loads(pickle.dumps(match))):
            self.assertTrue(again.review()["shots"][0]["success"])
            self.assertTrue(again.choose(again.state["options"][0]["id"])["is_break"])
            self.assertEqual(len(places(again)), 10)

    def test_a_position_says_what_the_balls_do_not(self):
        balls = {"3": (1.5, 0.3), "8": (2, 1), "12": (1, 1)}
        match = baize.Match("8-ball", position=baize.Position(balls, turn=1, on="stripes", hand="kitchen"))
        self.assertEqual([match.state[key] for key in ("turn", "balls_on", "hand")], [1, ["12"], "kitchen"])
        self.assertLess(places(match)["cue"][0], 2.54 / 4)
        self.assertEqual(match.shoot(0.1, 180)["balls_on"], ["3"])

        frame = baize.Match("snooker", position=baize.Position(baize.rack("snooker"), on="colour", points=(8, 30)))
        self.assertEqual((len(frame.state["balls_on"]), frame.state["points"]), (6, [8, 30]))

    def test_every_game_goes_on_from_another_match_or_from_its_balls(self):
        for game in GAMES:
            with self.subTest(game):
                match = baize.Match(game)
                while match.let_computer_act("novice")["options"] or match.state["is_break"]:
                    pass
                whole = baize.Match(game, position=match)
                self.assertEqual(reopened(whole).state, match.state)
                self.assertEqual(whole.shoot(3, 20), match.copy().shoot(3, 20))
                bare = baize.Match(game, position=match.shot)
                self.assertEqual((places(bare), bare.state["cue_ball"]), (places(match), match.state["cue_ball"]))
                self.assertEqual(reopened(bare).let_computer_act("novice"), bare.let_computer_act("novice"))

    def test_a_ball_over_a_pocket_is_refused(self):
        with self.assertRaisesRegex(baize.InputError, 'ball "8" over pocket "head-right"'):
            baize.Match("8-ball", position={"cue": (0.6, 0.6), "1": (1.5, 0.3), "8": (0, 0)})

    def test_a_position_that_the_game_cannot_have_is_refused(self):
        moving = baize.Shot.from_dict({"balls": [{"id": "cue", "position": [1, 1], "velocity": [1, 0]}]})
        heavy = baize.Shot.from_dict({"balls": [{"id": "cue", "position": [1, 1], "mass": 0.3}]})
        for position, options, words in [
            ({"cue": (1, 1), "1": (2, 1)}, {}, 'lacks ball "9"'),
            ({"9": (1, 1)}, {}, 'lacks ball "cue"'),
            ({**STRAIGHT_IN, "12": (1, 1)}, {}, 'has a ball "12"'),
            (moving, {}, "in motion"),
            (heavy, {}, "its own size, mass or friction"),
            (baize.Position(STRAIGHT_IN, points=(1, 2)), {}, "9-ball counts no points"),
            (baize.Position(STRAIGHT_IN, on="solids"), {}, 'position.on is "solids"'),
            (baize.Position(STRAIGHT_IN, hand="left"), {}, 'position.hand is "left"'),
            (baize.Position(STRAIGHT_IN, turn=2), {}, "position.turn is 2"),
            (baize.Shot(STRAIGHT_IN), {"table": "pool-7ft"}, "not the match's"),
            (STRAIGHT_IN, {"house_rules": {"lag": True}}, "expected no lag"),
            (baize.Match("8-ball"), {}, "from a match of 8-ball"),
            ("break", {}, "position is 'break'"),
        ]:
            with self.subTest(words):
                self.assertRaisesRegex(baize.InputError, words, baize.Match, "9-ball", position=position, **options)


class Suggestions(unittest.TestCase):
    def test_a_suggestion_is_the_move_that_would_be_played(self):
        for game in GAMES:
            match = baize.Match(game, house_rules={"lag": game == "10-ball"})
            for seed in range(5):
                with self.subTest(game, seed=seed):
                    before, other = match.state, match.copy()
                    action = match.suggest("novice", seed=seed, threads=2)
                    self.assertEqual(match.state, before)
                    self.assertEqual(match.act(action), other.let_computer_act("novice", seed=seed, threads=1))

    def test_a_seed_fixes_the_move_whatever_the_match_had(self):
        first, second = (baize.Match("9-ball", seed=seed, position=STRAIGHT_IN) for seed in (1, 2))
        self.assertEqual(first.suggest(seed=5), second.suggest(seed=5))
        self.assertNotEqual(first.suggest(seed=5), first.suggest(seed=6))
        first.act({"computer": "club", "seed": 5})
        second.let_computer_act(seed=5)
        assert_array_equal(first.shot.positions[0], second.shot.positions[0])
        self.assertRaisesRegex(baize.InputError, "only the computer", first.act, {"undo": True, "seed": 1})

    def test_an_exact_novice_pots_what_a_real_one_often_misses(self):
        match = baize.Match("9-ball", position={"cue": (1.3, 0.4), "9": (1.9, 0.75)})
        wins = [sum(match.copy().let_computer_act("novice", seed=seed, exact=exact)["wins"][0] for seed in range(12))
                for exact in (False, True)]
        self.assertGreater(wins[1], wins[0] + 3)


if __name__ == "__main__":
    unittest.main()
