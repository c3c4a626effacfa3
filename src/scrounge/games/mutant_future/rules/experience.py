"""Experience: what monsters are worth, levels, and the bonus that each level brings."""

import re
from bisect import bisect_right
from typing import Literal, NamedTuple

from scrounge.dice.source import Dice
from scrounge.games.mutant_future.rules.abilities import ABILITIES, HIGHEST_SCORE, Abilities
from scrounge.games.mutant_future.rules.hit_dice import HitDice
from scrounge.games.mutant_future.rules.sheets import Ability, band, sheets
from scrounge.names import fold, slug
from scrounge.tables.rolling import roll_row
from scrounge.tables.table import RollTable

MOST_XP = 100_000_000
MOST_LEVEL = 100
MINDS: tuple[Ability, ...] = ("INT", "WIL", "CHA")
GAINS = ("damage", "attack", "ability", *(ability.lower() for ability in ABILITIES), "note")
"""What a row of the level bonus table can mean. A note only goes on the sheet."""
_ONE_MORE = re.compile(
    r"(?:1|one)(?: more| extra)?(?: to)?(?: an| melee)? (damage|attack|ability|str|dex|con|int|wil|cha)\b"
    r"(?: a round| per round| with hand melee weapons)?"
)


class LevelBonus(NamedTuple):
    kind: Literal["damage", "attack", "ability", "other"]
    text: str
    ability: Ability | None = None
    known: bool = True
    """Whether its row means any of the `GAINS`."""


def monster_xp(hit_dice: HitDice, abilities: int = 0) -> int:
    """`abilities` counts mutations and special abilities, drawbacks included."""
    tables = sheets()
    row = band(tables.monster_experience, hit_dice.rank)
    further = max(0, hit_dice.whole - int(tables.monster_experience[-1].start)) * tables.each_further_hit_die
    return row.base + further + (row.bonus + further) * abilities


def level_for(xp: int) -> int:
    tables = sheets()
    return bisect_right(tables.levels, xp) + max(0, xp - tables.levels[-1]) // tables.each_further_level


def xp_for(level: int) -> int:
    """The least experience at a level."""
    levels = sheets().levels
    return levels[min(level, len(levels)) - 1] + max(0, level - len(levels)) * sheets().each_further_level


def raisable(abilities: Abilities, machine: bool) -> tuple[Ability, ...]:
    """Those that a new level may raise (M3)."""
    return tuple(ability for ability in (MINDS if machine else ABILITIES) if abilities[ability] < HIGHEST_SCORE)


def _roll_ability(dice: Dice) -> Ability:
    return ABILITIES[dice.named("for the ability").die(len(ABILITIES)) - 1]


def gain_in(words: str, *, exactly: bool = False) -> str:
    """The one of the `GAINS` that English words like '+1 attack' begin with, or are `exactly`, if any."""
    found = (_ONE_MORE.fullmatch if exactly else _ONE_MORE.match)(fold(words))
    return found[1] if found else ""


def read_gain(words: str) -> str:
    """What a row means, going by its words alone. Unknown ones make a link to nothing, so that they are reported."""
    return gain_in(words) or f"level bonus:{slug(words)}"


def roll_level_bonus(bonuses: RollTable, may_raise: tuple[Ability, ...], dice: Dice) -> LevelBonus:
    """A result that is none of the sheet's three is kept as text."""
    row = dice.step(roll_row, bonuses)
    text, gain = row.result, row.means
    if gain == "damage":
        return LevelBonus("damage", text)
    if gain == "attack":
        return LevelBonus("attack", text)
    for ability in may_raise:
        if gain == ability.lower():
            return LevelBonus("ability", text, ability)
    if gain == "ability" and may_raise:
        ability = dice.until(_roll_ability, may_raise.__contains__)
        return LevelBonus("ability", f"+1 {ability}", ability)
    return LevelBonus("other", text, known=gain in GAINS)
