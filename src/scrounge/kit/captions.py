"""What stored values are called, and how each is asked for. One with no caption goes by its field's name and type."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from scrounge.kit.world import World

Among = Callable[["World", Any], Mapping[str, str]]
"""All that may be picked, each key with its label, given the struct that holds the value."""


@dataclass(frozen=True)
class Caption:
    label: str
    _: KW_ONLY
    help: str = ""
    form: Literal["", "prose", "moment", "span", "hundredths", "chips"] = ""
    """A moment and a span are in seconds. Chips are for a shortcut that lists things with ';'."""
    among: Among | None = None
    open: bool = False
    """Other words may be typed besides those of `among`."""
    optional: bool = False
    """None of `among` need be picked."""


UNSHOWN = Caption("")
"""For bookkeeping, or a value that another stands for. Only the terminal offers it."""


@dataclass(frozen=True)
class Captions:
    """Those of one kind of struct and its subclasses, under headings. The heading '' is that of whatever holds it."""

    kind: type
    groups: Mapping[str, Mapping[str, str | Caption]] = field(default_factory=dict)
    title: Callable[["World", Any], str] | None = None
    """What one is called in a list of them."""


def prose(label: str, help: str = "") -> Caption:
    return Caption(label, help=help, form="prose")


def one_of(label: str, *nouns: str) -> Caption:
    """For the id of a record of these kinds."""

    def among(world: "World", _: object) -> dict[str, str]:
        kinds = (world.game.records[noun] for noun in nouns if noun in world.game.records)
        return {each.id: world.full_name(each) for kind in kinds for each in world.all(kind)}

    return Caption(label, among=among, optional=True)


def listed_as(label: str, shelf: str) -> Caption:
    """For the id of a listing."""

    def among(world: "World", _: object) -> dict[str, str]:
        kinds = {each.type for each in world.game.shelves if each.kind == shelf}
        found = {id: listing.name for kind in kinds for id, listing in world.content(kind).items()}
        return dict(sorted(found.items(), key=lambda pair: pair[1]))

    return Caption(label, among=among, optional=True)
