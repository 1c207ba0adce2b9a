from __future__ import annotations

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arguments import Json, Table, refusal, to_threads, to_whole
from ._episodes import RENDER_MODES, Box, Episodes, Opponent, listed, to_actions, to_long_seed
from ._errors import Error
from ._match import Match
from ._physics import Physics
from ._position import Start

AUTORESET_MODES = ("NextStep", "SameStep", "Disabled")  # as Gymnasium names them
Flags = NDArray[np.bool_]


class MatchVectorEnv(Episodes):
    """Many matches that step together on every core, in the shape of a Gymnasium vector environment.

    An action is 11 numbers from -1 to 1: a stroke, a place for the cue ball and a call. An observation is six numbers
    for each ball, and then the score. With the seed S, environment i plays as MatchEnv(full=True) does with S + i.
    """

    metadata: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 1}

    def __init__(self, num_envs: int = 1, game: str = "9-ball", opponent: Opponent = "beginner",
                 race: int | None = None, *, table: Table = None, house_rules: Mapping[str, Any] | None = None,
                 physics: Physics = None, position: Start | Sequence[Start] | None = None, noise: str | None = None,
                 max_steps: int = 1000, render_mode: str | None = None, threads: int | None = None,
                 autoreset_mode: Any = "NextStep") -> None:
        """The options are those of MatchEnv. The threads do not change the results."""
        self.num_envs = to_whole("num_envs", num_envs, 1, 100_000)
        self._threads = to_threads(threads)
        self._autoreset = getattr(autoreset_mode, "value", autoreset_mode)
        if not isinstance(self._autoreset, str) or self._autoreset not in AUTORESET_MODES:
            raise refusal("autoreset_mode", autoreset_mode, f"one of {', '.join(AUTORESET_MODES)}")
        Episodes.__init__(self, self.num_envs, False, game, opponent, race, table, house_rules, physics, position,
                          noise, max_steps, render_mode)
        for index in range(self.num_envs):
            self._core.seed(index, secrets.randbits(64))
        self._has_ended = np.zeros(self.num_envs, bool)

        spaces = self._full_spaces()
        stacked = [Box(np.tile(box.low, (num_envs, 1)), np.tile(box.high, (num_envs, 1)), box.dtype) for box in spaces]
        self.single_action_space: Any = spaces[0]
        self.single_observation_space: Any = spaces[1]
        self.action_space: Any = stacked[0]
        self.observation_space: Any = stacked[1]

    def reset(self, *, seed: int | Sequence[int | None] | None = None,
              options: Json | None = None) -> tuple[NDArray[np.float32], Json]:
        """`options` may have a `reset_mask`, and a `position` or a list with one for each environment that is reset."""
        if options and (not isinstance(options, Mapping) or not set(options) <= {"position", "reset_mask"}):
            raise refusal("options", options, "only a position and a reset_mask")
        given = options or {}
        mask = np.asarray(given.get("reset_mask", np.ones(self.num_envs, bool)))
        if mask.dtype != bool or mask.shape != (self.num_envs,):
            raise refusal("reset_mask", given["reset_mask"], f"{self.num_envs} booleans")
        if not self._has_matches and not mask.all():
            raise refusal("reset_mask", given["reset_mask"], "none at the first reset")
        indices = np.flatnonzero(mask).tolist()
        positions = [self._terms.place(position) for position in listed(given.get("position"))]
        if len(positions) == 1:
            positions *= len(indices)

        for index, each in enumerate(self._seeds_from(seed)):
            if each is not None and mask[index]:
                self._core.seed(index, each)
        self._core.reset(indices, positions, self._threads, self._ask_opponent)
        self._has_matches = True
        observations, _, _, _, info = self._outcome()
        return observations, info

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.float64], Flags, Flags, Json]:
        rows = np.require(to_actions("actions", actions, self.num_envs), requirements=["C", "A"])
        if self._autoreset == "Disabled" and self._has_ended.any():
            raise Error(f"the episode of environment {self._has_ended.argmax()} is over; call reset()")
        self._core.step_all(rows.reshape(-1), self._threads, self._ask_opponent)
        observations, rewards, is_over, is_cut_short, info = self._outcome()
        if self._autoreset == "SameStep" and self._has_ended.any():
            has_ended, last = self._has_ended, np.full(self.num_envs, None)
            last_info = {key: values * has_ended for key, values in info.items()}
            for index in np.flatnonzero(has_ended):
                last[index] = observations[index]
            observations, info = MatchVectorEnv.reset(self, options={"reset_mask": has_ended})
            info.update(final_obs=last, _final_obs=has_ended, final_info=last_info, _final_info=has_ended)
        return observations, rewards, is_over, is_cut_short, info

    def match(self, index: int) -> Match:
        """A new match that begins where one environment now stands."""
        return Match._holding(self._core.match(to_whole("index", index, 0, self.num_envs - 1)))

    def render(self) -> tuple[NDArray[np.uint8] | str, ...] | None:
        """Each table from above, as `render_mode` asks: height × width × 3 bytes, or SVG."""
        return tuple(self._frame(index) for index in range(self.num_envs)) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release, since no thread outlives a step."""

    def _seeds_from(self, seed: int | Sequence[int | None] | None) -> list[int | None]:
        if seed is None:
            return []
        if not isinstance(seed, (Sequence, np.ndarray)) or isinstance(seed, str):
            first: Any = seed
            return [(to_long_seed(first) + index) % 2**64 for index in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise refusal("seed", seed, f"one number, or a list of {self.num_envs}")
        return [None if each is None else to_long_seed(each) for each in seed]

    def _outcome(self) -> tuple[NDArray[np.float32], NDArray[np.float64], Flags, Flags, Json]:
        observations, reports = self._results()
        flags, seats = reports[1:5].astype(bool), reports[5:].astype(np.int64)
        self._has_ended = flags[0] | flags[1]
        has = np.ones(self.num_envs, bool)  # Gymnasium marks which environments have each key
        info = {"foul": flags[2], "success": flags[3], "player": seats[0], "turn": seats[1], "winner": seats[2],
                "_foul": has, "_success": has, "_player": has, "_turn": has, "_winner": has}
        return self._observation_from(observations), reports[0], flags[0], flags[1], info
