"""What can be done to fighters. Each deed says which of them is which."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.wasteland.effects.effect import Cost, Effect


class Source(Struct, frozen=True, cache_hash=True):
    """An effect, and the weapon, mutation or hazard that it comes from."""

    id: str
    name: str
    effect: Effect


def sources(id: str, name: str, effects: Iterable[Effect], *when: str) -> tuple[Source, ...]:
    """Those of one thing's effects that work at such a time. Each has its own id, so that none replaces another."""
    chosen = (effect for effect in effects if effect.when in when)
    return tuple(Source(f"{id}+{at}" if at else id, name, effect) for at, effect in enumerate(chosen))


class Use(Struct, frozen=True, cache_hash=True):
    """The first fighter strikes a blow, or uses something, at the rest."""

    sources: tuple[Source, ...]
    base: int = 20
    """What they need to hit AC 0."""
    bonus: Sum = Sum()
    riders: tuple[Source, ...] = ()
    """What the weapon adds on a hit."""
    on_self: bool = False
    """They are one of their own targets."""
    at_once: bool = False
    """Opposing sides share the initiative, so what hits is held until all have acted (M7)."""

    @property
    def cost(self) -> Cost:
        """One use pays for all of its effects."""
        return next((each.effect.cost for each in self.sources if each.effect.cost != Cost()), Cost())


class Blow(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """What has hit the last fighter, and has only to land. Any before them struck it."""

    source: Source
    """Without its damage, or anything that a save has avoided."""
    damage: tuple[tuple[int, str], ...] = ()
    """Each amount, with its type."""
    riders: tuple[Source, ...] = ()


class Befall(Struct, frozen=True):
    """Something happens to each of the fighters, by nobody's hand."""

    source: Source
    bonus: Sum = Sum()
    """To their saves."""


class Tick(Struct, frozen=True):
    """Time passes for the first fighter, with the rest near enough to feel whatever they give off."""

    when: Literal["each round", "each day"]


Deed = Use | Blow | Befall | Tick
