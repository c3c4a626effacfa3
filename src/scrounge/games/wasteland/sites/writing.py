"""Sites and rooms of the GM's own writing."""

from typing import Annotated, Literal

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.foes.game import find_foe, foe_names
from scrounge.games.wasteland.foes.on_table import MOST_FOES
from scrounge.games.wasteland.foes.prepared import Group
from scrounge.games.wasteland.region.sites import DANGERS, Danger, Hazard, HazardKind, Site, SiteKind
from scrounge.games.wasteland.region.typed import hex_or_here
from scrounge.games.wasteland.sites.commands import ASite, Where, site_facts
from scrounge.games.wasteland.sites.making import blueprint_of, make_rooms, roll_seed
from scrounge.games.wasteland.sites.removing import remove_contents
from scrounge.games.wasteland.sites.room import DOOR_STRENGTHS, Door, Inhabitants, Mood, Room, rooms_of
from scrounge.games.wasteland.sites.site import is_stub
from scrounge.games.wasteland.sites.stocking import Stocker
from scrounge.games.wasteland.sites.tables import scrounging_modifier
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.tables.listing import Listing

_MOST_ROOMS = 200
_LONGEST_NAME = 200

_ARoom = Annotated[str, Ask("A room", arg=True, pick=Room)]


def _name(typed: str) -> str:
    if not typed.strip():
        raise Refusal("It needs a name.", field="name")
    return typed.strip()[:_LONGEST_NAME]


def _item_type(world: World) -> type[Listing]:
    return next(shelf.type for shelf in world.game.shelves if shelf.kind == "item")


def _item_names(world: World) -> list[str]:
    return sorted(each.name for each in world.content(_item_type(world)).values())


class WriteSite(Action, frozen=True, kw_only=True):
    """Write a site of your own. Add its rooms one by one, or let the tables make them."""

    verb = "write-site"
    title = "Write a site"
    page = "sites"

    name: Annotated[str, Ask("What it is called", arg=True)]
    description: Annotated[str, Ask("The first sight of it, to read aloud", long=True)] = ""
    story: Annotated[str, Ask("What happened there, for you", long=True)] = ""
    kind: Annotated[SiteKind, Ask("What it is most like, for scrounging")] = "homes"
    danger: Danger = "risky"
    hex: Where = ""

    def apply(self, scene: Scene) -> Facts:
        step = DANGERS.index(self.danger) + 1
        site = Site(
            name=_name(self.name),
            description=self.description,
            story=self.story,
            kind=self.kind,
            danger=self.danger,
            hex=hex_or_here(scene, self.hex),
            modifier=scrounging_modifier(scene, self.kind, self.danger),
            loot=step * scene.number("site_finds"),
        )
        site = scene.put(site)
        scene.whisper(f"{site.name} is written, with no rooms yet.", about=[site])
        return site_facts(scene, site)


class AddRoom(Action, frozen=True, kw_only=True):
    """Add a room of your own to a site."""

    verb = "add-room"
    title = "Add a room"
    page = "sites"

    site: ASite
    name: Annotated[str, Ask("What it is called", arg=True)]
    text: Annotated[str, Ask("To read aloud", long=True)] = ""
    clue: Annotated[str, Ask("What a search of it tells", long=True)] = ""
    beside: Annotated[str, Ask("The room that it opens off. The last, unless given", pick=Room)] = ""

    def apply(self, scene: Scene) -> Facts:
        site, name = scene.get(Site, self.site), _name(self.name)
        if self.beside and scene.get(Room, self.beside).site != site.id:
            raise Refusal(f"That room is not in {site.name}.", field="beside")
        rooms = make_rooms(scene, site) if is_stub(scene, site) else rooms_of(scene, site)
        if rooms and rooms[-1].number >= _MOST_ROOMS:
            raise Refusal(f"A site has at most {_MOST_ROOMS} rooms. Start another.", field="site")
        room = Room(name=name, site=site.id, number=1, text=self.text, clue=self.clue, cache=not rooms)
        if rooms:
            beside = scene.get(Room, self.beside) if self.beside else rooms[-1]
            room = scene.put(structs.replace(room, number=rooms[-1].number + 1, floor=beside.floor, exits=(beside.id,)))
            scene.change(beside, exits=(*beside.exits, room.id))
        else:
            room = scene.put(room)
        scene.change(site, emptied=False)
        scene.whisper(f"{site.name} has a room {room.number}: {room.name}.", about=[room])
        return {"id": room.id, "number": room.number}


class WriteRoom(Action, frozen=True, kw_only=True):
    """Change a room's words."""

    verb = "write-room"
    title = "Rewrite a room"
    page = "sites"

    room: _ARoom
    name: Annotated[str, Ask("What it is called")] = ""
    text: Annotated[str, Ask("To read aloud", long=True)] = ""
    clue: Annotated[str, Ask("What a search of it tells", long=True)] = ""

    def apply(self, scene: Scene) -> None:
        room = scene.get(Room, self.room)
        name = self.name.strip()[:_LONGEST_NAME] or room.name
        room = scene.change(room, name=name, text=self.text or room.text, clue=self.clue or room.clue)
        scene.whisper(f"{room.name} is rewritten.")


