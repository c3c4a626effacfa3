"""What people call the craters, the dead cities and the great features of the land."""

from collections.abc import Iterator
from statistics import fmean

from msgspec import structs

from scrounge.dice.source import Dice
from scrounge.games.wasteland.land.grid import Grid
from scrounge.games.wasteland.land.old_towns import Lines
from scrounge.games.wasteland.region.hexes import centre, within
from scrounge.games.wasteland.region.records import Hex

_LEAST = {"lake": 3, "sea": 12, "mountains": 5, "swamp": 4, "desert": 8, "forest": 10, "hills": 9, "plains": 30}
"""Hexes together, to have a name."""
_HEXES_TO_A_NAME = 330
"""Of each kind."""
_RUINS_TO_A_FEATURE = 2
_LONGEST_TOWN = 16


def with_names(grid: Grid, land: dict[str, Hex], home: str, lines: Lines, dice: Dice) -> dict[str, Hex]:
    """A wide feature's name is on one hex near its middle. No name is used twice."""
    names: dict[str, str] = {}
    for hex, kind in _landmarks(grid, land, home):
        town = land[hex].towns[0].name if land[hex].towns else ""
        offered = (line.replace("{town}", town) for line in lines(f"landmark-{kind}"))
        if unused := [name for name in offered if name not in names.values()]:
            names[hex] = dice.pick(unused)
    return land | {hex: structs.replace(land[hex], name=name) for hex, name in names.items()}


def _landmarks(grid: Grid, land: dict[str, Hex], home: str) -> Iterator[tuple[str, str]]:
    most, crowded = len(land) // _HEXES_TO_A_NAME or 1, set(within(home, 1))
    for id, hex in land.items():
        if hex.terrain == "crater":
            crowded.update(within(id, 2))
            yield id, "city-crater" if _lends_its_name(hex) else "crater"
    ruins = [id for id, hex in land.items() if hex.terrain == "ruins" and _lends_its_name(hex)]
    for id in sorted(ruins, key=lambda id: -land[id].population)[: _RUINS_TO_A_FEATURE * most]:
        if id not in crowded or id == grid.middle:
            crowded.update(within(id, 2))
            yield id, "ruins"
    for kind, least in _LEAST.items():
        for patch in grid.patches([id for id, hex in land.items() if _kind(hex) == kind])[
            : 1 if kind == "sea" else most
        ]:
            free = [hex for hex in patch if hex not in crowded and len(grid.around[hex]) == 6]
            if len(patch) >= least and free:
                crowded.update(within(heart := _heart(grid, land, patch, free), 2))
                yield heart, kind


def _lends_its_name(hex: Hex) -> bool:
    return bool(hex.towns) and len(hex.towns[0].name) <= _LONGEST_TOWN


def _kind(hex: Hex) -> str:
    return "sea" if hex.salt else "lake" if hex.terrain == "water" else hex.terrain


def _heart(grid: Grid, land: dict[str, Hex], patch: list[str], free: list[str]) -> str:
    inside = set(patch)
    x, y = (fmean(axis) for axis in zip(*map(centre, patch), strict=True))

    def remoteness(hex: str) -> float:
        edges = sum(near not in inside for near in grid.around[hex])
        return abs(complex(*centre(hex)) - complex(x, y)) + edges + 2 * bool(land[hex].towns or land[hex].roads)

    return min(free, key=remoteness)
