"""Hexes as people type them and speak of them."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist
from typing import Annotated

from scrounge.games.wasteland.region.hexes import centre, neighbours
from scrounge.games.wasteland.region.places import the_region
from scrounge.games.wasteland.region.records import Hex
from scrounge.games.wasteland.region.typed import hex_meant
from scrounge.kit.forms import Ask
from scrounge.kit.world import World

_HOW = "Its column and row on the map, like 0712"
OneHex = Annotated[str, Ask(_HOW, label="Hex", arg=True)]
Stroke = Annotated[tuple[str, ...], Ask("The hexes that the stroke goes through, like 0712", label="Hexes", arg=True)]


def stroke(world: World, typed: Sequence[str]) -> list[str]:
    """The hexes given, with the gaps between them bridged by straight lines."""
    region, given = the_region(world), [hex_meant(world, each, "hexes") for each in typed]
    line = given[:1]
    for start, end in pairwise(given):
        ends = centre(start), centre(end)
        while line[-1] != end:
            steps = [each for each in neighbours(line[-1]) if region.has(each)]
            line.append(min(steps, key=lambda it: 1.01 * dist(centre(it), ends[1]) + _aside(centre(it), *ends) / 4))
    return line


def _aside(point: tuple[float, float], start: tuple[float, float], end: tuple[float, float]) -> float:
    (x, y), (x1, y1), (x2, y2) = point, start, end
    return abs((x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)) / dist(start, end)


def terrain_told(land: Hex) -> str:
    if land.terrain == "water":
        return "Sea" if land.salt else "Fresh water"
    return land.terrain.capitalize()


def title_of(land: Hex | None) -> str:
    if not land:
        return "Unknown land"
    if land.towns and not land.name:
        town = land.towns[0].name
        return {"ruins": f"The ruins of {town}", "crater": f"The crater of {town}"}.get(
            land.terrain, terrain_told(land)
        )
    return land.name or terrain_told(land)


def hexes_told(hexes: Sequence[str]) -> str:
    return f"hex {hexes[0]}" if len(hexes) == 1 else f"{len(hexes):,} hexes"
