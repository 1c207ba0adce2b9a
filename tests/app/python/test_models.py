import copy
import gc
import math
import pickle
import subprocess
import sys
import tempfile
import traceback
import unittest
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.testing import assert_allclose, assert_array_equal

import baize
from baize import custom, motion

SHOT = baize.Shot({"cue": (0.6, 0.4), "1": (1.6, 0.7)}).with_stroke(3, 16, side=0.2)
STROKES = [[3, direction, 0, 0.2, 0] for direction in range(0, 360, 15)]


@dataclass
class Rubber(custom.CushionModel):
    restitution: float = 0.85

    def rebound(self, ball, contact):
        return motion.rigid_rebound(ball, contact.normal, self.restitution, contact.constants.cushion_friction)


class Elastic(custom.BallBallModel):
    def collide(self, first, second, contact):
        custom.flag_event("mine")
        return motion.rigid_collision(first, second, contact.normal, 1)

    def law(self, first, second, contact):
        return 1, 0


class Level(custom.ClothModel):
    def leg(self, ball, constants):
        return custom.level_leg(ball, constants)


class Oops(Exception):
    pass


class Brittle(Rubber):
    error = None

    def rebound(self, ball, contact):
        if self.error:
            raise self.error()
        return super().rebound(ball, contact)


def model(base, method, function, **members):
    return type("Mine", (base,), {method: staticmethod(function), **members})


def flat(**models):
    return {"preset": "classic-2d", "models": models}


def run_python(script):
    """In a new process, which has this file's names."""
    return subprocess.run([sys.executable, "-B", "-c", f"from test_models import *\n{script}"], capture_output=True,
                          cwd=Path(__file__).parent, encoding="utf-8", timeout=300)


class Results(unittest.TestCase):
    def test_a_model_matches_its_twin_among_the_plugins(self):
        rack = baize.rack("9-ball").with_stroke(6, 1)
        for shot in (SHOT, rack):
            theirs = baize.simulate(shot.with_physics({"models": {"ball_ball": "frictionless_elastic"}}))
            assert_allclose(baize.simulate(shot.with_physics(Elastic)).positions, theirs.positions, atol=1e-6)
        assert_allclose(baize.simulate(SHOT.with_physics(Level)).positions, baize.simulate(SHOT).positions, atol=1e-5)
        self.assertEqual(baize.simulate(SHOT.with_physics(Elastic)).events("ball_ball")[0].flags, ("mine",))

    def test_a_cushion_gives_back_what_its_model_says(self):
        met = []

        def rebound(ball, contact):
            met.append(contact.feature)
            return ball.replace(velocity=-0.25 * ball.velocity)

        physics = flat(linear_cushion=model(custom.CushionModel, "rebound", rebound))
        hit = baize.simulate(SHOT.with_physics(physics).with_stroke(2, 180)).events("cushion")[0]
        assert_allclose(hit.after["cue"].velocity, -0.25 * hit.before["cue"].velocity)
        self.assertEqual(met[0], hit.feature)

    def test_a_batch_on_several_threads_gives_what_simulate_does(self):
        shot = SHOT.with_physics(Rubber(0.5))
        alone = [baize.simulate(shot.with_stroke(*stroke)).positions for stroke in STROKES]
        assert_array_equal(baize.simulate_many(shot, STROKES, threads=4).positions, alone)

    def test_a_model_may_itself_simulate(self):
        def rebound(ball, contact):
            baize.simulate_many(SHOT.with_physics(Rubber), STROKES[:2], threads=2)
            return Rubber().rebound(ball, contact)

        nested = baize.simulate_many(SHOT.with_physics(model(custom.CushionModel, "rebound", rebound)), STROKES[:2])
        assert_array_equal(nested.positions, baize.simulate_many(SHOT.with_physics(Rubber), STROKES[:2]).positions)

    def test_it_is_said_when_a_break_does_without_collide(self):
        lawless = model(custom.BallBallModel, "collide", Elastic().collide)
        with self.assertWarnsRegex(UserWarning, "Mine has no law"):
            baize.simulate(baize.rack("9-ball", physics=lawless).with_stroke(6, 0))


class Nesting(unittest.TestCase):
    def test_a_model_may_simulate_in_the_middle_of_an_impact(self):
        racks = [baize.rack(game) for game in ("9-ball", "8-ball")]
        outer, inner = (rack.with_stroke(7, rack.aim_at("1")) for rack in racks)
        frozen = baize.Shot({"cue": (1, 0.6), "1": (1.05715, 0.6), "2": (1.1143, 0.6)}).with_stroke(2, 5)

        class Plain(Elastic):
            def law(self, first, second, contact):
                return 0.95, 0.05

        class Busy(Plain):
            def law(self, first, second, contact):
                baize.simulate(inner)
                baize.simulate(frozen.without("2"))
                return super().law(first, second, contact)

        for shot in (outer, frozen):
            assert_array_equal(*(baize.simulate(shot.with_physics(model)).positions for model in (Plain, Busy)))

    def test_a_model_may_play_a_match_in_the_middle_of_another(self):
        class Busy(Rubber):
            def rebound(self, ball, contact):
                baize.Match("8-ball", physics="classic-2d").shoot(3, 0)
                return super().rebound(ball, contact)

        self.assertEqual(*(baize.Match("9-ball", physics=model).shoot(3, 0)["balls"] for model in (Rubber, Busy)))


