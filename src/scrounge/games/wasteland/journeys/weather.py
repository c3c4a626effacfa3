"""The season, the warmth of a day at a latitude, and what the sky does."""

from itertools import accumulate
from math import cos, tau
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, structs

from scrounge.dice.source import Dice, QuickDice
from scrounge.games.wasteland.harm.surroundings import Weather, surroundings
from scrounge.games.wasteland.journeys.records import travel_day
from scrounge.games.wasteland.region.places import party_hex, the_region
from scrounge.games.wasteland.region.records import Land
from scrounge.games.wasteland.wording import uncapitalized
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.tables.listing import Listing

SEASONS = ("spring", "summer", "autumn", "winter")
_SEASON = 90
_FRONT = 3
"""The days for which a warm or a cold spell lasts."""
_TROPICS = 23
_DEGREES: dict[Land, int] = {"desert": 7, "hills": -2, "mountains": -7}
_BELOW: dict[Weather, int] = {"bitter": -10, "cold": 4, "mild": 30, "hot": 38}
_DRIER = 6
"""Rain is so many times rarer in a desert."""


class Sky(Listing, frozen=True, kw_only=True):
    """An entry in `[[weather]]`: what a day is like, besides its warmth."""

    text: Annotated[str, Meta(max_length=1_000, description="To read aloud.")] = ""
    weight: Annotated[int, Meta(ge=0, le=1_000, description="How common it is. With 0 it never comes.")] = 4
    warmth: Annotated[tuple[Weather, ...], Meta(description="It comes only on such days, if any are given.")] = ()
    lands: Annotated[tuple[Land, ...], Meta(description="It comes only there, if any are given.")] = ()
    pace: Annotated[float, Meta(ge=0.1, le=2, description="The share of their speed that travellers keep.")] = 1
    murk: Annotated[int, Meta(ge=-2, le=3, description="The steps by which it is harder to keep to the way.")] = 0
    rain: Annotated[bool, Meta(description="It can be drunk, and it swells the fords.")] = False
    hazard: Annotated[
        Literal["", "radiation", "poison", "gas", "disease"], Meta(description="For whoever travels in it.")
    ] = ""
    strength: Annotated[int, Meta(ge=1, le=10, description="Of its hazard.")] = 1


PLAIN = Sky(name="")


class Day(NamedTuple):
    warmth: Weather
    sky: Sky

    @property
    def is_extreme(self) -> bool:
        return self.warmth in ("bitter", "scorching")

    def __str__(self) -> str:
        return f"{self.warmth}, {uncapitalized(self.sky.name)}".removesuffix(", ")


def day_of_year(first_season: str, day: int) -> int:
    """From the start of spring. A campaign opens in the middle of its first season."""
    return (SEASONS.index(first_season) * _SEASON + _SEASON // 2 + day - 1) % (4 * _SEASON)


def usual_degrees(latitude: float, land: Land, of_year: int) -> float:
    """Celsius, by day."""
    summer = cos(tau * (of_year - 1.5 * _SEASON) / (4 * _SEASON))
    return 29 - 0.0078 * latitude**2 + 0.28 * abs(latitude) * summer + _DEGREES.get(land, 0)


def roll_warmth(usual: float, spell: int, dice: Dice) -> Weather:
    """`spell` is the 2d6 of these few days."""
    degrees = usual + 1.5 * (spell - 7) + dice.die(6) - 3.5
    return next((warmth for warmth, below in _BELOW.items() if degrees < below), "scorching")


def roll_sky(skies: list[Sky], warmth: Weather, land: Land, dice: Dice) -> Sky:
    fit = [it for it in skies if it.weight and warmth in (it.warmth or (warmth,)) and land in (it.lands or (land,))]
    ends = list(accumulate(it.weight * (1 if it.rain and land == "desert" else _DRIER) for it in fit))
    roll = dice.die(ends[-1]) if fit else 0
    return next((sky for sky, end in zip(fit, ends, strict=True) if roll <= end), PLAIN)


def season(world: World) -> str:
    """Like 'late spring'. The tropics have none."""
    if abs(the_region(world).latitude) < _TROPICS:
        return ""
    which, days = divmod(day_of_year(world.option("first_season"), travel_day(world.clock)), _SEASON)
    return f"{('early ', 'mid-', 'late ')[days * 3 // _SEASON]}{SEASONS[which]}"


def land_dice(world: World, *of: object) -> Dice:
    """For what the land makes up. They fall the same way after an undo, and nobody is asked for them."""
    region = the_region(world)
    return QuickDice(repr((region.name, region.home, *of)))


def weather(world: World) -> Day:
    """Today's: what the GM or the dawn has set, or else what the dawn would."""
    here, day, skies = surroundings(world), travel_day(world.clock), world.content(Sky)
    region = the_region(world)
    if here.day >= day or not world.flag("weather_changes") or not (land := region.hexes.get(party_hex(world))):
        return Day(here.weather, skies.get(here.sky, PLAIN) if here.day >= day else PLAIN)
    usual = usual_degrees(region.latitude, land.terrain, day_of_year(world.option("first_season"), day))
    dice = land_dice(world, "weather", day)
    warmth = roll_warmth(usual, land_dice(world, "spell", day // _FRONT).total(2, 6), dice)
    # The same words are not read out two days running.
    others = [sky for sky in skies.values() if sky.id != here.sky]
    return Day(warmth, roll_sky(others, warmth, land.terrain, dice))


def fix_weather(scene: Scene) -> Day:
    """It then holds for the day, wherever the party goes."""
    day, here = weather(scene), surroundings(scene)
    scene.put(structs.replace(here, weather=day.warmth, sky=day.sky.id, day=max(here.day, travel_day(scene.clock))))
    return day
