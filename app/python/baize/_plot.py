"""Draws a replay from above. Only Replay.plot() imports it, since it needs Matplotlib."""

from collections.abc import Container
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from matplotlib.lines import Line2D
from matplotlib.patches import Circle, Ellipse, PathPatch, Polygon, Rectangle
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D
from numpy.typing import NDArray

from ._arguments import Json, refusal

RAIL = 0.14  # m that are shown
WOOD, INK, CHALK, IVORY, HOLE = "#5c3823", "#1d2125", "#6fae9a", "#eee6d4", "#121212"
GREENS, BLUES = ("#1a835b", "#0f573d"), ("#2468ac", "#17436e")  # the cloth and the cushions
DASHES = {"sliding": (0, (3, 2)), "rolling": "solid", "airborne": (0, (1, 1.5))}
# What is drawn over what. Matplotlib's own lines have 2, so that those which the user adds lie over the table.
TABLE, PATHS, BALLS = 0.6, 1.5, 1.8


def _new_axes(table: Json) -> Any:
    from matplotlib import pyplot

    width = 9  # inches
    shape = (table["width"] + 2 * RAIL) / (table["length"] + 2 * RAIL)
    return pyplot.subplots(figsize=(width, width * min(shape, 1) + 0.6), layout="constrained")[1]


def _draw_table(ax: Any, table: Json) -> None:
    def add(patch: Any, colour: str) -> None:
        patch.set(facecolor=colour, edgecolor="none", zorder=TABLE)
        ax.add_patch(patch)

    def line(points: list[list[float]], colour: str, width: float) -> None:
        ax.add_patch(Polygon(points, closed=False, fill=False, edgecolor=colour, linewidth=width, zorder=TABLE))

    length, width, depth = table["length"], table["width"], table["cushion_depth"]
    cloth, rubber = BLUES if table["kind"] == "carom" else GREENS
    for beyond, colour in ((RAIL, WOOD), (depth, cloth if table["pockets"] else rubber), (0, cloth)):
        add(Rectangle((-beyond, -beyond), length + 2 * beyond, width + 2 * beyond), colour)
    for points in table["lines"]:
        line(points, CHALK, 0.6)
    for circle in table["pockets"]:
        add(Circle(circle["center"], circle["radius"]), HOLE)
    for cushion in table["cushions"]:
        add(Polygon(cushion["nose"]), rubber)
    for points in table["walls"]:
        line(points, rubber, 2)
    for circle in table["posts"]:
        add(Circle(circle["center"], circle["radius"]), rubber)
    for marks, radius, colour in ((table["spots"], 0.004, CHALK), (table["diamonds"], 0.007, IVORY)):
        for centre in marks:
            add(Circle(centre, radius), colour)
    ax.set(xlim=(-RAIL, length + RAIL), ylim=(-RAIL, width + RAIL), aspect="equal", xlabel="x (m)", ylabel="y (m)")


def _pale(ball: Json) -> list[float]:
    """Half-way to white, to show against the cloth. Black goes further, since a middle grey is as dark as the cloth."""
    colour = to_rgb(ball["colour"])
    share = 0.75 if max(colour) < 0.2 else 0.5
    return [part + share * (1 - part) for part in colour]


def _draw_paths(ax: Any, drawing: Json, shown: Container[str], by_motion: bool) -> None:
    # A ball's stretches are joined while they look alike, or the dashes would start again at each event.
    runs: dict[int, list[tuple[str, list[list[float]]]]] = {}
    for stretch in drawing["stretches"]:
        if drawing["balls"][stretch["ball"]]["id"] in shown:
            own = runs.setdefault(stretch["ball"], [])
            motion = stretch["motion"] if by_motion else "rolling"
            if not own or own[-1][0] != motion:
                own.append((motion, []))
            own[-1][1].extend(stretch["points"])
    motions = set()
    for index, own in runs.items():
        ball = drawing["balls"][index]
        for motion, points in own:
            motions.add(motion)
            ax.add_line(Line2D(*np.transpose(points), color=_pale(ball), linestyle=DASHES[motion], linewidth=1.3,
                               zorder=PATHS, gid=f"path of {ball['id']}"))
    if by_motion and motions:
        _draw_key(ax, motions)


def _draw_key(ax: Any, motions: set[str]) -> None:
    """It adds to the key of an earlier plot, and leaves the user's own legend alone."""
    earlier = {text.get_text() for text in ax.get_legend().texts} if ax.get_legend() else set()
    if earlier <= DASHES.keys():
        key = [Line2D([], [], color=INK, linestyle=DASHES[name], label=name) for name in DASHES
               if name in motions | earlier]
        ax.legend(handles=key, loc="lower right", bbox_to_anchor=(1, 1), ncol=len(key), frameon=False,
                  fontsize="small", borderaxespad=0)


def _draw_ball(ax: Any, ball: Json, end: NDArray[np.float64]) -> None:
    centre, radius, colour = ball["at"], ball["radius"], ball["colour"]
    has_moved = np.hypot(*(end[:2] - centre)) > radius / 100
    is_striped = ball["pattern"] == "striped"
    if has_moved:
        ax.add_patch(Circle(end[:2], radius, fill=False, edgecolor=_pale(ball), linewidth=1, zorder=PATHS))
    ax.add_patch(Circle(centre, radius, facecolor="white" if is_striped else colour, edgecolor=INK, linewidth=0.4,
                        zorder=BALLS, gid=f"ball {ball['id']}"))
    if is_striped:
        ax.add_patch(Ellipse(centre, 1.94 * radius, 1.4 * radius, facecolor=colour, zorder=BALLS))
    if ball["number"]:
        # As a shape and not as text, it keeps its size against the ball at any zoom.
        digits = TextPath((0, 0), str(ball["number"]), size=1)
        middle = (digits.vertices.min(axis=0) + digits.vertices.max(axis=0)) / 2
        place = Affine2D().translate(*-middle).scale(0.85 * radius).translate(*centre)
        ax.add_patch(Circle(centre, 0.6 * radius, facecolor="white", zorder=BALLS))
        ax.add_patch(PathPatch(place.transform_path(digits), facecolor=INK, linewidth=0, zorder=BALLS))


def plot(drawing: Json, ends: NDArray[np.float64], ax: Any, shown: Container[str], by_motion: bool,
         with_table: bool) -> Any:
    if ax is not None and not isinstance(ax, Axes):
        raise refusal("ax", ax, "Matplotlib's Axes")
    ax = _new_axes(drawing["table"]) if ax is None else ax
    if with_table:
        _draw_table(ax, drawing["table"])
    _draw_paths(ax, drawing, shown, by_motion)
    for ball, end in zip(drawing["balls"], ends):
        if ball["at"] and ball["id"] in shown:
            _draw_ball(ax, ball, end)
    if not with_table:
        ax.set_aspect("equal")
        ax.autoscale_view()
    return ax
