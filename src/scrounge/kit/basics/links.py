"""What a record points at and what points at it, and the notes that are attached to it."""

from collections.abc import Iterator

from scrounge.kit.basics.notes import Write
from scrounge.kit.basics.noticeboard import note_row
from scrounge.kit.buttons import button
from scrounge.kit.pages import has_page
from scrounge.kit.records import Note, Record
from scrounge.kit.views import Block, Buttons, Row, Rows, Section
from scrounge.kit.world import World
from scrounge.names import capitalized


def linked(world: World, record: Record) -> list[Record]:
    pointing = (kind for kind in world.game.records.values() if kind.refers_to is not Record.refers_to)
    at_it = (other for kind in pointing for other in world.all(kind) if record.id in other.refers_to())
    found = {each.id: each for each in (*map(world.record, record.refers_to()), *at_it) if each}
    return [each for each in found.values() if each.id != record.id and has_page(world, each)]


def links_and_notes(world: World, record: Record) -> Iterator[Block]:
    others = linked(world, record)
    notes = [each for each in others if isinstance(each, Note) and each.about == record.id]
    rows = [Row(world.name(each), capitalized(each.noun), link=each.id) for each in others if each not in notes]
    if rows:
        yield Section(f"Linked ({len(rows)})", [Rows(rows)], folded=True)
    if not isinstance(record, Note):
        attach = Buttons([button(world, Write, "Attach a note", ask=["title_", "text", "shared"], on=record.id)])
        yield Section("Notes", [Rows([note_row(world, each) for each in notes]), attach]) if notes else attach
