"""Finding a listing, and what can be done with one that is found."""

from collections.abc import Iterator, Mapping, Sequence
from textwrap import shorten
from typing import Annotated

from msgspec import to_builtins

from scrounge.errors import Ambiguous, Refusal
from scrounge.kit.buttons import button
from scrounge.kit.commands import Answer, Question
from scrounge.kit.forms import Ask
from scrounge.kit.homebrew.bench import OpenBench, change_button, copy_button
from scrounge.kit.homebrew.defining import RemoveListing
from scrounge.kit.homebrew.drafting import lines_of
from scrounge.kit.homebrew.recipes import recipe_for, recipes_of, sorts
from scrounge.kit.homebrew.shelves import Shelved, everything, find, in_figures, is_built_in, own_copy
from scrounge.kit.homebrew.slots import MOST_ROWS, Slot, slots_of
from scrounge.kit.homebrew.table_uses import ToType, table_uses, use_button, where_used
from scrounge.kit.homebrew.tables import ExportTable, PreviewTable, RollOnTable, with_chances
from scrounge.kit.views import Badge, Block, Button, Buttons, Card, CustomBlock, Row, Rows, Text
from scrounge.kit.world import World
from scrounge.names import counted, fold
from scrounge.tables.listing import BUILT_IN, CAMPAIGN, Listing
from scrounge.tables.table import RollTable

MOST_LISTED = 200
_LONGEST_LINE = 140


class LookUp(Question, frozen=True, kw_only=True):
    """Look up an item, a foe, a mutation, a skill or a table, to copy or change it."""

    verb = "listing"
    title = "Look up"
    page = "content"
    offered = False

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
        facts = {"kind": found.kind, "listing": to_builtins(found.listing.written())}
        return Answer(blocks=shown_listing(world, found), facts=facts, title=recipe_for(world.game, found).name)


def shown_listing(world: World, shelved: Shelved) -> list[Block]:
    listing, recipe = shelved.listing, recipe_for(world.game, shelved)
    if isinstance(listing, RollTable):
        return [with_chances(listing), *listing_panels(world, listing), Buttons(list(_for_a_table(world, shelved)))]
    lines: list[Block] = [*map(Text, lines_of(world, shelved)), ToType(in_figures(listing.written()))]
    offers = list(recipe.offers(world, listing))
    card = Card(listing.name, [*lines, *[Buttons(offers)] * bool(offers)], recipe.name, _badges(world, listing))
    copying = [copy_button(world, shelved)] * recipe.adds
    edits = [change_button(world, shelved), *copying, *_removing(world, shelved)]
    return [card, *listing_panels(world, listing), Buttons(edits)]


def listing_panels(world: World, listing: Listing) -> list[Block]:
    return [block for part in world.game.parts for panel in part.listing_panels for block in panel(world, listing)]


def _for_a_table(world: World, shelved: Shelved) -> Iterator[Button]:
    table = shelved.listing
    assert isinstance(table, RollTable)
    yield button(world, RollOnTable, "Roll", primary=True, table=table.id)
    if len(table.rows) <= MOST_ROWS:
        yield from (change_button(world, shelved), copy_button(world, shelved))
    if own_copy(world, shelved) and table_uses(world):
        yield use_button(world, table)
    yield button(world, PreviewTable, "Replace from a file", ask=["file", "text"], replaces=table.id)
    yield button(world, ExportTable, "Download", table=table.id)
    yield from _removing(world, shelved)


def _removing(world: World, shelved: Shelved) -> Iterator[Button]:
    if own_copy(world, shelved):
        label = "Restore the built-in" if is_built_in(world, shelved.listing) else "Remove"
        yield button(world, RemoveListing, label, name=shelved.key)


def _badges(world: World, listing: Listing) -> list[Badge]:
    if listing.source in BUILT_IN:
        return []
    changed = [Badge("replaces the built-in", "warn")] * is_built_in(world, listing)
    return [Badge(listing.source)] * (listing.source != CAMPAIGN) + changed


def rows_of(world: World, listed: Sequence[Shelved], *, mixed: bool = False) -> list[Block]:
    """`mixed` ones each say what they are."""
    recipes = {it.id: it for each in listed[:MOST_LISTED] if not (it := recipe_for(world.game, each)).reads}
    slots = {id: slots_of(world, recipe) for id, recipe in recipes.items()}
    rest = len(listed) - MOST_LISTED
    more = [Text(f"And {rest:,} more. Search for them by name.", "quiet")] * (rest > 0)
    return [Rows([_row(world, each, slots, mixed) for each in listed[:MOST_LISTED]]), *more]


def _row(world: World, shelved: Shelved, slots: Mapping[str, Mapping[str, Slot]], mixed: bool) -> Row:
    listing, recipe = shelved.listing, recipe_for(world.game, shelved)
    buttons = [button(world, LookUp, "Open", name=shelved.key)]
    if isinstance(listing, RollTable):
        where = where_used(world, listing) if listing.used else ""
        detail = f"{listing.die}, {counted(len(listing.rows), 'entry', 'entries')}."
        detail += f" Used for: {where}." * bool(where)
        buttons.append(button(world, RollOnTable, "Roll", table=listing.id))
    else:
        lines = lines_of(world, shelved, slots.get(recipe.id), labelled=False)
        detail = " · ".join(line.removesuffix(".") for line in lines)
        buttons += [change_button(world, shelved), *[copy_button(world, shelved)] * recipe.adds]
    badges = [Badge(recipe.name, "quiet")] * mixed + _badges(world, listing)
    return Row(listing.name, shorten(detail.replace("\n", " · "), _LONGEST_LINE, placeholder="…"), badges, buttons)


class Listings(CustomBlock, frozen=True):
    """Rows with a box that narrows them."""

    template = "listings.html"

    blocks: Sequence[Block]

    def fallback(self) -> Iterator[Block]:
        yield from self.blocks


class Browse(Question, frozen=True, kw_only=True):
    """Look through the items, foes, tables and all else that the game lists, to copy or change one."""

    verb = "listings"
    title = "Search the lists"
    page = "content"

    words: Annotated[str, Ask(label="Find one to copy or change", arg=True)] = ""
    sort: Annotated[str, Ask("Only of this kind", among=sorts, shown=False)] = ""

    def answer(self, world: World) -> Answer:
        wanted, recipe = fold(self.words).split(), recipes_of(world.game).get(self.sort)
        if not (wanted or recipe):
            raise Refusal("Type part of a name, such as pistol or wolf.", field="words")
        listed = (it for it in everything(world) if not recipe or recipe_for(world.game, it) is recipe)
        found = [it for it in listed if all(f" {word}" in f" {fold(it.listing.name)}" for word in wanted)]
        found.sort(key=lambda it: (it.listing.source in BUILT_IN, it.listing.name))
        blocks: list[Block] = [Listings(rows_of(world, found, mixed=not recipe)) if found else Text("Nothing matches.")]
        if recipe and recipe.adds:
            new = button(world, OpenBench, f"New {recipe.name.lower()}", primary=True, sort=recipe.id)
            blocks.insert(0, Buttons([new]))
        facts = {"found": [{"kind": it.kind, "id": it.listing.id, "name": it.listing.name} for it in found]}
        return Answer(blocks=blocks, facts=facts, title=recipe.plural if recipe else "")
