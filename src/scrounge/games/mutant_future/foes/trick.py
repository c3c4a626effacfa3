"""What a foe can do that no mutation covers."""

from typing import Annotated

from msgspec import Meta, Struct

from scrounge.games.mutant_future.rules.mutations import Mutation
from scrounge.games.mutant_future.rules.vocabulary import WORDS, Effects
from scrounge.names import slug

TRICK = "trick-"
"""How the id of each starts."""


class Trick(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A special ability, which works just as a mutation does."""

    name: Annotated[str, Meta(min_length=1, max_length=100)]
    effects: Effects = ()

    def __post_init__(self) -> None:
        for each in self.effects:
            WORDS.check(each)

    @property
    def mutation(self) -> Mutation:
        return Mutation(id=f"{TRICK}{slug(self.name)}", name=self.name, effects=self.effects)


def is_trick(mutation: Mutation | None) -> bool:
    return mutation is not None and mutation.id.startswith(TRICK)
