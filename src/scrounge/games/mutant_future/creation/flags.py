"""The mark on the sheet of someone who was let in against the rules."""

from collections.abc import Iterator

from scrounge.games.mutant_future.creation.findings import findings
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.records import Character
from scrounge.games.wasteland.builder.flag import against_the_rules
from scrounge.kit.views import Block
from scrounge.kit.world import World


def broken_rules(world: World, who: Character) -> Iterator[Block]:
    """Play takes others beyond what the dice could give at the start, and that is no fault."""
    if who.illegal:
        yield from against_the_rules(findings(Figures(world, who)))
