"""Aid, Drain and Healing count in character points."""

from fractions import Fraction

from scrounge.games.hero.combat.damage import Damage

FADE = 5
_A_DAMAGE_CLASS = 5
_PRICES: dict[str, int | Fraction] = {
    "DEX": 2,
    "OCV": 5,
    "DCV": 5,
    "OMCV": 3,
    "DMCV": 3,
    "SPD": 10,
    "END": Fraction(1, 5),
    "STUN": Fraction(1, 2),
    "Swimming": Fraction(1, 2),
    "Leaping": Fraction(1, 2),
    "resistant_pd": Fraction(3, 2),
    "resistant_ed": Fraction(3, 2),
}
_DEFENSIVE = ("CON", "DCV", "DMCV", "PD", "ED", "REC", "END", "BODY", "STUN")


def points_of(total: int, figure: str) -> int:
    """What keeps someone on their feet counts for half."""
    return total // 2 if figure in _DEFENSIVE or figure.startswith("resistant") or "defense" in figure else total


def steps_of(points: int, figure: str) -> int:
    """How far so many points move a figure, up or down."""
    return int(Fraction(points) / (_A_DAMAGE_CLASS if figure.startswith("power-") else _PRICES.get(figure, 1)))


def highest(dice: Damage) -> int:
    return 6 * dice.dice + 3 * dice.half + dice.pips
