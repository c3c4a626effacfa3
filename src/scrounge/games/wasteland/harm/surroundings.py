"""The weather and the place that the party is in, and what they mean for each of them."""

from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta, structs

from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.harm.course import Situation
from scrounge.games.wasteland.harm.game import harm_rules
from scrounge.games.wasteland.harm.hindsight import as_of_now
from scrounge.kit.clock import DAY, HOUR
from scrounge.kit.records import Record, in_party
from scrounge.kit.world import World

Weather = Literal["bitter", "cold", "mild", "hot", "scorching"]
Shelter = Literal["open", "shelter", "settlement"]

DAWN, DUSK = 6 * HOUR, 18 * HOUR
SHELTERS: dict[Shelter, str] = {"open": "in the open", "shelter": "under shelter", "settlement": "in a settlement"}
_WARMTH: dict[Weather, int] = {"bitter": -2, "cold": -1, "mild": 0, "hot": 1, "scorching": 2}
_PACES = {"gentle": 0.5, "usual": 1, "harsh": 2}


class Surroundings(Record, frozen=True, kw_only=True):
    noun: ClassVar[str] = "surroundings"

    weather: Weather = "mild"
    sky: str = ""
    """The id of the day's weather in the region's tables, if it came from them."""
    day: Annotated[int, Meta(ge=0)] = 0
    """The day whose weather this is, counted from 1. On any later day, the road makes up its own."""
    place: Shelter = "open"
    by_water: bool = False
    pasture: bool = False
    """Mounts can graze here even after a day's work."""
    fallout: Annotated[int, Meta(ge=0, le=10)] = 0
    """The strength of the background radiation, which only the GM knows."""

    def as_known(self, world: World) -> Self:
        return structs.replace(super().as_known(world), fallout=0)

    def provides(self, need: str) -> bool:
        return self.place == "settlement" or (need == "water" and self.by_water)

    @property
    def warmth(self) -> int:
        """In levels from the comfortable, for anyone out in it."""
        return _WARMTH[self.weather] if self.place == "open" else 0

    @property
    def told(self) -> str:
        return SHELTERS[self.place] + ", by water" * (self.by_water and self.place != "settlement")


def surroundings(world: World) -> Surroundings:
    return world.one(Surroundings) or Surroundings(id="surroundings", name="Surroundings")


def is_daylight(clock: int) -> bool:
    return DAWN <= clock % DAY < DUSK


def is_out_there(who: Character) -> bool:
    """Whether they share the party's weather and its food."""
    return in_party(who) and not (who.away or who.hidden)


def situation(world: World, who: Character, *, resting: bool = False) -> Situation:
    """Rest means a fire or shade, and takes a level off. So does the night, off heat."""
    sufferers, who = harm_rules(world).sufferers, as_of_now(world, who)
    spared, (food, water) = sufferers.spared(world, who), sufferers.appetite(world, who)
    warmth = surroundings(world).warmth if is_out_there(who) else 0
    if ("heat" if warmth > 0 else "cold") in spared:
        warmth = 0
    eased = resting + sufferers.hardiness(world, who) if warmth else 0
    return Situation(
        resting=resting,
        food=food * ("hunger" not in spared),
        water=water * ("thirst" not in spared) * (2 if warmth > 0 else 1),
        cold=max(0, -warmth - eased),
        heat=max(0, warmth - eased - (not is_daylight(world.clock))),
        pace=_PACES[world.option("harm_pace")],
        deadly=world.flag("harm_kills"),
    )
