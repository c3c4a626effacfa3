"""The kinds of content that a game has, and the campaign's own among them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from scrounge.formats.flat import flattened, write_cell
from scrounge.kit.records import Homebrew, Record
from scrounge.kit.world import World
from scrounge.names import a_few, counted, listed, match
from scrounge.tables.listing import Listing

if TYPE_CHECKING:
    from scrounge.kit.game import Game


class Shelved(NamedTuple):
    kind: str
    listing: Listing

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.listing.id}"


def kinds_of(game: "Game") -> dict[str, type[Listing]]:
    return {shelf.kind: shelf.type for shelf in game.shelves}


def key_of(world: World, listing: Listing) -> str:
    return next(Shelved(it.kind, listing).key for it in world.game.shelves if it.type is type(listing))


def everything(world: World) -> Iterator[Shelved]:
    for kind, listing_type in kinds_of(world.game).items():
        yield from (Shelved(kind, listing) for listing in world.content(listing_type).values())


def own(world: World) -> list[Shelved]:
    kinds = kinds_of(world.game)
    return [Shelved(each.shelf, world.content(kinds[each.shelf])[each.listing]) for each in world.all(Homebrew)]


def own_copy(world: World, shelved: Shelved) -> Record | None:
    return world.record(f"{Homebrew.noun}.{shelved.kind}.{shelved.listing.id}")


def is_built_in(world: World, listing: Listing) -> bool:
    """Whether the game has one with its id."""
    return any(listing.id in shelf.built_in() for shelf in world.game.shelves if shelf.type is type(listing))


def find(typed: str, among: Iterable[Shelved], what: str) -> Shelved:
    """By its key, or by part of its name. Namesakes are told apart by their kind, as in 'wolf foe'."""
    candidates = list(among)
    keyed = next((each for each in candidates if each.key == typed), None)
    return keyed or match(
        typed, candidates, what, lambda it: it.listing.name, lambda it: f"{it.listing.name} ({it.kind})"
    )


def in_brief(world: World, listings: Iterable[Listing]) -> str:
    """'2 tables and 14 items'."""
    kinds = {listing_type: kind for kind, listing_type in kinds_of(world.game).items()}
    return listed(counted(count, kinds[listing_type]) for listing_type, count in Counter(map(type, listings)).items())


def in_figures(listing: Listing) -> str:
    """'kind: weapon · damage: 1d8'."""
    left_out = (*Listing.__struct_fields__, *listing.unlisted)
    figures = {path: value for path, value in flattened(listing).items() if path not in left_out}
    cells = ((path.replace("_", " "), str(write_cell(value))) for path, value in figures.items())
    # What a cell can hold only as JSON has a panel of its own.
    return " · ".join(f"{name}: {cell}" for name, cell in cells if "{" not in cell)


def replacing(world: World, listings: Iterable[Listing]) -> str:
    """A sentence on what these would replace. The campaign's own come first, since nothing else has a copy of them."""
    olds = [old for listing in listings if (old := world.content(type(listing)).get(listing.id))]
    ours = {(type(each.listing), each.listing.id) for each in own(world)}
    names = [old.name for old in sorted(olds, key=lambda old: (type(old), old.id) not in ours)]
    return f"This replaces {a_few(names)}." if names else ""
