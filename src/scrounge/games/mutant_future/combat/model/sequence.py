"""The rules of the order of play, for the tracker and the simulator alike: surprise, initiative and morale."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from scrounge.dice.source import Dice
from scrounge.games.mutant_future.figures.numbers import Numbers
from scrounge.games.mutant_future.rules.combat import SURPRISED_ON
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


def pooled(changes: Iterable[int]) -> int:
    """For a roll that a whole side shares, its best bonus and its worst penalty both count (M37)."""
    all_ = [0, *changes]
    return max(all_) + min(all_)


def surprised_on(side: Iterable[Numbers], others: Iterable[Numbers]) -> int:
    """One who is never surprised keeps their whole side from it."""
    own = [each.surprised_on for each in side]
    stealth = pooled(each.figure("surprises").whole for each in others)
    most = SURPRISED_ON + pooled(each - SURPRISED_ON for each in own) + stealth
    return max(0, min(5, most)) if min(own) > 0 else 0


def may_attack_in(round: int, attacked_in: int, numbers: Numbers) -> bool:
    """The slow must let some rounds go by."""
    return attacked_in in (0, round) or round >= attacked_in + numbers.attacks_every


def units(sides: Mapping[S, Mapping[W, Numbers]], by_sides: bool) -> list[Unit[S, W]]:
    """In the order in which they roll. The first of a side rolls for it."""
    if by_sides:
        return [_together(side, members) for side, members in sides.items() if members]
    everyone = ((side, who, numbers) for side, members in sides.items() for who, numbers in members.items())
    return [Unit(side, (who,), numbers.character.id, numbers.initiative.total) for side, who, numbers in everyone]


def _together(side: S, members: Mapping[W, Numbers]) -> Unit[S, W]:
    bonus = pooled(each.figure("initiative").whole for each in members.values())
    return Unit(side, tuple(members), next(iter(members.values())).character.id, bonus)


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
    """The most that 2d6 may show for them to hold. None never breaks, and nor do the helpless or the controlled."""
    score = numbers.morale
    free = not (numbers.character.helpless or "controlled" in numbers.statuses)
    return score - modifier if score and score < FEARLESS and free else None


def breaking(scores: Iterable[int], modifier: int, dice: Dice) -> frozenset[int]:
    """One 2d6 serves a whole side, and breaks those of its scores that it beats (M26)."""
    rolled = dice.named("for morale").total(2, 6) + modifier
    return frozenset(score for score in scores if rolled > score)
