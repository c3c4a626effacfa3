"""A plan in the making: which squares each room has, and from which room it is entered."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from math import ceil
from random import Random
from typing import Literal

from scrounge.games.wasteland.maps.records import Soil
from scrounge.games.wasteland.plans.plan import OUTSIDE
from scrounge.games.wasteland.plans.shapes import NORTH, Axis, Cell, bounds
from scrounge.games.wasteland.plans.wanted import Furniture, Role, Wanted

WIDE_OPEN = 999
_AREAS = {"small": 11, "medium": 23, "large": 46, "huge": 100}
_ADDED: dict[str, Furniture] = {"corridor": "bare", "stairwell": "bare", "yard": "yard", "tunnel": "bare"}

Ground = Literal["lot", "lawn", "graves", "road", "path", "furrow", "pumps", "rails", "water", "lid"]
"""What lies on some squares, in a room or out of doors."""


class Crowded(Exception):
    """The rooms do not fit this way, and the layout must try again."""


@dataclass(eq=False)
class Room:
    index: int
    wanted: Wanted
    area: float = 0
    level: int = 0
    cells: set[Cell] = field(default_factory=set)
    parent: "Room | None" = None
    """From which it is entered: by stairs, if that is on another level."""
    opening: int = 0
    """The width of the gap by which it is entered. With none, there is a door."""
    near: Cell | None = None
    """Where the way into it should be."""
    glazed: bool = False
    """It has windows beside that."""
    curved: bool = False
    open_air: bool = False
    walled: bool = True
    host: "Room | None" = None
    """The room whose closet it is."""
    furniture: Furniture = "bare"

    def __hash__(self) -> int:
        return self.index

    @property
    def barred(self) -> bool:
        return self.wanted.door != "door"

    @property
    def behind(self) -> "Room | None":
        """The last locked or secret room on the way to it."""
        return self if self.barred else self.parent and self.parent.behind


class Draft:
    def __init__(self, wanted: Sequence[Wanted], rng: Random) -> None:
        self.rng = rng
        self.rooms = [
            Room(at, each, _AREAS[each.size] * rng.uniform(0.88, 1.15), furniture=each.furniture)
            for at, each in enumerate(wanted)
        ]
        self.entrance = next((room for room in self.rooms if room.wanted.role == "entrance"), self.rooms[0])
        for before, room in zip(self.rooms, self.rooms[1:], strict=False):
            if room.wanted.role == "closet" and room is not self.entrance and before.wanted.role != "way":
                room.host = before
        kinds = sorted({each.kind for each in wanted})
        rng.shuffle(kinds)
        self._order = sorted(self.rooms, key=lambda room: kinds.index(room.wanted.kind))
        self.spare = [
            room
            for room in self.rooms
            if room.wanted.role == "way" and not room.barred and not room.wanted.floor and room is not self.entrance
        ]
        """Ways that were wanted, and have not yet been given a job."""
        self.level = 0
        """The one being drawn."""
        self.owners: dict[int, dict[Cell, Room]] = defaultdict(dict)
        self.kept_clear: dict[int, set[Cell]] = defaultdict(set)
        self.grounds: list[tuple[int, Ground, set[Cell]]] = []
        self.apron = Room(OUTSIDE, Wanted(kind="outside"), curved=True)
        """The hollow before a way into the earth."""
        self.spine: tuple[Room, Axis] | None = None
        """Where the floors that the layout leaves undrawn begin."""
        self.soil: Soil = "dust"
        self.windows = True
        self.natural = False
        self.decks = False
        self.loops = 0.15
        """The chance of a door between two rooms that merely touch."""
        self.spread(len(wanted), 1)

    def mix(self) -> None:
        """Rooms of a kind are no longer kept together."""
        self.rng.shuffle(self._order)

    def spread(self, each_floor: int, step: int, *, first: int = 0, cellar: bool = False) -> None:
        """Shares out over floors the rooms that name none, with the farthest in on the last, or in a cellar."""
        free = [room for room in self._order if room.wanted.floor is None and not room.host and room not in self.spare]
        fixed = [room for room in free if room is self.entrance or room.wanted.role in ("front", "hub")]
        backs = [room for room in free if room.wanted.role == "back" and room not in fixed]
        rest = [room for room in free if room not in fixed and room not in backs] + backs * (not cellar)
        counted = rest if first else fixed + rest
        floors, area, done = ceil(len(counted) / each_floor), sum(room.area for room in counted), 0.0
        for room in counted:
            # Each floor is a little smaller than the one before.
            room.level, done = first + step * int((done / area) ** 1.25 * floors), done + room.area
        for room in fixed:
            room.level = first if room.wanted.role == "hub" else 0
        for room in backs * cellar:
            room.level = -1
        for room in self.rooms:
            if room.wanted.floor is not None:
                room.level = room.wanted.floor
        self.entrance.level = 0
        # No floor is left empty between two others.
        used = sorted({room.level for room in self.rooms if not room.host})
        for room in self.rooms:
            room.level = room.host.level if room.host else used.index(room.level) - used.index(0)

    @property
    def levels(self) -> list[int]:
        """Each after the one from which it is reached."""
        return sorted({room.level for room in self.rooms}, key=lambda level: (level < 0, abs(level)))

    def waiting(self, *roles: Role) -> list[Room]:
        """The rooms of this level that are still to be drawn, with the farthest in last."""
        rooms = [room for room in self._order if room.level == self.level and not room.cells and not room.host]
        rooms = [room for room in rooms if room is not self.entrance and room not in self.spare]
        return sorted(
            (room for room in rooms if not roles or room.wanted.role in roles), key=lambda it: it.wanted.role == "back"
        )

    def first(self, *roles: Role) -> Room | None:
        return next((room for role in roles for room in self.waiting(role)), None)

    def main(self) -> Room:
        """The room that the others stand around."""
        plain = [room for room in self.waiting() if room.wanted.door != "secret door"]
        hubs = [room for room in plain if room.wanted.role == "hub"] or [room for room in plain if not room.barred]
        return max(hubs, key=lambda room: _AREAS[room.wanted.size]) if hubs else self.way()

    def way(self, kind: str = "corridor", parent: Room | None = None, opening: int = WIDE_OPEN) -> Room:
        """One that was wanted, or else a new one."""
        fitting = [
            room
            for room in self.spare
            if room.wanted.floor in (None, self.level) and (room.furniture == "yard") == (kind == "yard")
        ]
        if fitting:
            room = min(fitting, key=lambda it: (kind not in it.wanted.kind, "stair" in it.wanted.kind))
            self.spare.remove(room)
            self._order.remove(room)
        else:
            room = Room(len(self.rooms), Wanted(kind=kind, role="way"), _AREAS["medium"], furniture=_ADDED[kind])
            self.rooms.append(room)
        room.level, room.parent, room.opening = self.level, parent, opening
        return room

    def branch(self, hall: Room) -> Room:
        """More of a way, which is a room of its own if there is one to spare."""
        return self.way(parent=hall) if len(self.spare) >= len(self.levels) else hall

    def closets(self, room: Room) -> list[Room]:
        after = self.rooms[room.index + 1 : room.index + 2]
        return [*after, *self.closets(after[0])] if after and after[0].host is room else []

    def is_free(self, cells: set[Cell]) -> bool:
        return self.owners[self.level].keys().isdisjoint(cells) and self.kept_clear[self.level].isdisjoint(cells)

    def free(self, cells: set[Cell]) -> set[Cell]:
        owners = self.owners[self.level]
        return {cell for cell in cells if cell not in owners}

    def put(self, room: Room, cells: set[Cell], parent: Room | None = None, opening: int | None = None) -> Room:
        owners = self.owners[self.level]
        if not cells or not owners.keys().isdisjoint(cells - room.cells):
            raise Crowded
        owners.update(dict.fromkeys(cells, room))
        room.cells |= cells
        room.level, room.parent = self.level, parent or room.parent
        room.opening = room.opening if opening is None else opening
        return room

    def enter(self, cells: set[Cell]) -> Room:
        """Draws the entrance, with its door in the middle of the south side and nothing built before that."""
        left, _, right, bottom = bounds(cells)
        self.entrance.near = (left + right) // 2, bottom
        self.kept_clear[0] |= Axis((self.entrance.near[0] - 1, bottom + 11), NORTH).box(0, 12, 0, 3)
        return self.put(self.entrance, cells)

    def lay(self, ground: Ground, cells: set[Cell]) -> None:
        self.grounds.append((self.level, ground, cells))
        if ground in ("lot", "road", "graves", "lid"):
            self.kept_clear[self.level] |= cells

    def move(self, moved: Callable[[Cell], Cell]) -> None:
        def all_moved(cells: Iterable[Cell]) -> set[Cell]:
            return set(map(moved, cells))

        self.owners.clear()
        for room in (*self.rooms, self.apron):
            room.cells, room.near = all_moved(room.cells), room.near and moved(room.near)
            self.owners[room.level].update(dict.fromkeys(room.cells, room))
        self.grounds = [(level, ground, all_moved(cells)) for level, ground, cells in self.grounds]
