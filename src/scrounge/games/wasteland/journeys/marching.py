"""A day's march, stretch by stretch, until the hours are used up or something happens."""

from collections.abc import Sequence
from contextlib import suppress
from math import ceil, floor

from scrounge.errors import Refusal
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.effects.in_force import InForce, with_new
from scrounge.games.wasteland.harm.game import harm_rules
from scrounge.games.wasteland.journeys import bearings
from scrounge.games.wasteland.journeys.convoy import PITCHING, TravelMode, convoy, has_tent
from scrounge.games.wasteland.journeys.country import here, roof_here, set_surroundings
from scrounge.games.wasteland.journeys.covered import GroundCovered
from scrounge.games.wasteland.journeys.finding import come_upon, look_about
from scrounge.games.wasteland.journeys.game import journey_rules
from scrounge.games.wasteland.journeys.planning import find_way
from scrounge.games.wasteland.journeys.records import (
    DAYS_BETWEEN_RESTS,
    FORCED_HOURS,
    change_journey,
    days_marched,
    hours_left,
    journey,
    note_today,
    once_today,
    today,
)
from scrounge.games.wasteland.journeys.stops import Halt, HealthCheck, stop_for_encounter
from scrounge.games.wasteland.journeys.ways import Step, step_to
from scrounge.games.wasteland.journeys.wayside import Where, wayside
from scrounge.games.wasteland.journeys.weather import land_dice, weather
from scrounge.games.wasteland.region.hexes import beside, side_towards
from scrounge.games.wasteland.region.places import land_at, party_hex
from scrounge.games.wasteland.vehicles.driving import cover, spent
from scrounge.games.wasteland.vehicles.game import vehicle_rules
from scrounge.games.wasteland.vehicles.trip import WORKING_HOURS, Going
from scrounge.games.wasteland.vehicles.upkeep import refuel
from scrounge.games.wasteland.vehicles.vehicle import Vehicle, how_it_goes, vehicle_now, why_stopped
from scrounge.kit.clock import DAY, HOUR, MINUTE, duration
from scrounge.kit.scene import Scene
from scrounge.names import listed, lowered

MOST_CHECKS = 4
HEXES_A_CHECK = 8
_WEARY = "weary"


