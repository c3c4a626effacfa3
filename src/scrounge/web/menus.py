"""Which pages a seat has, and the commands that each page offers."""

from functools import cache
from inspect import cleandoc

from msgspec import Struct

from scrounge.kit import pages
from scrounge.kit.admission import may_give
from scrounge.kit.buttons import title_of
from scrounge.kit.commands import Command
from scrounge.kit.game import Game
from scrounge.kit.seats import Role, Seat
from scrounge.kit.world import World

_OWN_PAGES = {
    "gm": {"log": "Log", "builder": "Builder", "seats": "Seats", "campaign": "Campaign"},
    "player": {"log": "Log", "builder": "Builder"},
    "screen": {},
}
_STRAYS = {"gm": "referee", "player": "party"}
"""Where a seat finds the commands that belong to none of its pages."""


class Offer(Struct, frozen=True):
    verb: str
    title: str
    summary: str
    page: str
    bare_rule: bool


def pages_of(world: World) -> dict[str, str]:
    """The title of each page, by id."""
    offered = {*pages.pages(world), *(offer.page for offer in offers(world))}
    if world.seat.role == "screen":
        offered = {"screen"}
    return {id: title for id, title in pages.TITLES.items() if id in offered} | _OWN_PAGES[world.seat.role]


def offers(world: World) -> list[Offer]:
    """Every command that the seat may give, but for the builder's steps."""
    return _offers(world.game, world.seat.role, tuple(pages.pages(world)))


@cache
def _offers(game: Game, role: Role, with_panels: tuple[str, ...]) -> list[Offer]:
    homes = {*with_panels, "odds", "paper"}
    if role == "gm":
        homes = pages.TITLES.keys() - {"sheet", "gear", "screen"}
    return [
        Offer(
            key,
            title_of(it),
            summary(it),
            it.page if it.page in homes and not it.bare_rule else _STRAYS[role],
            it.bare_rule,
        )
        for key, it in game.commands.items()
        if it.open_to != "draft" and may_give(Seat(role=role), it)
    ]


def summary(command: type[Command]) -> str:
    """The first paragraph of its help, less any sentence that shows what to type in the terminal."""
    paragraph = cleandoc(command.__doc__ or "").partition("\n\n")[0].replace("\n", " ")
    first, *rest = paragraph.removesuffix(".").split(". ")
    sentences = [first.partition(": `")[0].replace("`", ""), *(each for each in rest if "`" not in each)]
    return ". ".join(sentences) + "." if paragraph else ""
