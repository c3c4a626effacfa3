"""One blow, from the roll to hit to what it does. The tracker, the forecast and the simulator all play these."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from scrounge.dice.notation import Expression
from scrounge.dice.source import Dice, TableDice
from scrounge.games.mutant_future.foes.foe import Delivery
from scrounge.games.mutant_future.rules.combat import (
    mental_needs,
    needs_to_hit,
    roll_attack,
    roll_damage,
    roll_mental_attack,
)
from scrounge.games.mutant_future.rules.hazards import SAVES, Hazard, Save, roll_exposure, roll_save
from scrounge.games.mutant_future.rules.reactions import roll_morale
from scrounge.games.mutant_future.rules.vocabulary import Affliction


class Blow(NamedTuple):
    """An attack, as it leaves the attacker."""

    delivery: Delivery
    skill: int
    """What the attacker needs to hit AC 0 or, for a mental attack, their WIL."""
    bonus: int = 0
    damage: Expression | None = None
    save: Save | None = None
    save_halves: bool = False
    inflicts: Affliction | None = None
    duration: Expression | None = None
    hazards: tuple[tuple[Hazard, int], ...] = ()
    """Poison and radiation, each with its class."""


class Guard(NamedTuple):
    """What a target brings against a blow."""

    armor_class: int
    willpower: int
    mental_defense: int
    mental_hits_needed: int
    damage_times: int
    saves: tuple[tuple[int, int], ...]
    """What each kind of save needs, and its bonus."""

    def saving(self, save: Save) -> tuple[int, int]:
        return self.saves[SAVES.index(save)]


class Toll(NamedTuple):
    """All that a hit comes to."""

    damage: int = 0
    fatal: bool = False
    """It kills whatever the hit points."""
    helpless: int = 0
    """Rounds asleep or paralyzed."""


def needs(blow: Blow, guard: Guard) -> int:
    if blow.delivery == "mental":
        return mental_needs(blow.skill, guard.willpower)
    return needs_to_hit(blow.skill, guard.armor_class)


def roll_to_hit(blow: Blow, guard: Guard) -> Callable[[Dice], bool]:
    """The rule for whether this blow hits this target."""
    if blow.delivery == "automatic":
        return _always
    if blow.delivery == "mental":
        return partial(roll_mental_attack, needs(blow, guard), blow.bonus + guard.mental_defense)
    return partial(roll_attack, needs(blow, guard), blow.bonus)


def _always(dice: Dice) -> bool:
    return True


def after_saving(damage: int, *, halves: bool, inflicts: Affliction | None) -> int:
    """A save halves the damage, avoids it, or avoids only what the blow inflicts besides (M29)."""
    if halves:
        return max(1, damage // 2) if damage else 0
    return damage if inflicts else 0


def roll_toll(blow: Blow, guard: Guard, dice: Dice) -> Toll:
    """What a hit does. The blow's hazards are those that the target feels."""
    toll = dice.step(_roll_wound, blow, guard)
    for hazard, hazard_class in blow.hazards:
        _, effect, amount = dice.step(roll_exposure, hazard, hazard_class, *guard.saving(hazard))
        toll = Toll(
            toll.damage + (amount * guard.damage_times if effect == "damage" else 0),
            toll.fatal or effect == "death",
            max(toll.helpless, amount if effect in ("sleep", "paralysis") else 0),
        )
    return toll


def _roll_wound(blow: Blow, guard: Guard, dice: Dice) -> Toll:
    damage = dice.step(roll_damage, blow.damage) if blow.damage else 0
    saved: bool = blow.save is not None and dice.step(roll_save, *guard.saving(blow.save))
    if saved:
        return Toll(after_saving(damage, halves=blow.save_halves, inflicts=blow.inflicts) * guard.damage_times)
    rounds = max(1, blow.duration.total(dice)) if blow.duration and blow.inflicts in ("sleep", "paralysis") else 0
    return Toll(damage * guard.damage_times, helpless=rounds)


def only_wounds(blow: Blow, guard: Guard) -> bool:
    """Whether a hit is its damage roll and nothing more."""
    complicated = blow.save or blow.inflicts or blow.hazards or blow.delivery == "mental" or guard.damage_times > 1
    return blow.damage is not None and not complicated


def morale_checks_due(down: int, size: int) -> int:
    """How many of its two checks a side has come to: at its first death, and when half are down (M9)."""
    return (down > 0) + (2 * down >= size)


def breaking(scores: Iterable[int], modifier: int, dice: Dice) -> frozenset[int]:
    """One 2d6 serves a whole side, and breaks those of its morale scores that it beats (M26)."""
    faces = dice.faces(2, 6)
    return frozenset(score for score in scores if not roll_morale(score, modifier, TableDice(faces, seed=0)))
