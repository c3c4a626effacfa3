"""Rolls measured against another's figures: presence and mental powers."""

from scrounge.games.hero.combat.damage import Damage, strength_damage

STEPS = (0, 10, 20, 30)


def step_reached(total: int, resistance: int) -> int | None:
    """+0, +10, +20 or +30 over the target's PRE or EGO; None if it falls short."""
    return max((step for step in STEPS if total >= resistance + step), default=None)


def presence_dice(presence: int, extra: int, in_combat: bool = False) -> Damage:
    return strength_damage(presence).plus(extra - in_combat)
