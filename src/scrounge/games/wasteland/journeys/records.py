"""The journey as it is stored: where it is bound, how far the day has gone, and who does what."""

from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta, Struct, field, structs

from scrounge.games.wasteland.harm.surroundings import DAWN, DUSK, is_daylight
from scrounge.games.wasteland.region.records import Whereabouts
from scrounge.games.wasteland.vehicles.trip import WORKING_HOURS
from scrounge.kit.clock import DAY, FIRST_MORNING, HOUR
from scrounge.kit.records import Record
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

FORCED_HOURS = WORKING_HOURS * 3 // 2
DAYS_BETWEEN_RESTS = 5
LATEST = 22 * HOUR
"""At which a forced march ends."""
_OUT_OF_REACH = 0.25
"""Of a step toward the next hex."""

Watch = Literal["first-watch", "second-watch", "third-watch"]


class Today(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A day of travel runs from dawn to dawn."""

    day: int = 0
    hours: float = 0
    hexes: float = 0
    forced: bool = False
    checks: int = 0
    """Those for an encounter by daylight."""
    dosed: int = 0
    """The worst fallout that has been crossed."""
    sight: str = ""
    """What has been seen by the way."""
    done: tuple[str, ...] = ()
    """What happens only once in a day, and has."""


class Journey(Record, frozen=True, kw_only=True):
    noun: ClassVar[str] = "journey"
    by_hand: ClassVar[bool] = False

    bound: str = ""
    at: str = ""
    """Where the journey last left the party. Found anywhere else, it has been moved by hand."""
    toward: str = ""
    into: Annotated[float, Meta(ge=0, le=1)] = 0
    """How much of the step `toward` the next hex has been made."""
    by_night: bool = False
    """The party lies up by day, and marches between dusk and dawn."""
    today: Today = Today()
    marched: int = 0
    """The days of marching since a day of rest. A forced march leaves none to spare."""
    last_marched: int = 0
    guide: str = ""
    forager: str = ""
    watches: dict[str, Watch | Literal["sleep"]] = field(default_factory=dict)
    warned: tuple[str, ...] = ()
    """The supplies that the party has stopped for already."""
    told: tuple[str, ...] = ()
    """The latest of the wayside's lines, so that none comes twice running."""

    def as_known(self, world: World) -> Self:
        """Where the party really is would tell them that it is lost."""
        today = structs.replace(self.today, checks=0, done=tuple(it for it in self.today.done if it != "guided"))
        return structs.replace(super().as_known(world), at="", today=today, told=())


def travel_day(clock: int) -> int:
    """The number of the day whose dawn was the last."""
    return (clock - DAWN) // DAY + 1


def next_morning(clock: int) -> int:
    return travel_day(clock) * DAY + FIRST_MORNING


def journey(world: World) -> Journey:
    return world.one(Journey) or Journey(id="journey", name="The journey")


def today(world: World) -> Today:
    stored, day = journey(world).today, travel_day(world.clock)
    return stored if stored.day == day else Today(day=day)


def change_journey(scene: Scene, **values: object) -> None:
    if (changed := structs.replace(journey(scene), **values)) != journey(scene):
        scene.put(changed)
    if (party := scene.one(Whereabouts)) and party.set_out != (changed.into >= _OUT_OF_REACH):
        scene.change(party, set_out=not party.set_out)


def note_today(scene: Scene, **values: object) -> None:
    change_journey(scene, today=structs.replace(today(scene), **values))


def once_today(scene: Scene, what: str) -> bool:
    """True the first time that it is asked."""
    if fresh := what not in (done := today(scene).done):
        note_today(scene, done=(*done, what))
    return fresh


def bound_for(world: World) -> str:
    """The hex, or nothing between journeys."""
    return journey(world).bound


def days_marched(world: World) -> int:
    """Before today, since the last whole day without a march."""
    stored, day = journey(world), travel_day(world.clock)
    return stored.marched if day - stored.last_marched == 1 else stored.marched - 1 if day == stored.last_marched else 0


def rest_is_due(world: World) -> bool:
    return world.flag("rest_days") and days_marched(world) >= DAYS_BETWEEN_RESTS and not today(world).hours


def hours_left(world: World, clock: int, most: float) -> float:
    """Of today's march, which has `most` hours in it unless it is forced."""
    now, since_dawn = today(world), (clock - DAWN) % DAY
    if journey(world).by_night:
        left = DAY - max(since_dawn, DUSK - DAWN)
    else:
        left = 0 if "camped" in now.done else (LATEST if now.forced else DUSK) - DAWN - since_dawn
    return max(0, round(min((FORCED_HOURS if now.forced else most) - now.hours, left / HOUR), 6))


def is_marching_hour(world: World) -> bool:
    return is_daylight(world.clock) != journey(world).by_night
