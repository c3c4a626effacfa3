"""The rules of position, pure: play, the odds, the foes' tactics and the simulator all ask the same questions."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product
from math import ceil, cos, dist, hypot, radians, sin
from typing import Literal, NamedTuple, Self

from scrounge.games.wasteland.maps.features import Cloud, Lamp, Light, Point, Square, Veil, centre, steps_between
from scrounge.games.wasteland.maps.ground import Ground, ground_of
from scrounge.games.wasteland.maps.paths import Paths
from scrounge.games.wasteland.maps.records import Board, Map
from scrounge.games.wasteland.maps.senses import Sightline

Shape = Literal["radius", "cone", "line"]

_HALF_A_CONE = radians(30)
_SLACK = 1e-6


class Shove(NamedTuple):
    to: Square
    metres: float
    """How far they went."""
    stopped: bool
    """By a wall, cover or someone else."""


@dataclass(frozen=True)
class Battlefield:
    ground: Ground
    at: Mapping[str, Square]
    """Where each character stands, by id."""
    light: Light = "lit"
    carried: Mapping[str, float] | None = None
    """How far the lamp that each carries gives light."""
    clouds: tuple[Cloud, ...] = ()

    @classmethod
    def of(cls, map: Map, board: Board) -> Self:
        at = {token.id: token.square for token in board.tokens}
        carried = {token.id: token.lamp for token in board.tokens if token.lamp}
        return cls(ground_of(map, board.opened), at, board.light, carried, board.clouds)

    @property
    def map(self) -> Map:
        return self.ground.map

    @property
    def lamps(self) -> list[Lamp]:
        return [*self.map.lamps, *(Lamp(self.at[id], far) for id, far in (self.carried or {}).items() if id in self.at)]

    def moved(self, id: str, to: Square) -> Self:
        return replace(self, at={**self.at, id: to})

    def metres(self, one: Square, other: Square) -> float:
        return round(dist(one, other) * self.map.metres, 3)

    def between(self, viewer: str, target: str) -> Sightline:
        return self.line(self.at[viewer], self.at[target])

    def line(self, viewer: Square, target: Square) -> Sightline:
        cover = self.ground.cover(viewer, target)
        adjacent = cover < 1 and steps_between(viewer, target) <= 1
        return Sightline(
            self.metres(viewer, target), cover, adjacent, self.light_at(target), self._veil(viewer, target)
        )

    def light_at(self, square: Square) -> Light:
        if self.light == "lit":
            return "lit"
        near = (lamp for lamp in self.lamps if self.metres(lamp.square, square) <= lamp.metres)
        return "lit" if any(self.ground.cover(lamp.square, square) < 1 for lamp in near) else self.light

    def paths(
        self, id: str, barred: Container[Square] = (), *, through_doors: bool = False, flying: bool = False
    ) -> Paths:
        return Paths(self.ground, self.at[id], barred, through_doors=through_doors, flying=flying)

    def covers(self, shape: Shape, metres: float, origin: Square, aim: Square, square: Square) -> bool:
        """Whether an area takes in a square. A radius lies around `aim`; a cone or a line runs from `origin` (W3)."""
        start = aim if shape == "radius" else origin
        if self.metres(start, square) > metres + _SLACK:
            return False
        if shape != "radius":
            along, aside = _along(origin, aim, square)
            wide = 0.5 if shape == "line" else max(0.5, along * sin(_HALF_A_CONE) / cos(_HALF_A_CONE))
            if along <= 0 or aside > wide + _SLACK:
                return False
        return self.ground.cover(start, square) < 1

    def inside(self, shape: Shape, metres: float, origin: Square, aim: Square) -> dict[str, float]:
        """Whoever is in an area, nearest first, with their metres from where it starts."""
        start = aim if shape == "radius" else origin
        found = ((id, at) for id, at in self.at.items() if self.covers(shape, metres, origin, aim, at))
        return dict(sorted(((id, self.metres(start, at)) for id, at in found), key=lambda each: each[1]))

    def area(self, shape: Shape, metres: float, origin: Square, aim: Square) -> Iterator[Square]:
        (x, y), far = aim if shape == "radius" else origin, ceil(metres / self.map.metres)
        columns = range(max(0, x - far), min(self.map.width, x + far + 1))
        rows = range(max(0, y - far), min(self.map.height, y + far + 1))
        return (each for each in product(columns, rows) if self.covers(shape, metres, origin, aim, each))

    def shoved(self, id: str, away_from: Square, metres: float, barred: Container[Square] = ()) -> Shove:
        """Knockback, a shove or a throw: straight back, as far as there is room."""
        start = last = self.at[id]
        for square in self._towards(start, (start[0] - away_from[0], start[1] - away_from[1]), metres):
            line = [(self.ground.eye(last), self.ground.eye(square))]
            if square in barred or self.ground.opaque.stop(line)[0] or self.ground.low.stop(line)[0]:
                return Shove(last, self.metres(start, last), stopped=True)
            last = square
        return Shove(last, self.metres(start, last), stopped=False)

    def scattered(self, origin: Square, aim: Square, degrees: float, metres: float) -> Square:
        """Where a miss lands. 0 degrees is long, and they run clockwise. It falls short of any wall."""
        (x, y), turn = (aim[0] - origin[0], aim[1] - origin[1]) if aim != origin else (0, -1), radians(degrees)
        last = aim
        for square in self._towards(aim, (x * cos(turn) - y * sin(turn), x * sin(turn) + y * cos(turn)), metres):
            if not self.ground.is_clear(last, square):
                break
            last = square
        return last

    def _towards(self, start: Square, way: Point, metres: float) -> Iterator[Square]:
        """The squares along a straight line, to the one nearest its end or the map's edge."""
        if not (longer := max(map(abs, way))):
            return
        for step in range(1, int(metres / self.map.metres * longer / hypot(*way) + 0.5) + 1):
            x, y = centre(start)
            square = int((x + way[0] * step / longer) // 1), int((y + way[1] * step / longer) // 1)
            if not self.map.has(square):
                return
            yield square

    def _veil(self, viewer: Square, target: Square) -> Veil | None:
        for cloud in self.clouds:
            along, aside = _along(viewer, target, cloud.square)
            beyond = max(0, -along, along - dist(viewer, target))
            if hypot(aside, beyond) * self.map.metres <= cloud.metres + _SLACK:
                return cloud.kind
        return None


def _along(origin: Square, aim: Square, square: Square) -> tuple[float, float]:
    """How far a square lies along the line from `origin` to `aim`, and how far to one side."""
    (ax, ay), (x, y) = (aim[0] - origin[0], aim[1] - origin[1]), (square[0] - origin[0], square[1] - origin[1])
    if not (length := hypot(ax, ay)):
        return 0, hypot(x, y)
    return (x * ax + y * ay) / length, abs(x * ay - y * ax) / length
