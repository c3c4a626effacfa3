"""Which pages a seat has, and the commands that each page offers."""

from collections.abc import Iterable
from functools import cache
from itertools import groupby

from msgspec import Struct

from scrounge.kit.admission import may_give
from scrounge.kit.commands import Command, summary_of, title_of
from scrounge.kit.forms import fields_of
from scrounge.kit.game import Game
from scrounge.kit.menu import PARTY, REFEREE, SCREEN, TABLE, THE_CAMPAIGN, THE_JOURNAL, THE_PARTY, MenuEntry, MenuPage
from scrounge.kit.seats import SEATED, Role, Seat
from scrounge.kit.world import World

LOG = MenuPage("log", "Log", 100, SEATED, under=THE_JOURNAL)
BUILDER = MenuPage("builder", "Builder", 40, SEATED, under=THE_PARTY)
SEATS = MenuPage("seats", "Seats", 50, under=THE_PARTY)
CAMPAIGN = MenuPage("campaign", "Campaign", 100, under=THE_CAMPAIGN)
_STRAYS = {"gm": REFEREE.id, "player": PARTY.id}
"""Where a seat finds the commands that belong to none of its pages."""


class Offer(Struct, frozen=True):
    verb: str
    title: str
    summary: str
    page: str
    bare_rule: bool


@cache
def menu_pages(game: Game) -> dict[str, MenuPage]:
    """The game's pages and the table's own, in the menu's order."""
    builder = [BUILDER] * any(part.builder for part in game.parts)
    listed = (*game.pages.values(), LOG, *builder, SEATS, CAMPAIGN)
    return {page.id: page for page in sorted(listed, key=lambda page: (page.under.order, page.order))}


def entries(game: Game, ids: Iterable[str]) -> dict[MenuEntry, list[MenuPage]]:
    """Some pages, under their entries."""
    listed = (menu_pages(game)[id] for id in ids)
    return {entry: list(tabs) for entry, tabs in groupby(listed, lambda page: page.under)}


def pages_of(world: World) -> dict[str, str]:
    """The title of each page, by id. A game's page is left out if it would be empty."""
    return _pages_of(world.game, world.seat.role)


@cache
def _pages_of(game: Game, role: Role) -> dict[str, str]:
    panelled = (panel.page for panel in game.panels if role in panel.roles)
    filled = {
        SCREEN.id,
        TABLE.id,
        *panelled,
        *(it.page for it in _offers(game, role) if game.commands[it.verb].offered),
    }
    shown = (page for page in menu_pages(game).values() if page.id in filled or page.id not in game.pages)
    return {page.id: page.title for page in shown if role in page.roles}


def offers(world: World) -> list[Offer]:
    """The commands that the seat's pages list."""
    return [offer for offer in every_offer(world) if world.game.commands[offer.verb].offered]


def every_offer(world: World) -> list[Offer]:
    """Every command that the seat may give, but for the builder's steps."""
    return _offers(world.game, world.seat.role)


@cache
def _offers(game: Game, role: Role) -> list[Offer]:
    homes = {page.id for page in game.pages.values() if role in page.roles}
    return [
        Offer(
            key,
            title_of(it),
            summary(it),
            it.page if it.page in homes and not it.bare_rule else _STRAYS[role],
            it.bare_rule,
        )
        for key, it in game.commands.items()
        if it.open_to != "draft" and may_give(Seat(role=role), it) and not _needs_a_button(it)
    ]


def _needs_a_button(command: type[Command]) -> bool:
    return any(field.required and not field.ask.shown for field in fields_of(command))


def summary(command: type[Command]) -> str:
    """Without any sentence that shows what to type in the terminal."""
    paragraph = summary_of(command)
    first, *rest = paragraph.removesuffix(".").split(". ")
    sentences = [first.partition(": `")[0].replace("`", ""), *(each for each in rest if "`" not in each)]
    return ". ".join(sentences) + "." if paragraph else ""
