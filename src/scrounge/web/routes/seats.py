"""Links: following one, and the GM's say over who has one and where it leads."""

import asyncio

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from scrounge.campaign.stored_seats import new_token
from scrounge.errors import Refusal
from scrounge.kit.seats import EVERYONE, GM_ONLY
from scrounge.web.access import API, Call, SeatedRoute, admitted, seat_with, service_of
from scrounge.web.drawing import draw
from scrounge.web.network import link, read_public
from scrounge.web.orders import read_form
from scrounge.web.replies import reply
from scrounge.web.routes.pages import first_page


class _Seat(Struct):
    name: str
    characters: tuple[str, ...] = ()


class _Lan(Struct):
    open: bool


class _Address(Struct):
    address: str = ""


async def join(request: Request) -> Response:
    token = request.path_params["token"]
    visitor = admitted(request, API, token)
    page = first_page(visitor.seat, table) if (table := service_of(request).open_table) else "start"
    return seat_with(RedirectResponse(f"/{visitor.door}/{page}", 303), request, visitor, token)


async def root(request: Request) -> Response:
    seat = admitted(request, API).seat
    return RedirectResponse(f"/{seat.role}/{first_page(seat, service_of(request).table)}", 303)


async def here(call: Call) -> Response:
    """A page says that it is still there, and learns whether the table is."""
    return reply({})


async def add(call: Call) -> Response:
    table, form = call.table, await read_form(call.request, _Seat)
    place = await table.change(lambda: table.seating.add(form.name, form.characters))
    return reply(
        {"id": place.id, "link": link(call.service.network.nearby(), place.token), "said": "The seat is ready."}
    )


async def show(call: Call) -> Response:
    seating = call.table.seating

    def shown() -> object:
        place, party = seating.get(call["id"]), {who.id: who.name for who in seating.party()}
        view = {"id": place.id, "name": place.name, "characters": place.characters, "party": party}
        return view if call.wants_data else {"dialog": draw("seat", view=view)}

    return reply(await asyncio.to_thread(shown))


async def change(call: Call) -> Response:
    table, form = call.table, await read_form(call.request, _Seat)
    await table.change(lambda: table.seating.change(call["id"], form.name, form.characters))
    return reply({"said": "The seat is changed."})


async def revoke(call: Call) -> Response:
    table = call.table
    place = await table.change(lambda: table.seating.revoke(call["id"]))
    call.service.arrivals.forget(place.id)
    said = f"{place.name} has a new link. The old one is dead."
    return reply({"link": link(call.service.network.nearby(), place.token), "said": said})


async def remove(call: Call) -> Response:
    table = call.table
    await table.change(lambda: table.seating.remove(call["id"]))
    return reply({"said": "The seat is gone, and its link is dead."})


async def revoke_own(call: Call) -> Response:
    service, key = call.service, new_token()
    await call.table.change(lambda: service.home.remember(key=key))
    said = "You have a new link. Every other device that used yours is shut out."
    return seat_with(reply({"link": service.gm_link(), "said": said}), call.request, call.visitor, key)


async def lan(call: Call) -> Response:
    table, form = call.table, await read_form(call.request, _Lan)
    await call.service.set_lan(form.open)
    await table.change(lambda: None)
    return reply({"said": "Phones on this network can join." if form.open else "Only this computer can join."})


async def pick(call: Call) -> Response:
    """With no address, the best is used from now on."""
    service, address = call.service, (await read_form(call.request, _Address)).address

    def remember() -> None:
        names = {it.address: it.name for it in service.network.interfaces()} | {"": ""}
        if address not in names:
            raise Refusal("This computer does not have that address now.", field="address")
        service.home.remember(picked=(names[address], address))
        service.network.picked = names[address], address

    await call.table.change(remember)
    return reply({"said": f"The codes lead to {address or 'the likeliest address'}."})


async def public(call: Call) -> Response:
    service, address = call.service, read_public((await read_form(call.request, _Address)).address)

    def remember() -> None:
        service.home.remember(public=address)
        service.network.public = address

    await call.table.change(remember)
    return reply({"said": f"The table answers at {address}." if address else "The table has no public address."})


ROUTES = [
    Route("/", root),
    Route("/join/{token}", join),
    SeatedRoute("GET", "/seats/here", here, EVERYONE),
    SeatedRoute("GET", "/seats/{id}", show, GM_ONLY),
    SeatedRoute("POST", "/seats/new", add, GM_ONLY),
    SeatedRoute("POST", "/seats/gm/revoke", revoke_own, GM_ONLY),
    SeatedRoute("POST", "/seats/{id}/change", change, GM_ONLY),
    SeatedRoute("POST", "/seats/{id}/revoke", revoke, GM_ONLY),
    SeatedRoute("POST", "/seats/{id}/remove", remove, GM_ONLY),
    SeatedRoute("POST", "/network/lan", lan, GM_ONLY),
    SeatedRoute("POST", "/network/address", pick, GM_ONLY),
    SeatedRoute("POST", "/network/public", public, GM_ONLY),
]
