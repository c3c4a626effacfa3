"""A room's entry in the GM's key, which the page, the terminal and the printed site share."""

from collections.abc import Iterator

from scrounge.games.wasteland.belongings import true_names
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.foes.prepared import PreparedFight, foes_told
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.sites.room import DOOR_STRENGTHS, Room, plan_of
from scrounge.games.wasteland.wording import sentences
from scrounge.kit.records import Item
from scrounge.kit.world import World
from scrounge.names import capitalized, listed


def read_aloud(room: Room) -> str:
    """Its own words, any warning, and what its inhabitants are doing."""
    sign = room.hazard.sign if room.hazard and not room.hazard.sprung else ""
    return sentences(room.text, sign, room.inhabitants.doing if room.inhabitants and room.waiting else "")


def key_lines(world: World, room: Room) -> Iterator[tuple[str, str]]:
    """What the GM alone knows of it, each part under a word."""
    if _is_secret(world, room):
        yield "Hidden", "Its door has to be searched for."
    if door := room.door:
        yield "Door", f"{capitalized(door.text)} ({'forced' if door.forced else DOOR_STRENGTHS[door.strength]})."
    if hazard := room.hazard:
        does = "sprung" if hazard.sprung else camp_rules(world).ruins.hazard_told(hazard)
        yield "Hazard", f"{capitalized(hazard.name)}: {does}."
    if (held := room.inhabitants) and held.groups:
        who = foes_told(world, PreparedFight(groups=held.groups))
        yield "Inhabitants", f"{who}, met already." if held.met else f"{who}, {held.mood}."
        if held.wants and not held.met:
            yield "Without a fight", held.wants
    if items := world.held_by(Item, room.id):
        yield "Salvage", f"{true_names(items)}."
    if room.cache and (items := world.held_by(Item, room.site)):
        yield "Cache", f"{true_names(items)}."
    if room.clue:
        yield "Clue", room.clue
    if room.taken:
        yield "Taken", f"{listed(room.taken)}."


def _is_secret(world: World, room: Room) -> bool:
    plan = None if room.entered else plan_of(world, world.get(Site, room.site))
    return plan is not None and any(it.kind == "secret door" and it.rooms[1] == room.space for it in plan.doors)


def exits_told(world: World, room: Room) -> str:
    """Like '2, 5 and 9 (down)'."""
    beyond = [each for id in room.exits if (each := world.maybe(Room, id))]
    ways = {1: " (up)", 0: "", -1: " (down)"}
    return listed(f"{it.number}{ways[(it.floor > room.floor) - (it.floor < room.floor)]}" for it in beyond)