class SetDoor(Action, frozen=True, kw_only=True):
    """Bar a room with a door that has to be forced."""

    verb = "set-door"
    title = "Bar a room"
    page = "sites"

    room: _ARoom
    text: Annotated[str, Ask("Like 'a steel door, welded at the hinges'", label="The door", arg=True)]
    how: Annotated[Literal["stuck", "locked", "armored"], Ask(label="It is")] = "locked"

    def apply(self, scene: Scene) -> None:
        door = Door(text=self.text, strength=next(each for each, word in DOOR_STRENGTHS.items() if word == self.how))
        scene.whisper(f"{scene.change(scene.get(Room, self.room), door=door).name} is behind {door.text}.")


class SetHazard(Action, frozen=True, kw_only=True):
    """Put a hazard in a room."""

    verb = "set-hazard"
    title = "Set a hazard"
    page = "sites"

    room: _ARoom
    name: Annotated[str, Ask("Like 'a rotten floor'", label="The hazard", arg=True)]
    sign: Annotated[str, Ask("The warning, to read aloud")] = ""
    kind: HazardKind = "fall"
    strength: Annotated[int, Ask("2 for an easy site, and 5 for a deadly one", low=1, high=10)] = 3

    def apply(self, scene: Scene) -> None:
        hazard = Hazard(name=_name(self.name), sign=self.sign, kind=self.kind, strength=self.strength)
        room = scene.change(scene.get(Room, self.room), hazard=hazard)
        scene.whisper(f"{room.name} has {hazard.name}: {camp_rules(scene).ruins.hazard_told(hazard)}.", rule="hazards")


class SetInhabitants(Action, frozen=True, kw_only=True):
    """Put a foe in a room, or change how many of one it has."""

    verb = "set-inhabitants"
    title = "Put someone in a room"
    page = "sites"

    room: _ARoom
    foe: Annotated[str, Ask("A foe from the list", arg=True, suggest=foe_names)]
    count: Annotated[int, Ask("How many; 0 takes them out", low=0, high=MOST_FOES)] = 1
    doing: Annotated[str, Ask("To read aloud")] = ""
    mood: Mood | None = None
    wants: Annotated[str, Ask("What gets the party by without a fight")] = ""

    def apply(self, scene: Scene) -> None:
        room, foe = scene.get(Room, self.room), find_foe(scene, self.foe)
        old = room.inhabitants if room.inhabitants and room.waiting else Inhabitants(groups=())
        hidden = {it.hidden for it in old.groups if it.foe == foe.id} == {True}
        counts = {(it.foe, it.hidden): it.count * (it.foe != foe.id) for it in old.groups} | {
            (foe.id, hidden): self.count
        }
        new = structs.replace(
            old,
            groups=tuple(Group(id, count, hiding) for (id, hiding), count in counts.items() if count),
            doing=self.doing or old.doing,
            mood=self.mood or old.mood,
            wants=self.wants or old.wants,
        )
        if new.groups:
            scene.change(room, inhabitants=new)
        else:
            _evict(scene, room)
        scene.whisper(f"{room.name} has {self.count} × {foe.name}.")


class AddSalvage(Action, frozen=True, kw_only=True):
    """Leave an item in a room, for a search to find."""

    verb = "add-salvage"
    title = "Leave salvage in a room"
    page = "sites"
    invents = True

    room: _ARoom
    item: Annotated[str, Ask("An item from the list", arg=True, suggest=_item_names)]

    def apply(self, scene: Scene) -> None:
        room, listing = scene.get(Room, self.room), scene.listing(_item_type(scene), self.item, "item")
        site = scene.get(Site, room.site)
        Stocker(scene, site, blueprint_of(scene, site), roll_seed(scene, "for the item")).put_item(room, listing.id)
        scene.change(room, searched=False)
        scene.change(site, emptied=False)
        scene.whisper(f"{room.name} has {listing.name}.")


class ClearRoom(Action, frozen=True, kw_only=True):
    """Take one thing out of a room."""

    verb = "clear-room"
    title = "Take something out of a room"
    page = "sites"

    room: _ARoom
    what: Annotated[Literal["door", "hazard", "inhabitants", "salvage", "clue"], Ask(arg=True)]

    def apply(self, scene: Scene) -> None:
        room = scene.get(Room, self.room)
        match self.what:
            case "inhabitants":
                _evict(scene, room)
            case "salvage":
                remove_contents(scene, [room.id])
            case "clue":
                scene.change(room, clue="")
            case _:
                scene.change(room, **{self.what: None})
        scene.whisper(f"{room.name} has no {self.what} now.")


def _evict(scene: Scene, room: Room) -> None:
    if room.inhabitants and (fight := scene.record(room.inhabitants.fight)):
        scene.remove(fight)
    scene.change(room, inhabitants=None)
