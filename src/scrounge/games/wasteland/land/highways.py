"""The highways that joined the old towns."""

from itertools import combinations, pairwise
from math import dist

from msgspec import structs

from scrounge.games.wasteland.land.grid import Grid, Sides, join
from scrounge.games.wasteland.region.hexes import beside, centre, distance, side_towards, within
from scrounge.games.wasteland.region.records import Hex

_COST = {"plains": 1.0, "desert": 1.1, "forest": 1.3, "hills": 1.8, "swamp": 3.0, "mountains": 4.0}
_ON_A_ROAD = 0.45
_HEXES_TO_A_JUNCTION = 36
_FARTHEST = 16
_FEWEST_FOR_A_WAY_OUT = 4


def with_highways(grid: Grid, land: dict[str, Hex]) -> dict[str, Hex]:
    """Each chief town is joined to those with no other between, by the easiest ground and the roads already laid."""
    roads: Sides = {}

    def cost(hex: str, near: str) -> float:
        if land[near].terrain == "water":
            return float("inf")
        if near in roads and side_towards(near, hex) in roads[near]:
            return _ON_A_ROAD
        return _COST[land[near].terrain] * (0.6 if land[near].towns else 1) * (1 if len(grid.around[near]) == 6 else 2)

    def lay(start: str, end: str) -> bool:
        way = grid.cheapest(start, end, cost, most=4.5 * distance(start, end) + 2)
        for one, other in pairwise(way):
            join(roads, one, other)
        return bool(way)

    chief = _chief_towns(grid, land)
    for start, end in _pairs(chief):
        lay(start, end)
    for start, end in _ways_out(grid, land, chief):
        if lay(start, end) and (side := grid.way_out(end)) is not None:
            roads.setdefault(end, set()).add(side)
    return land | {hex: structs.replace(land[hex], roads=tuple(sorted(sides))) for hex, sides in roads.items()}


def _chief_towns(grid: Grid, land: dict[str, Hex]) -> list[str]:
    chief: list[str] = []
    suburbs: set[str] = set()
    for hex in sorted((hex for hex in land if land[hex].towns), key=lambda hex: -land[hex].population):
        if hex not in suburbs and land[hex].terrain != "water":
            chief.append(hex)
            suburbs.update(within(hex, 3))
    chief = chief[: len(land) // _HEXES_TO_A_JUNCTION + 2]
    # However small, the town in the middle is where the story starts.
    return [*chief, grid.middle] if land[grid.middle].towns and grid.middle not in chief else chief


def _pairs(towns: list[str]) -> list[tuple[str, str]]:
    """Those with no third town in the circle that they span: a Gabriel graph."""
    at, pairs = {hex: centre(hex) for hex in towns}, []
    for one, other in combinations(towns, 2):
        if (apart := dist(at[one], at[other])) <= _FARTHEST:
            middle = ((at[one][0] + at[other][0]) / 2, (at[one][1] + at[other][1]) / 2)
            if not any(dist(middle, at[third]) < apart * 0.56 for third in towns if third not in (one, other)):
                pairs.append((one, other))
    return pairs


def _ways_out(grid: Grid, land: dict[str, Hex], chief: list[str]) -> list[tuple[str, str]]:
    """On each side of the map, from the town that is nearest to it."""
    ways = []
    for sides in ((0,), (1, 2), (3,), (4,)):
        edge = [
            hex
            for hex in grid.ids
            if (side := grid.way_out(hex)) in sides
            and land[hex].terrain != "water"
            and beside(hex, side or 0) not in land
        ]
        if edge and len(chief) >= _FEWEST_FOR_A_WAY_OUT:
            ways.append(min(((town, hex) for town in chief for hex in edge), key=lambda it: dist(*map(centre, it))))
    return ways
