"""The ids by which profiles name models in Python.

Nothing here or in the library keeps a model alive. The shots, replays and matches that name it do.
"""

import re
import weakref
from array import array
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from . import _core
from ._arguments import refusal
from ._errors import InputError
from ._model_answers import CONSTANTS, Question
from ._model_classes import Model

ID = re.compile(r'(?<=")\w+@[0-9a-f]{16}(?=")')

Models = dict[str, Model]
Packed = str | tuple[str, Models]
"""JSON text for pickle, with the models that it names if there are any."""


class Entry(NamedTuple):
    model: weakref.ref[Model]
    core: _core.models.OwnModel
    is_on_trial: bool


_entries: dict[str, Entry] = {}
_entries_by_object: dict[tuple[int, bool], Entry] = {}


def is_model(value: object) -> bool:
    return issubclass(value if isinstance(value, type) else type(value), Model)


def to_model(given: Model | type[Model]) -> Model:
    """A class stands for one object of it, made with no arguments."""
    if isinstance(given, Model):
        return given
    if "_only_object" not in vars(given):
        setattr(given, "_only_object", given())
    model: Model = vars(given)["_only_object"]
    return model


def _forget(key: tuple[int, bool], name: str) -> None:
    _entries_by_object.pop(key, None)
    del _entries[name]


def core_of(model: Model, is_on_trial: bool = False) -> _core.models.OwnModel:
    """A model on trial has an id of its own, under which it may add energy, so that the checker can see it do so."""
    key = id(model), is_on_trial
    if key not in _entries_by_object:
        name = re.sub(r"\W", "_", type(model).__name__)
        if not isinstance(model.dimensions, (tuple, list)) or list(model.dimensions) not in ([2], [3], [2, 3], [3, 2]):
            raise refusal(f"{name}.dimensions", model.dimensions, "[2], [3] or [2, 3]")
        core = getattr(_core.models, model._kind)(name, [int(count) for count in model.dimensions])
        _entries[core.id()] = entry = Entry(weakref.ref(model), core, is_on_trial)
        weakref.finalize(model, _forget, key, core.id()).atexit = False
        _entries_by_object.setdefault(key, entry)
    return _entries_by_object[key].core


def with_ids(profile: Any, path: str = "physics") -> Any:
    """The profile with ids in place of its models in Python. A model alone stands for a profile that has just it."""
    if is_model(profile):
        model = to_model(profile)
        return {"models": dict.fromkeys(model._roles, core_of(model).id())}
    if not isinstance(profile, Mapping):
        return profile
    changed = dict(profile)
    if isinstance(models := profile.get("models"), Mapping):
        changed["models"] = {role: _id_of(choice, f"{path}.models.{role}") for role, choice in models.items()}
    if path == "physics" and isinstance(tables := profile.get("tables"), Mapping):
        changed["tables"] = {kind: with_ids(own, f"{path}.tables.{kind}") for kind, own in tables.items()}
    return changed


def _id_of(choice: Any, path: str) -> Any:
    if is_model(choice):
        return core_of(to_model(choice)).id()
    if choice is None or isinstance(choice, (str, int, float, list, Mapping)):
        return choice
    raise refusal(path, choice, "a model's id, or a BallBallModel, CushionModel or ClothModel of baize.custom")


def models_named_in(text: Callable[[], str]) -> Models:
    """Those that still exist, in the order of the JSON. With none in existence, the text is not asked for."""
    found = {name: _entries.get(name) for name in (ID.findall(text()) if _entries else ())}
    return {name: model for name, entry in found.items() if entry and (model := entry.model()) is not None}


def anonymous(text: str, models: Models) -> str:
    """The text with each model's place among `models` instead of its id."""
    for place, name in enumerate(models):
        text = text.replace(name, f"@{place}")
    return text


def pack(text: str) -> Packed:
    models = models_named_in(lambda: text)
    return (text, models) if models else text


def unpack(packed: Packed) -> str:
    """A model that has been copied gets an id of its own, since the original may live on and change."""
    if isinstance(packed, str):
        return packed
    text, models = packed
    for name, model in models.items():
        text = text.replace(name, core_of(model).id())
    return text


def _answer(name: str, method: str, given: bytes, feature: str) -> bytes:
    entry = _entries.get(name)
    model = entry.model() if entry else None
    if not entry or model is None:
        raise InputError(f"the model {name} no longer exists; put a model in its place")
    numbers = array("d", given).tolist()
    refuses_gain = not (entry.is_on_trial or model.adds_energy)
    question = Question(model, refuses_gain, tuple(numbers[:CONSTANTS]), numbers[CONSTANTS:], feature)
    return array("d", getattr(question, method)()).tobytes()


_core.models.answer_with(_answer)
