"""How gear wears out: burnouts, jams and the maintenance roll."""

from enum import Enum
from functools import cache
from typing import NamedTuple

from scrounge.dice.hero_roll import margin_of, succeeds
from scrounge.dice.source import Dice
from scrounge.games.phoenix.rules.condition import BROKEN, LETTERS, PRISTINE, Condition
from scrounge.games.phoenix.rules.gear import Defence

Outcomes = tuple[Condition, ...]
"""Every condition that the owner may pick from, in order of name."""


class Use(NamedTuple):
    works: bool
    stopped: bool
    outcomes: Outcomes


class Care(Enum):
    """How a maintenance roll went."""

    SUCCESS = "success"
    FAILURE = "failure"
    TWO_SIXES = "two sixes"
    EIGHTEEN = "eighteen"


class Maintenance(NamedTuple):
    care: Care
    outcomes: Outcomes

    @property
    def success(self) -> bool:
        return self.care is Care.SUCCESS


def use(condition: Condition, dice: Dice) -> Use:
    """A burnout stops the item after this use, and a jam before it. Either adds a level at once."""
    reliability = condition.reliability
    return _after_use(condition, reliability is None or dice.step(succeeds, reliability))


@cache
def _after_use(condition: Condition, sound: bool) -> Use:
    if sound:
        return Use(works=True, stopped=False, outcomes=(condition,))
    return Use(works=bool(condition.a), stopped=True, outcomes=_choice(_less_reliable(condition)))


def maintain(condition: Condition, skill: int, armor: bool, dice: Dice) -> Maintenance:
    care = dice.step(roll_care, skill)
    return Maintenance(care, outcomes_of(condition, care, armor))


def roll_care(skill: int, dice: Dice) -> Care:
    faces = dice.faces(3, 6)
    if margin_of(skill, sum(faces)) is not None:
        return Care.SUCCESS
    return {2: Care.TWO_SIXES, 3: Care.EIGHTEEN}.get(faces.count(6), Care.FAILURE)


def outcomes_of(condition: Condition, care: Care, armor: bool) -> Outcomes:
    match care:
        case Care.SUCCESS:
            return (condition,)
        case Care.FAILURE:
            return _choice(_armor_failure(condition) if armor else _failure(condition))
        case Care.TWO_SIXES:
            return _choice(_armor_gains(condition, 1) if armor else _two_sixes(condition))
        case Care.EIGHTEEN:
            return _choice(_armor_gains(condition, 2) if armor else _eighteen(condition))


def dent(dents: tuple[Defence, ...], condition: Condition, dice: Dice) -> tuple[Defence, ...]:
    """The defence that each level of A takes from armor: 1-3 PD, 4-6 ED. Repair gives the latest back (P20)."""
    dice = dice.named("for the defence that armor loses")
    fresh: list[Defence] = ["PD" if dice.die(6) <= 3 else "ED" for _ in range(condition.a - len(dents))]
    return (*dents[: condition.a], *fresh)


def _choice(conditions: list[Condition]) -> Outcomes:
    """With nowhere left to go, an item falls apart."""
    return tuple(sorted(set(conditions), key=str)) or (BROKEN,)


def _less_reliable(condition: Condition) -> list[Condition]:
    """A or B goes up a level. Past the top, A turns into B or C goes up (P15)."""
    letter = condition.letters[0]
    if condition.has_room(letter):
        return [condition.raised(letter)]
    return _burnout_to_jammed(condition) + _more_concentration(condition)


def _burnout_to_jammed(condition: Condition) -> list[Condition]:
    return [Condition(b=condition.a, c=condition.c)] if condition.a else []


def _more_concentration(condition: Condition) -> list[Condition]:
    return [condition.raised("C")] if condition.has_room("C") else []


def _failure(condition: Condition) -> list[Condition]:
    concentration = _more_concentration(condition) if condition.c else []
    if condition.reliability is None:
        return concentration or [condition.raised("A")]
    return _less_reliable(condition) + concentration


def _two_sixes(condition: Condition) -> list[Condition]:
    """P16 and P17."""
    jammed = [condition.raised("B")] if condition.reliability is None else _burnout_to_jammed(condition)
    return jammed + _more_concentration(condition) or _failure(condition)


def _eighteen(condition: Condition) -> list[Condition]:
    """P16 and P18."""
    return [] if condition.b or condition.c else [Condition(b=condition.a or 1, c=1)]


def _armor_failure(condition: Condition) -> list[Condition]:
    """P19."""
    with_room = [letter for letter in condition.letters if condition.has_room(letter)]
    lacking = [letter for letter in LETTERS if letter not in condition.letters]
    return [condition.raised(letter) for letter in with_room or lacking[:1]]


def _armor_gains(condition: Condition, steps: int) -> list[Condition]:
    """The letter so many past its highest. Pristine armor counts from A."""
    gained = steps + (0 if condition == PRISTINE else LETTERS.index(condition.letters[-1]))
    return [condition.raised(LETTERS[gained])] if gained < len(LETTERS) else []
