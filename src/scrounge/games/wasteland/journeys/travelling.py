"""Setting out, going on, and stopping where one is."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any, Literal

from scrounge.errors import Refusal
from scrounge.games.wasteland.encounters.course import leave_encounter
from scrounge.games.wasteland.encounters.records import open_encounter, those_met
from scrounge.games.wasteland.exploring import visiting
from scrounge.games.wasteland.exploring.records import Delve
from scrounge.games.wasteland.foes.on_table import fighting
from scrounge.games.wasteland.harm.surroundings import DAWN, DUSK
from scrounge.games.wasteland.journeys import bearings, camping
from scrounge.games.wasteland.journeys.convoy import convoy
from scrounge.games.wasteland.journeys.country import here
from scrounge.games.wasteland.journeys.covered import GroundCovered
from scrounge.games.wasteland.journeys.duties import appoint, forager
from scrounge.games.wasteland.journeys.marching import March
from scrounge.games.wasteland.journeys.planning import destination, find_way, known_places, name_of
from scrounge.games.wasteland.journeys.records import (
    bound_for,
    change_journey,
    hours_left,
    is_marching_hour,
    journey,
    note_today,
    once_today,
    rest_is_due,
    today,
    travel_day,
)
from scrounge.games.wasteland.journeys.stops import Halt, HealthCheck, stop_for_supplies
from scrounge.games.wasteland.journeys.weather import fix_weather
from scrounge.games.wasteland.region.places import has_set_out, party_hex, the_region
from scrounge.games.wasteland.vehicles.trip import WORKING_HOURS
from scrounge.kit.basics.time_requests import drop_requests
from scrounge.kit.clock import DAY, HOUR, moment
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SCREEN
from scrounge.kit.world import World
from scrounge.names import capitalized, counted, lowered

MOST_DAYS = 30
_WARNED = "warned of fallout"
To = Annotated[str, Ask("A place, or the number of a hex", arg=True, suggest=known_places)]


def _refuse_a_fight(world: World) -> None:
    if fighting(world):
        raise Refusal("A fight is going on. End it first, and then the party can move.")


def _mind_foes(scene: Scene, *, turning: bool) -> None:
    """To name a place is to turn away from them, which works until they have the party in sight."""
    encounter = open_encounter(scene)
    known = encounter and (scene.seat.is_gm or not encounter.hidden)
    if encounter and known and encounter.stance == "hostile" and those_met(scene, encounter):
        if turning and not encounter.seen:
            scene.whisper(f"{encounter.name}: hostile, and left behind before it comes to blows.")
            return
        scene.protest("Hostile creatures are still there. Fight, talk or run first, or they are simply left behind.")


def can_march(world: World) -> bool:
    """Without sleeping first."""
    is_up = journey(world).by_night or world.clock % DAY >= DAWN
    return is_up and hours_left(world, world.clock, WORKING_HOURS) > 0


def sleeps_in_fallout(world: World) -> bool:
    """To go on is to spend the night in it first."""
    return bool(here(world).fallout) and (not can_march(world) or _WARNED in today(world).done)


def _pack_up(scene: Scene, *, turning: bool = False) -> None:
    """The party leaves whomever it has met, and any ruin that it is in. Nobody need ask for that any longer."""
    _mind_foes(scene, turning=turning)
    drop_requests(scene, Travel.verb, MakeCamp.verb)
    leave_encounter(scene)
    if scene.one(Delve):
        visiting.end(scene)


def start_day(scene: Scene) -> None:
    """Once a day: the weather, and a stop if it is dangerous."""
    if not once_today(scene, "dawn"):
        return
    day = fix_weather(scene)
    scene.say(f"Day {travel_day(scene.clock)}: {day}. {day.sky.text}".strip(), rule="weather")
    if day.sky.hazard and scene.clock % DAY < DUSK:
        raise Halt("weather", f"{day.sky.name}: the party can sit it out, or go on and risk {day.sky.hazard}.")


class Travel(Action, frozen=True, kw_only=True):
    """Travel toward a place or a hex, day by day, until the party arrives or something happens.

    With no place given, go on with the journey.
    """

    verb = "travel"
    page = "region"
    open_to = "players"
    passed = "The party has moved on since you looked, so it has gone no further."

    to: To = ""
    days: Annotated[int | None, Ask("Stop after so many, even if nothing happens", low=1, high=MOST_DAYS)] = None
    forced: Annotated[bool, Ask("Half as far again today, and then a day's rest", label="Forced march")] = False
    by: Annotated[Literal["day", "night"] | None, Ask("When the party marches, from now on")] = None
    press_on: Annotated[bool, Ask("Take no days of rest, and grow weary")] = False

    @classmethod
    def shown(cls, world: World, args: Mapping[str, Any]) -> object:
        return world.clock, bound_for(world)

    def takes_time(self, world: World) -> bool:
        """A player is refused here, by what they know, and not when the GM allows it."""
        _refuse_a_fight(world)
        find_way(world, party_hex(world), destination(world, self.to))
        return True

    def apply(self, scene: Scene) -> Facts:
        bound, start = destination(scene, self.to), scene.clock
        _refuse_a_fight(scene)
        if bound != bound_for(scene) or not is_marching_hour(scene):
            # Otherwise the march looks for it at once, before anything is rolled.
            find_way(scene, party_hex(scene), bound)
        if bound == party_hex(scene) and not bearings.whereabouts(scene).astray:
            told = "turns back to {}." if has_set_out(scene) else "is at {} already."
            change_journey(scene, bound="", toward="", into=0)
            scene.say(f"The party {told.format(_called(scene, bound))}")
            return {"at": bound, "hours": 0, "stopped": None, "clock": moment(start)}
        _pack_up(scene, turning=bool(self.to))
        if bound != bound_for(scene):
            scene.say(f"The party sets out for {_called(scene, bound)}.", rule="overland")
        change_journey(scene, bound=bound, at=party_hex(scene))
        if self.by:
            change_journey(scene, by_night=self.by == "night")
        appoint(scene)
        covered, halt = GroundCovered(bearings.believed_hex(scene), party_hex(scene)), None
        try:
            self._go(scene, covered)
        except Halt as stopped:
            halt = stopped
        self._sum_up(scene, covered, halt, scene.clock - start)
        hours = round((scene.clock - start) / HOUR, 2)
        facts = {"at": party_hex(scene), "hours": hours, "stopped": halt.reason if halt else None}
        return facts | {"why": halt.gm if halt else None, "bound": bound, "clock": moment(scene.clock)}

    def _go(self, scene: Scene, covered: GroundCovered) -> None:
        health, days = HealthCheck(scene), self.days or MOST_DAYS
        if scene.clock % DAY < DAWN and not journey(scene).by_night:
            camping.sleep(scene)
            health.check(scene)
        start_day(scene)
        if self.forced:
            note_today(scene, forced=True, done=tuple(it for it in today(scene).done if it != "camped"))
        elif sleeps_in_fallout(scene):
            # Its button said so, and there is no march left to stop.
            once_today(scene, _WARNED)
        for _ in range(days):
            if self._day(scene, health, covered):
                return
            camping.sleep(scene)
            start_day(scene)
            health.check(scene)
            stop_for_supplies(scene)
        raise Halt("day" if days == 1 else "days", "")

    def _day(self, scene: Scene, health: HealthCheck, covered: GroundCovered) -> bool:
        """Whether the party arrives in it."""
        if rest_is_due(scene) and convoy(scene).land.tiring and not (self.press_on or today(scene).forced):
            if once_today(scene, "resting"):
                scene.say("The party takes a day's rest.", rule="marching")
            camping.stay(scene, hunting=False)
            return False
        if journey(scene).by_night:
            camping.lie_up(scene)
        march = March(scene, health, covered)
        if march.run():
            return True
        health.check(scene)
        if march.mode.tiring and today(scene).hexes and camping.wants(scene, "food") and once_today(scene, "foraged"):
            camping.gather(scene, hunting=False)
        if here(scene).fallout and "camped" not in today(scene).done and once_today(scene, _WARNED):
            scene.say("The day's march ends in fallout. A forced march might get clear of it.", rule="fallout")
            raise Halt("fallout", "It would have to sleep in fallout.")
        return False

    def _sum_up(self, scene: Scene, covered: GroundCovered, halt: Halt | None, seconds: int) -> None:
        # An evening and the next morning are not two days.
        days = min(max(covered.days, default=0) - min(covered.days, default=0) + 1, -(-seconds // DAY))
        took = f" in {counted(days, 'day')}" * (days > 1)
        went, truly = (
            f"The party goes {covered.told(scene, truly=it)}{took}" * bool(covered.hexes) for it in (False, True)
        )
        if halt is None:
            there = _called(scene, party_hex(scene))
            change_journey(scene, bound="", toward="", into=0)
            told, place = f"The party reaches {there}. It is {moment(scene.clock)}.", there.partition(" of hex ")[0]
            scene.say(told, event="arrived", detail={"place": place})
            scene.headline(f"{went}, and reaches {there}" if went else f"The party reaches {there}")
            return
        scene.say(f"It is {moment(scene.clock)}.")
        camps = "" if halt.told else "The party camps until morning. "
        told, gm = (
            capitalized(f"{way}. {it}" if way else camps + _unabridged(it))
            for way, it in ((went, halt.told), (truly, halt.gm))
        )
        scene.headline(told.strip().removesuffix("."), gm=gm.strip().removesuffix("."))


def _unabridged(told: str) -> str:
    """For a sentence that follows none about the party."""
    return f"The party {told[3:]}" if told.startswith("It ") else told.replace(", it ", ", the party ", 1)


def _called(scene: Scene, hex: str) -> str:
    return lowered(name_of(scene.seen_by(SCREEN), hex))


class MakeCamp(Action, frozen=True, kw_only=True):
    """Stay where the party is until the next morning, keeping watch. A whole day of it is a day's rest."""

    verb = "make-camp"
    page = "region"
    open_to = "players"
    passed = "The clock has moved since you looked, so no more time has passed."

    hunt: Annotated[bool, Ask("The forager spends the day hunting, which risks one more encounter")] = False

    @classmethod
    def shown(cls, world: World, args: Mapping[str, Any]) -> object:
        return world.clock

    def takes_time(self, world: World) -> bool:
        self._refuse(world)
        return True

    def _refuse(self, world: World) -> None:
        the_region(world)
        _refuse_a_fight(world)
        if self.hunt and not can_hunt(world):
            raise Refusal("A hunt takes a whole day, and someone to go on it. Start one in the morning.", field="hunt")

    def apply(self, scene: Scene) -> Facts:
        self._refuse(scene)
        _pack_up(scene)
        appoint(scene)
        start, health, halt = scene.clock, HealthCheck(scene), None
        try:
            if scene.clock % DAY >= DAWN:
                with suppress(Halt):
                    start_day(scene)
                camping.stay(scene, hunting=self.hunt)
            camping.sleep(scene)
            start_day(scene)
            health.check(scene)
            stop_for_supplies(scene)
        except Halt as stopped:
            halt = stopped
        scene.say(f"It is {moment(scene.clock)}.")
        opening = "The party camps, and hunts" if self.hunt else "The party camps"
        told, gm = (f"{opening}. {it}".strip().removesuffix(".") for it in ((halt.told, halt.gm) if halt else ("", "")))
        scene.headline(told, gm=gm)
        hours = round((scene.clock - start) / HOUR, 2)
        return {"hours": hours, "stopped": halt.reason if halt else None, "clock": moment(scene.clock)}


def can_hunt(world: World) -> bool:
    now = today(world)
    early = DAWN <= world.clock % DAY <= camping.NOON
    return early and not now.hours and "hunted" not in now.done and forager(world) is not None


class EndJourney(Action, frozen=True, kw_only=True):
    """Give up the journey, and stay where the party is."""

    verb = "end-journey"
    title = "Give up the journey"
    page = "region"

    def apply(self, scene: Scene) -> None:
        if not (bound := bound_for(scene)):
            raise Refusal("The party is on no journey.")
        change_journey(scene, bound="", toward="", into=0)
        drop_requests(scene, Travel.verb)
        scene.say(f"The party gives up making for {_called(scene, bound)}.")
