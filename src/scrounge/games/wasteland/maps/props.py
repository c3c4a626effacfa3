"""The things on a map: how large each is, and what it stops. `props.html` and `furniture.html` draw them."""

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
    "fence": Kind(2, 0.2, "low cover"),
    "log": Kind(2.7, 0.5, "low cover"),
    "tree": Kind(0.5, 0.5, "wall"),
    "dead-tree": Kind(0.4, 0.4, "wall"),
    "table": Kind(1.7, 0.8, "low cover"),
    "bed": Kind(1.8, 0.85, "low cover"),
    "shelves": Kind(1.9, 0.7, "wall"),
    "machine": Kind(1.7, 1.7, "wall"),
    "desk": Kind(1.5, 0.85, "low cover"),
    "pupil": Kind(0.62, 0.62, "low cover"),
    "board": Kind(1.86, 0.74, "low cover"),
    "counter": Kind(1.9, 0.62, "low cover"),
    "checkout": Kind(1.7, 0.54, "low cover"),
    "cabinet": Kind(0.66, 0.7, "low cover"),
    "lockers": Kind(1.88, 0.74, "low cover"),
    "shelf": Kind(1.9, 0.74, "low cover"),
    "bookcase": Kind(1.9, 0.74, "low cover"),
    "gun-rack": Kind(1.88, 0.74, "low cover"),
    "rack": Kind(0.72, 0.72, "low cover"),
    "case": Kind(0.68, 0.68, "low cover"),
    "safe": Kind(0.72, 0.66, "low cover"),
    "sofa": Kind(1.7, 0.76, "low cover"),
    "seats": Kind(1.84, 0.6, "low cover"),
    "pew": Kind(1.92, 0.5, "low cover"),
    "round-table": Kind(0.7, 0.7, "low cover"),
    "long-table": Kind(2.8, 0.8, "low cover"),
    "cot": Kind(1.8, 0.76, "low cover"),
    "bunk": Kind(1.8, 0.76, "low cover"),
    "slab": Kind(1.64, 0.68, "low cover"),
    "operating": Kind(1.6, 0.6, "low cover"),
    "bench": Kind(1.92, 0.64, "low cover"),
    "workbench": Kind(1.88, 0.7, "low cover"),
    "sink": Kind(0.64, 0.7, "low cover"),
    "cubicle": Kind(1.96, 1.96, "low cover"),
    "paddock": Kind(1.96, 1.96, "low cover"),
    "hay": Kind(0.84, 0.6, "low cover"),
    "toilet": Kind(0.52, 0.7, "low cover"),
    "stove": Kind(0.76, 0.72, "low cover"),
    "pallet": Kind(1.6, 1.6, "low cover"),
    "conveyor": Kind(2.96, 0.72, "low cover"),
    "console": Kind(1.84, 0.72, "low cover"),
    "server": Kind(0.84, 0.72, "low cover"),
    "pod": Kind(1.8, 0.78, "low cover"),
    "pipes": Kind(1.94, 0.72, "low cover"),
    "altar": Kind(1.7, 0.78, "low cover"),
    "coffin": Kind(1.68, 0.74, "low cover"),
    "grave": Kind(0.54, 0.74, "low cover"),
    "statue": Kind(0.76, 0.76, "low cover"),
    "fountain": Kind(1.7, 1.7, "low cover"),
    "pool": Kind(4.7, 2.7, "low cover"),
    "tub": Kind(1.76, 0.82, "low cover"),
    "planter": Kind(0.8, 0.8, "low cover"),
    "crops": Kind(1.92, 0.64, "low cover"),
    "stall": Kind(1.76, 0.84, "low cover"),
    "cage": Kind(0.84, 0.84, "low cover"),
    "turnstile": Kind(0.72, 0.76, "low cover"),
    "pump": Kind(1.8, 0.56, "low cover"),
    "stalagmite": Kind(0.7, 0.7, "low cover"),
    "mushroom": Kind(0.76, 0.76, "low cover"),
    "eggs": Kind(0.8, 0.8, "low cover"),
    "rubble": Kind(0.8, 0.78, "low cover"),
    "girder": Kind(1.8, 0.36, "low cover"),
    "boat": Kind(2.7, 0.8, "low cover"),
    "slag": Kind(0.8, 0.8, "low cover"),
    "gondola": Kind(1.96, 0.62, "wall"),
    "stacks": Kind(1.96, 0.66, "wall"),
    "vat": Kind(1.5, 1.5, "wall"),
    "generator": Kind(2.64, 1.5, "wall"),
    "reactor": Kind(2.4, 2.4, "wall"),
    "missile": Kind(3.6, 3.6, "wall"),
    "pillar": Kind(0.62, 0.62, "wall"),
    "carriage": Kind(5.6, 1.4, "wall"),
    "pine": Kind(0.4, 0.4, "wall"),
    "cactus": Kind(0.45, 0.45, "wall"),
    "bedroll": Kind(1.4, 0.55),
    "rug": Kind(1.5, 0.75),
    "court": Kind(6.9, 3.9),
    "lid": Kind(5.6, 5.6),
    "rails": Kind(1, 1.1),
    **dict.fromkeys(("bush", "campfire", "tuft", "stones", "crack", "stain", "bones", "papers"), Kind()),
    **dict.fromkeys(("lane", "drift", "manhole", "sign", "reeds", "dune", "moss", "web"), Kind()),
    **dict.fromkeys(("chair", "plant", "trolley", "grate", "candles", "sill", "stairs-up", "stairs-down"), Kind()),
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
