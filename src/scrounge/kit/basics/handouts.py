"""Handouts: notes, often pictures, that the GM holds up on every phone and on the shared screen."""

from collections.abc import Iterator
from pathlib import PurePath
from typing import Annotated

from scrounge.errors import Refusal
from scrounge.kit.basics.notes import About, Picture, PutUp, Title, file_note, hold_up
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import Note
from scrounge.kit.scene import Scene
from scrounge.kit.views import Block, Row, Rows, Section
from scrounge.kit.world import World


class HandOut(Action, frozen=True, kw_only=True):
    """Show everyone a picture or some words. It stays among their notes."""

    verb = "handout"
    title = "Hand something out"
    page = "notes"

    picture: Picture = None
    title_: Title = ""
    text: Annotated[str, Ask("What it says, if anything", label="Words", long=True)] = ""
    on: About = ""
    later: Annotated[bool, Ask("Keep it secret until you show it", label="For later")] = False

    def apply(self, scene: Scene) -> Facts:
        if not (self.picture or self.text.strip()):
            raise Refusal("A handout needs a picture or some words.", field="picture")
        title = self.title_ or (PurePath(self.picture.name).stem if self.picture and not self.text.strip() else "")
        note = file_note(scene, Note(text=self.text, title=title, about=self.on, hidden=True), self.picture)
        if self.later:
            scene.whisper(f"A handout is ready: {note.name}", about=[note])
        else:
            hold_up(scene, note)
        return {"id": note.id}


def held_up(world: World) -> Iterator[Block]:
    """Above every page, until the GM puts it away."""
    for note in world.all(Note):
        if note.held_up and world.seat.is_gm:
            away = button(world, PutUp, "Put it away", note=note.id, away=True)
            yield Rows([Row(note.name, "Everyone is looking at this handout.", buttons=[away], link=note.id)])
        elif note.held_up:
            row = Row(note.title or note.text, note.text * bool(note.title), picture=note.picture)
            yield Section("The GM shows you", [Rows([row])])
