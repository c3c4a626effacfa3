"""Taking sites and rooms away whole, and keeping a lair and its prepared fight in step."""

from collections.abc import Iterable

from msgspec import structs

from scrounge.games.wasteland.foes.prepared import PreparedFight
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.sites.room import Room
from scrounge.kit.events import Finished, Removed
from scrounge.kit.records import Character, Record
from scrounge.kit.scene import Scene


def remove_contents(scene: Scene, owners: Iterable[str]) -> None:
    """Whatever belongs to these, at any remove."""
    ids = set(owners)
    while gone := [it for it in scene.all(Record) if it.belongs_to() in ids and not isinstance(it, Character)]:
        for record in gone:
            scene.remove(record)
        ids = {record.id for record in gone}


def remove_sites(scene: Scene, sites: list[Site]) -> None:
    remove_contents(scene, (site.id for site in sites))
    for site in sites:
        scene.remove(site)


def follow_removal(scene: Scene, removed: Removed) -> None:
    """A site takes its rooms with it. The rooms that a removed one joined now open on each other."""
    match gone := removed.record:
        case Site():
            remove_contents(scene, [gone.id])
        case Room():
            for room in scene.all(Room):
                if gone.id in room.exits:
                    exits = dict.fromkeys((*room.exits, *gone.exits))
                    scene.change(room, exits=tuple(id for id in exits if id not in (gone.id, room.id)))


def keep_lairs_in_step(scene: Scene, _: Finished) -> None:
    """Whichever of the two an action changed, the other follows."""
    touched = [scene.record(id) for noun, id in scene.touched if noun in (PreparedFight.noun, Room.noun)]
    for fight in touched:
        if isinstance(fight, PreparedFight) and fight.place:
            for room in scene.all(Room):
                if (held := room.inhabitants) and held.fight == fight.id and not held.met:
                    _follow_fight(scene, room, fight)
    for held in [scene.get(Room, each.id).inhabitants for each in touched if isinstance(each, Room)]:
        fight = scene.record(held.fight) if held else None
        if held and isinstance(fight, PreparedFight) and (fight.groups, fight.fought) != (held.groups, held.met):
            scene.change(fight, groups=held.groups, fought=held.met)


def _follow_fight(scene: Scene, room: Room, fight: PreparedFight) -> None:
    assert room.inhabitants
    if (fight.groups, fight.fought) != (room.inhabitants.groups, False):
        scene.change(room, inhabitants=structs.replace(room.inhabitants, groups=fight.groups, met=fight.fought))
