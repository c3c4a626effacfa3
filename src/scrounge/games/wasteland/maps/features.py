"""What a map is drawn with. Places are in squares, counted from 0 at its top left."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MOST_SQUARES = 250
"""Along one side."""
MOST_WALLS = 20_000
"""Straight pieces."""
ARMS_LENGTH = 1.6
"""What anyone can reach or feel for, in squares."""

Place = Annotated[float, Meta(ge=-1, le=MOST_SQUARES + 1)]
Point = tuple[float, float]
Square = tuple[Annotated[int, Meta(ge=0, lt=MOST_SQUARES)], Annotated[int, Meta(ge=0, lt=MOST_SQUARES)]]
Metres = Annotated[float, Meta(ge=0, le=100_000)]

WallKind = Literal["wall", "door", "locked door", "secret door", "window", "low cover"]
DOORS = ("door", "locked door", "secret door")
Hazard = Literal["fire", "poison", "radiation", "pit"]
PatchKind = Literal["rough", "water", "road", "floor", Hazard]
Finish = Literal["", "tiles", "boards", "carpet", "plates", "earth", "dust", "paving", "crag"]
HARD_GOING = ("rough", "water")
HAZARDS: tuple[Hazard, ...] = ("fire", "poison", "radiation", "pit")
Light = Literal["lit", "dim", "dark"]
Veil = Literal["smoke", "darkness"]


class _Feature(Struct, frozen=True, array_like=True, order=True):
    pass


class Wall(_Feature, frozen=True):
    x1: Place
    y1: Place
    x2: Place
    y2: Place
    kind: WallKind = "wall"

    @property
    def middle(self) -> Point:
        return (self.x1 + self.x2) / 2, (self.y1 + self.y2) / 2


class Patch(_Feature, frozen=True):
    """Ground of one kind."""

    kind: PatchKind
    squares: tuple[Square, ...]
    hidden: bool = False
    """A trap, until someone walks into it."""
    finish: Finish = ""
    """Only for the eye, as is the next."""
    soft: bool = False
    """A floor that follows a curved wall."""


class Prop(_Feature, frozen=True):
    """A thing on a made-up field, around its middle. `props.py` has the kinds."""

    kind: Annotated[str, Meta(pattern="^[a-z-]{1,20}$")]
    x: Place
    y: Place
    turn: Annotated[int, Meta(ge=0, lt=360)] = 0
    scale: Annotated[float, Meta(gt=0, le=10)] = 1


class Lamp(_Feature, frozen=True):
    square: Square
    metres: Metres


class Cloud(_Feature, frozen=True):
    """Smoke or darkness, which sight passes neither into nor out of."""

    kind: Veil
    square: Square
    metres: Metres
    """Its radius."""
    until: int | None = None
    """On the game clock."""
    seen: bool = False
    kept_by: str = ""
    """The id of whoever keeps it up."""


def centre(square: Square) -> Point:
    return square[0] + 0.5, square[1] + 0.5


def steps_between(one: Square, other: Square) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))
