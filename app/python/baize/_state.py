"""What the laws of motion work on."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arguments import refusal, to_array, to_number
from ._errors import InputError

MOTIONS = ("stationary", "spinning", "sliding", "rolling", "airborne", "pocketed", "off_table")  # in the engine's order
LARGEST = 1e6  # in any unit: far beyond any table, and the laws' squares stay finite
ROUNDING = 1e-6  # m


class VectorError(InputError):
    """A model that raises one has worked out a bad vector, which is the model's fault."""


def to_vector(name: str, value: ArrayLike, z: float | None = None) -> NDArray[np.float64]:
    """A new array of three numbers. With a `z`, two will do."""
    try:
        vector = to_array(name, value)
        if vector.shape == (2,) and z is not None:
            vector = np.append(vector, z)
        if vector.shape != (3,):
            raise refusal(name, value, "x, y and z" if z is None else "x and y, and perhaps z")
        if not all(abs(part) <= LARGEST for part in vector.tolist()):
            raise refusal(name, vector.tolist(), f"finite numbers within ±{LARGEST:,.0f}")
    except InputError as error:
        raise VectorError(*error.args) from None
    return vector.copy()


def to_range(name: str, value: float, least: float, most: float) -> float:
    number = to_number(name, value)
    if not least <= number <= most:
        raise refusal(name, value, f"a number from {least:g} to {most:g}")
    return number


@dataclass(frozen=True)
class Constants:
    """A profile's constants, from a shot, a replay or motion.constants(). dataclasses.replace() changes one."""

    slide_friction: float
    roll_friction: float
    spin_deceleration: float
    cushion_restitution: float
    cushion_friction: float
    ball_restitution: float
    ball_friction: float
    table_restitution: float
    min_bounce_height: float
    cue_mass: float
    cue_end_mass: float
    gravity: float

    def __post_init__(self) -> None:
        for key, (least, most) in _core.motion.CONSTANT_RANGES.items():
            object.__setattr__(self, key, to_range(key, getattr(self, key), least, most))


def constants_from(numbers: Sequence[float]) -> Constants:
    return Constants(**dict(zip(_core.motion.CONSTANT_RANGES, numbers)))


def numbers_of_constants(constants: Constants) -> list[float]:
    if not isinstance(constants, Constants):
        raise refusal("constants", constants, "the `constants` of a shot or a replay, or motion.constants()")
    return [getattr(constants, key) for key in _core.motion.CONSTANT_RANGES]


@dataclass(frozen=True, eq=False)
class State:
    position: NDArray[np.float64]
    velocity: NDArray[np.float64]
    spin: NDArray[np.float64]
    """In rad/s."""
    motion: str


@dataclass(frozen=True, eq=False, init=False)
class Ball(State):
    """A state with a mass and a radius. The states of a replay's events are balls."""

    mass: float
    radius: float

    def __init__(self, position: ArrayLike = (0, 0), velocity: ArrayLike = (0, 0), spin: ArrayLike = (0, 0, 0), *,
                 motion: str | None = None, mass: float = _core.motion.POOL_MASS,
                 radius: float = _core.motion.POOL_RADIUS) -> None:
        """A position of two numbers is on the cloth. The motion follows from the rest, unless it is given."""
        if motion is not None and (not isinstance(motion, str) or motion not in MOTIONS):
            raise refusal("motion", motion, f"one of {', '.join(MOTIONS)}")
        radius = to_range("radius", radius, 1e-3, 1)
        vars(self).update(position=to_vector("position", position, radius), velocity=to_vector("velocity", velocity, 0),
                          spin=to_vector("spin", spin), motion=motion or "stationary",
                          mass=to_range("mass", mass, 1e-4, 1000), radius=radius)
        if motion is None:
            if self.position[2] < radius - ROUNDING:
                raise refusal("position", position, f"a z of at least the radius, {radius:g}, since it is the centre's")
            self._derive_motion()

    def replace(self, *, position: ArrayLike | None = None, velocity: ArrayLike | None = None,
                spin: ArrayLike | None = None) -> Ball:
        """A copy with these changes, and with the motion that they imply."""
        ball = Ball(self.position if position is None else position, self.velocity if velocity is None else velocity,
                    self.spin if spin is None else spin, motion=self.motion, mass=self.mass, radius=self.radius)
        ball._derive_motion()
        return ball

    def _derive_motion(self) -> None:
        vars(self)["motion"] = MOTIONS[_core.motion.derive_motion(numbers_of(self))]


def ball_from(numbers: Sequence[float]) -> Ball:
    """From the engine, so it needs no checks."""
    ball = Ball.__new__(Ball)
    vars(ball).update(position=np.array(numbers[:3]), velocity=np.array(numbers[3:6]), spin=np.array(numbers[6:9]),
                      motion=MOTIONS[int(numbers[9])], mass=numbers[10], radius=numbers[11])
    return ball


def numbers_of(ball: Ball, name: str = "ball") -> list[Any]:
    if not isinstance(ball, Ball):
        raise refusal(name, ball, "a motion.Ball, such as event.after['cue'] or replay.ball_at('cue', 0.5)")
    return [*ball.position.tolist(), *ball.velocity.tolist(), *ball.spin.tolist(), MOTIONS.index(ball.motion),
            ball.mass, ball.radius]
