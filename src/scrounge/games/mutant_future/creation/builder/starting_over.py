"""The builder's steps that put a whole draft in the place of another."""

from typing import Annotated

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.formats.text import decode
from scrounge.formats.upload import Upload
from scrounge.games.mutant_future.creation import file
from scrounge.games.mutant_future.creation.builder.draft import Draft
from scrounge.games.mutant_future.creation.builder.steps import Step
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene


class UploadFile(Step, frozen=True, kw_only=True):
    """Bring a character from a file, instead of building one."""

    verb = "upload"
    title = "Open a character's file"

    file: Annotated[Upload, Ask("A .toml file")]

    def take(self, scene: Scene, draft: Draft) -> Draft:
        character, _ = file.read(scene.seen_by(scene.seat), self.file)
        scene.say(f"{character.name} comes from a file, so their dice were not rolled here.")
        opened = structs.replace(draft, name=character.name, uploaded=decode(self.file.data))
        return structs.replace(draft.giving_way_to(opened), stage="Review")


class StartOver(Step, frozen=True, kw_only=True):
    """Clear every choice. The dice stay as they fell."""

    verb = "start-over"

    def take(self, scene: Scene, draft: Draft) -> Draft:
        return structs.replace(draft.giving_way_to(Draft()), stage="Start")


class TakeBack(Step, frozen=True, kw_only=True):
    """Bring back the choices that starting over, a kit or a file cleared away. The dice stay as they fell."""

    verb = "take-back"
    title = "Bring back my earlier choices"

    def take(self, scene: Scene, draft: Draft) -> Draft:
        if draft.earlier is None:
            raise Refusal("Nothing has been cleared away.")
        return structs.replace(draft.giving_way_to(draft.earlier), stage="Review", unpacking="")
