"""The floors, furniture and rubble of one level."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from math import dist

from scrounge.games.wasteland.maps.features import Finish, Patch, PatchKind, Prop
from scrounge.games.wasteland.plans.draft import Draft, Ground, Room
from scrounge.games.wasteland.plans.furniture import GROUNDS, NATURAL_BARE, RUBBLE, STYLES, WILDS, Step, Style
from scrounge.games.wasteland.plans.openings import Openings
from scrounge.games.wasteland.plans.placing import Placer
from scrounge.games.wasteland.plans.shapes import NORTH, WAYS, Cell, blob, bounds, grown, middle_of, rim
from scrounge.games.wasteland.plans.walls import Walls

_LIES: dict[Ground, tuple[PatchKind, Finish]] = {
    "lot": ("road", ""),
    "road": ("road", ""),
    "pumps": ("road", ""),
    "rails": ("road", ""),
    "path": ("road", "paving"),
    "furrow": ("rough", ""),
    "water": ("water", ""),
}
_DECAY = 0.25
"""The share of sound rooms in which some of the ceiling is down."""


class Furnishing:
    def __init__(self, draft: Draft, level: int, openings: Openings, walls: Walls, kept_clear: set[Cell]) -> None:
        self._draft, self._rng, self._openings, self._walls = draft, draft.rng, openings, walls
        self._kept_clear = kept_clear
        self._grounds = [(ground, cells) for at, ground, cells in draft.grounds if at == level]
        self._patches: dict[tuple[PatchKind, Finish, bool], set[Cell]] = defaultdict(set)
        self.props = [_sill(*edge) for edge in openings.sills]
        self.middles = {room: self._furnish(room) for room in openings.rooms}
        if not level:
            self._landscape(openings.outdoors or draft.apron.cells)

    def patches(self) -> Iterator[Patch]:
        for (kind, finish, soft), cells in self._patches.items():
            if cells:
                yield Patch(kind, tuple(sorted(cells)), finish=finish, soft=soft)

    def _style(self, room: Room) -> Style:
        if not self._draft.natural:
            return STYLES[room.furniture]
        return Style("earth", (NATURAL_BARE if room.furniture in ("bare", "pool") else STYLES[room.furniture]).steps)

    def _placer(self, cells: set[Cell], far: Cell) -> Placer:
        cramped = {cell for cell in cells if self._walls.intrusion(cell) > 0.2}
        return Placer(cells, cells - self._kept_clear - cramped, far, self._rng)

    def _furnish(self, room: Room) -> Cell:
        entries = (edge for _, to, edge, _ in self._openings.ways if to is room)
        far = next(((x - a, y - b) for (x, y), (a, b) in entries), NORTH)
        placer, style = self._placer(room.cells, far), self._style(room)
        if room.wanted.collapsed:
            self._bring_down(placer, len(room.cells) * 0.4, RUBBLE)
        if self._draft.natural and room.furniture == "pool":
            x, y = middle_of(room.cells)
            self._grounds.append(("water", blob(x + 0.5, y + 0.5, room.area**0.5 / 2.6, self._rng) & room.cells))
        self._lay_grounds(placer, indoors=not room.open_air)
        _fill(placer, room.cells, style.steps)
        if not room.open_air and len(room.cells) > 15 and self._rng.random() < _DECAY:
            self._bring_down(placer, 3, RUBBLE[1:])
        if not room.open_air or room.furniture in ("garden", "pool"):
            self._floor(room.cells, style.finish)
        self.props += placer.props
        centre, edges = middle_of(room.cells), grown({other for _, other in rim(room.cells)})
        return min(
            sorted(placer.clear), key=lambda it: dist(it, centre) + 1.5 * (it in edges) + 2 * (it in self._kept_clear)
        )

    def _floor(self, cells: set[Cell], finish: Finish) -> None:
        cut = {cell for cell in cells if self._walls.intrusion(cell) > 0.1}
        bent = {cell for cell in cells if self._walls.is_cut(cell)}
        self._patches["floor", finish, False] |= cells - cut
        self._patches["floor", finish, True] |= grown(bent) & cells

    def _bring_down(self, placer: Placer, squares: float, steps: Iterable[Step]) -> None:
        x, y = self._rng.choice(rim(placer.cells))[0]
        heap = blob(x + 0.5, y + 0.5, min(4, (squares / 1.8) ** 0.5), self._rng) & placer.clear
        self._patches["rough", "", False] |= heap
        _fill(placer, heap, steps)
        placer.usable -= heap

    def _lay_grounds(self, placer: Placer, *, indoors: bool = False) -> None:
        for ground, laid in sorted(self._grounds, key=lambda each: each[0] != "path"):
            if (cells := laid & placer.cells) and (not indoors or ground in ("rails", "water")):
                if ground in _LIES:
                    self._patches[(*_LIES[ground], False)] |= cells
                if ground == "rails":
                    self.props += _rails(cells)
                _fill(placer, cells, GROUNDS[ground])
                placer.usable -= cells

    def _landscape(self, outdoors: set[Cell]) -> None:
        placer = self._placer(outdoors, NORTH)
        if self._draft.apron.cells:
            self._floor(outdoors, "dust")
        self._lay_grounds(placer)
        # A tree would hang over the room beside it.
        placer.usable -= grown(self._openings.owners)
        _fill(placer, outdoors, WILDS)
        self.props += placer.props
        # Those in a courtyard, which is neither a room nor out of doors.
        for ground, cells in self._grounds:
            if ground == "lawn" and outdoors.isdisjoint(cells) and self._openings.owners.keys().isdisjoint(cells):
                _fill(garth := self._placer(cells, NORTH), cells, GROUNDS[ground])
                self.props += garth.props


def _fill(placer: Placer, among: set[Cell], steps: Iterable[Step]) -> None:
    placer.among = among
    for step in steps if among else ():
        step(placer)


def _sill(inner: Cell, outer: Cell) -> Prop:
    way = outer[0] - inner[0], outer[1] - inner[1]
    return Prop("sill", (inner[0] + outer[0] + 1) / 2, (inner[1] + outer[1] + 1) / 2, 90 * WAYS.index(way))


def _rails(cells: set[Cell]) -> Iterator[Prop]:
    left, top, right, bottom = bounds(cells)
    if right - left > bottom - top:
        yield from (Prop("rails", x + 0.5, (top + bottom) / 2) for x in range(left, right))
    else:
        yield from (Prop("rails", (left + right) / 2, y + 0.5, 90) for y in range(top, bottom))
