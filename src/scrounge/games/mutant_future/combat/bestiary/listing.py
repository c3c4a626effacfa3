"""The list of foes: each of them in a few lines, and how dangerous it is."""

from scrounge.games.mutant_future.foes.foe import Foe
from scrounge.games.mutant_future.foes.writer import routines_text, stat_line, tricks_text
from scrounge.games.mutant_future.records import Item
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.wasteland.foes.creature import Spoil, Strength
from scrounge.names import slug

_MOST_HIT_DICE: dict[Strength, int] = {"slight": 3, "fair": 7, "tough": 12}


def describe(foe: Foe) -> str:
    lines = [f"{stat_line(foe)}. Attacks: {routines_text(foe)}.", *tricks_text(foe)]
    if foe.mutations:
        lines.append(f"Mutations: {'; '.join(foe.mutations)}.")
    return "\n".join(lines)


def strength(foe: Foe) -> Strength:
    """By its Hit Dice (M67)."""
    return next((word for word, most in _MOST_HIT_DICE.items() if foe.hit_dice.whole <= most), "deadly")


def spoil(found: Spoil, holder: str) -> Item:
    gear = Equipment(id=slug(found.name), name=found.name, gp=found.value, weight=found.weight, note=found.description)
    return Item.of(gear, holder)
