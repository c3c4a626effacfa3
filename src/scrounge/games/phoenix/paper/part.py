"""What paper adds to the game."""

from scrounge.games.phoenix.creation.generating import AnyOrigin, Generate, StartingPoints
from scrounge.games.phoenix.paper.gear import card
from scrounge.games.phoenix.paper.references import reference, screen
from scrounge.games.phoenix.paper.sheet import blank, sheet
from scrounge.games.wasteland.paper import part, sheets
from scrounge.games.wasteland.paper.game import PaperRules
from scrounge.kit.commands import Action


class ReadyCharacters(sheets.ReadyCharacters, frozen=True, kw_only=True):
    """Print a batch of complete, legal characters for a one-off game. They do not join the party."""

    origin: AnyOrigin = None
    points: StartingPoints = None

    def recruiting(self) -> Action:
        return Generate(count=self.count, origin=self.origin, points=self.points)


PART = PaperRules(
    commands=[ReadyCharacters],
    includes=[part.PART],
    emblem="sunrise",
    sheet=sheet,
    blank=blank,
    card=card,
    reference=reference,
    screen=screen,
)
