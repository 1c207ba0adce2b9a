import dataclasses
import math
import pickle
import unittest

import numpy as np
from numpy.testing import assert_allclose, assert_array_equal

import baize
from baize import motion

CLASSIC = motion.constants("classic-2d")  # g is 9.81, the frictions 0.2 and 0.01, and spin falls at 10.9 rad/s²


class Laws(unittest.TestCase):
    def test_a_stunned_ball_rolls_at_five_sevenths_of_its_speed(self):
        ball = motion.Ball(velocity=(2, 0), mass=0.2)
        time = motion.slide_time(ball, CLASSIC)
        self.assertAlmostEqual(time, 2 * 2 / (7 * 0.2 * 9.81))
        rolling = motion.advance(ball, time, CLASSIC)
        self.assertEqual((ball.motion, rolling.motion), ("sliding", "rolling"))
        assert_allclose(rolling.velocity, (10 / 7, 0, 0))
        assert_allclose(motion.slip(rolling), 0, atol=1e-12)
        assert_allclose(motion.surface_velocity(rolling, (0, 0, 1)), (20 / 7, 0, 0))
        self.assertAlmostEqual(motion.energy(rolling, CLASSIC), 5 / 7 * 0.2 * 2**2 / 2)
        self.assertAlmostEqual(motion.roll_time(rolling, CLASSIC), 10 / 7 / (0.01 * 9.81))
        rest = motion.advance(rolling, math.inf, CLASSIC)
        self.assertAlmostEqual(rest.position[0] - rolling.position[0], (10 / 7)**2 / (2 * 0.01 * 9.81))
        self.assertEqual(rest.motion, "stationary")

    def test_a_ball_spins_and_flies_for_as_long_as_theory_says(self):
        self.assertAlmostEqual(motion.spin_time(motion.Ball(spin=(0, 0, -21.8)), CLASSIC), 2)
        moon = dataclasses.replace(CLASSIC, gravity=1.6)
        ball = motion.Ball(velocity=(1, 0, 2))
        self.assertAlmostEqual(motion.airborne_time(ball, moon), 2.5)
        self.assertAlmostEqual(motion.energy(motion.advance(ball, 1, moon), moon), motion.energy(ball, moon))
        assert_allclose(motion.advance(ball, 9, moon).position, (2.5, 0, ball.radius))

    def test_impacts_keep_momentum_and_a_blow_at_seven_fifths_of_the_radius_rolls(self):
        light, heavy = motion.rigid_collision(motion.Ball(velocity=(4, 0), mass=1), motion.Ball(mass=3), (1, 0), 1)
        assert_allclose([light.velocity[0], heavy.velocity[0]], [-2, 2])
        assert_allclose(motion.rigid_rebound(light, (-1, 0), 0.5).velocity, (1, 0, 0))
        self.assertEqual(motion.with_impulse(motion.Ball(), (-math.sqrt(0.84), 0, 0.4), (0.1, 0)).motion, "rolling")

    def test_the_laws_carry_each_event_of_a_replay_to_the_next(self):
        for game in ("9-ball", "snooker", "three-cushion"):
            rack = baize.rack(game)
            replay = baize.simulate(rack.with_stroke(3, 10, elevation=30, side=0.3))
            self.assertEqual(replay.constants, rack.constants)
            events = replay.events(ball=rack.cue_ball)
            self.assertGreater(len(events), 4)
            for start, end in zip(events, events[1:]):
                ball, span = start.after[rack.cue_ball], end.time - start.time
                assert_allclose(motion.advance(ball, span, replay.constants).spin, end.before[rack.cue_ball].spin,
                                atol=1e-6)
                assert_allclose(motion.advance(ball, span / 2, replay.constants).position,
                                replay.ball_at(rack.cue_ball, start.time + span / 2).position, atol=1e-9)
            self.assertIsInstance(pickle.loads(pickle.dumps(events[0])).after[rack.cue_ball], baize.State)

    def test_paths_say_how_each_ball_moves(self):
        replay = baize.simulate(baize.Shot({"cue": (0.3, 0.6), "1": (2, 1)}, physics="classic-2d").with_stroke(0.3, 0))
        rolls = motion.slide_time(replay.events("strike")[0].after["cue"], replay.constants)
        paths = replay.paths(times=[rolls - 1e-6, rolls + 1e-6, 99])
        assert_array_equal(paths.motions, [[word, "stationary"] for word in ("sliding", "rolling", "stationary")])

    def test_a_ball_owns_its_arrays_and_a_copy_finds_its_motion(self):
        velocity = np.array([1.0, 0, 0])
        ball = motion.Ball(velocity=velocity)
        velocity[0] = 5
        self.assertEqual((ball.velocity[0], ball.replace(velocity=(0, 0)).motion), (1, "stationary"))

    def test_bad_input_is_named(self):
        ball = motion.Ball()
        for field, call in {
            "velocity": lambda: motion.Ball(velocity=(math.nan, 0)), "spin": lambda: motion.Ball(spin=(1, 2)),
            "position": lambda: motion.Ball((1, 1, 0)), "mass": lambda: motion.Ball(mass=0),
            "motion": lambda: motion.Ball(motion="flying"), "time": lambda: motion.advance(ball, -1, CLASSIC),
            "ball": lambda: motion.energy({"cue": ball}, CLASSIC), "constants": lambda: motion.energy(ball, "classic"),
            "gravity": lambda: dataclasses.replace(CLASSIC, gravity=0), "table": lambda: motion.constants(table="no"),
            "normal": lambda: motion.rigid_rebound(ball, (2, 0), 1),
        }.items():
            with self.subTest(field), self.assertRaisesRegex(baize.InputError, f"^{field} is "):
                call()


if __name__ == "__main__":
    unittest.main()
