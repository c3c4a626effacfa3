"""Dice for making things up. One secret roll seeds them, so the log keeps that one and nobody is asked for the rest."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from scrounge.dice.source import Dice, QuickDice, TableDice
from scrounge.kit.scene import Scene

T = TypeVar("T")


def secret_seed(scene: Scene) -> int:
    return scene.secret_dice.pick(range(2**48))


def own_dice(scene: Scene) -> Dice:
    return QuickDice(secret_seed(scene))


@contextmanager
def rolling_from(scene: Scene, seed: int) -> Iterator[None]:
    """For code that rolls the scene's own dice, as the games do for their items."""
    before = scene.dice, scene.secret_dice
    scene.dice = scene.secret_dice = TableDice(seed=seed)
    try:
        yield
    finally:
        scene.dice, scene.secret_dice = before


def pick_by_weight(among: Iterable[T], weight: Callable[[T], int], dice: Dice) -> T:
    return dice.pick([each for each in among for _ in range(weight(each))])
