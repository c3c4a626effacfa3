"""Healing."""

from scrounge.games.hero.combat.health import Health
from scrounge.games.phoenix.combat.events import Did, Fared
from scrounge.games.phoenix.combat.exchange import Exchange
from scrounge.games.phoenix.combat.harm import suffer
from scrounge.games.phoenix.rules.charges import HEALED, spent, with_spent


def heal(now: Exchange, id: str, stun: int = 0, body: int = 0, end: int = 0) -> None:
    """On one day, a further Healing gives only the BODY by which it beats what was healed (P58)."""
    fighter = now.fighters[id]
    gains = zip(fighter.health, (stun, max(0, body - spent(fighter.used, HEALED, now.clock)), end), strict=True)
    health = Health(*map(min, fighter.figures.frame.full, (left + gain for left, gain in gains)))
    if healed := health.body - fighter.health.body:
        now.change(id, stable=True, used=with_spent(fighter.used, HEALED, healed, now.clock))
    now.tell(Did(id, "was treated"))
    now.tell(Fared(id, "", "is at", health))
    suffer(now, id, health, "")
