import os
import pickle
import signal
import subprocess
import sys
import threading
import unittest

import numpy as np
from numpy.testing import assert_array_equal

import baize

RACK = baize.rack("9-ball")


def strokes(count):
    return np.random.default_rng(1).uniform([1, -5, 0, -0.4, -0.4], [9, 5, 10, 0.4, 0.4], (count, 5))


class Batches(unittest.TestCase):
    def test_each_row_is_what_simulate_gives(self):
        rows = strokes(50)
        batch = pickle.loads(pickle.dumps(baize.simulate_many(RACK.to_dict(), np.asfortranarray(rows), threads=3)))
        self.assertEqual(batch.positions.shape, (50, 10, 3))
        for index, row in enumerate(rows):
            replay = baize.simulate(RACK.with_stroke(*row))
            assert_array_equal(batch.positions[index], replay.positions)
            self.assertEqual({batch.ids[ball]: batch.pocket_ids[batch.pockets[index, ball]]
                              for ball in np.flatnonzero(batch.potted[index])},
                             {pot.ball: pot.feature for pot in replay.pots})
        self.assertTrue(batch.potted.any() and batch.at_rest.all())

    def test_every_array_has_each_strokes_own_result(self):
        rows = strokes(40)[::2]
        batch = baize.simulate_many(RACK, rows)
        replays = [baize.simulate(RACK.with_stroke(*row)) for row in rows]
        assert_array_equal(batch.durations, [replay.duration for replay in replays])
        assert_array_equal(batch.first_contact, [batch.ids.index(replay.first_contact.ball)
                                                 if replay.first_contact else -1 for replay in replays])
        assert_array_equal(batch.cushions, [[sum(each.ball == ball for each in replay.cushions) for ball in batch.ids]
                                            for replay in replays])
        assert_array_equal(batch.on_table, [[ball["motion"] == "stationary" for ball in replay.to_dict()["final"]]
                                            for replay in replays])
        self.assertEqual(len(set(batch.durations)), 20)
        self.assertEqual([array.dtype for array in (batch.positions, batch.pockets, batch.at_rest)],
                         [np.float64, np.int32, np.bool_])

    def test_an_array_outlives_its_batch_and_may_be_changed(self):
        durations = baize.simulate_many(RACK, strokes(5)).durations
        expected = baize.simulate_many(RACK, strokes(5).astype(">f8")).durations + 1
        durations += 1
        assert_array_equal(durations, expected)

    def test_no_strokes_give_no_rows(self):
        self.assertEqual(baize.simulate_many(RACK, []).positions.shape, (0, 10, 3))

    def test_a_bad_row_is_named(self):
        rows = strokes(5)
        rows[3, 2] = -1
        self.assertRaisesRegex(ValueError, r"strokes\[3\].elevation is -1", baize.simulate_many, RACK, rows)
        self.assertRaisesRegex(ValueError, r"\(5, 4\); expected N × 5", baize.simulate_many, RACK, rows[:, :4])
        endless = np.broadcast_to(rows[0], (10**12, 5))
        self.assertRaisesRegex(ValueError, "at most 10000000", baize.simulate_many, RACK, endless)

    def test_python_exits_cleanly_with_a_thread_in_a_batch(self):
        script = ("import baize, threading\nplayed = threading.Event()\ndef work():\n"
                  "    while True: baize.simulate_many(baize.rack(), [[8, 0, 0, 0, 0]] * 5); played.set()\n"
                  "threading.Thread(target=work, daemon=True).start(); played.wait()")
        self.assertEqual([subprocess.call([sys.executable, "-c", script]) for _ in range(5)], [0] * 5)

    def test_another_thread_runs_meanwhile_and_ctrl_c_stops_it(self):
        # With next to no friction each runs to the event limit, so these would take hours.
        rows = strokes(500_000)
        constants = {"slide_friction": 1e-6, "roll_friction": 1e-6, "cushion_restitution": 1}
        endless = baize.Shot({"cue": (1, 1)}, "carom", {"preset": "textbook", "constants": constants})
        finished = threading.Event()

        def interrupt():
            # Only a thread that runs while the workers do can see them.
            idle = len(os.listdir("/proc/self/task"))
            started.set()
            while not finished.wait(0.01):
                if len(os.listdir("/proc/self/task")) > idle:
                    return os.kill(os.getpid(), signal.SIGINT)

        signal.signal(signal.SIGINT, signal.default_int_handler)
        started = threading.Event()
        threading.Thread(target=interrupt).start()
        started.wait()
        with self.assertRaises(KeyboardInterrupt):
            try:
                baize.simulate_many(endless, rows)
            finally:
                finished.set()
        self.assertEqual(len(baize.simulate_many(RACK, rows[:3])), 3)


