"""Land made up from dice: ranges and a coast first, then the rain, the rivers, and what grows."""

from heapq import heapify, heappop, heappush
from math import cos, exp, hypot, sin, tau
from typing import Literal, NamedTuple

from scrounge.dice.source import Dice
from scrounge.games.wasteland.land.grid import Grid, Sides, join
from scrounge.games.wasteland.land.noise import Field, between, ranks, rolling
from scrounge.games.wasteland.region.hexes import centre
from scrounge.games.wasteland.region.records import Hex, Land


class Country(NamedTuple):
    """Shares of the map, and of its dry land."""

    sea: float
    lakes: float
    mountains: float
    hills: float
    forest: float
    desert: float
    swamp: float
    latitude: int


CountryName = Literal["coast", "lakes", "highlands", "badlands", "delta", "prairie"]
COUNTRIES: dict[CountryName, Country] = {
    "coast": Country(0.22, 0.01, 0.09, 0.16, 0.36, 0.08, 0.05, 41),
    "lakes": Country(0, 0.13, 0.04, 0.16, 0.52, 0, 0.07, 47),
    "highlands": Country(0, 0.025, 0.19, 0.26, 0.42, 0.12, 0.02, 43),
    "badlands": Country(0, 0.02, 0.11, 0.17, 0.10, 0.52, 0.01, 35),
    "delta": Country(0.2, 0.02, 0.02, 0.10, 0.34, 0, 0.16, 31),
    "prairie": Country(0, 0.025, 0.04, 0.14, 0.18, 0.14, 0.03, 42),
}
_HEXES_TO_A_RANGE = 380
_RIVER_DRAINS = 11
"""Hexes of middling rain."""


def invent(grid: Grid, country: Country, dice: Dice) -> dict[str, Hex]:
    height, seaward = _heights(grid, country, dice)
    sea = _sea(grid, seaward, country.sea)
    water = sea | _lakes(grid, height, sea, country.lakes, dice)
    dry = {hex: height[hex] for hex in grid.ids if hex not in water}
    high, rain = ranks(dry), _rain(grid, height, water, dice)
    downhill = drainage(grid, height, water)
    rivers = _rivers(grid, downhill, rain)
    low = [hex for hex in dry if high[hex] < 1 - country.mountains - country.hills]
    wet = ranks({hex: rain[hex] + 0.12 * (hex in rivers) for hex in low})
    shore = grid.steps_from(sorted(water))
    sodden = ranks(
        {hex: wet[hex] - 1.5 * high[hex] + 0.35 * (hex in rivers) + 0.3 * (shore.get(hex) == 1) for hex in low}
    )

    def terrain(hex: str) -> Land:
        if hex in water:
            return "water"
        if hex not in wet:
            return "mountains" if high[hex] >= 1 - country.mountains else "hills"
        if sodden[hex] >= 1 - country.swamp:
            return "swamp"
        return "forest" if wet[hex] >= 1 - country.forest else "desert" if wet[hex] < country.desert else "plains"

    return {
        hex: Hex(terrain=terrain(hex), salt=hex in sea, rivers=() if hex in water else (*sorted(rivers.get(hex, ())),))
        for hex in grid.ids
    }


