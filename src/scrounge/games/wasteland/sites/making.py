"""Making a site: first a stub, which costs nothing, and its rooms when they are first needed."""

from collections.abc import Sequence
from itertools import islice

from msgspec import structs

from scrounge.dice.source import QuickDice
from scrounge.games.wasteland.foes.creature import Terrain
from scrounge.games.wasteland.region.records import Region
from scrounge.games.wasteland.region.sites import DANGERS, Danger, Site
from scrounge.games.wasteland.sites.layout import choose_rooms, drawn_to_size, lay_out, use_of
from scrounge.games.wasteland.sites.naming import Namer, blueprints_for, suited_to, town_near
from scrounge.games.wasteland.sites.newcomers import move_in
from scrounge.games.wasteland.sites.room import Inhabitants, Room, rooms_of
from scrounge.games.wasteland.sites.site import fights_at
from scrounge.games.wasteland.sites.stocking import Stocker
from scrounge.games.wasteland.sites.tables import Blueprint, Tenants, scrounging_modifier
from scrounge.games.wasteland.sites.tenants import bands_for, holders, in_lair
from scrounge.games.wasteland.wording import uncapitalized
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

SEEDS = 1_000_000


def roll_seed(scene: Scene, purpose: str) -> int:
    return scene.secret_dice.named(purpose).die(SEEDS)


def stub(world: World, namer: Namer, among: Sequence[Blueprint], danger: Danger, hex: str) -> Site:
    """Not yet stored."""
    region, step, dice = world.one(Region), DANGERS.index(danger) + 1, namer.dice
    blueprint = namer.blueprint(suited_to(region, hex, among))
    return Site(
        name=namer.name(blueprint, town_near(region, hex, dice)),
        hex=hex,
        kind=blueprint.kind,
        blueprint=blueprint.id,
        label=uncapitalized(blueprint.name),
        mark=blueprint.mark,
        danger=danger,
        description=namer.line(blueprint.looks),
        hook=namer.line(blueprint.hooks),
        seed=dice.die(SEEDS),
        modifier=scrounging_modifier(world, blueprint.kind, danger),
        loot=dice.die(6) + step * world.number("site_finds"),
    )


def new_site(scene: Scene, *, kind: str = "", danger: Danger = "risky", hex: str = "", name: str = "") -> Site:
    """Hidden, and with no rooms yet. `kind` is a broad one or a particular one, or else one suits the hex."""
    among = blueprints_for(scene, kind)
    site = stub(scene, Namer(scene.all(Site), QuickDice(roll_seed(scene, "for the site"))), among, danger, hex)
    return scene.put(structs.replace(site, name=name or site.name))


def blueprint_of(world: World, site: Site) -> Blueprint:
    """A site with none, or whose own has left the list, takes one of its broad kind."""
    listed = world.content(Blueprint)
    alike = [each for each in listed.values() if each.kind == site.kind] or [Blueprint(name=site.kind, kind=site.kind)]
    named = [each for each in alike if not set(each.name.lower().split()).isdisjoint(site.name.lower().split())]
    return listed.get(site.blueprint) or QuickDice(site.id).pick(named or alike)


def furnish(scene: Scene, site: Site) -> list[Room]:
    """Ready a site for the party to walk into: make its rooms, or see what has moved in since they left."""
    make_rooms(scene, site)
    site = scene.get(Site, site.id)
    if site.last_entered:
        move_in(Stocker(scene, site, blueprint_of(scene, site), site.seed + site.last_entered))
    scene.change(site, last_entered=max(1, scene.clock))
    return rooms_of(scene, site)


