"""What the single environment and the vector one share."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _core
from ._arguments import Json, Table, refusal, to_array, to_json, to_whole
from ._match import Match
from ._physics import Physics
from ._position import Start, Terms

Action = ArrayLike | Mapping[str, Any]
Opponent = str | Callable[[NDArray[Any]], Action] | None

ACTION_SIZE = _core.matches.ACTION_SIZE
STROKE_SIZE = 5
RENDER_MODES = ["rgb_array", "svg"]


class Box:
    """The part of gymnasium.spaces.Box that agents use."""

    def __init__(self, low: ArrayLike, high: ArrayLike, dtype: DTypeLike = np.float64) -> None:
        self.low = np.array(low, dtype=dtype)
        self.high = np.array(high, dtype=dtype)
        self.shape = self.low.shape
        self.dtype = self.low.dtype
        self.seed()

    def seed(self, seed: int | None = None) -> None:
        self.np_random = np.random.default_rng(seed)

    def sample(self) -> NDArray[Any]:
        return self.np_random.uniform(self.low, self.high).astype(self.dtype)

    def contains(self, value: ArrayLike) -> bool:
        given = np.asarray(value)
        return given.shape == self.shape and bool(np.all((self.low <= given) & (given <= self.high)))

    def __contains__(self, value: ArrayLike) -> bool:
        return self.contains(value)


def to_actions(name: str, actions: ArrayLike, *rows: int) -> NDArray[np.float64]:
    """A stroke alone places nothing, and calls what is obvious."""
    given = to_array(name, actions)
    if given.shape == (*rows, STROKE_SIZE):
        return np.concatenate([given, np.zeros((*rows, ACTION_SIZE - STROKE_SIZE))], axis=-1)
    if given.shape != (*rows, ACTION_SIZE):
        raise refusal(f"the shape of {name}", given.shape, f"{(*rows, ACTION_SIZE)}, or {(*rows, STROKE_SIZE)}")
    return given


def to_long_seed(seed: int) -> int:
    return to_whole("seed", seed, 0, 2**128 - 1) % 2**64


def listed(position: Start | Sequence[Start] | None) -> list[Start]:
    if not isinstance(position, (list, tuple)):
        given: Any = position
        return [] if given is None else [given]
    if not position:
        raise refusal("position", position, "at least one")
    return list(position)


class Episodes:
    """Holds the library's environments. A copy or a pickle goes on just as the original does."""

    def __init__(self, count: int, keeps_shots: bool, game: str, opponent: Opponent, race: int | None, table: Table,
                 house_rules: Mapping[str, Any] | None, physics: Physics, position: Start | Sequence[Start] | None,
                 noise: str | None, max_steps: int, render_mode: str | None) -> None:
        levels = _core.levels()
        if not (opponent is None or callable(opponent) or isinstance(opponent, str) and opponent in levels):
            raise refusal("opponent", opponent, f"a function, None, or one of {', '.join(levels)}")
        if not (noise is None or isinstance(noise, str) and noise in levels):
            raise refusal("noise", noise, f"None, or one of {', '.join(levels)}")
        if not (render_mode is None or isinstance(render_mode, str) and render_mode in RENDER_MODES):
            raise refusal("render_mode", render_mode, "None, 'rgb_array' or 'svg'")
        self.render_mode = render_mode
        self._count = count
        self._keeps_shots = keeps_shots
        self._opponent = opponent
        self._noise = noise
        self._max_steps = to_whole("max_steps", max_steps, 1, 2**62)
        self._positions = listed(position)
        self._given = (game, race, table, house_rules, physics, self._positions[0] if self._positions else None)
        self._has_matches = False
        self._open()

    @property
    def opponent(self) -> Opponent:
        return self._opponent

    @property
    def max_steps(self) -> int:
        return self._max_steps

    @property
    def ids(self) -> list[str]:
        """The balls, in the order of an observation's rows."""
        return self._core.ids()

    def _open(self) -> None:
        self._terms = Terms(*self._given)
        level = self._opponent if isinstance(self._opponent, str) else None
        self._core = _core.matches.Environments(
            self._count, self._terms.options(), level, callable(self._opponent), self._noise or "",
            [self._terms.place(position) for position in self._positions], self._max_steps, self._keeps_shots)
        self._bounds = np.array(self._core.observation_bounds())

    def _full_spaces(self) -> tuple[Box, Box]:
        """Of one environment's actions and observations."""
        ones = np.ones(ACTION_SIZE)
        return Box(-ones, ones, np.float32), Box(self._bounds[0], self._bounds[1], np.float32)

    def _results(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """The observations, and rows of reward, terminated, truncated, foul, success, player, turn and winner."""
        observations, reports = np.empty((self._count, self._bounds.shape[1])), np.empty((8, self._count))
        self._core.copy_results(observations.reshape(-1), reports.reshape(-1))
        return observations, reports

    def _observation_from(self, numbers: NDArray[np.float64]) -> NDArray[Any]:
        return numbers.astype(np.float32)

    def _move_from(self, name: str, action: Action) -> list[float] | str:
        if not isinstance(action, Mapping):
            numbers: list[float] = to_actions(name, action).tolist()
            return numbers
        if "shoot" not in action:
            raise refusal(name, action, "numbers, or a dict with 'shoot'")
        return to_json(action)

    def _ask_opponent(self, numbers: bytes) -> list[float] | str:
        assert callable(self._opponent)
        return self._move_from("the opponent's action", self._opponent(self._observation_from(np.frombuffer(numbers))))

    def _frame(self, index: int) -> NDArray[np.uint8] | str:
        if self.render_mode == "svg":
            return self._core.match(index).shot().to_svg()
        height, width, pixels = self._core.picture(index)
        return np.frombuffer(pixels, np.uint8).reshape(height, width, 3)

    def __getstate__(self) -> Json:
        state = {key: value for key, value in vars(self).items() if key not in ("_core", "_terms")}
        begun = range(self._count if self._has_matches else 0)
        return {**state, "_games": [(Match._holding(self._core.match(i)), self._core.progress(i)) for i in begun]}

    def __setstate__(self, state: Json) -> None:
        vars(self).update({key: value for key, value in state.items() if key != "_games"})
        self._open()
        for index, (match, progress) in enumerate(state["_games"]):
            self._core.resume(index, match._core, progress)
