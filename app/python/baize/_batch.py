from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._arguments import refusal, to_array, to_threads
from ._shot import Shot, to_shot


@dataclass(frozen=True, eq=False, repr=False)
class Batch:
    """What came of N strokes from one position."""

    ids: list[str]
    pocket_ids: list[str]
    positions: NDArray[np.float64]
    """N × balls × 3: where each ends."""
    pockets: NDArray[np.int32]
    """N × balls: the index in `pocket_ids` of the pocket that each dropped in during the shot, or -1."""
    on_table: NDArray[np.bool_]
    """N × balls: false for one in a pocket or on the floor."""
    cushions: NDArray[np.int32]
    """N × balls: how often each met a cushion."""
    first_contact: NDArray[np.int32]
    """N: the index in `ids` of the first ball that the cue ball met, or -1."""
    durations: NDArray[np.float64]
    """N."""
    at_rest: NDArray[np.bool_]
    """N: false where the balls were stopped at the event limit."""

    @property
    def potted(self) -> NDArray[np.bool_]:
        """N × balls."""
        return self.pockets >= 0

    def __len__(self) -> int:
        return len(self.durations)

    def __repr__(self) -> str:
        return f"<baize.Batch of {len(self)} strokes with {len(self.ids)} balls>"


def simulate_many(shot: Shot | Mapping[str, Any], strokes: ArrayLike, threads: int | None = None) -> Batch:
    """Plays each row of speed, direction, elevation, side and height on the shot's cue ball.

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
    if len(rows) * len(ids) > _core.batches.MOST_RESULTS:
        raise refusal("the number of strokes", len(rows), f"at most {_core.batches.MOST_RESULTS // len(ids)}, so split them")

    columns = _core.batches.simulate_many(start, np.require(rows, requirements=["C", "A"]).ravel(), to_threads(threads))
    flat = {name: np.asarray(column) for name, column in columns.items()}
    by_ball = (len(rows), len(ids))
    return Batch(ids, start.pocket_ids(), flat["positions"].reshape(*by_ball, 3), flat["pockets"].reshape(by_ball),
                 flat["on_table"].view(np.bool_).reshape(by_ball), flat["cushions"].reshape(by_ball),
                 flat["first_contact"], flat["durations"], flat["at_rest"].view(np.bool_))
