import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arguments import refusal, to_array, to_threads, warn_of
from ._shot import Shot, to_shot

STOPS = ("rest", "first_contact", "first_pot")


@dataclass(frozen=True, eq=False, repr=False)
class Batch:
    """What came of N strokes."""

    ids: list[str]
    pocket_ids: list[str]
    positions: NDArray[np.float64]
    """N × balls × 3: where each ends, or NaN for one that was left out."""
    pockets: NDArray[np.int32]
    """N × balls: the index in `pocket_ids` of the pocket that each dropped in during the shot, or -1."""
    on_table: NDArray[np.bool_]
    """N × balls: false for one in a pocket, on the floor or left out."""
    cushions: NDArray[np.int32]
    """N × balls: how often each met a cushion."""
    first_contact: NDArray[np.int32]
    """N: the index in `ids` of the first ball that the cue ball met, or -1."""
    durations: NDArray[np.float64]
    """N."""
    at_rest: NDArray[np.bool_]
    """N: false where the balls were stopped early, or at the event limit."""
    velocities: NDArray[np.float64] | None = None
    """N × balls × 3: how each was moving when its shot was stopped. None without `until`."""
    spins: NDArray[np.float64] | None = None
    """N × balls × 3, likewise."""

    @property
    def potted(self) -> NDArray[np.bool_]:
        """N × balls."""
        return self.pockets >= 0

    def __len__(self) -> int:
        return len(self.durations)

    def __repr__(self) -> str:
        return f"<baize.Batch of {len(self)} strokes with {len(self.ids)} balls>"


def _to_stop(until: str | float | None) -> tuple[int, float]:
    """The index in STOPS, and the time."""
    name = "rest" if until is None else until.lower().replace("-", "_") if isinstance(until, str) else None
    if name in STOPS:
        return STOPS.index(name), math.inf
    if isinstance(until, (int, float, np.integer, np.floating)) and not isinstance(until, bool) and 0 <= until < 1e300:
        return 0, float(until)
    raise refusal("until", until, '"first_contact", "first_pot" or a time of 0 s or more')


def _flat(array: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.require(array, requirements=["C", "A"]).ravel()


def simulate_many(shot: Shot | Mapping[str, Any], strokes: ArrayLike, threads: int | None = None, *,
                  positions: ArrayLike | None = None, until: str | float | None = None) -> Batch:
    """Plays each row of speed, direction, elevation, side and height on the shot's cue ball.

    `positions` is N × balls × 2, and gives each stroke a layout of its own; a ball whose x and y are NaN is left out.
    `until` stops each shot at its "first_contact", at its "first_pot", or at a time in seconds.

    The results are those of simulate(), on any number of threads; by default it uses every core. Other Python threads
    run meanwhile, and Ctrl-C stops it.
    """
    if isinstance(shot, Mapping) and isinstance(shot.get("strike"), Mapping):
        # Only its ball and cue count, so it need not be whole, and is not warned of.
        unused = {"speed": 0, "direction": 0, "elevation": 90, "side": 0, "height": 0}
        shot = {**shot, "strike": {**shot["strike"], **unused}}
    start = to_shot(shot)
    ids = start.ids()
    rows = to_array("strokes", strokes)
    if rows.shape != (0,) and (rows.ndim != 2 or rows.shape[1] != 5):
        raise refusal("the shape of strokes", rows.shape, "N × 5: speed, direction, elevation, side and height")
    stop, time = _to_stop(until)
    stops_early = stop > 0 or time < math.inf
    most = _core.batches.MOST_RESULTS // len(ids) // (2 if stops_early else 1)
    if len(rows) > most:
        raise refusal("the number of strokes", len(rows), f"at most {most}, so split them")
    by_ball = (len(rows), len(ids))
    layouts = np.empty(0) if positions is None else to_array("positions", positions)
    if positions is not None and layouts.shape != (*by_ball, 2) and (len(rows) or layouts.shape != (0,)):
        raise refusal("the shape of positions", layouts.shape,
                      f"{(*by_ball, 2)}: x and y for each of the shot's balls, for each stroke")

    columns, remarks = _core.batches.simulate_many(start, _flat(rows), to_threads(threads), _flat(layouts), stop, time)
    warn_of(remarks)
    flat = {name: np.asarray(column) for name, column in columns.items()}
    motion = [flat[name].reshape(*by_ball, 3) for name in ("velocities", "spins") if stops_early]
    return Batch(ids, start.pocket_ids(), flat["positions"].reshape(*by_ball, 3), flat["pockets"].reshape(by_ball),
                 flat["on_table"].view(np.bool_).reshape(by_ball), flat["cushions"].reshape(by_ball),
                 flat["first_contact"], flat["durations"], flat["at_rest"].view(np.bool_), *motion)
