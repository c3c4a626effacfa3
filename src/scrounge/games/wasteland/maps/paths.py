"""The ways across a map."""

from collections.abc import Container, Iterator
from heapq import heappop, heappush
from math import inf

from scrounge.games.wasteland.maps.features import Square
from scrounge.games.wasteland.maps.ground import Ground

_DETOUR = 6
"""How many squares someone will walk to keep out of a hazard."""


class Paths:
    """The best way from one square to each other, nearest first, searched only as far as it is asked for."""

    def __init__(
        self,
        ground: Ground,
        start: Square,
        barred: Container[Square] = (),
        *,
        through_doors: bool = False,
        flying: bool = False,
    ) -> None:
        self._ground, self._barred, self._through_doors = ground, barred, through_doors
        self._flying = flying
        self._waiting: list[tuple[float, float, Square, Square]] = [(0, 0, start, start)]
        self._best = {start: 0.0}
        self._before: dict[Square, Square] = {}
        self._metres: dict[Square, float] = {}

    def within(self, metres: float) -> dict[Square, float]:
        """Each square that can be reached, with what it costs."""
        while (
            self._waiting
            and self._waiting[0][0] <= metres / self._ground.map.metres + _DETOUR * bool(self._ground.hazards) + 1e-6
        ):
            self._settle()
        return {square: cost for square, cost in self._metres.items() if cost <= metres}

    def metres_to(self, square: Square) -> float:
        while self._waiting and square not in self._metres:
            self._settle()
        return self._metres.get(square, inf)

    def to(self, square: Square) -> list[Square]:
        """Each square on the way, after the first. None, if there is no way."""
        path = []
        if self.metres_to(square) < inf:
            while self._before[square] != square:
                path.append(square)
                square = self._before[square]
        return path[::-1]

    def before(self, square: Square) -> Square:
        return self._before[square]

    def nearest_first(self) -> Iterator[Square]:
        yield from list(self._metres)
        while self._waiting:
            if square := self._settle():
                yield square

    def _settle(self) -> Square | None:
        weight, cost, square, before = heappop(self._waiting)
        if square in self._before:
            return None
        self._before[square], self._metres[square] = before, round(cost * self._ground.map.metres, 3)
        for to, step in self._ground.steps(square, through_doors=self._through_doors, flying=self._flying):
            hazard = self._ground.hazards.get(to)
            heavier = weight + step + (_DETOUR if hazard and not (self._flying and hazard.kind == "pit") else 0)
            if to not in self._barred and heavier < self._best.get(to, inf) - 1e-9:
                self._best[to] = heavier
                heappush(self._waiting, (heavier, cost + step, to, square))
        return square
