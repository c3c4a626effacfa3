"""The way to a hex and the time that it takes, by what a seat knows."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from scrounge.errors import Ambiguous, Refusal
from scrounge.games.wasteland.journeys.convoy import Convoy, convoy, hours_a_day
from scrounge.games.wasteland.journeys.game import journey_rules
from scrounge.games.wasteland.journeys.records import (
    DAYS_BETWEEN_RESTS,
    bound_for,
    days_marched,
    hours_left,
    journey,
    today,
)
from scrounge.games.wasteland.journeys.ways import UNSEEN, Step, quickest
from scrounge.games.wasteland.region.places import bearing, length, party_hex, places, the_region
from scrounge.games.wasteland.region.records import Hex
from scrounge.games.wasteland.region.typed import as_hex, hex_meant
from scrounge.games.wasteland.vehicles.trip import WORKING_HOURS
from scrounge.kit.clock import HOUR, MINUTE, duration
from scrounge.kit.seats import SCREEN
from scrounge.kit.world import World
from scrounge.names import counted, match


class Route(NamedTuple):
    hexes: tuple[str, ...]
    """From the party's own."""
    steps: tuple[Step, ...]
    hours: float
    """On the move."""
    nights: tuple[str, ...]
    """The hex in which each is spent."""
    rests: int
    convoy: Convoy
    behind: float = 0
    """How much of the first step has been made."""
    waits: bool = False
    """No more of it can be marched today."""

    @property
    def far(self) -> float:
        """In hexes."""
        return len(self.steps) - self.behind

    @property
    def days(self) -> int:
        """Those on which the party is under way."""
        return len(self.nights) + 1 - self.waits

    @property
    def is_short(self) -> bool:
        """It is told in hours, whether or not night falls on it."""
        return self.days == 1 or round(self.hours, 6) <= WORKING_HOURS

    @property
    def time(self) -> str:
        """Like '3 days' or '2 hours 30 minutes'."""
        if self.is_short:
            return duration(max(1, round(self.hours * HOUR / (10 * MINUTE))) * 10 * MINUTE)
        return counted(self.days, "day")


def caveats(world: World, route: Route) -> list[str]:
    """Why it may end later than its time suggests, or differ from the GM's figure."""
    broken = route.is_short and route.days > 1
    late = f"with {counted(route.days - 1, 'night')} on the way" if broken else ""
    guess = not world.seat.is_gm and (len(route.steps) > 1 or any(step.land is UNSEEN for step in route.steps))
    return list(filter(None, ("after a night's sleep" * route.waits, late, "as far as you know" * guess)))


def summary(world: World, route: Route) -> str:
    return ", ".join((f"{length(world, route.far)} in {route.time}", *caveats(world, route)))


def how_far(world: World, route: Route) -> str:
    """To go beneath its time."""
    return ", ".join((length(world, route.far), *caveats(world, route)))


def destination(world: World, typed: str) -> str:
    """The hex with this number, or of the place with this name. What the party knows of comes before any secret."""
    the_region(world)
    if not typed.strip():
        if not (bound := bound_for(world)):
            raise Refusal("Say where to: the name of a place, or the number of a hex.", field="to")
        return bound
    if as_hex(typed):
        return hex_meant(world, typed, "to")
    try:
        if world.seat.is_gm:
            try:
                return _named(world.seen_by(SCREEN), typed)
            except Ambiguous:
                raise
            except Refusal:
                pass
        return _named(world, typed)
    except Refusal as refusal:
        refusal.field = "to"
        raise


def _named(world: World, typed: str) -> str:
    """A place's name comes before those of hexes and of the old towns."""
    region, known = the_region(world), [place for place in places(world) if place.hex]
    if by_id := next((place.hex for place in known if place.id == typed), None):
        return by_id
    if typed.strip().casefold() == "home":
        return region.home
    sites = {(place.name, place.hex): None for place in known}
    lands = {(name, id): None for id, it in region.hexes.items() for name in _names_of(it)}
    with suppress(Refusal):
        return match(typed, sites, "place", lambda it: it[0])[1]
    return match(typed, sites | lands, "place", lambda it: it[0], lambda it: f"{it[0]} (hex {it[1]})")[1]


