"""Content has an id, which never changes, and a name, which may."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from scrounge.names import match, slug


class Named(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


def lasting_name(entry: Named) -> str:
    """How a file refers to it, so as to load after any renaming: by its name if that spells its id, or else its id."""
    return entry.name if slug(entry.name) == slug(entry.id) else entry.id


def picked(typed: str, among: Sequence[N], what: str) -> N:
    """The one whose id was typed, however spelled, or a part of whose name."""
    id = slug(typed)
    return next((each for each in among if each.id in (typed, id)), None) or match(
        typed, among, what, lambda each: each.name
    )
