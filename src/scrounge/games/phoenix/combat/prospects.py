"""The chance to hit that the screen shows beside a foe."""

from scrounge.dice.source import QuickDice
from scrounge.games.phoenix.combat.aiming import planned
from scrounge.games.phoenix.combat.arms import involving
from scrounge.games.phoenix.combat.commands.attack import MakeAttack
from scrounge.games.phoenix.combat.exchange import Exchange
from scrounge.games.phoenix.combat.narrate import secret
from scrounge.games.phoenix.combat.odds import chance_of_roll, readiness, supposed
from scrounge.games.phoenix.records import Character
from scrounge.kit.commands import Action
from scrounge.kit.views import percent
from scrounge.kit.world import World


def chance(world: World, action: Action) -> tuple[float, str]:
    """A player's is against an ordinary person, in the state that the foe can be seen to be in."""
    if not isinstance(action, MakeAttack) or (strike := action.declared(world)).move.attack.helps:
        return 0, ""
    target = world.get(Character, strike.targets[0])
    involved = involving(world, [world.get(Character, strike.who), target])
    if guessing := secret(target) and not world.seat.is_gm:
        involved.fighters[target.id] = supposed(target, involved.fighters[target.id].stance)
    aimed = planned(Exchange(involved, QuickDice()), strike.who, strike.move, target.id)
    found = readiness(world, strike.who, strike.weapon) * chance_of_roll(aimed.needs)
    return float(found), "about " * (guessing and not aimed.at_a_point) + percent(found)
