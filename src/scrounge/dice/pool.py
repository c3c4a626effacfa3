"""Dice of one kind, such as 4d6kh3, and the modifiers that act on them in the order written."""

from typing import NamedTuple

from scrounge.dice.source import Dice


class Throw:
    """What a pool's dice showed. `kept` and the rest are places in `faces`."""

    __slots__ = ("exploded", "faces", "kept", "rerolled")

    def __init__(self, faces: tuple[int, ...]) -> None:
        self.faces = list(faces)
        self.kept = list(range(len(faces)))
        self.rerolled: list[int] = []
        self.exploded: list[int] = []

    def add(self, face: int) -> None:
        self.kept.append(len(self.faces))
        self.faces.append(face)

    def __str__(self) -> str:
        notes = dict.fromkeys(self.kept, "") | dict.fromkeys(self.rerolled, " rerolled")
        bangs = dict.fromkeys(self.exploded, "!")
        return ", ".join(f"{face}{bangs.get(at, '')}{notes.get(at, ' dropped')}" for at, face in enumerate(self.faces))


class Select(NamedTuple):
    """kh, kl, dh and dl."""

    keep: bool
    highest: bool
    number: int

    def ranks(self, dice: int) -> slice:
        """Which of so many dice stay, counting from the lowest."""
        staying = min(self.number, dice) if self.keep else max(dice - self.number, 0)
        return slice(dice - staying, dice) if self.keep == self.highest else slice(0, staying)

    def apply(self, throw: Throw, sides: int, dice: Dice) -> None:
        throw.kept = sorted(throw.kept, key=throw.faces.__getitem__)[self.ranks(len(throw.kept))]


class Reroll(NamedTuple):
    """rr, and with `once`, ro."""

    faces: frozenset[int]
    once: bool

    def apply(self, throw: Throw, sides: int, dice: Dice) -> None:
        while unwanted := [at for at in throw.kept if throw.faces[at] in self.faces]:
            throw.rerolled += unwanted
            throw.kept = [at for at in throw.kept if throw.faces[at] not in self.faces]
            for _ in unwanted:
                throw.add(dice.die(sides))
            if self.once:
                break


class Explode(NamedTuple):
    """Each die on its highest face adds another, which may do the same."""

    def apply(self, throw: Throw, sides: int, dice: Dice) -> None:
        # The list grows under the loop, which so reaches the added dice.
        for at in throw.kept:
            if throw.faces[at] == sides:
                throw.exploded.append(at)
                throw.add(dice.die(sides))


Modifier = Select | Reroll | Explode
Shown = list[tuple[int, ...] | Throw]
"""What each pool of an expression showed, from left to right."""


def halved(face: int) -> int:
    return (face + 1) // 2


class Pool(NamedTuple):
    text: str
    number: int
    sides: int
    half: bool = False
    modifiers: tuple[Modifier, ...] = ()

    def total(self, dice: Dice) -> int:
        if self.modifiers:
            return dice.step(self._modified_total)
        whole = dice.total(self.number, self.sides)
        return whole + halved(dice.die(6)) if self.half else whole

    def roll(self, dice: Dice, shown: Shown) -> int:
        faces = (dice.faces if self.modifiers else dice.addends)(self.number, self.sides)
        if self.modifiers:
            throw = Throw(faces)
            for modifier in self.modifiers:
                modifier.apply(throw, self.sides, dice)
            shown.append(throw)
            return sum(map(throw.faces.__getitem__, throw.kept))
        if self.half:
            half = dice.die(6)
            shown.append((*faces, half))
            return sum(faces) + halved(half)
        shown.append(faces)
        return sum(faces)

    def explain(self, shown: Shown) -> str:
        """Takes its own faces off the front of `shown`."""
        faces = shown.pop(0)
        if isinstance(faces, Throw):
            return f"{self.text} ({faces})"
        words = list(map(str, faces))
        if self.half:
            words[-1] += f" halved to {halved(faces[-1])}"
        return f"{self.text} ({', '.join(words)})" if words else self.text

    def _modified_total(self, dice: Dice) -> int:
        return self.roll(dice, [])
