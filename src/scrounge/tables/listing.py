"""What every piece of content has, whether it is built in or a GM's own."""

from collections.abc import Container, Iterable, Mapping
from typing import Any, ClassVar, NamedTuple, Self

from msgspec import Struct

from scrounge.names import slug

BUILT_IN = ("original", "unverified", "ours")
CAMPAIGN = "campaign"
"""The source of what a GM has entered or imported."""


class Link(NamedTuple):
    """What a record or a listing relies on."""

    shelf: str
    id: str


class Guess(NamedTuple):
    """Figures that were read out of an item's name or notes."""

    words: str
    figures: Mapping[str, Any]


class Listing(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """An entry in a list of content: an item, a foe, a mutation, a skill or a table."""

    id: str = ""
    """Stable. The loader makes one from the name where the file gives none."""
    name: str
    source: str = "ours"
    """'original', 'unverified', 'ours', 'campaign', or the name of a pack."""

    headings: ClassVar[Mapping[str, str]] = {}
    """Other words that a spreadsheet may have for its fields."""
    units: ClassVar[Mapping[str, str]] = {}
    """What each of its measured fields is in, so that a spreadsheet's other units are converted."""
    parted: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """The fields that a column fills when its cell has several figures, as in '20/40/60'."""
    unlisted: ClassVar[tuple[str, ...]] = ()
    """Fields that would mislead in a line of its figures."""
    shorthand: "ClassVar[type[Listing] | None]" = None
    """What people write in forms and packs, if that is not its own fields."""

    @classmethod
    def from_written(cls, written: Any) -> Self:
        listing: Self = written
        return listing

    def written(self) -> "Listing":
        return self

    @classmethod
    def imported(cls, figures: Mapping[str, Any], table: str) -> dict[str, Any]:
        """What to assume of a GM's new one, going by its figures and the id of any table that it comes with."""
        return {}

    @classmethod
    def guessed(cls, name: str, figures: Mapping[str, Any]) -> Iterable[Guess]:
        """For a new one in a GM's table. A guess gives way to a column that has any of its figures."""
        return ()

    def links(self) -> Iterable[Link]:
        return ()


def written_as(kind: type[Listing]) -> type[Listing]:
    return kind.shorthand or kind


def free_id(name: str, taken: Container[str]) -> str:
    """An id for a new listing. One that was renamed still has the id of its old name."""
    id, number = slug(name), 1
    while id in taken:
        number += 1
        id = f"{slug(name)}-{number}"
    return id
