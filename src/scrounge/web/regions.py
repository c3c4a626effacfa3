"""A page is a few regions. Each is built once for a change, however many watch it."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from msgspec import json

from scrounge.web import alerts, builder_view, file_views, log_views, menus, seat_views, views
from scrounge.web.access import Call, NotFound, Visitor
from scrounge.web.drawing import draw
from scrounge.web.table import Table
from scrounge.web.tracing import Trace, Traced
from scrounge.web.view_cache import ViewCache
from scrounge.web.views import Address, ViewContext


class Region(NamedTuple):
    build: Callable[[ViewContext], object]
    traced: bool = True
    """It reads nothing that changes but its world."""
    same_for: Literal["role", "seat", "page"] = "page"
    kept: bool = True
    """False if it can change while the campaign does not."""


_FRAME = {
    "recent": Region(views.recent, traced=False, same_for="seat"),
    "clock": Region(views.clock, same_for="role"),
    "banner": Region(views.banner, same_for="seat"),
    "menu": Region(views.menu),
    "tabs": Region(views.tabs),
    "glance": Region(views.glance),
    "dice": Region(views.dice, traced=False),
    "pointers": Region(views.pointers, kept=False),
}
_GM_FRAME = {
    "steps": Region(views.steps, traced=False, same_for="role"),
    "tonight": Region(views.tonight, same_for="role"),
    "stranded": Region(seat_views.stranded, kept=False),
    "notices": Region(file_views.notices, traced=False, same_for="role"),
}
_PLAYERS_FRAME = {"alerts": Region(alerts.alerts, traced=False, same_for="seat")}
_TABLE_PAGES = {
    menus.LOG: Region(log_views.log, traced=False),
    menus.BUILDER: Region(builder_view.builder, traced=False),
    menus.SEATS: Region(seat_views.seats, kept=False),
    menus.CAMPAIGN: Region(file_views.campaign, kept=False),
}
_GAME_PAGE = Region(views.game_page)


async def regions(call: Call, table: Table, visitor: Visitor, address: Address) -> dict[str, bytes]:
    """Each region as HTML, or as JSON for the API. `main` is left out if there is no such page."""
    seat = visitor.seat
    cache = table.gm_views if seat.is_gm else table.players_views
    page = menus.menu_pages(table.campaign.game).get(address.page)
    main = _TABLE_PAGES.get(page, _GAME_PAGE) if page and seat.role in page.roles else _GAME_PAGE
    wanted = _FRAME | {"gm": _GM_FRAME, "player": _PLAYERS_FRAME}.get(seat.role, {}) | {"main": main}

    def build_all() -> dict[str, bytes]:
        drawn = {name: _drawn(call, table, cache, visitor, address, region) for name, region in wanted.items()}
        return {name: part for name, part in drawn.items() if part or name != "main"}

    return await cache.run(build_all)


def _drawn(call: Call, table: Table, cache: ViewCache, visitor: Visitor, address: Address, region: Region) -> bytes:
    moment, seat = table.moment, visitor.seat
    world = Traced(moment.readings.of(seat), seat, cache.pieces)

    def build() -> tuple[bytes, Trace]:
        context = ViewContext(call.service, table, moment, visitor, address, world)
        try:
            view = region.build(context)
        except NotFound:
            return b"", None
        if call.wants_data:
            drawn = json.encode(view)
        else:
            drawn = draw(f"regions/{region.build.__name__}", view=view, world=context.world, address=address).encode()
        return drawn, world.trace if region.traced else None

    if not region.kept:
        return build()[0]
    audience = {"role": seat.role, "seat": seat, "page": (visitor, address)}[region.same_for]
    return cache.view((region, audience, call.wants_data), world, build)
