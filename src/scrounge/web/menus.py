"""Which pages a seat has, and the commands that each page offers."""

from functools import cache
from inspect import cleandoc

from msgspec import Struct

from scrounge.kit import pages
from scrounge.kit.admission import may_give
from scrounge.kit.buttons import title_of
from scrounge.kit.commands import Command
from scrounge.kit.forms import fields_of
from scrounge.kit.game import Game
from scrounge.kit.menu import PARTY, REFEREE, SCREEN, MenuPage
from scrounge.kit.seats import SEATED, Role, Seat
from scrounge.kit.world import World

LOG = MenuPage(
    "log", "Log", 0, SEATED, pinned=SEATED, icon="M5 3h14v18l-2.3-2-2.4 2-2.3-2-2.3 2-2.4-2L5 21zM9 8h6M9 12h6"
)
BUILDER = MenuPage(
    "builder",
    "Builder",
    1,
    SEATED,
    apart=True,
    icon="M10 4a3.5 3.5 0 1 0 .01 0M3 21c0-7 8-8.5 11-5.5M19 14v7M15.5 17.5h7",
)
SEATS = MenuPage("seats", "Seats", 2, icon="M3 3h7v7H3zM14 3h7v7h-7zM3 14h7v7H3zM14 14h3v3h4v4M14 21h3M21 14h-.01")
CAMPAIGN = MenuPage("campaign", "Campaign", 3, icon="M5 22V3M5 4h15l-4 4.5 4 4.5H5")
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
    """The game's pages, and then the table's own."""
    builder = [BUILDER] * any(part.builder for part in game.parts)
    return game.pages | {page.id: page for page in (LOG, *builder, SEATS, CAMPAIGN)}


def pages_of(world: World) -> dict[str, str]:
    """The title of each page, by id. A game's page is left out if it would be empty."""
    game, role = world.game, world.seat.role
    filled = {SCREEN.id, *pages.pages(world), *(offer.page for offer in offers(world))}
    shown = (page for page in menu_pages(game).values() if page.id in filled or page.id not in game.pages)
    return {page.id: page.title for page in shown if role in page.roles}


def offers(world: World) -> list[Offer]:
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
    """The first paragraph of its help, less any sentence that shows what to type in the terminal."""
    paragraph = cleandoc(command.__doc__ or "").partition("\n\n")[0].replace("\n", " ")
    first, *rest = paragraph.removesuffix(".").split(". ")
    sentences = [first.partition(": `")[0].replace("`", ""), *(each for each in rest if "`" not in each)]
    return ". ".join(sentences) + "." if paragraph else ""
