"""What someone can lift, and what a load does to them."""

from typing import NamedTuple

# Each 5 STR doubles the lift; these are the steps between.
_BETWEEN = (1, 1.15, 1.3, 1.5, 1.75)
_METRES_LOST = {0.1: 0, 0.25: 2, 0.5: 4, 0.75: 8, 0.9: 16}


class Burden(NamedTuple):
    penalty: int
    """To DCV and DEX rolls."""
    metres: int
    """Taken off movement."""


def lift(strength: int) -> int:
    """In kilograms."""
    doublings, rest = divmod(min(strength, 1000), 5)
    return round((25 << doublings) * _BETWEEN[rest])


def burden(kg: float, strength: int) -> Burden:
    reached = [metres for share, metres in _METRES_LOST.items() if kg >= share * lift(strength)]
    return Burden(-len(reached), max(reached, default=0))
