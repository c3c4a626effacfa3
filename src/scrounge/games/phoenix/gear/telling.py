"""Rolls in a GM's words: each die, each modifier with its source, the target, and what came of it."""

from collections.abc import Sequence
from typing import NamedTuple

from scrounge.dice.hero_roll import margin_of
from scrounge.dice.source import Roll
from scrounge.games.phoenix.rules.ammo import Ammo, starting_roll
from scrounge.games.phoenix.rules.condition import Condition
from scrounge.games.phoenix.rules.found import possible_conditions
from scrounge.games.phoenix.rules.hindrances import explained
from scrounge.games.phoenix.rules.wear import Care, Maintenance, Outcomes, Use
from scrounge.kit.clock import HOUR, moment
from scrounge.kit.scene import Scene
from scrounge.names import capitalized, counted, listed

Modifiers = tuple[tuple[int, str], ...]
"""Each with its source: (1, 'for 4 hours')."""

_CARE = {
    Care.SUCCESS: "Made it.",
    Care.FAILURE: "Failed.",
    Care.TWO_SIXES: "Failed, with two sixes.",
    Care.EIGHTEEN: "Failed, with an 18.",
}


class Target(NamedTuple):
    name: str
    base: int
    modifiers: Modifiers = ()
    skill: str = ""
    """The id of the skill that is rolled, if one is."""
    categories: tuple[str, ...] = ()
    """Those that the skill is limited to."""

    @property
    def number(self) -> int:
        return self.base + sum(amount for amount, _ in self.modifiers)

    def plus(self, amount: int, source: str) -> "Target":
        return self._replace(modifiers=(*self.modifiers, (amount, source)))

    def __str__(self) -> str:
        changes = "".join(f", {amount:+} {source}" for amount, source in self.modifiers if amount)
        return f"{self.number}- ({self.name} {self.base}-{changes})" if changes else f"{self.name} {self.base}-"


def against(roll: Roll, target: Target) -> str:
    """'4 + 3 + 3 = 10 against Stealth 12-. Made it by 2.'"""
    made_by = margin_of(target.number, roll.total)
    if made_by is None:
        verdict = "An 18 always fails." if target.number >= 18 else f"Failed by {roll.total - target.number}."
    elif roll.total > target.number:
        verdict = "A 3 always succeeds."
    else:
        verdict = f"Made it by {made_by}." if made_by else "Made it exactly."
    return f"{roll} against {target}. {verdict}"


def hours_spent(hours: float) -> str:
    return f"for {hours:g} hours"


def becomes(before: Condition, outcomes: Outcomes, armor: bool) -> str:
    """'A4 (Burnout 11-) becomes A5 (Burnout 10-).'"""
    if outcomes == (before,):
        return f"It stays {explained(before, armor)}."
    was = explained(before, armor)
    return f"{capitalized(was)} becomes {listed((explained(each, armor) for each in outcomes), 'or')}."


def tell_use(condition: Condition, use: Use, rolls: Sequence[Roll]) -> str:
    if condition.reliability is None:
        return f"{explained(condition, False)}, so it works with no roll."
    roll = f"{rolls[0]} against {Target('Burnout' if condition.a else 'Jammed', condition.reliability)}."
    if not use.stopped:
        return f"{roll} It works."
    stop = "It works, and then burns out." if use.works else "It jams, and the use is lost."
    return f"{roll} {stop} {becomes(condition, use.outcomes, False)}"


def tell_maintenance(condition: Condition, armor: bool, target: Target, result: Maintenance, roll: Roll) -> str:
    return f"{roll} against {target}. {_CARE[result.care]} {becomes(condition, result.outcomes, armor)}"


def tell_repair(roll: Roll, target: Target, levels: int) -> str:
    earned = f"{counted(levels, 'level')} of repair" if levels else "Only the time is lost"
    return f"{against(roll, target)} {earned}."


def tell_search(roll: Roll, target: Target, levels: int) -> str:
    found = f"{levels} levels of success" if levels > 1 else "One find" if levels else "Nothing turns up"
    return f"{against(roll, target)} {found}."


def tell_ammo(before: Ammo, after: Ammo, recovery: Target | None, rolls: Sequence[Roll]) -> str:
    told = [against(rolls[0], Target("ammo roll", before.roll))]
    if recovery:
        told.append(f"The search for what was shot: {against(rolls[1], recovery)}")
    if after.dry:
        told.append("It is dry.")
    elif after.stockpile < before.stockpile:
        told.append(f"The stockpile goes in: {before.roll} + {before.stockpile} - 1 gives {after}.")
    else:
        told.append(ammo_change(before, after))
    return " ".join(told)


def ammo_change(before: Ammo, after: Ammo) -> str:
    return f"It stays at {after}." if before == after else f"It goes from {before} to {after}."


def tell_ammo_find(roll: Roll, damage_classes: int, units: int) -> str:
    return f"{roll}, divided by DC {damage_classes} and rounded up, is {counted(units, 'unit')}."


def tell_glimpse(seen: tuple[int, ...]) -> str:
    possible = listed(map(str, possible_conditions(seen)), "or")
    return f"{' + '.join(map(str, seen))} and a hidden die: it is {possible}."


def tell_restock(before: Ammo, after: Ammo, charges: int, units: int) -> str:
    first = f" The first restores the {starting_roll(charges)}- of {counted(charges, 'charge')}." if before.dry else ""
    return f"with {counted(units, 'unit')}.{first} {ammo_change(before, after)}"


def pass_hours(scene: Scene, hours: float) -> None:
    scene.advance(round(hours * HOUR))
    scene.say(f"It is {moment(scene.clock)}.")
