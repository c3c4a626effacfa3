"""Artifacts: the condition that they are found in, working them out, and repairing them."""

from typing import Literal, NamedTuple

from scrounge.dice.source import Dice
from scrounge.games.mutant_future.rules.roll_tables import roll_number
from scrounge.games.mutant_future.rules.sheets import Complexity, sheets
from scrounge.tables.table import RollTable

Attempt = Literal["success", "failure", "mishap"]

BEST_GRADE = 5
FAMILIARITY = 20
MISHAP_FROM = 99


class Condition(NamedTuple):
    grade: int
    works: bool

    def __str__(self) -> str:
        return f"grade {self.grade}, {'works' if self.works else 'does not work'}"


def complexity_of(complexity: int) -> Complexity:
    return sheets().complexities[complexity - 1]


def roll_grade(grades: RollTable, dice: Dice) -> int:
    return roll_number(grades, 0, BEST_GRADE, dice)


def roll_works(grade: int, dice: Dice) -> bool:
    """Grade 0 never works, and rolls nothing."""
    return grade > 0 and dice.named("for whether it works").die(20) <= sheets().works_on[grade]


def roll_condition(grades: RollTable, dice: Dice) -> Condition:
    grade = dice.step(roll_grade, grades)
    return Condition(grade, roll_works(grade, dice))


def working_out_share(complexity: int, modifier: int, divided: bool = True) -> int:
    """How much of the technology modifier counts: a negative one counts in full (M12)."""
    return modifier // complexity if divided and modifier > 0 else modifier


def repair_share(complexity: int, modifier: int) -> int:
    return (modifier + FAMILIARITY) // complexity


def working_out_chance(complexity: int, modifier: int, divided: bool = True, extra: int = 0) -> int:
    """In percent. `extra` is the Mutant Lord's, and is never divided."""
    return _percent(complexity_of(complexity).base + working_out_share(complexity, modifier, divided) + extra)


def repair_chance(complexity: int, modifier: int, grade: int, extra: int = 0) -> int:
    return _percent(complexity_of(complexity).base + repair_share(complexity, modifier) - (BEST_GRADE - grade) + extra)


def _percent(chance: int) -> int:
    return max(0, min(100, chance))


def roll_attempt(chance: int, dice: Dice) -> Attempt:
    """A 99 or 00 is a mishap, whatever the chance (M13)."""
    face = dice.die(100)
    if face >= MISHAP_FROM:
        return "mishap"
    return "success" if face <= chance else "failure"


def roll_attempts(chance: int, tries: int, dice: Dice) -> tuple[Attempt, int]:
    """Go on until a try does not simply fail, or the tries run out. Gives the last one, and how many were made."""
    for made in range(1, tries + 1):
        if (attempt := dice.step(roll_attempt, chance)) != "failure":
            return attempt, made
    return "failure", tries


def minutes_a_try(complexity: int, speed: float = 1) -> int:
    return max(1, round(complexity_of(complexity).hours * 60 / speed))