def layouts(count, seed=1):
    """The rack's ten balls, one in each cell of a grid, with about a third of the object balls left out."""
    random = np.random.default_rng(seed)
    cells = np.array([(x, y) for x in np.linspace(0.2, 2.3, 5) for y in (0.3, 0.9)])
    places = np.stack([random.permutation(cells) for _ in range(count)]) + random.uniform(-0.15, 0.15, (count, 10, 2))
    places[:, 1:][random.random((count, 9)) < 0.3] = np.nan
    return places


def aimed(places):
    """At the first object ball that is there."""
    rows = strokes(len(places))
    for row, layout in zip(rows, places):
        way = next(place for place in layout[1:] if not np.isnan(place[0])) - layout[0]
        row[1] = np.degrees(np.arctan2(way[1], way[0])) + row[1] / 5
    return rows


def alone(layout, row, physics=None):
    balls = {ball: place for ball, place in zip(RACK.ids, layout) if not np.isnan(place[0])}
    return baize.simulate(baize.Shot(balls, physics=physics).with_stroke(*row))


class Layouts(unittest.TestCase):
    def test_each_row_is_what_simulate_gives_for_its_own_balls(self):
        places = layouts(60)
        rows = aimed(places)
        for physics in ("realistic", "classic-2d"):
            batch = baize.simulate_many(RACK.with_physics(physics), rows, threads=3, positions=places)
            for index, (layout, row) in enumerate(zip(places, rows)):
                replay = alone(layout, row, physics)
                there = ~np.isnan(layout[:, 0])
                assert_array_equal(batch.positions[index, there], replay.positions)
                self.assertTrue(np.isnan(batch.positions[index, ~there]).all())
                self.assertFalse(batch.on_table[index, ~there].any())
                self.assertEqual({batch.ids[ball] for ball in np.flatnonzero(batch.potted[index])},
                                 {pot.ball for pot in replay.pots})
                self.assertEqual(batch.first_contact[index],
                                 batch.ids.index(replay.first_contact.ball) if replay.first_contact else -1)
                self.assertEqual(list(batch.cushions[index]),
                                 [sum(each.ball == ball for each in replay.cushions) for ball in batch.ids])
            self.assertTrue(batch.potted.any() and batch.at_rest.all() and batch.velocities is None)

    def test_the_cue_ball_need_not_come_first(self):
        shot = baize.Shot({"1": (1, 0.6), "2": (1.5, 0.6), "cue": (0.5, 0.6)})
        batch = baize.simulate_many(shot, [[2, 0, 0, 0, 0]], positions=[[(np.nan, np.nan), (1.5, 0.6), (0.5, 0.6)]])
        self.assertEqual(batch.first_contact[0], 1)

    def test_a_ball_that_is_down_stays_down_unless_it_is_moved(self):
        shot = baize.Match("9-ball", position={"cue": (1.9, 0.6), "9": (2.2, 0.95)}).shot
        places = np.tile(shot.positions[:, :2], (2, 1, 1))
        places[1, shot.ids.index("3")] = 0.5, 0.5
        batch = baize.simulate_many(shot, [[0.2, 180, 0, 0, 0]] * 2, positions=places)
        self.assertFalse(batch.potted.any())
        self.assertEqual(list(batch.on_table.sum(axis=1)), [2, 3])

    def test_rounded_places_are_parted_as_in_a_file(self):
        shot = baize.Shot({"cue": (0.5, 0.6), "1": (1, 0.6), "2": (1.5, 0.6)})
        close = [(0.5, 0.6), (1, 0.6), (1.057, 0.6)]
        with self.assertWarnsRegex(UserWarning, r"positions\[1\]: .*0.15 mm; pushed apart; the first of 2"):
            batch = baize.simulate_many(shot, [[2, 0, 0, 0, 0]] * 3, positions=[shot.positions[:, :2], close, close])
        with self.assertWarns(UserWarning):
            replay = baize.simulate(baize.Shot(dict(zip(shot.ids, close))).with_stroke(2, 0))
        assert_array_equal(batch.positions[2], replay.positions)

    def test_the_earliest_bad_layout_is_named(self):
        for ball, place, words in [(0, (np.nan, np.nan), "leaves out the cue ball"), (3, (1, np.nan), "nan"),
                                   (3, (np.inf, 1), "inf"), (3, (3, 0.5), "a point on the table"),
                                   (3, (0.01, 0.5), "overlaps cushion"), (3, RACK.positions[2, :2], "overlaps ball")]:
            places = np.tile(RACK.positions[:, :2], (5000, 1, 1))
            places[[700, 4000, 4999], ball] = place
            with self.assertRaisesRegex(baize.InputError, rf"positions\[700\].*{words}"):
                baize.simulate_many(RACK, strokes(5000), threads=3, positions=places)
        with self.assertRaisesRegex(baize.InputError, r"shape of positions is \(2, 10, 3\); expected \(2, 10, 2\)"):
            baize.simulate_many(RACK, strokes(2), positions=[RACK.positions] * 2)


