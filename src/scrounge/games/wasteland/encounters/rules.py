"""Whether something comes, how far off it is, and getting away from it."""

from typing import Literal

from scrounge.dice.source import Dice
from scrounge.games.wasteland.foes.creature import STRENGTHS, Strength, Terrain

Stance = Literal["hostile", "unfriendly", "neutral", "indifferent", "friendly", "helpful"]
Surprised = Literal["nobody", "party", "foes"]

ILL_DISPOSED: tuple[Stance, ...] = ("hostile", "unfriendly")
ILL_WILL = -2
"""On the reaction of foes."""
CLOSE_QUARTERS = 30
"""In feet."""

_IN_SIX: dict[Terrain, int] = {"desert": 2, "forest": 2, "hills": 2, "water": 2, "mountains": 3, "swamp": 3}
_BUILT: tuple[Terrain, ...] = ("ruins", "underground", "settlement")
_COVERED: tuple[Terrain, ...] = (*_BUILT, "forest", "swamp")
_BY_D12: tuple[Strength, ...] = tuple(
    each for each, faces in zip(STRENGTHS, (5, 4, 2, 1), strict=True) for _ in range(faces)
)
_FOES_IN_TWELVE = {False: 4, True: 5}
_A_GOOD_START = 300


def in_six(terrain: Terrain, lure: int) -> int:
    return max(0, min(6, _IN_SIX.get(terrain, 1) + lure))


def comes_up(in_six: int, dice: Dice) -> bool:
    return dice.die(6) <= in_six


def is_foes(night: bool, dice: Dice) -> bool:
    return dice.die(12) <= _FOES_IN_TWELVE[night]


def roll_strength(dice: Dice) -> Strength:
    return _BY_D12[dice.die(12) - 1]


def is_fair(dice: Dice) -> bool:
    """Whether their number is made to suit the party."""
    return dice.die(6) < 6


def gives_cover(terrain: Terrain) -> bool:
    return terrain in _COVERED


def roll_feet(terrain: Terrain, sudden: bool, dice: Dice) -> int:
    """It is sudden at night, and when either side is surprised."""
    if terrain in _BUILT:
        return dice.total(2, 6) * 10
    return (dice.die(4) if sudden else dice.total(4, 6)) * 30


def one_sided(party: bool, foes: bool) -> Surprised:
    """Where both are surprised, both gather their wits together."""
    return "nobody" if party == foes else "party" if party else "foes"


def hiding_bonus(terrain: Terrain, night: bool, feet: int) -> int:
    return gives_cover(terrain) + night + (feet >= _A_GOOD_START)


def escape_in_six(ours: float, theirs: float, helps: int, surprised: bool) -> int:
    """By the speed of each side's slowest. `helps` is the bonus for hiding."""
    if not theirs:
        return 6
    return max(1, min(5, 3 + 2 * ((ours > theirs) - (ours < theirs)) + helps - surprised))
