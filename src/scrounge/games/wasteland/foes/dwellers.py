"""Which foes live where."""

from collections.abc import Collection

from scrounge.games.wasteland.foes.creature import Creature, Strength, Terrain
from scrounge.games.wasteland.foes.game import foe_rules
from scrounge.kit.world import World


def dwellers(world: World, terrains: Collection[Terrain]) -> dict[Strength, list[Creature]]:
    """Those that live in any of them, under each strength that there is one of."""
    found: dict[Strength, list[Creature]] = {}
    for foe in world.content(foe_rules(world).foe).values():
        if any(each in terrains for each in foe.terrain):
            found.setdefault(foe_rules(world).strength(foe), []).append(foe)
    return found
