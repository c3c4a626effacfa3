"""Stocking a ruin, finding it, and the short ways through it: springing a hazard and opening the cache."""

from typing import Annotated, Any

from scrounge.errors import Refusal
from scrounge.games.wasteland.belongings import true_names
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.foes.creature import Terrain
from scrounge.games.wasteland.foes.game import foe_rules
from scrounge.games.wasteland.foes.prepared import foes_told
from scrounge.games.wasteland.region.sites import DANGERS, Danger, Site
from scrounge.games.wasteland.region.typed import hex_or_here
from scrounge.games.wasteland.sites.key import key_lines, read_aloud
from scrounge.games.wasteland.sites.making import make_rooms, new_site
from scrounge.games.wasteland.sites.naming import kind_names
from scrounge.games.wasteland.sites.room import Room, rooms_of
from scrounge.games.wasteland.sites.salvage import take_cache
from scrounge.games.wasteland.sites.site import discover, fights_at, hazards_at, is_stub, mark_sprung
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import Character, Item, active
from scrounge.kit.scene import Scene
from scrounge.kit.views import Row, Rows
from scrounge.kit.world import World
from scrounge.names import counted, fold

Where = Annotated[str, Ask("The number of its hex. Where the party is, unless given")]
ASite = Annotated[str, Ask("A site", arg=True, pick=Site)]


def site_facts(world: World, site: Site) -> dict[str, Any]:
    foes = world.content(foe_rules(world).foe)
    rooms = [
        {
            "id": room.id,
            "number": room.number,
            "floor": room.floor,
            "name": room.name,
            "text": room.text,
            "exits": list(room.exits),
            "foes": [foes[group.foe].name for group in room.waiting if group.foe in foes],
            "door": room.door.text if room.door else "",
            "hazard": room.hazard.name if room.hazard else "",
            "salvage": [item.name for item in world.held_by(Item, room.id)],
            "clue": room.clue,
        }
        for room in rooms_of(world, site)
    ]
    hazard = next((hazard.name for _, hazard in hazards_at(world, site)), "")
    told = {key: getattr(site, key) for key in ("id", "name", "kind", "label", "danger", "hex", "modifier", "loot")}
    return told | {"story": site.story, "hazard": hazard, "rooms": rooms}


def brief(scene: Scene, site: Site) -> Facts:
    """Tell the GM what has been made. The key is shown and not logged."""
    site = scene.get(Site, site.id)
    rooms = rooms_of(scene, site)
    size = f"{site.label or site.kind}, {site.danger}, {counted(len(rooms), 'room')}"
    scene.headline("", gm=f"{site.name} is stocked.")
    scene.whisper(f"{site.name} ({size}). {site.description}".strip(), rule="rooms", about=[site])
    for text in filter(None, (site.story, site.tenants)):
        scene.whisper(text)
    scene.whisper(f"Scrounging is at {site.modifier:+}, for {counted(site.loot, 'find')}.", rule="sites")
    scene.whisper(f"Its cache: {true_names(scene.held_by(Item, site.id)) or 'nothing'}.")
    for fight in fights_at(scene, site):
        scene.whisper(f"Its fight: {foes_told(scene, fight)}.")
    told = {
        room.id: (read_aloud(room), *(f"{what}: {text}" for what, text in key_lines(scene, room))) for room in rooms
    }
    scene.blocks.append(Rows([Row(f"{it.number}. {it.name}", " ".join(told[it.id]), link=it.id) for it in rooms]))
    return site_facts(scene, site)


class StockSite(Action, frozen=True, kw_only=True):
    """Stock a ruin: a floor plan, its rooms, a story, inhabitants and salvage. It is secret until found."""

    verb = "site"
    title = "Stock a ruin"
    page = "sites"
    invents = True

    kind: Annotated[str, Ask("Any that suits the land, unless given", arg=True, suggest=kind_names)] = ""
    danger: Annotated[Danger, Ask("For the party as it stands", arg=True)] = "risky"
    terrain: Annotated[Terrain | None, Ask("For foes of a terrain, instead of those that suit its kind")] = None
    name: Annotated[str, Ask("Made up, unless given")] = ""
    hex: Where = ""
    found: Annotated[bool, Ask("The party knows of it already")] = False

    def apply(self, scene: Scene) -> Facts:
        # `site deadly` means any kind.
        alone = next((each for each in DANGERS if each == fold(self.kind)), None)
        hex = hex_or_here(scene, self.hex)
        site = new_site(
            scene, kind="" if alone else self.kind, danger=alone or self.danger, hex=hex, name=self.name[:200]
        )
        make_rooms(scene, site, self.terrain)
        facts = brief(scene, site)
        if self.found:
            discover(scene, site)
        return facts


class MakeRooms(Action, frozen=True, kw_only=True):
    """Make a site's rooms now, to read ahead. Otherwise they are made when the party goes in."""

    verb = "make-rooms"
    title = "Make its rooms"
    page = "sites"
    invents = True

    site: ASite

    def apply(self, scene: Scene) -> Facts:
        if rooms_of(scene, site := scene.get(Site, self.site)):
            raise Refusal(f"{site.name} has its rooms already. Reroll it for others.", field="site")
        make_rooms(scene, site)
        return brief(scene, site)


class FindSite(Action, frozen=True, kw_only=True):
    """The party finds a site, and can scrounge there."""

    verb = "find-site"
    title = "They find it"
    page = "sites"

    site: Annotated[str, Ask("A site that is still secret", arg=True, pick=Site, where=lambda site: site.hidden)]

    def apply(self, scene: Scene) -> None:
        discover(scene, scene.get(Site, self.site))


def _visited(scene: Scene, id: str) -> Site:
    if is_stub(scene, site := scene.get(Site, id)):
        make_rooms(scene, site)
    return discover(scene, site) if site.hidden else scene.get(Site, id)


class Spring(Action, frozen=True, kw_only=True):
    """Spring a hazard on those who walk into it: a room's, or else the site's next."""

    verb = "spring"
    title = "Spring the hazard"
    page = "sites"

    site: Annotated[str, Ask("A site with a hazard", arg=True, pick=Site)]
    who: Annotated[tuple[str, ...], Ask("Who is caught", arg=True, pick=Character, where=active)]
    room: Annotated[str, Ask("The room that it is in", pick=Room, where=lambda room: room.hazard)] = ""

    def apply(self, scene: Scene) -> None:
        site = _visited(scene, self.site)
        if not (hazards := [each for each in hazards_at(scene, site) if self.room in ("", each[0].id)]):
            raise Refusal(f"{site.name} has no {'such ' * bool(self.room)}hazard.", field="site")
        place, hazard = min(hazards, key=lambda each: each[1].sprung)
        if hazard.sprung:
            scene.protest(f"The hazard of {place.name} has been sprung already.")
        mark_sprung(scene, place)
        told = f"In {site.name}, the party meets {hazard.name}."
        scene.say(told, rule="hazards", about=[site], event="hazard", detail={"hazard": hazard.name})
        for id in self.who:
            camp_rules(scene).ruins.spring(scene, hazard, scene.get(Character, id))


class Plunder(Action, frozen=True, kw_only=True):
    """The party reaches a site's cache. It goes to the loot."""

    verb = "plunder"
    title = "Open the cache"
    page = "sites"

    site: ASite

    def apply(self, scene: Scene) -> Facts:
        site = _visited(scene, self.site)
        if not scene.held_by(Item, site.id):
            raise Refusal(f"The cache of {site.name} is empty.", field="site")
        return {"items": [item.id for item in take_cache(scene, site)]}
