"""A bunker, a missile silo, a subway station and a ship."""

from collections.abc import Sequence
from math import ceil, sqrt

from scrounge.games.wasteland.plans.arranging import (
    BOTH,
    RIGHT,
    cap,
    measure,
    place_the_rest,
    ring,
    round_a_core,
    rows,
    shares,
)
from scrounge.games.wasteland.plans.draft import WIDE_OPEN, Draft, Room
from scrounge.games.wasteland.plans.layouts.parts import ROAD, flank, hollow, lobby, path
from scrounge.games.wasteland.plans.shapes import EAST, NORTH, WEST, Axis, Cell, bounds, box, chamfered, disc


def bunker(draft: Draft) -> None:
    """An airlock and a spine, with each chamber cut apart from the rest at the end of its own short passage."""
    draft.spread(draft.rng.randint(11, 15), -1)
    draft.loops = 0
    airlock = draft.enter(box(-2, 0, 2, 4))
    hollow(draft, (0, 3))
    draft.kept_clear[0] |= box(-7, 3, 7, 12)
    hall = airlock
    for level in (each for each in draft.levels if each <= 0):
        draft.level = level
        hall = draft.way(parent=hall, opening=0)
        axis, end = Axis((-1, -1), NORTH), draft.first("back", "hub")
        rooms = draft.waiting("front") + [it for it in draft.waiting("hub", "room", "way", "back") if it is not end]
        sides = draft.rng.sample(BOTH, min(len(rooms) // 4, draft.rng.choice((0, 1, 1, 2, 2))))
        near, *arms = shares(rooms, 1 + len(sides))
        length = _gallery(draft, hall, axis, near)
        for side, some in zip(sides, arms, strict=True):
            length += draft.rng.randint(2, 7)
            draft.put(hall, axis.box(0, length + 2, 0, 2))
            arm = Axis((1, -length - 2), EAST) if side == RIGHT else Axis((-2, -length - 1), WEST)
            _gallery(draft, draft.branch(hall), arm, some)
            length = -min(y for _, y in draft.owners[level])
        if end:
            draft.put(hall, axis.box(0, length + 1, 0, 2))
            cap(draft, hall, axis, length + 1, 2, end, cut=2)
        place_the_rest(draft)


def _gallery(draft: Draft, hall: Room, axis: Axis, rooms: Sequence[Room]) -> int:
    reach, length = dict.fromkeys(BOTH, 1), 4
    for room in rooms:
        side = min(reach, key=reach.__getitem__)
        wide, deep = sorted(measure(room))
        wide, first = max(3, wide), 3 if side == RIGHT else -1 - deep
        at = next(at for at in range(reach[side], 999) if draft.is_free(axis.box(at - 1, wide + 2, first, deep)))
        cells = axis.box(at, wide, first, deep)
        room.curved = wide > 5
        draft.put(room, chamfered(cells, 2 * room.curved), hall)
        draft.put(hall, axis.box(at + wide // 2, 1, 2 if side == RIGHT else -1, 1))
        reach[side], length = at + wide + 1, max(length, at + wide)
    draft.put(hall, axis.box(0, length, 0, 2))
    return length


def silo(draft: Draft) -> None:
    """A blockhouse over a drum of rooms on several levels, from which a tunnel leads to the shaft."""
    draft.spread(max(5, len(draft.rooms) // 5), -1, first=-1)
    draft.loops = 0.1
    hall = draft.enter(box(-2, -2, 2, 3))
    flank(draft, hall, draft.waiting())
    path(draft, hall, 2)
    far = draft.rng.randint(16, 19)
    draft.lay("lid", box(far - 3, -3, far + 3, 3))
    place_the_rest(draft)
    shafts = [room for room in draft.rooms if room.level < 0 and not room.host and room.furniture == "missile"]
    for level in (each for each in draft.levels if each < 0):
        draft.level = level
        hall = draft.put(draft.way("stairwell", hall), box(-2, -2, 2, 2))
        outer = [room for room in draft.waiting() if room in shafts or room.wanted.role == "hub"]
        outer.sort(key=lambda room: room not in shafts)
        for room, side in zip(outer, (1, -1), strict=False):
            draft.put(room, disc(side * far, 0, 5.2), hall).curved = True
            draft.put(hall, draft.free(box(0, -1, far, 1) if side > 0 else box(-far, -1, 0, 1)))
        rooms = draft.waiting()[:7]
        radius = min(9.3, max(6.3, sqrt(sum(room.area for room in rooms) / 3 + 9)))
        band = disc(0, 0, radius)
        halves = [{cell for cell in band if cell[1] >= 0}, {cell for cell in band if cell[1] < 0}]
        for cells, some in zip(halves, shares(rooms, 2), strict=True) if outer[1:] else [(band, rooms)]:
            if some:
                ring(draft, hall, cells, some, lambda cell: round_a_core(cell, 2))
        for room in rooms:
            for each in (room, *draft.closets(room)):
                each.curved = True
        place_the_rest(draft)


def subway(draft: Draft) -> None:
    """A ticket hall over a long platform, with tunnels that run on into the dark and rooms off them."""
    draft.spread(99, -1, first=-1)
    draft.windows, draft.loops = False, 0.05
    tickets = lobby(draft, least=(8, 7))
    flank(draft, tickets, draft.waiting("front"))
    draft.soil = "concrete"
    draft.lay("road", box(-ROAD, bounds(tickets.cells)[3] + 2, ROAD, bounds(tickets.cells)[3] + 6))
    place_the_rest(draft)
    if -1 not in draft.levels:
        return
    draft.level = -1
    half = draft.rng.randint(10, 13)
    hubs = [room for room in draft.waiting("hub") if not room.barred]
    platform = next((room for room in hubs if room.furniture == "platform"), None) or next(iter(hubs), None)
    platform = draft.put(platform or draft.way(), box(-half, 0, half, 4), tickets)
    platform.furniture = "platform"
    for room, left in zip(draft.waiting("room"), (-half - 5, half), strict=False):
        draft.put(room, box(left, 0, left + 5, 4), platform)
    rooms = draft.waiting()
    for y, side, some in zip((-3, 4), BOTH, shares(rooms, 2), strict=True):
        tunnel = draft.way("tunnel", platform, WIDE_OPEN)
        tunnel.curved = True
        line, rails = Axis((-half - 9, y), EAST), Axis((-half - 9, y + (side < 0)), EAST)
        reach = rows(draft, tunnel, line, some, width=3, depth=4, sides=[side], start=2, apart=draft.rng.randint(1, 3))
        length = max(2 * half + 14, reach + 2)
        draft.put(tunnel, line.box(0, length, 0, 3))
        draft.lay("rails", rails.box(0, length, 0, 2))
        # It bends away at one end, and has fallen in there.
        for step in range(9):
            draft.put(tunnel, draft.free(line.box(length + step, 1, side * (step * step // 14), 3)))


def ship(draft: Draft) -> None:
    """A hull that tapers to the bridge, with the engines aft, at the end of the furrow that it ploughed."""
    draft.spread(draft.rng.randint(12, 16), draft.rng.choice((1, -1)))
    draft.windows, draft.loops = False, 0.1
    draft.decks = True
    beam = draft.rng.randint(4, 6)
    passages: dict[int, Room] = {}
    for level in draft.levels:
        draft.level = level
        rooms = draft.waiting()
        bow = next((room for room in rooms if room.furniture == "control"), None) or draft.first("back")
        aft = [room for room in rooms if room.furniture in ("reactor", "generator", "machines") and room is not bow]
        stern = next(iter(aft), None) or next((room for room in draft.waiting("hub") if room is not bow), None)
        ends = sorted((room for room in rooms if room not in (bow, stern)), key=lambda room: room.area)
        stern, bow = stern or (ends.pop() if ends[2:] else None), bow or (ends.pop() if ends[2:] else None)
        cabins = [room for room in rooms if room is not bow and room is not stern]
        port, starboard = shares(cabins, 2)[::-1]
        if not level:
            starboard.insert(len(starboard) // 2, draft.entrance)
        areas = [sum(it.area for room in side for it in (room, *draft.closets(room))) for side in (port, starboard)]
        counts = [sum(1 + len(draft.closets(room)) for room in side) for side in (port, starboard)]
        length = max(8, 4 * max(counts), ceil(max(areas) / (beam - 0.5)))
        hull = _hull(length, beam)
        hall = draft.way(parent=passages.get(level - (1 if level > 0 else -1)) if level else draft.entrance, opening=0)
        passages[level] = draft.put(hall, box(0, -1, length, 1))
        for room, cells in ((bow, {it for it in hull if it[0] >= length}), (stern, {it for it in hull if it[0] < 0})):
            draft.put(room or hall, cells, hall if room else None)
        for side, sign in ((port, -1), (starboard, 1)):
            cells = draft.free({cell for cell in hull if cell[1] * sign > 0})
            if side:
                ring(draft, hall, cells, side, lambda cell: cell[0])
            else:
                draft.put(hall, cells)
        for room in draft.rooms:
            room.curved |= room.level == level
        if not level:
            left, _, right, bottom = bounds(draft.entrance.cells)
            draft.entrance.parent, draft.entrance.near = None, ((left + right) // 2, bottom)
            draft.kept_clear[0] |= box(left, bottom, right, bottom + 9)
            draft.lay("furrow", {(x, y) for x, y in box(-15, -beam, -4, beam) if abs(y + 0.5) < beam + (x + 4) / 3.5})
        place_the_rest(draft)


def _hull(length: int, beam: int) -> set[Cell]:
    """Its waist runs from 0 to that length."""

    def half(x: float) -> float:
        if x < 0:
            return (beam + 1) * (1 - (x / 8.5) ** 2)
        taper = max(0, x - length + 6) / 14.5
        return (beam + 1) * (1 - taper**2)

    return {(x, y) for x, y in box(-6, -beam - 1, length + 8, beam + 1) if abs(y + 0.5) <= half(x + 0.5)}
