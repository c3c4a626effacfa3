"""Dice of damage as people write them, and their Damage Classes."""

import re
from functools import lru_cache
from typing import NamedTuple

from scrounge.errors import Refusal

MOST_DICE = 100

_HALF = r"½|1[/⁄]2|[.,]5"
_WRITTEN = re.compile(
    rf"(?P<before>[rh]ka)? ?"
    rf"(?:(?P<dice>[0-9]{{1,6}}?)? ?(?P<half>{_HALF})? ?d ?6 ?(?P<pips>[+-] ?[0-9]{{1,2}})?"
    r"|(?P<pip>1)(?: ?(?:pip|point))?)"
    r"[\s,(]*(?P<after>killing|k|[rh]?ka|normal|n)?(?: damage)?\)?"
)


class Damage(NamedTuple):
    dice: int
    half: bool = False
    pips: int = 0
    killing: bool = False

    def __str__(self) -> str:
        return f"{self.notation} {'killing' if self.killing else 'normal'}"

    @property
    def notation(self) -> str:
        if not self.dice and not self.half:
            return f"{self.pips} pip" if self.pips else "0d6"
        return f"{self.dice or ''}{'½' * self.half}d6{f'{self.pips:+}' if self.pips else ''}"

    @property
    def classes(self) -> int:
        """A class is a normal die, or a third of a killing one. A normal half die counts as a whole."""
        if self.killing:
            return max(1, 3 * self.dice + 2 * self.half + self.pips)
        return max(1, self.dice + self.half)

    def plus(self, classes: int) -> "Damage":
        """With Damage Classes added or taken away."""
        if not classes:
            return self
        if self.killing:
            return killing_damage(max(0, self.classes + classes))
        return self._replace(dice=self.dice + classes) if self.dice + classes >= 0 else Damage(0)


def killing_damage(classes: int) -> Damage:
    dice, rest = divmod(classes, 3)
    return Damage(dice, half=rest == 2, pips=int(rest == 1), killing=True)


def strength_damage(strength: int) -> Damage:
    """A die for each 5 STR, and a half die for a remainder of 3 or 4."""
    dice, rest = divmod(max(0, strength), 5)
    return Damage(dice, half=rest >= 3)


@lru_cache(maxsize=1024)
def read_damage(text: str, killing: bool = False) -> Damage:
    """'2d6+1 killing', '1½d6K', 'RKA 2d6', '6d6' or 'd6-1'. It is normal damage unless the text or `killing` says."""
    typed = " ".join(text[:80].lower().replace("−", "-").replace("–", "-").split())
    written = _WRITTEN.fullmatch(typed)
    if not written:
        raise Refusal(
            f"'{text[:30]}' is not damage. Write six-sided dice, like 6d6, 2d6+1 killing or 1½d6 killing.",
            field="damage",
        )
    killing = killing or "k" in f"{written['before']}{written['after']}"
    if written["pip"]:
        return Damage(0, pips=1, killing=killing)
    dice = int(written["dice"] or not written["half"])
    if dice > MOST_DICE:
        raise Refusal(f"{dice:,} dice of damage are too many. The most is {MOST_DICE}.", field="damage")
    return Damage(dice, bool(written["half"]), int((written["pips"] or "0").replace(" ", "")), killing)
