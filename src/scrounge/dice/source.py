"""Where a rule's dice come from. A rule takes its source as its last argument."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from functools import cache, partial
from itertools import chain
from math import floor
from random import Random
from typing import NamedTuple, Self, TypeVar, TypeVarTuple

from scrounge.dice.typed import Typed
from scrounge.errors import Refusal

T = TypeVar("T")
Args = TypeVarTuple("Args")
_BYTE = 256


class Roll(NamedTuple):
    """Dice thrown together."""

    sides: int
    faces: tuple[int, ...]
    """Just one, their total, if that is all that was said of real dice."""
    number: int = 0
    """How many dice there were, in that case."""
    name: str = ""
    by: str = ""
    real: bool = False

    @property
    def total(self) -> int:
        return sum(self.faces)

    @property
    def dice(self) -> str:
        return dice_told(self.number or len(self.faces), self.sides)

    def __str__(self) -> str:
        return f"{' + '.join(map(str, self.faces))} = {self.total}" if len(self.faces) > 1 else str(self.total)


def dice_told(count: int, sides: int) -> str:
    """'3d6', or 'd20'."""
    return f"{count if count > 1 else ''}d{sides}"


class Dice(ABC):
    """A source of dice. In play the combinators are calls and loops; when enumerating they merge equal results."""

    @abstractmethod
    def faces(self, count: int, sides: int) -> tuple[int, ...]:
        """One roll of several dice. A rule must not depend on their order."""

    def named(self, name: str, by: str = "") -> Self:
        """The same dice, for a roll that is asked for as '3d6 to hit', from the player of the record `by`.

        A rule within it may name a roll more closely, and the roller stays.
        """
        return self

    @property
    def made(self) -> tuple[Roll, ...]:
        """In play, the rolls since these dice were named, for an event to explain itself by."""
        return ()

    def addends(self, count: int, sides: int) -> tuple[int, ...]:
        """Faces that are only added up and shown. Real dice may give their total instead, as one."""
        return self.faces(count, sides)

    def total(self, count: int, sides: int) -> int:
        return sum(self.addends(count, sides))

    def die(self, sides: int) -> int:
        return self.total(1, sides)

    def pick(self, among: Sequence[T]) -> T:
        return among[self.die(len(among)) - 1] if len(among) > 1 else among[0]

    def placers(self, most: int) -> Sequence[Callable[[], int]]:
        """For a loop that picks too often to call `pick`: `among[placers[len(among)]()]`, for lists of up to `most`."""
        return [partial(self.pick, range(count)) for count in range(most + 1)]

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
        self.typed = Typed(typed)
        self.name = self.by = ""
        self.secret = False
        """They are the GM's, whoever they are rolled for."""
        self._since = 0
        self._random = Random(seed).random

    def named(self, name: str, by: str = "") -> Self:
        named = copy(self)
        named.name, named.by, named._since = name, by or self.by, len(self.rolls)
        return named

    def behind_the_screen(self, *, typed: bool) -> Self:
        """Dice for what players must not see. Only the GM's typed faces reach them."""
        secret = copy(self)
        secret.secret = True
        if not typed:
            secret.rolls, secret.typed, secret._random = [], Typed(), Random(None).random
        return secret

    @property
    def made(self) -> tuple[Roll, ...]:
        return tuple(self.rolls[self._since :])

    def faces(self, count: int, sides: int) -> tuple[int, ...]:
        return self._kept(self.roll(count, sides, summed=False)) if count else ()

    def addends(self, count: int, sides: int) -> tuple[int, ...]:
        return self._kept(self.roll(count, sides, summed=True)) if count else ()

    def roll(self, count: int, sides: int, *, summed: bool) -> Roll:
        """With `summed`, only its total matters."""
        return self.typed_roll(count, sides) or self.random_roll(count, sides)

    def typed_roll(self, count: int, sides: int) -> Roll | None:
        faces = self.typed.take(count, sides, self.by)
        return Roll(sides, faces, 0, self.name, self.by, real=True) if faces else None

    def random_roll(self, count: int, sides: int) -> Roll:
        random = self._random
        return Roll(sides, tuple([floor(random() * sides) + 1 for _ in range(count)]), 0, self.name, self.by)

    def watch(self, rule: "Callable[[*Args, Dice], T]", *args: *Args) -> tuple[T, list[Roll]]:
        """Play a rule, and give its result with the rolls that it made, to explain it by."""
        start = len(self.rolls)
        return rule(*args, self), self.rolls[start:]

    def finish(self) -> None:
        """Deal with faces that no roll wanted."""
        if self.typed.standing:
            self.typed.set_aside()
        self.refuse_spare()

    def refuse_spare(self) -> None:
        if left := self.typed.left:
            used = ", ".join(f"{len(roll.faces)}d{roll.sides}" for roll in self.rolls[:10]) or "no dice"
            spare = ", ".join(map(str, left[:10]))
            raise Refusal(f"Too many faces: this rolls {used}, which leaves {spare} over.", field="dice")

    def _kept(self, roll: Roll) -> tuple[int, ...]:
        self.rolls.append(roll)
        return roll.faces


class QuickDice(Dice):
    """Random dice that remember nothing, for simulations and generators."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._source = Random(seed)
        self._random = self._source.random
        self._placers: list[Callable[[], int]] = []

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

    def placers(self, most: int) -> Sequence[Callable[[], int]]:
        placers = self._placers
        for count in range(len(placers), most + 1):
            bulk = 0 < count <= _BYTE
            placers.append(
                chain.from_iterable(self._places(count)).__next__ if bulk else partial(self.pick, range(count))
            )
        return placers

    def _places(self, count: int) -> Iterator[bytes]:
        """Random bytes become places a few hundred at a time, so that no Python runs for each."""
        while True:
            yield self._source.randbytes(_BYTE).translate(*_evenly(count))


@cache
def _evenly(count: int) -> tuple[bytes, bytes]:
    """What each byte stands for, and those to leave out so that no place comes up more than another."""
    return bytes(byte % count for byte in range(_BYTE)), bytes(range(_BYTE - _BYTE % count, _BYTE))
