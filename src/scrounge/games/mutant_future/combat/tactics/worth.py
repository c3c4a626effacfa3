"""What the simulator reckons an effect to be worth, in points of damage, to choose between them."""

from collections.abc import Collection

from scrounge.games.mutant_future.foes.foe import mean
from scrounge.games.wasteland.effects import effect as data
from scrounge.games.wasteland.effects.effect import Does, Effect

_PER_CLASS = 2.5
_AFFLICTION = 5
_ROUNDS_ONGOING = 2
_WOUNDING = {"slay": 30, "to_one_hp": 20, "disintegrate": 15, "lose_con": 8}
_HINDERING = {"possess": 15, "disarm": 3, "corrode": 3, "strip_mutation": 3, "steal": 2, "drain_power": 2, "mutate": 2}


def wounding(does: Does) -> float:
    match does:
        case data.Damage():
            return max(1, mean(does.dice))
        case data.Ongoing(heals=False):
            return max(1, mean(does.dice)) * (_ROUNDS_ONGOING + min(does.grows, _ROUNDS_ONGOING))
        case data.Expose(hazard="poison" | "gas" | "radiation"):
            return _PER_CLASS * does.strength
        case data.Special():
            return _WOUNDING.get(does.rule, 0)
    return 0


def worth(effect: Effect, against: Collection[str] | None) -> float:
    """`against` is the kinds of creature among their enemies, if that is known."""
    needs = {effect.affects, "minds" * (effect.attack == "mental")} - {""}
    if against is not None and not needs.issubset(against):
        return 0
    hinders = _AFFLICTION * any(isinstance(it, data.Lasting) and not wounding(it) for it in effect.does)
    rules = sum(_HINDERING.get(each.rule, 0) for each in effect.does if isinstance(each, data.Special))
    return (sum(map(wounding, effect.does)) + hinders + rules) * effect.chance / 100


def is_healing(effect: Effect) -> bool:
    return any(
        it == data.Special(rule="heal_fully") or (isinstance(it, data.Heal) and not it.figure) for it in effect.does
    )


def is_guarding(effect: Effect) -> bool:
    """Whether it puts something between its user and harm, and leaves them free to fight."""
    return any(map(_shields, effect.does)) and not effect.concentration


def _shields(does: Does) -> bool:
    match does:
        case data.Resist():
            return does.percent < 100
        case data.Change(figure="damage_reduction"):
            return does.by > 0
        case data.Status():
            return does.status in ("obscured", "invisible")
    return isinstance(does, data.Absorb)
