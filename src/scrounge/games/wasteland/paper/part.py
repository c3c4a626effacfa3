"""What both games' papers include."""

from collections.abc import Iterator
from typing import Any

from scrounge.games.wasteland.paper.cards import GearCards
from scrounge.games.wasteland.paper.references import PlayerReference, Screen
from scrounge.games.wasteland.paper.sheets import BlankSheets, PartySheets, PrintSheet, ReadyCharacters, has_sheet
from scrounge.kit.buttons import button
from scrounge.kit.commands import Command
from scrounge.kit.game import Detail, Panel, Part
from scrounge.kit.menu import THE_LIBRARY, MenuPage
from scrounge.kit.pages import FIRST_TAB
from scrounge.kit.records import Character, Item
from scrounge.kit.seats import SEATED
from scrounge.kit.views import Block, Button, Buttons, Row, Rows, Section
from scrounge.kit.world import World


def paper_page(world: World) -> Iterator[Block]:
    def sizes(command: type[Command], *ask: str, **args: Any) -> list[Button]:
        names = {"a4": "A4", "letter": "Letter"}
        return [button(world, command, name, ask=ask, paper=size, **args) for size, name in names.items()]

    def row(command: type[Command], title: str, detail: str, *ask: str) -> list[Row]:
        return [Row(title, detail, buttons=sizes(command, *ask))] * (world.seat.is_gm or command.open_to == "players")

    mine = [who for who in world.party(Character) if world.is_mine(who)]
    ready = world.game.commands[ReadyCharacters.verb]
    wishes = [name for name in ready.__struct_fields__ if name != "paper"]
    sheets = [
        *(Row(who.name, buttons=sizes(PrintSheet, who=who.id), link=who.id) for who in mine),
        *(row(PartySheets, "The whole party", "Everyone's sheet, in one file.") if mine else ()),
        *row(BlankSheets, "Blank sheets", "To fill in by hand.", "count"),
        *row(ready, "Ready characters", "Strangers for a one-off game. They do not join the party.", *wishes),
    ]
    table = [
        *row(GearCards, "Gear cards", "Nine to a page, with each item's story and none of its secrets.", "of", "items"),
        *row(PlayerReference, "Player's reference", "The rules and tables, as this campaign has them."),
        *row(Screen, "GM's screen", "With your options, rulings and own tables.", "all_tables"),
    ]
    yield Section("Character sheets", [Rows(sheets)])
    yield Section("For the table", [Rows(table)])


def sheet_button(world: World, who: Character) -> Iterator[Block]:
    if has_sheet(who):
        yield Buttons([button(world, PrintSheet, "Print the sheet", ask=["paper"], who=who.id)])


def card_button(world: World, item: Item) -> Iterator[Block]:
    if world.is_mine(item):
        yield Buttons([button(world, GearCards, "Print its card", ask=["paper"], items=[item.id])])


PART = Part(
    pages=[
        MenuPage("paper", "Paper", 130, SEATED, under=THE_LIBRARY, commands_shown=True),
    ],
    commands=[PrintSheet, PartySheets, BlankSheets, GearCards, PlayerReference, Screen],
    panels=[Panel("paper", paper_page, SEATED)],
    details=[
        Detail(Character, sheet_button, SEATED, order=95),
        Detail(Item, card_button, SEATED, order=95, tab=FIRST_TAB),
    ],
)
