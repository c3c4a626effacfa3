"""The sites of a new region: stubs, thickest where the towns were, and more dangerous far from home."""

from collections.abc import Iterator

from scrounge.dice.source import Dice, QuickDice
from scrounge.games.wasteland.region.events import Clearing, RegionMade
from scrounge.games.wasteland.region.hexes import distance, within
from scrounge.games.wasteland.region.places import steps_by_land, the_region
from scrounge.games.wasteland.region.records import Hex, Region
from scrounge.games.wasteland.region.sites import DANGERS, Danger, Site
from scrounge.games.wasteland.sites.making import roll_seed, stub
from scrounge.games.wasteland.sites.naming import Namer, ground, suited_to
from scrounge.games.wasteland.sites.removing import remove_sites
from scrounge.games.wasteland.sites.room import Room
from scrounge.games.wasteland.sites.tables import Blueprint
from scrounge.kit.scene import Scene

_NEAR_HOME = 2
_SMALL = 10
"""The most rooms that the first site may ask for."""
_FEWEST_SITES = 8
_HEXES_TO_A_STEP = 5
_NO_TWO_ALIKE = 3


def clear(scene: Scene, _: Clearing) -> None:
    """A site stays if it is on no map, or if the GM has locked it or a room of it."""
    kept = {room.site for room in scene.all(Room) if room.kept}
    remove_sites(scene, [site for site in scene.all(Site) if site.hex and not (site.kept or site.id in kept)])


def scatter(scene: Scene, _: RegionMade) -> None:
    region, listed = the_region(scene), list(scene.content(Blueprint).values())
    land = steps_by_land(scene, region.home)
    for site in scene.all(Site):
        if site.hex and site.hex not in land:
            scene.change(site, hex=min(land, key=lambda hex: distance(hex, site.hex)))
    if not listed:
        return
    dice = QuickDice(roll_seed(scene, "for the region's sites"))
    namer = Namer(scene.all(Site), dice)

    small = [each for each in listed if sum(most for _, most, _ in each.wanted()) <= _SMALL] or listed
    near = [hex for hex in land if 0 < distance(hex, region.home) <= _NEAR_HOME] or [region.home]
    first = dice.pick([hex for hex in near if not region.hexes[hex].fallout] or near)
    kinds = {first: scene.put(stub(scene, namer, small, "easy", first)).blueprint}

    wanted = max(min(_FEWEST_SITES, len(land)), len(land) * scene.number("site_density") // 100) - 1
    for hex in _spots(region, [hex for hex in land if hex not in (first, region.home)], wanted, dice):
        # In a town, the town's own kinds are twice as likely as those of the land around it.
        urban = [each for each in listed if "town" in each.stands] if "town" in ground(region, hex) else []
        among = urban if urban and dice.die(3) > 1 else suited_to(region, hex, listed)
        nearby = {kinds.get(each) for each in within(hex, _NO_TWO_ALIKE)}
        among = [each for each in among if each.id not in nearby] or among
        kinds[hex] = scene.put(stub(scene, namer, among, danger_at(region, hex, dice), hex)).blueprint


def danger_at(region: Region, hex: str, dice: Dice) -> Danger:
    """A step for each five hexes from home, give or take one, and one more in heavy fallout."""
    steps = min(2, distance(hex, region.home) // _HEXES_TO_A_STEP) + dice.pick((-1, 0, 0, 0, 1, 1))
    return DANGERS[max(0, min(len(DANGERS) - 1, steps + (region.hexes[hex].fallout >= 2)))]


def _spots(region: Region, land: list[str], wanted: int, dice: Dice) -> Iterator[str]:
    """A hex each, by weight. Those within two days of home count double, since most nights are played there."""
    drawn = {}
    for hex in land:
        weight = _weight(region.hexes[hex]) * (2 if distance(hex, region.home) <= _HEXES_TO_A_STEP else 1)
        drawn[hex] = (dice.die(10_000) / 10_000) ** (1 / weight)
    yield from sorted(land, key=drawn.__getitem__, reverse=True)[:wanted]


def _weight(land: Hex) -> int:
    return 1 + 2 * bool(land.roads) + 4 * bool(land.towns) + 6 * (land.terrain == "ruins")
