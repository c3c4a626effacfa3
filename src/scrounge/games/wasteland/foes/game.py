"""What a game tells this library about its foes."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from scrounge.forecast.simulation import Contest
from scrounge.games.wasteland.foes.creature import Creature, Spoil, Strength
from scrounge.kit.game import Part
from scrounge.kit.records import Character, Item
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

Lineup = Sequence[tuple[Any, int]]
"""Listings of foes, each with how many."""


class Venue(NamedTuple):
    """Where a simulated fight is played. `maps/staging.py` turns it into squares."""

    map: str = ""
    """The id of a map, on which each side is at its start."""
    foes: tuple[str, ...] = ()
    """The ids of the lineup's foes, if they are on the table. Everyone is then where they stand on the map in play."""
    hidden: tuple[int, ...] = ()
    """The places, among the foes, of those who wait in hiding."""


NOWHERE = Venue()


class FoeRules(Part, frozen=True, kw_only=True):
    """The part of a game that runs its fights."""

    foe: type[Creature]
    describe: Callable[[Any], str]
    """A foe's figures in a line, for the GM."""
    strength: Callable[[Any], Strength] = lambda foe: "fair"
    spoil: Callable[[Spoil, str], Item] | None = None
    """The game's own item, with its holder, for something that a dead foe leaves."""
    spawn: Callable[[Scene, Any, str, bool], Character]
    """Puts one foe in the scene, with its gear, under a name and perhaps hidden."""
    against: Callable[[World, Lineup, Venue], Contest]
    """The party as it stands, as the first side, against fresh foes. On a map, the contest has a `stage`."""
    fitness: Callable[[World, Any], object] = lambda world, character: ()
    """A character's fighting trim, roughly, as plain data. A kept rating stands until it changes."""
    tactics: str
    """How the simulator fights, in a sentence or two."""
    length_unit: str
    """What the length of a simulated fight is counted in."""
    listing_of: Callable[[Any], Creature | None] = attrgetter("foe")
    """What a character on the table was made from."""


def foe_rules(world: World) -> FoeRules:
    return world.game.part(FoeRules)


def find_foe(world: World, typed: str) -> Creature:
    return world.listing(foe_rules(world).foe, typed, "foe")


def foe_names(world: World) -> list[str]:
    return sorted(foe.name for foe in world.content(foe_rules(world).foe).values())
