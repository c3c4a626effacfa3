"""Something bought with character points: a skill, perk, talent, maneuver, power or complication."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from scrounge.names import slug

MOST_OPTIONS = 500
"""A Weapon Element may list every weapon that there is."""

Words = Annotated[str, Meta(max_length=300)]
Points = Annotated[float, Meta(ge=-10_000, le=10_000)]


class Purchase(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    kind: Words
    """Its id in the catalog, like stealth, ps or blast. A custom item has a name of its own, and a cost."""
    name: Words = ""
    """What the player calls it."""
    subject: Words = ""
    """The profession, the language, the hunter, or what levels are for."""
    levels: Annotated[int, Meta(ge=-10_000, le=10_000)] = 0
    """Dice, metres, points or +1s."""
    options: Annotated[tuple[Words, ...], Meta(max_length=MOST_OPTIONS)] = ()
    """Choices and adders, like 'fluent' or 'PD x4'. One that the catalog lacks carries its cost: 'gills = 5'."""
    modifiers: Annotated[tuple[Words, ...], Meta(max_length=40)] = ()
    """Advantages and limitations, each a line like 'Focus (OAF)' or 'Only at night = -1/2'."""
    cost: Points | None = None
    """A base cost that replaces the catalog's."""
    repriced: bool = False
    """With a cost of its own it is still the catalog's entry, and not a custom item."""
    copies: Annotated[int, Meta(ge=1, le=10_000)] = 1
    parts: Annotated[tuple["Purchase", ...], Meta(max_length=30)] = ()
    """Of a compound power. Each is priced alone."""
    kg: Annotated[float, Meta(ge=0, le=1_000_000)] = 0
    """The weight of a piece of equipment."""
    source: Words = ""
    """Where a power comes from."""
    notes: Annotated[str, Meta(max_length=2000)] = ""
    shared: bool = False
    """Of a complication: the whole table knows of it, and not just its player and the GM."""
    id: Words = ""
    """Its ID in Hero Designer."""
    unknown: Annotated[tuple[Words, ...], Meta(max_length=MOST_OPTIONS)] = ()
    """What an import met in it and did not know."""

    @property
    def key(self) -> str:
        """'stealth', or 'ps-farmer': what it is, whatever the catalog calls it."""
        return slug(f"{self.kind} {self.subject}")

    def with_parts(self) -> Iterator["Purchase"]:
        yield self
        for part in self.parts:
            yield from part.with_parts()
