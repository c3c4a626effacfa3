"""Traits that work by themselves (P70)."""

from scrounge.games.hero.combat.move import UNARMED
from scrounge.games.phoenix.combat.model.deeds import Apply
from scrounge.games.phoenix.combat.model.events import Invoked
from scrounge.games.phoenix.combat.model.fighter import Fighter
from scrounge.games.phoenix.combat.resolver.affecting import affect
from scrounge.games.phoenix.combat.resolver.applying import around, cause_of, happens, pay, reach
from scrounge.games.phoenix.combat.resolver.exchange import Cue, Exchange
from scrounge.games.phoenix.combat.resolver.trait_limits import is_spent
from scrounge.games.phoenix.rules.traits import Trait
from scrounge.games.wasteland.effects.effect import Effect
from scrounge.names import fold

_IN_THE_BODY = ("when hit", "when touched", "when wounded", "each round", "each day")
"""These work even for someone who is knocked out."""
_AT_RANGE = 8
"""The metres that a ranged attacker is taken to stand off, at least."""


def react(now: Exchange) -> None:
    """What one trait does sets off no other."""
    for cue in now.cues:
        set_off(now, cue)
    now.cues = ()


def set_off(now: Exchange, cue: Cue, count: int = 0) -> None:
    """`count` numbers the Turn or the day, for what works only every so many."""
    for trait in now.fighters[cue.who].traits:
        fighter = now.fighters[cue.who]
        due = {n: it for n, it in enumerate(trait.effects) if it.when == cue.trigger and not count % (it.every or 1)}
        if not due or not _goes_with(fighter, trait, cue) or is_spent(fighter, trait, due.values(), now.clock):
            continue
        worked = [effect for place, effect in due.items() if _work(now, cue, trait, place, effect)]
        if worked:
            pay(now, cue.who, trait, worked)


def _goes_with(fighter: Fighter, trait: Trait, cue: Cue) -> bool:
    """What it does on a hit goes with the weapon or attack of its name, or else with any unarmed blow."""
    if fighter.stance.out and cue.trigger not in _IN_THE_BODY:
        return False
    if not fighter.alive and cue.trigger in ("each round", "each day"):
        return False
    if cue.trigger != "on a hit" or not (attack := cue.attack) or fold(attack.name) == fold(trait.name):
        return True
    weapons = (held.piece.name for held in fighter.gear.values() if held.piece.gear.kind == "weapon")
    if fold(trait.name) in map(fold, (*weapons, *(each.name for each in fighter.profile.attacks))):
        return False
    return not attack.ranged and (attack == UNARMED or attack in fighter.profile.attacks)


def _work(now: Exchange, cue: Cue, trait: Trait, place: int, effect: Effect) -> bool:
    who = cue.who
    if (effect.only and effect.only not in now.circumstances(who)) or (
        effect.every and cue.trigger == "each round" and not now.setting.fighting
    ):
        return False
    if effect.on == "self":
        targets: tuple[str, ...] = (who,) * now.fighters[who].alive
    elif cue.trigger in ("as a fight starts", "each round", "each day"):
        targets = around(now, who, effect)
    else:
        targets = _answered(now, cue, effect)
    if not targets or not happens(now, who, trait.name, effect):
        return False
    now.tell(Invoked(who, trait.name, targets, triggered=True))
    caught = reach(now, Apply(who, targets, trait=trait, metres=cue.metres), effect)
    affect(now, cause_of(who, trait, place, [effect]), effect, caught)
    return True


def _answered(now: Exchange, cue: Cue, effect: Effect) -> tuple[str, ...]:
    """The other party, if they are within its reach, and for an area any others who are near."""
    who, other, area = cue.who, cue.other, effect.area
    metres = max(effect.range, area.size if area else 0)
    if other and now.field and who in now.field.at and other in now.field.at and cue.trigger.startswith("when"):
        line = now.field.between(who, other)
        reaches = line.adjacent or line.metres <= metres or cue.trigger in ("when touched", "when hit mentally")
    elif cue.trigger == "when hit" and cue.attack and cue.attack.ranged:
        reaches = metres >= max(cue.metres, _AT_RANGE)
    elif cue.trigger == "when wounded":
        reaches = metres >= _AT_RANGE or other in now.fighters[who].close
    else:
        reaches = True
    first = (other,) * bool(reaches and other and other != who and now.fighters[other].alive)
    return tuple(dict.fromkeys(first + (around(now, who, effect) if area and not effect.range else ())))
