"""The list of foes, and all that the GM does with it outside a fight."""

from scrounge.games.mutant_future import CONTENT
from scrounge.games.mutant_future.combat import foe_views
from scrounge.games.mutant_future.combat.correcting import CorrectAttack
from scrounge.games.mutant_future.combat.importing import ImportFoes
from scrounge.games.mutant_future.combat.linking import DefineFoe
from scrounge.games.mutant_future.combat.mustering import Monster, PasteFoe, QuickFoe
from scrounge.games.mutant_future.foes.foe import Foe
from scrounge.games.mutant_future.foes.writer import routines_text, stat_line, tricks_text
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.wasteland.encounters.creature import Spoil, Strength
from scrounge.kit.game import Detail, Panel, Part, Shelf
from scrounge.names import slug
from scrounge.tables.loader import load_listings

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


PART = Part(
    commands=[Monster, PasteFoe, ImportFoes, QuickFoe, DefineFoe, CorrectAttack],
    panels=[Panel("foes", foe_views.adding, order=10), Panel("foes", foe_views.paste_box, order=40)],
    details=[Detail(Character, foe_views.stat_block, order=22)],
    shelves=[Shelf("foe", Foe, lambda: load_listings(CONTENT / "foes", "foe", Foe))],
    rulebook=[CONTENT / "rules" / "foes.toml"],
)
