"""Fields that several commands ask for."""

from collections.abc import Iterable
from fractions import Fraction
from operator import attrgetter
from typing import Annotated, ClassVar

from scrounge.games.mutant_future.records import Character, Item, has_sheet
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.experience import MOST_LEVEL
from scrounge.games.mutant_future.rules.mutations import Mutation
from scrounge.kit.commands import Action
from scrounge.kit.forms import Ask, read_value
from scrounge.kit.records import active
from scrounge.kit.world import World


def _read_level(text: str) -> object:
    return read_value(text.lstrip("Ll") or text, int, "Level")


Anyone = Annotated[str, Ask("Someone living", label="Who", arg=True, pick=Character, where=active, own=True)]
Several = Annotated[tuple[str, ...], Ask("Someone living", label="Who", arg=True, pick=Character, where=active)]
Adventurer = Annotated[
    str, Ask("A living character with a full sheet", label="Who", arg=True, pick=Character, where=has_sheet, own=True)
]
Bonus = Annotated[int, Ask("Added to the roll", low=-100, high=100)]
Level = Annotated[
    int, Ask("The character's level, or a monster's save, like L4", low=0, high=2 * MOST_LEVEL, read=_read_level)
]
Constitution = Annotated[int, Ask("CON", label="CON", low=1, high=99)]
Intelligence = Annotated[int, Ask("INT", label="INT", low=1, high=99)]
Charisma = Annotated[int, Ask("CHA", label="CHA", low=1, high=99)]
Complexity = Annotated[int, Ask("1 for guns, 2 for vehicles and robots, 3 for computers and medicine", low=1, high=3)]
MutationBonus = Annotated[int, Ask("The technology modifier from mutations, in percent", low=-100, high=200)]
Extra = Annotated[int, Ask("Percent that the Mutant Lord adds, undivided", low=-100, high=100, gm=True)]


class Trial(Action, frozen=True, kw_only=True):
    """An action that goes well or badly."""

    hoped_for: ClassVar[str]
    """The field of its result that says which."""

    def chance(self, world: World) -> Fraction | None:
        odds = self.odds(world)
        return odds.chance(attrgetter(self.hoped_for)) if odds else None


def wares(world: World) -> list[Equipment]:
    return [gear for gear in world.content(Equipment).values() if gear.for_sale]


def known_gear(world: World) -> list[Equipment]:
    """Players know the price lists and what they have worked out, so a guessed name tells them nothing."""
    understood = {item.gear.id for item in world.all(Item) if item.worked_out}
    listings = world.content(Equipment).values()
    return [gear for gear in listings if world.seat.is_gm or gear.for_sale or gear.id in understood]


def ware_names(world: World) -> Iterable[str]:
    return (gear.name for gear in wares(world))


def mutation_names(world: World) -> Iterable[str]:
    return sorted(mutation.name for mutation in world.content(Mutation).values())
