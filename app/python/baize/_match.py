from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arguments import File, Json, Table, from_json, to_flag, to_json, to_name, to_path, to_seed, to_threads
from ._model_ids import Packed, models_named_in, pack, unpack
from ._physics import Physics, physics_from_json, to_physics
from ._position import Start, Terms
from ._replay import Replay
from ._shot import Shot


def _thinking(level: str, seed: int | None, exact: bool, threads: int | None) -> tuple[str, int | None, bool, int]:
    return (to_name("level", level), None if seed is None else to_seed(seed), to_flag("exact", exact),
            to_threads(threads))


class Match:
    """A refereed match between players 0 and 1. Each action is for whoever is up, and returns the new state.

    An action that is refused raises InputError and changes nothing. To try one out, give it to a copy().
    """

    __slots__ = ("_core", "_models", "__weakref__")

    def __init__(self, game: str = "8-ball", race: int | None = None, seed: int = 1, *, table: Table = None,
                 house_rules: Mapping[str, Any] | None = None, physics: Physics = None,
                 position: Start | None = None) -> None:
        """The defaults are the game's usual race and its largest table. The seed fixes the racks and the computer.

        The first rack begins from `position`, if there is one. A Shot or a Match there also gives the default table and
        physics.
        """
        terms = Terms(game, race, table, house_rules, physics, position)
        self._core = terms.match(seed, position)
        self._keep_models()

    def _keep_models(self) -> None:
        self._models = models_named_in(self._core.physics().to_json)

    @staticmethod
    def _holding(core: _core.matches.Match) -> Match:
        match = Match.__new__(Match)
        match._core = core
        match._keep_models()
        return match

    @staticmethod
    def load(file: File, physics: Physics = None) -> Match:
        """A match's file, to review or to play on. With no `physics`, it keeps its own."""
        return Match._holding(_core.matches.Match.load(to_path(file), None if physics is None else to_physics(physics)))

    @property
    def state(self) -> Json:
        """As `baize-sim play` prints it: `turn`, `over`, `wins`, `ruling`, `foul`, `options`, `balls_on` and more."""
        return from_json(self._core.state_json())

    @property
    def shot(self) -> Shot:
        """The table as it stands, to aim on and to rehearse strokes."""
        return Shot._holding(self._core.shot())

    @property
    def last_replay(self) -> Replay | None:
        core = self._core.last_replay()
        return Replay(core) if core else None

    def act(self, action: Mapping[str, Any]) -> Json:
        """Any action of `baize-sim play`, such as {"undo": True}."""
        self._core = self._core.after(to_json(action))
        return self.state

    def shoot(self, speed: float, direction: float, elevation: float = 0, side: float = 0, height: float = 0, *,
              cue: str = "play", place: Sequence[float] | NDArray[np.float64] | None = None,
              call: Mapping[str, Any] | None = None) -> Json:
        """`place` moves a cue ball in hand. `call` has a `ball`, a `pocket` or `declared`, unless it is obvious."""
        stroke: Json = {"speed": speed, "direction": direction, "elevation": elevation, "side": side, "height": height}
        action = {"shoot": {**stroke, "cue": cue}, "place": place, "call": call}
        return self.act({key: value for key, value in action.items() if value is not None})

    def choose(self, option: str) -> Json:
        """The `id` of one of the state's `options`."""
        return self.act({"choose": option})

    def let_computer_act(self, level: str = "club", *, seed: int | None = None, threads: int | None = None,
                         exact: bool = False) -> Json:
        """Has one of levels() take this one shot or choice, as suggest() gives it."""
        self._core = self._core.after_computer(*_thinking(level, seed, exact, threads))
        return self.state

    def suggest(self, level: str = "club", *, seed: int | None = None, threads: int | None = None,
                exact: bool = False) -> Json:
        """The action that one of levels() would take, in the form that act() takes. The match does not change.

        With no `seed`, the match's own seed and the number of the step give one. The threads, by default every core, do
        not change the action. With `exact`, the stroke is the one that the level means, with no error of the hand.
        """
        return from_json(self._core.suggest(*_thinking(level, seed, exact, threads)))

    def review(self, threads: int | None = None) -> Json:
        """The coach's judgement of the `players` and their `shots`, as `baize-sim review` prints it."""
        return from_json(self._core.review_json(to_threads(threads)))

    def copy(self) -> Match:
        return Match._holding(self._core)

    def save(self, file: File) -> None:
        """The game opens it."""
        self._core.save(to_path(file))

    def __copy__(self) -> Match:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Match:
        return self.copy()

    def __getstate__(self) -> tuple[Packed, Packed]:
        return pack(self._core.to_json()), pack(self._core.physics().to_json())

    def __setstate__(self, texts: tuple[Packed, Packed]) -> None:
        self._core = _core.matches.Match.from_json(unpack(texts[0]), physics_from_json(unpack(texts[1])))
        self._keep_models()

    def __repr__(self) -> str:
        state = self.state
        return f"<baize.Match of {state['game']} at {state['wins'][0]} to {state['wins'][1]}. {state['ruling']}>"

    def _repr_svg_(self) -> str:
        return self.shot.to_svg()
