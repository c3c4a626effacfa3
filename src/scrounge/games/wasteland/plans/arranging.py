"""The ways of adding rooms that layouts share: in rows, in a ring, and wherever there is space."""

from collections.abc import Callable, Sequence
from itertools import count, groupby
from math import atan2, sqrt, tau

from scrounge.games.wasteland.plans.draft import Crowded, Draft, Room
from scrounge.games.wasteland.plans.shapes import NORTH, Axis, Cell, beside, bounds, chamfered, joined, rim
from scrounge.games.wasteland.plans.wanted import OUT_OF_DOORS

LEFT, RIGHT = BOTH = (-1, 1)
_LONGEST = 120
_NARROWEST = 3
_EDGES_TRIED = 40


def measure(room: Room, depth: int = 0) -> tuple[int, int]:
    """Its frontage and depth. One that would be a long strip at that depth juts out instead."""
    if not depth or room.area > 2.1 * depth**2:
        depth = max(_NARROWEST, round(sqrt(room.area * 0.8)))
    return max(_NARROWEST, round(room.area / depth)), depth


def rows(
    draft: Draft,
    hall: Room,
    axis: Axis,
    rooms: Sequence[Room],
    *,
    width: int = 2,
    depth: int = 5,
    sides: Sequence[int] = BOTH,
    start: int = 0,
    most: int = _LONGEST,
    apart: int = 0,
) -> int:
    """Rooms along a hall of that width, each on the side that is shorter so far. Gives how far they reach."""
    reach = dict.fromkeys(sides, start)
    last: dict[int, tuple[Room, int]] = {}

    def cells(side: int, along: int, length: int, deep: int) -> set[Cell]:
        return axis.box(along, length, width if side == RIGHT else -deep, deep)

    for room in rooms:
        length, deep = measure(room, depth)
        spots = {
            side: next(
                (at for at in range(reach[side], most - length + 1) if draft.is_free(cells(side, at, length, deep))),
                None,
            )
            for side in sides
        }
        if not (fitting := [(at, side) for side, at in spots.items() if at is not None]):
            continue
        at, side = min(fitting)
        for each in (room, *draft.closets(room)):
            length, deep = measure(each, depth)
            if not draft.is_free(cells(side, at, length, deep)):
                break
            draft.put(each, cells(side, at, length, deep), each.host or hall)
            at, last[side] = at + length, (each, deep)
        reach[side] = at + apart
    end = max(start, max(reach.values()) - apart)
    # A side that falls just short is made flush.
    for side, (room, deep) in last.items():
        if (
            not apart
            and 0 < end - reach[side] <= _NARROWEST
            and draft.is_free(more := cells(side, reach[side], end - reach[side], deep))
        ):
            draft.put(room, more)
    return end


def wing(
    draft: Draft,
    hall: Room,
    axis: Axis,
    rooms: Sequence[Room],
    end: Room | None = None,
    *,
    width: int = 2,
    depth: int = 5,
    start: int = 0,
    least: int = 3,
) -> int:
    """A corridor as long as its rooms need, with one more across its end."""
    others = [room for room in rooms if room is not end]
    length = max(least, rows(draft, hall, axis, others, width=width, depth=depth, start=start))
    draft.put(hall, axis.box(0, length, 0, width))
    if end:
        cap(draft, hall, axis, length, width, end)
    return length


