"""Sets of squares. A layout is drawn with its way in to the south, and turned afterwards."""

from collections.abc import Collection, Container, Iterable, Iterator
from itertools import groupby, product
from math import atan2, ceil, hypot, sin, tau
from random import Random
from typing import NamedTuple

from scrounge.games.wasteland.plans.plan import Box

Cell = tuple[int, int]
"""A square, which may lie off the map until the plan is finished."""
NORTH, EAST, SOUTH, WEST = WAYS = ((0, -1), (1, 0), (0, 1), (-1, 0))


class Axis(NamedTuple):
    """Counts squares along a heading from a start, and across it to the right."""

    start: Cell
    heading: Cell

    def cell(self, along: int, across: int = 0) -> Cell:
        (x, y), (dx, dy) = self
        return x + dx * along - dy * across, y + dy * along + dx * across

    def box(self, along: int, length: int, across: int, width: int) -> set[Cell]:
        (x1, y1), (x2, y2) = self.cell(along, across), self.cell(along + length - 1, across + width - 1)
        return box(min(x1, x2), min(y1, y2), max(x1, x2) + 1, max(y1, y2) + 1) if min(length, width) > 0 else set()


def box(left: int, top: int, right: int, bottom: int) -> set[Cell]:
    return set(product(range(left, right), range(top, bottom)))


def bounds(cells: Collection[Cell], margin: int = 0) -> Box:
    columns, rows = zip(*cells, strict=True)
    return min(columns) - margin, min(rows) - margin, max(columns) + 1 + margin, max(rows) + 1 + margin


def middle_of(cells: Collection[Cell]) -> tuple[float, float]:
    return sum(x for x, _ in cells) / len(cells), sum(y for _, y in cells) / len(cells)


def disc(x: float, y: float, radius: float) -> set[Cell]:
    """Around a point, and so around a square's corner if that is whole."""
    near = box(int(x - radius) - 1, int(y - radius) - 1, ceil(x + radius) + 1, ceil(y + radius) + 1)
    return {(a, b) for a, b in near if hypot(a + 0.5 - x, b + 0.5 - y) <= radius}


def blob(x: float, y: float, radius: float, rng: Random, ragged: float = 0.2) -> set[Cell]:
    lobes = [(count, rng.uniform(0, tau), rng.uniform(0.4, 1) * ragged) for count in (2, 3, 5)]

    def inside(dx: float, dy: float) -> bool:
        angle = atan2(dy, dx)
        return hypot(dx, dy) <= radius * (1 + sum(far * sin(count * angle + turn) for count, turn, far in lobes))

    cells = {(a, b) for a, b in disc(x, y, radius * (1 + 2 * ragged)) if inside(a + 0.5 - x, b + 0.5 - y)}
    return joined((int(x // 1), int(y // 1)), cells)


def chamfered(cells: set[Cell], cut: int) -> set[Cell]:
    """A box without its corners."""
    left, top, right, bottom = bounds(cells)
    return {(x, y) for x, y in cells if min(x - left, right - 1 - x) + min(y - top, bottom - 1 - y) >= cut}


def beside(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def grown(cells: Iterable[Cell], by: int = 1) -> set[Cell]:
    wide = {(x + step, y) for x, y in cells for step in range(-by, by + 1)}
    return {(x, y + step) for x, y in wide for step in range(-by, by + 1)}


def joined(start: Cell, among: Container[Cell]) -> set[Cell]:
    """Those that can be walked to without a diagonal step."""
    found, waiting = {start}, [start]
    while waiting:
        for cell in beside(waiting.pop()):
            if cell in among and cell not in found:
                found.add(cell)
                waiting.append(cell)
    return found


def rim(cells: Collection[Cell]) -> list[tuple[Cell, Cell]]:
    """Each pair of a square within and its neighbour without."""
    return [(cell, other) for cell in sorted(cells) for other in beside(cell) if other not in cells]


def boxes(cells: Iterable[Cell]) -> Iterator[Box]:
    """A few boxes that cover them exactly."""
    runs = []
    for (x, _), run in groupby(enumerate(sorted(cells)), lambda each: (each[1][0], each[1][1] - each[0])):
        rows = [y for _, (_, y) in run]
        runs.append((rows[0], rows[-1] + 1, x))
    for (top, bottom, _), same in groupby(enumerate(sorted(runs)), lambda each: (*each[1][:2], each[1][2] - each[0])):
        columns = [x for _, (_, _, x) in same]
        yield columns[0], top, columns[-1] + 1, bottom
