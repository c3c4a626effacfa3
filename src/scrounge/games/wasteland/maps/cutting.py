"""Cutting walls to a box."""

from collections.abc import Iterable, Iterator
from math import dist

from scrounge.games.wasteland.maps.features import Wall
from scrounge.games.wasteland.maps.records import Map

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""

_THICK = 0.2
"""Walls that run within so many squares of each other are in the same place."""


def within(map: Map, walls: Iterable[Wall]) -> Iterator[Wall]:
    """The parts of them that are on the map, or on its very edge."""
    for wall in walls:
        first, last = _span_inside(wall, (-0.01, -0.01, map.width + 0.01, map.height + 0.01))
        if last > first and (part := _part_of(wall, first, last)):
            yield part


def _span_inside(wall: Wall, box: Box) -> tuple[float, float]:
    """From what share of its length to what share a wall is in a box. It misses if the first is not the lesser."""
    first, last = 0.0, 1.0
    for start, end, low, high in ((wall.x1, wall.x2, box[0], box[2]), (wall.y1, wall.y2, box[1], box[3])):
        if start != end:
            enters, leaves = sorted(((low - start) / (end - start), (high - start) / (end - start)))
            first, last = max(first, enters), min(last, leaves)
        elif not low <= start <= high:
            return 1, 0
    return first, last


def _part_of(wall: Wall, first: float, last: float) -> Wall | None:
    ends = [(wall.x1 + it * (wall.x2 - wall.x1), wall.y1 + it * (wall.y2 - wall.y1)) for it in (first, last)]
    x1, y1, x2, y2 = (round(each, 3) + 0.0 for end in ends for each in end)
    return Wall(x1, y1, x2, y2, wall.kind) if (x1, y1) != (x2, y2) else None


def outside(walls: Iterable[Wall], box: Box) -> Iterator[Wall]:
    """A door goes whole, or stays whole."""
    for wall in walls:
        first, last = _span_inside(wall, box)
        yield from _rest(wall, first, last) if last > first else [wall]


def make_room(walls: Iterable[Wall], new: Wall) -> Iterator[Wall]:
    """The walls without whatever runs along the new one, so that a door drawn on a wall is a way through it."""
    length = dist((new.x1, new.y1), (new.x2, new.y2))
    cos, sin = (new.x2 - new.x1) / length, (new.y2 - new.y1) / length

    def turned(x: float, y: float) -> tuple[float, float]:
        return (x - new.x1) * cos + (y - new.y1) * sin, (y - new.y1) * cos - (x - new.x1) * sin

    for wall in walls:
        along = Wall(*turned(wall.x1, wall.y1), *turned(wall.x2, wall.y2))
        first, last = _span_inside(along, (0, -_THICK, length, _THICK))
        if last - first < 1e-6 or abs(along.y2 - along.y1) > abs(along.x2 - along.x1) / 2:
            yield wall
            continue
        yield from _rest(wall, first, last)
        # Where the old wall ran a little to one side, a short piece closes the crack.
        for share in (each for each in (first, last) if 0 < each < 1 and wall.kind == "wall"):
            x, y = wall.x1 + share * (wall.x2 - wall.x1), wall.y1 + share * (wall.y2 - wall.y1)
            end = min((new.x1, new.y1), (new.x2, new.y2), key=lambda it: dist(it, (x, y)))
            if dist(end, (x, y)) < 2 * _THICK:
                yield from filter(None, [_part_of(Wall(x, y, *end), 0, 1)])


def _rest(wall: Wall, first: float, last: float) -> Iterator[Wall]:
    if "door" not in wall.kind:
        yield from filter(None, (_part_of(wall, 0, first), _part_of(wall, last, 1)))
