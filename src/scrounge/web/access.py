"""Who is calling, and the one way to declare a route: with the seats that may call it.

Each seat has a door of its own, the first part of the path, with its own cookie: `gm`, `screen`, or `player-` and the
seat's id, which is no secret. So each tab of one browser stays who it is. The door `player` is that of whichever player
joined last in this browser, and `api` leads to the same routes, as JSON.
"""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from hmac import compare_digest
from typing import get_args
from urllib.parse import quote

from starlette.datastructures import URL
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from scrounge.errors import Forbidden, Refusal
from scrounge.kit.seats import GM, GM_SEAT, SCREEN, Role, Seat
from scrounge.web.service import Service
from scrounge.web.table import Table

ROLES: tuple[Role, ...] = get_args(Role)
API = "api"
_OWN_DOOR = re.compile(r"player-\w{1,40}", re.ASCII)
_COOKIE_SECONDS = 400 * 24 * 3600


class Stranger(Refusal):
    """No link, or one that was revoked."""

    def __init__(self, door: str, had_link: bool) -> None:
        if door == "gm":
            message = "The GM's pages open with the GM's link. It is in the window that runs Scrounge."
        elif had_link:
            message = (
                "You need a link to sit at this table. If yours has stopped working, "
                "the GM may have another campaign open, or can give you a new one."
            )
        else:
            message = (
                "This browser has not joined yet. Scan your code again from the GM's Seats page, "
                "or open your link in this browser. The same one still works, and nothing is lost."
            )
        super().__init__(message)


class NotFound(Refusal):
    def __init__(self) -> None:
        super().__init__("There is no such page.")


@dataclass(frozen=True)
class Visitor:
    id: str
    seat: Seat

    @property
    def door(self) -> str:
        return f"player-{self.id}" if self.seat.role == "player" else self.seat.role


@dataclass(frozen=True)
class Call:
    """A request from someone who may make it."""

    request: Request
    service: Service
    visitor: Visitor

    @property
    def seat(self) -> Seat:
        return self.visitor.seat

    @property
    def table(self) -> Table:
        return self.service.table

    @property
    def wants_data(self) -> bool:
        return bool(self["door"] == API)

    def __getitem__(self, part_of_path: str) -> str:
        return str(self.request.path_params[part_of_path])


Handler = Callable[[Call], Awaitable[Response]]


class SeatedRoute(Route):
    """A route behind every door, which refuses all but `roles`."""

    def __init__(self, method: str, path: str, handler: Handler, roles: tuple[Role, ...]) -> None:
        async def endpoint(request: Request) -> Response:
            service = service_of(request)
            visitor = admitted(request, request.path_params["door"])
            if visitor.seat.role not in roles:
                raise Forbidden("That is not open to this seat.")
            if request.path_params["door"] == "player" and is_page_load(request):
                return _to_own_door(request, visitor)
            service.limits.check(visitor.id, "request")
            with service.limits.busy(visitor.id, "request"):
                return await handler(Call(request, service, visitor))

        super().__init__(f"/{{door}}{path}", endpoint, methods=[method], name=handler.__name__)
        self.roles = roles


def service_of(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


def is_door(name: str) -> bool:
    return name in (*ROLES, API) or bool(_OWN_DOOR.fullmatch(name))


def is_page_load(request: Request) -> bool:
    return request.method == "GET" and "text/html" in request.headers.get("accept", "")


def admitted(request: Request, door: str, token: str | None = None) -> Visitor:
    """Whoever holds the token, or else a cookie for the door. Both they and strangers are held to a rate."""
    service = service_of(request)
    visitor = identify(request, door) if token is None else holder(service, token)
    if visitor:
        service.limits.count(visitor.id, visitor.seat.role)
        service.arrivals.heard(visitor.id, request)
        return visitor
    service.limits.count(request.client.host if request.client else "", "stranger")
    if not is_door(door):
        raise NotFound
    if door != "gm" and (token or request.cookies):
        _ = service.table  # With no table open, a good link cannot be told from a bad one.
    cookies = {_cookie(service, name) for name in ((door,) if door != API else ROLES)}
    raise Stranger(door, bool(token or "authorization" in request.headers or cookies & request.cookies.keys()))


def identify(request: Request, door: str) -> Visitor | None:
    service = service_of(request)
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if door == API and scheme.lower() == "bearer":
        return holder(service, token)
    for name in (door, *ROLES):
        visitor = holder(service, request.cookies.get(_cookie(service, name), ""))
        if visitor and door in (API, visitor.seat.role, visitor.door):
            return visitor
        if visitor and visitor.seat.is_gm and door == "screen":
            return Visitor("gm-screen", SCREEN)
    return None


def holder(service: Service, token: str) -> Visitor | None:
    if token and compare_digest(token.encode(errors="replace"), service.home.settings.key.encode()):
        return Visitor(GM_SEAT, GM)
    place = service.open_table.moment.places.get(token) if service.open_table else None
    return Visitor(place.id, place.seat) if place else None


def seat_with(response: Response, request: Request, visitor: Visitor, token: str) -> Response:
    """Exchange a link's token for cookies. That of a player's own door is sent to no other."""
    service = service_of(request)
    secure = service.network.tunnelled(request.headers) and service.network.public.startswith("https:")
    for door, path in {visitor.door: f"/{visitor.door}", visitor.seat.role: "/"}.items():
        name = _cookie(service, door)
        response.set_cookie(name, token, _COOKIE_SECONDS, path=path, httponly=True, samesite="lax", secure=secure)
    return response


def _to_own_door(request: Request, visitor: Visitor) -> Response:
    """A tab that stayed at `player` would turn into the next player to join."""
    there = URL(
        path=f"/{visitor.door}{quote(request.scope['path'].removeprefix('/player'))}", query=str(request.query_params)
    )
    token = request.cookies.get(_cookie(service_of(request), "player"), "")
    return seat_with(RedirectResponse(there, 303), request, visitor, token)


def _cookie(service: Service, door: str) -> str:
    # Browsers share cookies between ports, and two tables may run on one computer.
    return f"scrounge-{service.network.port}-{door}"