class Faults(unittest.TestCase):
    def test_the_very_exception_arrives_from_every_route(self):
        cushion = Brittle()
        match = baize.Match("9-ball", physics=cushion)
        match.shoot(7, 0)
        match.shoot(2, 100)
        state, shot = match.state, SHOT.with_physics(cushion)
        for route, call in {
            "simulate": lambda: baize.simulate(shot), "batch": lambda: baize.simulate_many(shot, STROKES, threads=3),
            "shoot": lambda: match.shoot(9, 200), "computer": match.let_computer_act, "review": match.review,
        }.items():
            error = Oops(route, 7)
            cushion.error = lambda: error
            with self.subTest(route):
                try:
                    call()
                    self.fail("nothing was raised")
                except Oops as caught:
                    self.assertIs(caught, error)
                    self.assertEqual(traceback.extract_tb(caught.__traceback__)[-1].line, "raise self.error()")
        self.assertEqual(match.state, state)

    def test_each_thread_gets_its_own_exception(self):
        def caught(number):
            cushion = Brittle()
            cushion.error = lambda: Oops(number)
            with self.assertRaises(Oops) as raised:
                baize.simulate_many(SHOT.with_physics(cushion), STROKES, threads=3)
            return raised.exception.args[0]

        with ThreadPoolExecutor(4) as pool:
            self.assertEqual(list(pool.map(caught, range(20))), list(range(20)))

    def test_a_wrong_answer_names_the_model(self):
        def leg(**changes):
            return lambda ball, constants: custom.Leg(**{**vars_of(custom.level_leg(ball, constants)), **changes})

        def vars_of(level):
            return {"acceleration": level.acceleration, "spin_rate": level.spin_rate}

        def spoil(ball, contact):
            ball.spin[0] = math.inf
            return ball

        def backwards(ball, constants):
            return custom.Leg(**{name: -value for name, value in vars_of(custom.level_leg(ball, constants)).items()})

        cushion, balls, cloth = (custom.CushionModel, "rebound"), (custom.BallBallModel, "collide"), (Level, "leg")
        for kind, function, words in [
            (cushion, lambda ball, contact: None, "returned None from rebound"),
            (cushion, lambda ball, contact: ball.replace(velocity=[1] * 4), r"velocity is \[1, 1, 1, 1\]"),
            (cushion, lambda ball, contact: ball.replace(velocity=[math.nan] * 3), r"velocity is \[nan"),
            (cushion, spoil, r"spin is \[inf"),
            (cushion, lambda ball, contact: ball.replace(velocity=-1.1 * ball.velocity), "added energy"),
            (balls, lambda first, second, contact: first, "expected two balls"),
            (balls, lambda first, second, contact: (first, first), "added energy"),
            (cloth, leg(duration=0), "duration is over 0"), (cloth, leg(spin_rate="fast"), "spin_rate is 'fast'"),
            (cloth, backwards, "added energy"),
        ]:
            with self.subTest(words), self.assertRaisesRegex(baize.Error, f"model Mine .*{words}"):
                baize.simulate(SHOT.with_physics(model(*kind, function)))

    def test_a_model_that_says_so_may_add_energy(self):
        def rebound(ball, contact):
            return ball.replace(velocity=(-1.5 if contact.feature == "head" else -0.1) * ball.velocity)

        bumper = model(custom.CushionModel, "rebound", rebound, adds_energy=True)
        hit = baize.simulate(SHOT.with_physics(flat(linear_cushion=bumper)).with_stroke(1, 180)).events("cushion")[0]
        assert_allclose(hit.after["cue"].velocity, -1.5 * hit.before["cue"].velocity)

    def test_a_model_in_the_wrong_place_is_refused(self):
        for physics, words in [(flat(cloth=Rubber), "cloth is Rubber, which is a cushion model"),
                               (flat(cloth=len), "models.cloth is <built-in"),
                               (type("Flat", (Rubber,), {"dimensions": [2]}), "works only in 2D"),
                               (type("Odd", (Rubber,), {"dimensions": 2}), "Odd.dimensions is 2")]:
            with self.subTest(words), self.assertRaisesRegex(baize.InputError, words):
                SHOT.with_physics(physics)


