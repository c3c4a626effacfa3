"""The condition of something found, rolled openly or partly hidden."""

from typing import Literal

from scrounge.dice.source import Dice
from scrounge.games.phoenix.rules.condition import Condition, read_condition
from scrounge.games.phoenix.rules.printed import printed

ConditionRoll = Literal["3d6", "1d20"]


def condition_at(roll: int) -> Condition:
    return read_condition(printed().found[roll - 1])


def roll_condition(die: ConditionRoll, dice: Dice) -> Condition:
    """P12."""
    return condition_at(dice.die(20) if die == "1d20" else dice.total(3, 6))


def hidden_condition(seen: tuple[int, ...], dice: Dice) -> Condition:
    """The player has rolled two dice, and the GM rolls the third."""
    return possible_conditions(seen)[dice.named("for the hidden part of a condition").die(6) - 1]


def possible_conditions(seen: tuple[int, ...]) -> tuple[Condition, ...]:
    """The six conditions that the player's two dice leave (P13)."""
    return tuple(condition_at(sum(seen) + hidden) for hidden in range(1, 7))
