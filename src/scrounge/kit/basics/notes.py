"""Notes and whispers, each with its audience: the GM, the GM and one player, or everybody."""

from textwrap import shorten
from typing import Annotated

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.formats.pictures import as_webp
from scrounge.formats.upload import Upload
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import Character, Clock, Homebrew, Note, Owed, Record, Setting, in_party
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

MOST_CHARACTERS = 10_000
LONGEST_TITLE = 80


def _takes_notes(record: Record) -> bool:
    return record.by_hand and not isinstance(record, Note | Owed | Clock | Setting | Homebrew)


_Text = Annotated[str, Ask(label="Note", arg=True, long=True)]
Title = Annotated[str, Ask("Its first words, unless given", label="Title")]
About = Annotated[str, Ask("A person, a place or a thing", label="Attached to", pick=Record, where=_takes_notes)]
Picture = Annotated[Upload | None, Ask("A map, a letter or a face", gm=True)]
_Own = Annotated[str, Ask("A note of your own", arg=True, pick=Note, own=True)]


def _worded(note: Note, text: str) -> Note:
    text = text.strip()
    if len(text) > MOST_CHARACTERS or not (text or (note.picture and note.title)):
        raise Refusal(f"A note holds from 1 to {MOST_CHARACTERS:,} characters.", field="text")
    if len(note.title) > LONGEST_TITLE:
        raise Refusal(f"A title holds {LONGEST_TITLE} characters at most.", field="title_")
    return structs.replace(note, name=note.title or shorten(text, 40, placeholder="…"), text=text)


def file_note(scene: Scene, note: Note, picture: Upload | None = None) -> Note:
    try:
        return scene.put(
            _worded(structs.replace(note, picture=scene.keep_picture(as_webp(picture)) if picture else ""), note.text)
        )
    except Refusal as refusal:
        refusal.field = refusal.field or "picture"
        raise


def _heading(world: World, note: Note) -> str:
    return f"{name}'s note" if (name := world.holder_name(note.author)) else "Note"


def _in_full(note: Note) -> str:
    return ". ".join(filter(None, (note.title.rstrip("."), note.text)))


def hold_up(scene: Scene, note: Note) -> None:
    for other in scene.all(Note):
        if other.held_up:
            scene.change(other, held_up=False)
    note = scene.change(note, hidden=False, reader="", unread=False, held_up=True)
    scene.say(f"The GM hands out: {_in_full(note)}", about=[note])


class Write(Action, frozen=True, kw_only=True):
    """Write a note. Unless it is shared, the GM's is a secret, and a player's is between them and the GM."""

    verb = "note"
    title = "Write a note"
    page = "notes"
    open_to = "players"

    title_: Title = ""
    text: _Text
    on: About = ""
    shared: Annotated[bool, Ask("Let everyone read it")] = False
    picture: Picture = None

    def apply(self, scene: Scene) -> Facts:
        if scene.seat.is_gm:
            note = Note(text=self.text, hidden=not self.shared)
        elif author := next(filter(scene.seen_by(scene.seat).record, scene.seat.characters), ""):
            note = Note(text=self.text, author=author, reader="" if self.shared else author)
        else:
            raise Refusal("Notes are kept with your character, so make one first.")
        note = file_note(scene, structs.replace(note, title=self.title_, about=self.on), self.picture)
        scene.say(f"{_heading(scene, note)}: {_in_full(note)}", about=[note])
        return {"id": note.id}


class Whisper(Action, frozen=True, kw_only=True):
    """Tell one player something that the others do not hear. It stays among their notes."""

    verb = "whisper"
    title = "Whisper to a player"
    page = "notes"

    who: Annotated[str, Ask("Whose player hears it", label="To", arg=True, pick=Character, where=in_party)]
    text: Annotated[str, Ask(label="Whisper", arg=True, long=True)]
    picture: Picture = None

    def apply(self, scene: Scene) -> Facts:
        note = file_note(scene, Note(text=self.text, reader=self.who, unread=True), self.picture)
        scene.say(f"The GM whispers to {scene.holder_name(self.who)}: {note.text}", about=[note])
        return {"id": note.id}


class Acknowledge(Action, frozen=True, kw_only=True):
    """Put away a whisper that you have read."""

    verb = "got-it"
    title = "Put a whisper away"
    page = "notes"
    open_to = "players"

    note: Annotated[str, Ask("A new whisper", arg=True, pick=Note, where=lambda note: note.unread)]

    def apply(self, scene: Scene) -> None:
        note = scene.change(scene.get(Note, self.note), unread=False)
        scene.say(f"{scene.holder_name(note.reader)} has read the whisper.", about=[note])


class Rewrite(Action, frozen=True, kw_only=True):
    """Change the words of a note."""

    verb = "rewrite"
    title = "Change a note"
    page = "notes"
    open_to = "players"

    note: _Own
    title_: Annotated[str, Ask("As it was, unless given", label="Title")] = ""
    text: Annotated[str, Ask(label="Note", arg=True, long=True)] = ""
    on: About = ""

    def apply(self, scene: Scene) -> None:
        note = scene.get(Note, self.note)
        note = structs.replace(note, title=self.title_ or note.title, about=self.on or note.about)
        note = scene.put(_worded(note, self.text))
        scene.say(f"{_heading(scene, note)}, rewritten: {_in_full(note)}", about=[note])


class Share(Action, frozen=True, kw_only=True):
    """Let everyone read a note, or a whisper that you were given."""

    verb = "share"
    title = "Share a note"
    page = "notes"
    open_to = "players"

    note: Annotated[str, Ask("A secret or private note", arg=True, pick=Note, where=lambda it: it.hidden or it.reader)]

    def apply(self, scene: Scene) -> None:
        note = scene.change(scene.get(Note, self.note), hidden=False, reader="", unread=False)
        scene.say(f"{_heading(scene, note)}: {_in_full(note)}", about=[note])


class PutUp(Action, frozen=True, kw_only=True):
    """Hold a note or a handout up on every phone and on the shared screen."""

    verb = "hold-up"
    title = "Show a note to everyone"
    page = "notes"

    note: Annotated[str, Ask("A note", arg=True, pick=Note)]
    away: Annotated[bool, Ask("Put it away again")] = False

    def apply(self, scene: Scene) -> None:
        note = scene.get(Note, self.note)
        if self.away:
            scene.say(f"The GM puts away {note.name}.", about=[scene.change(note, held_up=False)])
        else:
            hold_up(scene, note)


class TearUp(Action, frozen=True, kw_only=True):
    """Throw a note away."""

    verb = "tear-up"
    title = "Remove a note"
    page = "notes"
    open_to = "players"

    note: _Own

    def apply(self, scene: Scene) -> None:
        note = scene.get(Note, self.note)
        scene.say(f"{_heading(scene, note)} is torn up: {note.name}", about=[note])
        scene.remove(note)


class Annotate(Action, frozen=True, kw_only=True):
    """Attach a ruling of your own to a rule. It shows wherever the rule does."""

    verb = "my-ruling"
    title = "Add my ruling"
    page = "reference"

    rule: Annotated[
        str, Ask("Its name", arg=True, suggest=lambda world: [it.name for it in world.game.rulebook.rules.values()])
    ]
    text: Annotated[str, Ask(label="Ruling", arg=True, long=True)]

    def apply(self, scene: Scene) -> None:
        rule = scene.game.rulebook.find(self.rule)
        note = file_note(scene, Note(text=self.text, rule=rule.id))
        scene.say(f"The GM rules on {rule.name}: {note.text}", rule=rule.id)
