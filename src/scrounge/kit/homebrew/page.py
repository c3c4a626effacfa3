"""The GM's page of content, and the look-up from which any listing is copied or changed."""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import to_builtins

from scrounge.errors import Ambiguous, Refusal
from scrounge.kit.buttons import button
from scrounge.kit.commands import Answer, Question
from scrounge.kit.forms import MOST_LONG_CHARACTERS, Ask
from scrounge.kit.homebrew.defining import RemoveListing, asked_as, figures_of, filled_in
from scrounge.kit.homebrew.inventory import ExportInventory
from scrounge.kit.homebrew.inventory_import import ImportInventory
from scrounge.kit.homebrew.packs import AddPack, ExportPack
from scrounge.kit.homebrew.shelves import Shelved, everything, find, in_figures, is_built_in, kinds_of, own, own_copy
from scrounge.kit.homebrew.table_uses import table_uses, use_button, where_used
from scrounge.kit.homebrew.tables import ExportTable, PreviewTable, RollOnTable, with_chances
from scrounge.kit.views import Badge, Block, Button, Buttons, Form, Row, Rows, Section, Text
from scrounge.kit.world import World
from scrounge.names import counted
from scrounge.tables.exporting import table_csv
from scrounge.tables.listing import CAMPAIGN, Listing
from scrounge.tables.table import RollTable

MOST_LISTED = 200


class LookUp(Question, frozen=True, kw_only=True):
    """Look up an item, a foe, a mutation, a skill or a table, to copy or change it."""

    verb = "listing"
    title = "Look up"
    page = "content"

    name: Annotated[
        str, Ask("Any part of its name", arg=True, suggest=lambda world: [it.listing.name for it in everything(world)])
    ]

    def answer(self, world: World) -> Answer:
        try:
            found = find(self.name, everything(world), "content")
        except Ambiguous:
            raise
        except Refusal as refusal:
            own_one = "What only one character has, such as a power, is changed on their sheet."
            raise Refusal(f"{refusal.message} {own_one}", field="name") from None
        kind, listing = found
        if isinstance(listing, RollTable):
            blocks: list[Block] = [
                with_chances(listing),
                Buttons([*_table_edits(world, listing), *_buttons(world, found)]),
            ]
        else:
            buttons = Buttons([*_edits(world, kind, listing), *_buttons(world, found)])
            more = listing_panels(world, listing)
            blocks = [
                Section(
                    listing.name,
                    [Text(f"{kind}, {listing.source}", "quiet"), *more, Text(in_figures(listing.written())), buttons],
                )
            ]
        return Answer(blocks=blocks, facts={"kind": kind, "listing": to_builtins(listing.written())})


def listing_panels(world: World, listing: Listing) -> list[Block]:
    return [block for part in world.game.parts for panel in part.listing_panels for block in panel(world, listing)]


def content_page(world: World) -> Iterator[Block]:
    kinds = kinds_of(world.game)
    adding = [_form(world, kind, each, f"New {kind}") for kind, each in kinds.items() if each is not RollTable]
    table = button(world, PreviewTable, "New table", ask=["file", "text", "name", "replaces"])
    yield Section("Add your own", [Buttons([*adding, table, button(world, AddPack, ask=["file"])])])
    yield Section("Copy or change what is built in", [Form(button(world, LookUp))])
    yield Section("Roll on a table", [Form(button(world, RollOnTable, "Roll"))])
    owned = own(world)
    for kind in kinds:
        if shelved := [each for each in owned if each.kind == kind]:
            rest = len(shelved) - MOST_LISTED
            more = [Text(f"And {rest:,} more. Look them up by name.", "quiet")] if rest > 0 else []
            rows = Rows([_row(world, each) for each in shelved[:MOST_LISTED]])
            yield Section(f"Your {kind}s", [rows, *more], folded=len(shelved) > 20)
    files = [
        *([button(world, ExportPack, ask=["name"])] if owned else []),
        button(world, ExportTable),
        button(world, ExportInventory, ask=["who", "for_players"]),
        button(world, ImportInventory, ask=["to", "afresh", "encoding"]),
    ]
    yield Section("Files", [Buttons(files)])


def _row(world: World, shelved: Shelved) -> Row:
    listing = shelved.listing
    detail = (
        f"{listing.die}, {counted(len(listing.rows), 'row')}. {_use_of(world, listing)}"
        if isinstance(listing, RollTable)
        else in_figures(listing.written())
    )
    badges = [
        *([] if listing.source == CAMPAIGN else [Badge(listing.source)]),
        *([Badge("replaces the built-in", "warn")] if is_built_in(world, listing) else []),
    ]
    buttons = [button(world, LookUp, "Open", name=shelved.key), *_buttons(world, shelved)]
    return Row(listing.name, detail if len(detail) < 200 else f"{detail[:200]}…", badges, buttons)


def _use_of(world: World, table: RollTable) -> str:
    return f"Used for: {where}." if (where := where_used(world, table)) else ""


def _buttons(world: World, shelved: Shelved) -> Iterator[Button]:
    if isinstance(shelved.listing, RollTable):
        yield button(world, RollOnTable, "Roll", table=shelved.listing.id)
        if own_copy(world, shelved) and table_uses(world):
            yield use_button(world, shelved.listing)
        yield button(world, ExportTable, "Download", table=shelved.listing.id)
    if own_copy(world, shelved):
        label = "Restore the built-in" if is_built_in(world, shelved.listing) else "Remove"
        yield button(world, RemoveListing, label, name=shelved.key)


def _form(world: World, kind: str, listing_type: type[Listing], label: str, /, **given: Any) -> Button:
    asked = ["name", *(asked_as(field.name) for field in figures_of(listing_type) if field.name != "effects")]
    return button(world, world.game.commands[f"custom-{kind}"], label, ask=asked, whole=True, **given)


def _edits(world: World, kind: str, listing: Listing) -> Iterator[Button]:
    figures = filled_in(listing)
    yield _form(world, kind, type(listing), "Change", name=listing.name, changes=listing.id, **figures)
    yield _form(world, kind, type(listing), "Copy", name=f"{listing.name} (copy)", like=listing.id, **figures)


def _table_edits(world: World, table: RollTable) -> Iterator[Button]:
    text = table_csv(table).decode("utf-8-sig").replace("\r\n", "\n").partition("\n")[2]
    if len(text) <= MOST_LONG_CHARACTERS:
        yield button(world, PreviewTable, "Change", ask=["name", "text"], name=table.name, text=text, replaces=table.id)
        yield button(world, PreviewTable, "Copy", ask=["name", "text"], name=f"{table.name} (copy)", text=text)
    yield button(world, PreviewTable, "Replace from a file", ask=["file", "sheet", "encoding"], replaces=table.id)