def drainage(grid: Grid, height: Field, water: set[str]) -> dict[str, str]:
    """Where each dry hex drains to, lowest first; '' is off the map. A hollow fills, and spills at its lowest rim."""
    edge = sorted((hex for hex in grid.ids if grid.way_out(hex) is not None), key=height.__getitem__)
    outfalls = [hex for hex in edge[: len(edge) // 4 + 1] if hex not in water]
    queue = [(-99.0, hex, "") for hex in sorted(water)] + [(height[hex], hex, "") for hex in outfalls]
    heapify(queue)
    reached, downhill = {hex for _, hex, _ in queue}, {}
    while queue:
        _, hex, below = heappop(queue)
        if hex not in water:
            downhill[hex] = below
        for near in grid.around[hex]:
            if near not in reached:
                reached.add(near)
                heappush(queue, (height[near], near, hex))
    return downhill


def _heights(grid: Grid, country: Country, dice: Dice) -> tuple[Field, Field]:
    """The height of each hex, and how far it lies towards the side that the land slopes down to."""
    swell, bend, bays = rolling(grid, 7, dice), rolling(grid, 9, dice), rolling(grid, 5, dice)
    crags, slope, size = rolling(grid, 2.5, dice), between(0, tau, dice), max(grid.columns, grid.rows)
    middle_x, middle_y = centre(grid.middle)
    places = {hex: (centre(hex)[0] - middle_x, centre(hex)[1] - middle_y) for hex in grid.ids}
    along = {hex: (x * cos(slope) + y * sin(slope)) / size for hex, (x, y) in places.items()}
    height = {hex: 0.33 * swell[hex] - (1.5 if country.sea else 0.6) * along[hex] for hex in grid.ids}
    inland = [hex for hex in grid.ids if along[hex] < 0.1]
    for _ in range(1 + len(grid.ids) // _HEXES_TO_A_RANGE):
        (range_x, range_y), heading = places[dice.pick(inland)], slope + tau / 4 + between(-0.7, 0.7, dice)
        reach, peak = between(6, 12, dice), between(0.8, 1.3, dice)
        for hex, (x, y) in places.items():
            on = (x - range_x) * cos(heading) + (y - range_y) * sin(heading)
            off = (y - range_y) * cos(heading) - (x - range_x) * sin(heading) + 2.2 * bend[hex]
            height[hex] += peak * (1 + 0.45 * crags[hex]) * exp(-hypot(off / 1.9, (on / reach) ** 2))
    return height, {hex: along[hex] + (4.5 * bays[hex] - 3 * height[hex]) / size for hex in grid.ids}


def _sea(grid: Grid, seaward: Field, share: float) -> set[str]:
    flooded = [hex for hex, rank in ranks(seaward).items() if rank >= 1 - share]
    open_water = (patch for patch in grid.patches(flooded) if any(grid.way_out(hex) is not None for hex in patch))
    return {hex for patch in open_water for hex in patch}


def _lakes(grid: Grid, height: Field, sea: set[str], share: float, dice: Dice) -> set[str]:
    basins, coast = rolling(grid, 5, dice), grid.steps_from(sorted(sea))
    depth = {hex: basins[hex] - 1.2 * height[hex] for hex in grid.ids if coast.get(hex, 9) > 2}
    return {hex for hex, rank in ranks(depth).items() if rank >= 1 - share}


def _rain(grid: Grid, height: Field, water: set[str], dice: Dice) -> Field:
    """It comes from the west, and the ranges wring it out."""
    clouds, rain = rolling(grid, 6, dice), {}
    shadow = [0.0] * grid.rows
    for place, hex in enumerate(grid.ids):
        row = place % grid.rows
        shadow[row] = 0 if hex in water else max(shadow[row] - 0.07, height[hex])
        rain[hex] = clouds[hex] - 0.9 * max(0, shadow[row] - height[hex]) + 0.4 * height[hex]
    return ranks(rain)


def _rivers(grid: Grid, downhill: dict[str, str], rain: Field) -> Sides:
    flow = {hex: 0.5 + rain[hex] for hex in downhill}
    rivers: Sides = {}
    for hex, below in reversed(downhill.items()):
        # A river that comes to the edge leaves the map, and does not run along it.
        below = "" if hex in rivers and grid.way_out(hex) is not None and below in flow else below
        if below in flow:
            flow[below] += flow[hex]
        # A stream that would reach the shore in its first hex is too short to draw.
        if hex in rivers or (flow[hex] >= _RIVER_DRAINS and downhill.get(below) and grid.way_out(hex) is None):
            if below:
                join(rivers, hex, below)
            elif (side := grid.way_out(hex)) is not None:
                rivers[hex].add(side)
    return rivers
