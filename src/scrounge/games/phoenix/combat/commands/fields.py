"""What several commands share: whom they name, and the Phase that their buttons mean."""

from collections.abc import Mapping
from typing import Annotated, Any

from scrounge.games.phoenix.combat.model.state import Fight
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.combat import roster
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.world import World

Who = Annotated[str, Ask("Whoever's Phase it is, unless given", pick=Character, where=active, own=True)]
Several = Annotated[tuple[str, ...], Ask("Characters or foes", arg=True, pick=Character, where=active)]


class InPhase(roster.InTurn, frozen=True, kw_only=True):
    """Spends or ends a Phase: that of `who`, or else the present one."""

    open_to = "players"
    passed = "The fight has moved on since you looked, so nothing was done. See whose Phase it is now."

    @classmethod
    def shown(cls, world: World, args: Mapping[str, Any]) -> object:
        if (fight := world.one(Fight)) and (who := args.get("who")) and who != fight.acting:
            # A held Phase or an abort means the same while the others take their turns.
            return fight.id, who, fight.of(who).holding
        return super().shown(world, args)
