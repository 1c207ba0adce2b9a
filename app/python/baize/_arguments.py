"""Turns what Python's users pass into what the library takes."""

import contextlib
import json
import operator
import os
import reprlib
import sys
import warnings
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import InputError

Json = dict[str, Any]
File = str | bytes | os.PathLike[str]
BallId = str | int
Table = str | Mapping[str, Any] | None


def refusal(name: str, value: object, expected: str) -> InputError:
    return InputError(f"{name} is {reprlib.repr(value)}; expected {expected}")


def to_json(document: object) -> str:
    def plain(value: object) -> object:
        if isinstance(value, (np.ndarray, np.integer, np.bool_)):
            return value.tolist()
        if isinstance(value, np.floating):
            return float(value)
        if isinstance(value, Mapping):
            return dict(value)
        raise TypeError(f"{reprlib.repr(value)} is no number, text, list or dict")

    try:
        return json.dumps(document, default=plain, ensure_ascii=False).encode().decode()
    except (TypeError, ValueError, RecursionError) as error:
        raise InputError(f"it cannot be written as JSON: {error}") from None


def from_json(text: str) -> Json:
    document: Json = json.loads(text)
    return document


def to_path(file: File) -> bytes:
    with contextlib.suppress(TypeError, UnicodeError):
        path = os.fsencode(file)
        if path and b"\0" not in path:
            return path
    raise refusal("the file", file, "a path")


def to_name(name: str, value: BallId | None) -> str:
    """None is the library's empty name, which asks for a default."""
    if value is None:
        return ""
    if isinstance(value, (str, int, np.integer)):
        with contextlib.suppress(ValueError):
            return str(value).encode().decode()
    raise refusal(name, value, "a name")


def to_number(name: str, value: float) -> float:
    try:
        return float(value)
    except (TypeError, ValueError, OverflowError):
        raise refusal(name, value, "a number") from None


def to_whole(name: str, value: int, least: int, most: int) -> int:
    if not isinstance(value, (int, np.integer)) or not least <= value <= most:
        raise refusal(name, value, f"a whole number from {least} to {most}")
    return operator.index(value)


def to_seed(seed: int) -> int:
    return to_whole("seed", seed, 0, 2**32 - 1)


def to_table(table: Table) -> str:
    return to_json(table) if isinstance(table, Mapping) else to_name("table", table)


def to_flag(name: str, value: bool) -> bool:
    if not isinstance(value, (bool, np.bool_)):
        raise refusal(name, value, "True or False")
    return bool(value)


def to_threads(threads: int | None) -> int:
    return 0 if threads is None else to_whole("threads", threads, 1, 1024)


def to_array(name: str, values: ArrayLike) -> NDArray[np.float64]:
    try:
        return np.asarray(values, dtype=np.float64)
    except (TypeError, ValueError, OverflowError):
        raise refusal(name, values, "an array of numbers") from None


def warn_of(remarks: Iterable[str]) -> None:
    """The warnings point at the user's own line."""
    package = str(Path(__file__).parent)
    for remark in remarks:
        level = 1
        frame = sys._getframe()
        while frame.f_back and os.path.dirname(frame.f_code.co_filename) == package:
            frame = frame.f_back
            level += 1
        warnings.warn(remark.removeprefix("warning: "), stacklevel=level)
