"""A table to roll on."""

from collections.abc import Iterable

from msgspec import Struct

from scrounge.tables.listing import Link, Listing

AGAIN = "again"
"""As a row's `table`: roll again on the same table."""


class Row(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    low: int
    high: int
    result: str
    count: str = ""
    """How many, in dice notation."""
    table: str = ""
    """The id of another table, to roll on next."""
    item: str = ""
    """The id of the item that this row yields."""
    means: str = ""
    """What the rules take it for, whatever its words: a word of the game's, or a link like 'mutation:empathy'."""

    @property
    def link(self) -> Link | None:
        shelf, colon, id = self.means.partition(":")
        return Link(shelf, id) if colon else None


class RollTable(Listing, frozen=True, kw_only=True):
    die: str
    rows: tuple[Row, ...]
    named: tuple[tuple[str, str], ...] = ()
    """For each table that an entry names in square brackets: the slug of those words, and the table's id."""
    used: tuple[str, ...] = ()
    """Where the game rolls on it by itself, by the game's keys."""

    def links(self) -> Iterable[Link]:
        tables = {row.table for row in self.rows} - {"", AGAIN} | {id for _, id in self.named}
        items = {row.item for row in self.rows} - {""}
        meant = sorted({row.link for row in self.rows if row.link})
        return [*(Link("table", id) for id in sorted(tables)), *(Link("item", id) for id in sorted(items)), *meant]
