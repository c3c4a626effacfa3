"""The words that go with a record: a character's backstory, and the GM's own notes on anything."""

from collections.abc import Iterator
from typing import Annotated

from scrounge.errors import Refusal
from scrounge.kit.basics.editing import has_values
from scrounge.kit.basics.notes import Whisper
from scrounge.kit.basics.requests import Request
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action
from scrounge.kit.forms import Ask
from scrounge.kit.records import Character, Record, in_party
from scrounge.kit.scene import Scene
from scrounge.kit.views import Badge, Block, Buttons, Row, Rows, Section
from scrounge.kit.world import World

MOST_CHARACTERS = 100_000

_Who = Annotated[str, Ask("The character", arg=True, pick=Character, own=True)]


def _kept(text: str) -> str:
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"That is too long: the limit is {MOST_CHARACTERS:,} characters.", field="text")
    return text.strip()


class WriteBackstory(Action, frozen=True, kw_only=True):
    """Write a character's backstory. It is between their player and the GM until it is shared."""

    verb = "backstory"
    title = "Write a backstory"
    page = "party"
    open_to = "players"

    who: _Who
    text: Annotated[str, Ask("Looks, history, anything", label="Backstory", arg=True, long=True)] = ""

    def apply(self, scene: Scene) -> None:
        who = scene.change(scene.get(Character, self.who), backstory=_kept(self.text))
        with scene.privately("" if who.backstory_shared else who.id):
            scene.say(f"{who.name}'s backstory is rewritten.", about=[who])


class ShareBackstory(Action, frozen=True, kw_only=True):
    """Let everyone read a character's backstory."""

    verb = "share-backstory"
    title = "Share a backstory"
    page = "party"
    open_to = "players"

    who: _Who
    back: Annotated[bool, Ask("Make it private again")] = False

    def apply(self, scene: Scene) -> None:
        who = scene.change(scene.get(Character, self.who), backstory_shared=not self.back)
        told = "is private again" if self.back else "is on their sheet, for everyone to read"
        scene.say(f"{who.name}'s backstory {told}.", about=[who])


class WriteNotes(Action, frozen=True, kw_only=True):
    """Keep notes of your own on anything. No player ever sees them."""

    verb = "gm-notes"
    title = "Write the GM's notes"
    page = "notes"

    what: Annotated[str, Ask("A character, an item or anything else", arg=True, pick=Record, where=has_values)]
    text: Annotated[str, Ask("No player sees them", label="Notes", arg=True, long=True)] = ""

    def apply(self, scene: Scene) -> None:
        record = scene.change(scene.find(Record, self.what), notes=_kept(self.text))
        scene.whisper(f"Your notes on {record.name}: {record.notes or 'none'}", about=[record])


def backstory(world: World, who: Character) -> Iterator[Block]:
    write = button(world, WriteBackstory, "Change" * bool(who.backstory), ask=["text"], who=who.id, text=who.backstory)
    if who.backstory:
        shared = who.backstory_shared
        share = button(world, ShareBackstory, "Make it private" if shared else "Share", who=who.id, back=shared)
        audience = Badge("Only the GM and its player", "secret") if not shared else Badge("Everyone", "quiet")
        badges, buttons = ([audience], [write, share]) if in_party(who) else ([], [write])
        yield Section("Backstory", [Rows([Row(who.backstory, "", badges, buttons)])])
    elif in_party(who) and world.is_mine(who):
        yield Buttons([write])


def gm_notes(world: World, record: Record) -> Iterator[Block]:
    write = button(world, WriteNotes, "Change" * bool(record.notes), ask=["text"], what=record.id, text=record.notes)
    ask_for_a_roll = button(world, Request, "Ask for a roll", ask=["command", "private"], who=record.id)
    buttons = [button(world, Whisper, "Whisper to their player", who=record.id), ask_for_a_roll] * in_party(record)
    if record.notes:
        yield Section("The GM's notes", [Rows([Row(record.notes, "", [Badge("Secret", "secret")], [write])])])
    else:
        buttons.insert(0, write)
    if buttons:
        yield Buttons(buttons)
