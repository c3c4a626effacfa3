"""What the war did to the land: craters, ruins, fallout downwind, and cut highways."""

from math import atan2, cos, hypot, log10, pi, sin

from msgspec import structs

from scrounge.dice.source import Dice
from scrounge.games.wasteland.land.grid import Grid
from scrounge.games.wasteland.land.noise import between
from scrounge.games.wasteland.region.hexes import centre, distance, within
from scrounge.games.wasteland.region.records import Hex

STRUCK = 100_000
"""A hex that held so many people was a target."""
RUINED = 15_000
"""One that held so many is ruins from side to side."""
MOST_RUINED = 0.1
"""Of the dry land, however crowded it was."""
FEWEST_STRIKES = 2
_HEXES_TO_A_STRIKE = 100
_APART = 3
_SPRAWL = 0.7
"""Ten times the people cover five times the ground."""
_ROOM_TO_LIVE = 30
"""An island with fewer hexes is not struck, since nobody could have lived through it."""


def after_the_war(grid: Grid, land: dict[str, Hex], latitude: float, dice: Dice) -> dict[str, Hex]:
    struck, ruins = _targets(grid, land, dice), _ruins(land, dice)
    wind = downwind(latitude) + between(-0.6, 0.6, dice)
    fallout: dict[str, int] = {}
    for target in struck:
        for hex, level in plume(target, land[target].population, wind + between(-0.2, 0.2, dice), dice).items():
            fallout[hex] = max(level, fallout.get(hex, 0))
    blasted = {near for hex in struck for near in within(hex, 1)}

    def now(id: str, hex: Hex) -> Hex:
        if hex.terrain == "water":
            return hex
        cut_on = 12 if id in struck else 6 if id in blasted else 3 if hex.rivers or id in ruins else 1
        return structs.replace(
            hex,
            terrain="crater" if id in struck else "ruins" if id in ruins else hex.terrain,
            fallout=fallout.get(id, 0),
            broken=bool(hex.roads) and dice.die(12) <= cut_on,
        )

    return {id: now(id, hex) for id, hex in land.items()}


def downwind(latitude: float) -> float:
    """Where the prevailing wind blows to, in radians from east towards north: the trades, or else the westerlies."""
    return pi if abs(latitude) < 27 else 0


def plume(target: str, people: int, wind: float, dice: Dice) -> dict[str, int]:
    """The fallout from one strike. It reaches 3 hexes downwind of a town, and 2 more for each tenfold of people."""
    reach = 3 + 2 * max(0, log10(max(people, 1) / 20_000))
    (target_x, target_y), levels = centre(target), {target: 3}
    for hex in within(target, int(reach) + 2):
        east, north = centre(hex)[0] - target_x, target_y - centre(hex)[1]
        far, off = hypot(east, north), atan2(north, east) - wind
        along, across = far * cos(off), abs(far * sin(off))
        spent = hypot(along / reach, across / (0.8 + 0.2 * abs(along))) * between(0.9, 1.1, dice)
        if hex != target and along > 0 and spent < 1:
            levels[hex] = 2 if spent < 0.6 else 1
    return levels


def _targets(grid: Grid, land: dict[str, Hex], dice: Dice) -> list[str]:
    """The cities, largest first. Where there are too few, the silos and airfields out in the country."""
    dry = [hex for hex in land if land[hex].terrain != "water"]
    mainland = [hex for patch in grid.patches(dry) if len(patch) >= _ROOM_TO_LIVE for hex in patch]
    most = len(mainland) // _HEXES_TO_A_STRIKE + 1
    struck: list[str] = []
    for hex in sorted(mainland, key=lambda hex: -land[hex].population):
        if land[hex].population >= STRUCK and len(struck) < most and _clear_of(hex, struck, _APART):
            struck.append(hex)
    while len(struck) < min(most, FEWEST_STRIKES):
        empty = [hex for hex in mainland if not land[hex].towns and len(grid.around[hex]) == 6]
        if not (remote := [hex for hex in empty if _clear_of(hex, [grid.middle, *struck], 6)]):
            break
        struck.append(dice.pick(remote))
    return struck


def _clear_of(hex: str, others: list[str], hexes: int) -> bool:
    return all(distance(hex, other) >= hexes for other in others)


def _ruins(land: dict[str, Hex], dice: Dice) -> set[str]:
    """A city's people spill into the hexes around it, and the most crowded hexes are ruins."""
    crowd = {id: float(hex.population) for id, hex in land.items() if hex.terrain != "water"}
    for city in [hex for hex in crowd if crowd[hex] >= STRUCK]:
        people = land[city].population
        outskirts = [
            hex for hex in within(city, 3) if hex in crowd and hex != city and land[hex].terrain != "mountains"
        ]
        nearness = {hex: distance(city, hex) + between(0, 0.9, dice) - 0.4 * bool(land[hex].roads) for hex in outskirts}
        spread = 1 + round((people / STRUCK) ** _SPRAWL)
        for hex in sorted(outskirts, key=nearness.__getitem__)[:spread]:
            crowd[hex] += max(RUINED, people / spread / distance(city, hex))
    crowded = sorted((hex for hex in crowd if crowd[hex] >= RUINED), key=lambda hex: -crowd[hex])
    return set(crowded[: int(len(crowd) * MOST_RUINED) + 1])
