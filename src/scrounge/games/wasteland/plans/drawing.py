"""From the rooms wanted to a plan."""

from collections.abc import Sequence

from scrounge.dice.source import Dice
from scrounge.games.wasteland.maps.features import Patch, Wall
from scrounge.games.wasteland.plans.plan import OUTSIDE, Doorway, Floor, Plan, Space
from scrounge.games.wasteland.plans.wanted import Layout, Wanted


def draw_plan(layout: Layout, wanted: Sequence[Wanted], dice: Dice) -> Plan:
    dice.die(1_000_000)
    rooms, doors, walls, last = [], [], [], len(wanted) - 1
    for at, each in enumerate(wanted):
        x = 3 + 4 * at
        ring = ((x, 3), (x + 4, 3), (x + 4, 8), (x, 8))
        exits = tuple(it for it in (at - 1, at + 1) if 0 <= it <= last)
        rooms.append(
            Space(kind=each.kind, floor=0, boxes=((x, 3, x + 4, 8),), outline=(ring,), middle=(x + 2, 5), exits=exits)
        )
        door = Wall(x, 5, x, 6, each.door)
        doors.append(
            Doorway(
                floor=0, rooms=(at - 1 if at else OUTSIDE, at), squares=((x - 1, 5), (x, 5)), kind=each.door, wall=door
            )
        )
        walls += [Wall(x, 3, x, 5), door, Wall(x, 6, x, 8)]
    end = 7 + 4 * last
    walls += [Wall(3, 3, end, 3), Wall(3, 8, end, 8), Wall(end, 3, end, 8)]
    patch = Patch("floor", tuple(square for room in rooms for square in room.squares()))
    floor = Floor(level=0, name="Ground floor", soil="dust", arrival=(1, 5), walls=tuple(walls), patches=(patch,))
    return Plan(layout=layout, width=end + 3, height=11, rooms=tuple(rooms), floors=(floor,), doors=tuple(doors))
