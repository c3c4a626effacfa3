"""A place to scrounge, with what lies in wait there."""

from typing import Annotated, ClassVar, Literal, get_args

from msgspec import Meta

from scrounge.games.wasteland.encounters.prepared import PreparedFight
from scrounge.games.wasteland.lore import HazardKind, SiteKind
from scrounge.kit.records import Record
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

Danger = Literal["easy", "risky", "dangerous", "deadly"]
DANGERS: tuple[Danger, ...] = get_args(Danger)


class Site(Record, frozen=True, kw_only=True):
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


def found_sites(world: World, who: object = None) -> list[Site]:
    return [site for site in world.all(Site) if not site.hidden]


def fights_at(world: World, site: Site) -> list[PreparedFight]:
    return [fight for fight in world.all(PreparedFight) if fight.place == site.id]


def remember(scene: Scene, site_id: str, names: list[str]) -> None:
    """Note what the party took from a site, if it is still there."""
    if isinstance(site := scene.record(site_id), Site):
        scene.change(site, taken=(*site.taken, *names))


def draw_down(scene: Scene, site: Site, finds: int) -> None:
    """Count a search against the site's loot, and remind the GM of what waits there."""
    site = scene.change(site, loot=site.loot - finds)
    waiting = [site.hazard] * bool(site.hazard and not site.sprung)
    waiting += [fight.name for fight in fights_at(scene, site) if not fight.fought]
    warning = f" Still to come: {'; '.join(waiting)}." if waiting else ""
    scene.whisper(f"Finds left in {site.name}: {site.loot}.{warning}", rule="sites")
