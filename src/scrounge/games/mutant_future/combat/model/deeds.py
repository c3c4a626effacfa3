"""What can be done to fighters. Each deed says which of them is which."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Literal

from msgspec import Struct

from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.wasteland.effects.effect import Cost, Effect
from scrounge.games.wasteland.maps.features import Veil

Visibility = Literal["lit", "dim", "dark"]


class Source(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """An effect, and the weapon, mutation or hazard that it comes from."""

    id: str
    name: str
    effect: Effect
    then: tuple[Effect, ...] = ()
    """What comes afterwards, one after another."""


def sources(id: str, name: str, effects: Iterable[Effect], *when: str) -> tuple[Source, ...]:
    """Those of one thing's effects that work at such a time. Each has its own id, so that none replaces another."""
    all_ = tuple(effects)
    chosen = [(effect, all_[place + 1 :]) for place, effect in enumerate(all_) if effect.when in when]
    return numbered(
        id,
        (Source(id, name, it, tuple(takewhile(lambda next: next.when == "afterwards", rest))) for it, rest in chosen),
    )


def numbered(id: str, all_: Iterable[Source]) -> tuple[Source, ...]:
    return tuple(Source(f"{id}+{at}" if at else id, it.name, it.effect, it.then) for at, it in enumerate(all_))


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
    by_hand: bool = False
    """It is an unpowered hand weapon."""
    feet: int | None = None
    """To the target. With none given, it is within reach of every sense."""
    light: Visibility | None = None
    """On the target, if not that of the place."""
    mapped: bool = False
    """That is by a map, which has counted every lamp."""
    veil: Veil | None = None
    """A cloud on the way."""
    unseen: bool = False
    """Nobody on their side knows where the target is."""
    futile: bool = False
    """The target is not where it could hit them, which they learn only by trying."""
    stage: Literal["", "release", "burst", "given off"] = ""
    """On a map an area is released by its user alone, and then bursts on those inside. An aura only bursts."""

    @property
    def cost(self) -> Cost:
        """One use pays for all of its effects."""
        return next((each.effect.cost for each in self.sources if each.effect.cost != Cost()), Cost())

    @property
    def secret(self) -> bool:
        return any(each.effect.secret for each in self.sources)


class Blow(Struct, frozen=True, cache_hash=True, omit_defaults=True):
    """What has hit the last fighter, and has only to land. Any before them struck it."""

    source: Source
    """Without its damage, or anything that a save has avoided."""
    damage: tuple[tuple[int, str], ...] = ()
    """Each amount, with its type."""
    riders: tuple[Source, ...] = ()
    feet: int | None = None


class Befall(Struct, frozen=True):
    """Something happens to each of the fighters, by nobody's hand."""

    source: Source
    bonus: Sum = Sum()
    """To their saves."""


class Tick(Struct, frozen=True):
    """Time passes for the first fighter, with their enemies near enough to feel whatever they give off."""

    when: Literal["as a fight starts", "each round", "each day"]
    count: int = 0
    """Which round of a fight it is, or which day. Outside a fight, rounds are not counted."""


class End(Struct, frozen=True):
    """Some of what is in force on the one fighter has run its course."""

    sources: tuple[str, ...]
    fatal: bool = False
    """The body that they had taken over has died."""


Deed = Use | Blow | Befall | Tick | End
