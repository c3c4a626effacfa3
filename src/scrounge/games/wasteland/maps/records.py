"""A map is two records, so that the log keeps a move without a copy of every wall."""

from collections.abc import Callable, Iterable
from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta, Struct, structs

from scrounge.errors import Refusal
from scrounge.formats.tiles import Tiled
from scrounge.games.wasteland.maps.features import (
    MOST_SQUARES,
    MOST_WALLS,
    Cloud,
    Lamp,
    Light,
    Metres,
    Patch,
    Prop,
    Square,
    Wall,
)
from scrounge.kit.records import Record
from scrounge.kit.world import World

_Side = Annotated[int, Meta(ge=1, le=MOST_SQUARES)]
Soil = Literal["dust", "grass", "asphalt", "concrete", "sand", "mud", "scree", "ash", "rock", "void"]


class Backdrop(Struct, frozen=True, kw_only=True):
    """A picture, and how the grid lies on it, in its pixels."""

    picture: Tiled
    square: Annotated[float, Meta(ge=1, le=100_000)]
    left: float = 0
    """Where the first square starts. Part of it may lie outside the picture."""
    top: float = 0


class Token(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    """Its character's."""
    square: Square
    spotted: bool = False
    """Players see it now."""
    shown: bool = False
    """The GM has it shown, whether or not the party sees it."""
    lamp: Metres = 0
    """How far what it carries gives light."""


class Map(Record, frozen=True, kw_only=True, cache_hash=True):
    """What seldom changes."""

    noun: ClassVar[str] = "map"

    width: _Side
    height: _Side
    metres: Annotated[float, Meta(ge=0.1, le=1_000)]
    """The side of a square."""
    backdrop: Backdrop | None = None
    soil: Soil = "dust"
    walls: Annotated[tuple[Wall, ...], Meta(max_length=MOST_WALLS)] = ()
    patches: tuple[Patch, ...] = ()
    props: tuple[Prop, ...] = ()
    lamps: tuple[Lamp, ...] = ()
    party_start: Square | None = None
    foes_start: Square | None = None

    @property
    def board_id(self) -> str:
        return f"{Board.noun}.{self.id.partition('.')[2]}"

    def has(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def known_as(self) -> str:
        return "The map"

    def known(self, world: World) -> bool:
        return isinstance(board := world.record(self.board_id), Board) and board.in_play

    def as_known(self, world: World) -> "Map":
        from scrounge.games.wasteland.maps.knowing import known_map

        return known_map(self, world.get(Board, self.board_id))

    def pictures(self) -> Iterable[str]:
        return filter(None, self.backdrop.picture.tiles) if self.backdrop else ()

    def part_of_picture(self, world: World, name: str, load: Callable[[str], bytes]) -> bytes | None:
        from scrounge.games.wasteland.maps.backdrop import tile

        return tile(self, world.get(Board, self.board_id), name, load, whole=world.seat.is_gm)

    def locked(self) -> Iterable[str]:
        return set(self.__struct_fields__) - {"name", "notes", "metres", "soil"}


class Board(Record, frozen=True, kw_only=True):
    """What changes on a map as it is played."""

    noun: ClassVar[str] = "board"
    by_hand = False

    map: str
    in_play: bool = False
    tokens: tuple[Token, ...] = ()
    light: Light = "lit"
    clouds: tuple[Cloud, ...] = ()
    opened: tuple[Wall, ...] = ()
    """Doors that stand open."""
    seen_open: tuple[Wall, ...] = ()
    """Those that did when the party last saw them."""
    seen: bytes = b""
    """What the party remembers, packed as in `fog.py`."""
    in_view: bytes = b""

    def token(self, id: str) -> Token | None:
        return next((token for token in self.tokens if token.id == id), None)

    def known(self, world: World) -> bool:
        return self.in_play

    def as_known(self, world: World) -> Self:
        tokens = (each for each in self.tokens if each.spotted and world.record(each.id))
        return structs.replace(
            super().as_known(world),
            tokens=tuple(sorted((structs.replace(each, shown=False) for each in tokens), key=lambda it: it.id)),
            clouds=tuple(structs.replace(each, until=None, kept_by="") for each in self.clouds if each.seen),
            opened=self.seen_open,
        )


def board_in_play(world: World) -> Board | None:
    return next((board for board in world.all(Board) if board.in_play), None)


def the_board(world: World) -> Board:
    if board := board_in_play(world):
        return board
    raise Refusal("No map is in play. The GM brings one with map, or makes one up with field.")
