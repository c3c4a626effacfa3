"""The commands that make a region, and put it in place of the old one."""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import partial
from typing import Annotated, Any

from scrounge.dice.source import QuickDice
from scrounge.errors import Refusal
from scrounge.games.wasteland.land.earth.survey import Survey, Wanted, survey
from scrounge.games.wasteland.land.grid import Grid
from scrounge.games.wasteland.land.home import islands
from scrounge.games.wasteland.land.invented import CountryName
from scrounge.games.wasteland.land.regions import blank_region, invented_region, real_region
from scrounge.games.wasteland.phrases import lines_of
from scrounge.games.wasteland.region.events import Clearing, RegionMade
from scrounge.games.wasteland.region.hexes import MOST_ACROSS, distance
from scrounge.games.wasteland.region.places import arrive, length, places, the_region, way_to
from scrounge.games.wasteland.region.records import Region, Whereabouts
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import counted, listed, lowered

FEWEST_ACROSS = 4
_NUMBERS = 999_999


class MakeRegion(Action, frozen=True, kw_only=True):
    """Make the region: the land around a real town, after the war. With no town, the land is invented."""

    verb = "region"
    title = "Make a region"
    page = "region"
    invents = True
    slow = True

    town: Annotated[str, Ask("Anywhere on Earth, like Duluth or Portland, Maine", label="Your town", arg=True)] = ""
    kind: Annotated[CountryName | None, Ask("For invented land", label="Kind of country")] = None
    number: Annotated[int | None, Ask("The same number gives the same land", low=1, high=_NUMBERS)] = None
    blank: Annotated[bool, Ask("Bare plains, to paint by hand")] = False
    columns: Annotated[int, Ask(label="Hexes across", low=FEWEST_ACROSS, high=MOST_ACROSS)] = 30
    rows: Annotated[int, Ask(label="Hexes down", low=FEWEST_ACROSS, high=MOST_ACROSS)] = 22

    @classmethod
    def about(cls, world: World, args: Mapping[str, Any]) -> str:
        return "Bare plains with nobody on them, to paint by hand." if args.get("blank") else ""

    @classmethod
    def idle_fields(cls, world: World, args: Mapping[str, Any]) -> Collection[str]:
        return ("town", "kind", "number") if args.get("blank") else ()

    def prepare(self, world: World) -> str:
        found, old = self._survey(world), world.one(Region)
        if old is None:
            return ""
        new = f"the land around {found.full_name}" if found else "blank land" if self.blank else "invented land"
        return (
            f"This replaces {lowered(old.name)} with {new}. Its places and people go too, "
            "except those that you have locked. Undo brings it all back."
        )

    def apply(self, scene: Scene) -> Facts:
        found, grid = self._survey(scene), Grid(self.columns, self.rows)
        if self.blank:
            return _facts(start_blank(scene, self.columns, self.rows), grid)
        number = self.number or scene.secret_dice.named("for the land").die(_NUMBERS)
        lines, dice = partial(lines_of, scene), QuickDice(number)
        region = real_region(grid, found, lines, dice) if found else invented_region(grid, self.kind, lines, dice)
        start(scene, region)
        if found:
            _tell_of_real_land(scene, region, found, grid)
        else:
            scene.headline(f"The party sets out in {lowered(region.name)}.")
            scene.say(f"It is {length(scene, region.rows)} from north to south.")
        scene.whisper(f"{_damage(region)} This land's number is {number}.", rule="war")
        scene.announce(RegionMade())
        return _facts(region, grid) | {"town": found.full_name if found else None, "number": number}

    def _survey(self, world: World) -> Survey | None:
        if self.blank and self.town:
            raise Refusal("Blank land has no town. Leave out one or the other.", field="town")
        if self.kind and (self.town or self.blank):
            raise Refusal("Only invented land has a kind of country to choose. Leave that out.", field="kind")
        return survey(Wanted(self.town, self.columns, self.rows), world.progress) if self.town else None


class Populate(Action, frozen=True, kw_only=True):
    """Put settlements, ruins and factions on land that you have painted."""

    verb = "populate"
    title = "Fill it with people and ruins"
    page = "region"
    invents = True

    def apply(self, scene: Scene) -> None:
        region = the_region(scene)
        if region.hexes[region.home].terrain == "water":
            raise Refusal(f"The party's home, hex {region.home}, is under water. Paint it as land first.")
        if not is_empty(scene):
            scene.protest(f"{region.name} has places already, and this adds as many as a new region gets.")
        scene.whisper(f"{region.name} is filled with people and ruins.")
        scene.announce(RegionMade())


def is_empty(world: World) -> bool:
    """It has no places but those that the GM has locked."""
    return not any(place.hex and not place.kept for place in places(world))


def start_blank(scene: Scene, columns: int, rows: int) -> Region:
    region = start(scene, blank_region(Grid(columns, rows)))
    scene.say("The party sets out in a new region.")
    return region


def start(scene: Scene, region: Region) -> Region:
    """Put a region in place of any other, with the party at home. A place that is kept moves to land if it must."""
    scene.announce(Clearing())
    if party := scene.one(Whereabouts):
        scene.remove(party)
    scene.put(region)
    if kept := [place for place in places(scene) if place.hex]:
        dry = next(it for it in islands(Grid(region.columns, region.rows), region.hexes) if region.home in it)
        fit = [hex for hex in dry if region.hexes[hex].terrain != "crater"]
        for place in kept:
            if place.hex not in fit:
                scene.change(place, hex=min(fit, key=partial(distance, place.hex)))
    arrive(scene, region.home)
    return region


def _tell_of_real_land(scene: Scene, region: Region, found: Survey, grid: Grid) -> None:
    way = way_to(scene, region.home, grid.middle)
    here, place = ("in", f"what was {found.full_name}") if found.town else ("at", found.full_name)
    scene.headline(f"The party sets out {here if way == 'here' else f'{way} of'} {place}.")
    if flats := sum(hex.terrain == "water" != region.hexes[id].terrain for id, hex in found.hexes.items()):
        scene.whisper(f"To leave room to travel, the water has drawn back from {counted(flats, 'hex', 'hexes')}.")
    scene.say(region.credit)


def _damage(region: Region) -> str:
    terrains = Counter(hex.terrain for hex in region.hexes.values())
    fallout = sum(bool(hex.fallout) for hex in region.hexes.values())
    scars = [
        counted(terrains["crater"], "crater") * bool(terrains["crater"]),
        f"{counted(terrains['ruins'], 'hex', 'hexes')} of ruins" * bool(terrains["ruins"]),
        f"{counted(fallout, 'hex', 'hexes')} of fallout" * bool(fallout),
    ]
    return f"The war left {listed(filter(None, scars)) or 'no mark here'}."


def _facts(region: Region, grid: Grid) -> dict[str, object]:
    hexes = [
        {
            "id": id,
            "terrain": hex.terrain,
            "east": round(grid.km(id)[0], 1),
            "north": round(grid.km(id)[1], 1),
            "towns": [town.name for town in hex.towns],
            "name": hex.name,
            "fallout": hex.fallout,
            "river": bool(hex.rivers),
            "highway": bool(hex.roads),
        }
        for id, hex in region.hexes.items()
    ]
    return {"name": region.name, "party": region.home, "credit": region.credit, "hexes": hexes}
