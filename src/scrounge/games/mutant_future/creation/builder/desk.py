"""What every screen of the builder is drawn from."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from scrounge.games.mutant_future.creation.draft import Draft, built
from scrounge.games.mutant_future.creation.steps import Step
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.kit.views import Button
from scrounge.kit.world import World


@dataclass(frozen=True)
class Desk:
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


def tap(step: type[Step], label: str, /, *, primary: bool = False, confirm: str = "", **args: Any) -> Button:
    """A step has no odds and no mark, and the shop has many, so this passes over the work of `kit.button`."""
    return Button(label, step.key(), args, primary=primary, confirm=confirm)
