"""Size, weight and feats, of which the sheets say nothing (M37, M38)."""

from scrounge.dice.source import Dice
from scrounge.games.mutant_future.rules.hit_dice import HitDice

SMALL = 3
MAN_SIZED = 5
USUAL_HEIGHT = 6
GIANT = 9
"""All in feet."""
_USUAL_WEIGHT = 150
_GIANT_HIT_DICE = 8
_SURE = 6


def height_of(hit_dice: HitDice) -> int:
    if not hit_dice.rank:
        return SMALL
    return GIANT if hit_dice.whole >= _GIANT_HIT_DICE else USUAL_HEIGHT


def weight_of(height: float) -> float:
    """In pounds."""
    return _USUAL_WEIGHT * (height / USUAL_HEIGHT) ** 3


def chance_in_6(total: int, from_effects: int) -> int:
    return max(int(from_effects > -_SURE), min(total, 5 + (from_effects >= _SURE)))


def roll_in_6(chance: int, dice: Dice) -> bool:
    return dice.die(6) <= chance
