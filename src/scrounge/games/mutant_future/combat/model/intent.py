"""What an effect is for: whether it is done against someone, and whether its user has a part in what follows."""

from scrounge.games.mutant_future.combat.model.deeds import Source
from scrounge.games.wasteland.effects import effect as data
from scrounge.games.wasteland.effects.effect import Does, Effect, Special, Status
from scrounge.games.wasteland.effects.vocabulary import KEPT_UP

_WELCOME = {
    *("invisible", "transformed", "concentrating", "fed", "enraged", "obscured", "darkened"),
    "under a gathering sky",
}
_NAMING = (Status(status="controlled"), Status(status="panicked"))
_KIND_RULES = {"heal_fully", "pool_will", "escape", "turn_damage"}
_LOW_IS_GOOD = {
    *("armor_class", "natural_armor", "attacks_every", "surprised_on", "reaction", "encounters"),
    *("mental_attacks_against", "rations", "water", "healing_days"),
}


def harms(does: Does) -> bool:
    match does:
        case data.Change():
            up = does.by > 0 or does.times > 1 or any(it and it[0] != "-" for it in (does.roll, does.dice))
            down = does.by < 0 or does.times < 1 or does.roll.startswith("-") or does.dice.startswith("-")
            return (up if does.figure in _LOW_IS_GOOD else down) or does.becomes is not None
        case data.Ongoing():
            return not does.heals
        case data.Resist():
            return does.percent > 100
        case data.Status():
            return does.status not in _WELCOME
        case data.Special():
            return does.rule not in _KIND_RULES
    return isinstance(does, data.Damage | data.Expose)


def is_attack(effect: Effect) -> bool:
    """Whether it is done to another, and may be against their will."""
    return effect.on != "self" and bool(effect.attack or effect.save or any(map(harms, effect.does)))


def only_asks(effect: Effect) -> bool:
    return all(isinstance(does, data.Question) for does in effect.does)


def special(effect: Effect, *rules: str) -> Special | None:
    return next((it for it in effect.does if isinstance(it, Special) and it.rule in rules), None)


def is_personal(source: Source) -> bool:
    """Whether it matters just who did it and to whom, or how whole they can be."""
    effect = source.effect
    tied = source.then or effect.concentration or effect.lasts == KEPT_UP
    return bool(tied or any(isinstance(it, Special) or it in _NAMING for it in effect.does))
