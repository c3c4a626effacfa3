"""Sites, as they are stored."""

from typing import Annotated, ClassVar, Literal, get_args

from msgspec import Meta

from scrounge.games.wasteland.region.records import Place
from scrounge.kit.world import World

SiteKind = Literal["homes", "mall", "highway", "farm", "factory", "clinic", "lab", "bunker"]
HazardKind = Literal["fall", "fire", "poison", "radiation"]
Danger = Literal["easy", "risky", "dangerous", "deadly"]
DANGERS: tuple[Danger, ...] = get_args(Danger)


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
