"""A journey before it is made: its days, what it will use against what is carried, and its risks."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from math import ceil, prod
from typing import NamedTuple

from scrounge.errors import Refusal
from scrounge.games.wasteland.encounters.checking import chance_of_encounter
from scrounge.games.wasteland.harm.provisions import daily, in_store, tracked
from scrounge.games.wasteland.journeys import bearings
from scrounge.games.wasteland.journeys.country import has_water, is_pasture
from scrounge.games.wasteland.journeys.duties import guide
from scrounge.games.wasteland.journeys.game import journey_rules
from scrounge.games.wasteland.journeys.marching import HEXES_A_CHECK, MOST_CHECKS
from scrounge.games.wasteland.journeys.planning import Route, destination, how_far, name_of, plan_route, summary
from scrounge.games.wasteland.journeys.records import travel_day
from scrounge.games.wasteland.journeys.travelling import To, Travel
from scrounge.games.wasteland.journeys.ways import UNSEEN
from scrounge.games.wasteland.people.records import Settlement, holders
from scrounge.games.wasteland.region.places import has_set_out, length, the_region
from scrounge.games.wasteland.vehicles.driving import chance_to_hold
from scrounge.games.wasteland.vehicles.game import vehicle_rules
from scrounge.games.wasteland.vehicles.trip import WORKING_HOURS, legs
from scrounge.games.wasteland.vehicles.upkeep import in_reserve
from scrounge.games.wasteland.vehicles.vehicle import Vehicle, fleet, how_it_goes
from scrounge.kit.buttons import button
from scrounge.kit.clock import DAY
from scrounge.kit.commands import Answer, Question
from scrounge.kit.views import Block, Buttons, Stat, Stats, Text, Tone, percent
from scrounge.kit.world import World
from scrounge.names import capitalized, counted, listed, lowered

_LIKELIHOODS = (
    (0.15, "unlikely"),
    (0.4, "possible"),
    (0.6, "an even chance"),
    (0.75, "likely"),
    (0.925, "very likely"),
)
_FALLOUT = ("", "light", "heavy", "deadly")


class Need(NamedTuple):
    what: str
    needed: float
    carried: float
    unit: str

    @property
    def is_short(self) -> bool:
        return self.carried < self.needed


class Risk(NamedTuple):
    text: str
    tone: Tone = ""
    rule: str = ""


def needs(world: World, route: Route) -> Iterator[Need]:
    """Water is for the longest dry stretch. It counts on no settlement's table, but on its well."""
    towns, first = {each.hex for each in world.all(Settlement) if not each.hidden}, travel_day(world.clock)
    nights = [(hex, tracked(world, day * DAY)) for day, hex in enumerate(route.nights, first)]
    if fed := sum("food" in counts for _, counts in nights):
        yield Need("food", round(fed * daily(world, "food"), 1), in_store(world, "food"), "rations")
    if watered := [hex for hex, counts in nights if "water" in counts]:
        dry = _longest_dry_run(world, route, watered, towns)
        yield Need("water", round(dry * daily(world, "water"), 1), in_store(world, "water"), "rations")
    efforts, units = _efforts(world, route), vehicle_rules(world).units
    if burners := [(each, effort) for each, effort in efforts if each.chassis.drive == "fuel"]:
        have = in_reserve(world, "fuel") + sum(each.ride.in_tank for each, _ in burners)
        yield Need("fuel", round(sum(far / it.chassis.economy for it, far in burners), 1), round(have, 1), units.fuel)
    for each, effort in (it for it in efforts if it[0].chassis.drive == "power"):
        charges = vehicle_rules(world).machines.charges(each.item)
        yield Need("power", max(0, ceil(effort / each.chassis.economy - each.ride.in_tank)), charges, "charges")
    land = the_region(world).hexes
    barren = sum(bool(counts) and not (hex in land and is_pasture(land[hex])) for hex, counts in nights)
    if barren and (mounts := [each for each in fleet(world) if each.chassis.is_mount and each.item.count == 1]):
        have = in_reserve(world, "feed") + sum(each.ride.in_tank for each in mounts)
        yield Need("feed", barren * len(mounts), have, "days")


