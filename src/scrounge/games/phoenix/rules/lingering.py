"""What an effect in force has yet to do on the clock. Each goes with the `InForce` of its source, and ends with it."""

from msgspec import Struct


class _Lingering(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="kind", tag=str.lower):
    source: str
    at: int
    """When it next fades, or is next rolled against."""


class Fading(_Lingering, frozen=True, kw_only=True):
    """One use of an Aid or a Drain."""

    figure: str
    points: int
    """Character points, below 0 for a Drain."""
    every: int


class Sway(_Lingering, frozen=True, kw_only=True):
    """A mental power's hold."""

    by: str
    modifier: int
    """To Breakout rolls, for how far the dice passed what they needed."""
    began: int
    tries: int = 0
    fed: int = 0
    """The END that keeps each Breakout roll as hard as the first, if its maker pays that."""


Lingering = Fading | Sway
