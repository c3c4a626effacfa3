"""A pure rule gives the same result for the same arguments and dice, so a simulation need work each out only once."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial
from operator import methodcaller
from typing import Any, Generic, TypeVar

from scrounge.dice.source import Args, Dice, TableDice

A = TypeVar("A", bound=Hashable)
T = TypeVar("T")
R = TypeVar("R")

MOST_KEPT = 30_000
MOST_SIDES = 36


Drawn = tuple[Hashable, ...]
Placers = Sequence[Callable[[], int]]


class Fork:
    """Where the rule has got to after these draws. With no `draw`, it has never been played further."""

    __slots__ = ("after", "draw", "drawn")

    def __init__(self, drawn: Drawn, draw: Callable[..., Any] | None = None) -> None:
        self.drawn = drawn
        self.draw = draw
        self.after: dict[Hashable, Any] = {}


UNPLAYED = Fork(())


class Memoized(Generic[A, T]):
    """It rolls just the dice that the rule would. The rule takes one hashable argument, and never gives a list.

    What it knows is a tree for each argument, with results for leaves. A draw of one die is a list of what follows each
    face, which a hurried caller may walk itself, coming back to `go_on` only at a Fork. It then hands over its
    `placers`, so that the same dice give the same result however much is known.
    """

    def __init__(self, rule: Callable[[A, Dice], T]) -> None:
        self.known: dict[A, Any] = {}
        self._rule = rule
        self._kept = 0

    def play(self, arg: A, dice: Dice) -> T:
        return self.go_on(self.known.get(arg, UNPLAYED), arg, dice)

    def go_on(self, found: Any, arg: A, dice: Dice, placers: Placers = ()) -> T:
        while True:
            while type(found) is list:
                found = found[placers[len(found)]()] if placers else dice.pick(found)
            if type(found) is not Fork:
                return found  # type: ignore[no-any-return]
            if not found.draw:
                return self._learn(arg, found.drawn, dice, placers)
            outcome = found.draw(dice)
            found = found.after[outcome] if outcome in found.after else Fork((*found.drawn, outcome))

    def _learn(self, arg: A, drawn: Drawn, dice: Dice, placers: Placers) -> T:
        if self._kept >= MOST_KEPT:
            self.known, self._kept = {}, 0
        path = _Path(self.known, arg, drawn, dice, placers)
        result = self._rule(arg, path)
        path.leave(result)
        self._kept += 1
        return result


class _Path(Dice):
    """Gives again what has been drawn already, then draws afresh, and grows the tree as it goes."""

    def __init__(self, known: dict[Any, Any], arg: Hashable, drawn: Drawn, dice: Dice, placers: Placers) -> None:
        self._branches: Any = known
        self._keys: list[Any] = [arg]
        self._here = known.get(arg, UNPLAYED)
        self._drawn = drawn
        self._so_far: Drawn = ()
        self._dice = dice
        self._placers = placers

    def leave(self, node: object) -> None:
        for key in self._keys:
            self._branches[key] = self._here = node

    def faces(self, count: int, sides: int) -> tuple[int, ...]:
        return tuple(self._draw(methodcaller("faces", count, sides)))

    def total(self, count: int, sides: int) -> int:
        by_face = tuple(range(1, sides + 1)) if count == 1 and sides <= MOST_SIDES else ()
        return int(self._draw(methodcaller("total", count, sides), by_face))

    def step(self, rule: "Callable[[*Args, Dice], R]", *args: *Args) -> R:
        played: Callable[..., R] = rule
        result: R = self._draw(partial(played, *args), _by_face(played, args))
        return result

    def _draw(self, draw: Callable[..., Any], by_face: Drawn = ()) -> Any:
        before = self._so_far
        if type(self._here) is Fork and not self._here.draw:
            unplayed = {outcome: Fork((*before, outcome)) for outcome in set(by_face)}
            self.leave([unplayed[outcome] for outcome in by_face] if len(by_face) > 1 else Fork(before, draw))
        if len(before) < len(self._drawn):
            outcome = self._drawn[len(before)]
        else:
            placed = self._placers and len(by_face) > 1
            outcome = by_face[self._placers[len(by_face)]()] if placed else draw(self._dice)
        self._so_far, node = (*before, outcome), self._here
        if type(node) is list:
            self._branches, self._keys = node, [face for face, each in enumerate(by_face) if each == outcome]
            self._here = node[self._keys[0]]
        else:
            self._branches, self._keys, self._here = node.after, [outcome], node.after.get(outcome, UNPLAYED)
        return outcome


@lru_cache(maxsize=1024)
def _by_face(rule: Callable[..., Hashable], args: tuple[Hashable, ...]) -> tuple[Hashable, ...]:
    """What a step gives for each face, if it always rolls just one die."""
    rule(*args, (trial := TableDice(seed=0)).named("on trial"))
    if len(trial.rolls) != 1 or len(trial.rolls[0].faces) != 1 or trial.rolls[0].sides > MOST_SIDES:
        return ()
    trials = [TableDice([face], seed=0) for face in range(1, trial.rolls[0].sides + 1)]
    results = tuple(rule(*args, dice.named("on trial")) for dice in trials)
    return results if all(len(dice.rolls) == 1 for dice in trials) else ()
