"""Sites and their hazards, as they are stored."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal, Self, get_args

from msgspec import Meta, Struct, structs

from scrounge.games.wasteland.region.records import Place
from scrounge.kit.world import World
from scrounge.names import capitalized

SiteKind = Literal["homes", "mall", "highway", "farm", "factory", "clinic", "lab", "bunker"]
"""The broad kinds, which say what salvage belongs at a site."""
SITE_KINDS: tuple[SiteKind, ...] = get_args(SiteKind)
HazardKind = Literal["fall", "fire", "poison", "radiation", "collapse", "trap", "shock", "acid", "disease", "mind"]
Danger = Literal["easy", "risky", "dangerous", "deadly"]
DANGERS: tuple[Danger, ...] = get_args(Danger)
Symbol = Literal["ruin", "bunker", "cache", "camp"]

_Strength = Annotated[int, Meta(ge=1, le=10)]


class Hazard(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    """Like 'a staircase held up by its carpet'."""
    sign: str = ""
    """A sentence to read aloud, from which a wary party could guess."""
    kind: HazardKind = "fall"
    strength: _Strength = 1
    noticed: bool = False
    sprung: bool = False


class Site(Place, frozen=True, kw_only=True):
    """Once it is found, players know its name, kind, description and modifier, and what has happened there."""

    noun: ClassVar[str] = "site"

    hidden: bool = True
    kind: SiteKind
    blueprint: str = ""
    """The id of its particular kind. One that was written by hand, or before sites had rooms, has none."""
    label: str = ""
    """What it was, like 'county hospital'."""
    mark: Symbol = "ruin"
    danger: Danger
    description: str = ""
    hook: str = ""
    """What is said of it, in a sentence."""
    story: str = ""
    """What happened there, for the GM."""
    tenants: str = ""
    """Who lives there now, for the GM."""
    seed: Annotated[int, Meta(ge=0)] = 0
    """Its rooms follow from this, so making them asks for no dice."""
    modifier: Annotated[int, Meta(ge=-20, le=20)] = 0
    loot: Annotated[int, Meta(ge=0, le=10_000)] = 0
    """The finds that scrounging can still make."""
    hazard: str = ""
    """One of the whole site, which moves into a room when it gets any."""
    hazard_kind: HazardKind = "fall"
    hazard_strength: _Strength = 1
    sprung: bool = False
    taken: tuple[str, ...] = ()
    """As the party knew each thing when they took it."""
    emptied: bool = False
    """Its rooms are searched and its cache is open."""
    last_entered: Annotated[int, Meta(ge=0)] = 0
    """On the clock."""

    @property
    def own_hazard(self) -> Hazard | None:
        if not self.hazard:
            return None
        return Hazard(name=self.hazard, kind=self.hazard_kind, strength=self.hazard_strength, sprung=self.sprung)

    @property
    def what(self) -> str:
        """Like 'County hospital'."""
        return capitalized(self.label or self.kind)

    def summary(self) -> str:
        return f"{capitalized(self.label or 'ruin')}{', picked clean' * (self.emptied and not self.loot)}"

    def symbol(self) -> str:
        return self.mark

    def as_known(self, world: World) -> Self:
        known = structs.replace(super().as_known(world), hook="", story="", tenants="", seed=0)
        return known if self.sprung else structs.replace(known, hazard="", hazard_kind="fall", hazard_strength=1)

    def shows_holdings(self, world: World) -> bool:
        return False

    def words(self) -> Iterable[str]:
        return self.label, self.description, self.hook, self.story, self.tenants

    def locked(self) -> Iterable[str]:
        return *super().locked(), "blueprint", "seed", "emptied", "last_entered"
