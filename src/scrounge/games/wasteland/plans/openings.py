"""Where the doors, gaps, windows and stairs of a draft go."""

from collections import defaultdict
from collections.abc import Iterable
from math import dist

from scrounge.games.wasteland.maps.features import WallKind
from scrounge.games.wasteland.plans.draft import Crowded, Draft, Room
from scrounge.games.wasteland.plans.plan import Opening
from scrounge.games.wasteland.plans.shapes import Cell, beside, box, joined, middle_of, rim

Edge = tuple[Cell, Cell]
"""The squares on either side of it."""

_BLIND = ("vault", "armory", "cell", "servers", "cryo", "airlock", "store", "theater", "morgue", "reactor", "crypt")


class Openings:
    """Those of one level. No other way into a locked or secret room is easier than its door."""

    def __init__(self, draft: Draft, level: int, width: int, height: int) -> None:
        self._draft, self._rng, self._level = draft, draft.rng, level
        self.owners = draft.owners[level]
        self.rooms = [room for room in draft.rooms if room.level == level]
        open_air = not level and not draft.apron.cells
        self.outdoors = joined((0, 0), box(0, 0, width, height) - self.owners.keys()) if open_air else set()
        self.borders: dict[tuple[Room, Room | None], list[Edge]] = defaultdict(list)
        for room in (*self.rooms, *[draft.apron] * (not level)):
            for edge in rim(room.cells):
                self.borders[room, self.owners.get(edge[1])].append(edge)
        self.cuts: dict[Edge, WallKind | None] = {}
        """What stands in place of a wall, under both orders of its squares."""
        self.ways: list[tuple[Room | None, Room, Edge, Opening]] = []
        """From which room to which, and by which edge, with the square in the second room first."""
        self.gaps: dict[Edge, list[Edge]] = {}
        """The whole of each that is more than a door."""
        self.sills: list[Edge] = []
        """Windows that are barred, or too high to climb through."""

        for room in self.rooms:
            if not room.parent or room.parent.level == level:
                self._enter(room)
        self._add_loops()
        for room in self.rooms:
            if room.wanted.collapsed:
                self._breach(room)
        for room in self.rooms:
            self._add_windows(room)

    def _cut(self, edges: Iterable[Edge], kind: WallKind | None) -> None:
        for one, other in edges:
            self.cuts[one, other] = self.cuts[other, one] = kind

    def _border(self, room: Room, other: Room | None) -> list[Edge]:
        if other or self._draft.apron.cells:
            return self.borders.get((room, other or self._draft.apron), [])
        return [edge for edge in self.borders.get((room, None), []) if edge[1] in self.outdoors]

    def _enter(self, room: Room) -> None:
        if not (edges := self._border(room, room.parent)):
            raise Crowded
        wide = room.opening if room.walled else len(edges)
        kind: Opening = room.wanted.door if room.barred or not wide else "gap"
        central = room.glazed or wide or room.area > 40 or room.curved
        near = room.near or (middle_of([edge[0] for edge in edges]) if central else self._rng.choice(edges)[0])
        self._open(room.parent, room, edges, near, kind, wide)
        if room.glazed and room.parent and not room.barred:
            self._cut(self._spaced([edge for edge in edges if edge not in self.cuts], 1), "window")

    def _open(
        self, start: Room | None, room: Room, edges: list[Edge], near: tuple[float, float], kind: Opening, wide: int = 1
    ) -> None:
        known = set(edges)
        best = min(edges, key=lambda edge: dist(edge[0], near) + 2 * sum(it not in known for it in _either_side(edge)))
        self.ways.append((start, room, best, kind))
        if kind == "gap" or kind == "breach":
            self.gaps[best] = sorted(edges, key=lambda it: (it != best, dist(it[0], best[0]), dist(it[0], near)))[:wide]
            self._cut(self.gaps[best], None)
        else:
            self._cut([best], kind)

    def _neighbours(self, room: Room) -> list[Room]:
        """Those that it touches, has no way to yet, and may have one to."""
        joined = {each for way in self.ways if room in way[:2] for each in way[:2]}
        touching = (other for other in self.rooms if len(self.borders.get((room, other), ())) > 1)
        return [
            it for it in touching if it not in joined and it.behind is room.behind and not it.host and not room.host
        ]

    def _add_loops(self) -> None:
        for room in self.rooms:
            for other in self._neighbours(room):
                both = room.wanted.role == other.wanted.role == "way" and room.open_air == other.open_air
                private = {room.furniture, other.furniture} & {"cell", "washroom", "vault"}
                if other.index < room.index and (both or (not private and self._rng.random() < self._draft.loops)):
                    edges = self.borders[room, other]
                    kind: Opening = "gap" if both or self._draft.natural else "door"
                    self._open(other, room, edges, self._rng.choice(edges)[0], kind, 2)

    def _breach(self, room: Room) -> None:
        others: list[Room | None] = [*self._neighbours(room)]
        if self.outdoors and not room.behind and len(self._border(room, None)) > 2 and room.parent:
            others.append(None)
        if others and room.walled:
            edges = self._border(room, other := self._rng.choice(others))
            self._open(other, room, edges, self._rng.choice(edges)[0], "breach", 2)

    def _add_windows(self, room: Room) -> None:
        if self._level < 0 or self._draft.apron.cells or room.open_air or room.furniture in _BLIND:
            return
        if not (self._draft.windows or room is self._draft.entrance) or (
            room.behind and room.behind.wanted.door == "secret door"
        ):
            return
        for edge in self._spaced([edge for edge in self.borders.get((room, None), []) if edge not in self.cuts], 3):
            if edge[1] in self.outdoors and not room.behind and self._draft.windows and self._rng.random() < 0.7:
                self._cut([edge], "window")
            elif not room.curved:
                self.sills.append(edge)

    def _spaced(self, edges: list[Edge], every: int) -> list[Edge]:
        """Some that are on a straight stretch, and clear of its ends."""
        known = set(edges)
        inner = [edge for edge in edges if all(it in known for it in _either_side(edge))]
        if every == 1:
            return inner or [edge for edge in edges if any(it in known for it in _either_side(edge))][:1]
        chosen: list[Edge] = []
        for edge in inner:
            if all(dist(edge[0], other[0]) >= every or _way(edge) != _way(other) for other in chosen):
                chosen.append(edge)
        return chosen

    def doorsteps(self) -> set[Cell]:
        """The squares that nothing may stand on: all those beside a narrow opening, and the middle of a wide one."""
        steps = {cell for _, _, edge, _ in self.ways for cell in edge}
        cut = (edge for edge, kind in self.cuts.items() if kind is None)
        return steps | {edge[0] for edge in cut if not steps.isdisjoint(beside(edge[0]))}


def _way(edge: Edge) -> Cell:
    return edge[1][0] - edge[0][0], edge[1][1] - edge[0][1]


def _either_side(edge: Edge) -> list[Edge]:
    ((x1, y1), (x2, y2)), (dy, dx) = edge, _way(edge)
    return [((x1 + dx * it, y1 + dy * it), (x2 + dx * it, y2 + dy * it)) for it in (1, -1)]


def stairs_to(room: Room, parent: Room, taken: set[Cell]) -> Cell:
    """A square of both rooms, against a wall if that leaves a way past it."""

    def fault(cell: Cell) -> tuple[int, Cell]:
        walls = [sum(other not in each.cells for other in beside(cell)) for each in (room, parent)]
        crowded = sum(other in taken for other in (cell, *beside(cell))) + 3 * (cell in taken)
        return 3 * crowded + sum({2: 2 * (room.curved or parent.curved), 1: 1, 0: 2}.get(it, 9) for it in walls), cell

    if not (shared := room.cells & parent.cells - taken):
        raise Crowded
    return min(shared, key=fault)
