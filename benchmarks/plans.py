"""Floor plans: 40 rooms in each layout, with the map of each floor, and sight from the middle of the fullest."""

from copy import copy
from functools import partial

from benchmarks.measure import report, seconds, within
from scrounge.dice.source import QuickDice
from scrounge.games.wasteland.maps.battlefield import Battlefield
from scrounge.games.wasteland.maps.ground import Ground
from scrounge.games.wasteland.maps.records import Map
from scrounge.games.wasteland.maps.senses import Senses
from scrounge.games.wasteland.maps.sweep import seen_by
from scrounge.games.wasteland.plans.drawing import draw_plan
from scrounge.games.wasteland.plans.wanted import FURNITURE, LAYOUTS, Layout, Wanted

ROOMS = [
    Wanted(kind="lobby", role="entrance", furniture="lobby"),
    Wanted(kind="hall", role="hub", size="huge", furniture="machines"),
    *(Wanted(kind=it, furniture=it, size=("small", "medium", "large")[at % 3]) for at, it in enumerate(FURNITURE[:38])),
]


def maps(layout: Layout) -> list[Map]:
    plan = draw_plan(layout, ROOMS, QuickDice(1))
    return [plan.map_of(floor.level, floor.name, 2) for floor in plan.floors]


def main() -> None:
    times = sorted(zip(seconds(*(partial(maps, each) for each in LAYOUTS), rounds=3), LAYOUTS, strict=True))
    within("a plan and its maps, the median layout", times[len(times) // 2][0], 0.4)
    within(f"the slowest layout, {times[-1][1]}", times[-1][0], 0.4)
    fullest = max((map for each in LAYOUTS for map in maps(each)), key=lambda map: len(map.walls))
    ground, middle = Ground(fullest), (fullest.width // 2, fullest.height // 2)
    report("the fullest floor", f"{len(fullest.walls)} walls and {len(fullest.props)} props")
    within(
        "all that is seen from a square",
        seconds(lambda: seen_by(Battlefield(copy(ground), {}), [(middle, Senses())]))[0],
        0.02,
    )
