"""Which foes live where."""

from collections.abc import Collection

from scrounge.games.wasteland.encounters.arena import arena
from scrounge.games.wasteland.encounters.creature import Creature, Strength, Terrain
from scrounge.kit.world import World


def dwellers(world: World, terrains: Collection[Terrain]) -> dict[Strength, list[Creature]]:
    """Those that live in any of them, under each strength that there is one of."""
    found: dict[Strength, list[Creature]] = {}
    for foe in world.content(arena(world).foe).values():
        if any(each in terrains for each in foe.terrain):
            found.setdefault(arena(world).strength(foe), []).append(foe)
    return found
