"""The command that makes a region."""

import tomllib
from pathlib import Path
from typing import Annotated

from scrounge.dice.source import QuickDice
from scrounge.errors import Refusal
from scrounge.games.wasteland.land.grid import Grid
from scrounge.games.wasteland.land.highways import people_in, with_highways
from scrounge.games.wasteland.land.home import choose_home
from scrounge.games.wasteland.land.invented import COUNTRIES, invent
from scrounge.games.wasteland.land.old_towns import settle
from scrounge.games.wasteland.land.war import after_the_war
from scrounge.games.wasteland.region.events import Clearing, RegionMade
from scrounge.games.wasteland.region.hexes import MOST_ACROSS
from scrounge.games.wasteland.region.places import arrive
from scrounge.games.wasteland.region.records import Hex, Region, Whereabouts
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene


class MakeRegion(Action, frozen=True, kw_only=True):
    """Make the region: the land around a real town after the war, or invented land."""

    verb = "region"
    title = "Make a region"
    page = "region"
    invents = True
    opens_page = True

    town: Annotated[str, Ask("Any town on Earth. Left empty, the land is invented", arg=True)] = ""
    blank: Annotated[bool, Ask("Bare plains, to paint by hand")] = False
    columns: Annotated[int, Ask("Hexes from west to east", low=4, high=MOST_ACROSS)] = 30
    rows: Annotated[int, Ask("Hexes from north to south", low=4, high=MOST_ACROSS)] = 22

    def apply(self, scene: Scene) -> Facts:
        if self.town:
            raise Refusal("Real towns need the earth extra.", field="town")
        grid, dice = Grid(self.columns, self.rows), QuickDice(scene.secret_dice.die(1_000_000))
        country = dice.pick(list(COUNTRIES.values()))
        if self.blank:
            land, name = dict.fromkeys(grid.ids, Hex(terrain="plains")), "The wasteland"
        else:
            names = tomllib.loads((Path(__file__).parent / "content/names.toml").read_text(encoding="utf-8"))
            land = with_highways(grid, settle(grid, invent(grid, country, dice), names, dice))
            land, _ = after_the_war(grid, land, country.latitude, dice)
            name = f"{max(land.values(), key=people_in).towns[0].name} country"
        home = choose_home(grid, land)
        scene.announce(Clearing())
        if party := scene.one(Whereabouts):
            scene.remove(party)
        scene.put(
            Region(
                id="region",
                name=name,
                columns=grid.columns,
                rows=grid.rows,
                hexes=land,
                home=home,
                latitude=country.latitude,
            )
        )
        arrive(scene, home)
        scene.say("The party sets out in a new region.")
        if not self.blank:
            scene.announce(RegionMade())
        return {
            "party": home,
            "hexes": [
                {"id": id, "terrain": hex.terrain, "east": round(grid.km(id)[0], 1), "north": round(grid.km(id)[1], 1)}
                | {"towns": [town.name for town in hex.towns]}
                for id, hex in land.items()
            ],
        }
