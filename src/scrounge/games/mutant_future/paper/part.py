"""What paper adds to the game."""

from typing import Annotated

from scrounge.games.mutant_future.creation.recruiting import Generate
from scrounge.games.mutant_future.paper.gear import card
from scrounge.games.mutant_future.paper.references import reference, screen
from scrounge.games.mutant_future.paper.sheet import blank, sheet
from scrounge.games.mutant_future.rules.experience import MOST_LEVEL
from scrounge.games.mutant_future.rules.sheets import RaceId
from scrounge.games.wasteland.paper import part, sheets
from scrounge.games.wasteland.paper.game import PaperRules
from scrounge.kit.commands import Action
from scrounge.kit.forms import Ask


class ReadyCharacters(sheets.ReadyCharacters, frozen=True, kw_only=True):
    """Print a batch of complete, legal characters for a one-off game. They do not join the party."""

    race: Annotated[RaceId | None, Ask("Rolled, if left out")] = None
    level: Annotated[int, Ask("Each level after the first rolls its bonus", low=1, high=MOST_LEVEL)] = 1

    def recruiting(self) -> Action:
        return Generate(count=self.count, race=self.race, level=self.level)


PART = PaperRules(
    commands=[ReadyCharacters],
    includes=[part.PART],
    emblem="trefoil",
    sheet=sheet,
    blank=blank,
    card=card,
    reference=reference,
    screen=screen,
)
