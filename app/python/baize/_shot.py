from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arguments import (BallId, File, Json, from_json, refusal, to_array, to_json, to_name, to_number, to_path,
                         warn_of)
from ._core import Physics as CorePhysics, Shot as CoreShot
from ._model_ids import Packed, anonymous, models_named_in, pack, unpack, with_ids
from ._physics import Physics, to_physics
from ._state import Constants

CUES = ("play", "break", "jump")


def _with_model_ids(document: Any, may_be_replay: bool = True) -> Any:
    if isinstance(document, Mapping) and "physics" in document:
        return {**document, "physics": with_ids(document["physics"])}
    if isinstance(document, Mapping) and "shot" in document and may_be_replay:
        return {**document, "shot": _with_model_ids(document["shot"], may_be_replay=False)}
    return document


class Shot:
    """A table, named balls, physics and perhaps a stroke. It never changes: each `with_` gives a new one."""

    __slots__ = ("_core", "__weakref__")
    _core: CoreShot

    def __init__(self, balls: Mapping[Any, Sequence[float] | NDArray[np.float64]],
                 table: str | Mapping[str, Any] = "pool-9ft", physics: Physics = None) -> None:
        """Sets balls at rest, as in `Shot({"cue": (0.6, 0.6), "1": (1.9, 0.7)})`."""
        if not isinstance(balls, Mapping) or "balls" in balls:
            raise refusal("balls", balls, "a position for each id; Shot.from_dict() takes a file's form")
        listed = [{"id": to_name("a ball's id", ball), "position": position} for ball, position in balls.items()]
        self._core = Shot.from_dict({"table": table, "balls": listed}, physics)._core

    @staticmethod
    def _holding(core: CoreShot) -> Shot:
        shot = Shot.__new__(Shot)
        shot._hold(core)
        warn_of(core.warnings())
        return shot

    def _hold(self, core: CoreShot) -> None:
        core.models = models_named_in(core.to_json)
        self._core = core

    @staticmethod
    def _read(read: Callable[[CorePhysics], list[CoreShot]], physics: Physics) -> list[Shot]:
        """Refuses a `physics` that the shots neither take nor have already."""
        given = to_physics(physics)
        cores = read(given)
        if physics is not None and all(core.came_with_physics() for core in cores):
            if any(core.with_physics(given).to_json() != core.to_json() for core in cores):
                raise refusal("physics", physics, "none, since the shot names its own; with_physics() replaces that")
        return [Shot._holding(core) for core in cores]

    @staticmethod
    def from_dict(document: Mapping[str, Any], physics: Physics = None) -> Shot:
        """A shot, a replay's shot or a pooltool system, in its file's form. `physics` serves one that names none."""
        text = to_json(_with_model_ids(document))
        return Shot._read(lambda given: [_core.Shot.from_json(text, given)], physics)[0]

    @staticmethod
    def load(file: File, physics: Physics = None) -> Shot:
        """The same from a file. Give pooltool's resolver.yaml as `physics` to use its models."""
        return Shot._read(lambda given: [_core.Shot.load(to_path(file), given)], physics)[0]

    @staticmethod
    def load_all(file: File, physics: Physics = None) -> list[Shot]:
        """Each shot of a list, of JSON Lines or of pooltool's MultiSystem."""
        return Shot._read(lambda given: _core.Shot.load_all(to_path(file), given), physics)

    @property
    def ids(self) -> list[str]:
        """The balls, in the order of every array."""
        return self._core.ids()

    @property
    def cue_ball(self) -> str:
        """The ball of the stroke; or else `cue` or `white`, in any case; or else the first."""
        return self._core.cue_ball()

    @property
    def positions(self) -> NDArray[np.float64]:
        """Balls × 3."""
        return np.array([ball["position"] for ball in self.to_dict()["balls"]])

    @property
    def radii(self) -> NDArray[np.float64]:
        return np.array([ball["radius"] for ball in self.to_dict()["balls"]])

    @property
    def constants(self) -> Constants:
        """For the laws of baize.motion."""
        return Constants(**self.to_dict()["physics"]["constants"])

    @property
    def table_size(self) -> tuple[float, float]:
        """The playing surface, along x and y."""
        table = self.to_dict()["table"]
        return table["length"], table["width"]

    @property
    def pockets(self) -> dict[str, NDArray[np.float64]]:
        """The centre of each, by id."""
        return {pocket["id"]: np.array(pocket["center"]) for pocket in self.to_dict()["table"]["pockets"]}

    def with_ball(self, ball: BallId, position: Sequence[float] | NDArray[np.float64]) -> Shot:
        """Sets a ball at rest, and adds it if it is new. It is on the cloth, unless a third number lifts its centre."""
        place = to_array("position", position)
        if place.shape not in ((2,), (3,)):
            raise refusal("position", position, "x and y, and perhaps z")
        return Shot._holding(self._core.with_ball(to_name("ball", ball), *place.tolist()))

    def without(self, ball: BallId) -> Shot:
        return Shot._holding(self._core.without(to_name("ball", ball)))

    def with_physics(self, physics: Physics) -> Shot:
        return Shot._holding(self._core.with_physics(to_physics(physics)))

    def with_stroke(self, speed: float, direction: float, elevation: float = 0, side: float = 0, height: float = 0, *,
                    cue: str | None = None, ball: BallId | None = None) -> Shot:
        """`speed` is the cue's. `side` is to the right and `height` is follow, both in radii.

        The cue and the ball stay those of the shot's own stroke, if it has one, as they do in simulate_many().
        """
        if cue is not None and (not isinstance(cue, str) or cue not in CUES):
            raise refusal("cue", cue, f"one of {', '.join(CUES)}")
        given = {"speed": speed, "direction": direction, "elevation": elevation, "side": side, "height": height}
        row = [to_number(name, value) for name, value in given.items()]
        return Shot._holding(self._core.with_stroke(row, CUES.index(cue) if cue else None, to_name("ball", ball)))

    def aim_at(self, ball: BallId, cut: float = 0) -> float:
        """The direction that cuts a ball by this angle, by geometry alone. A positive cut sends it to the left."""
        return math.degrees(self._core.aim_at(to_name("ball", ball), math.radians(to_number("cut", cut))))

    def aim_to_pot(self, ball: BallId, pocket: str | None = None) -> float:
        """The direction that sends a ball to a pocket, or to the straightest. It allows for no throw or squirt."""
        return math.degrees(self._core.aim_to_pot(to_name("ball", ball), to_name("pocket", pocket)))

    def cut_to(self, ball: BallId, pocket: str) -> float:
        """The cut that sends a ball to a pocket. Over 90 either way, it cannot be made."""
        return math.degrees(self._core.cut_to(to_name("ball", ball), to_name("pocket", pocket)))

    def to_dict(self) -> Json:
        """The file's form, with nothing left implicit."""
        return from_json(self._core.to_json())

    def to_svg(self) -> str:
        return self._core.to_svg()

    def save(self, file: File) -> None:
        """As JSON, whatever the file's name."""
        self._core.save(to_path(file))

    def _anonymous(self) -> str:
        return anonymous(self._core.to_json(), self._core.models)

    def __getstate__(self) -> Packed:
        return pack(self._core.to_json())

    def __setstate__(self, packed: Packed) -> None:
        self._hold(_core.Shot.from_json(unpack(packed), _core.Physics()))

    def __eq__(self, other: object) -> bool:
        """Models in Python are compared by their own `==`."""
        return (isinstance(other, Shot) and self._anonymous() == other._anonymous()
                and list(self._core.models.values()) == list(other._core.models.values()))

    def __hash__(self) -> int:
        return hash(self._anonymous())

    def __repr__(self) -> str:
        return f"<baize.Shot of {len(self.ids)} balls on {self.to_dict()['table']['preset']}>"

    def _repr_svg_(self) -> str:
        return self.to_svg()


def to_shot(shot: Shot | Mapping[str, Any]) -> _core.Shot:
    if not isinstance(shot, (Shot, Mapping)):
        raise refusal("shot", shot, "a Shot or a dict; Shot.load() reads a file")
    return (shot if isinstance(shot, Shot) else Shot.from_dict(shot))._core
