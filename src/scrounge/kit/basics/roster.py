"""Characters come in from files and go out to them, and items change hands."""

from collections.abc import Iterator
from typing import Annotated

from scrounge.errors import Forbidden, Refusal
from scrounge.formats.upload import Upload
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action, Answer, Facts, Question
from scrounge.kit.forms import Ask
from scrounge.kit.records import LOOT, STASH, Character, Item, active
from scrounge.kit.scene import Scene
from scrounge.kit.seats import SCREEN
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


class Give(Action, frozen=True, kw_only=True):
    """Hand an item to a character, or put it in the stash or with the loot."""

    verb = "give"
    title = "Hand over"
    page = "party"
    open_to = "players"

    item: Annotated[str, Ask("What is handed over", arg=True, pick=Item, own=True)]
    to: Annotated[str, Ask("Who gets it", arg=True, pick=Character, where=active, places=(STASH, LOOT))]
    count: Annotated[int | None, Ask("How many of a stack; all unless given", low=1, high=1_000_000)] = None

    def apply(self, scene: Scene) -> Facts:
        item, taker = scene.get(Item, self.item), scene.record(self.to)
        giver, to = scene.holder_name(item.holder), scene.holder_name(self.to)
        if item.holder == self.to:
            raise Refusal(f"{scene.name(item)} is already with {to}.", field="to")
        if isinstance(taker, Character) and taker.side != "party" and not scene.seat.is_gm:
            raise Forbidden(f"Only the GM can hand things to {to}.", field="to")
        table = scene.seen_by(SCREEN)
        source = f" from {giver}" if item.known(scene) else ""
        moved = scene.hand(item, self.to, self.count)
        many = f" × {moved.count}" if moved.count > 1 else ""
        target = table.holder_name(self.to) or "someone unseen"
        scene.say(
            f"{moved.known_as()}{many} passes{source} to {target}." if source or moved.known(scene) else "",
            gm=f"{moved.name}{many} passes from {giver} to {to}.",
            about=[moved, *([taker] if taker and not taker.hidden else [])],
            event="handed",
            detail={"from": LOOT} if item.holder == LOOT else None,
        )
        return {"id": moved.id, "holder": moved.holder}


def download_button(world: World, who: Character) -> Iterator[Block]:
    if who.side != "foe":
        whole = [button(world, Download, "Download with secrets", who=who.id, everything=True)]
        yield Buttons(
            [
                button(world, Download, "Download as a file", who=who.id),
                *whole * (world.seat.is_gm and who.side == "party"),
            ]
        )