def make_rooms(scene: Scene, site: Site, terrain: Terrain | None = None) -> list[Room]:
    """Once. A site from before there were rooms keeps its own foes, hazard and cache."""
    site = scene.get(Site, site.id)
    if rooms := rooms_of(scene, site):
        return rooms
    blueprint = blueprint_of(scene, site)
    stocker = Stocker(scene, site, blueprint, site.seed or QuickDice(site.name).die(SEEDS))
    chosen, plan = drawn_to_size(blueprint.layout, choose_rooms(scene, blueprint, stocker.dice), stocker.dice)
    bare = {
        space: Room(site=site.id, number=1, use=use_of(plan, space, chosen, blueprint), cache=space == len(chosen) - 1)
        for space in range(len(plan.rooms))
    }
    rooms = lay_out(scene, site, plan, bare)
    asked = [(room, chosen[room.space]) for room in rooms if room.space is not None and room.space < len(chosen)]
    locked = {room.id for room, each in asked if each.door == "locked door"}
    fill(stocker, rooms, locked, [room for room, each in asked if each.collapsed], terrain)
    return rooms_of(scene, site)


def fill(
    stocker: Stocker,
    empty: Sequence[Room],
    locked: set[str],
    fallen: Sequence[Room] = (),
    terrain: Terrain | None = None,
    keep_story: bool = False,
) -> None:
    """Give these rooms of a site all that they hold, and the site its story and its tenants."""
    scene, site, variety = stocker.scene, stocker.site, stocker.variety
    rooms = {
        room.id: structs.replace(stocker.described(room), door=stocker.door(room) if room.id in locked else None)
        for room in empty
    }

    def change(id: str, **values: object) -> None:
        rooms[id] = structs.replace(rooms[id], **values)

    band, held = _holders(stocker, terrain)
    if held:
        change(stocker.lair(list(rooms.values())).id, inhabitants=held)
    free = variety.shuffled([room for room in rooms.values() if not room.inhabitants and room.number > 1])
    for others in islice(stocker.others(band, len(rooms)), len(free)):
        crowd = sum(group.count for group in others.groups) > 1
        free.remove(home := min(free, key=lambda room: (bool(room.door), crowd and not stocker.is_roomy(room))))
        change(home.id, inhabitants=others)

    quiet = variety.shuffled([room for room in rooms.values() if not room.inhabitants and room.number > 1])
    inherited = site.own_hazard if quiet else None
    for at, room in enumerate(quiet[: max(stocker.hazardous(len(rooms)), bool(inherited))]):
        change(room.id, hazard=inherited if inherited and not at else stocker.hazard(room))

    plain = [room for room in rooms.values() if not (room.inhabitants or room.hazard)]
    marks = stocker.marks(band.signs if band else (), [room for room in plain if not room.door])
    if story := None if keep_story else stocker.story():
        marks |= stocker.marks(story.traces, [room for room in plain if room.id not in marks])
        for id, clue in stocker.clues(story, list(rooms.values())).items():
            change(id, clue=clue)

    marks |= {room.id: stocker.fallen(room) for room in fallen}
    for room in rooms.values():
        # A hazard's sign, or what its inhabitants are doing, is already a second thing to read out.
        busy = (room.inhabitants or room.hazard) and room.id not in marks and not variety.heard(room.text)
        stocker.put_salvage(scene.put(room if busy else stocker.dressed(room, marks.get(room.id, ""))))
    if site.blueprint and any(room.cache for room in empty):
        stocker.put_cache()
    told = {"story": story.truth if story else "", "tenants": band.about if band else ""}
    scene.change(site, **{key: getattr(site, key) or text for key, text in told.items()})
    if inherited:
        scene.change(site, hazard="", sprung=False)


def _holders(stocker: Stocker, terrain: Terrain | None) -> tuple[Tenants | None, Inhabitants | None]:
    """A site that has had its fight prepared, or fought, gets no other."""
    scene, site = stocker.scene, stocker.site
    if fights := fights_at(scene, site):
        housed = {room.inhabitants.fight for room in rooms_of(scene, site) if room.inhabitants}
        fight = next((it for it in fights if it.groups and not it.fought and it.id not in housed), None)
        return None, Inhabitants(groups=fight.groups, fight=fight.id) if fight else None
    if not (bands := bands_for(scene, stocker.blueprint, terrain)):
        return None, None
    band, groups = holders(scene, site, bands, stocker.variety)
    return band, in_lair(scene, site, band, groups)
