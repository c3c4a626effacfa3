"""A map as players know it. Nothing in it may differ for what they have not seen."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import atan2, cos, pi, sin

import numpy as np
from msgspec import structs

from scrounge.games.wasteland.maps import fog
from scrounge.games.wasteland.maps.features import DOORS, Point, Prop, Wall, WallKind
from scrounge.games.wasteland.maps.fog import CELLS, Mask
from scrounge.games.wasteland.maps.ground import Obstacles
from scrounge.games.wasteland.maps.props import corners, kind_of
from scrounge.games.wasteland.maps.records import Board, Map

_PIECES = 4
"""Walls are cut on a grid of so many lines to the square, so that a cut says nothing of where the wall ends."""
_BESIDE = 0.75 / CELLS


def known_map(map: Map, board: Board) -> Map:
    return _known_map(map, board.seen, board.seen_open)


@lru_cache(maxsize=4)
def _known_map(map: Map, packed: bytes, seen_open: tuple[Wall, ...]) -> Map:
    seen = fog.unpacked(packed, map)
    squares = fog.squares(seen)
    patches = (
        structs.replace(patch, squares=tuple((x, y) for x, y in patch.squares if squares[y, x]))
        for patch in map.patches
        if not patch.hidden
    )
    backdrop = map.backdrop
    return structs.replace(
        map,
        name=map.known_as(),
        notes="",
        hidden=False,
        backdrop=backdrop and structs.replace(backdrop, picture=structs.replace(backdrop.picture, tiles=())),
        walls=tuple(sorted(_seen_walls(map, seen, seen_open))),
        patches=tuple(sorted(patch for patch in patches if patch.squares)),
        props=_seen_props(map, seen),
        lamps=tuple(lamp for lamp in map.lamps if squares[lamp.square[::-1]]),
        party_start=None,
        foes_start=None,
    )


def doors_in(mask: Mask, doors: Iterable[Wall]) -> Iterator[Wall]:
    """Those with a marked cell before their middle, on either side."""
    for door in doors:
        (x, y), upright = door.middle, abs(door.y2 - door.y1) > abs(door.x2 - door.x1)
        aside = np.array([-_BESIDE, _BESIDE]) * 1.5
        if fog.at(mask, x + aside * upright, y + aside * (not upright)).any():
            yield door


def as_plain_door(door: Wall) -> Wall:
    return structs.replace(door, kind="door")


def _seen_props(map: Map, seen: Mask) -> tuple[Prop, ...]:
    owners, x, y = _corners(map)
    return tuple(map.props[at] for at in np.unique(owners[fog.at(seen, x, y)]).astype(int))


def _where_it_shows(prop: Prop) -> list[Point]:
    """A thing that blocks sight hides its own middle, so it is seen by the ground around it."""
    return corners(prop, margin=0.15 if kind_of(prop).stops == "wall" else -0.1)


@lru_cache(maxsize=4)
def _corners(map: Map) -> np.ndarray:
    """Each with its prop's place in the list. One that pokes through a wall would show the thing from the next room."""
    points = [(at, point) for at, prop in enumerate(map.props) for point in _where_it_shows(prop)]
    walls = Obstacles(wall for wall in map.walls if wall.kind in ("wall", *DOORS))
    beyond = walls.stop([((map.props[at].x, map.props[at].y), point) for at, point in points])
    kept = [(at, *point) for (at, point), cut in zip(points, beyond, strict=True) if not cut]
    return np.array(kept, float).reshape(-1, 3).T


def _seen_walls(map: Map, seen: Mask, seen_open: tuple[Wall, ...]) -> Iterator[Wall]:
    doors, kinds, lines = _as_they_look(map, seen_open)
    yield from {*seen_open, *doors_in(seen, doors)}
    if not kinds:
        return
    # Each line runs from u1, v1 to u2, v2, where u is whichever of x and y it runs more along.
    upright, u1, v1, u2, v2 = lines.T
    first, slope = np.floor(u1 * _PIECES + 1e-6).astype(int), (v2 - v1) / (u2 - u1)
    count = np.maximum(1, np.ceil(u2 * _PIECES - 1e-6).astype(int) - first)
    wall = np.repeat(np.arange(len(lines)), count)
    step = np.arange(len(wall)) + np.repeat(first - (np.cumsum(count) - count), count)
    start, end = np.maximum(step / _PIECES, u1[wall]), np.minimum((step + 1) / _PIECES, u2[wall])
    u, turned = (start + end) / 2, upright[wall] > 0
    v = v1[wall] + (u - u1[wall]) * slope[wall]
    sides = (fog.at(seen, np.where(turned, v + it, u), np.where(turned, u, v + it)) for it in (-_BESIDE, _BESIDE))
    shown = next(sides) | next(sides)
    joined = shown[1:] & shown[:-1] & (wall[1:] == wall[:-1])
    runs = zip(
        np.flatnonzero(shown & ~np.r_[False, joined]), np.flatnonzero(shown & ~np.r_[joined, False]), strict=True
    )
    for one, last in runs:
        # A single piece of a longer wall is its end, showing through the wall that it meets.
        if one < last or count[wall[one]] == 1:
            it = wall[one]
            ends = [(at, v1[it] + (at - u1[it]) * slope[it]) for at in (start[one], end[last])]
            x1, y1, x2, y2 = (round(float(n), 3) for pair in ends for n in (pair[::-1] if upright[it] else pair))
            yield Wall(x1, y1, x2, y2, kinds[it])


@lru_cache(maxsize=4)
def _as_they_look(map: Map, seen_open: tuple[Wall, ...]) -> tuple[list[Wall], list[WallKind], np.ndarray]:
    """A secret door is one with its wall, and no door shows its lock."""
    found = {door.middle for door in seen_open}
    doors = [as_plain_door(wall) for wall in map.walls if wall.kind in ("door", "locked door")]
    rest = [
        structs.replace(wall, kind="wall") if wall.kind == "secret door" else wall
        for wall in map.walls
        if wall.kind not in DOORS or (wall.kind == "secret door" and wall.middle not in found)
    ]
    kinds, lines = [], []
    for wall in _joined(rest):
        upright = abs(wall.y2 - wall.y1) > abs(wall.x2 - wall.x1)
        one, other = sorted(end[::-1] if upright else end for end in ((wall.x1, wall.y1), (wall.x2, wall.y2)))
        if one != other:
            kinds.append(wall.kind)
            lines.append((upright, *one, *other))
    return doors, kinds, np.array(lines, float).reshape(-1, 5)


def _joined(walls: Iterable[Wall]) -> Iterator[Wall]:
    """Pieces that run on in a straight line, as one: a joint would betray a secret door, or a wall behind."""
    lines = defaultdict(list)
    for wall in walls:
        angle = round(atan2(wall.y2 - wall.y1, wall.x2 - wall.x1) % pi, 2) % 3.14
        ends = [(x * cos(angle) + y * sin(angle), x, y) for x, y in ((wall.x1, wall.y1), (wall.x2, wall.y2))]
        lines[wall.kind, angle].append(sorted(ends))
    for (kind, _), pieces in lines.items():
        open_ends: dict[tuple[float, float], tuple[float, float]] = {}
        for (_, x1, y1), (_, x2, y2) in sorted(pieces):
            meeting, end = (round(x1, 2), round(y1, 2)), (round(x2, 2), round(y2, 2))
            start = open_ends.pop(meeting, meeting)
            if end in open_ends:
                yield Wall(*open_ends[end], *end, kind)
            open_ends[end] = start
        yield from (Wall(*start, *end, kind) for end, start in open_ends.items())
