"""What is added to the region's map: pins, and a picture of the GM's own."""

from collections.abc import Callable, Iterable
from typing import Annotated, ClassVar, Self

from msgspec import Meta, structs

from scrounge.formats.tiles import Tiled
from scrounge.games.wasteland.atlas import picture_tiles
from scrounge.games.wasteland.atlas.picture_tiles import Placing
from scrounge.games.wasteland.region.records import HexId, Whereabouts
from scrounge.kit.records import Record
from scrounge.kit.seats import GM
from scrounge.kit.world import World

LONGEST_PIN = 1_000


class Pin(Record, frozen=True, kw_only=True):
    """A note on a hex. The GM's is hidden until it is shared, and a player's is between them and the GM."""

    noun: ClassVar[str] = "pin"

    hex: HexId
    text: Annotated[str, Meta(max_length=LONGEST_PIN)]
    author: str = ""
    """The character whose player pinned it."""
    private: bool = False

    @property
    def shared(self) -> bool:
        return not (self.hidden or self.private)

    def confidant(self) -> str:
        return self.author * self.private

    def answers_to(self, world: World, characters: tuple[str, ...]) -> bool:
        return bool(self.author) and world.confides(self.author)

    def words(self) -> Iterable[str]:
        return [self.text]

    def locked(self) -> Iterable[str]:
        return "author", "private"


class Underlay(Record, frozen=True, kw_only=True):
    """A picture that the hexes are laid over. Players get only the pixels of hexes that the party has seen."""

    noun: ClassVar[str] = "underlay"
    by_hand: ClassVar[bool] = False

    picture: Tiled
    placing: Placing
    seen: tuple[HexId, ...] = ()
    """Only in the players' copy. It leaves out what a lost party has mapped in the wrong place."""

    def as_known(self, world: World) -> Self:
        party, size = world.seen_by(GM).one(Whereabouts), Tiled(self.picture.width, self.picture.height)
        return structs.replace(super().as_known(world), picture=size, seen=party.seen if party else ())

    def pictures(self) -> Iterable[str]:
        return self.picture.tiles

    def part_of_picture(self, world: World, name: str, load: Callable[[str], bytes]) -> bytes | None:
        seen = self.as_known(world).seen
        return picture_tiles.cut(self.picture, self.placing, seen, name, load, whole=world.seat.is_gm)
