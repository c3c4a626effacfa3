"""A house, a motel, a tower and a compound."""

from functools import partial
from math import cos, sin, sqrt, tau

from scrounge.games.wasteland.plans.arranging import (
    LEFT,
    RIGHT,
    annex,
    measure,
    place_the_rest,
    ring,
    round_a_core,
    rows,
    shares,
    wing,
)
from scrounge.games.wasteland.plans.draft import Crowded, Draft, Room
from scrounge.games.wasteland.plans.layouts.parts import ROAD, open_lot, path
from scrounge.games.wasteland.plans.shapes import (
    EAST,
    NORTH,
    SOUTH,
    Axis,
    bounds,
    box,
    chamfered,
    disc,
    grown,
    joined,
)
from scrounge.games.wasteland.plans.wanted import OUT_OF_DOORS

_UPSTAIRS = ("bedroom", "bunks", "washroom")


def house(draft: Draft) -> None:
    """Rooms either side of a hall or around a living room, with bedrooms upstairs, a cellar and a garage."""
    draft.spread(99, 1, cellar=True)
    draft.soil, draft.loops = "grass", 0.35
    free = [room for room in draft.waiting("room") if room.wanted.floor is None]
    if len(draft.waiting()) > 5:
        free.sort(key=lambda room: room.furniture not in _UPSTAIRS)
        for room in free[: min(len(free), len(draft.waiting()) // 2)]:
            for each in (room, *draft.closets(room)):
                each.level = 1
    outer = [room for room in draft.waiting() if room.furniture in ("garage", *OUT_OF_DOORS)]
    rooms = [room for room in draft.waiting("front") + draft.waiting("hub", "room", "back", "way") if room not in outer]
    axis, living = Axis((-1, -1), NORTH), next((room for room in rooms if room.furniture == "lounge"), None)
    if living and not living.barred and draft.rng.random() < 0.5:
        hall, left = draft.enter(box(-1, -1, 2, 2)), -draft.rng.randint(1, 4)
        draft.spine = draft.put(living, box(left, -6, left + 6, -1), hall), Axis((left + 2, -2), NORTH)
        for room in (each for each in rooms if each is not living):
            annex(draft, room, [living, *(each for each in rooms if each.cells and not each.barred)])
    else:
        hall = draft.enter(box(-1, -3, 1, draft.rng.randint(0, 2)))
        draft.spine = hall, axis
        end = rooms[-1] if len(rooms) % 2 and len(rooms) > 1 else None
        wing(draft, hall, axis, rooms, end, depth=draft.rng.choice((4, 4, 5)), least=5)
    for room in outer:
        annex(draft, room, [each for each in (*rooms, hall) if each.cells and not each.barred])
    draft.lay("lawn", box(-9, 1, -2, 4) | box(3, 1, 9, 4))
    path(draft, hall)


def motel(draft: Draft) -> None:
    """An L or a U of rooms whose doors open on a car park, with the office by the road."""
    draft.loops = 0.05
    lot = open_lot(draft)
    pool = next((room for room in draft.waiting() if room.furniture == "pool" and not room.barred), None)
    rooms = [draft.entrance] * (lot is not draft.entrance) + draft.waiting("front")
    rooms += [room for room in draft.waiting("hub", "room", "way", "back") if room is not pool]
    west, north, east = shares(rooms, 3)
    if len(rooms) < 9 or draft.rng.random() < 0.25:
        (west, north), east = shares(rooms, 2), []
    for room in rooms:
        room.glazed = room.furniture in ("bedroom", "lobby", "dining")
    # Both arms are drawn outward from the back, so the office comes last.
    deep = rows(draft, lot, Axis((0, 0), SOUTH), west[::-1], width=1, depth=5, sides=[RIGHT])
    wide = max(14 if pool else 9, rows(draft, lot, Axis((0, 0), EAST), north, depth=5, sides=[LEFT]))
    deep = max(9, deep, rows(draft, lot, Axis((wide - 1, 0), SOUTH), east, depth=5, sides=[LEFT]))
    if pool:
        draft.put(pool, box(wide - 9, 2, wide - 2, 8), lot, 1).open_air = True
    draft.put(lot, draft.free(box(0, 0, wide, deep))).near = (3, deep)
    court = box(7, 7, wide - 7 * bool(east), deep - 1) if min(wide - 7 * bool(east), deep) > 11 else set()
    draft.lay("lawn", court)
    draft.lay("lot", box(1, 1, wide - 1, deep + 1) - court - (pool.cells if pool else set()))
    draft.lay("road", box(-ROAD, deep + 1, ROAD, deep + 5))
    draft.kept_clear[0] |= box(-20, deep, wide + 20, deep + 9)


def tower(draft: Draft) -> None:
    """Floor upon floor of rooms around a core of stairs and lift shafts, narrowing toward the top."""
    draft.mix()
    draft.spread(max(draft.rng.randint(5, 7), len(draft.rooms) // 6), 1)
    draft.soil = "concrete"
    area = max(sum(room.area for room in draft.rooms if room.level == level) for level in draft.levels)
    deep = 6 + (area > 170)
    wide, cut = min(11, max(7, round((area + 45) / (4 * deep)))), draft.rng.choice((0, 0, 2, 3))
    shafts, core = box(-1, -1, 1, 1), box(-3, -3, 3, 3)
    landings: dict[int, Room] = {}

    for level in draft.levels:
        draft.level = level
        rooms = [draft.entrance] * (not level) + draft.waiting()
        landing = draft.way("stairwell", landings.get(level - (1 if level > 0 else -1)) if level else draft.entrance, 2)
        landings[level] = draft.put(landing, core - shafts)
        draft.kept_clear[level] |= shafts
        reach = wide - (level > 1 and level == max(draft.levels))
        band = chamfered(box(-reach, -deep, reach, deep), cut) - core
        if not level:
            draft.enter(front := box(-3, 3, 3, deep + 1))
            band, rooms = band - front if rooms[1:] else set(), rooms[1:]
        rooms = [room for at, room in enumerate(rooms) if sum(1 + len(draft.closets(it)) for it in rooms[:at]) < 7]
        if rooms:
            ring(draft, landing, band, rooms, partial(round_a_core, half=3, start=0.9 if level else 1.6))
        for room in draft.rooms:
            room.curved |= room.level == level and bool(cut) and not room.cells.isdisjoint(band)
        place_the_rest(draft)
    draft.level = 0
    path(draft, draft.entrance, 4)


def compound(draft: Draft) -> None:
    """Buildings of a room or three around a yard, inside a stockade."""
    draft.loops = 0.5
    gate = draft.entrance
    yard = gate if gate.furniture in OUT_OF_DOORS else draft.way("yard", gate, 0)
    rooms = draft.waiting()
    radius = max(8, sqrt(sum(room.area + 22 for room in rooms) / 3.4))
    draft.kept_clear[0] |= disc(0, 0, 3.5) | box(-2, 0, 2, round(radius) + 9)
    while rooms:
        count = 1 if rooms[0].area > 40 or rooms[0].furniture in OUT_OF_DOORS else draft.rng.choice((1, 2, 2, 3))
        some = [rooms[0], *(room for room in rooms[1:count] if room.furniture not in OUT_OF_DOORS)]
        _building(draft, yard, some, radius)
        rooms = [room for room in rooms if room not in some]
    left, top, right, bottom = bounds({*draft.owners[0], (-6, -5), (5, 5)}, 2)
    fence = chamfered(box(left, top, right, bottom), 2)
    # Corners with nothing in them are left outside.
    built = grown(draft.owners[0], 2)
    for x, y in ((left, top), (right - 1, top), (left, bottom - 1), (right - 1, bottom - 1)):
        clear = min((abs(a - x) + abs(b - y) for a, b in built), default=4)
        fence = {(a, b) for a, b in fence if abs(a - x) + abs(b - y) >= min(clear, min(-left, right) - 3, bottom)}
    draft.put(yard, joined((0, 0), draft.free(fence)))
    yard.open_air = yard.curved = True
    if yard is gate:
        gate.near, gate.opening = (0, bottom), 2
    else:
        draft.kept_clear[0].clear()
        draft.enter(box(-2, bottom, 2, bottom + 3))
    draft.lay("path", box(-1, bottom, 1, bottom + 6))


def _building(draft: Draft, yard: Room, rooms: list[Room], radius: float) -> None:
    rooms = [each for room in rooms for each in (room, *draft.closets(room))]
    deep = max(measure(room, 4)[1] for room in rooms)
    lengths = [max(3, round(room.area / deep)) for room in rooms]
    for attempt in range(400):
        angle, far = draft.rng.uniform(0, tau), radius * (0.45 + attempt / 160)
        x, y = round(far * cos(angle) * 1.3), round(far * sin(angle) * 0.8)
        upright = abs(cos(angle)) > 0.75
        along = sum(lengths) // 2
        axis = Axis((x + deep // 2, y - along), SOUTH) if upright else Axis((x - along, y - deep // 2), EAST)
        around = (axis.cell(at, across) for at in range(-2, sum(lengths) + 2) for across in range(-2, deep + 2))
        if not any(cell in draft.owners[0] for cell in around) and draft.is_free(axis.box(0, sum(lengths), 0, deep)):
            for at, room in enumerate(rooms):
                draft.put(room, axis.box(sum(lengths[:at]), lengths[at], 0, deep), room.host or yard)
                room.near, room.open_air = (0, 0), room.furniture in OUT_OF_DOORS
                room.opening = 2 * (room.furniture in ("garage", "stalls", *OUT_OF_DOORS))
            return
    raise Crowded