class Stops(unittest.TestCase):
    def check(self, until, time_of, physics="realistic"):
        places = layouts(80)
        rows = aimed(places)
        rows[::8, 1] += 180
        batch = baize.simulate_many(RACK.with_physics(physics), rows, positions=places, until=until)
        stopped = 0
        for index, (layout, row) in enumerate(zip(places, rows)):
            replay = alone(layout, row, physics)
            time = min(time_of(replay), replay.duration)
            there = ~np.isnan(layout[:, 0])
            paths = replay.paths(times=[time])
            self.assertEqual(batch.durations[index], time)
            self.assertEqual(batch.at_rest[index], time == replay.duration)
            self.assertEqual(batch.potted[index].sum(), sum(pot.time <= time for pot in replay.pots))
            self.assertEqual(batch.cushions[index].sum(), sum(each.time <= time for each in replay.cushions))
            for name in ("positions", "velocities", "spins"):
                np.testing.assert_allclose(getattr(batch, name)[index, there], getattr(paths, name)[0], atol=1e-9)
            stopped += time < replay.duration
        self.assertGreater(stopped, 10)

    def test_at_the_first_contact(self):
        self.check("first_contact", lambda replay: replay.first_contact.time if replay.first_contact else np.inf)

    def test_at_the_first_pot(self):
        self.check("first_pot", lambda replay: replay.pots[0].time if replay.pots else np.inf)

    def test_at_a_time(self):
        sloped = {"models": {"cloth": {"id": "sloped", "slope_x": 0.002}}}
        for time, physics in [(0, "classic-2d"), (0.4, "realistic"), (7, "classic-2d"), (1.5, sloped)]:
            self.check(time, lambda replay: time, physics)

    def test_a_stunned_full_ball_passes_on_its_whole_speed(self):
        shot = baize.Shot({"cue": (0.5, 0.6), "1": (1, 0.6)}, physics="textbook")
        batch = baize.simulate_many(shot, [[2, 0, 0, 0, 0]], until="first_contact")
        # Sliding takes 2 μ g d off the square of the speed.
        start = baize.simulate(shot.with_stroke(2, 0)).paths(times=[0]).velocities[0, 0, 0]
        arrival = np.sqrt(start**2 - 2 * 0.2 * 9.81 * (0.5 - 0.05715))
        np.testing.assert_allclose(batch.velocities[0], [[0, 0, 0], [arrival, 0, 0]], atol=1e-9)

    def test_anything_else_is_refused(self):
        for until in ("contact", -1, np.nan, np.inf, True, [1]):
            with self.assertRaisesRegex(baize.InputError, "until is .*first_contact"):
                baize.simulate_many(RACK, strokes(1), until=until)


if __name__ == "__main__":
    unittest.main()
