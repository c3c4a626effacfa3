"""Fields that several commands ask for."""

from fractions import Fraction
from operator import attrgetter
from typing import Annotated, ClassVar

from scrounge.games.mutant_future.records import Character, has_sheet
from scrounge.games.mutant_future.rules.experience import MOST_LEVEL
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