def _longest_dry_run(world: World, route: Route, nights: list[str], towns: set[str]) -> int:
    run = longest = 0
    for hex in route.hexes:
        run = 0 if has_water(world, hex) else (0 if hex in towns else run) + nights.count(hex)
        longest = max(longest, run)
    return longest


def _efforts(world: World, route: Route) -> list[tuple[Vehicle, float]]:
    """How much road the journey counts as, for each vehicle."""
    far, vehicles = dict[str, float](), {}
    for step in route.steps:
        for each in route.convoy.mode(step.by).vehicles:
            far[each.id], vehicles[each.id] = far.get(each.id, 0) + step.effort * journey_rules(world).hex_length, each
    return [(vehicles[id], effort) for id, effort in far.items()]


def chance_of_any_encounter(world: World, route: Route) -> Fraction:
    """Of at least one encounter."""
    if not (route.steps and world.flag("road_encounters")):
        return Fraction(0)
    towns = {each.hex for each in world.all(Settlement) if not each.hidden}
    passed = route.hexes[1:-1] or route.hexes[:1]
    by_day = sum((chance_of_encounter(world, hex) for hex in passed if hex not in towns), Fraction(0)) / len(passed)
    fast = min(MOST_CHECKS * route.days, len(route.steps) / HEXES_A_CHECK)
    whole, part = divmod(max(route.hours / WORKING_HOURS, fast) + route.rests, 1)
    quiet = (1 - by_day) ** int(whole) * (1 - by_day * Fraction(round(part * 100), 100))
    return 1 - quiet * prod(1 - chance_of_encounter(world, hex, night=True) for hex in route.nights if hex not in towns)


def risks(world: World, route: Route) -> Iterator[Risk]:
    if chance := chance_of_any_encounter(world, route):
        words = next((words for below, words in _LIKELIHOODS if chance < below), "all but certain")
        yield Risk(f"An encounter is {words}: about {min(95, max(5, 5 * round(20 * chance)))}%.")
    yield from _getting_lost(world, route)
    if fallout := fallout_on(world, route):
        yield Risk(fallout, "bad")
    held = holders(world)
    if lands := list(dict.fromkeys(held[hex].name for hex in route.hexes[1:] if hex in held)):
        yield Risk(f"It crosses the land of {listed(map(lowered, lands))}.")
    for vehicle, effort in _efforts(world, route):
        if (rolls := legs(how_it_goes(world, vehicle)._replace(range=effort), effort, "road")) and (
            risk := 1 - chance_to_hold(world, vehicle) ** rolls
        ):
            fails = "go lame" if vehicle.chassis.is_mount else "break down"
            yield Risk(f"{vehicle.name} may {fails}: {percent(risk)}.", "warn" if risk > 0.25 else "")
    if unseen := sum(step.land is UNSEEN for step in route.steps):
        yield Risk(f"Nobody has seen {length(world, unseen)} of it, so this is a guess.", "quiet")


def fallout_on(world: World, route: Route) -> str:
    """That of the party's own hex counts too, since a slow day may end before it is out of it."""
    land, crossed = the_region(world).hexes, [step.land.fallout for step in route.steps if step.land.fallout]
    underfoot = land[route.hexes[0]].fallout if route.steps and route.hexes[0] in land else 0
    if not (crossed or underfoot):
        return ""
    nights = sum(bool(hex in land and land[hex].fallout) for hex in route.nights)
    where = listed(
        ["where the party stands"] * bool(underfoot) + [f"for {length(world, len(crossed))}"] * bool(crossed)
    )
    slept = (
        f", and {counted(nights, 'night')} in it" if nights else ". Any delay may mean a night in it" * bool(underfoot)
    )
    return f"{capitalized(_FALLOUT[max([underfoot, *crossed])])} fallout {where}{slept}."


