"""The towns that invented land had before the war."""

from collections.abc import Callable, Sequence

from msgspec import structs

from scrounge.dice.source import Dice
from scrounge.games.wasteland.land.grid import Grid
from scrounge.games.wasteland.land.noise import between
from scrounge.games.wasteland.region.hexes import distance, within
from scrounge.games.wasteland.region.records import Hex, Town

Lines = Callable[[str], Sequence[str]]
"""Gives a list of phrases by its id."""

_APPEAL = {"plains": 1.0, "forest": 0.7, "hills": 0.6, "desert": 0.4, "swamp": 0.2, "mountains": 0.1}
_HEXES_TO_A_TOWN = 11
_TRIES = 20


def with_old_towns(grid: Grid, land: dict[str, Hex], lines: Lines, dice: Dice) -> dict[str, Hex]:
    """The best places get the largest towns, and the nth town has well under an nth of the people of the first.

    There is always one near the middle, for the party to come from.
    """
    settings = {hex: _setting(grid, land, hex) for hex in grid.ids if land[hex].terrain != "water"}
    appeal = {
        hex: (_APPEAL[land[hex].terrain] + 0.5 * (setting in ("river", "coast", "lake")))
        * between(0.2, 1, dice)
        * (1 if len(grid.around[hex]) == 6 else 0.4)
        for hex, setting in settings.items()
    }
    wanted = max(1, len(settings) // _HEXES_TO_A_TOWN)
    largest, land = between(450, 1500, dice) * len(settings), dict(land)
    taken: list[str] = []
    for elbow_room, count in ((6, wanted // 12 + 1), (3, wanted // 3), (1, wanted)):
        crowded = {near for hex in land if land[hex].towns for near in within(hex, elbow_room)}
        for hex in sorted(appeal, key=appeal.__getitem__, reverse=True):
            if len(taken) < count and hex not in crowded:
                taken.append(_name(lines, settings[hex], taken, dice))
                people = round(largest / len(taken) ** 1.45 * between(0.85, 1.15, dice), -1)
                land[hex] = structs.replace(land[hex], towns=(Town(taken[-1], max(200, int(people))),))
                crowded.update(within(hex, elbow_room))
    homely = [hex for hex in within(grid.middle, 2) if hex in appeal and land[hex].terrain != "mountains"]
    if homely and not any(land[hex].towns for hex in within(grid.middle, 1) if hex in land):
        hex = min(homely, key=lambda hex: distance(hex, grid.middle))
        town = Town(_name(lines, settings[hex], taken, dice), 100 * (20 + dice.die(60)))
        land[hex] = structs.replace(land[hex], towns=land[hex].towns or (town,))
    return land


def _setting(grid: Grid, land: dict[str, Hex], hex: str) -> str:
    if water := [land[near] for near in grid.around[hex] if land[near].terrain == "water"]:
        return "coast" if water[0].salt else "lake"
    return "river" if land[hex].rivers else land[hex].terrain


def _name(lines: Lines, setting: str, taken: list[str], dice: Dice) -> str:
    name = ""
    for _ in range(_TRIES):
        stem = dice.pick(lines("old-town-stems"))
        name = dice.pick(lines(f"old-town-{setting if dice.die(3) > 1 else 'anywhere'}")).replace("{stem}", stem)
        if not any(stem in other or name == other for other in taken[-60:]) and name not in taken:
            break
    return name
