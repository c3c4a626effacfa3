"""Saving throws, radiation and poison."""

from typing import Literal, NamedTuple, get_args

from scrounge.dice.source import Dice
from scrounge.games.mutant_future.rules.abilities import modifiers
from scrounge.games.mutant_future.rules.roll_tables import roll_number
from scrounge.games.mutant_future.rules.sheets import Dose, Harm, HazardClass, band, sheets
from scrounge.tables.table import RollTable

Save = Literal["energy", "poison", "death", "stun", "radiation"]
Hazard = Literal["poison", "radiation"]

SAVES: tuple[Save, ...] = get_args(Save)
FAILURES_TO_MUTATE = 5


class Exposure(NamedTuple):
    """What came of a hazard. `amount` is hit points, rounds or CON, as the effect has it."""

    saved: bool
    effect: Harm
    amount: int

    def __str__(self) -> str:
        return f"{'saved' if self.saved else 'failed'}: {harm_in_words(self.effect, str(self.amount))}"


def harm_in_words(effect: Harm, amount: str) -> str:
    return {
        "none": "no effect",
        "damage": f"{amount} damage",
        "sleep": f"asleep for {amount} {'round' if amount == '1' else 'rounds'}",
        "paralysis": f"paralyzed for {amount} {'round' if amount == '1' else 'rounds'}",
        "slowed": f"half movement for {amount} {'round' if amount == '1' else 'rounds'}",
        "con-loss": f"{amount} CON lost for good",
        "death": "death",
    }[effect]


def dose_in_words(dose: Dose) -> str:
    return harm_in_words(dose.effect, f"{'half of ' if dose.halved else ''}{dose.count}d{dose.sides}")


def save_needs(save: Save, level: int) -> int:
    needs: int = getattr(band(sheets().saves, level), "poison" if save == "death" else save)
    return needs


def constitution_bonus(save: Save, constitution: int) -> int:
    """CON helps against poison and radiation, but not other saves against death (M11)."""
    row = modifiers(constitution)
    return {"poison": row.poison, "radiation": row.radiation}.get(save, 0)


def roll_save(needs: int, bonus: int, dice: Dice) -> bool:
    return dice.die(20) + bonus >= needs


def hazard_classes(hazard: Hazard) -> tuple[HazardClass, ...]:
    """From class 1 up."""
    return sheets().poison if hazard == "poison" else sheets().radiation


def roll_class(hazard: Hazard, classes: RollTable, dice: Dice) -> int:
    return roll_number(classes, 1, len(hazard_classes(hazard)), dice)


def shielded(radiation_class: int, shielding: int) -> int:
    """The class that gets through an android's casing."""
    return max(1, radiation_class - shielding)


def is_fatal(exposure: Exposure, hp: int, constitution: int) -> bool:
    if exposure.effect == "damage":
        return exposure.amount >= hp
    return exposure.effect == "death" or (exposure.effect == "con-loss" and exposure.amount >= constitution)


def roll_dose(dose: Dose, dice: Dice) -> int:
    rolled = dice.total(dose.count, dose.sides) if dose.count else 0
    return rolled // 2 if dose.halved else rolled


def roll_exposure(hazard: Hazard, hazard_class: int, needs: int, bonus: int, dice: Dice) -> Exposure:
    """The save, and then whatever that class does to those who make or fail it."""
    row = hazard_classes(hazard)[hazard_class - 1]
    saved = dice.named(f"to save against {hazard}").step(roll_save, needs, bonus)
    dose = row.saved if saved else row.failed
    name = {"damage": f"{hazard} damage", "con-loss": "for the CON lost"}.get(dose.effect, "for how many rounds")
    return Exposure(saved, dose.effect, roll_dose(dose, dice.named(name)))
