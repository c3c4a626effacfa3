"""Combat values, and the roll to hit."""

from collections.abc import Iterable
from typing import NamedTuple

from scrounge.dice.hero_roll import margin
from scrounge.dice.source import Dice

POINT_BLANK = 8
ANY_DCV = 1000


class Value(NamedTuple):
    """A combat value, with each step that led to it."""

    total: int
    steps: tuple[str, ...]

    def __str__(self) -> str:
        return self.steps[0] if len(self.steps) == 1 else f"{', '.join(self.steps)} = {self.total}"

    def plus(self, amount: int, source: str) -> "Value":
        return Value(self.total + amount, (*self.steps, f"{amount:+} {source}")) if amount else self

    def plus_all(self, steps: Iterable[tuple[int, str]]) -> "Value":
        for amount, source in steps:
            self = self.plus(amount, source)
        return self

    def halved(self, sources: Iterable[str]) -> "Value":
        """Once, however many reasons there are. A value below 1 has nothing to lose."""
        if (why := " and ".join(sources)) and self.total > 0:
            return Value((self.total + 1) // 2, (*self.steps, f"halved ({why})"))
        return self

    def zeroed(self, sources: Iterable[str]) -> "Value":
        if why := " and ".join(sources):
            return Value(min(0, self.total), (*self.steps, f"down to 0 ({why})"))
        return self


def value(name: str, base: int) -> Value:
    return Value(base, (f"{name} {base}",))


def range_penalty(metres: float) -> int:
    """2 for each doubling past 8 m."""
    penalty, reach = 0, POINT_BLANK
    while metres > reach:
        penalty, reach = penalty + 2, reach * 2
    return penalty


def needed(ocv: int, dcv: int) -> int:
    """The most that the 3d6 may show."""
    return 11 + ocv - dcv


def roll_hits(needs: int, shots: int, dice: Dice) -> int:
    """One roll, however many shots: each full 2 of margin lands another."""
    made_by = margin(needs, dice)
    return 0 if made_by is None else min(shots, 1 + made_by // 2)


def roll_at_point(needs: int, shots: int, dice: Dice) -> tuple[int, int]:
    """The hits, and by how much it missed."""
    total = dice.total(3, 6)
    if total == 18 or total > max(3, needs):
        return 0, max(1, total - needs)
    return min(shots, 1 + max(0, needs - total) // 2), 0


def best_dcv(ocv: int, dice: Dice) -> int:
    """The highest DCV that the roll hits, or -1 if it hits none."""
    total = dice.total(3, 6)
    return {3: ANY_DCV, 18: -1}.get(total, max(-1, needed(ocv, 0) - total))
