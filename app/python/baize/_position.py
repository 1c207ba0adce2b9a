from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any, Union

import numpy as np

from . import _core
from ._arguments import Table, from_json, refusal, to_flag, to_json, to_name, to_seed, to_table, to_whole
from ._physics import Physics, physics_from_json, to_physics
from ._shot import Shot

if TYPE_CHECKING:
    from ._match import Match


@dataclass(frozen=True)
class Position:
    """Where a match or an episode begins: the balls, and what they alone do not tell."""

    balls: Shot | Mapping[Any, Any]
    """A Shot, or a place for each id. The game's other balls have been potted."""
    _: KW_ONLY
    turn: int = 0
    hand: str = "none"
    """Where the cue ball may be placed, as in a match's state."""
    points: Sequence[int] | None = None
    on: str | None = None
    """What the player at the table is on: solids, stripes, reds, yellows or, after a red in snooker, colour."""
    is_break: bool = False


Start = Union[Position, Shot, Mapping[Any, Any], "Match"]


def _match_in(position: object) -> _core.matches.Match | None:
    core = getattr(position, "_core", None)
    return core if isinstance(core, _core.matches.Match) else None


def _to_points(points: Sequence[int] | None) -> list[int] | None:
    if points is None:
        return None
    if not isinstance(points, (list, tuple, np.ndarray)) or np.array(points, object).shape != (2,):
        raise refusal("position.points", points, "one number for each player")
    return [to_whole("position.points", each, -100_000, 100_000) for each in points]


class Terms:
    """The options of a match. Where they give no table or no physics, those of the `first` position serve."""

    def __init__(self, game: str, race: int | None, table: Table, house_rules: Mapping[str, Any] | None,
                 physics: Physics, first: Start | None) -> None:
        self._game = to_name("game", game)
        self._race = None if race is None else to_whole("race", race, 1, 1_000_000)
        self._rules = "" if house_rules is None else to_json(house_rules)
        self._physics = to_physics(physics)
        self._table = table
        match = _match_in(first)
        balls = first.balls if isinstance(first, Position) else first
        shot = match.shot() if match else balls._core if isinstance(balls, Shot) else None
        if shot:
            document = from_json(shot.to_json())
            if table is None:
                self._table = document["table"]
            if physics is None:
                self._physics = match.physics() if match else physics_from_json(to_json(document["physics"]))

    def options(self, seed: int = 1) -> _core.matches.Options:
        return _core.matches.Options(self._game, to_table(self._table), self._race, to_seed(seed), self._rules,
                                     self._physics)

    def match(self, seed: int, position: Start | None) -> _core.matches.Match:
        if position is None:
            return _core.matches.Match(self.options(seed))
        return _core.matches.Match(self.options(seed), self.place(position))

    def place(self, position: Start) -> _core.matches.Position:
        """Balls that come with no table are set on the match's."""
        if match := _match_in(position):
            return _core.matches.Position(match)
        given: Any = position
        whole = given if isinstance(given, Position) else Position(given)
        if not isinstance(whole.balls, (Shot, Mapping)):
            if whole is given:
                raise refusal("position.balls", whole.balls, "a Shot, or a place for each ball")
            raise refusal("position", given, "a Shot, a place for each ball, a Position or a Match")
        shot = whole.balls if isinstance(whole.balls, Shot) else Shot(whole.balls, self._whole_table)
        return _core.matches.Position(shot._core, to_whole("position.turn", whole.turn, 0, 1),
                                      to_name("position.hand", whole.hand), _to_points(whole.points),
                                      to_name("position.on", whole.on), to_flag("position.is_break", whole.is_break))

    @functools.cached_property
    def _whole_table(self) -> str | Mapping[str, Any]:
        preset: str = from_json(self.match(1, None).state_json())["table"]
        return {"preset": preset, **self._table} if isinstance(self._table, Mapping) else preset
