"""A clinic, a school, a church, a museum and a prison."""

from scrounge.games.wasteland.plans.arranging import LEFT, RIGHT, cap, place_the_rest, rows, shares, wing
from scrounge.games.wasteland.plans.draft import Draft, Room
from scrounge.games.wasteland.plans.layouts.parts import car_park, flank, lobby, path
from scrounge.games.wasteland.plans.shapes import EAST, NORTH, SOUTH, WEST, Axis, bounds, box, chamfered, disc, joined


def clinic(draft: Draft) -> None:
    """A lobby with the pharmacy beside it, and wards off corridors in an L, a T or a cross."""
    draft.spread(draft.rng.randint(14, 20), 1, cellar=len(draft.waiting("back")) > 2)
    draft.soil = "grass"
    entrance = lobby(draft, least=(6, 6))
    flank(draft, entrance, draft.waiting("front"))
    hall = draft.put(draft.way(parent=entrance, opening=2), box(-1, -2, 1, 0))
    arms = [Axis((-1, -2), EAST), Axis((0, -1), WEST), Axis((-1, -1), NORTH)]
    count = len(draft.waiting())
    arms = arms if count > 8 else draft.rng.sample(arms, 1 + (count > 3))
    draft.spine = hall, min(arms, key=lambda it: it.heading == NORTH)
    # The north arm comes last, since it must clear the rooms of the others.
    arms.sort(key=lambda it: it.heading == NORTH)
    draft.kept_clear[0] |= box(-1, -40, 1, -2) if arms[-1].heading == NORTH else set()
    for axis, rooms in zip(arms, shares(draft.waiting(), len(arms)), strict=True):
        end = next((room for room in reversed(rooms) if room.wanted.role in ("back", "hub")), None)
        draft.kept_clear[0] -= axis.box(0, 40, 0, 2)
        arm, start = (draft.branch(hall), 0) if axis.heading == NORTH else (hall, -1)
        wing(draft, arm, axis._replace(start=axis.cell(2)), rooms, end, start=start)
    car_park(draft, entrance)


def school(draft: Draft) -> None:
    """Wings of classrooms behind a long front, with the gym at one end."""
    draft.spread(22, 1)
    draft.soil = "grass"
    gym, rooms = draft.first("hub"), draft.waiting("room", "back", "way")
    count = 1 + (len(rooms) > 4) + (len(rooms) > 13)
    pitch = draft.rng.randint(18, 20)
    right = pitch * (count - 1) // 2
    left = right - pitch * (count - 1)
    entrance = lobby(draft, least=(6, 6))
    hall = draft.put(draft.way(parent=entrance, opening=2), box(min(left, -3) - 6, -2, max(right, 3) + 6, 0))
    west, _, east, _ = bounds(hall.cells)
    draft.spine = hall, Axis((west, -2), EAST)
    for start, heading, side, most in (((0, -2), EAST, RIGHT, east), ((-1, -1), WEST, LEFT, -west)):
        fronts = draft.waiting("front")
        some = fronts if heading == WEST else fronts[::2]
        rows(draft, hall, Axis(start, heading), some, depth=4, sides=[side], most=most)
    for at, some in enumerate(shares(rooms, count)):
        if some:
            end = some[-1] if len(some) % 2 and len(some) > 1 else None
            wing(draft, draft.branch(hall), Axis((left + pitch * at - 1, -3), NORTH), some, end)
    if gym:
        gym.area = max(gym.area, 90)
        cap(draft, hall, Axis((east + 1, -2), EAST), 1, 2, gym)
        draft.put(hall, box(east, -2, east + 2, 0))
    if other := draft.first("hub"):
        cap(draft, hall, Axis((west - 2, -1), WEST), 1, 2, other)
        draft.put(hall, box(west - 2, -2, west, 0))
    for at in range(count - 1):
        draft.lay("lawn", box(left + pitch * at + 7, -12, left + pitch * (at + 1) - 7, -3))
    car_park(draft, entrance)


def church(draft: Draft) -> None:
    """A porch, a nave, transepts and an apse, with a cloister if there are many rooms, and a crypt."""
    draft.spread(99, 1, cellar=len(draft.waiting("back")) > 1 or draft.rng.random() < 0.8)
    draft.soil, draft.loops = "grass", 0
    half, long = draft.rng.choice((4, 4, 5)), draft.rng.randint(14, 18)
    porch = draft.enter(box(-2, 0, 3, 4))
    nave = draft.put(draft.main(), box(-half, -long, half + 1, 0), porch, 1)
    nave.near = (0, 0)
    draft.spine = nave, Axis((-half, -long + 1), SOUTH)
    altars = [room for room in draft.waiting() if room.furniture == "altar"]
    apse = box(1 - half, -long - 3, half, -long) | {it for it in disc(0.5, -long - 3, half - 0.4) if it[1] < -long}
    chancel = draft.put(altars[0], apse, nave, 3) if altars else draft.put(nave, apse)
    chancel.curved, chancel.near = True, (0, -long) if altars else nave.near
    reach = draft.rng.randint(4, 5)
    for cells in (box(-half - reach, 1 - long, -half, 6 - long), box(half + 1, 1 - long, half + 1 + reach, 6 - long)):
        if room := draft.first("room", "hub"):
            draft.put(room, cells, nave, 2 * (room.furniture in ("altar", "pews", "crypt")))
        else:
            draft.put(nave, cells)
    flank(draft, porch, draft.waiting("front"), depth=3)
    if len(draft.waiting()) > 2:
        _cloister(draft, nave, half + 1, 6 - long)
    place_the_rest(draft)
    draft.lay("graves", box(-half - 10, 7 - long, -half - 2, -1))
    path(draft, porch)


