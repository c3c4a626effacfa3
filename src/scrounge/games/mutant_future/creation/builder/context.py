"""What every screen of the builder is drawn from."""

from dataclasses import dataclass
from functools import cached_property

from scrounge.games.mutant_future.creation.builder.draft import Draft, built
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.kit.world import World


@dataclass(frozen=True)
class Context:
    world: World
    draft: Draft

    @cached_property
    def figures(self) -> Figures:
        """Only once the draft `has_body`."""
        so_far = built(self.world, self.draft)
        assert so_far
        return Figures(self.world, *so_far)

    def asking(self, question: str) -> str:
        """Only where there is work to lose."""
        return f"{question} You can bring it back." * self.draft.has_choices
