"""A floor plan, as it is stored. Places are in squares, and every floor lies on the same grid."""

from collections.abc import Iterator
from itertools import product
from typing import Literal

from msgspec import Struct

from scrounge.games.wasteland.maps.features import Patch, Point, Prop, Square, Wall
from scrounge.games.wasteland.maps.records import Map, Soil
from scrounge.games.wasteland.plans.wanted import Layout, Lock

Box = tuple[int, int, int, int]
"""Left, top, right and bottom."""
Opening = Literal[Lock, "gap", "breach"]
OUTSIDE = -1


class Space(Struct, frozen=True, kw_only=True):
    """Where a room lies."""

    kind: str
    floor: int
    boxes: tuple[Box, ...]
    outline: tuple[tuple[Point, ...], ...]
    """Closed rings, of which any but the first are holes."""
    middle: Square
    """A clear square, for its number or for whoever waits there."""
    exits: tuple[int, ...] = ()
    """The rooms that its doors and stairs lead to."""
    open_air: bool = False
    walled: bool = True

    def squares(self) -> Iterator[Square]:
        for left, top, right, bottom in self.boxes:
            yield from product(range(left, right), range(top, bottom))

    def has(self, square: Square) -> bool:
        return any(left <= square[0] < right and top <= square[1] < bottom for left, top, right, bottom in self.boxes)


class Doorway(Struct, frozen=True, kw_only=True):
    floor: int
    rooms: tuple[int, int]
    """The one nearer to the way in comes first, and may be OUTSIDE."""
    squares: tuple[Square, Square]
    """Either side of it, in the same order."""
    kind: Opening
    wall: Wall
    """As the map has it. A gap or a breach is not on the map."""
    gap: tuple[Wall, ...] = ()
    """All the pieces of wall that a gap or a breach stands in place of."""


class Stairs(Struct, frozen=True, kw_only=True):
    square: Square
    """The same on both floors."""
    floors: tuple[int, int]
    """The lower comes first."""
    rooms: tuple[int, int]


class Floor(Struct, frozen=True, kw_only=True):
    level: int
    name: str
    soil: Soil
    arrival: Square
    """Before the entrance, or by the stairs."""
    walls: tuple[Wall, ...]
    patches: tuple[Patch, ...] = ()
    props: tuple[Prop, ...] = ()


class Plan(Struct, frozen=True, kw_only=True):
    layout: Layout
    width: int
    height: int
    rooms: tuple[Space, ...]
    """Those that were wanted, in their order, and then any ways that the layout added."""
    floors: tuple[Floor, ...]
    """The one with the entrance comes first."""
    doors: tuple[Doorway, ...]
    stairs: tuple[Stairs, ...] = ()
    entrance: int = 0

    def floor(self, level: int) -> Floor:
        return next(each for each in self.floors if each.level == level)

    def room_at(self, level: int, square: Square) -> int | None:
        return next((at for at, room in enumerate(self.rooms) if room.floor == level and room.has(square)), None)

    def map_of(self, level: int, name: str, metres: float) -> Map:
        floor = self.floor(level)
        return Map(
            name=name,
            width=self.width,
            height=self.height,
            metres=metres,
            soil=floor.soil,
            walls=floor.walls,
            patches=floor.patches,
            props=floor.props,
            party_start=floor.arrival,
        )
