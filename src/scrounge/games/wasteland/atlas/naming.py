"""Hexes as people type them and speak of them."""

import re
from collections.abc import Sequence
from itertools import pairwise
from math import dist
from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.wasteland.region.hexes import centre, column_and_row, hex_id, neighbours
from scrounge.games.wasteland.region.places import the_region
from scrounge.games.wasteland.region.records import Hex, Region
from scrounge.kit.forms import Ask
from scrounge.kit.world import World

_HOW = "Its column and row on the map, like 0712"
OneHex = Annotated[str, Ask(_HOW, label="Hex", arg=True)]
Stroke = Annotated[tuple[str, ...], Ask("The hexes that the stroke goes through, like 0712", label="Hexes", arg=True)]

_TYPED = re.compile(r"([0-9]{1,2})[ ,.]+([0-9]{1,2})|([0-9]{1,2})([0-9]{2})")


def is_on(region: Region, hex: str) -> bool:
    """Whether it is on the sheet, known or not."""
    column, row = column_and_row(hex or "0000")
    return 1 <= column <= region.columns and 1 <= row <= region.rows


def hex_meant(world: World, typed: str, field: str = "hex") -> str:
    """'0712', '712' or '7,12'. The refusal is the same whatever the party has seen."""
    region, found = the_region(world), _TYPED.fullmatch(typed)
    if not (found and is_on(region, hex := hex_id(*map(int, filter(None, found.groups()))))):
        last = hex_id(region.columns, region.rows)
        raise Refusal(f"There is no hex '{typed[:40]}'. Give a column and a row, from 0101 to {last}.", field=field)
    return hex


def stroke(world: World, typed: Sequence[str]) -> list[str]:
    """The hexes given, with the gaps between them bridged by straight lines."""
    region, given = the_region(world), [hex_meant(world, each, "hexes") for each in typed]
    line = given[:1]
    for start, end in pairwise(given):
        ends = centre(start), centre(end)
        while line[-1] != end:
            steps = [each for each in neighbours(line[-1]) if is_on(region, each)]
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
