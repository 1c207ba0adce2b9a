"""Puts the engine's numbers to a model in Python, and checks what comes back."""

import functools
import reprlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from . import _core
from ._arguments import warn_of
from ._errors import Error
from ._model_classes import BallBallModel, BallContact, CushionContact, Leg, Model
from ._state import Ball, VectorError, ball_from, constants_from, numbers_of, to_vector

# How many numbers the engine sends for each.
CONSTANTS = len(_core.motion.CONSTANT_RANGES)
BALL = 12

# An impact may gain this share of its energy, as a model that takes steps does. check_laws() is stricter.
STEPPING_ERROR = 1e-3
ROUNDING = 1e-9  # J, and W
MOST_RESTITUTION = 1.5  # the engine's own limit

NO_LAW = "has no law"

_constants_from = functools.lru_cache(maxsize=8)(constants_from)


@dataclass
class Question:
    """Each public method asks the model's method of that name, and returns its answer as numbers."""

    model: Model
    refuses_gain: bool
    constants: tuple[float, ...]
    numbers: list[float]
    feature: str

    def collide(self) -> list[float]:
        answer = self._ask("collide", *self._pair())
        if not isinstance(answer, (tuple, list)) or len(answer) != 2:
            raise self._wrong("collide", answer, "two balls")
        return self._leaving("collide", answer)

    def law(self) -> list[float]:
        if getattr(type(self.model), "law") is BallBallModel.law:
            warn_of([f"{self._name()} {NO_LAW}(), so where more than two bodies meet at once the profile's restitution "
                     'and friction stand in for it; define law(), or choose the cluster model "pairwise"'])
        answer = self._ask("law", *self._pair())
        most = 1 if self.refuses_gain else MOST_RESTITUTION
        try:
            restitution, friction = map(float, answer)
        except (TypeError, ValueError, OverflowError):
            raise self._wrong("law", answer, "a restitution and a friction") from None
        if not (0 <= restitution <= most and 0 <= friction <= 10):
            raise self._wrong("law", answer, f"a restitution from 0 to {most} and a friction from 0 to 10")
        return [restitution, friction]

    def rebound(self) -> list[float]:
        contact = CushionContact(_constants_from(self.constants), np.array(self.numbers[BALL:]), self.feature)
        return self._leaving("rebound", [self._ask("rebound", ball_from(self.numbers), contact)])

    def leg(self) -> list[float]:
        leg, power = self._leg_of(ball_from(self.numbers))
        if self.refuses_gain and power > ROUNDING:
            # A slope may speed a ball up, but it takes as much from one that goes the other way.
            reverse = ball_from(self.numbers[:3] + [-part for part in self.numbers[3:9]] + self.numbers[9:])
            if (gain := power + self._leg_of(reverse)[1]) > ROUNDING:
                raise self._gain(f"a {reverse.motion} ball and its reverse together gain {gain:.3g} W")
        return leg

    def _name(self) -> str:
        return f"the {self.model._kind} model {type(self.model).__name__}"

    def _wrong(self, method: str, answer: object, expected: str) -> Error:
        return Error(f"{self._name()} returned {reprlib.repr(answer)} from {method}(); expected {expected}")

    def _gain(self, how: str) -> Error:
        return Error(f"{self._name()} added energy: {how}; set adds_energy = True in its class if it is meant to")

    def _blaming(self, method: str, work: Callable[[], Any]) -> Any:
        try:
            return work()
        except VectorError as error:
            raise Error(f"{self._name()} failed in {method}(): {error}") from error

    def _ask(self, method: str, *arguments: object) -> Any:
        return self._blaming(method, functools.partial(getattr(self.model, method), *arguments))

    def _vector(self, method: str, holder: object, name: str, z: float | None = None) -> list[float]:
        parts: list[float] = self._blaming(method, lambda: to_vector(name, getattr(holder, name), z)).tolist()
        return parts

    def _pair(self) -> tuple[Ball, Ball, BallContact]:
        *normal, friction = self.numbers[2 * BALL:]
        return (ball_from(self.numbers), ball_from(self.numbers[BALL:]),
                BallContact(_constants_from(self.constants), np.array(normal), friction))

    def _leaving(self, method: str, balls: Sequence[object]) -> list[float]:
        """The velocity and spin of each."""
        numbers: list[float] = []
        before = after = 0.0
        for index, ball in enumerate(balls):
            if not isinstance(ball, Ball):
                raise self._wrong(method, ball, "a Ball, such as ball.replace(velocity=...) gives")
            given = self.numbers[index * BALL:(index + 1) * BALL]
            leaves = self._vector(method, ball, "velocity") + self._vector(method, ball, "spin")
            numbers += leaves
            on_cloth = [0, 0, given[-1]]  # so that only the kinetic energy counts
            before += _core.motion.energy(on_cloth + given[3:], self.constants)
            after += _core.motion.energy(on_cloth + leaves + given[9:], self.constants)
        if self.refuses_gain and after > before * (1 + STEPPING_ERROR) + ROUNDING:
            raise self._gain(f"{before:.4g} J became {after:.4g} J")
        return numbers

    def _leg_of(self, ball: Ball) -> tuple[list[float], float]:
        """The leg's numbers, and the rate at which it gives the ball energy."""
        given = numbers_of(ball)
        leg = self._ask("leg", ball, _constants_from(self.constants))
        if not isinstance(leg, Leg):
            raise self._wrong("leg", leg, "a Leg, such as level_leg() gives")
        if not isinstance(leg.duration, (int, float, np.integer, np.floating)) or not leg.duration > 0:
            raise self._wrong("leg", leg.duration, "a Leg whose duration is over 0")
        acceleration, spin_rate = self._vector("leg", leg, "acceleration", 0), self._vector("leg", leg, "spin_rate")
        used = spin_rate if ball.motion == "sliding" else [0, 0, spin_rate[2]]
        return [*acceleration, *spin_rate, float(leg.duration)], _core.motion.power_in(given, acceleration, used)