class March:
    """Time is counted up and the clock moved only when it must be, since each move of it is walked through."""

    def __init__(self, scene: Scene, health: HealthCheck, whole: GroundCovered) -> None:
        self._scene, self._health, self._rules = scene, health, journey_rules(scene)
        self._day, self._convoy = weather(scene), convoy(scene)
        self._covered = GroundCovered(bearings.believed_hex(scene), party_hex(scene)), whole
        self._owed = 0.0
        """Hours that the clock has yet to move by."""
        self._most = WORKING_HOURS - PITCHING * (self._day.is_extreme and not has_tent(scene))
        self._used: dict[str, None] = {}
        self._breakdown = ""
        self.mode = self._convoy.land

    def run(self) -> bool:
        """Whether the party has arrived."""
        scene, before, said = self._scene, today(self._scene).hours, len(self._scene.lines)
        if not self._left():
            return False
        set_surroundings(scene, "open")
        try:
            arrived = self._follow(find_way(scene, bearings.believed_hex(scene), journey(scene).bound))
        except Halt:
            self._wind_up(today(scene).hours - before, said)
            raise
        self._wind_up(today(scene).hours - before, said)
        return arrived

    def _follow(self, way: Sequence[Step]) -> bool:
        scene = self._scene
        if not way and bearings.whereabouts(scene).astray:
            self._find_bearings()
        for meant in way:
            while bearings.believed_hex(scene) != meant.hex:
                if not self._left() or not self._stretch(meant, step := self._really(meant)):
                    return False
                if journey(scene).into >= 1 and self._enter(meant, step):
                    return True
                if self._breakdown:
                    raise Halt("breakdown", self._breakdown)
                self._mind_the_road()
        return False

    def _left(self) -> float:
        return hours_left(self._scene, self._scene.clock + round(self._owed * HOUR), self._most)

    def _really(self, meant: Step) -> Step:
        """The step that is taken, when this one is meant."""
        scene = self._scene
        if bearings.steer(scene, meant, self._day):
            self._find_bearings()
        if not (astray := bearings.whereabouts(scene).astray):
            return meant
        side = (side_towards(astray.believed, meant.hex) + astray.veer) % 6
        hex, speeds = beside(party_hex(scene), side), self._convoy.speeds(self._rules.hex_length)
        there = land_at(scene, hex) if hex else None
        step = step_to(hex, here(scene), there, side, speeds) if hex and there else None
        # Nobody takes to the water or leaves it by mistake.
        if not step or (step.by == "water") != (meant.by == "water"):
            if not bearings.turn_back_in_time(scene):
                self._find_bearings()
            return meant
        return step

    def _find_bearings(self) -> None:
        bearings.set_right(self._scene)
        self._cast_about()

    def _cast_about(self) -> None:
        change_journey(self._scene, toward="", into=0, at=party_hex(self._scene))
        self._spend(bearings.CASTING_ABOUT, 0)
        raise Halt("lost", "It finds that it has lost its way.")

    def _stretch(self, meant: Step, step: Step) -> bool:
        """As far into the step as the day and the vehicles go without a roll. False if they can go no further today."""
        scene, self.mode = self._scene, self._convoy.mode(step.by)
        into = journey(scene).into * (journey(scene).toward == meant.hex)
        hours = (step.hours + step.ford * self._day.sky.rain * self._convoy.ford) / self._day.sky.pace
        effort, fleet = step.effort * self._rules.hex_length, self._fuelled(self.mode)
        if any(not how.range for _, how in fleet):
            tired = next(vehicle for vehicle, how in fleet if not how.range)
            scene.say(f"{tired.name} {spent(tired)}.", rule="vehicles", about=[tired.item])
            return False
        limits = [min(how.range, how.leg - how.into_leg) / effort for _, how in fleet]
        share = min(1 - into, self._left() / hours, *limits)
        self._set_out()
        if step.ford and not into:
            cut = "The bridge is down, and the" if step.land.broken else "The"
            scene.say(f"{cut} party has a river to ford.", rule="rivers-and-roads")
        change_journey(scene, toward=meant.hex, into=min(1, round(into + share, 6)))
        self._spend(share * hours, share)
        for covered in self._covered:
            covered.add(
                step.land.terrain if step.by == "land" else step.by, share, meant.hex, step.hex, today(scene).day
            )
        self._wear(fleet, share * effort)
        return True

    def _fuelled(self, mode: TravelMode) -> list[tuple[Vehicle, Going]]:
        """Tanks are filled and cells swapped as they run out."""
        scene, fleet = self._scene, []
        for id in (each.id for each in mode.vehicles):
            if (vehicle := vehicle_now(scene, id)).chassis.drive in ("fuel", "power") and not self._going(
                vehicle
            ).range:
                with suppress(Refusal):
                    refuel(scene, vehicle)
                if not self._going(vehicle := vehicle_now(scene, id)).range:
                    scene.say(f"{vehicle.name} {spent(vehicle)}.", rule="vehicles", about=[vehicle.item])
                    raise Halt("out of fuel", f"{vehicle.name} {spent(vehicle)}.")
            fleet.append((vehicle, self._going(vehicle)))
        return fleet

    def _going(self, vehicle: Vehicle) -> Going:
        hours = FORCED_HOURS if today(self._scene).forced else WORKING_HOURS
        return how_it_goes(
            self._scene, vehicle, max(self._rules.walk, min(self.mode.speed, vehicle.chassis.speed)), hours
        )

    def _wear(self, fleet: Sequence[tuple[Vehicle, Going]], effort: float) -> None:
        scene, broken = self._scene, []
        for vehicle, how in fleet:
            self._used[vehicle.id] = None
            # The ground is in the effort already.
            if cover(scene, vehicle, how, round(effort, 6), "road").stopped == "broke down":
                broken.append(vehicle.id)
        if broken:
            told = [
                f"{it.name} {why_stopped(scene, it) or 'falters'}." for it in (vehicle_now(scene, id) for id in broken)
            ]
            self._breakdown = " ".join(told)

    def _spend(self, hours: float, hexes: float) -> None:
        now = today(self._scene)
        note_today(self._scene, hours=round(now.hours + hours, 6), hexes=round(now.hexes + hexes, 6))
        self._owed += hours

    def _set_out(self) -> None:
        """As the day's march begins: the sky's hazard, and weariness. A night on the march needs no watch."""
        scene, sky = self._scene, self._day.sky
        if once_today(scene, "set out") and sky.hazard:
            self._expose(sky.hazard, sky.strength, sheltered=True)
        if journey(scene).by_night:
            once_today(scene, "watched")
        if not self.mode.tiring:
            return
        marched, day = days_marched(scene), today(scene)
        if once_today(scene, "marched"):
            change_journey(scene, marched=marched + 1, last_marched=day.day)
            if marched >= DAYS_BETWEEN_RESTS and scene.flag("rest_days"):
                self._tire(until=(day.day + 1) * DAY)

    def _tire(self, until: int) -> None:
        scene, rules = self._scene, harm_rules(self._scene)
        weary = InForce(source=_WEARY, name="weariness", does=self._rules.weariness, until=until)
        if tired := [who for who in scene.present(Character) if not self._rules.travellers.never_sleeps(who)]:
            for who in tired:
                rules.sufferers.bear(scene, who, with_new(who.effects, weary))
            scene.say(f"Weary until they have had a day's rest: {listed(who.name for who in tired)}.", rule="marching")

    def _expose(self, hazard: str, strength: int, *, sheltered: bool) -> None:
        scene, sufferers = self._scene, harm_rules(self._scene).sufferers
        inside = {id for each in self.mode.vehicles if each.chassis.enclosed for id in each.ride.riders}
        for id in [who.id for who in scene.present(Character) if not (sheltered and who.id in inside)]:
            if sufferers.can_sicken(who := scene.get(Character, id)) and hazard not in sufferers.spared(scene, who):
                sufferers.expose(scene, who, hazard, strength)

    def _enter(self, meant: Step, step: Step) -> bool:
        """Whether this is the journey's end."""
        scene, behind, party = self._scene, here(self._scene), bearings.whereabouts(self._scene)
        bound = journey(scene).bound
        change_journey(scene, toward="", into=0, at=step.hex)
        # Where the party sleeps, fallout strikes at midnight.
        if behind.fallout > max(today(scene).dosed, step.land.fallout) and "entered" in today(scene).done:
            note_today(scene, dosed=behind.fallout)
            scene.say("The way has led through fallout.", rule="fallout")
            self._expose("radiation", behind.fallout, sheltered=False)
        once_today(scene, "entered")
        if (
            party.astray
            and bound not in (meant.hex, step.hex)
            and not bearings.gives_it_away(scene, meant.hex, step.hex)
        ):
            bearings.drift(scene, meant.hex, step.hex)
            set_surroundings(scene, "open")
            return False
        if party.astray:
            bearings.own_up(scene, meant.hex, step.hex)
        found = look_about(scene, step.hex, sought=step.hex == bound)
        if found or step.hex == bound:
            self._catch_up()
        come_upon(scene, step.hex, found)
        set_surroundings(scene, "open")
        if party.astray and step.hex != bound:
            self._cast_about()
        news = [it.name for it in found if it.hidden or step.hex not in party.trodden]
        if news and step.hex != bound:
            if known := [it for it in found if not it.hidden]:
                scene.say(f"The way leads by {listed(lowered(it.name) for it in known)}.", about=known, event="arrived")
            raise Halt("discovery", f"It comes upon {listed(map(lowered, news))}.")
        return step.hex == bound

    def _mind_the_road(self) -> None:
        """A full day's march has one check for an encounter, at any hour of it. Speed brings more."""
        scene, now = self._scene, today(self._scene)
        gone = max(min(1, now.hours / self._most), now.hexes / HEXES_A_CHECK)
        first = land_dice(scene, "meeting", now.day).die(WORKING_HOURS) / WORKING_HOURS
        if now.checks < min(MOST_CHECKS, floor(round(gone - first, 6)) + 1):
            note_today(scene, checks=now.checks + 1)
            self._catch_up()
            stop_for_encounter(scene, "On the way", night=journey(scene).by_night)
        self._health.check(scene)

    def _catch_up(self) -> None:
        seconds = ceil(round(self._owed * HOUR / MINUTE, 3)) * MINUTE
        self._owed -= seconds / HOUR
        self._scene.advance(seconds)

    def _wind_up(self, hours: float, said: int) -> None:
        """Move the clock, and put what the day came to above its working."""
        scene, covered, now = self._scene, self._covered[0], today(self._scene)
        self._catch_up()
        for id in self._used:
            vehicle_rules(scene).machines.park(scene, vehicle_now(scene, id).item)
        if now.forced and now.hours > WORKING_HOURS and self.mode.tiring:
            change_journey(scene, marched=max(journey(scene).marched, DAYS_BETWEEN_RESTS))
        set_surroundings(scene, roof_here(scene))
        if not covered.hexes:
            return
        how = ", ".join(
            filter(
                None,
                (
                    self.mode.how,
                    self.mode.held_back,
                    "by night" * journey(scene).by_night,
                    "on a forced march" * now.forced,
                ),
            )
        )
        took, since = duration(max(1, round(hours * HOUR / MINUTE)) * MINUTE), len(scene.lines)
        told, gm = (f"The party goes {covered.told(scene, truly=it)}, in {took}: {how}." for it in (False, True))
        detail = {**covered.particulars(), "hours": round(hours, 2)}
        scene.say(told, gm=gm * (gm != told), rule="overland", event="travelled", detail=detail)
        where: list[Where] = [here(scene).terrain, *(it for it in ("road", "river") if it in covered.ground)]
        if once_today(scene, "sight") and (sight := wayside(scene, "sight", *where)):
            scene.say(sight)
            note_today(scene, sight=sight)
        scene.lines[said:] = [*scene.lines[since:], *scene.lines[said:since]]
