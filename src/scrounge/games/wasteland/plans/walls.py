"""From the borders between squares to a few straight walls.

A curved wall is made by moving the corners of squares. None moves as far as a square's middle, so whoever could step
from one square to the next still can, and nobody else.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import dist

from scrounge.games.wasteland.maps.features import DOORS, Point, Wall, WallKind
from scrounge.games.wasteland.plans.draft import Draft, Room
from scrounge.games.wasteland.plans.openings import Edge, Openings
from scrounge.games.wasteland.plans.shapes import Cell, rim

_FARTHEST = 0.36
_TOLERANCE = 0.11
_PASSES = 3
_SHARP = 3
"""Where two straight runs of this length meet, a built room keeps its corner."""

Corner = tuple[int, int]
Curves = dict[Corner, list[tuple[Corner, bool]]]
"""For each corner on a curved wall, the next ones, and whether the piece that leads to each is an outer wall."""


def ends(edge: Edge) -> tuple[Corner, Corner]:
    """Clockwise around its first square."""
    (x, y), (a, b) = edge
    if b != y:
        return ((x, y), (x + 1, y)) if b < y else ((x + 1, y + 1), (x, y + 1))
    return ((x, y + 1), (x, y)) if a < x else ((x + 1, y), (x + 1, y + 1))


class Walls:
    def __init__(self, draft: Draft, openings: Openings) -> None:
        self._kinds: dict[Edge, WallKind | None] = {}
        curves: Curves = defaultdict(list)
        pinned: set[Corner] = set()
        straight: dict[Corner, set[bool]] = defaultdict(set)
        for (room, other), edges in openings.borders.items():
            if other and other.index > room.index:
                continue
            for edge in edges:
                self._kinds[edge] = kind = openings.cuts.get(edge, _between(room, other))
                one, two = ends(edge)
                if kind in DOORS:
                    pinned |= {one, two}
                if kind and _is_curved(room, other, draft):
                    curves[one].append((two, not other))
                    curves[two].append((one, not other))
                elif kind:
                    for corner in (one, two):
                        straight[corner].add(one[0] == two[0])
        self.moved = _smoothed(curves, pinned, straight, draft)

    def at(self, corner: Corner) -> Point:
        return self.moved.get(corner, corner)

    def across(self, edge: Edge, kind: WallKind) -> Wall:
        one, other = sorted(map(self.at, ends(edge)))
        return Wall(*one, *other, kind)

    def is_cut(self, cell: Cell) -> bool:
        """Whether a wall bends at one of its corners."""
        x, y = cell
        return any(corner in self.moved for corner in ((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)))

    def intrusion(self, cell: Cell) -> float:
        """How far a bent wall comes into it."""
        if not self.moved or not self.is_cut(cell):
            return 0
        x, y = cell
        corners = (self.at(corner) for corner in ((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)))
        return max(0.5 - max(abs(a - x - 0.5), abs(b - y - 0.5)) for a, b in corners)

    def all(self) -> Iterator[Wall]:
        pieces = defaultdict(list)
        meeting: dict[Corner, int] = defaultdict(int)
        for edge, kind in self._kinds.items():
            if kind in DOORS:
                yield self.across(edge, kind)
            elif kind:
                pieces[kind].append(ends(edge))
            for corner in ends(edge) if kind else ():
                meeting[corner] += 1
        for kind, some in pieces.items():
            for chain in _chains(some, {corner for corner, count in meeting.items() if count != 2}):
                points = _simplified([self.at(corner) for corner in chain])
                yield from (Wall(*one, *other, kind) for one, other in pairwise(points))

    def outline(self, room: Room) -> tuple[tuple[Point, ...], ...]:
        onward = defaultdict(list)
        for one, other in map(ends, rim(room.cells)):
            onward[one].append(other)
        rings = []
        for start in sorted(onward):
            ring = [start]
            while onward[ring[-1]]:
                ring.append(onward[ring[-1]].pop())
            if ring[1:]:
                rings.append(tuple(_simplified([self.at(corner) for corner in ring])[:-1]))
        return tuple(rings)


def _between(room: Room, other: Room | None) -> WallKind | None:
    if not other:
        return "wall" if room.walled else None
    return "low cover" if room.open_air and other.open_air and room.behind is other.behind else "wall"


def _is_curved(room: Room, other: Room | None, draft: Draft) -> bool:
    """Only a building's outer walls are, whatever the shape of the yard that it stands in."""
    if not other or draft.natural:
        return room.curved
    return any(one.curved and not one.open_air and two.open_air for one, two in ((room, other), (other, room)))


def _smoothed(
    curves: Curves, pinned: set[Corner], straight: dict[Corner, set[bool]], draft: Draft
) -> dict[Corner, Point]:
    """The end of a straight wall, which is upright or not, moves only along it."""
    pulls = {}
    for corner, others in curves.items():
        outer = [other for other, is_outer in others if is_outer]
        by = outer if len(outer) == 2 else [other for other, _ in others]
        if corner not in pinned and len(by) > 1 and (draft.natural or not _is_sharp(corner, by, curves)):
            pulls[corner] = by
    places: dict[Corner, Point] = {corner: corner for corner in curves}
    for _ in range(_PASSES - draft.natural):
        before = dict(places)
        for (x, y), by in pulls.items():
            a, b = before[x, y]
            for other in by:
                a, b = a + before[other][0], b + before[other][1]
            held = straight.get((x, y), ())
            a, b = _near(a / (len(by) + 1), x), _near(b / (len(by) + 1), y)
            places[x, y] = x if True in held else a, y if False in held else b
    return {corner: (round(x, 2), round(y, 2)) for corner, (x, y) in places.items() if dist(corner, (x, y)) > 0.04}


def _near(place: float, line: int) -> float:
    return min(line + _FARTHEST, max(line - _FARTHEST, place))


def _is_sharp(corner: Corner, by: Sequence[Corner], curves: Curves) -> bool:
    x, y = corner
    ways = [(a - x, b - y) for a, b in by]
    straight = len(ways) == 2 and ways[0] == (-ways[1][0], -ways[1][1])
    runs = (all((x + dx * far, y + dy * far) in curves for far in range(1, _SHARP + 1)) for dx, dy in ways)
    return not straight and all(runs)


def _chains(pieces: Iterable[tuple[Corner, Corner]], stops: set[Corner]) -> Iterator[list[Corner]]:
    onward = defaultdict(list)
    for one, other in pieces:
        onward[one].append(other)
        onward[other].append(one)
    stops = stops | {corner for corner, others in onward.items() if len(others) != 2}
    for start in sorted(onward, key=lambda corner: (corner not in stops, corner)):
        while onward[start]:
            chain = [start]
            while onward[chain[-1]] and (len(chain) == 1 or chain[-1] not in stops):
                chain.append(onward[chain[-1]].pop())
                onward[chain[-1]].remove(chain[-2])
            yield chain


def _simplified(points: list[Point]) -> list[Point]:
    """Douglas and Peucker's method."""
    if len(points) < 3:
        return points
    (x1, y1), (x2, y2) = points[0], points[-1]
    length = dist((x1, y1), (x2, y2))
    off = [
        abs((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) / length if length else dist((x, y), (x1, y1))
        for x, y in points
    ]
    if (most := max(off)) <= _TOLERANCE:
        return [points[0], points[-1]]
    at = off.index(most)
    return _simplified(points[: at + 1])[:-1] + _simplified(points[at:])
