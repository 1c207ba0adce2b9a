"""Pool, snooker and carom on an event-based physics engine. Units are SI, and angles are in degrees.

    rack = baize.rack("9-ball")
    replay = baize.simulate(rack.with_stroke(speed=8, direction=rack.aim_at("1")))
"""

from . import custom, motion
from ._batch import Batch, simulate_many
from ._core import games, levels, presets, tables
from ._core import version as _version
from ._environment import MatchEnv
from ._errors import Error, InputError
from ._match import Match
from ._physics import models
from ._position import Position
from ._rack import rack
from ._registry import register as _register
from ._replay import Contact, Event, Paths, Replay, simulate
from ._shot import Shot
from ._state import State
from ._vector_environment import MatchVectorEnv

__version__ = _version()

__all__ = [
    "Batch", "Contact", "Error", "Event", "InputError", "Match", "MatchEnv", "MatchVectorEnv", "Paths", "Position",
    "Replay", "Shot", "State",
    "custom", "games", "levels", "models", "motion", "presets", "rack", "simulate", "simulate_many", "tables",
]

# Pickles and tracebacks then give the public names, which stay when the private ones change.
for _public in (Batch, Contact, Error, Event, InputError, Match, MatchEnv, MatchVectorEnv, Paths, Position, Replay,
                Shot, State):
    _public.__module__ = __name__

_register()
