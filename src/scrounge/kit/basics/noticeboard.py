"""Notes as a seat sees them: the Notes page with its pad to write on, a note's own page, and new whispers."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from scrounge.kit.basics.handouts import HandOut
from scrounge.kit.basics.notes import (
    LONGEST_TITLE,
    MOST_CHARACTERS,
    Acknowledge,
    PutUp,
    Rewrite,
    Share,
    TearUp,
    Whisper,
)
from scrounge.kit.buttons import button
from scrounge.kit.commands import Answer, Question
from scrounge.kit.records import Character, Note
from scrounge.kit.views import Badge, Block, Button, Buttons, CustomBlock, Row, Rows, Section, Text
from scrounge.kit.world import World
from scrounge.names import counted

_LATEST = 30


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
    notes = world.all(Note)
    if not notes:
        yield Text("No notes yet. Names, clues and plans belong here.", "quiet")
        return
    latest = reversed(notes[-_LATEST:])
    yield Noticeboard([Pinned(it.id, it.title, it.text, writer_of(world, it), note_row(world, it)) for it in latest])
    if older := notes[:-_LATEST]:
        yield Buttons([button(world, OlderNotes, counted(len(older), "older note"))])


class OlderNotes(Question, frozen=True, kw_only=True):
    """List the notes that the Notes page no longer shows."""

    verb = "older-notes"
    title = "Older notes"
    page = "notes"
    open_to = "players"
    offered = False

    def answer(self, world: World) -> Answer:
        rows = [note_row(world, it) for it in reversed(world.all(Note)[:-_LATEST])]
        return Answer(blocks=[Rows(rows, "The Notes page shows them all.")])


def note_page(world: World, note: Note) -> Iterator[Block]:
    yield Rows([note_row(world, note)])


def whispers(world: World) -> Iterator[Block]:
    """Above a player's every page."""
    rows = [
        Row(note.text, buttons=[button(world, Acknowledge, "Got it", primary=True, note=note.id)], picture=note.picture)
        for note in world.all(Note)
        if note.unread
    ]
    if rows:
        yield Section("The GM whispers, to you alone", [Rows(rows)])


def writer_of(world: World, note: Note) -> str:
    return f"By {world.holder_name(note.author) or 'a player'}" if note.author else "From the GM" * bool(note.reader)


def note_row(world: World, note: Note) -> Row:
    reader = world.holder_name(note.reader) if world.seat.is_gm else "you"
    audience = "Secret" if note.hidden else f"Only the GM and {reader}" if note.reader else ""
    badges = [Badge(audience, "secret") if audience else Badge("Everyone", "quiet")]
    badges += [Badge("not read yet", "warn")] * (note.unread and world.seat.is_gm)
    share = button(world, Share, "Share", confirm="Let everyone read this?", note=note.id)
    buttons = [
        *[share] * bool(audience),
        *[button(world, PutUp, "Hold it up", confirm="Show this to everyone now?", note=note.id)] * bool(note.picture),
        button(world, Rewrite, "Change", ask=["title_", "text"], note=note.id, title_=note.title, text=note.text),
        button(world, TearUp, "Remove", confirm="Remove this note?", note=note.id),
    ]
    writer = writer_of(world, note)
    about = world.record(note.about)
    badges += [Badge(world.name(about))] if about else []
    if not note.title:
        return Row(note.text, writer, badges, buttons, rule=note.rule, picture=note.picture)
    detail = "\n".join(filter(None, (note.text, writer)))
    return Row(note.title, detail, badges, buttons, link=note.id, rule=note.rule, picture=note.picture)
