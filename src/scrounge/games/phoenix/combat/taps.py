"""A tap in a fight means the Phase that was on the screen."""

from collections.abc import Mapping
from typing import Any

from scrounge.games.phoenix.combat.records import Fight
from scrounge.kit.commands import Action
from scrounge.kit.world import World


class InPhase(Action, frozen=True, kw_only=True):
    """Spends or ends a Phase: that of `who`, or else the present one."""

    passed = "The fight has moved on since you looked, so nothing was done. See whose Phase it is now."

    @classmethod
    def shown(cls, world: World, args: Mapping[str, Any]) -> object:
        if (fight := world.one(Fight)) is None:
            return None
        acting = fight.acting if world.record(fight.acting) else ""
        if (who := args.get("who")) and who != acting:
            # A held Phase or an abort means the same while the others take their turns.
            return fight.id, who, fight.of(who).holding
        return fight.id, fight.second, acting