def _names_of(land: Hex) -> list[str]:
    return [*[land.name] * bool(land.name), *(town.name for town in land.towns)]


def known_places(world: World) -> list[str]:
    return sorted({place.name for place in places(world) if place.hex})


def name_of(world: World, hex: str) -> str:
    """What this seat would call it."""
    there = sorted((it for it in places(world) if it.hex == hex), key=lambda it: it.symbol() not in ("town", "village"))
    if there:
        return there[0].name
    if not (land := the_region(world).hexes.get(hex)):
        return f"unseen country to the {bearing(party_hex(world), hex)}"
    return land.name or (f"old {land.towns[0].name}" if land.towns else f"the {land.terrain} of hex {hex}")


def known_land(world: World) -> Callable[[str], Hex | None]:
    region = the_region(world)
    if world.seat.is_gm:
        return region.hexes.get
    return lambda hex: region.hexes.get(hex) or (UNSEEN if region.has(hex) else None)


def find_way(world: World, start: str, end: str) -> list[Step]:
    party, land_at = convoy(world), known_land(world)
    speeds = party.speeds(journey_rules(world).hex_length)
    if not (there := land_at(end)):
        raise Refusal(f"There is no land at {end}.", field="to")
    if start != end and there.terrain == "water" and not (speeds.water or speeds.air):
        raise Refusal(f"That is open water, and {party.no_boat}.", field="to")
    if (steps := quickest(start, end, land_at, speeds)) is None:
        raise Refusal(f"No way there goes by land, and {party.no_boat or 'none by water'}.", field="to")
    return steps


def plan_route(world: World, hex: str) -> Route:
    """In fair weather, if nobody gets lost. Refused if there is no way."""
    start, party, stored = party_hex(world), convoy(world), journey(world)
    steps = find_way(world, start, hex)
    hours = [step.hours for step in steps]
    behind = stored.into if steps and steps[0].hex == stored.toward else 0
    if behind:
        hours[0] *= 1 - behind
    hexes = (start, *(step.hex for step in steps))
    nights, rests = _timetable(world, party, hexes, list(zip(steps, hours, strict=True)))
    waits = bool(nights) and not hours_left(world, world.clock, hours_a_day(party.mode(steps[0].by)))
    return Route(hexes, tuple(steps), sum(hours), tuple(nights), rests, party, behind, waits)


def _timetable(
    world: World, party: Convoy, hexes: tuple[str, ...], steps: list[tuple[Step, float]]
) -> tuple[list[str], int]:
    """Where each night is spent, and how many of the days are for rest."""
    nights, rests, marched, used = list[str](), 0, days_marched(world), today(world).hours
    for here, (step, hours) in zip(hexes, steps, strict=False):
        mode = party.mode(step.by)
        most = hours_a_day(mode)
        while round(hours, 6) > 0:
            if mode.tiring and not used and marched >= DAYS_BETWEEN_RESTS and world.flag("rest_days"):
                nights, rests, marched = [*nights, here], rests + 1, 0
            left = most - used if nights else hours_left(world, world.clock, most) - (used - today(world).hours)
            spent = max(0, min(hours, left))
            hours, used = hours - spent, used + spent
            if round(hours, 6) > 0:
                nights.append(here)
                marched, used = (marched + 1 if used and mode.tiring else 0), 0
    return nights, rests


def under_way(world: World) -> Route | None:
    """The rest of the journey, if there is one and it can be made."""
    return next(iter(world.in_common(_under_way)), None)


def _under_way(world: World) -> Iterator[Route]:
    if bound := bound_for(world):
        with suppress(Refusal):
            yield plan_route(world, bound)


def way_ahead(world: World) -> tuple[str, ...]:
    return route.hexes if (route := under_way(world)) else ()
