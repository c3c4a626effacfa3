"""The hexes of a region as a graph, for the rules that shape its land."""

from collections.abc import Callable, Collection, Iterable
from heapq import heappop, heappush
from math import dist, floor, hypot

from scrounge.games.wasteland.region.hexes import COLUMN_WIDTH, beside, centre, column_and_row, hex_id, side_towards
from scrounge.games.wasteland.region.places import KM_ACROSS

Sides = dict[str, set[int]]
"""The sides by which something leaves each hex."""


class Grid:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.ids = [hex_id(column, row) for column in range(1, columns + 1) for row in range(1, rows + 1)]
        self.middle = hex_id((columns + 1) // 2, (rows + 1) // 2)
        self.around: dict[str, list[str]] = {id: [] for id in self.ids}
        for id, around in self.around.items():
            around += (near for side in range(6) if (near := beside(id, side)) and near in self.around)

    def km(self, hex: str) -> tuple[float, float]:
        """East and north of the middle hex."""
        (x, y), (middle_x, middle_y) = centre(hex), centre(self.middle)
        return (x - middle_x) * KM_ACROSS, (middle_y - y) * KM_ACROSS

    @property
    def reach(self) -> float:
        """In km, from the middle to beyond the farthest corner."""
        return (hypot(self.columns * COLUMN_WIDTH, self.rows) / 2 + 2) * KM_ACROSS

    def hex_at(self, east: float, north: float) -> str | None:
        """The hex that holds a point given in km, if it is on the map."""
        middle_x, middle_y = centre(self.middle)
        x, y = middle_x + east / KM_ACROSS, middle_y - north / KM_ACROSS
        left = floor(x / COLUMN_WIDTH) + 1
        centres = {}
        for column in (left, left + 1):
            row = round(y + 1 - (drop := (column + 1) % 2 / 2))
            centres[column, row] = (column - 1) * COLUMN_WIDTH, row - 1 + drop
        column, row = min(centres, key=lambda place: dist(centres[place], (x, y)))
        return hex_id(column, row) if 1 <= column <= self.columns and 1 <= row <= self.rows else None

    def way_out(self, hex: str) -> int | None:
        """The side that leads most squarely off the map, for a hex at its edge."""
        column, row = column_and_row(hex)
        if row in (1, self.rows):
            return 0 if row == 1 else 3
        return {self.columns: 1 + column % 2, 1: 4}.get(column)

    def patches(self, hexes: Collection[str]) -> list[list[str]]:
        """Those that touch, largest first."""
        left, found = set(hexes), []
        for start in sorted(left):
            if start in left:
                left.remove(start)
                patch = [start]
                for hex in patch:
                    joined = [near for near in self.around[hex] if near in left]
                    left.difference_update(joined)
                    patch += joined
                found.append(patch)
        return sorted(found, key=len, reverse=True)

    def steps_from(self, starts: Iterable[str]) -> dict[str, int]:
        steps = dict.fromkeys(starts, 0)
        for hex in (queue := list(steps)):
            for near in self.around[hex]:
                if near not in steps:
                    steps[near] = steps[hex] + 1
                    queue.append(near)
        return steps

    def cheapest(self, start: str, end: str, cost: Callable[[str, str], float], most: float) -> list[str]:
        """From start to end, or nothing if every way costs more than `most`."""
        came: dict[str, str] = {}
        queue = [(0.0, start, "")]
        while queue:
            spent, hex, before = heappop(queue)
            if hex in came:
                continue
            came[hex] = before
            if hex == end:
                way = [end]
                while came[way[-1]]:
                    way.append(came[way[-1]])
                return way[::-1]
            for near in self.around[hex]:
                if near not in came and (total := spent + cost(hex, near)) <= most:
                    heappush(queue, (total, near, hex))
        return []


def join(sides: Sides, one: str, other: str) -> None:
    side = side_towards(one, other)
    sides.setdefault(one, set()).add(side)
    sides.setdefault(other, set()).add((side + 3) % 6)
