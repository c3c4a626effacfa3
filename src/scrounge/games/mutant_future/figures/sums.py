"""Totals that explain themselves."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from scrounge.games.wasteland.effects.in_force import Figure, capped


class Modifier(NamedTuple):
    source: str
    value: int


@dataclass(frozen=True)
class Sum:
    """Modifiers that add up. As text, it continues a roll: ' + 1 (STR) − 2 (Albinism)'."""

    parts: tuple[Modifier, ...] = ()

    @property
    def total(self) -> int:
        return sum(part.value for part in self.parts)

    def plus(self, source: str, value: int) -> "Sum":
        return Sum((*self.parts, Modifier(source, value))) if value else self

    def plus_each(self, parts: Iterable[tuple[str, int]]) -> "Sum":
        return Sum((*self.parts, *(Modifier(source, value) for source, value in parts if value)))

    def changed(self, figure: Figure) -> "Sum":
        """With what effects make of a figure whose base is this sum. Each change becomes a part that is added."""
        changed = self.plus(figure.base[0], figure.base[1] - self.total).plus_each(figure.added)
        before = changed.total
        for source, factor in figure.times:
            changed = changed.plus(source, int(round(changed.total * factor, 6)) - changed.total)
        return changed.plus("limit", int(capped(before, changed.total, figure.most)) - changed.total)

    def itemized(self) -> str:
        """'STR +1, Albinism -2'."""
        return ", ".join(f"{source} {value:+}" for source, value in self.parts)

    def explained(self) -> str:
        """For a sum whose first part is what it starts from: 'leather 8, DEX -1'."""
        (source, value), *rest = self.parts
        return f"{source} {value}, {Sum(tuple(rest)).itemized()}".removesuffix(", ")

    def __str__(self) -> str:
        return "".join(f" {'−' if value < 0 else '+'} {abs(value)} ({source})" for source, value in self.parts)


def starting_at(source: str, value: int) -> Sum:
    return Sum((Modifier(source, value),))


def label(source: str) -> str:
    """A term's source, in dice notation."""
    return f"[{source.translate(str.maketrans('[]#', '() '))[:40]}]"
