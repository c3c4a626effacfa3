"""The things on a made-up field: how large each is, and what it stops. `templates/props.html` draws them."""

from itertools import product
from math import cos, radians, sin
from typing import NamedTuple

from scrounge.games.wasteland.maps.features import Point, Prop, Square, Wall, WallKind


class Kind(NamedTuple):
    """In squares."""

    length: float = 0.7
    width: float = 0.7
    stops: WallKind | None = None
    """With none, it is only to look at."""


KINDS = {
    "car": Kind(1.9, 0.9, "low cover"),
    "pickup": Kind(1.9, 0.9, "low cover"),
    "van": Kind(2.8, 1.1, "wall"),
    "bus": Kind(4.8, 1.2, "wall"),
    "barrier": Kind(1.9, 0.4, "low cover"),
    "sandbags": Kind(2.8, 0.5, "low cover"),
    "barrels": Kind(0.9, 0.9, "low cover"),
    "crate": Kind(0.8, 0.8, "low cover"),
    "tires": Kind(0.85, 0.85, "low cover"),
    "skip": Kind(1.8, 0.9, "low cover"),
    "booth": Kind(1.8, 0.9, "wall"),
    "tent": Kind(1.8, 1.8, "wall"),
    "rock": Kind(0.85, 0.8, "low cover"),
    "boulder": Kind(1.6, 1.5, "wall"),
    "log": Kind(2.7, 0.5, "low cover"),
    "tree": Kind(0.5, 0.5, "wall"),
    "dead-tree": Kind(0.4, 0.4, "wall"),
    "table": Kind(1.7, 0.8, "low cover"),
    "bed": Kind(1.8, 0.85, "low cover"),
    "shelves": Kind(1.9, 0.7, "wall"),
    "machine": Kind(1.7, 1.7, "wall"),
    **dict.fromkeys(("bush", "campfire", "bedroll", "tuft", "stones", "crack", "stain", "bones", "papers"), Kind()),
    **dict.fromkeys(("lane", "drift", "manhole", "sign"), Kind()),
}
_AROUND = ((-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))


def kind_of(prop: Prop) -> Kind:
    return KINDS.get(prop.kind, Kind())


def corners(prop: Prop, margin: float = 0) -> list[Point]:
    """Clockwise, each followed by the middle of a side."""
    kind, turn = kind_of(prop), radians(prop.turn)
    along, across = (each * prop.scale / 2 + margin for each in (kind.length, kind.width))
    points = ((x * along, y * across) for x, y in _AROUND)
    return [(prop.x + x * cos(turn) - y * sin(turn), prop.y + x * sin(turn) + y * cos(turn)) for x, y in points]


def outline(prop: Prop) -> list[Wall]:
    if not (stops := kind_of(prop).stops):
        return []
    points = corners(prop)[::2]
    return [Wall(*one, *other, stops) for one, other in zip(points, (*points[1:], points[0]), strict=True)]


def under(prop: Prop) -> set[Square]:
    """The squares of the box around it."""
    spans = zip(*corners(prop, margin=-0.1), strict=True)
    columns, rows = (range(int(min(each) // 1), int(max(each) // 1) + 1) for each in spans)
    return set(product(columns, rows))
