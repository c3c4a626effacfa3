"""Real dice are asked for. An action stops at the first roll that has no faces, and is played again with them."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from scrounge.dice.source import Roll, T, TableDice, dice_told
from scrounge.dice.typed import check_faces
from scrounge.errors import Refusal

MOST_SIDES = 1_000


class Wanted(NamedTuple):
    """A roll that is asked for."""

    number: int
    sides: int
    name: str
    by: str
    summed: bool
    """Only its total matters."""

    def __str__(self) -> str:
        return f"{dice_told(self.number, self.sides)} {self.name}".strip()

    def showing(self, faces: Sequence[int]) -> Roll:
        check_faces(faces, self.number, self.sides)
        return Roll(self.sides, tuple(faces), 0, self.name, self.by, real=True)

    def totalling(self, total: int) -> Roll:
        if not self.summed:
            raise Refusal("Each face matters in this roll, so give them all.", field="total")
        if not self.number <= total <= self.number * self.sides:
            dice = dice_told(self.number, self.sides)
            raise Refusal(f"{dice} makes from {self.number} to {self.number * self.sides}.", field="total")
        return Roll(self.sides, (total,), self.number, self.name, self.by, real=True)

    def by_chance(self) -> Roll:
        return TableDice().named(self.name, self.by).random_roll(self.number, self.sides)


class Stopped(Exception):
    """Not a refusal: the action is sound, and waits for a roll."""

    def __init__(self, wanted: Wanted, seat: str) -> None:
        self.wanted = wanted
        self.seat = seat


class AskingDice(TableDice):
    """Rolls that were made before stand, secret ones too. For each new one, `whom` names a seat to ask, or none.

    A roll is known again by what it is and not by its place, since the campaign may have changed in the meantime.
    """

    def __init__(
        self, earlier: Iterable[Roll], whom: Callable[[str, bool], str], typed: Iterable[int], seed: int | None
    ) -> None:
        super().__init__(typed, seed)
        self.so_far = list(earlier)
        self._whom = whom
        self._picking = False
        self._earlier: dict[tuple[object, ...], deque[Roll]] = defaultdict(deque)
        for roll in self.so_far:
            self._earlier[roll.dice, roll.name, roll.by].append(roll)

    def roll(self, count: int, sides: int, *, summed: bool) -> Roll:
        standing = self._earlier[dice_told(count, sides), self.name, self.by]
        if standing and (summed or not standing[0].number):
            return standing.popleft()
        if not (roll := self.typed_roll(count, sides)):
            if sides <= MOST_SIDES and not self._picking and (seat := self._whom(self.by, self.secret)):
                raise Stopped(Wanted(count, sides, self.name, self.by, summed), seat)
            roll = self.random_roll(count, sides)
        self.so_far.append(roll)
        return roll

    def pick(self, among: Sequence[T]) -> T:
        """Nobody has a die for a list of names."""
        picking = self.named(self.name)
        picking._picking = True
        return TableDice.pick(picking, among)