def _cloister(draft: Draft, nave: Room, left: int, top: int) -> None:
    side = 8 + 2 * (len(draft.waiting()) > 6)
    walk = draft.way(parent=nave, opening=0)
    garth = box(left + 2, top + 2, left + side - 2, top + side - 2)
    draft.put(walk, box(left, top, left + side, top + side) - garth)
    draft.kept_clear[0] |= garth
    draft.lay("lawn", garth)
    rows(draft, walk, Axis((left + side - 1, top), SOUTH), draft.waiting(), depth=4, sides=[LEFT], most=side)
    rows(draft, walk, Axis((left, top + side - 2), EAST), draft.waiting(), depth=4, sides=[RIGHT], most=side + 2)
    if rest := draft.waiting():
        wing(draft, walk, Axis((left + side - 2, top - 1), NORTH), rest, depth=4)


def museum(draft: Draft) -> None:
    """A portico, a rotunda, and galleries that lead one into the next."""
    draft.spread(15, 1, cellar=draft.rng.random() < 0.6)
    draft.soil, draft.loops = "grass", 0
    entrance = lobby(draft, least=(8, 4))
    radius = draft.rng.choice((5, 6))
    rotunda = draft.put(draft.main(), disc(0, -radius, radius + 0.3), entrance, 2)
    rotunda.curved, rotunda.near = True, (0, 0)
    draft.spine = rotunda, Axis((radius - 2, -radius), WEST)
    flank(draft, entrance, draft.waiting("front"), depth=4)
    arms = [Axis((radius, -radius - 1), EAST), Axis((-radius - 1, -radius), WEST), Axis((-1, -2 * radius - 1), NORTH)]
    waiting = draft.waiting()
    galleries = [room for room in waiting if room.wanted.size != "small" and not room.barred][:9]
    for at, axis in enumerate(arms):
        before, along = rotunda, 0
        for room in galleries[at::3]:
            across = 6 if room.area < 40 else 8
            length = max(4, round(room.area / across))
            draft.put(room, axis.box(along, length, 1 - across // 2, across), before, 2).near = axis.cell(along)
            before, along = room, along + length
        if before is not rotunda and (last := draft.first("back")) and last not in galleries:
            cap(draft, before, axis, along, 2, last)
    if rest := draft.waiting():
        host = galleries[2::3][-1] if len(galleries) > 2 else rotunda
        if len(rest) > 3 and draft.is_free(box(-1, (top := bounds(host.cells)[1]) - 9, 1, top)):
            wing(draft, draft.way(parent=host, opening=0), Axis((-1, top - 1), NORTH), rest, depth=4)
    path(draft, entrance, 4)


def prison(draft: Draft) -> None:
    """Cell blocks that fan out from a guardroom, inside a wall."""
    draft.spread(26, 1)
    draft.windows, draft.loops = False, 0
    gate = lobby(draft, least=(6, 4))
    hall = draft.way(parent=gate, opening=0)
    for room in draft.waiting():
        room.furniture = "cell" if room.furniture == "cages" else room.furniture
    offices = [room for room in draft.waiting() if room.furniture not in ("cell", "bunks", "yard")]
    yard = next((room for room in draft.waiting() if room.furniture == "yard" and not room.barred), None)
    guards = next((room for room in offices if room.wanted.role == "hub" and room.area < 60), None)
    ends = [room for room in offices if room.wanted.role in ("hub", "back") and room is not guards][:3]
    offices = [room for room in offices if room is not guards and room not in ends]
    length = wing(draft, hall, Axis((-1, -1), NORTH), offices[:8], start=3, least=5) + 2
    draft.put(hall, box(-1, -length, 1, 0))
    top = -length - 8
    centre = draft.put(guards or hall, chamfered(box(-4, top, 4, -length), 2), hall if guards else None)
    centre.curved = True
    arms = [Axis((4, top + 3), EAST), Axis((-5, top + 4), WEST), Axis((-1, top - 1), NORTH)]
    draft.spine = hall, Axis((-1, -4), NORTH)
    cells = [room for room in draft.waiting() if room is not yard and room not in ends]
    for axis, some in zip(arms, shares(cells, 3), strict=True):
        if some or ends:
            block = draft.way(parent=centre, opening=0) if guards or len(some) > 2 else centre
            for room in some:
                room.glazed = room.furniture == "cell"
            wing(draft, block, axis, some, ends.pop() if ends else None, depth=3, start=1)
    place_the_rest(draft)
    left, top, right, _ = bounds(draft.owners[0], 3)
    _wall_in(draft, yard or draft.way("yard"), hall, chamfered(box(left, top, right, 0), 3))
    path(draft, gate, 4)


def _wall_in(draft: Draft, yard: Room, hall: Room, cells: set[tuple[int, int]]) -> None:
    draft.put(yard, joined((1, -1), draft.free(cells)), hall, 0)
    yard.open_air = yard.curved = True
