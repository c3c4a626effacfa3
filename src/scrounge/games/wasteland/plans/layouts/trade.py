"""A mall, a supermarket, a factory, a filling station and a street."""

from math import sqrt

from scrounge.games.wasteland.plans.arranging import (
    LEFT,
    RIGHT,
    annex,
    cap,
    measure,
    place_the_rest,
    rows,
    shares,
    wing,
)
from scrounge.games.wasteland.plans.draft import Draft, Room
from scrounge.games.wasteland.plans.layouts.parts import ROAD, car_park, flank, lobby, open_lot
from scrounge.games.wasteland.plans.shapes import EAST, NORTH, SOUTH, WEST, Axis, box, chamfered, disc

_SHOP_FLOORS = ("shop", "aisles", "dining", "bar", "stalls", "exhibits", "library", "lobby", "cages")
_BACK_ROOMS = ("bedroom", "bunks", "washroom", "kitchen", "store", "lockers", "generator", "vault")
_ATRIUM = chamfered(box(-5, -5, 5, 5), 3)


def _shop_fronts(rooms: list[Room], opening: int) -> list[Room]:
    for room in rooms:
        if room.furniture in _SHOP_FLOORS:
            room.glazed, room.opening = True, opening
    return rooms


def mall(draft: Draft) -> None:
    """Shops along a concourse that leads from an atrium to a big store at each end."""
    draft.spread(22, 1)
    draft.soil, draft.windows, draft.loops = "concrete", False, 0.05
    entrance = draft.enter(box(-2, 9, 2, 14))
    atrium = draft.put(draft.way(parent=entrance), _ATRIUM | box(-2, 5, 2, 9))
    draft.spine = atrium, Axis((-4, -1), EAST)
    arms = [Axis((5, -2), EAST), Axis((-6, 1), WEST), Axis((-2, -6), NORTH)]
    if len(draft.waiting("hub")) < 3 and len(draft.waiting()) < 16:
        del arms[draft.rng.choice((1, 2, 2))]
    rows(draft, atrium, Axis((1, 5), SOUTH), draft.waiting("front"), width=4, depth=4, most=4)
    flank(draft, entrance, draft.waiting("front"), depth=4)
    car_park(draft, entrance, 14)
    _concourse(draft, atrium, arms)
    if 1 in draft.levels:
        draft.level = 1
        _concourse(draft, draft.put(draft.way(parent=atrium), _ATRIUM), arms[:2])


def _concourse(draft: Draft, atrium: Room, arms: list[Axis]) -> None:
    atrium.curved, atrium.furniture = True, "concourse"
    shops = _shop_fronts(draft.waiting("room", "back", "way"), 1)
    anchors = draft.waiting("hub") + [room for room in shops if room.wanted.size in ("large", "huge")]
    anchors = anchors[: len(arms)]
    shops = [room for room in shops if room not in anchors]
    for at, (axis, some) in enumerate(zip(arms, shares(shops, len(arms)), strict=True)):
        hall = draft.branch(atrium)
        hall.furniture = "concourse"
        length = wing(draft, hall, axis, some, width=4)
        for anchor in anchors[at : at + 1]:
            anchor.area, anchor.opening = max(anchor.area, 90) * 1.3, 4
            cap(draft, hall, axis, length, 4, anchor, cut=draft.rng.choice((0, 2)))


