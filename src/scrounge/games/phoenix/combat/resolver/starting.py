"""Putting someone under an effect, and curing one."""

from msgspec.structs import replace

from scrounge.games.phoenix.combat.model.events import Became, Did, Started
from scrounge.games.phoenix.combat.model.values import widened
from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.games.phoenix.combat.resolver.harm import bear, lift, set_free, suffer
from scrounge.games.phoenix.rules.lingering import Lingering
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.wasteland.effects.effect import Absorb, Lasting, Status
from scrounge.games.wasteland.effects.in_force import InForce, cured, statuses, with_new

_DAUNTING = {"hesitating": 1, "shaken": 2, "awed": 3, "cowed": 3}
_PLAIN_TANGLE = 4
"""The BODY of an Entangle that was not rolled."""


def under_status(status: str, until: int | None = None, *more: Lasting) -> InForce:
    return InForce(source=status, name=status, does=(Status(status=status), *more), until=until)


def start(now: Exchange, id: str, new: InForce, lingers: Lingering | None = None) -> bool:
    """Gives whether it takes hold. Immunity to one of its statuses keeps off the whole of it."""
    fighter, states = now.fighters[id], statuses([new])
    if not fighter.figures.immune.isdisjoint(states):
        now.tell(Became(id, "unaffected"))
        return False
    if "entangled" in states and not new.pool:
        new = replace(new, pool=_PLAIN_TANGLE)
    elif new.pool:
        does = (replace(each, types=widened(each.types)) if isinstance(each, Absorb) else each for each in new.does)
        new = replace(new, does=tuple(does))
    seconds = new.until - now.clock if new.until and not new.secret and "entangled" not in states else None
    now.tell(Started(id, new.name, tuple(states), seconds))
    if daunted := max((_DAUNTING.get(each, 0) for each in states), default=0):
        now.change(id, daunted=max(daunted, fighter.daunted), holding=False)
    bear(now, id, with_new(fighter.figures.effects, new))
    if lingers:
        linger(now, id, lingers)
    return True


def linger(now: Exchange, id: str, new: Lingering) -> None:
    """It takes the place of any like it from the same source."""
    others = (it for it in now.fighters[id].lingering if (type(it), it.source) != (type(new), new.source))
    now.change(id, lingering=(*others, new))


def cure(now: Exchange, id: str, status: str) -> None:
    """Whether an effect or a blow caused it."""
    fighter = now.fighters[id]
    lift(now, id, cured(fighter.figures.effects, status))
    if status == "knocked-out" and fighter.stance.out:
        suffer(now, id, fighter.health._replace(stun=1, end=max(1, fighter.health.end)), "")
    elif status == "grabbed" and fighter.stance.grabbed_by:
        set_free(now, id)
        now.tell(Did(id, "was cured", "", "grabbed"))
    elif status in ("stunned", "prone", "surprised") and getattr(fighter.stance, status) and not fighter.stance.out:
        now.stand(id, **{status: False})
        now.tell(Did(id, "was cured", "", WORDS.condition(status).name))
