"""From what the pictures show to the terrain of each hex, with its rivers and towns."""

from itertools import pairwise
from math import dist
from typing import NamedTuple, Self

import numpy as np

from scrounge.games.wasteland.land.earth.gazetteer import Location
from scrounge.games.wasteland.land.earth.globe import Chart
from scrounge.games.wasteland.land.earth.rasters import Ground
from scrounge.games.wasteland.land.grid import Grid, Sides, join
from scrounge.games.wasteland.region.records import Hex, Land, Town

MOST_TOWNS = 5
"""In a hex."""

_TREE_LINE = 68
_COLD = 55
"""Nearer the poles than this, bare ground is tundra, and white is ice rather than salt."""


class Country(NamedTuple):
    """What passes for mountains, hills and woods in a region: the hills of Kansas would be plains in Switzerland."""

    latitude: float
    mountains: float
    """The least relief that they have."""
    hills: float
    woods: float
    """Ground with less red in it than this is wooded."""

    @classmethod
    def of(cls, dry: list[Ground], latitude: float) -> Self:
        relief, red = [it.relief for it in dry] or [0], [it.red for it in dry] or [0]
        rough, middling, gentle = np.percentile(relief, [92, 64, 36]).tolist()
        dark, usual, light = np.percentile(red, [12, 50, 72]).tolist()
        hills = max(min(max(rough, 2.6), 6.5), min(gentle, 11))
        # In dry country, the pines on the heights are browner than a lowland wood.
        woods = min(dark, 0.72 * usual, 85) if usual > 70 else max(34, min(light, 44))
        return cls(latitude, mountains=min(max(middling, 10.5), 20), hills=hills, woods=woods)


def lay_out(
    chart: Chart, ground: dict[str, Ground], stretches: list[list[str]], centre: Location, nearby: list[Location]
) -> dict[str, Hex]:
    grid = chart.grid
    water = {hex for hex, it in ground.items() if it.sea + 1.7 * it.lake > 0.5}
    towns = _towns(chart, water, centre, nearby)
    water -= towns.keys()
    rivers = _rivers(grid, stretches, water)
    shore = grid.steps_from(hex for hex in grid.ids if hex in water or ground[hex].sea > 0.2)
    country = Country.of([ground[hex] for hex in grid.ids if hex not in water], chart.latitude)

    def hex_of(id: str) -> Hex:
        if id in water:
            return Hex(terrain="water", salt=ground[id].sea > ground[id].lake)
        return Hex(
            terrain=terrain_of(ground[id], country, shore.get(id, 99), river=id in rivers, settled=id in towns),
            towns=tuple(towns.get(id, ())),
            rivers=tuple(sorted(rivers.get(id, ()))),
        )

    return {id: hex_of(id) for id in grid.ids}


def terrain_of(ground: Ground, country: Country, from_shore: int, *, river: bool, settled: bool) -> Land:
    red, green, cold = ground.red, ground.green, abs(country.latitude) > _COLD
    if ground.relief >= country.mountains or (cold and ground.blue > 190):
        return "mountains"
    bare = red > 135 or (red > 100 and red > 1.19 * green) or red > 1.35 * green
    irrigated = red > 50 and ground.relief < 2
    wooded = red < country.woods and not irrigated and not bare and abs(country.latitude) < _TREE_LINE
    # High woods stay woods on steeper ground, and the shading of a delta's shores is no hill.
    hills = 0.8 * country.mountains if (wooded and red > 50) or ground.lowland > 0.85 else 0
    if ground.relief >= max(country.hills, hills):
        return "hills"
    if bare:
        return "plains" if cold else "desert"
    tidal = ground.lowland > 0.85 and ground.relief < 2 and from_shore <= 1 + wooded
    sodden = ground.lowland > 0.85 and (ground.relief < 0.35 or (river and wooded and ground.relief < 1.5))
    bog = wooded and (ground.relief < 0.7 or (ground.relief < 1.5 and ground.lake > 0.1))
    if (tidal or sodden or bog) and not settled and red < 75:
        return "swamp"
    return "forest" if wooded else "plains"


def _towns(chart: Chart, water: set[str], centre: Location, nearby: list[Location]) -> dict[str, list[Town]]:
    """A town on a shore stands in the nearest hex of land. One with none near it makes its hex an island."""
    grid = chart.grid
    east, north = chart.km(np.array([it.latitude for it in nearby]), np.array([it.longitude for it in nearby]))
    found: dict[str, dict[str, Town]] = (
        {grid.middle: {centre.name: Town(centre.name, centre.population)}} if centre.name else {}
    )
    for town, x, y in sorted(zip(nearby, east.tolist(), north.tolist(), strict=True), key=lambda it: -it[0].population):
        if (hex := grid.hex_at(x, y)) is None:
            continue
        if hex in water and hex not in found:
            ashore = [near for near in grid.around[hex] if near not in water or near in found]
            hex = min(ashore, key=lambda near: dist(grid.km(near), (x, y)), default=hex)
        if len(here := found.setdefault(hex, {})) < MOST_TOWNS:
            here.setdefault(town.name, Town(town.name, town.population))
    return {hex: sorted(here.values(), key=lambda town: -town.population) for hex, here in found.items()}


def _rivers(grid: Grid, stretches: list[list[str]], water: set[str]) -> Sides:
    """The longest are laid first. A link that would close a small ring, as the two banks of a river do, is left out."""
    rivers: Sides = {}
    linked: dict[str, set[str]] = {hex: set() for hex in grid.ids}
    for stretch in sorted(stretches, key=len, reverse=True):
        for one, other in pairwise(stretch):
            close = linked[one].union(*(linked[near] for near in linked[one]))
            ring = other in close or bool(close & linked[other])
            if other in grid.around[one] and not ring and not {one, other} <= water:
                join(rivers, one, other)
                linked[one].add(other)
                linked[other].add(one)
    for hex, sides in rivers.items():
        if len(sides) == 1 and (out := grid.way_out(hex)) is not None:
            sides.add(out)
    return rivers
