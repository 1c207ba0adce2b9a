"""The engine's laws for one ball on a level cloth, and for rigid impacts. Units are SI, and spin is in rad/s.

    ball = motion.Ball(velocity=(2, 0))
    constants = motion.constants("classic-2d")
    rolling = motion.advance(ball, motion.slide_time(ball, constants), constants)
"""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arguments import refusal, to_name
from ._physics import Physics, to_physics
from ._state import (Ball, Constants, VectorError, ball_from, constants_from, numbers_of, numbers_of_constants,
                     to_range, to_vector)

__all__ = [
    "Ball", "Constants", "advance", "airborne_time", "constants", "energy", "rigid_collision", "rigid_rebound",
    "roll_time", "slide_time", "slip", "spin_time", "surface_velocity", "with_impulse",
]

Ball.__module__ = Constants.__module__ = __name__


def constants(physics: Physics = None, table: str = "pool-9ft") -> Constants:
    """Those of some physics, by default `realistic`, on one of baize.tables()."""
    return constants_from(to_physics(physics).constants(to_name("table", table)))


def slide_time(ball: Ball, constants: Constants) -> float:
    """How long until the slip ends, and the ball rolls."""
    return _core.motion.slide_time(numbers_of(ball), numbers_of_constants(constants))


def roll_time(ball: Ball, constants: Constants) -> float:
    """How long a ball that rolls at this speed takes to stop. A sliding ball has yet to reach its rolling speed."""
    return _core.motion.roll_time(numbers_of(ball), numbers_of_constants(constants))


def spin_time(ball: Ball, constants: Constants) -> float:
    """How long until the spin about the vertical ends."""
    return _core.motion.spin_time(numbers_of(ball), numbers_of_constants(constants))


def airborne_time(ball: Ball, constants: Constants) -> float:
    """How long until the ball lands."""
    return _core.motion.airborne_time(numbers_of(ball), numbers_of_constants(constants))


def energy(ball: Ball, constants: Constants) -> float:
    """Kinetic energy, with that of the spin, plus potential energy above the cloth. Zero for a ball out of play."""
    return _core.motion.energy(numbers_of(ball), numbers_of_constants(constants))


def advance(ball: Ball, time: float, constants: Constants) -> Ball:
    """The ball `time` later on an endless, empty, level cloth, through sliding, rolling and spinning to rest.

    A flight stops at its landing, since the bounce is a model's affair.
    """
    span = to_range("time", time, 0, math.inf)
    return ball_from(_core.motion.advance(numbers_of(ball), span, numbers_of_constants(constants)))


def slip(ball: Ball) -> NDArray[np.float64]:
    """The horizontal velocity of the ball's lowest point."""
    return np.array(_core.motion.slip(numbers_of(ball)))


def _to_unit(name: str, direction: ArrayLike) -> list[float]:
    rounding = 1e-3  # of a direction that was typed, such as (0.707, 0.707)
    parts: list[float] = to_vector(name, direction, 0).tolist()
    length = math.hypot(*parts)
    if abs(length - 1) > rounding:
        raise VectorError(*refusal(name, parts, "a vector of length 1").args)
    # The engine's own normals keep their bits, so that a model in Python can match its twin in C++.
    return parts if math.isclose(length, 1, rel_tol=1e-12) else [part / length for part in parts]


def surface_velocity(ball: Ball, direction: ArrayLike) -> NDArray[np.float64]:
    """The velocity of the point of the surface that lies in this unit direction from the centre."""
    return np.array(_core.motion.surface_velocity(numbers_of(ball), _to_unit("direction", direction)))


def with_impulse(ball: Ball, direction: ArrayLike, impulse: ArrayLike) -> Ball:
    """The ball after an impulse, in N s, at the point of the surface that lies in this unit direction."""
    return ball_from(_core.motion.with_impulse(numbers_of(ball), _to_unit("direction", direction),
                                               to_vector("impulse", impulse, 0).tolist()))


def _to_law(restitution: float, friction: float) -> tuple[float, float]:
    return to_range("restitution", restitution, 0, 1), to_range("friction", friction, 0, 10)


def rigid_rebound(ball: Ball, normal: ArrayLike, restitution: float, friction: float = 0) -> Ball:
    """The ball after it hits something fixed, by Newton's restitution and Coulomb's friction.

    `normal` is the unit vector from the ball's centre to the contact.
    """
    return ball_from(_core.motion.rigid_rebound(numbers_of(ball), _to_unit("normal", normal),
                                                *_to_law(restitution, friction)))


def rigid_collision(first: Ball, second: Ball, normal: ArrayLike, restitution: float,
                    friction: float = 0) -> tuple[Ball, Ball]:
    """The same for two balls. `normal` is the unit vector from the first to the second."""
    one, other = _core.motion.rigid_collision(numbers_of(first, "first"), numbers_of(second, "second"),
                                              _to_unit("normal", normal), *_to_law(restitution, friction))
    return ball_from(one), ball_from(other)
