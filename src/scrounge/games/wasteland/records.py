"""Sites and traders, as they are stored."""

from typing import Annotated, ClassVar, Literal, get_args

from msgspec import Meta, Struct

from scrounge.games.wasteland.region.records import Place
from scrounge.kit.records import Record
from scrounge.kit.world import World

SiteKind = Literal["homes", "mall", "highway", "farm", "factory", "clinic", "lab", "bunker"]
TraderKind = Literal["peddler", "provisioner", "gunsmith", "tinker", "drover"]
HazardKind = Literal["fall", "fire", "poison", "radiation"]
Danger = Literal["easy", "risky", "dangerous", "deadly"]
DANGERS: tuple[Danger, ...] = get_args(Danger)

_Hundredths = Annotated[int, Meta(ge=0)]


class Site(Place, frozen=True, kw_only=True):
    """Once it is found, players know its name, kind, description and modifier, and what has happened there."""

    noun: ClassVar[str] = "site"

    hidden: bool = True
    kind: SiteKind
    danger: Danger
    description: str = ""
    modifier: Annotated[int, Meta(ge=-20, le=20)] = 0
    loot: Annotated[int, Meta(ge=0, le=10_000)] = 0
    """The finds that scrounging can still make."""
    hazard: str = ""
    hazard_kind: HazardKind = "fall"
    hazard_strength: Annotated[int, Meta(ge=1, le=10)] = 1
    sprung: bool = False
    taken: tuple[str, ...] = ()
    """As the party knew each thing when they took it."""

    def shows_holdings(self, world: World) -> bool:
        return False


class Pick(Struct, frozen=True):
    """Something that a customer has put on the counter, from either side."""

    who: str
    item: str
    holder: str
    count: Annotated[int, Meta(ge=1)]


class Trader(Record, frozen=True, kw_only=True):
    """While the party is with them, all of this is in plain sight."""

    noun: ClassVar[str] = "trader"

    kind: TraderKind
    description: str = ""
    favour: Annotated[int, Meta(ge=-20, le=20)] = 0
    """Steps by which haggling has moved their prices the party's way."""
    haggled: bool = False
    coin: _Hundredths = 0
    credit: _Hundredths = 0
    """What they owe the party, where there is no coin to give as change."""
    counter: tuple[Pick, ...] = ()
