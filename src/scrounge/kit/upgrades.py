"""Bringing what an older format stored up to date. Steps work on plain JSON data, since the old types are gone."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal, Protocol

Data = dict[str, Any]


class Past(Protocol):
    """The rest of the campaign, as the older format stored it. What it gives is shared, and must not be changed."""

    def records(self, noun: str) -> Iterable[Data]:
        """The last version of every record of a kind that there ever was, oldest first."""

    def standing(self, noun: str) -> Iterable[Data]:
        """The records of a kind that the campaign has now: none that was removed, and nothing that was undone."""

    def edits(self, record: str | None, field: str) -> Iterable[Any]:
        """Each value that the GM's `edit` gave to a field of a record or, with None, of any record."""


@dataclass(frozen=True)
class Upgrade:
    """One change of format. Its step changes the data in place, wherever such data is stored."""

    version: int
    """The format that it leads to."""
    of: Literal["record", "action", "listing"]
    name: str
    """A record's noun ('draft' for the builder's), the key of an action that can be owed, or a shelf."""
    step: Callable[[Data, Past], None]
    into: str = ""
    """For a kind of record that is no more: its field that names its owner. The step leaves lists for the owner's."""
