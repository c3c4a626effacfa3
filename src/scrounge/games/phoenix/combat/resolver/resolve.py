"""The one resolver. Play stores its result and tells its events, odds enumerate it, and the simulator loops over it."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from scrounge.dice.source import Dice
from scrounge.games.phoenix.combat.model import deeds
from scrounge.games.phoenix.combat.model.fighter import Involved
from scrounge.games.phoenix.combat.resolver import (
    applying,
    blows,
    harm,
    maneuvers,
    moving,
    phases,
    powers,
    presence,
    striking,
    ticking,
    triggers,
)
from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.kit.events import Event

_RULES: dict[type[deeds.Deed], Callable[[Exchange, Any], None]] = {
    deeds.NextPhase: phases.next_phase,
    deeds.Wait: ticking.wait,
    deeds.Strike: striking.strike,
    deeds.Attempt: striking.attempt,
    deeds.Smash: striking.smash,
    deeds.Apply: applying.apply,
    deeds.Harm: blows.harm,
    deeds.Suffer: lambda now, deed: harm.suffer(now, deed.who, deed.health, deed.cause),
    deeds.Perform: maneuvers.perform,
    deeds.Simple: maneuvers.simple,
    deeds.Tend: maneuvers.tend,
    deeds.Run: moving.run,
    deeds.Dive: moving.dive,
    deeds.Fall: moving.fall_down,
    deeds.Invoke: powers.invoke,
    deeds.Impress: presence.impress,
}


def resolve(involved: Involved, deed: deeds.Deed, dice: Dice) -> tuple[Involved, tuple[Event, ...]]:
    """When a deed ends the Phase, nobody is `acting` until the next `NextPhase`."""
    now = Exchange(involved, dice)
    _RULES[type(deed)](now, deed)
    if now.cues:
        triggers.react(now)
    after = replace(
        involved,
        fighters=now.fighters,
        second=now.second,
        acting=now.acting,
        clock=now.clock,
        walls=now.walls,
        field=now.field,
    )
    return after, tuple(now.events)
