"""The sites that are known, what waits at each, and what has been taken."""

from scrounge.games.wasteland.encounters.prepared import PreparedFight
from scrounge.games.wasteland.records import Site
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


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
