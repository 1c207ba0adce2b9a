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


if __name__ == "__main__":
    unittest.main()