def cap(draft: Draft, hall: Room, axis: Axis, at: int, width: int, room: Room, cut: int = 0) -> None:
    across, deep = measure(room)
    across = max(width, across + (across - width) % 2)
    cells = axis.box(at, deep, (width - across) // 2, across)
    if draft.is_free(cells):
        room.curved = min(across, deep) > 2 * cut + 1 > 1
        draft.put(room, chamfered(cells, cut * room.curved), hall).near = axis.cell(at, width // 2)


def shares(rooms: Sequence[Room], parts: int) -> list[list[Room]]:
    """So many runs of about the same length."""
    return [list(rooms[len(rooms) * at // parts : len(rooms) * (at + 1) // parts]) for at in range(parts)]


def ring(draft: Draft, hall: Room, cells: set[Cell], rooms: Sequence[Room], order: Callable[[Cell], float]) -> None:
    """Cuts a band of squares into rooms by their areas. Squares of the same order stay together."""
    rooms = [each for room in rooms for each in (room, *draft.closets(room))]
    weights = [sqrt(room.area) for room in rooms]
    slices = [set(each) for _, each in groupby(sorted(draft.free(cells), key=order), order)]
    total, done = sum(map(len, slices)), 0
    for at, room in enumerate(rooms):
        part: set[Cell] = set()
        while slices and (not part or done + len(slices[0]) / 2 <= total * sum(weights[: at + 1]) / sum(weights)):
            done += len(slices[0])
            part |= slices.pop(0)
        if not part:
            raise Crowded
        pieces = [joined(cell, part) for cell in (min(part), max(part), sorted(part)[len(part) // 2])]
        part = max(pieces, key=len)
        # One that is all corner is entered through its neighbour.
        touching = [draft.owners[draft.level].get(other) for _, other in rim(part)]
        hosts = (each for each in (room.host, hall, *rooms[:at], draft.entrance) if each and each in touching)
        draft.put(room, part, next(hosts, hall))


def round_a_core(cell: Cell, half: int, start: float = 0) -> float:
    """An order for a ring around a square, clockwise from an angle, that cuts it into rooms with straight walls."""
    x, y = (min(half, max(-half - 1, each)) + 0.5 for each in cell)
    return (atan2(y, x) - start) % tau


def annex(draft: Draft, room: Room, hosts: Sequence[Room]) -> None:
    """Builds it on to the first of them that has space, where it nestles best."""
    room.open_air |= room.furniture in OUT_OF_DOORS and not draft.level and not draft.apron.cells
    owners, size = draft.owners[draft.level], measure(room)
    if room.wanted.role == "way":
        size = (6, 5) if room.open_air else (2, 5)
    for host in hosts:
        edges = [edge for edge in rim(host.cells) if edge[1] not in owners]
        spots: list[tuple[int, int, set[Cell]]] = []
        for (x, y), out in draft.rng.sample(edges, min(len(edges), _EDGES_TRIED)):
            axis = Axis(out, (out[0] - x, out[1] - y))
            for across in (0, 1 - size[0]):
                if draft.is_free(cells := axis.box(0, size[1], across, size[0])):
                    front = sum(cell in host.cells for cell in axis.box(-1, 1, across, size[0]))
                    flanks = axis.box(0, size[1], across - 1, 1) | axis.box(0, size[1], across + size[0], 1)
                    spots.append((2 * front + sum(cell in owners for cell in flanks), len(spots), cells))
        if spots:
            draft.put(room, max(spots)[2], host)
            return
    raise Crowded


def place_the_rest(draft: Draft) -> None:
    """Finds a place for every room of this level that has none."""
    here = [room for room in draft.rooms if room.level == draft.level and room not in draft.spare]
    for room in here:
        if not room.cells:
            hosts = sorted(
                (each for each in here if each.cells),
                key=lambda it: (it is not room.host, it.barred, not it.walled, it.wanted.role not in ("way", "hub")),
            )
            annex(draft, room, hosts)


def storeys(draft: Draft) -> None:
    """Draws each floor that the layout has not, as a corridor above or below its spine."""
    for level in draft.levels:
        draft.level = level
        if not draft.owners[level]:
            nearer = level - (1 if level > 0 else -1)
            host, axis = draft.spine if draft.spine and not nearer else _spine_of(draft, nearer)
            rooms = draft.waiting()
            # A long floor starts as far back as the way below it does, so that it lies over the same ground.
            back = next(steps for steps in count() if axis.cell(-steps - 1) not in host.cells)
            axis = axis._replace(start=axis.cell(-back * (len(rooms) > 3)))
            hall = draft.way("corridor" if len(rooms) > 2 else "stairwell", host)
            wing(draft, hall, axis, rooms, draft.first("hub", "back"), depth=4 + (len(rooms) > 5))
        place_the_rest(draft)
    draft.level, draft.spare = 0, []
    place_the_rest(draft)


def _spine_of(draft: Draft, level: int) -> tuple[Room, Axis]:
    here = [room for room in draft.rooms if room.level == level and room.cells]
    host = min(here, key=lambda it: (it.open_air, bool(it.behind), it.wanted.role != "way"))
    if draft.spine and draft.spine[1].start in host.cells:
        return host, draft.spine[1]
    inner = [cell for cell in host.cells if beside(cell)[1] in host.cells] or list(host.cells)
    bottom = bounds(inner)[3] - 1
    return host, Axis(min(cell for cell in inner if cell[1] == bottom), NORTH)
