"""Healing."""

from scrounge.games.hero.combat.adjusting import points_of, steps_of
from scrounge.games.hero.combat.health import Health
from scrounge.games.phoenix.combat.model.events import Adjusted, Did, Fared
from scrounge.games.phoenix.combat.resolver.adjusting import POOLS, undrain, uses_on
from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.games.phoenix.combat.resolver.harm import lift, suffer
from scrounge.games.phoenix.rules.charges import spent
from scrounge.games.wasteland.effects.in_force import cured
from scrounge.games.wasteland.effects.uses import Used
from scrounge.kit.clock import DAY


def restore(now: Exchange, id: str, stun: int = 0, body: int = 0, end: int = 0) -> None:
    """Never past the full figure. Any BODY stops the bleeding."""
    fighter = now.fighters[id]
    gains = zip(fighter.health, (stun, body, end), strict=True)
    health = Health(*map(min, fighter.figures.frame.full, (left + gain for left, gain in gains)))
    if health == fighter.health:
        return
    for figure, was, left in zip(POOLS, fighter.health, health, strict=True):
        if left > was:
            now.tell(Adjusted(id, "", figure, left - was, 0))
    if health.body > fighter.health.body:
        staunch(now, id)
    now.tell(Fared(id, "", "is at", health))
    suffer(now, id, health, "")


def staunch(now: Exchange, id: str, *, told: bool = True) -> None:
    """It is `told` only of one who bled."""
    fighter = now.fighters[id]
    wounds = cured(fighter.figures.effects, "bleeding")
    if told and (wounds or (fighter.health.body <= 0 and not fighter.stable)):
        now.tell(Did(id, "was staunched"))
    now.change(id, stable=True)
    lift(now, id, wounds)


def _beyond_the_best(now: Exchange, id: str, figure: str, amount: int, wanted: bool) -> int:
    """Within a day, a Healing gives only what it beats the best by. One that is not `wanted` is not counted."""
    used, source = now.fighters[id].used, f"{figure} healed"
    if not wanted or (more := amount - spent(used, source, now.clock)) <= 0:
        return 0
    until = next((it.until for it in used if it.source == source and it.until > now.clock), now.clock + DAY)
    now.change(id, used=(*(each for each in used if each.source != source), Used(source, amount, until)))
    return more


def heal(now: Exchange, id: str, stun: int = 0, body: int = 0, end: int = 0) -> None:
    """Simplified Healing, or so much of one figure."""
    fighter = now.fighters[id]
    pools = zip(POOLS, (stun, body, end), fighter.health, fighter.figures.frame.full, strict=True)
    gains = [_beyond_the_best(now, id, figure, amount, left < full) for figure, amount, left, full in pools]
    now.tell(Did(id, "was treated" if any(gains) else "was not helped"))
    restore(now, id, *gains)


def heal_figure(now: Exchange, id: str, figure: str, total: int) -> None:
    """In character points. Anything but STUN, BODY and END can only have been lost to a Drain."""
    points = points_of(total, figure)
    if figure in POOLS:
        heal(now, id, **{figure.lower(): steps_of(points, figure)})
    else:
        drained = any(each.points < 0 for each in uses_on(now, id, figure))
        points = _beyond_the_best(now, id, figure, points, drained)
        now.tell(Did(id, "was treated" if points else "was not helped"))
        undrain(now, id, figure, points)
