"""What an effect in force has yet to do on the clock. Each goes with the `InForce` of its source, and ends with it."""

from collections.abc import Iterable

from msgspec import Struct

from scrounge.games.wasteland.effects.in_force import InForce


class _Lingering(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="kind", tag=str.lower):
    source: str


class Fading(_Lingering, frozen=True, kw_only=True):
    """One use of an Aid or a Drain."""

    at: int
    """When it next fades."""
    figure: str
    points: int
    """Character points, below 0 for a Drain."""
    every: int
    lost: int = 0
    """Of STUN, BODY or END that it has raised: how much was gone before."""


class Sway(_Lingering, frozen=True, kw_only=True):
    """A mental power's hold."""

    at: int
    """When the next Breakout roll is due."""
    by: str
    power: str
    level: int
    wording: str = ""
    modifier: int = 0
    """To Breakout rolls: for how far the dice passed what they needed, and for the time that has gone by."""
    began: int = 0
    tries: int = 0
    fed: bool = False
    """Its maker pays END to keep each Breakout roll as hard as the first."""
    harm: int = 0
    """The dice of an illusory attack."""


class Upkeep(_Lingering, frozen=True, kw_only=True):
    """Something that they keep up. It is its maker's, and goes with what is in force on others."""

    name: str
    on: tuple[str, ...]
    end: int = 0
    """For each Phase."""
    concentration: bool = False
    at: tuple[int, int] | None = None
    """The square of a Darkness on a map."""


Lingering = Fading | Sway | Upkeep


def still_with(effects: Iterable[InForce], lingering: Iterable[Lingering]) -> tuple[Lingering, ...]:
    sources = {each.source for each in effects}
    return tuple(each for each in lingering if each.source in sources or isinstance(each, Upkeep))


def origin(source: str) -> str:
    """The second and later effects of one trait are in force as 'source##1' and so on."""
    return source.partition("##")[0]
