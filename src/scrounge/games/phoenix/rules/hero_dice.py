"""An effect's dice, read as the Hero System's."""

from functools import lru_cache

from scrounge.dice.notation import parse
from scrounge.dice.source import Dice
from scrounge.errors import Refusal
from scrounge.games.hero.combat.damage import Damage, read_damage


@lru_cache(maxsize=512)
def _read(notation: str) -> Damage | None:
    try:
        return None if notation.isdecimal() else read_damage(notation.replace("[", "").rstrip("]"))
    except Refusal:
        return None


def hero_dice(notation: str, dice: Dice) -> Damage:
    """'2d6 [killing]' is killing damage. A number, or dice that are not Hero's, come to so many points (P70)."""
    if read := _read(notation):
        return read
    points = max(0, parse(notation or "1").total(dice.named("for the effect")))
    return Damage(0, pips=points, killing="[killing]" in notation)


def dice_in(notation: str) -> int:
    """How many there are, as in '+2d6' of damage."""
    read = _read(notation.lstrip("+-"))
    return (read.dice if read else 1) * (-1 if notation.startswith("-") else 1)


def usual(notation: str) -> int:
    """What a pool that is never rolled comes to."""
    read = _read(notation)
    return int(notation) if notation.isdecimal() else 7 * read.dice // 2 + read.pips if read else 0
