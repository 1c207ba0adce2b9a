from __future__ import annotations

import warnings
from dataclasses import dataclass

from . import _core
from ._arguments import refusal, to_seed
from ._model_answers import NO_LAW
from ._model_classes import Model
from ._model_ids import core_of, is_model, to_model
from ._replay import Replay, simulate
from ._shot import Shot


@dataclass(frozen=True, eq=False)
class Counterexample:
    law: str
    detail: str
    shot: Shot
    """It has the model in its physics, so simulate() shows the fault again, or raises it."""
    replay: Replay | None
    """What came of the shot, with any gain of energy let through. None if the model failed."""
    exception: Exception | None
    """What was raised, if the model failed."""


@dataclass(frozen=True, eq=False, repr=False)
class LawReport:
    """It prints as `baize-sim check-plugin` does, and is true if the model kept every law."""

    model: Model
    events: int
    """How many single events were tried."""
    shots: int
    laws: tuple[str, ...]
    failures: dict[str, Counterexample]
    """The first for each law that was broken."""
    level_strokes: int
    """How many firm, level strokes were tried on an empty table. Zero unless the model works in 3D."""
    lost_balls: int
    """How many of those left the table, which is unrealistic but breaks no law."""

    def __bool__(self) -> bool:
        return not self.failures

    def __repr__(self) -> str:
        lines = [f"{self.model._kind} model {type(self.model).__name__}: {self.events} single events and {self.shots} "
                 "whole shots"]
        lines += [f"  FAIL  {law}: {self.failures[law].detail}" if law in self.failures else f"  ok    {law}"
                  for law in self.laws]
        if self.lost_balls:
            lines.append(f"  WARN  loses balls: in 3D, {self.lost_balls} of {self.level_strokes} level strokes leave "
                         "an empty table")
        elif self.level_strokes:
            lines.append("  ok    level strokes stay on the table")
        return "\n".join(lines)


def _shot_from(text: str) -> Shot:
    return Shot._holding(_core.Shot.from_json(text, _core.Physics()))


def _counterexample(model: Model, law: str, detail: str, text: str) -> Counterexample:
    shot = _shot_from(text.replace(core_of(model, is_on_trial=True).id(), core_of(model).id()))
    try:
        return Counterexample(law, detail, shot, simulate(_shot_from(text)), None)
    except Exception as error:
        # The checker had only the engine's word that something was raised.
        said = f"{type(error).__name__}: {error}" if law == "finite answers" else detail
        return Counterexample(law, said, shot, None, error)


def check_laws(model: Model | type[Model], seed: int = 1) -> LawReport:
    """Tries a model on random events and whole shots, as `baize-sim check-plugin` tries a plugin."""
    if not is_model(model):
        raise refusal("model", model, "a BallBallModel, a CushionModel or a ClothModel")
    tried = to_model(model)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", f".* {NO_LAW}")
        events, shots, level_strokes, lost_balls, laws = core_of(tried, is_on_trial=True).check_laws(to_seed(seed))
        failures = {law: _counterexample(tried, law, breach, text) for law, breach, text in laws if breach}
    return LawReport(tried, events, shots, tuple(law for law, _, _ in laws), failures, level_strokes, lost_balls)
