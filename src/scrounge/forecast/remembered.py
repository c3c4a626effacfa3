"""A pure rule gives the same result for the same arguments and dice, so a simulation need work each out only once."""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from operator import methodcaller
from typing import Any, Generic, TypeVar

from scrounge.dice.source import Args, Dice, TableDice

T = TypeVar("T")
R = TypeVar("R")

MOST_KEPT = 30_000
_MOST_SIDES = 100


class _Fork:
    """A draw that the rule makes after those in `drawn`, and what has followed each of its outcomes."""

    __slots__ = ("after", "by_face", "draw", "drawn", "sides")

    def __init__(self, draw: Callable[..., Any], by_face: tuple[Hashable, ...], drawn: tuple[Hashable, ...]) -> None:
        self.draw = draw
        self.by_face = (None, *by_face)
        self.sides = len(by_face)
        """If the draw rolls just one die."""
        self.drawn = drawn
        self.after: dict[Hashable, Any] = {}


class Remembered(Generic[T]):
    """It rolls just the dice that the rule would. The rule's arguments are hashable, and it never gives None."""

    def __init__(self, rule: Callable[..., T]) -> None:
        self._rule = rule
        self._known: dict[Hashable, Any] = {}
        self._kept = 0

    def play(self, args: tuple[Hashable, ...], dice: Dice) -> T:
        fork = None
        try:
            found = self._known[args]
            while type(found) is _Fork:
                fork = found
                outcome = fork.by_face[dice.die(fork.sides)] if fork.sides else fork.draw(dice)
                found = fork.after[outcome]
        except KeyError:
            return self._learn(args, (*fork.drawn, outcome) if fork else (), dice)
        return found  # type: ignore[no-any-return]

    def _learn(self, args: tuple[Hashable, ...], drawn: tuple[Hashable, ...], dice: Dice) -> T:
        if self._kept >= MOST_KEPT:
            self._known, self._kept = {}, 0
        path = _Path(self._known, args, drawn, dice)
        result = self._rule(*args, path)
        path.branches[path.key] = result
        self._kept += 1
        return result


class _Path(Dice):
    """Gives again what has been drawn already, then draws afresh, and leaves a fork at each draw."""

    def __init__(self, branches: dict[Hashable, Any], key: Hashable, drawn: tuple[Hashable, ...], dice: Dice) -> None:
        self.branches = branches
        self.key = key
        self._drawn = drawn
        self._so_far: tuple[Hashable, ...] = ()
        self._dice = dice

    def faces(self, count: int, sides: int) -> tuple[int, ...]:
        return tuple(self._draw(methodcaller("faces", count, sides)))

    def total(self, count: int, sides: int) -> int:
        by_face = tuple(range(1, sides + 1)) if count == 1 and sides <= _MOST_SIDES else ()
        return int(self._draw(methodcaller("total", count, sides), by_face))

    def step(self, rule: "Callable[[*Args, Dice], R]", *args: *Args) -> R:
        played: Callable[..., R] = rule
        result: R = self._draw(partial(played, *args), _by_face(played, args))
        return result

    def _draw(self, draw: Callable[..., Any], by_face: tuple[Hashable, ...] = ()) -> Any:
        if self.key not in self.branches:
            self.branches[self.key] = _Fork(draw, by_face, self._so_far)
        depth = len(self._so_far)
        outcome = self._drawn[depth] if depth < len(self._drawn) else draw(self._dice)
        self.branches, self.key, self._so_far = self.branches[self.key].after, outcome, (*self._so_far, outcome)
        return outcome


@lru_cache(maxsize=1024)
def _by_face(rule: Callable[..., Hashable], args: tuple[Hashable, ...]) -> tuple[Hashable, ...]:
    """What a step gives for each face, if it always rolls just one die."""
    rule(*args, trial := TableDice(seed=0))
    if len(trial.rolls) != 1 or len(trial.rolls[0].faces) != 1 or trial.rolls[0].sides > _MOST_SIDES:
        return ()
    trials = [TableDice([face], seed=0) for face in range(1, trial.rolls[0].sides + 1)]
    results = tuple(rule(*args, dice) for dice in trials)
    return results if all(len(dice.rolls) == 1 for dice in trials) else ()
