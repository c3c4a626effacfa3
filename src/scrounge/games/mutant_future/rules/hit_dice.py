"""A monster's hit dice: how they are written, which row they read, and the hit points that they give."""

import re
from typing import NamedTuple

from scrounge.dice.source import Dice
from scrounge.errors import Refusal

MOST_HIT_DICE = 200

_WHOLE = re.compile(r"([0-9]{1,3})(?:([+-])([0-9]{0,3}))?")
_LESS_THAN_ONE = {"1/2", "1/4", "1/8", "½", "¼", "0.5", ".5", "<1", "lessthan1", "0"}


class HitDice(NamedTuple):
    """`whole` d8s and `plus` hit points. No dice at all is less than one hit die, which rolls a d4."""

    whole: int
    plus: int = 0

    @property
    def rank(self) -> float:
        """Where it falls in the tables: 3+1 is "3+", or 3.5; 3-1 is 3; 1-1 is less than 1."""
        if self.whole == 0 or (self.whole == 1 and self.plus < 0):
            return 0
        return self.whole + 0.5 if self.plus > 0 else self.whole

    def __str__(self) -> str:
        if not self.whole:
            return "1/2"
        return f"{self.whole}{self.plus:+}" if self.plus else str(self.whole)


def read_hit_dice(text: str) -> HitDice:
    """'4', '3+1', '3d8-1', '1/2 HD' or '<1'. A bare '3+' is 3+1."""
    bare = re.sub(r"\s+|\*|hd|(?<=\d)d8", "", text.lower()).replace("−", "-").replace("–", "-")
    if bare in _LESS_THAN_ONE:
        return HitDice(0)
    found = _WHOLE.fullmatch(bare)
    if not found or not 1 <= int(found[1]) <= MOST_HIT_DICE:
        raise Refusal(
            f"'{text[:20]}' is not hit dice. Write them like 4, 3+1, 3-1 or 1/2, up to {MOST_HIT_DICE}.", field="hd"
        )
    return HitDice(int(found[1]), int(found[2] + (found[3] or "1")) if found[2] else 0)


def hit_dice_for(hit_points: int) -> HitDice:
    """What a monster that is given only hit points counts as (M8)."""
    return HitDice(hit_points * 2 // 9)


def roll_hit_points(hit_dice: HitDice, dice: Dice) -> int:
    whole, plus = hit_dice
    return max(1, dice.total(whole, 8) + plus) if whole else dice.die(4)
