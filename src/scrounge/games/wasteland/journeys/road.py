"""The road as it stands: the weather, the way still to go, the supplies, the duties, and the next step."""

from collections.abc import Iterator

from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.encounters.records import open_encounter
from scrounge.games.wasteland.foes.on_table import fighting
from scrounge.games.wasteland.harm.provisions import FEW_DAYS, days_left, tracked
from scrounge.games.wasteland.harm.surroundings import DAWN, surroundings
from scrounge.games.wasteland.journeys.bearings import whereabouts
from scrounge.games.wasteland.journeys.convoy import TravelMode, convoy, hours_a_day
from scrounge.games.wasteland.journeys.country import here
from scrounge.games.wasteland.journeys.duties import Duty, TakeDuty, forager, guide, watches
from scrounge.games.wasteland.journeys.forecast import fallout_on
from scrounge.games.wasteland.journeys.game import journey_rules
from scrounge.games.wasteland.journeys.planning import Route, how_far, name_of, under_way
from scrounge.games.wasteland.journeys.records import LATEST, bound_for, journey, rest_is_due, today
from scrounge.games.wasteland.journeys.transport import LeaveBehind, MountUp, Parked, TakeAlong, seating
from scrounge.games.wasteland.journeys.travelling import (
    EndJourney,
    MakeCamp,
    Travel,
    can_hunt,
    can_march,
    sleeps_in_fallout,
)
from scrounge.games.wasteland.journeys.weather import Day, season, weather
from scrounge.games.wasteland.people.records import guide_of
from scrounge.games.wasteland.region.places import length, party_hex, way_to
from scrounge.games.wasteland.vehicles.game import vehicle_rules
from scrounge.games.wasteland.vehicles.trip import EFFORT, Ground
from scrounge.games.wasteland.vehicles.upkeep import in_reserve
from scrounge.games.wasteland.vehicles.vehicle import why_stopped
from scrounge.games.wasteland.vehicles.views import care
from scrounge.kit.buttons import button
from scrounge.kit.clock import DAY
from scrounge.kit.views import Block, Button, Buttons, Row, Rows, Section, Stat, Stats, Text, Tone
from scrounge.kit.world import World
from scrounge.names import capitalized, counted, listed, lowered

_IN_SIGHT = 2
"""Of the next steps. The rest are folded away."""


def on_the_road(world: World) -> Iterator[Block]:
    """Nothing without a region. Between journeys it is short."""
    if not party_hex(world):
        return
    blocks = [*world.in_common(_outlook), *_duties(world)]
    yield Section(f"Bound for {lowered(name_of(world, bound))}" if (bound := bound_for(world)) else "Today", blocks)


def _outlook(world: World) -> Iterator[Block]:
    route, day = under_way(world), weather(world)
    mode = route.convoy.mode(route.steps[0].by) if route and route.steps else convoy(world).land
    yield Stats([*_left(world, route), _weather(world, day), _pace(world, mode), *_stores(world, mode)])
    yield from _remarks(world, day, mode, route)
    if not fighting(world):
        taps = _next_steps(world, day, mode, route)
        yield from (Buttons(taps[:_IN_SIGHT]), *_transport(world))
        if len(taps) > _IN_SIGHT:
            yield Section("Other plans", [Buttons(taps[_IN_SIGHT:])], folded=True)


def _left(world: World, route: Route | None) -> Iterator[Stat]:
    if route and route.steps:
        time = counted(max(1, round(route.hours)), "hour") if route.is_short else route.time
        yield Stat("Still to go", time, how_far(world, route))


def _weather(world: World, day: Day) -> Stat:
    hint = ", ".join(filter(None, (day.sky.name.lower(), season(world))))
    tone: Tone = "bad" if day.is_extreme or day.sky.hazard else "" if day.warmth == "mild" else "warn"
    return Stat("Weather", day.warmth.capitalize(), hint, tone)


def _pace(world: World, mode: TravelMode) -> Stat:
    ground: Ground = "water" if mode is convoy(world).water else "open"
    hexes = mode.speed * hours_a_day(mode) / EFFORT[ground] / journey_rules(world).hex_length
    return Stat(
        "Pace",
        length(world, hexes),
        f"a {'night' if journey(world).by_night else 'day'} {mode.how}{', in the open' * (ground == 'open')}",
    )


def _stores(world: World, mode: TravelMode) -> Iterator[Stat]:
    for need in tracked(world):
        if (days := days_left(world, need)) is None:
            continue
        at_hand = surroundings(world).provides(need)
        low = days < FEW_DAYS and not at_hand
        yield Stat(need.capitalize(), counted(int(days), "day"), "more is at hand" * at_hand, "bad" if low else "")
    if burners := [each for each in mode.vehicles if each.chassis.drive == "fuel"]:
        fuel = in_reserve(world, "fuel") + sum(each.ride.in_tank for each in burners)
        reach = fuel / sum(1 / each.chassis.economy for each in burners) / journey_rules(world).hex_length
        yield Stat("Fuel", length(world, reach), f"by road, on {fuel:,.3g} {vehicle_rules(world).units.fuel}")