def _getting_lost(world: World, route: Route) -> Iterator[Risk]:
    lands = Counter(step.land.terrain for step in route.steps if bearings.can_stray(world, step))
    if lands and (who := guide(world)):
        land = lands.most_common(1)[0][0]
        risk = 1 - journey_rules(world).travellers.chance(world, who, bearings.guiding(world, who, land, None))
        if risk > 0.01:
            told = f"Off the road, {who.name} may lose the way: {percent(risk)} a day."
            yield Risk(told, "warn" if risk > 0.3 else "")


def the_way(world: World, route: Route) -> str:
    """Like 'On foot: road 30 km, forest 20 km and 1 ford.'"""
    ground = dict[str, float]()
    for at, step in enumerate(route.steps):
        name = "unseen" if step.land is UNSEEN else step.land.terrain if step.by == "land" else step.by
        ground[name] = ground.get(name, 0) + 1 - route.behind * (not at)
    fords, modes = sum(step.ford for step in route.steps), [route.convoy.mode(step.by) for step in route.steps]
    parts = [f"{name} {length(world, hexes)}" for name, hexes in sorted(ground.items(), key=lambda it: -it[1])]
    parts += [counted(count, noun) for count, noun in ((fords, "ford"), (route.rests, "rest day")) if count]
    how = ", ".join(filter(None, (listed(dict.fromkeys(it.how for it in modes)), max(it.held_back for it in modes))))
    return f"{capitalized(how)}: {listed(parts)}."


def need_stat(need: Need) -> Stat:
    if need.what == "water" and not need.needed:
        return Stat("Water", "Enough", "found on the way")
    hint = f"{need.unit} needed, {round(need.carried, 1):,g} carried"
    return Stat(need.what.capitalize(), f"{need.needed:,g}", hint, "bad" if need.is_short else "")


def _as_asked_for(world: World, hex: str) -> str:
    """A player's request is put to the GM as it was given, so it names the place if that is clear."""
    with suppress(Refusal):
        if not world.seat.is_gm and destination(world, name := name_of(world, hex)) == hex:
            return name
    return hex


def _told(world: World, route: Route) -> Iterator[Block]:
    if not route.steps:
        back = [button(world, Travel, "Turn back", to=route.hexes[0])] * (has_set_out(world) and world.seat.is_gm)
        yield Buttons(back) if back else Text("The party is here.", "quiet")
        return
    wanted, to = list(needs(world, route)), _as_asked_for(world, route.hexes[-1])
    yield Stats([Stat("Journey", route.time, how_far(world, route)), *map(need_stat, wanted)])
    yield Text(the_way(world, route), rule="overland")
    if short := [need.what for need in wanted if need.is_short]:
        yield Text(f"The party has too little {listed(short)} for it.", "bad")
    elif route.nights and not tracked(world) and not wanted:
        yield Text("Food and water are not being counted.", "quiet")
    yield from (Text(*risk) for risk in risks(world, route))
    taps = [button(world, Travel, "Set out" if world.seat.is_gm else "Ask to go here", primary=True, to=to)]
    if world.seat.is_gm and route.nights:
        taps.append(button(world, Travel, "One day", to=to, days=1))
    yield Buttons(taps)


def route_told(world: World, hex: str) -> list[Block]:
    """For a hex's card. Where there is no way, it says why."""
    try:
        return list(_told(world, plan_route(world, hex)))
    except Refusal as refusal:
        return [Text(refusal.message, "quiet")]


class AskRoute(Question, frozen=True, kw_only=True):
    """The way to a place or a hex: its days, the food, water and fuel that it takes, and its risks."""

    verb = "route"
    title = "Plan a route"
    page = "region"
    open_to = "players"

    to: To = ""

    def answer(self, world: World) -> Answer:
        route = plan_route(world, hex := destination(world, self.to))
        facts = {
            "to": hex,
            "hexes": list(route.hexes),
            "hours": round(route.hours, 2),
            "days": route.days if route.steps else 0,
            "needs": [need._asdict() for need in needs(world, route)],
            "risks": [risk.text for risk in risks(world, route)],
        }
        heading = [Text(f"To {lowered(name_of(world, hex))}: {summary(world, route)}.")] * bool(route.steps)
        return Answer(blocks=[*heading, *_told(world, route)], facts=facts)
