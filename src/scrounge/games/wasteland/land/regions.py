"""A whole region from its parts: real, invented or blank. Nothing here touches a campaign."""

from msgspec import structs

from scrounge.dice.source import Dice
from scrounge.games.wasteland.land.earth.survey import CREDIT, Survey
from scrounge.games.wasteland.land.grid import Grid
from scrounge.games.wasteland.land.highways import with_highways
from scrounge.games.wasteland.land.home import choose_home, made_habitable, with_room
from scrounge.games.wasteland.land.invented import COUNTRIES, CountryName, invent
from scrounge.games.wasteland.land.landmarks import with_names
from scrounge.games.wasteland.land.old_towns import Lines, with_old_towns
from scrounge.games.wasteland.land.war import after_the_war
from scrounge.games.wasteland.region.records import Hex, Region

_NAMELESS = "The wasteland"


def real_region(grid: Grid, survey: Survey, lines: Lines, dice: Dice) -> Region:
    region = _ruined(grid, with_room(grid, survey.hexes), survey.latitude, lines, dice)
    return structs.replace(region, name=f"The {survey.town} country" if survey.town else _NAMELESS, credit=CREDIT)


def invented_region(grid: Grid, kind: CountryName | None, lines: Lines, dice: Dice) -> Region:
    # Rolled either way, so that naming the kind that a number gives by itself changes nothing.
    rolled = dice.pick(list(COUNTRIES))
    country = COUNTRIES[kind or rolled]
    land = with_old_towns(grid, with_room(grid, invent(grid, country, dice)), lines, dice)
    name = f"The {max(land.values(), key=lambda hex: hex.population).towns[0].name} country"
    return structs.replace(_ruined(grid, land, country.latitude, lines, dice), name=name)


def blank_region(grid: Grid) -> Region:
    land = dict.fromkeys(grid.ids, Hex(terrain="plains"))
    return Region(id="region", name=_NAMELESS, columns=grid.columns, rows=grid.rows, hexes=land, home=grid.middle)


def _ruined(grid: Grid, land: dict[str, Hex], latitude: float, lines: Lines, dice: Dice) -> Region:
    land = after_the_war(grid, with_highways(grid, land), latitude, dice)
    home = choose_home(grid, land)
    land = with_names(grid, land | {home: made_habitable(land[home])}, home, lines, dice)
    return structs.replace(blank_region(grid), hexes=land, home=home, latitude=round(latitude, 2))
