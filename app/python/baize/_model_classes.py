"""What a model in Python derives from, is given and returns."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arguments import refusal, to_name
from ._state import Ball, Constants, numbers_of, numbers_of_constants


@dataclass(frozen=True, eq=False)
class BallContact:
    constants: Constants
    normal: NDArray[np.float64]
    """The unit vector from the first ball to the second."""
    friction: float
    """What the profile's `ball_friction` model gives for the slip that these balls have."""


@dataclass(frozen=True, eq=False)
class CushionContact:
    constants: Constants
    normal: NDArray[np.float64]
    """The unit vector from the ball's centre to the cushion's nose, so it is seldom level."""
    feature: str
    """The cushion's id."""


@dataclass(eq=False, slots=True)
class Leg:
    """A stretch of a ball's way over which its acceleration stays the same."""

    acceleration: NDArray[np.float64]
    """The vertical part is not used."""
    spin_rate: NDArray[np.float64]
    """In rad/s². Only the vertical part is used for a ball that is not sliding."""
    duration: float = math.inf
    """The longest that it lasts. It ends anyway when the motion runs out."""


def level_leg(ball: Ball, constants: Constants) -> Leg:
    """The leg of a ball that is sliding, rolling or spinning on a level, even cloth."""
    acceleration, spin_rate = _core.motion.level_leg(numbers_of(ball), numbers_of_constants(constants))
    return Leg(np.array(acceleration), np.array(spin_rate))


def flag_event(name: str) -> None:
    """Puts a flag on the event that the calling model is resolving. Outside a model it does nothing."""
    text = to_name("the flag", name)
    try:
        _core.models.flag_event(text)
    except ValueError:
        raise refusal("the flag", name, "up to 32 lower-case letters, digits and underscores") from None


class Model(ABC):
    """Baize keeps the object itself, and may call it from several threads."""

    _kind: ClassVar[str]
    _roles: ClassVar[tuple[str, ...]]

    dimensions: ClassVar[Sequence[int]] = (2, 3)
    """Those that it works in."""
    adds_energy: ClassVar[bool] = False
    """Unless it is set, an answer that adds energy is an error."""


class BallBallModel(Model):
    _kind = "ball_ball"
    _roles = ("ball_ball",)

    @abstractmethod
    def collide(self, first: Ball, second: Ball, contact: BallContact) -> tuple[Ball, Ball]:
        """The balls touch and are closing. Only the velocities and spins of the answer are used."""

    def law(self, first: Ball, second: Ball, contact: BallContact) -> tuple[float, float]:
        """The restitution and friction that stand for collide() where more than two bodies meet at once."""
        return contact.constants.ball_restitution, contact.friction


class CushionModel(Model):
    _kind = "cushion"
    _roles = ("linear_cushion", "circular_cushion")

    @abstractmethod
    def rebound(self, ball: Ball, contact: CushionContact) -> Ball:
        """The ball touches the cushion and is approaching it. Only the velocity and spin of the answer are used."""


class ClothModel(Model):
    _kind = "cloth"
    _roles = ("cloth",)

    @abstractmethod
    def leg(self, ball: Ball, constants: Constants) -> Leg:
        """The ball is sliding, rolling or spinning. Start from level_leg(), and change what you need."""
