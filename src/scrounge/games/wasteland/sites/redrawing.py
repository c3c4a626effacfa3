"""A new floor plan for the rooms that a site has."""

from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.wasteland.plans.wanted import Layout
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.sites.commands import ASite, site_facts
from scrounge.games.wasteland.sites.layout import Chosen, lay_out, plan_for, use_of
from scrounge.games.wasteland.sites.making import blueprint_of, roll_seed
from scrounge.games.wasteland.sites.room import Room, plan_of, rooms_of
from scrounge.games.wasteland.sites.stocking import Stocker
from scrounge.games.wasteland.sites.tables import RoomKind, room_kind
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import Item
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import counted

_MOST_DRAWN = 48


class DrawSite(Action, frozen=True, kw_only=True):
    """Draw a new floor plan for a site's rooms as they are. Their exits follow the plan, which may add corridors."""

    verb = "draw-site"
    title = "Draw a new plan"
    page = "sites"
    invents = True

    site: ASite
    layout: Annotated[Layout | None, Ask("As suits its kind, unless given", label="Shape", arg=True)] = None

    def apply(self, scene: Scene) -> Facts:
        site = scene.get(Site, self.site)
        rooms, plan, blueprint = rooms_of(scene, site), plan_of(scene, site), blueprint_of(scene, site)
        if any(room.entered for room in rooms):
            raise Refusal(f"The party has been inside {site.name}, so its walls stay where they are.", field="site")
        ways = [room for room in rooms[1:] if _is_filler(scene, room)]
        rooms = sorted((room for room in rooms if room not in ways), key=lambda it: (it.number > 1, it.cache))
        if not 1 <= len(rooms) <= _MOST_DRAWN:
            raise Refusal(f"A plan has from 1 to {_MOST_DRAWN} rooms, and {site.name} has {len(rooms)}.", field="site")
        stocker = Stocker(scene, site, blueprint, roll_seed(scene, "for the plan"))
        chosen = [Chosen(_kind_of(scene, room), "locked door" if room.door else "door") for room in rooms]
        plan = plan_for(self.layout or (plan.layout if plan else blueprint.layout), chosen, stocker.dice)
        for room in ways:
            scene.remove(room)
        placed = dict(enumerate(rooms))
        for space in range(len(rooms), len(plan.rooms)):
            use = use_of(plan, space, chosen, None if self.layout else blueprint)
            placed[space] = stocker.described(Room(site=site.id, number=1, use=use))
        scene.whisper(f"{site.name} has a new plan, of {counted(len(lay_out(scene, site, plan, placed)), 'room')}.")
        return site_facts(scene, site)


def _is_filler(world: World, room: Room) -> bool:
    """A corridor with nothing in it, which the next plan can do without."""
    holds = room.door or room.hazard or room.inhabitants or room.clue or room.cache or world.held_by(Item, room.id)
    return bool(room.use) and room_kind(world, room.use).role == "way" and not (holds or room.kept or room.notes)


def _kind_of(world: World, room: Room) -> RoomKind:
    """A room of the GM's is furnished by its name, if that is the name of a listed one."""
    return room_kind(world, room.use or room.name)
