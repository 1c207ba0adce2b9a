import functools
import os
from collections.abc import Mapping
from typing import Any

from . import _core
from ._arguments import File, Json, from_json, refusal, to_json, to_path, warn_of
from ._model_classes import Model
from ._model_ids import is_model, with_ids

Physics = File | Mapping[str, Any] | Model | type[Model] | None
"""A preset's name, a profile as a dict, or the file of a profile or of pooltool's resolver. None is `realistic`, and a
model of baize.custom is `realistic` with that model.
"""


def models() -> Json:
    """The plugins, as `models`, and the files that could not be used, as `rejected`."""
    return from_json(_core.models_json())


@functools.lru_cache(maxsize=32)
def physics_from_json(text: str) -> _core.Physics:
    return _core.Physics.from_json(text)


def _expect_friction_to_be_read(profile: Mapping[str, Any]) -> None:
    """Every preset takes the friction between balls from a model that has parameters of its own."""
    constants = profile.get("constants", {})
    if "ball_friction" in constants and "ball_friction" not in profile.get("models", {}):
        raise refusal("constants.ball_friction", constants["ball_friction"],
                      'models.ball_friction to be "average" with it, since no preset\'s own model reads it')


def to_physics(physics: Physics) -> _core.Physics:
    if physics is None:
        return _core.Physics()
    if isinstance(physics, Mapping) or is_model(physics):
        profile = with_ids(physics)
        core = physics_from_json(to_json(profile))
        _expect_friction_to_be_read(profile)
        return core
    if isinstance(physics, str) and physics.lower().replace("_", "-") in _core.presets():
        return physics_from_json(to_json({"preset": physics}))
    if not isinstance(physics, (str, bytes, os.PathLike)) or not os.path.exists(physics):
        raise refusal("physics", physics, "a dict, a file, a model that derives from a class of baize.custom, or one "
                                          f"of {', '.join(_core.presets())}")
    loaded = _core.Physics.load(to_path(physics))
    warn_of(loaded.warnings())
    return loaded
