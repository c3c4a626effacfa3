"""What a step from hex to hex takes, and the quickest way between two hexes. All of it is pure."""

from collections.abc import Callable
from functools import cache
from heapq import heappop, heappush
from typing import Literal, NamedTuple

from scrounge.games.wasteland.region.hexes import beside, distance
from scrounge.games.wasteland.region.records import Hex, Land
from scrounge.games.wasteland.vehicles.trip import EFFORT, Ground

GROUND: dict[Land, Ground] = {
    "water": "water",
    "plains": "open",
    "forest": "rough",
    "hills": "rough",
    "desert": "rough",
    "ruins": "rough",
    "crater": "rough",
    "mountains": "hard",
    "swamp": "hard",
}
UNSEEN = Hex(terrain="hills")
"""What a forecast takes a hex for until the party has seen it."""

By = Literal["land", "road", "river", "water", "air"]


class Speeds(NamedTuple):
    """In hexes an hour, by road or on open water. With 0 they cannot go that way."""

    land: float
    water: float = 0
    air: float = 0
    boats: bool = False
    """Whatever takes them over water goes up a river too."""
    ford: float = 1
    """The hours that one takes."""


class Step(NamedTuple):
    hex: str
    land: Hex
    by: By
    effort: float
    """The hexes of road that it counts as."""
    hours: float
    """With any ford."""
    ford: bool = False
    signed: bool = False
    """It follows a road or a river, so nobody gets lost on it."""


def step_to(hex: str, here: Hex, there: Hex, side: int, speeds: Speeds) -> Step | None:
    """The quickest way into the next hex, if there is one. The hex that is entered sets the ground."""
    road, river, wet = side in here.roads, side in here.rivers, there.terrain == "water"
    signed, steps = (road or river) and not wet, []
    if speeds.land and not wet:
        paved = road and not there.broken
        effort, ford = EFFORT["road" if paved else GROUND[there.terrain]], bool(there.rivers) and not (paved or river)
        ford = ford or (road and there.broken and bool(there.rivers))
        hours = effort / speeds.land + ford * speeds.ford
        steps.append(Step(hex, there, "road" if paved else "land", effort, hours, ford, signed))
    if speeds.water and (wet or here.terrain == "water"):
        steps.append(Step(hex, there, "water", EFFORT["water"], EFFORT["water"] / speeds.water))
    elif speeds.boats and river:
        steps.append(Step(hex, there, "river", EFFORT["open"], EFFORT["open"] / speeds.water, signed=True))
    if speeds.air:
        steps.append(Step(hex, there, "air", EFFORT["open"], EFFORT["open"] / speeds.air, signed=signed))
    return min(steps, key=lambda step: step.hours) if len(steps) > 1 else steps[0] if steps else None


def quickest(start: str, end: str, land_at: Callable[[str], Hex | None], speeds: Speeds) -> list[Step] | None:
    """By A*. An hour in fallout counts once more for each degree of it, so the way goes round where that is short."""
    least = 1 / max(speeds.land, speeds.water, speeds.air / EFFORT["open"])
    costs, came = {start: 0.0}, dict[str, tuple[str, Step]]()
    frontier, done = [(0.0, 0, start)], set()
    while frontier:
        if (hex := heappop(frontier)[2]) == end:
            return _retraced(came, end)
        if hex in done or not (here := land_at(hex)):
            continue
        done.add(hex)
        for side, next in _around(hex):
            if next not in done and (there := land_at(next)) and (step := step_to(next, here, there, side, speeds)):
                cost = round(costs[hex] + step.hours * (1 + there.fallout), 9)
                if cost < costs.get(next, cost + 1):
                    costs[next], came[next], left = cost, (hex, step), distance(next, end)
                    heappush(frontier, (cost + left * least, left, next))
    return None


def _retraced(came: dict[str, tuple[str, Step]], hex: str) -> list[Step]:
    steps = []
    while hex in came:
        hex, step = came[hex]
        steps.append(step)
    return steps[::-1]


@cache
def _around(hex: str) -> tuple[tuple[int, str], ...]:
    return tuple((side, next) for side in range(6) if (next := beside(hex, side)))
