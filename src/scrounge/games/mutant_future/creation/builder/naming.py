"""The builder's steps that say who a character is."""

from typing import Annotated

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.mutant_future.creation.builder.draft import Draft, made_up_name
from scrounge.games.mutant_future.creation.builder.steps import Step, rolled
from scrounge.games.mutant_future.records import Alignment
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene


def _at_most(text: str, most: int, field: str) -> str:
    if len(text) > most:
        raise Refusal(f"That is too long: the limit is {most:,} characters.", field=field)
    return text


class Name(Step, frozen=True, kw_only=True):
    """Name them."""

    verb = "name"

    name: Annotated[str, Ask("Left empty, one is made up")] = ""

    def take(self, scene: Scene, draft: Draft) -> Draft:
        return structs.replace(rolled(draft), name=_at_most(self.name, 200, "name"))


class MakeUpName(Step, frozen=True, kw_only=True):
    """Make up another name."""

    verb = "make-up-name"

    def take(self, scene: Scene, draft: Draft) -> Draft:
        return structs.replace(rolled(draft), name=made_up_name(scene, draft, after=draft.called(scene)))


class Describe(Step, frozen=True, kw_only=True):
    """Say what they are like. What is left out stays as it is."""

    verb = "describe"

    alignment: Alignment | None = None
    player: Annotated[str, Ask("Your own name")] = ""

    def take(self, scene: Scene, draft: Draft) -> Draft:
        player = _at_most(self.player, 200, "player") or draft.player
        return structs.replace(rolled(draft), alignment=self.alignment or draft.alignment, player=player)


class Backstory(Step, frozen=True, kw_only=True):
    """Tell their story."""

    verb = "backstory"

    text: Annotated[str, Ask("Between you and the GM", label="Backstory", long=True)] = ""

    def take(self, scene: Scene, draft: Draft) -> Draft:
        return structs.replace(rolled(draft), backstory=_at_most(self.text, 10_000, "text"))
