"""Presence Attacks."""

from scrounge.games.phoenix.combat.deeds import Impress
from scrounge.games.phoenix.combat.effects import measure
from scrounge.games.phoenix.combat.events import Became, Did
from scrounge.games.phoenix.combat.exchange import Exchange


def impress(now: Exchange, deed: Impress) -> None:
    """It takes no time, and the Stunned are past caring."""
    now.tell(Did(deed.who, "impressed"))
    total, _ = now.rolls(deed.who, "the Presence Attack", deed.dice)
    for id in deed.targets:
        target = now.fighters[id]
        if target.stance.stunned or target.stance.out:
            now.tell(Became(id, "unaffected"))
        else:
            measure(now, id, total, "PRE", target.profile.characteristics.PRE)