class Lifetime(unittest.TestCase):
    def test_a_model_lives_just_as_long_as_something_names_it(self):
        cushion = Rubber(0.4)
        alive = weakref.ref(cushion)
        cushion.own_shot = SHOT.with_physics(cushion)  # a cycle
        match = baize.Match("9-ball", physics=cushion)
        del cushion
        gc.collect()
        match.shoot(7, 0)
        replay = match.last_replay
        del match
        gc.collect()
        self.assertEqual(baize.simulate(replay.shot).to_dict(), replay.to_dict())
        self.assertIn("Rubber@", replay.after.to_dict()["physics"]["models"]["linear_cushion"]["id"])
        saved = replay.to_dict()
        del replay
        gc.collect()
        self.assertIsNone(alive())
        with self.assertRaisesRegex(baize.InputError, "Rubber@.*put a model in its place"):
            baize.simulate(saved)

    def test_no_exception_is_kept(self):
        cushion, raised = Brittle(), weakref.WeakSet()
        cushion.error = lambda: raised.add(error := Oops()) or error
        with self.assertRaises(Oops):
            baize.simulate_many(SHOT.with_physics(cushion), STROKES, threads=8)
        self.assertFalse(custom.check_laws(cushion))
        gc.collect()
        self.assertEqual(len(raised), 0)

    def test_copies_carry_a_model_of_their_own(self):
        cushion = Rubber(0.4)
        shot = SHOT.with_physics(cushion)
        replay, copied = baize.simulate(shot), copy.deepcopy(shot)
        self.assertEqual((copied, hash(copied)), (shot, hash(shot)))
        self.assertNotEqual(shot, SHOT.with_physics(Rubber(0.5)))
        self.assertEqual(shot.with_physics("realistic"), SHOT)
        cushion.restitution = 0.9
        assert_array_equal(baize.simulate(copied).positions, replay.positions)

    def test_another_process_takes_pickles_and_plays_files_back_but_never_guesses(self):
        replay = baize.simulate(SHOT.with_physics(Rubber(0.4)))
        match = baize.Match("9-ball", physics=flat(linear_cushion=Rubber(0.4)))
        match.shoot(7, 0)
        with tempfile.TemporaryDirectory() as folder:
            replay.save(f"{folder}/replay")
            Path(folder, "pickle").write_bytes(pickle.dumps((replay, match)))
            run = run_python(f"""
replay, match = pickle.loads(Path({folder!r}, "pickle").read_bytes())
print(baize.simulate(replay.shot).duration, baize.simulate(match.last_replay.shot).duration)
saved = baize.Replay.load({folder!r} + "/replay")
print(saved.paths().times[-1])
saved.after""")
        self.assertEqual([float(word) for word in run.stdout.split()],
                         [replay.duration, match.last_replay.duration, replay.duration])
        self.assertRegex(run.stderr, "InputError.*Rubber@.*existed only in the program that made it")

    def test_ctrl_c_stops_a_model_that_never_returns(self):
        run = run_python("""
import os, signal
signal.signal(signal.SIGINT, signal.default_int_handler)
def rebound(ball, contact):
    if once:
        os.kill(once.pop(), signal.SIGINT)
    while True:
        pass
shot = SHOT.with_physics(stuck := model(custom.CushionModel, "rebound", rebound))
for call in (lambda: baize.simulate(shot), lambda: baize.simulate_many(shot, STROKES, threads=3),
             baize.Match("9-ball", physics=stuck).let_computer_act, lambda: custom.check_laws(stuck)):
    once = [os.getpid()]
    try:
        call()
    except KeyboardInterrupt:
        print(baize.simulate(SHOT.with_physics(Rubber)).at_rest)""")
        self.assertEqual((run.stdout.split(), run.stderr), (["True"] * 4, ""))

    def test_python_exits_cleanly_while_threads_run_a_model(self):
        run = run_python("""
import threading
running = threading.Semaphore(0)
def work(call):
    while True:
        call()
        running.release()
shot = SHOT.with_physics(Rubber)
for call in (lambda: baize.simulate(shot), lambda: baize.simulate_many(shot, STROKES, threads=3)):
    threading.Thread(target=work, args=[call], daemon=True).start()
for _ in range(5):
    running.acquire()""")
        self.assertEqual((run.returncode, run.stderr), (0, ""))


class Checker(unittest.TestCase):
    def test_a_lawful_model_passes(self):
        report = custom.check_laws(Elastic)
        self.assertTrue(report, report)
        self.assertEqual((report.events, report.shots, len(report.laws), report.level_strokes), (800, 80, 7, 500))

    def test_a_counterexample_can_be_replayed(self):
        def collide(first, second, contact):
            one, other = motion.rigid_collision(first, second, contact.normal, 1)
            return one, other.replace(velocity=1.05 * other.velocity)

        report = custom.check_laws(model(custom.BallBallModel, "collide", collide, dimensions=[2]))
        self.assertIn("FAIL  energy", str(report))
        failure = report.failures["energy"]
        hit = failure.replay.events("collision")[0]
        before, after = (sum(motion.energy(ball, failure.shot.constants) for ball in balls.values())
                         for balls in (hit.before, hit.after))
        self.assertGreater(after, before)
        with self.assertRaisesRegex(baize.Error, "Mine added energy"):
            baize.simulate(failure.shot)

    def test_an_exception_is_a_failure_that_keeps_it(self):
        broken = model(Level, "leg", lambda ball, constants: np.linalg.inv([[0]]))
        failure = custom.check_laws(broken).failures["finite answers"]
        self.assertEqual(failure.detail, "LinAlgError: Singular matrix")
        self.assertIsInstance(failure.exception, np.linalg.LinAlgError)
        self.assertRaises(np.linalg.LinAlgError, baize.simulate, failure.shot)


if __name__ == "__main__":
    unittest.main()