def market(draft: Draft) -> None:
    """One great sales floor, with counters down a side and the stockrooms behind."""
    draft.soil, draft.windows = "concrete", False
    half = min(13, 7 + len(draft.waiting()) // 3) + draft.rng.randint(0, 1)
    deep, shift = draft.rng.randint(11, 14), draft.rng.randint(-3, 3)
    left, right = shift - half, shift + half
    entrance = lobby(draft, least=(6, 3))
    floor = draft.put(draft.main(), box(left, -deep, right, 0), entrance, 2)
    floor.glazed = True
    rows(draft, floor, Axis((left, -2), EAST), draft.waiting("front"), depth=3, sides=[RIGHT], most=2 * half)
    counters = [room for room in _shop_fronts(draft.waiting("room"), 2) if room.glazed or room.furniture == "kitchen"]
    rows(draft, floor, Axis((left, -1), NORTH), counters, width=2 * half, depth=4, most=deep)
    if len(rest := draft.waiting()) > 4:
        hall = draft.way(parent=floor, opening=0)
        axis = Axis((left, -deep - 2), EAST)
        draft.spine = hall, axis
        wing(draft, hall, axis, rest, least=2 * half)
    else:
        rows(draft, floor, Axis((left, -deep), EAST), rest, sides=[LEFT], most=2 * half + 2)
    car_park(draft, entrance, half)


def factory(draft: Draft) -> None:
    """An office block before a great shed, with the works built on around that."""
    draft.soil = "concrete"
    entrance = lobby(draft)
    main = draft.main()
    desks = ("office", "meeting", "lockers", "washroom", "dining", "lounge", "kitchen", "lab", "classroom")
    offices = [room for room in draft.waiting() if room.wanted.role == "front" or room.furniture in desks][:10]
    offices = [room for room in offices if room is not main]
    hall, top = entrance, 0
    if len(offices) > 2:
        hall = draft.way(parent=entrance, opening=0)
        top = -wing(draft, hall, Axis((-1, -1), NORTH), offices, depth=4)
        draft.spine = hall, Axis((-1, -1), NORTH)
    else:
        flank(draft, entrance, offices)
    wide, deep = draft.rng.randint(19, 25), draft.rng.randint(11, 14)
    left = -draft.rng.randint(3, 7)
    right = left + wide
    draft.put(main, box(left, top - deep, right, top), hall)
    if draft.is_free(bay := box(right - 8, top, right, top + 5)):
        draft.put(main, bay)
        draft.lay("lot", box(right - 10, top + 5, right + 2, top + 11))
    for shed in draft.waiting("hub")[:1]:
        shed.opening = 3
        cap(draft, main, Axis((right, top - deep // 2 - 1), EAST), 0, 2, shed)
    for tank in [room for room in draft.waiting() if room.furniture in ("vats", "reactor")][:1]:
        radius = max(3, round(sqrt(tank.area / 3)))
        y = top - deep // 2
        if draft.is_free(cells := disc(left - radius - 1, y, radius + 0.2) | box(left - 2, y - 1, left, y + 1)):
            draft.put(tank, cells, main).curved = True
    rows(draft, main, Axis((left, top - deep), EAST), draft.waiting(), sides=[LEFT], most=wide - 2)
    if len(rest := draft.waiting()) > 3:
        wing(draft, draft.way(parent=main, opening=0), Axis((right - 2, top - deep - 1), NORTH), rest)
    car_park(draft, entrance, 3)


def garage(draft: Draft) -> None:
    """A forecourt beside the road, with a shop and repair bays behind it."""
    draft.loops = 0.4
    lot = open_lot(draft)
    shop = draft.main() if lot is draft.entrance else draft.entrance
    wide, deep = map(max, measure(shop), (6, 5))
    draft.put(shop, box(0, -deep, wide, 0), lot, 0).glazed = True
    bays = [room for room in draft.waiting() if room.furniture in ("garage", "workshop") or room.wanted.role == "hub"]
    for bay in bays:
        bay.opening = 3 * (bay.furniture == "garage")
    right = wide + rows(draft, lot, Axis((wide, 0), EAST), bays[:4], depth=6, sides=[LEFT])
    sheds = _shop_fronts(draft.waiting("front"), 0) + draft.waiting("room")[3:7]
    deep = max(8, rows(draft, lot, Axis((-2, 0), SOUTH), sheds, width=1, depth=4, sides=[RIGHT], apart=1))
    draft.put(lot, box(-2, 0, max(right, 12) + 1, deep)).near = (5, deep)
    draft.lay("pumps", box(1, 3, max(right, 12) - 2, deep))
    draft.lay("road", box(-ROAD, deep, ROAD, deep + 4))
    for room in draft.waiting():
        annex(draft, room, [each for each in (shop, *bays, *draft.rooms) if each.cells and each.walled])


def street(draft: Draft) -> None:
    """Premises either side of a main street, some with alleys between them, and perhaps a crossroads."""
    draft.soil, draft.loops = "concrete", 0.1
    road = open_lot(draft)
    hall = draft.first("hub")
    draft.mix()
    rooms = [room for room in draft.waiting() if room is not hall]
    # Rooms that no house has its front door in are built on behind the others.
    inner = [room for room in rooms if room.furniture in _BACK_ROOMS][: len(rooms) * 2 // 3]
    rooms = _shop_fronts([draft.entrance] * (road is not draft.entrance) + [it for it in rooms if it not in inner], 0)
    axis, length = Axis((0, 0), EAST), 0
    blocks = shares(rooms, 1 + (len(rooms) > 5) + (len(rooms) > 14) + (len(rooms) > 24))
    for at, block in enumerate(blocks):
        depth = draft.rng.randint(4, 6)
        apart = 3 if len(inner) > len(rooms) / 2 else draft.rng.choice((0, 0, 1))
        length = rows(draft, road, axis, block, width=6, depth=depth, start=length, apart=apart)
        if at < len(blocks) - 1:
            draft.put(road, side := box(length, -6, length + 4, 12))
            draft.lay("road", side - box(length, 0, length + 4, 6))
            length += 4
    draft.put(road, box(-2, 0, length + 2, 6)).near = (-3, 3)
    draft.kept_clear[0] |= box(-14, 0, -2, 6)
    draft.lay("road", box(-20, 1, length + 2, 5))
    if hall:
        cap(draft, road, axis, length + 2, 6, hall)
    fronts = [room for room in rooms if room.cells and not room.barred]
    for at, room in enumerate(inner):
        annex(draft, room, [*fronts[at % max(1, len(fronts)) :], *fronts, road])
    place_the_rest(draft)
