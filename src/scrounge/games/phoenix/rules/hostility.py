"""Whether an effect is for friends or for enemies."""

from scrounge.games.wasteland.effects import effect as data
from scrounge.games.wasteland.effects.effect import Does, Effect

_KIND = ("stop-bleeding", "wake", "recover", "luck", "barrier", "aid-", "healing-")


def is_hostile(effect: Effect) -> bool:
    """What both helps and harms, like a strong medicine, is for friends."""
    if effect.on == "self":
        return False
    return bool(effect.attack or effect.save) or not any(map(_helps, effect.does))


def _helps(does: Does) -> bool:
    match does:
        case data.Special():
            return does.rule.startswith(_KIND)
        case data.Change():
            return does.by > 0 or does.times > 1 or bool(does.roll and not does.roll.startswith("-"))
        case data.Ongoing():
            return does.heals
        case data.Resist():
            return does.percent < 100
        case data.Status():
            return does.status in ("invisible", "desolid", "enraged")
    return not isinstance(does, data.Damage | data.Expose)
