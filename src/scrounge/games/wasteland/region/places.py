"""Where the party is, what is there, and what it knows of."""

from collections.abc import Iterable
from math import inf

from scrounge.errors import Refusal
from scrounge.games.wasteland.region.events import Arrived, HeardOf
from scrounge.games.wasteland.region.hexes import SIDES, centre, distance, neighbours, within
from scrounge.games.wasteland.region.records import Hex, Place, Region, Whereabouts
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

KM_ACROSS = 10
MILES_ACROSS = 6

_HIGH = ("hills", "mountains")


def the_region(world: World) -> Region:
    if (region := world.one(Region)) is None:
        raise Refusal("There is no region yet. Make one on the Region page, or with `region`.")
    return region


def party_hex(world: World) -> str:
    """Nothing, in a campaign with no region."""
    party = world.one(Whereabouts)
    return party.at if party else ""


def land_at(world: World, hex: str) -> Hex | None:
    region = world.one(Region)
    return region.hexes.get(hex) if region else None


def places(world: World) -> list[Place]:
    kinds = (kind for kind in world.game.records.values() if issubclass(kind, Place))
    return [place for kind in kinds for place in world.all(kind)]


def places_at(world: World, hex: str) -> list[Place]:
    return [place for place in places(world) if place.hex == hex]


def has_set_out(world: World) -> bool:
    return (party := world.one(Whereabouts)) is not None and party.set_out


def hex_at_hand(world: World) -> str:
    """The party's, or nothing once it has set out for the next."""
    return "" if has_set_out(world) else party_hex(world)


def is_here(world: World, place: Place) -> bool:
    return not place.hex or party_hex(world) in ("", place.hex)


def bearing(start: str, end: str) -> str:
    """Like 'north-east'. Nothing for the same hex."""
    (x, y), (end_x, end_y) = centre(start), centre(end)
    east, south = end_x - x, end_y - y
    northing = "" if abs(south) * 2.4 <= abs(east) else SIDES[3 if south > 0 else 0]
    easting = "" if abs(east) * 2.4 <= abs(south) else "east" if east > 0 else "west"
    return "-".join(filter(None, (northing, easting)))


def way_to(world: World, hex: str, start: str = "") -> str:
    """Like '30 km north-east' or '18 miles south', from the party unless `start` is given."""
    start = start or party_hex(world)
    if not (start and hex) or start == hex:
        return "here"
    return f"{length(world, distance(start, hex))} {bearing(start, hex)}"


def length(world: World, hexes: float) -> str:
    """So many hexes, in the campaign's own unit."""
    if world.option("hex_unit") != "miles":
        return f"{round(hexes * KM_ACROSS)} km"
    miles = round(hexes * MILES_ACROSS)
    return f"{miles} mile{'s' * (miles != 1)}"


def steps_by_land(world: World, start: str, reach: float = inf) -> dict[str, int]:
    """To each hex that can be walked to, the nearest first."""
    land = region.hexes if (region := world.one(Region)) else {}
    if start not in land:
        return {}
    steps, edge = {start: 0}, [start]
    for hex in edge:
        for beside in neighbours(hex) if steps[hex] < reach else ():
            if beside not in steps and beside in land and land[beside].terrain != "water":
                steps[beside] = steps[hex] + 1
                edge.append(beside)
    return steps


def see(scene: Scene, hexes: Iterable[str]) -> None:
    """Put hexes on the players' map."""
    party, land = scene.one(Whereabouts), the_region(scene).hexes
    if party and (new := {hex for hex in hexes if hex in land}.difference(party.seen)):
        scene.change(party, seen=tuple(sorted(new.union(party.seen))))


def hear_of(scene: Scene, place: Place) -> None:
    """Put a place on the players' map. The caller says how they learn of it."""
    if scene.get(type(place), place.id).hidden:
        scene.announce(HeardOf(scene.change(place, hidden=False)))


def sight_from(land: Hex) -> int:
    """In hexes."""
    return 2 if land.terrain in _HIGH else 1


def arrive(scene: Scene, hex: str) -> None:
    """Put the party in a hex, and let it look about. If it was lost, its map is put right."""
    land, party = the_region(scene).hexes[hex], scene.one(Whereabouts)
    came_from, party = party_hex(scene), party or scene.put(Whereabouts(id="whereabouts", at=hex))
    strayed = party.astray.trail.values() if party.astray else ()
    scene.change(party, at=hex, trodden=tuple(dict.fromkeys((*party.trodden, *strayed, hex))), astray=None)
    see(scene, (*within(hex, sight_from(land)), *strayed, *(party.astray.sketched.values() if party.astray else ())))
    scene.announce(Arrived(hex, came_from))
