import numpy as np
from numpy.typing import NDArray

from . import Shot

MOST_RESULTS: int


class Column:
    """A flat array, behind the buffer protocol."""


def simulate_many(shot: Shot, rows: NDArray[np.float64], threads: int, layouts: NDArray[np.float64], until: int,
                  time: float, /) -> tuple[dict[str, Column], list[str]]: ...
