"""The parts of a page that change with the campaign. Each is plain data, which its template draws."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from msgspec import Meta, Struct

from scrounge.campaign.outcome import Asked
from scrounge.kit import pages
from scrounge.kit.buttons import pruned
from scrounge.kit.menu import AT_THE_TABLE, TABLE
from scrounge.kit.values.tools import Tools, tools_for
from scrounge.kit.views import Block, Buttons, Section
from scrounge.kit.world import World
from scrounge.web.access import NotFound, Visitor
from scrounge.web.menus import Offer, menu_pages, offers, pages_of
from scrounge.web.pointing import Pointer
from scrounge.web.service import Service
from scrounge.web.table import Moment, Table

RECENT = 15
_Short = Annotated[str, Meta(max_length=200)]


class Address(Struct, frozen=True, kw_only=True):
    """Which page, and which part of it."""

    page: _Short
    tab: _Short = ""
    draft: _Short = ""
    before: Annotated[int, Meta(ge=0, le=2**53)] = 0
    who: _Short = ""
    kind: _Short = ""
    night: _Short = ""
    words: _Short = ""
    whole: bool = False


@dataclass
class ViewContext:
    """What a view is built from."""

    service: Service
    table: Table
    moment: Moment
    visitor: Visitor
    address: Address
    world: World


class GamePage(Struct, frozen=True, kw_only=True):
    """A page that the game supplies."""

    id: str
    title: str
    blocks: Sequence[Block]
    tabs: Sequence[str] = ()
    tab: str = ""
    offers: Sequence[Offer] = ()
    tools: Tools | None = None


def menu(context: ViewContext) -> dict[str, Any]:
    campaign, seat = context.table.campaign, context.visitor.seat
    return {"campaign": campaign.name, "game": campaign.game.name, "seat": seat, "pages": pages_of(context.world)}


def tabs(context: ViewContext) -> dict[str, Any]:
    """The pages under this one's entry, and what is happening, which a player's phone follows."""
    world, open_pages = context.world, pages_of(context.world)
    if TABLE.id not in open_pages:
        return {"pages": {}, "summons": ""}
    now, shown_on = pages.happening(world)
    listed = menu_pages(world.game)
    entry = here.under if (here := listed.get(context.address.page)) else None
    titles = open_pages | {TABLE.id: f"Now: {now.name}"}
    return {
        "pages": {id: title for id, title in titles.items() if listed[id].under == entry},
        "summons": f"{now.name} {shown_on}" if now.summons else "",
    }


def glance(context: ViewContext) -> Sequence[Block]:
    here = menu_pages(context.world.game).get(context.address.page)
    at_the_table = here and here.under == AT_THE_TABLE
    return pages.page(context.world, pages.GLANCE).blocks if at_the_table else ()


def tonight(context: ViewContext) -> Sequence[Block]:
    return pages.page(context.world, pages.TONIGHT).blocks


def clock(context: ViewContext) -> int:
    return context.world.clock


def banner(context: ViewContext) -> Sequence[Block]:
    return pages.page(context.world, pages.BANNER).blocks


def recent(context: ViewContext) -> object:
    return context.table.campaign.heard(context.visitor.seat, RECENT)


def dice(context: ViewContext) -> list[Asked]:
    """The rolls that actions wait for, the seat's own first."""
    if not context.moment.waiting:
        return []
    real_dice, by = context.table.real_dice, context.visitor.id
    asked = (real_dice.asked(waiting, by, context.world) for waiting in context.moment.waiting)
    return sorted(filter(None, asked), key=lambda each: not each.yours)


def pointers(context: ViewContext) -> list[Pointer]:
    return context.table.pointers.seen_in(context.world)


def steps(context: ViewContext) -> dict[str, Any]:
    """What Undo and Redo would take up."""
    campaign = context.table.campaign
    return {"undo": campaign.next_step("undo"), "redo": campaign.next_step("redo")}


def game_page(context: ViewContext) -> GamePage:
    world, id = context.world, context.address.page
    if id == TABLE.id and id in pages_of(world):
        id = pages.happening(world)[1]
    if title := pages_of(world).get(id):
        blocks = pages.page(world, id).blocks
        here = [offer for offer in offers(world) if offer.page == id]
        # A device that holds several characters shows one at a time.
        held = map(world.record, world.seat.characters if world.game.pages[id].per_character else ())
        names = [who.name for who in held if who]
        sheets = [block for block in blocks if isinstance(block, Section) and block.title in names]
        if not sheets:
            return GamePage(id=id, title=title, blocks=blocks, offers=here)
        tabs = {sheet.title: sheet.blocks for sheet in sheets}
        tab = _tab(context, tabs)
        rest = [block for block in blocks if block not in sheets]
        return GamePage(id=id, title=tab, blocks=[*tabs[tab], *rest], tabs=list(tabs), tab=tab, offers=here)
    record = world.record(id) if world.seat.role != "screen" else None
    if record is None or not (found := pages.tabs(world, record)):
        raise NotFound
    tab = _tab(context, found)
    blocks = _buttons_joined(found[tab] if world.seat.is_gm else pruned(found[tab], world))
    return GamePage(
        id=id, title=world.name(record), blocks=blocks, tabs=list(found), tab=tab, tools=tools_for(world, record)
    )


def _buttons_joined(blocks: Sequence[Block]) -> list[Block]:
    """Several parts each bring a record a button or two, which would otherwise stand on a line each."""
    joined: list[Block] = []
    for block in blocks:
        if isinstance(block, Buttons) and joined and isinstance(last := joined[-1], Buttons):
            joined[-1] = Buttons([*last.buttons, *block.buttons])
        else:
            joined.append(block)
    return joined


def _tab(context: ViewContext, tabs: dict[str, Any]) -> str:
    return context.address.tab if context.address.tab in tabs else next(iter(tabs))
