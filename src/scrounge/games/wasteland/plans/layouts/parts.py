"""What several layouts have in common."""

from collections.abc import Sequence

from scrounge.games.wasteland.plans.arranging import measure
from scrounge.games.wasteland.plans.draft import Draft, Room
from scrounge.games.wasteland.plans.shapes import Cell, blob, bounds, box, joined
from scrounge.games.wasteland.plans.wanted import OUT_OF_DOORS

ROAD = 100
"""A road that reaches so far to either side runs off the map."""


def lobby(draft: Draft, least: tuple[int, int] = (4, 4)) -> Room:
    """The entrance, south of the origin and as wide on either side of it."""
    wide, deep = map(max, measure(draft.entrance), least)
    return draft.enter(box(-((wide + 1) // 2), 0, (wide + 1) // 2, deep))


def flank(draft: Draft, host: Room, rooms: Sequence[Room], depth: int = 0) -> None:
    """One room on either side of it."""
    left, top, right, bottom = bounds(host.cells)
    for room, east in zip(rooms, draft.rng.sample((True, False), 2), strict=False):
        wide, deep = measure(room, depth or min(5, bottom - top))
        cells = box(right, top, right + wide, top + deep) if east else box(left - wide, top, left, top + deep)
        if draft.is_free(cells):
            draft.put(room, cells, host)


def path(draft: Draft, entrance: Room, width: int = 1) -> None:
    left, _, right, bottom = bounds(entrance.cells)
    left = (left + right) // 2 - width // 2
    draft.lay("path", box(left, bottom, left + width, bottom + 4))


def car_park(draft: Draft, entrance: Room, reach: int = 7) -> None:
    left, _, right, bottom = bounds(entrance.cells)
    draft.lay("lot", box(left - reach, bottom + 1, right + reach, bottom + 6))
    path(draft, entrance, 2)


def open_lot(draft: Draft) -> Room:
    """Ground that anyone can walk on to. It is the entrance itself, if that is out of doors."""
    entrance = draft.entrance
    lot = entrance if entrance.furniture in OUT_OF_DOORS and not entrance.barred else draft.way("yard")
    lot.open_air, lot.walled = True, False
    return lot


def hollow(draft: Draft, mouth: Cell) -> None:
    """The way in is through the side of a hill, from a hollow that lies south of this square."""
    x, y = mouth
    cells = draft.free(blob(x + 0.5, y + 4, 3, draft.rng, 0.1) | box(x - 1, y + 1, x + 2, y + 4))
    draft.put(draft.apron, joined((x, y + 1), cells))
    draft.entrance.near, draft.soil, draft.windows = (x, y + 1), "rock", False
