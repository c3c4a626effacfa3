"""Ailments on a sheet and on the camp page, with the weather and the stores."""

from collections.abc import Iterator
from typing import get_args

from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.effects.in_force import Course
from scrounge.games.wasteland.foes.on_table import fighting
from scrounge.games.wasteland.harm.bearing import courses
from scrounge.games.wasteland.harm.commands import Eat, Inflict, Relieve, SetWeather, Treat, treatable_in
from scrounge.games.wasteland.harm.game import harm_rules
from scrounge.games.wasteland.harm.outlook import forecast, roughly, symptoms
from scrounge.games.wasteland.harm.provisions import (
    FEW_DAYS,
    FORTNIGHT,
    counted_from,
    days_left,
    in_store,
    short_of,
    tracked,
)
from scrounge.games.wasteland.harm.stages import AILMENTS, NEEDS, Ailment, severity, stage_of
from scrounge.games.wasteland.harm.surroundings import SHELTERS, Weather, is_out_there, situation, surroundings
from scrounge.kit.basics.options import WhatIf
from scrounge.kit.buttons import button
from scrounge.kit.clock import DAY, moment
from scrounge.kit.records import active, in_party
from scrounge.kit.views import Badge, Block, Button, Buttons, Row, Rows, Section, Stat, Stats, Table, Text, Tone
from scrounge.kit.world import World
from scrounge.names import capitalized, counted

_TONES: tuple[Tone, ...] = ("quiet", "warn", "bad", "bad")


def the_hour(world: World) -> Iterator[Block]:
    here = surroundings(world)
    weather = Stat("Weather", here.weather.capitalize(), here.told, "warn" if here.warmth else "")
    yield Stats([Stat("Now", moment(world.clock)), weather, *(_supply(world, need) for need in tracked(world))])
    if world.option("provisions") == FORTNIGHT and not tracked(world):
        days = counted(-((world.clock - counted_from(world)) // DAY), "day")
        yield Text(f"The party set out supplied. Food and water start to count in {days}.", "quiet", rule="provisions")
    if world.seat.is_gm:
        yield Section("Weather, place and provisions", list(_levers(world)), folded=True)
    party = world.party(Character)
    if rows := [_row(world, who, *each, named=True) for who in party for each in courses(who).items()]:
        yield Section("Ailing", [Rows(rows)])


def _levers(world: World) -> Iterator[Block]:
    here, option = surroundings(world), world.option("provisions")
    weathers = (each for each in get_args(Weather) if each != here.weather)
    yield Buttons([button(world, SetWeather, each.capitalize(), weather=each) for each in weathers])
    places = [
        button(world, SetWeather, capitalized(told), place=id) for id, told in SHELTERS.items() if id != here.place
    ]
    water = ("Away from water", "no") if here.by_water else ("By water", "yes")
    fallout = button(world, SetWeather, f"Fallout: {here.fallout or 'none'}", ask=["fallout"])
    yield Buttons([*places, button(world, SetWeather, water[0], water=water[1]), fallout])
    counts = {"food-and-water": "Count food and water", "food": "Count only food", "off": "Count neither"}
    yield Buttons(
        [button(world, WhatIf, told, option="provisions", value=id) for id, told in counts.items() if id != option]
    )


def _whole_days(world: World, need: str) -> int | None:
    days = None if surroundings(world).provides(need) else days_left(world, need)
    return None if days is None else int(days)


def _supply(world: World, need: str) -> Stat:
    days, have = _whole_days(world, need), f"{in_store(world, need):,g} for one"
    if days is None:
        if surroundings(world).provides(need):
            return Stat(need.capitalize(), "To be had here", f"{counted(round(in_store(world, need)), 'day')} carried")
        return Stat(need.capitalize(), "Enough", have)
    return Stat(need.capitalize(), counted(days, "day"), have, "bad" if days < FEW_DAYS else "")


def on_the_sheet(world: World, who: Character) -> Iterator[Block]:
    if not active(who):
        return
    if rows := [_row(world, who, *each) for each in courses(who).items()]:
        yield Rows(rows)
    if is_out_there(who):
        yield from (Text(warning, "warn") for warning in _coming(world, who))


def _coming(world: World, who: Character) -> Iterator[str]:
    """What has not begun, and is about to."""
    now, theirs = situation(world, who), courses(who)
    for need in tracked(world):
        days = _whole_days(world, need)
        if days is not None and days < FEW_DAYS and getattr(now, need) and need not in short_of(who):
            wait = roughly((days + 1) * DAY - world.clock % DAY)
            yield f"The party's {need} runs short in {wait}."
    for ailment in (each for each in AILMENTS.values() if each.kind == "weather" and each not in theirs):
        if getattr(now, ailment.hazard):
            yield f"Out in the {ailment.hazard}. {forecast(ailment, Course(), now)}"


def inflicting(world: World, who: Character) -> Iterator[Block]:
    """For the GM."""
    if active(who) and harm_rules(world).sufferers.can_sicken(who):
        fresh = (each for each in AILMENTS.values() if each not in courses(who))
        taps = [button(world, Inflict, each.hazard.capitalize(), who=who.id, ailment=each.hazard) for each in fresh]
        dose = button(world, Inflict, "A dose…", ask=["strength", "save"], who=who.id)
        yield Section("Inflict an ailment", [Buttons([*taps, dose])], folded=True)


def _row(world: World, who: Character, ailment: Ailment, course: Course, *, named: bool = False) -> Row:
    step, name = severity(ailment, course.level), stage_of(ailment, course.level).name
    does = symptoms(world, ailment, course)
    detail = f"{capitalized(does)}. " * bool(does) + forecast(ailment, course, situation(world, who))
    buttons = list(_remedies(world, who, ailment, course))
    if step + 1 < len(ailment.stages):
        buttons.append(button(world, Inflict, "Worse", who=who.id, ailment=ailment.hazard))
    buttons.append(button(world, Relieve, "Lift", who=who.id, ailment=ailment.hazard))
    badge = Badge(f"{ailment.hazard} {step + 1}/{len(ailment.stages)}", _TONES[step])
    return Row(f"{who.name}: {name.lower()}" if named else name, detail, [badge], buttons, rule=ailment.rule)


def _remedies(world: World, who: Character, ailment: Ailment, course: Course) -> Iterator[Button]:
    if not in_party(who):
        return
    for need in short_of(who):
        at_hand = need not in tracked(world) or surroundings(world).provides(need)
        if NEEDS[need] is ailment and (at_hand or in_store(world, need) >= getattr(situation(world, who), need)):
            yield button(world, Eat, "Eat" if need == "food" else "Drink", primary=True, who=who.id)
    if ailment.kind == "dose" and not treatable_in(world, course) and not fighting(world):
        medics, chance = filter(world.is_mine, world.present(Character)), harm_rules(world).sufferers.chance_to_treat
        if medic := max(medics, key=lambda each: chance(world, each), default=None):
            yield button(world, Treat, f"{medic.name} treats", who=medic.id, patient=who.id, ailment=ailment.hazard)


def reference(world: World) -> Iterator[Table]:
    rows = []
    for ailment in AILMENTS.values():
        for stage in ailment.stages:
            does = symptoms(world, ailment, Course(level=stage.level)) or "nothing yet"
            rows.append(
                [ailment.hazard.capitalize(), stage.name, roughly(stage.level) if stage.level else "at once", does]
            )
        rows.append([ailment.hazard.capitalize(), "Dead", roughly(ailment.fatal), ""])
    yield Table("Lasting harm", ["Ailment", "Stage", "After", "Effect"], rows, "At the usual pace.", "ours")
