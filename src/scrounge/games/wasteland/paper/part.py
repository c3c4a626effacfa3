"""What both games' papers include."""

from collections.abc import Iterator
from pathlib import Path

from scrounge.games.wasteland.paper.cards import GearCards
from scrounge.games.wasteland.paper.page import PrintShop, paper_page
from scrounge.games.wasteland.paper.references import GmScreen, PlayerReference
from scrounge.games.wasteland.paper.sheets import BlankSheets, PartySheets, PrintSheet, has_sheet
from scrounge.kit.buttons import button
from scrounge.kit.game import Detail, Panel, Part
from scrounge.kit.menu import THE_LIBRARY, MenuPage
from scrounge.kit.pages import FIRST_TAB
from scrounge.kit.records import Character, Item
from scrounge.kit.seats import SEATED
from scrounge.kit.views import Block, Buttons
from scrounge.kit.world import World


def sheet_button(world: World, who: Character) -> Iterator[Block]:
    if has_sheet(who):
        yield Buttons([button(world, PrintSheet, "Print the sheet", ask=["paper"], who=who.id)])


def card_button(world: World, item: Item) -> Iterator[Block]:
    if world.is_mine(item):
        yield Buttons([button(world, GearCards, "Print its card", ask=["paper"], items=[item.id])])


PART = Part(
    pages=[
        MenuPage("paper", "Paper", 130, SEATED, under=THE_LIBRARY, searchable=False),
    ],
    commands=[PrintSheet, PartySheets, BlankSheets, GearCards, PlayerReference, GmScreen],
    blocks=[PrintShop],
    templates=Path(__file__).with_name("templates"),
    static=Path(__file__).with_name("static"),
    panels=[Panel("paper", paper_page, SEATED)],
    details=[
        Detail(Character, sheet_button, SEATED, order=95),
        Detail(Item, card_button, SEATED, order=95, tab=FIRST_TAB),
    ],
)
