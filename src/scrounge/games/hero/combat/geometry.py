"""What follows from distances, in metres: blasts, cover, throws and knockback."""

from math import ceil, hypot

from scrounge.games.hero.combat.damage import Damage
from scrounge.games.hero.encumbrance import lift

AREA_DCV = 3
PERSON_KG = 100
BEARINGS = (
    "long",
    "long and to the right",
    "short and to the right",
    "short",
    "short and to the left",
    "long and to the left",
)
"""Where a miss lands, by a d6: clockwise from the line of the throw, 60 degrees apart."""

_ADJACENT = 2
_WEIGHTLESS_KG = 8
# The most per cent hidden, what it costs in OCV, and the hit location from which down a hit strikes the cover.
_COVER = ((10, 0, 0), (24, 1, 15), (50, 2, 12), (74, 3, 10), (90, 4, 9), (100, 8, 6))


def point_dcv(metres: float) -> int:
    """Of a point that is aimed at. With 0 metres, the range is not known."""
    return 0 if 0 < metres <= _ADJACENT else AREA_DCV


def scatter(missed_by: int, metres: float) -> int:
    """How far from its point a miss lands."""
    return min(2 * missed_by, int(metres // 2))


def beside(scattered: float, apart: float) -> int:
    """With no map, those `apart` from the point aimed at are taken to be square to the line of the miss (P64)."""
    return ceil(hypot(scattered, apart))


def classes_lost(metres: float) -> int:
    """By an explosion, this far from its centre."""
    return max(0, ceil(metres / 2) - 1)


def dive_penalty(metres: float) -> int:
    return ceil(metres / 2)


def cover_penalty(percent_hidden: int) -> int:
    return next(penalty for most, penalty, _ in _COVER if percent_hidden <= most)


def hidden_for(penalty: int) -> int:
    """The most per cent hidden that costs no more than so much OCV, short of all of it."""
    return min(99, max(most for most, costs, _ in _COVER if costs <= penalty)) if penalty else 0


def hidden_from(percent_hidden: int) -> int:
    """The lowest roll for a hit location that strikes the cover, or 0 if none does."""
    return next(location for most, _, location in _COVER if percent_hidden <= most)


def strength_to_lift(kg: float) -> int:
    return 0 if kg < _WEIGHTLESS_KG else next(strength for strength in range(1000) if lift(strength) >= kg)


def throwing_distance(strength: int, kg: float, *, running: bool = False, prone: bool = False) -> int:
    """Standing, it is about 0.8 m for each point of STR to spare."""
    extra = max(0, strength - strength_to_lift(kg))
    standing = (8 * extra + 5) // 10
    return standing // 2 if prone else standing * (2 if running else 1)


def shove_distance(strength: int) -> int:
    return strength // 5


def knockback(body: int, rolled: int, resistance: int = 0) -> int:
    """At exactly 0 the target falls on the spot, and below it stays up."""
    return 2 * (body - rolled) - resistance


def knockback_damage(metres: int, wall: int | None = None) -> Damage:
    """Onto open ground, or into a wall of so much PD and BODY together."""
    return Damage(metres // 4 if wall is None else min(metres // 2, wall))
