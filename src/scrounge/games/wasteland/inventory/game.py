"""What a game tells the lists of gear."""

from collections.abc import Callable
from typing import Any, Literal

from scrounge.kit.game import Part
from scrounge.kit.views import Row
from scrounge.kit.world import World

Group = Literal[
    "To work out",
    "In hand and worn",
    "Weapons",
    "Ammunition",
    "Armor",
    "Medicine",
    "Tools",
    "Supplies",
    "Transport",
    "Odds and ends",
]
"""In the order that they are listed."""


class InventoryRules(Part, frozen=True, kw_only=True):
    """Items are of the game's own type, and each answer holds only what the seat may know."""

    group: Callable[[World, Any], Group]
    line: Callable[[World, Any], Row]
    """Its figures in a few words, and its everyday buttons with no target filled in. It must be quick."""
    card: Callable[[World, Any], Row]
    """All that it does, with a button for each likely target. Handing it over and stowing it are left out."""


def inventory_rules(world: World) -> InventoryRules:
    return world.game.part(InventoryRules)
