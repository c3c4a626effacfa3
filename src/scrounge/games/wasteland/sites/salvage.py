"""Taking what a room or a cache holds."""

from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.sites.room import Room
from scrounge.games.wasteland.sites.site import note_emptied, note_taken
from scrounge.kit.records import LOOT, Item
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import several


def salvage_in(world: World, room: Room) -> list[Item]:
    return world.held_by(Item, room.id) + world.held_by(Item, room.site) * room.cache


def take_salvage(scene: Scene, room: Room) -> list[Item]:
    """The room is searched, and what it holds goes to the loot."""
    room = scene.get(Room, room.id)
    site = scene.get(Site, room.site)
    items, names = _take(scene, site, salvage_in(scene, room), f"{room.name}: the party finds")
    scene.change(room, searched=True, taken=(*room.taken, *names))
    note_emptied(scene, site)
    return items


def take_cache(scene: Scene, site: Site) -> list[Item]:
    items, _ = _take(scene, site, scene.held_by(Item, site.id), f"In the cache of {site.name}, the party finds")
    note_emptied(scene, site)
    return items


def _take(scene: Scene, site: Site, held: list[Item], opening: str) -> tuple[list[Item], list[str]]:
    items, names = [scene.hand(each, LOOT) for each in held], []
    for item in items:
        known, true = (several(name, item.count) for name in (item.known_as(), item.name))
        scene.say(f"{opening} {known}.", gm=f"{opening} {true}.", about=[item], event="found")
        names += [known] * (not item.hidden)
    note_taken(scene, site.id, names)
    return items, names
