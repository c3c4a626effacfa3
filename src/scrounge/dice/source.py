"""Where a rule's dice come from. A rule takes its source as its last argument."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from math import floor
from random import Random
from typing import NamedTuple, TypeVar, TypeVarTuple

from scrounge.errors import Refusal

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Roll(NamedTuple):
    """Dice thrown together."""

    sides: int
    faces: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.faces)

    def __str__(self) -> str:
        return f"{' + '.join(map(str, self.faces))} = {self.total}" if len(self.faces) > 1 else str(self.total)


class Dice(ABC):
    """A source of dice. In play the combinators are calls and loops; when enumerating they merge equal results."""

    @abstractmethod
    def faces(self, count: int, sides: int) -> tuple[int, ...]:
        """One roll of several dice. A rule must not depend on their order."""

    def total(self, count: int, sides: int) -> int:
        return sum(self.faces(count, sides))

    def die(self, sides: int) -> int:
        return self.total(1, sides)

    def pick(self, among: Sequence[T]) -> T:
        return among[self.die(len(among)) - 1] if len(among) > 1 else among[0]

    def tally(self, count: int, sides: int, score: Callable[[int], tuple[int, ...]]) -> tuple[int, ...]:
        """One roll of one or more dice, adding up each place of what their faces score."""
        return tuple(map(sum, zip(*map(score, self.faces(count, sides)), strict=True)))

    def step(self, rule: "Callable[[*Args, Dice], T]", *args: *Args) -> T:
        """Play a smaller rule, whose arguments and result are hashable."""
        return rule(*args, self)

    def summed(self, rule: "Callable[[*Args, Dice], tuple[int, ...]]", times: int, *args: *Args) -> tuple[int, ...]:
        """Play a rule one or more times, and add up each place of its results."""
        return tuple(map(sum, zip(*(rule(*args, self) for _ in range(times)), strict=True)))

    def until(self, rule: "Callable[[*Args, Dice], T]", accept: Callable[[T], bool], *args: *Args) -> T:
        """Play a rule again until its result will do."""
        while not accept(result := rule(*args, self)):
            pass
        return result


class TableDice(Dice):
    """The dice of play: any faces typed in come first, then random ones. Every roll is remembered."""

    def __init__(self, typed: Iterable[int] = (), seed: int | None = None) -> None:
        self.rolls: list[Roll] = []
        self.real: list[Roll] = []
        """Those of the rolls whose faces were typed in."""
        self.spare: list[int] = []
        self.standing = False
        """Faces that are left over, or that fit no roll after the first, are set aside instead of refused.

        Which rolls follow the first may be a secret, and a refusal would give it away for nothing.
        """
        self._typed = list(typed)[::-1]
        self._random = Random(seed).random

    def faces(self, count: int, sides: int) -> tuple[int, ...]:
        if not (faces := self._take_typed(count, sides) if self._typed and count else ()):
            random = self._random
            faces = tuple([floor(random() * sides) + 1 for _ in range(count)])
        if faces:
            self.rolls.append(Roll(sides, faces))
        return faces

    def watch(self, rule: "Callable[[*Args, Dice], T]", *args: *Args) -> tuple[T, list[Roll]]:
        """Play a rule, and give its result with the rolls that it made, to explain it by."""
        start = len(self.rolls)
        return rule(*args, self), self.rolls[start:]

    @property
    def typed_left(self) -> int:
        """How many of the faces typed in have yet to be used."""
        return len(self._typed)

    def take_up(self, faces: Sequence[int]) -> None:
        """Use next these faces, which were rolled earlier and cannot be taken back."""
        if faces:
            self._typed += reversed(faces)
            self.standing = True

    def put_by(self) -> tuple[int, ...]:
        """The faces not yet used, for another time."""
        faces, self._typed = tuple(reversed(self._typed)), []
        return faces

    def finish(self) -> None:
        """Deal with faces that no roll wanted."""
        if self.standing:
            self.spare += self.put_by()
        self.refuse_spare()

    def refuse_spare(self) -> None:
        if self._typed:
            spare = ", ".join(map(str, reversed(self._typed[-10:])))
            used = ", ".join(f"{len(roll.faces)}d{roll.sides}" for roll in self.rolls[:10]) or "no dice"
            raise Refusal(f"Too many faces: this rolls {used}, which leaves {spare} over.", field="dice")

    def _take_typed(self, count: int, sides: int) -> tuple[int, ...]:
        faces = tuple(self._typed[: -count - 1 : -1])
        faults = [
            f"A d{sides} has no face {it}. Give a number from 1 to {sides}." for it in faces if not 0 < it <= sides
        ]
        if len(faces) < count:
            faults.insert(0, f"Too few faces: a roll of {count}d{sides} needs {count}, and has {len(faces)}.")
        if faults and self.standing and self.rolls:
            self.spare += self.put_by()
            return ()
        if faults:
            raise Refusal(faults[0], field="dice")
        del self._typed[-count:]
        self.real.append(Roll(sides, faces))
        return faces


class QuickDice(Dice):
    """Random dice that remember nothing, for simulations and generators."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._random = Random(seed).random

    def faces(self, count: int, sides: int) -> tuple[int, ...]:
        random = self._random
        return tuple([floor(random() * sides) + 1 for _ in range(count)])

    def total(self, count: int, sides: int) -> int:
        random = self._random
        if count == 1:
            return floor(random() * sides) + 1
        total = count
        for _ in range(count):
            total += floor(random() * sides)
        return total

    def die(self, sides: int) -> int:
        return floor(self._random() * sides) + 1

    def pick(self, among: Sequence[T]) -> T:
        return among[floor(self._random() * len(among))]


def read_faces(text: str) -> tuple[int, ...]:
    """Faces as people type them: '6,6,3' or '6 6 3'. On percentile dice, 00 is 100."""
    words = [word for word in re.split(r"[\s,;+]+", text) if word]
    for word in words:
        if not re.fullmatch(r"[0-9]{1,7}", word):
            raise Refusal(f"'{word[:20]}' is not the face of a die. Type faces like 6,6,3.", field="dice")
    return tuple(100 if word == "00" else int(word) for word in words)
