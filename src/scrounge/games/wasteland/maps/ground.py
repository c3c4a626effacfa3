"""A map's walls and floor as the rules meet them: what is in the way of a shot, and of a step."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from math import dist

import numpy as np
import shapely
from numpy.typing import NDArray

from scrounge.games.wasteland.maps.features import DOORS, HARD_GOING, HAZARDS, Point, Square, Wall, centre
from scrounge.games.wasteland.maps.props import outline
from scrounge.games.wasteland.maps.records import Map

Lines = NDArray[np.float64]
"""One row of x1, y1, x2, y2 for each."""
Step = tuple[Square, float]
"""Where it leads, and its cost in squares."""

_ACROSS = (-0.4, -0.2, 0.0, 0.2, 0.4)
"""The points of a body that are looked for, in squares from its middle."""
_BESIDE = 1.6
"""Low cover shelters whoever is within so many squares of it."""
_LOW_COVER = 0.5
_WAYS = [way for way in product((-1, 0, 1), repeat=2) if any(way)]
_BLOCK = 4


class Obstacles:
    def __init__(self, walls: Iterable[Wall]) -> None:
        self.walls = list(walls)
        self.lines: Lines = np.array([(it.x1, it.y1, it.x2, it.y2) for it in self.walls], float).reshape(-1, 4)
        self._tree = shapely.STRtree(np.asarray(shapely.linestrings(self.lines.reshape(-1, 2, 2))))

    def stop(self, lines: Sequence[tuple[Point, Point]]) -> list[bool]:
        """Whether each line meets one."""
        stopped = np.zeros(len(lines), bool)
        if self.walls and lines:
            stopped[self._tree.query(shapely.linestrings(np.array(lines)), "intersects")[0]] = True
        return list(stopped.tolist())

    def crossed(self, start: Point, end: Point) -> list[Wall]:
        return [self.walls[each] for each in sorted(self._tree.query(shapely.LineString([start, end]), "intersects"))]

    def touched(self, points: Sequence[Point]) -> set[Point]:
        found = self._tree.query(np.asarray(shapely.points(points)), "dwithin", 1e-6)[0] if self.walls else ()
        return {points[each] for each in found}


class Ground:
    """Each answer is worked out once, and only when it is asked for, so a large map costs what is used of it."""

    def __init__(self, map: Map, opened: tuple[Wall, ...] = ()) -> None:
        self.map = map
        # Players' copies of a door need not say that it is locked or secret.
        gaps = {door.middle for door in opened}
        standing = [wall for wall in map.walls if wall.kind not in DOORS or wall.middle not in gaps]
        standing += [wall for prop in map.props for wall in outline(prop)]
        self.opaque = Obstacles(wall for wall in standing if wall.kind in ("wall", *DOORS))
        self.solid = Obstacles(wall for wall in standing if wall.kind in ("wall", "locked door", "secret door"))
        self.doors = Obstacles(wall for wall in standing if wall.kind == "door")
        self.low = Obstacles(wall for wall in standing if wall.kind in ("window", "low cover"))
        self.hard_going = {square for patch in map.patches if patch.kind in HARD_GOING for square in patch.squares}
        self.hazards = {square: patch for patch in map.patches if patch.kind in HAZARDS for square in patch.squares}
        self._eyes: dict[Square, Point] = {}
        self.cover = lru_cache(50_000)(self._cover)
        self._steps: dict[Square, list[tuple[Square, float, bool]]] = {}

    def steps(self, square: Square, *, through_doors: bool = False, flying: bool = False) -> list[Step]:
        """Hard going costs double, and a window, low cover or a door one square more (W1)."""
        if square not in self._steps:
            self._survey(square)
        ways = (each for each in self._steps[square] if through_doors or not each[2])
        return [(to, dist(square, to) + door if flying else cost) for to, cost, door in ways]

    def is_clear(self, one: Square, other: Square) -> bool:
        """Whether a straight line joins their middles."""
        return one == other or not self.opaque.stop([(self.eye(one), self.eye(other))])[0]

    def eye(self, square: Square) -> Point:
        """Its middle, or just beside that where a wall runs through it."""
        if square not in self._eyes:
            middles = [centre(each) for each in _block(square)]
            touched = self.opaque.touched(middles) | self.low.touched(middles)
            for each, (x, y) in zip(_block(square), middles, strict=True):
                self._eyes[each] = (x + 0.013, y + 0.007) if (x, y) in touched else (x, y)
        return self._eyes[square]

    def _cover(self, viewer: Square, target: Square) -> float:
        """The share of the target that is hidden. Whoever peers round a corner sees as little as is seen of them."""
        if viewer == target:
            return 0
        if (shown := self._shown(viewer, target)) == 0 and self._shown(target, viewer):
            shown = 1 / len(_ACROSS)
        return round(1 - shown * (1 - _LOW_COVER * bool(shown and self._is_sheltered(viewer, target))), 2)

    def _shown(self, viewer: Square, target: Square) -> float:
        eye, (x, y) = self.eye(viewer), self.eye(target)
        length = dist(eye, (x, y))
        points = [(x + (y - eye[1]) * it / length, y - (x - eye[0]) * it / length) for it in _ACROSS]
        limbs = [((x, y), point) for point in points if point != (x, y)]
        stopped = self.opaque.stop([*((eye, point) for point in points), *limbs])
        # Nobody's shoulder is on the far side of a wall.
        beyond = {limb[1] for limb, cut in zip(limbs, stopped[len(points) :], strict=True) if cut}
        hidden = [cut for point, cut in zip(points, stopped, strict=False) if point not in beyond]
        return 1 - sum(hidden) / len(hidden)

    def _is_sheltered(self, viewer: Square, target: Square) -> bool:
        """By low cover that is beside the target, and no nearer to the viewer."""
        (x, y), eye = self.eye(target), self.eye(viewer)
        share = min(_BESIDE / dist(eye, (x, y)), 0.501)
        return self.low.stop([((x, y), (x + (eye[0] - x) * share, y + (eye[1] - y) * share))])[0]

    def _survey(self, square: Square) -> None:
        block = list(filter(self.map.has, _block(square)))
        pairs = [((x, y), to) for x, y in block for dx, dy in _WAYS if self.map.has(to := (x + dx, y + dy))]
        lines = [(self.eye(start), self.eye(to)) for start, to in pairs]
        steps: dict[Square, list[tuple[Square, float, bool]]] = {each: [] for each in block}
        met = zip(pairs, self.solid.stop(lines), self.doors.stop(lines), self.low.stop(lines), strict=True)
        for (start, to), solid, door, low in met:
            if not solid:
                steps[start].append((to, dist(start, to) * (1 + (to in self.hard_going)) + door + low, door))
        self._steps |= steps


def _block(square: Square) -> list[Square]:
    """Geometry is far quicker in bulk, so squares are worked out with their neighbours."""
    left, top = (each - each % _BLOCK for each in square)
    return list(product(range(left, left + _BLOCK), range(top, top + _BLOCK)))


@lru_cache(maxsize=8)
def ground_of(map: Map, opened: tuple[Wall, ...] = ()) -> Ground:
    return Ground(map, opened)
