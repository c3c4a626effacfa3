"""The Notes page: a pad to write on, and every note that the seat may read."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from scrounge.kit.basics.handouts import HandOut
from scrounge.kit.basics.notes import LONGEST_TITLE, MOST_CHARACTERS, Whisper, note_row, writer_of
from scrounge.kit.buttons import button
from scrounge.kit.records import Character, Note
from scrounge.kit.views import Block, Button, Buttons, CustomBlock, Row, Rows, Text
from scrounge.kit.world import World


class Pinned(Struct, frozen=True):
    id: str
    title: str
    text: str
    writer: str
    row: Row
    """Its badges, buttons and picture."""


class Pad(CustomBlock, frozen=True):
    template = "note_pad.html"

    kept: str
    """What the button for an unshared note says."""
    buttons: Sequence[Button]
    longest_title: int = LONGEST_TITLE
    longest: int = MOST_CHARACTERS

    def fallback(self) -> Iterator[Block]:
        yield Buttons(self.buttons)


class Noticeboard(CustomBlock, frozen=True):
    template = "noticeboard.html"

    notes: Sequence[Pinned]

    def fallback(self) -> Iterator[Block]:
        yield Rows([note.row for note in self.notes])


def notes_page(world: World) -> Iterator[Block]:
    if world.seat.is_gm:
        hand_out = button(world, HandOut, ask=["picture", "title_", "text", "later"])
        yield Pad("Keep it secret", [hand_out, *[button(world, Whisper)] * bool(world.party(Character))])
    elif world.seat.characters:
        yield Pad("Keep it between me and the GM", [])
    notes = [Pinned(it.id, it.title, it.text, writer_of(world, it), note_row(world, it)) for it in world.all(Note)]
    yield Noticeboard(notes[::-1]) if notes else Text("No notes yet. Names, clues and plans belong here.", "quiet")