def _remarks(world: World, day: Day, mode: TravelMode, route: Route | None) -> Iterator[Block]:
    if astray := whereabouts(world).astray:
        off = way_to(world, party_hex(world), astray.believed)
        where = "has yet to go wrong" if off == "here" else f"is {off} of where the players' map has it"
        yield Text(f"Lost, and does not know it. The party {where}.", "secret", "getting-lost")
    if bound_for(world) and not route:
        yield Text(f"There is no way on: {convoy(world).no_boat}.", "bad")
    sky = day.sky
    if aloud := today(world).sight or sky.text:
        yield Text(aloud)
    does = [f"{sky.pace:.0%} of the usual pace"] * (sky.pace != 1) + ["easier to get lost"] * (sky.murk > 0)
    does += [f"{sky.hazard} for whoever travels in it"] * bool(sky.hazard)
    if does:
        yield Text(f"{sky.name}: {listed(does)}.", "bad" if sky.hazard else "warn", "weather")
    if route and (fallout := fallout_on(world, route)):
        yield Text(fallout, "bad", "fallout")
    if mode.held_back:
        yield Text(f"{capitalized(mode.held_back)}.", "warn" if convoy(world).hauled else "quiet")
    if mode.tiring and rest_is_due(world):
        yield Text("A day's rest is due. To press on without it is to grow weary.", "warn", "marching")


def _next_steps(world: World, day: Day, mode: TravelMode, route: Route | None) -> list[Button]:
    """The likeliest comes first."""
    gm, by_night = world.seat.is_gm, journey(world).by_night
    light = can_march(world)
    camp = "Rest for the day" if light and not today(world).hours else "Camp till morning"
    camp += ", in fallout" * bool(gm and here(world).fallout)
    hunt = [button(world, MakeCamp, "Hunt for the day", hunt=True)] if tracked(world) and can_hunt(world) else []
    if not route:
        return [button(world, MakeCamp, camp), *hunt, *[button(world, EndJourney)] * bool(bound_for(world))] * gm
    if not gm:
        return [button(world, Travel, "Ask to go on")]
    unsafe, resting = bool(day.sky.hazard) and light and not today(world).hours, mode.tiring and rest_is_due(world)
    go = "Rest, then go on" if resting else "Go on through it" if unsafe else "Go on" if light else "Sleep, then go on"
    if exposed := sleeps_in_fallout(world) or (resting and bool(here(world).fallout)):
        go = f"{'Rest' if resting else 'Sleep'} in fallout, then go on"
    taps = [
        button(world, Travel, go, primary=not (unsafe or exposed or open_encounter(world))),
        button(world, Travel, "One day" + ", in fallout" * exposed, days=1),
    ]
    if unsafe:
        taps.insert(0, button(world, MakeCamp, "Sit it out", primary=True))
    elif not resting:
        taps.append(button(world, MakeCamp, camp))
    if resting:
        taps.append(button(world, Travel, "Press on", press_on=True, days=1))
    elif route.nights and _could_force(world):
        taps.append(button(world, Travel, "Forced march", forced=True, days=1))
    other = "day" if by_night else "night"
    taps += [button(world, Travel, f"Travel by {other}", by=other, days=1)] * bool(route.nights or by_night)
    return [*taps, *hunt, button(world, EndJourney, "Give it up")]


def _could_force(world: World) -> bool:
    now = today(world)
    by_day = "camped" not in now.done and DAWN <= world.clock % DAY < LATEST
    return not now.forced and (by_day or journey(world).by_night)


def _transport(world: World) -> Iterator[Block]:
    rows = []
    if world.seat.is_gm and (plan := seating(world)):
        told = f"Room for {listed(who.name for _, people in plan for who in people)}."
        rows.append(Row(listed(each.name for each, _ in plan), told, buttons=[button(world, MountUp)]))
    for each in convoy(world).hauled:
        why = why_stopped(world, each) or ("is not being driven" if each.chassis.suits("road") else "is a boat")
        taps = [
            *(care(world, each) if world.seat.is_gm else ()),
            button(world, LeaveBehind, "Leave it here", vehicle=each.id),
        ]
        rows.append(Row(each.name, f"It {why}, and halves the pace by land.", buttons=taps, link=each.id))
    for spot in (each for each in world.all(Parked) if each.hex == party_hex(world)):
        rows.append(Row(spot.name, "Left here.", buttons=[button(world, TakeAlong, "Take it along", what=spot.id)]))
    if rows:
        yield Rows(rows)


def _duties(world: World) -> Iterator[Block]:
    if not (people := world.present(Character)):
        return
    mine = [] if world.seat.is_gm else list(filter(world.is_mine, people))
    rows = []
    for duty, holders in world.in_common(_holders):
        names = listed(who.name for who in people if who.id in holders) or "Nobody"
        if duty == "guide" and (hired := guide_of(world)):
            names = f"{hired.name}, who is paid to know the way"
        taps = [
            button(world, TakeDuty, "Take it" if len(mine) == 1 else who.name, who=who.id, duty=duty)
            for who in mine
            if who.id not in holders
        ]
        taps += [button(world, TakeDuty, "Change…", duty=duty)] * world.seat.is_gm
        title = {"forage": "Forager"}.get(duty, capitalized(duty.replace("-", " ")))
        rows.append(Row(title, names, buttons=taps, current=any(who.id in holders for who in mine)))
    yield Section("Duties", [Rows(rows)], folded=world.seat.is_gm or not bound_for(world))


def _holders(world: World) -> Iterator[tuple[Duty, list[str]]]:
    yield "guide", [who.id for who in [guide(world)] if who]
    yield "forage", [who.id for who in [forager(world)] if who]
    yield from ((watch, [who.id for who in awake]) for watch, awake in watches(world).items())
