"""Falls and collisions."""

from math import ceil

from scrounge.dice.hero_roll import margin
from scrounge.dice.source import Dice
from scrounge.games.hero.combat.damage import Damage

_SHORT_FALL = 20
_LONG_FALLS = {30: 10, 60: 15, 100: 20, 150: 25}
_TERMINAL = 30


def fall(metres: int) -> Damage:
    if metres <= _SHORT_FALL:
        return Damage(metres // 2)
    return Damage(next((dice for most, dice in _LONG_FALLS.items() if metres <= most), _TERMINAL))


def breakfall_penalty(metres: int) -> int:
    return ceil(metres / 4)


def break_fall(needs: int, dice: Dice) -> int:
    """The per cent of the damage that is spared: half, or all of it if the roll is made by half."""
    made_by = margin(needs, dice)
    return 0 if made_by is None else 100 if 2 * made_by >= needs > 0 else 50


def rammer_share(target_budged: bool) -> int:
    """The per cent of a Move Through's damage that its maker takes."""
    return 50 if target_budged else 100


def half_move(metres: int) -> int:
    return (metres + 1) // 2
