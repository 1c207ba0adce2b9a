from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._arguments import Json, Table, from_json, refusal, to_array, to_flag, to_json
from ._episodes import RENDER_MODES, Action, Box, Episodes, Opponent, to_long_seed
from ._match import Match
from ._physics import Physics
from ._position import Start, Terms

# From a touch to a break, and as far out as a chalked tip grips.
STROKE = ("speed", "direction", "elevation", "side", "height")
LEAST_STROKE = (0.1, -180, 0, -0.5, -0.5)
MOST_STROKE = (10, 180, 60, 0.5, 0.5)
ROW_SIZE = 6


class Seat(IntEnum):
    """The `winner` in an `info`, which is None until a rack is won.

    Gymnasium's vector environments gather each key into an array of the first value's type. A plain int would give
    an array that cannot hold another environment's None.
    """

    AGENT = 0
    OPPONENT = 1


class MatchEnv(Episodes):
    """A match in the shape of a Gymnasium environment. The reward is 1 for each rack won and -1 for each lost.

    An observation has a row for each ball: x, y, and 1 or 0 for whether it is on the table, may be hit first, is the
    cue ball, and is in hand. An action is speed, direction, elevation, side and height; or a dict as Match.act() takes,
    to place the cue ball or call a shot. `info` is the state. With `full`, all three are those of MatchVectorEnv.

    A step runs on until the agent is next to shoot. Choices, such as whether to take a push-out, are made for it.
    """

    metadata: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 1}

    def __init__(self, game: str = "9-ball", opponent: Opponent = "beginner", race: int | None = None, *,
                 table: Table = None, house_rules: Mapping[str, Any] | None = None, physics: Physics = None,
                 position: Start | Sequence[Start] | None = None, noise: str | None = None, max_steps: int = 1000,
                 render_mode: str | None = None, full: bool = False) -> None:
        """By default an episode is one rack or frame, or a game's usual race where that is counted in points.

        The `opponent` is a level, a function from an observation to an action, or None for the agent to play both
        seats. `noise` is the level whose errors the strokes suffer. Each episode begins from `position`, or from one
        of a list at random.
        """
        Episodes.__init__(self, 1, True, game, opponent, race, table, house_rules, physics, position, noise, max_steps,
                          render_mode)
        self._is_full = to_flag("full", full)
        self.np_random = np.random.default_rng()
        self._seeded_by: np.random.Generator | None = None

        if race is None and from_json(self._terms.match(1, None).state_json())["scoring"] != "points":
            race = 1
        first = self._given[-1]
        self._match: Match | None = None  # made only once it is asked for
        self.match = Match._holding(Terms(game, race, table, house_rules, physics, first).match(1, first))
        self._has_matches = True

        balls = self._core.ids()
        self._rows = [balls.index(ball) for ball in (balls if self._is_full else self.match.shot.ids)]
        self.action_space: Any
        self.observation_space: Any
        if self._is_full:
            self.action_space, self.observation_space = self._full_spaces()
        else:
            self.action_space = Box(LEAST_STROKE, MOST_STROKE)
            self.observation_space = Box(*(self._observation_from(bound) for bound in self._bounds))

    @property
    def ids(self) -> list[str]:
        """The balls, in the order of an observation's rows."""
        balls = self._core.ids()
        return [balls[row] for row in self._rows]

    @property
    def match(self) -> Match:
        """The match itself. The episode goes on from whatever is done to it."""
        if self._match is None:
            self._shown: _core.matches.Match = self._core.match(0)
            self._match = Match._holding(self._shown)
        return self._match

    @match.setter
    def match(self, match: Match) -> None:
        if not isinstance(match, Match):
            raise refusal("match", match, "a Match")
        self._core.resume(0, match._core, self._core.progress(0))
        self._match, self._shown = match, match._core

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[NDArray[Any], Json]:
        """`options` may have a `position` for this one episode."""
        if options and (not isinstance(options, Mapping) or set(options) != {"position"}):
            raise refusal("options", options, "only a position; give the game and its options to the environment")
        positions = [self._terms.place(options["position"])] if options else []
        if seed is not None:
            self._core.seed(0, to_long_seed(seed))
            self._seed_generator(int(seed))
        elif self.np_random is not self._seeded_by:
            self._core.seed(0, int(self.np_random.integers(2**63)))
        self._seeded_by = self.np_random
        self._match = None
        self._core.reset([0], positions, 1, self._ask_opponent)
        self._update_match()
        observation, _, _, _, info = self._outcome()
        return observation, info

    def step(self, action: Action) -> tuple[NDArray[Any], float, bool, bool, Json]:
        move = self._move_from("action", action)
        self._follow_match()
        try:
            self._core.step(0, move, self._ask_opponent)
        finally:
            self._update_match()
        return self._outcome()

    def render(self) -> NDArray[np.uint8] | str | None:
        """The table from above, as `render_mode` asks: height × width × 3 bytes, or SVG."""
        self._follow_match()
        return self._frame(0) if self.render_mode else None

    def close(self) -> None:
        self._follow_match()
        random, steps, _ = self._core.progress(0)
        self._core.resume(0, self._core.match(0), (random, steps, False))

    def _seed_generator(self, seed: int) -> None:
        self.np_random = np.random.default_rng(seed)

    def _follow_match(self) -> None:
        if self._match is not None and self._match._core is not self._shown:
            self.match = self._match

    def _update_match(self) -> None:
        if self._match is not None:
            self._match._core = self._shown = self._core.match(0)

    def _outcome(self) -> tuple[NDArray[Any], float, bool, bool, Json]:
        observations, reports = self._results()
        reward, is_over, is_cut_short, foul, success, player, turn, winner = reports[:, 0].tolist()
        if self._is_full:
            info: Json = {"foul": bool(foul), "success": bool(success), "player": int(player), "turn": int(turn),
                          "winner": int(winner)}
        else:
            info = {**self.match.state, "winner": None if winner < 0 else Seat(int(winner))}
        return self._observation_from(observations[0]), reward, bool(is_over), bool(is_cut_short), info

    def _observation_from(self, numbers: NDArray[np.float64]) -> NDArray[Any]:
        if self._is_full:
            return super()._observation_from(numbers)
        return numbers[:ROW_SIZE * len(self._rows)].reshape(-1, ROW_SIZE)[self._rows]

    def _move_from(self, name: str, action: Action) -> list[float] | str:
        if self._is_full or isinstance(action, Mapping):
            return super()._move_from(name, action)
        stroke = to_array(name, action)
        if stroke.shape != (len(STROKE),):
            raise refusal(name, action, "speed, direction, elevation, side and height")
        return to_json({"shoot": dict(zip(STROKE, stroke.tolist()))})

    def _ask_opponent(self, numbers: bytes) -> list[float] | str:
        self._update_match()
        return super()._ask_opponent(numbers)

    def __getstate__(self) -> Json:
        self._follow_match()
        return {**super().__getstate__(), "_match": None, "_shown": None}
