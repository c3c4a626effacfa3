"""Attacks: the two attack tables, mental attacks, range, shots and damage."""

from typing import NamedTuple

from scrounge.dice.notation import Expression
from scrounge.dice.source import Dice
from scrounge.games.mutant_future.rules.hit_dice import HitDice
from scrounge.games.mutant_future.rules.sheets import Trigger, band, sheets

UNARMORED = 9
SHIELD = -1
SURPRISED_ON = 2
MELEE_REACH = 10
"""Feet."""
BURNING = "burning"
BURNS = "1d8"
"""What lit oil does, as it lands and at the end of each round (M32)."""


def character_base(level: int) -> int:
    """What a character needs to hit AC 0."""
    return band(sheets().character_attacks, level).base


def monster_base(hit_dice: HitDice, one_better: bool = False) -> int:
    """What a monster needs to hit AC 0 (M6)."""
    return band(sheets().monster_attacks, hit_dice.rank).base - one_better


def needs_to_hit(base: int, armor_class: int) -> int:
    """The attack tables' number."""
    return max(2, min(20, base - armor_class))


def roll_attack(needs: int, bonus: int, dice: Dice) -> bool:
    """A natural 20 hits and a natural 1 misses, whatever the modifiers (M5)."""
    face = dice.die(20)
    return face == 20 or (face != 1 and face + bonus >= needs)


def roll_damage(damage: Expression, dice: Dice) -> int:
    """A hit does at least 1."""
    rolled = damage.total(dice)
    return rolled if rolled > 0 else 1


def mental_needs(attacker: int, defender: int) -> int:
    """By each side's WIL. Above 20 is the sheet's F, and below 1 its S."""
    return 10 + max(3, defender) - max(3, attacker)


def roll_mental_attack(needs: int, bonus: int, dice: Dice) -> bool:
    """F fails and S succeeds without a roll, and no face is special (M5)."""
    if not 1 <= needs <= 20:
        return needs < 1
    return dice.die(20) + bonus >= needs


class RangeBand(NamedTuple):
    name: str
    modifier: int


RANGE_BANDS = (RangeBand("short", 1), RangeBand("medium", 0), RangeBand("long", -1))


def range_band(ranges: tuple[int, ...], feet: int) -> RangeBand | None:
    """Where a distance falls among a weapon's short, medium and long ranges. None is out of range."""
    return next((found for found, limit in zip(RANGE_BANDS, ranges, strict=False) if feet <= limit), None)


def most_shots(trigger: Trigger, extra_attacks: int = 0) -> int:
    """In one round, if the firearm holds that many."""
    return sheets().shots[trigger] + extra_attacks


def roll_scatter(dice: Dice) -> int:
    """How many feet from its spot a throw lands, when it misses (M32)."""
    return 5 * dice.die(6)


def roll_chance(percent: int, dice: Dice) -> bool:
    return dice.die(100) <= percent


def roll_astray(dice: Dice) -> bool:
    """Whether the attack of someone confused is wasted (M35)."""
    return dice.die(6) <= 3


def roll_surprise(surprised_on: int, dice: Dice) -> bool:
    return dice.die(6) <= surprised_on
