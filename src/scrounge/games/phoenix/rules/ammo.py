"""Ammunition. Bullets are not counted: a weapon has an ammo roll, and perhaps a stockpile."""

from typing import NamedTuple

from scrounge.dice.hero_roll import succeeds
from scrounge.dice.source import Dice
from scrounge.errors import Refusal
from scrounge.games.phoenix.rules.printed import printed

LOWEST_ROLL = 3
HIGHEST_ROLL = 17


class Ammo(NamedTuple):
    roll: int
    """0 when the weapon is dry."""
    stockpile: int = 0

    def __str__(self) -> str:
        roll = "dry" if self.dry else f"{self.roll}-"
        return f"{roll} with +{self.stockpile}" if self.stockpile else roll

    @property
    def dry(self) -> bool:
        return not self.roll

    def lowered(self, steps: int) -> "Ammo":
        return Ammo(max(LOWEST_ROLL, self.roll - steps), self.stockpile)


DRY = Ammo(0)


def checked(ammo: Ammo) -> Ammo:
    if not ammo.dry and not LOWEST_ROLL <= ammo.roll <= HIGHEST_ROLL:
        raise Refusal(f"An ammo roll runs from {LOWEST_ROLL}- to {HIGHEST_ROLL}-, or is dry.", field="roll")
    return ammo


def holding(supply: int, stockpile: int = 0) -> Ammo:
    """What would pass 17- goes to the stockpile (P26)."""
    return Ammo(min(supply, HIGHEST_ROLL), stockpile + max(0, supply - HIGHEST_ROLL))


def starting_roll(charges: int) -> int:
    """Charges between two columns take the higher (P25)."""
    return next((roll for most, roll in printed().ammo_rolls if charges <= most), HIGHEST_ROLL)


def check_ammo(ammo: Ammo, recovery: int | None, dice: Dice) -> Ammo:
    """The roll after a fight, and then the search for arrows if there is a `recovery` skill to roll (P27)."""
    held_out = dice.step(succeeds, ammo.roll)
    if recovery is not None and dice.named("to find what was shot").step(succeeds, recovery):
        return ammo if held_out else ammo.lowered(2)
    if held_out:
        return ammo.lowered(1)
    return holding(ammo.roll + ammo.stockpile - 1) if ammo.stockpile else DRY


def check_burst(ammo: Ammo, dice: Dice) -> Ammo:
    """Autofire: a failure lowers the roll at once, and never draws on the stockpile."""
    return ammo if dice.step(succeeds, ammo.roll) else ammo.lowered(1)


def runs_empty(charges: int, dice: Dice) -> bool:
    """A weapon picked up in a fight has Burnout at its starting ammo roll (P28)."""
    return not dice.step(succeeds, starting_roll(charges))


def restock(ammo: Ammo, charges: int, units: int) -> Ammo:
    """Each unit adds 1, but a dry weapon's first restores its starting roll."""
    supply = starting_roll(charges) + units - 1 if ammo.dry else ammo.roll + units
    return holding(supply, ammo.stockpile)


def find_ammo(damage_classes: int, extra_levels: int, dice: Dice) -> int:
    """Units found: 3d6, and a die for each extra level of advanced Scrounging, over the DCs, rounded up."""
    return -(-dice.total(3 + extra_levels, 6) // damage_classes)
