"""Characters come in from files and go out to them."""

from collections.abc import Iterator
from typing import Annotated

from scrounge.formats.upload import Upload
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action, Answer, Facts, Question
from scrounge.kit.forms import Ask
from scrounge.kit.records import Character
from scrounge.kit.scene import Scene
from scrounge.kit.views import Block, Buttons
from scrounge.kit.world import World
from scrounge.names import file_stem


class Add(Action, frozen=True, kw_only=True):
    """Add characters to the party from their files. Adding one again updates them."""

    verb = "add"
    title = "Add characters from files"
    page = "party"

    files: Annotated[tuple[Upload, ...], Ask("Character files", arg=True)]

    def apply(self, scene: Scene) -> Facts:
        added = [scene.game.sheets.add(scene, file) for file in self.files]
        return {"added": [{"id": character.id, "name": character.name} for character in added]}


class Download(Question, frozen=True, kw_only=True):
    """Write a character and their gear to a file, with only what their player knows."""

    verb = "download"
    title = "Download a character"
    page = "party"
    open_to = "players"
    gives_file = True

    who: Annotated[str, Ask("The character", arg=True, pick=Character, where=lambda who: who.side != "foe", own=True)]
    everything: Annotated[bool, Ask("Put in the secrets too, for your own use", gm=True)] = False

    def answer(self, world: World) -> Answer:
        who = world.get(Character, self.who)
        # An NPC has no player, and is the GM's own.
        if who.shows_holdings(world) and not self.everything:
            world = world.for_player_of(who)
            who = world.get(Character, self.who)
        return Answer(
            file=Upload(
                f"{file_stem(who.name)}{'-with-secrets' * self.everything}.toml",
                world.game.sheets.save(world, who).encode(),
            )
        )


def download_button(world: World, who: Character) -> Iterator[Block]:
    if who.side != "foe":
        whole = [button(world, Download, "Download with secrets", who=who.id, everything=True)]
        yield Buttons(
            [
                button(world, Download, "Download as a file", who=who.id),
                *whole * (world.seat.is_gm and who.side == "party"),
            ]
        )
