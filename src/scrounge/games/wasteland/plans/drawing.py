"""From the rooms wanted to a plan."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random

from scrounge.dice.source import Dice
from scrounge.errors import Refusal
from scrounge.games.wasteland.maps.features import MOST_SQUARES, Prop
from scrounge.games.wasteland.plans.arranging import storeys
from scrounge.games.wasteland.plans.draft import Crowded, Draft, Room
from scrounge.games.wasteland.plans.furnishing import Furnishing
from scrounge.games.wasteland.plans.layouts import homes, public, sealed, trade, wild
from scrounge.games.wasteland.plans.layouts.parts import lobby
from scrounge.games.wasteland.plans.openings import Openings, stairs_to
from scrounge.games.wasteland.plans.plan import OUTSIDE, Doorway, Floor, Plan, Space, Stairs
from scrounge.games.wasteland.plans.shapes import WAYS, Cell, beside, bounds, boxes, grown, joined
from scrounge.games.wasteland.plans.walls import Walls
from scrounge.games.wasteland.plans.wanted import MOST_ROOMS, Layout, Wanted

_LAYOUTS: dict[Layout, Callable[[Draft], None]] = {
    "house": homes.house,
    "motel": homes.motel,
    "tower": homes.tower,
    "compound": homes.compound,
    "clinic": public.clinic,
    "school": public.school,
    "church": public.church,
    "museum": public.museum,
    "prison": public.prison,
    "mall": trade.mall,
    "market": trade.market,
    "factory": trade.factory,
    "garage": trade.garage,
    "street": trade.street,
    "bunker": sealed.bunker,
    "silo": sealed.silo,
    "subway": sealed.subway,
    "ship": sealed.ship,
    "caves": wild.caves,
    "warren": wild.warren,
}
_TRIES = 12
_MARGIN = 2
_FLOORS = {0: "Ground floor", -1: "Basement"}


def draw_plan(layout: Layout, wanted: Sequence[Wanted], dice: Dice) -> Plan:
    if not 1 <= len(wanted) <= MOST_ROOMS:
        raise Refusal(f"A floor plan has from 1 to {MOST_ROOMS} rooms, not {len(wanted)}.")
    rng = Random(dice.die(1_000_000))
    # Rooms that will not go into the layout at all are built on to one another.
    for arrange in (*[_LAYOUTS[layout]] * _TRIES, *[_huddle] * _TRIES):
        with suppress(Crowded):
            arrange(draft := Draft(wanted, rng))
            storeys(draft)
            return _finished(layout, draft)
    raise Refusal(f"These {len(wanted)} rooms do not fit on one map. Ask for fewer, or for smaller ones.")


def _huddle(draft: Draft) -> None:
    draft.spread(10, 1)
    lobby(draft)


def _turn_on_to_the_map(draft: Draft) -> tuple[int, int]:
    """Any of the ways round in which it is not much taller than wide, as screens are not. Gives its size."""
    cells = {cell for owners in draft.owners.values() for cell in owners}
    left, top, right, bottom = bounds(
        cells.union(*(it for _, ground, it in draft.grounds if ground != "road")), _MARGIN
    )
    # A road runs off the map to east and west.
    roads = ((left, y) for _, ground, it in draft.grounds if ground == "road" for _, y in it)
    left, top, right, bottom = bounds([(left, top), (right - 1, bottom - 1), *roads])
    width, height = right - left, bottom - top
    if max(width, height) > MOST_SQUARES:
        raise Crowded
    swap, flip_x, flip_y = height > width * draft.rng.uniform(0.9, 1.2), *draft.rng.choices((False, True), k=2)

    def moved(cell: Cell) -> Cell:
        x, y = right - 1 - cell[0] if flip_x else cell[0] - left, bottom - 1 - cell[1] if flip_y else cell[1] - top
        return (y, x) if swap else (x, y)

    draft.move(moved)
    return (height, width) if swap else (width, height)


def _finished(layout: Layout, draft: Draft) -> Plan:
    if any(len(joined(min(room.cells), room.cells)) < len(room.cells) for room in draft.rooms):
        raise Crowded
    width, height = _turn_on_to_the_map(draft)
    openings = {level: Openings(draft, level, width, height) for level in draft.levels}
    clear = {level: each.doorsteps() for level, each in openings.items()}
    stairs, steps, arrivals = [], {level: list[Prop]() for level in openings}, {0: _arrival(draft, openings[0])}
    clear[0] |= grown([arrivals[0]]) - draft.owners[0].keys()
    for room in draft.rooms:
        if room.parent and room.parent.level != room.level:
            square = arrivals[room.level] = stairs_to(room, room.parent, clear[room.level] | clear[room.parent.level])
            lower, upper = sorted((room, room.parent), key=lambda each: each.level)
            stairs.append(Stairs(square=square, floors=(lower.level, upper.level), rooms=(lower.index, upper.index)))
            for each, kind in ((lower, "stairs-up"), (upper, "stairs-down")):
                clear[each.level] |= {square, *beside(square)}
                steps[each.level].append(_steps(kind, square, each))

    spaces, floors, doors = {}, [], list[Doorway]()
    for level, ways in openings.items():
        walls = Walls(draft, ways)
        inside = Furnishing(draft, level, ways, walls, clear[level])
        doors += [
            Doorway(
                floor=level,
                rooms=(start.index if start else OUTSIDE, room.index),
                squares=edge[::-1],
                kind=kind,
                wall=walls.across(edge, "wall" if kind == "gap" or kind == "breach" else kind),
                gap=tuple(walls.across(each, "wall") for each in ways.gaps.get(edge, ()) if room.walled),
            )
            for start, room, edge, kind in ways.ways
        ]
        floors.append(
            Floor(
                level=level,
                name=_name(draft, level),
                soil=draft.soil if not level else "void" if level > 0 and not draft.apron.cells else "rock",
                arrival=arrivals[level],
                walls=tuple(walls.all()),
                patches=tuple(inside.patches()),
                props=(*inside.props, *steps[level]),
            )
        )
        pairs = [*(door.rooms for door in doors), *(each.rooms for each in stairs)]
        for room in ways.rooms:
            spaces[room.index] = Space(
                kind=room.wanted.kind,
                floor=level,
                boxes=tuple(boxes(room.cells)),
                outline=walls.outline(room),
                middle=inside.middles[room],
                exits=tuple(
                    sorted({it for pair in pairs if room.index in pair for it in pair} - {room.index, OUTSIDE})
                ),
                open_air=room.open_air,
                walled=room.walled,
            )
    return Plan(
        layout=layout,
        width=width,
        height=height,
        rooms=tuple(spaces[at] for at in range(len(draft.rooms))),
        floors=tuple(floors),
        doors=tuple(doors),
        stairs=tuple(stairs),
        entrance=draft.entrance.index,
    )


def _arrival(draft: Draft, openings: Openings) -> Cell:
    """A step back from the way in."""
    (x, y), (a, b) = next(edge for start, room, edge, _ in openings.ways if not start and not room.parent)
    farther = 2 * a - x, 2 * b - y
    return farther if farther in openings.outdoors or farther in draft.apron.cells else (a, b)


def _steps(kind: str, square: Cell, room: Room) -> Prop:
    """They run toward a wall."""
    turn = next((at for at, cell in enumerate(beside(square)) if cell not in room.cells), 0)
    return Prop(kind, square[0] + 0.5, square[1] + 0.5, turn * 360 // len(WAYS))


def _name(draft: Draft, level: int) -> str:
    """It tells players nothing of the floors that they have not found."""
    if draft.decks:
        names = {0: "Main deck", 1: "Upper deck", -1: "Lower deck"}
        return names.get(level) or f"{names[level // abs(level)]} {abs(level)}"
    if draft.apron.cells:
        return f"Level {1 - level}" if level <= 0 else f"Upper level {level}"
    return _FLOORS.get(level) or (f"Floor {level + 1}" if level > 0 else f"Basement {-level}")
