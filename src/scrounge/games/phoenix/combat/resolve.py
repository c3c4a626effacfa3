"""The one resolver. Play stores its result and tells its events, odds enumerate it, and the simulator loops over it."""

from collections.abc import Callable
from typing import Any

from scrounge.dice.source import Dice
from scrounge.games.phoenix.combat import deeds, harm, maneuvers, phases, powers, presence, striking
from scrounge.games.phoenix.combat.exchange import Exchange
from scrounge.games.phoenix.combat.fighter import Involved
from scrounge.kit.events import Event

_RULES: dict[type[deeds.Deed], Callable[[Exchange, Any], None]] = {
    deeds.NextPhase: phases.next_phase,
    deeds.Strike: striking.strike,
    deeds.Attempt: striking.attempt,
    deeds.Apply: striking.apply,
    deeds.Harm: harm.harm,
    deeds.Suffer: lambda now, deed: harm.suffer(now, deed.who, deed.health, deed.cause),
    deeds.Perform: maneuvers.perform,
    deeds.Simple: maneuvers.simple,
    deeds.Run: maneuvers.run,
    deeds.Tend: maneuvers.tend,
    deeds.Invoke: powers.invoke,
    deeds.Impress: presence.impress,
}


def resolve(involved: Involved, deed: deeds.Deed, dice: Dice) -> tuple[Involved, tuple[Event, ...]]:
    """When a deed ends the Phase, nobody is `acting` until the next `NextPhase`."""
    now = Exchange(involved, dice)
    _RULES[type(deed)](now, deed)
    return Involved(now.fighters, now.second, now.acting, now.clock, now.heavy_hits), tuple(now.events)
