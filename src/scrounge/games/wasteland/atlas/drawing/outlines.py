"""Where hexes lie on the sheet, and lines around groups of them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise
from math import sin, sqrt
from typing import NamedTuple

Cell = tuple[int, int]
"""A column and a row. Unlike a hex's id, it may lie off the map."""
Point = tuple[float, float]

UNIT = 100
_ACROSS, _DOWN = UNIT / sqrt(3) / 2, UNIT / 2
"""Every centre and corner is a whole number of these from the sheet's top left."""
_CORNERS = ((-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1))
"""A side runs from the corner of its number to the next."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def meets(self, other: "Box") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def path(self) -> str:
        return f"M{self.left:.0f} {self.top:.0f}H{self.right:.0f}V{self.bottom:.0f}H{self.left:.0f}z"


def sheet(columns: int, rows: int) -> Box:
    return Box(0, 0, round((3 * columns + 1) * _ACROSS), (2 * rows + 1) * _DOWN)


def middle(cell: Cell) -> Point:
    x, y = _lattice(cell)
    return x * _ACROSS, y * _DOWN


def middle_of_side(cell: Cell, side: int) -> Point:
    (x, y), (other_x, other_y) = middle(cell), middle(across(cell, side))
    return (x + other_x) / 2, (y + other_y) / 2


def corners(cell: Cell) -> list[Point]:
    x, y = _lattice(cell)
    return [((x + dx) * _ACROSS, (y + dy) * _DOWN) for dx, dy in _CORNERS[:6]]


def across(cell: Cell, side: int) -> Cell:
    column, row = cell
    upper = row - column % 2
    east, west = column + 1, column - 1
    return ((column, row - 1), (east, upper), (east, upper + 1), (column, row + 1), (west, upper + 1), (west, upper))[
        side
    ]


def noise(*numbers: float) -> float:
    """From 0 to 1, and the same for the same numbers, so that the map is drawn alike by each tile and each time."""
    mixed = 0x9E3779B9
    for number in numbers:
        mixed = (mixed ^ round(number)) * 0x85EBCA6B & 0xFFFFFFFF
        mixed ^= mixed >> 15
    return (mixed * 0xC2B2AE35 & 0xFFFFFFFF) / 2**32


def exact_outline(cells: Collection[Cell]) -> str:
    return "".join(f"M{_listed(loop)}z" for loop in _loops(cells))


def natural_outline(cells: Collection[Cell], roughness: float = 1) -> str:
    """With the corners worn off, and wandering as a shore does."""
    return "".join(_closed_curve([_wandered(each, roughness) for each in _worn(loop)]) for loop in _loops(cells))


def curve(points: Sequence[Point]) -> str:
    """From the first to the last, drawn towards those between."""
    if len(points) < 3:
        return f"M{_listed(points)}"
    ends = [*(_halfway(*pair) for pair in pairwise(points[1:-1])), points[-1]]
    return f"M{_listed(points[:1])}Q{_listed(each for pair in zip(points[1:-1], ends, strict=True) for each in pair)}"


def _lattice(cell: Cell) -> tuple[int, int]:
    column, row = cell
    return 3 * column - 1, 2 * row - column % 2


def _loops(cells: Collection[Cell]) -> Iterator[list[Point]]:
    onward = {}
    for cell in sorted(cells):
        x, y = _lattice(cell)
        for side, ((x1, y1), (x2, y2)) in enumerate(pairwise(_CORNERS)):
            if across(cell, side) not in cells:
                onward[x + x1, y + y1] = x + x2, y + y2
    while onward:
        corner, loop = next(iter(onward)), []
        while corner in onward:
            loop.append((corner[0] * _ACROSS, corner[1] * _DOWN))
            corner = onward.pop(corner)
        yield loop


def _worn(loop: list[Point]) -> Iterator[Point]:
    """Each corner gives way to its neighbours, which takes the zigzag out of a straight run."""
    eased = [
        (x * 0.6 + (before[0] + after[0]) * 0.2, y * 0.6 + (before[1] + after[1]) * 0.2)
        for before, (x, y), after in zip(loop[-1:] + loop[:-1], loop, loop[1:] + loop[:1], strict=True)
    ]
    for one, other in pairwise([*eased, eased[0]]):
        yield from (one, _halfway(one, other))


def _wandered(point: Point, roughness: float) -> Point:
    x, y = point
    east = 7 * sin(y / 31 + x / 83) + roughness * 4.5 * sin(y / 7.3 - x / 11.9)
    south = 7 * sin(x / 37 - y / 71) + roughness * 4.5 * sin(x / 6.7 + y / 13.1)
    return x + east, y + south


def _closed_curve(points: list[Point]) -> str:
    return curve([start := _halfway(points[-1], points[0]), *points, start]) + "z"


def _halfway(one: Point, other: Point) -> Point:
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2


def _listed(points: Iterable[Point]) -> str:
    return " ".join(f"{round(x)} {round(y)}" for x, y in points)
