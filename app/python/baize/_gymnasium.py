"""The environments as Gymnasium's own classes, which its wrappers ask for. Only Gymnasium imports this."""

from typing import Any

import gymnasium

from ._environment import MatchEnv
from ._episodes import Box
from ._vector_environment import MatchVectorEnv

# Any, so that the package has the same types whether or not Gymnasium is installed.
_Env: Any = gymnasium.Env
_VectorEnv: Any = gymnasium.vector.VectorEnv


def _space_from(box: Box) -> Any:
    return gymnasium.spaces.Box(box.low, box.high, dtype=box.dtype.type)


class Env(MatchEnv, _Env):  # type: ignore[misc]
    def __init__(self, full: bool = True, **options: Any) -> None:
        super().__init__(full=full, **options)
        self.action_space = _space_from(self.action_space)
        self.observation_space = _space_from(self.observation_space)

    def _seed_generator(self, seed: int) -> None:
        _Env.reset(self, seed=seed)


class VectorEnv(MatchVectorEnv, _VectorEnv):  # type: ignore[misc]
    def __init__(self, num_envs: int = 1, max_episode_steps: int | None = None, **options: Any) -> None:
        if max_episode_steps is not None:
            options["max_steps"] = min(max_episode_steps, options.get("max_steps", max_episode_steps))
        super().__init__(num_envs, **options)
        for name in ("single_action_space", "single_observation_space", "action_space", "observation_space"):
            setattr(self, name, _space_from(getattr(self, name)))
        modes = getattr(gymnasium.vector, "AutoresetMode", str)  # which came in Gymnasium 1.1
        self.metadata = {**self.metadata, "autoreset_mode": modes(self._autoreset)}

    def reset(self, *, seed: Any = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        results = super().reset(seed=seed, options=options)
        if isinstance(seed, int):
            _VectorEnv.reset(self, seed=seed)
        return results

    def close(self, **options: Any) -> None:
        _VectorEnv.close(self, **options)
