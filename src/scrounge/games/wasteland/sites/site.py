"""The sites that are known, what waits at each, and what has been taken."""

from msgspec import structs

from scrounge.games.wasteland.foes.prepared import Group, PreparedFight
from scrounge.games.wasteland.region.events import HeardOf
from scrounge.games.wasteland.region.places import is_here
from scrounge.games.wasteland.region.sites import Hazard, Site
from scrounge.games.wasteland.sites.room import Room, rooms_of
from scrounge.kit.records import Item
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import lowered


def found_sites(world: World, who: object = None) -> list[Site]:
    """Those that the party knows of and could walk into now."""
    return [site for site in world.all(Site) if not site.hidden and is_here(world, site)]


def discover(scene: Scene, site: Site) -> Site:
    was_hidden, site = scene.get(Site, site.id).hidden, scene.change(site, hidden=False)
    told = (
        f"comes upon {lowered(site.name)}. {site.description}"
        if is_here(scene, site)
        else f"learns the way to {lowered(site.name)}."
    )
    scene.say(f"The party {told}".strip(), about=[site], event="found")
    if was_hidden:
        scene.announce(HeardOf(site))
    return scene.get(Site, site.id)


def is_stub(world: World, site: Site) -> bool:
    """Its rooms are yet to be made, and with them its foes, hazards and cache."""
    return bool(site.blueprint) and not rooms_of(world, site)


def fights_at(world: World, site: Site) -> list[PreparedFight]:
    return [fight for fight in world.all(PreparedFight) if fight.place == site.id]


def waiting_at(world: World, site: Site) -> list[Group]:
    """All who are still there."""
    rooms = rooms_of(world, site)
    housed = {room.inhabitants.fight for room in rooms if room.inhabitants}
    loose = [fight for fight in fights_at(world, site) if not (fight.fought or fight.id in housed)]
    return [*(group for room in rooms for group in room.waiting), *(group for it in loose for group in it.groups)]


def visitors(world: World, site: Site) -> list[Group]:
    """Whom a noise may draw: those of its inhabitants who would come to look."""
    rooms = [room for room in rooms_of(world, site) if room.inhabitants and room.inhabitants.mood != "friendly"]
    return [group for room in rooms if not room.door or room.door.forced for group in room.waiting]


def hazards_at(world: World, site: Site) -> list[tuple[Site | Room, Hazard]]:
    """Sprung or not, each with where it lies."""
    own: list[tuple[Site | Room, Hazard]] = [(site, site.own_hazard)] if site.own_hazard else []
    return own + [(room, room.hazard) for room in rooms_of(world, site) if room.hazard]


def mark_sprung(scene: Scene, place: Site | Room) -> None:
    if isinstance(place, Site):
        scene.change(place, sprung=True)
    elif place.hazard:
        scene.change(place, hazard=structs.replace(place.hazard, sprung=True))


def is_emptied(world: World, site: Site) -> bool:
    rooms = rooms_of(world, site)
    held = any(world.held_by(Item, each.id) for each in (site, *rooms))
    return not (held or is_stub(world, site) or any(room.clue and not room.searched for room in rooms))


def is_picked_clean(world: World, site: Site) -> bool:
    """Nothing is left for a search of its rooms, or for scrounging."""
    return not site.loot and (is_emptied(world, site) if world.seat.is_gm else site.emptied)


def note_taken(scene: Scene, site_id: str, names: list[str]) -> None:
    """Note what the party took from a site, if it is still there."""
    if site := scene.maybe(Site, site_id):
        scene.change(site, taken=(*site.taken, *names))


def note_emptied(scene: Scene, site: Site) -> None:
    """Say so when the last of it has gone."""
    site = scene.get(Site, site.id)
    if site.emptied == is_emptied(scene, site):
        return
    site = scene.change(site, emptied=not site.emptied)
    if site.emptied and not site.loot:
        scene.say(f"{site.name} is picked clean.", rule="sites", about=[site])
    elif site.emptied:
        scene.say(
            f"Whatever is left in {lowered(site.name)} will take hours of scrounging.", rule="sites", about=[site]
        )


def draw_down(scene: Scene, site: Site, finds: int) -> None:
    """Count a search against the site's loot, and remind the GM of what waits there."""
    had, site = site.loot, scene.change(site, loot=site.loot - finds)
    if had and not site.loot:
        scene.say(f"There is nothing more to scrounge in {lowered(site.name)}.", rule="sites", about=[site])
    waiting = [hazard.name for _, hazard in hazards_at(scene, site) if not hazard.sprung]
    waiting += [fight.name for fight in fights_at(scene, site) if not fight.fought]
    warning = f" Still to come: {'; '.join(waiting)}." if waiting else ""
    scene.whisper(f"Finds left in {lowered(site.name)}: {site.loot}.{warning}", rule="sites")
