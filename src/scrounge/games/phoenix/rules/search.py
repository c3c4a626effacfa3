"""The scrounging roll."""

from typing import NamedTuple

from scrounge.dice.source import Dice
from scrounge.errors import Refusal
from scrounge.games.phoenix.rules.repair import levels_of_effect

LEAST_HOURS = 2


class Helper(NamedTuple):
    target: int
    id: str = ""


def search_bonus(hours: float) -> int:
    if hours < LEAST_HOURS:
        raise Refusal(f"Scrounging takes at least {LEAST_HOURS} hours.", field="hours")
    return int(hours - LEAST_HOURS)


def search(target: int, advanced: bool, dice: Dice) -> int:
    """Levels of success. Only advanced Scrounging gets more than one."""
    levels = dice.step(levels_of_effect, target)
    return levels if advanced else min(levels, 1)


def search_with_help(target: int, advanced: bool, helpers: tuple[Helper, ...], dice: Dice) -> int:
    """Each helper who makes their own roll adds +1 (P23). The helpers roll first."""
    return search(target + dice.step(_helping, helpers), advanced, dice)


def _helping(helpers: tuple[Helper, ...], dice: Dice) -> int:
    if not helpers:
        return 0
    *others, last = helpers
    helped = dice.step(_helping, tuple(others))
    return helped + dice.named("to help scrounge", by=last.id).step(search, last.target, False)
