"""The key that is printed with the map. Like the map, it says only what its reader's world holds."""

from collections.abc import Iterator
from typing import NamedTuple

from scrounge.games.wasteland.atlas.layers import landholders
from scrounge.games.wasteland.atlas.naming import terrain_told
from scrounge.games.wasteland.atlas.records import Pin
from scrounge.games.wasteland.people.records import Settlement, holders
from scrounge.games.wasteland.region.places import places, the_region
from scrounge.games.wasteland.region.records import Place
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.wording import uncapitalized
from scrounge.kit.records import Record
from scrounge.kit.world import World

_SMALLEST_TOWN = 5_000


class KeyLine(NamedTuple):
    hex: str
    name: str
    remark: str
    says: str = ""


def map_key(world: World) -> list[tuple[str, list[KeyLine]]]:
    """The lines under each heading, in the order of their hexes."""
    headings = {"Places": _places, "Factions": _factions, "Pins": _pins, "Landmarks": _landmarks}
    return [(title, found) for title, lines in headings.items() if (found := sorted(lines(world)))]


def _places(world: World) -> Iterator[KeyLine]:
    land, held = the_region(world).hexes, holders(world)
    for place in (each for each in places(world) if each.hex):
        terrain = terrain_told(land[place.hex]).lower() if place.hex in land else ""
        holder = f"held by {held[place.hex].name}" if place.hex in held else ""
        remark = _remark(terrain, holder, "visited" if place.visited else _heard_of(world, place))
        yield KeyLine(place.hex, world.name(place), remark, _sentences(place.summary(), *_more_of(place), place.notes))


def _more_of(place: Place) -> list[str]:
    if isinstance(place, Site):
        return [place.hook]
    return [place.trouble] if isinstance(place, Settlement) else []


def _factions(world: World) -> Iterator[KeyLine]:
    for it in landholders(world):
        wants = f"They want {uncapitalized(it.wants)}" if it.wants else ""
        yield KeyLine(it.land[0], it.name, _heard_of(world, it), _sentences(it.description, wants, it.notes))


def _pins(world: World) -> Iterator[KeyLine]:
    for pin in world.all(Pin):
        yield KeyLine(pin.hex, world.holder_name(pin.author) or "The GM", "" if pin.shared else "private", pin.text)


def _landmarks(world: World) -> Iterator[KeyLine]:
    for id, hex in the_region(world).hexes.items():
        town, terrain = hex.towns[0] if hex.towns else None, terrain_told(hex).lower()
        if hex.name:
            yield KeyLine(id, hex.name, _remark(terrain, f"once {town.name}" if town else ""))
        elif town and town.population >= _SMALLEST_TOWN:
            yield KeyLine(id, town.name, _remark(terrain, f"once of {town.population:,} people"))


def _heard_of(world: World, record: Record) -> str:
    return "known to players" if world.seat.is_gm and not record.hidden else ""


def _remark(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def _sentences(*parts: str) -> str:
    return " ".join(each + "." * each[-1].isalnum() for each in parts if each)
