"""The rules of the order of play, for the tracker and the simulator alike: surprise, initiative and morale."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from scrounge.dice.source import Dice
from scrounge.games.mutant_future.figures.numbers import Numbers
from scrounge.games.mutant_future.rules.reactions import FEARLESS

S = TypeVar("S")
W = TypeVar("W")

MOST_PASSES = 2


class Unit(Struct, Generic[S, W], frozen=True, cache_hash=True):
    """Those who share a roll for initiative: a side, or someone alone."""

    side: S
    members: tuple[W, ...]
    roller: str
    bonus: int = 0


def surprised_on(side: Iterable[Numbers]) -> int:
    """Only as easily as its most alert member (M27)."""
    return min(each.surprised_on for each in side)


def units(sides: Mapping[S, Mapping[W, Numbers]], by_sides: bool) -> list[Unit[S, W]]:
    """In the order in which they roll. The first of a side rolls for it."""
    if by_sides:
        return [Unit(side, tuple(all_), all_[next(iter(all_))].character.id) for side, all_ in sides.items() if all_]
    everyone = ((side, who, numbers) for side, members in sides.items() for who, numbers in members.items())
    return [Unit(side, (who,), numbers.character.id, numbers.initiative.total) for side, who, numbers in everyone]


def roll_initiative(rolling: Sequence[Unit[S, W]], dice: Dice) -> tuple[tuple[int, list[Unit[S, W]]], ...]:
    """Each count from the highest down, with those who act on it."""
    counts: dict[int, list[Unit[S, W]]] = {}
    for unit in rolling:
        counts.setdefault(dice.named("for initiative", unit.roller).die(6) + unit.bonus, []).append(unit)
    return tuple(sorted(counts.items(), reverse=True))


def are_opposed(sides: Iterable[object]) -> bool:
    """If so, and they share a count, they act at once (M7)."""
    return len(set(sides)) > 1


class Nerve(Struct, frozen=True):
    """A side's morale so far."""

    called: int = 0
    passed: int = 0

    def after_a_death(self, down: int, size: int) -> "Nerve":
        """It changes if a check is due: at the first death, and when half are down (M9)."""
        due = (down > 0) + (2 * down >= size)
        return Nerve(due, self.passed) if due > self.called and self.passed < MOST_PASSES else self


def steadiness(numbers: Numbers, modifier: int) -> int | None:
    """The most that 2d6 may show for them to hold. None never breaks, and nor do the helpless."""
    score = numbers.morale
    return score - modifier if score and score < FEARLESS and not numbers.character.helpless else None


def breaking(scores: Iterable[int], modifier: int, dice: Dice) -> frozenset[int]:
    """One 2d6 serves a whole side, and breaks those of its scores that it beats (M26)."""
    rolled = dice.named("for morale").total(2, 6) + modifier
    return frozenset(score for score in scores if rolled > score)
