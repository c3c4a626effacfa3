"""Pages, and the stream that keeps one up to date."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

import msgspec
from markupsafe import Markup
from msgspec import Raw
from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.responses import HTMLResponse, RedirectResponse, Response

from scrounge.campaign.pictures import part_shown_to, shown_to
from scrounge.errors import Refusal
from scrounge.kit.menu import SCREEN, SHEET, TABLE
from scrounge.kit.pages import happening
from scrounge.kit.seats import EVERYONE, Seat
from scrounge.web.access import Call, NotFound, SeatedRoute, identify
from scrounge.web.drawing import draw
from scrounge.web.guard import welcome
from scrounge.web.menus import BUILDER, SEATS, menu_pages
from scrounge.web.regions import regions
from scrounge.web.replies import reply
from scrounge.web.table import Table
from scrounge.web.views import Address

PING_SECONDS = 10
STALLED_SECONDS = 30
LOOK_AGAIN_SECONDS = 1.0
_CROWD = 16
_PAUSE_A_STREAM = 0.002


def first_page(seat: Seat, table: Table) -> str:
    if seat.role != "player":
        return TABLE.id if seat.is_gm else SCREEN.id
    if not seat.characters and BUILDER.id in menu_pages(table.campaign.game):
        return BUILDER.id
    return TABLE.id if happening(table.moment.readings.of(seat).world)[0].summons else SHEET.id


async def front(call: Call) -> Response:
    return RedirectResponse(first_page(call.seat, call.table), 303)


async def page(call: Call) -> Response:
    address = _address(call, call["page"])
    drawn = await regions(call, call.table, call.visitor, address)
    if "main" not in drawn:
        raise NotFound
    if call.wants_data:
        return reply({name: Raw(part) for name, part in drawn.items()})
    parts = {name: Markup(part.decode()) for name, part in drawn.items()}
    campaign = call.table.campaign
    listed = menu_pages(campaign.game).get(address.page)
    title = (
        listed.under.title
        if listed is TABLE
        else listed.title
        if listed
        else address.page.partition(".")[0].capitalize()
    )
    values = {"seat": call.seat, "address": address, "title": title, "campaign": campaign.name, "game": campaign.game}
    return HTMLResponse(await asyncio.to_thread(draw, "page", parts=parts, **values))


async def picture(call: Call) -> Response:
    campaign = call.table.campaign
    return _kept(await asyncio.to_thread(lambda: shown_to(campaign.world(call.seat), campaign.store, call["hash"])))


async def part_of_picture(call: Call) -> Response:
    world, store = call.table.moment.readings.of(call.seat).world, call.table.campaign.store
    return _kept(await asyncio.to_thread(part_shown_to, world, store, call["id"], call["name"]))


def _kept(data: bytes | None) -> Response:
    if data is None:
        raise NotFound
    kind = "image/svg+xml" if data.startswith(b"<svg") else "image/webp"
    return Response(data, media_type=kind, headers={"cache-control": "private, max-age=31536000, immutable"})


async def events(call: Call) -> Response:
    """Sends every region at first, and then each one that has changed for this seat."""
    table, limits = call.table, call.service.limits
    address = _address(call, call.request.query_params.get("page") or first_page(call.seat, call.table))
    limits.check(call.visitor.id, "stream")
    if call.seat.role != "screen" and (switch := call.request.query_params.get("real")):
        table.switches[call.visitor.id] = switch == "true"

    # Phones come and go, and the laptop's address changes, without any change to the campaign.
    patience = LOOK_AGAIN_SECONDS * (1 if address.page == SEATS.id else 5) if call.seat.is_gm else None

    async def changes() -> AsyncIterator[bytes]:
        sent: dict[str, bytes] = {}
        with limits.busy(call.visitor.id, "stream"), call.service.arrivals.watching(call.visitor.id, call.request):
            while not table.closed and welcome(call.service.network, call.request.scope):
                if (visitor := identify(call.request, call["door"])) is None:
                    return
                changed = table.changed
                try:
                    drawn = await regions(call, table, visitor, address)
                except Refusal:
                    return
                drawn.setdefault("main", b"null" if call.wants_data else b"<h1>This is gone</h1>")
                if news := b"".join(_event(name, part) for name, part in drawn.items() if sent.get(name) != part):
                    yield news
                sent = drawn
                # In a crowd, changes go out a few at a time, which leaves the server time to take actions.
                await asyncio.sleep((limits.under_way("stream") - _CROWD) * _PAUSE_A_STREAM)
                with suppress(TimeoutError):
                    async with asyncio.timeout(patience):
                        await changed.wait()

    return EventSourceResponse(
        changes(),
        ping=PING_SECONDS,
        ping_message_factory=lambda: ServerSentEvent("", event="ping", sep="\n"),
        send_timeout=STALLED_SECONDS,
    )


def _event(name: str, data: bytes) -> bytes:
    return b"event: %b\ndata: %b\n\n" % (name.encode(), b"\ndata: ".join(data.splitlines()))


def _address(call: Call, page: str) -> Address:
    try:
        return msgspec.convert({**call.request.query_params, "page": page}, Address, strict=False)
    except msgspec.ValidationError:
        raise NotFound from None


ROUTES = [
    SeatedRoute("GET", "/", front, EVERYONE),
    SeatedRoute("GET", "/events", events, EVERYONE),
    SeatedRoute("GET", "/pictures/{hash}", picture, EVERYONE),
    SeatedRoute("GET", "/pictures/{id}/{name}", part_of_picture, EVERYONE),
    SeatedRoute("GET", "/{page}", page, EVERYONE),
]
