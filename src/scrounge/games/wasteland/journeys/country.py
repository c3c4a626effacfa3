"""What a hex offers a traveller: water, a roof, and how hard it makes each task."""

from msgspec import structs

from scrounge.games.wasteland.harm.provisions import fill_up
from scrounge.games.wasteland.harm.surroundings import Shelter, surroundings
from scrounge.games.wasteland.journeys.game import Task, Trial
from scrounge.games.wasteland.journeys.weather import Day, weather
from scrounge.games.wasteland.people.records import settlement_here
from scrounge.games.wasteland.region.hexes import within
from scrounge.games.wasteland.region.places import hex_at_hand, land_at, party_hex
from scrounge.games.wasteland.region.records import LANDS, Hex, Land
from scrounge.games.wasteland.region.sites import Site
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

_FOOD: dict[Land, int] = {"desert": -1, "crater": -2, "mountains": -1, "ruins": -1}
_STEPS: dict[Task, dict[Land, int]] = {
    "guide": {land: {"plains": 0, "desert": -2, "swamp": -2}.get(land, -1) for land in LANDS},
    "forage": _FOOD,
    "hunt": _FOOD,
    "water": {"plains": 2, "ruins": 2, "water": -2, "crater": -1},
    "spot": {"forest": -1, "swamp": -1},
}
_STREAMS: tuple[Land, ...] = ("forest", "hills", "mountains", "swamp")
_FOUL = 2
"""The fallout at which nothing is fit to drink."""


def trial(task: Task, land: Land, day: Day | None = None, *more: tuple[int, str]) -> Trial:
    steps = [(_STEPS[task].get(land, 0), f"the {land}"), *more]
    if day and task in ("guide", "spot"):
        steps.append((-day.sky.murk, "the weather"))
    elif day and day.is_extreme:
        steps.append((-1, f"the {day.warmth} weather"))
    return Trial(task, land, tuple(each for each in steps if each[0]))


def has_water(world: World, hex: str) -> bool:
    """Fit to drink, as far as the seat knows."""
    if not (land := land_at(world, hex)) or land.fallout >= _FOUL:
        return False
    lakes = (near for it in within(hex, 1) if (near := land_at(world, it)) and near.terrain == "water")
    return bool(land.rivers) or land.terrain in _STREAMS or any(not lake.salt for lake in lakes)


def is_pasture(land: Hex) -> bool:
    return land.terrain in ("plains", "forest", "hills", "swamp") and land.fallout < _FOUL


def here(world: World) -> Hex:
    return land_at(world, party_hex(world)) or Hex(terrain="plains")


def set_surroundings(scene: Scene, place: Shelter, *, water: bool = False) -> None:
    """Make the party's surroundings those of its hex."""
    was, land = surroundings(scene), here(scene)
    water = water or has_water(scene, party_hex(scene)) or weather(scene).sky.rain
    now = structs.replace(was, place=place, by_water=water, fallout=land.fallout, pasture=is_pasture(land))
    if now != was:
        scene.put(now)
    fill_up(scene)


def roof_here(world: World) -> Shelter:
    if settlement_here(world):
        return "settlement"
    at = hex_at_hand(world)
    found = any(at and site.hex == at and not site.hidden for site in world.all(Site))
    return "shelter" if found or here(world).terrain == "ruins" else "open"
