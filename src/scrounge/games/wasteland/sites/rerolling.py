"""A site or a room, made up afresh. What is locked stays, and so does what the party has seen."""

from msgspec import structs

from scrounge.dice.source import QuickDice
from scrounge.errors import Refusal
from scrounge.games.wasteland.foes.prepared import PreparedFight
from scrounge.games.wasteland.region.events import Rerolling
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.sites.making import blueprint_of, fill, make_rooms, roll_seed, stub
from scrounge.games.wasteland.sites.naming import Namer, blueprints_for
from scrounge.games.wasteland.sites.removing import remove_contents
from scrounge.games.wasteland.sites.room import Room, rooms_of
from scrounge.games.wasteland.sites.site import note_emptied
from scrounge.games.wasteland.sites.stocking import Stocker
from scrounge.kit.records import Item
from scrounge.kit.scene import Scene

_INHABITED_IN_A_HUNDRED = 25
_HAZARD_IN_A_HUNDRED = 20


def reroll(scene: Scene, rerolling: Rerolling) -> None:
    match record := rerolling.record:
        case Site() if any(room.kept or room.entered for room in rooms_of(scene, record)):
            _the_rest(scene, record)
        case Site():
            _whole(scene, record)
        case Room():
            _one(scene, record)


def _whole(scene: Scene, old: Site) -> None:
    among, had_rooms = blueprints_for(scene, ""), bool(rooms_of(scene, old))
    namer = Namer(scene.all(Site), QuickDice(roll_seed(scene, "for the site")))
    new = stub(scene, namer, [each for each in among if each.id != old.blueprint] or among, old.danger, old.hex)
    remove_contents(scene, [old.id])
    site = scene.put(structs.replace(new, id=old.id, hidden=old.hidden, notes=old.notes))
    if had_rooms:
        make_rooms(scene, site)


def _the_rest(scene: Scene, site: Site) -> None:
    """The plan stays. So does the story, if a room that stays has a clue to it."""
    rooms = rooms_of(scene, site)
    if not (loose := [room for room in rooms if room.use and not (room.kept or room.entered)]):
        raise Refusal(
            f"Every room of {site.name} is locked, entered or written by hand. Reroll one room.", field="what"
        )
    stocker = Stocker(scene, site, blueprint_of(scene, site), roll_seed(scene, "for the rooms"))
    told = any(room.clue for room in rooms if room not in loose)
    lairs = [it for room in loose if room.inhabitants and (it := scene.record(room.inhabitants.fight))]
    for fight in lairs:
        scene.remove(fight)
    remove_contents(scene, [room.id for room in loose])
    if site.blueprint and any(room.cache for room in loose):
        for item in scene.held_by(Item, site.id):
            scene.remove(item)
    stocker.site = scene.change(site, story=site.story * told, tenants=site.tenants * (not lairs))
    empty = [scene.change(room, hazard=None, inhabitants=None, clue="") for room in loose]
    fill(stocker, empty, {room.id for room in loose if room.door}, keep_story=told)
    for room in loose * told:
        scene.change(room, clue=room.clue)
    note_emptied(scene, site)


def _one(scene: Scene, old: Room) -> None:
    """It keeps its place in the plan and in the story, and those who hold the site stay in it."""
    if not old.use:
        raise Refusal(f"{old.name} was written by hand, so the tables have no other. Edit it.", field="what")
    site = scene.get(Site, old.site)
    stocker = Stocker(scene, site, blueprint_of(scene, site), roll_seed(scene, "for the room"))
    stocker.variety.avoid(room.text for room in rooms_of(scene, site))
    remove_contents(scene, [old.id])
    held = old.inhabitants
    if not (held and isinstance(scene.record(held.fight), PreparedFight)):
        held = stocker.stray() if stocker.variety.chance(_INHABITED_IN_A_HUNDRED) else None
    hazard = stocker.hazard(old) if not held and stocker.variety.chance(_HAZARD_IN_A_HUNDRED) else None
    door = stocker.door(old) if old.door and not old.door.forced else old.door
    new = structs.replace(stocker.dressed(stocker.described(old)), inhabitants=held, hazard=hazard, door=door)
    stocker.put_salvage(scene.put(structs.replace(new, searched=False)))
    note_emptied(scene, site)
