"""What a tap would really cost, found by taking its step and adding the character up again."""

from typing import NamedTuple

from scrounge.errors import Refusal
from scrounge.games.phoenix.build.settings import settings_of
from scrounge.games.phoenix.creation.builder.context import Context
from scrounge.games.phoenix.creation.builder.draft import PlainStep
from scrounge.games.phoenix.creation.builder.words import in_full, points
from scrounge.games.phoenix.creation.ledger import Excess, Ledger, ledger_of
from scrounge.names import listed


class Quote(NamedTuple):
    cost: int
    doubled: bool = False
    """It takes a characteristic past its maximum."""
    skills: tuple[str, ...] = ()
    """Each skill that it takes past the maximum, with the surcharge."""

    @property
    def told(self) -> str:
        """'4 points, with 2 for taking Stealth past 13-'."""
        return points(self.cost) + ", doubled" * self.doubled + f", with {listed(self.skills)}" * bool(self.skills)


def quote(context: Context, step: PlainStep, usual: int) -> Quote:
    """A step that would be refused is quoted at its `usual` price."""
    settings = settings_of(context.world)
    try:
        after = ledger_of(step.take(context.world, context.draft).build, settings)
    except Refusal:
        return Quote(usual)
    had = {name: each.surcharge for name, each in _excesses(context.ledger).items()}
    risen = {
        name: each
        for name, each in _excesses(after).items()
        if each.surcharge > had.get(name, 0) and not settings.hard_maxima
    }
    skills = tuple(
        f"{each.surcharge - had.get(name, 0)} for taking {in_full(name)} past {each.maximum}"
        for name, each in risen.items()
        if each.section == "skills"
    )
    return Quote(after.total - context.ledger.total, len(risen) > len(skills), skills)


def _excesses(ledger: Ledger) -> dict[str, Excess]:
    return {each.name.rpartition(" ")[0]: each for each in ledger.excesses}
