"""The chance to hit that the screen shows beside a foe."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from scrounge.dice.source import QuickDice
from scrounge.games.hero.combat.move import Move
from scrounge.games.phoenix.combat.commands.attack import MakeAttack
from scrounge.games.phoenix.combat.commands.things import Throw
from scrounge.games.phoenix.combat.model.deeds import Apply, Strike
from scrounge.games.phoenix.combat.narration.narrate import secret_from
from scrounge.games.phoenix.combat.resolver.aiming import planned
from scrounge.games.phoenix.combat.resolver.applying import move_for
from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.games.phoenix.combat.resolver.positions import WHOLLY, out_of_reach
from scrounge.games.phoenix.combat.tracker.fighters import involving
from scrounge.games.phoenix.combat.tracker.measuring import measured, unlocated
from scrounge.games.phoenix.combat.tracker.odds import chance_of_roll, readiness, supposed
from scrounge.games.phoenix.combat.tracker.order import actor
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.fight_screen.game import TOO_FAR
from scrounge.games.wasteland.maps.spacing import is_mapped
from scrounge.kit.commands import Action
from scrounge.kit.views import percent
from scrounge.kit.world import World


@runtime_checkable
class UsesTrait(Protocol):
    """The action of a trick, a power or a gadget."""

    def meant(self, world: World) -> Apply | None: ...


def chance(world: World, action: Action) -> tuple[float, str]:
    """A player's is against an ordinary person, in the state that the foe can be seen to be in."""
    if not (found := _meant(world, action)):
        return 0, ""
    deed, named = found
    who, target = world.get(Character, deed.who), world.get(Character, named[0])
    if unlocated(world, who.id, named):
        return 0, "not in sight"
    involved = involving(world, [who, target])
    if (isinstance(deed, Strike) or is_mapped(world, who.id)) and out_of_reach(involved.fighters[who.id], deed):
        return 0, "no clear line" if deed.hidden == WHOLLY else TOO_FAR
    if not (move := deed.move if isinstance(deed, Strike) else _move_of(deed)) or move.attack.helps:
        return 1, ""
    if guessing := secret_from(world, target):
        involved.fighters[target.id] = supposed(target, involved.fighters[target.id].stance)
    aimed = planned(Exchange(involved, QuickDice()), who.id, move, target.id)
    hits = chance_of_roll(aimed.needs) * (readiness(world, who.id, deed.weapon) if isinstance(deed, Strike) else 1)
    return float(hits), "~" * (guessing and not aimed.at_a_point) + percent(hits)


def _move_of(deed: Apply) -> Move | None:
    return next((move_for(deed, each) for each in deed.reaching if each.attack), None)


def _meant(world: World, action: Action) -> tuple[Strike | Apply, Sequence[str]] | None:
    """With whom it names."""
    if isinstance(action, MakeAttack) and action.target:
        return action.declared(world), action.target
    if isinstance(action, Throw):
        return action.strike(world, actor(world, action.who)), [action.target]
    if isinstance(action, UsesTrait) and (deed := action.meant(world)) and deed.targets:
        return measured(world, deed), deed.targets
    return None
