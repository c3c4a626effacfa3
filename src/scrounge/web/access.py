"""Who is calling, and the one way to declare a route: with the seats that may call it.

Each role has a door of its own, the first part of the path, with its own cookie. So one browser can show the GM's
screen in one window and the shared screen in another. The door `api` leads to the same routes, as JSON.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from hmac import compare_digest
from typing import get_args

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from scrounge.errors import Forbidden, Refusal
from scrounge.kit.seats import GM, SCREEN, Role, Seat
from scrounge.web.service import Service
from scrounge.web.table import Table

ROLES: tuple[Role, ...] = get_args(Role)
API = "api"
_COOKIE_SECONDS = 400 * 24 * 3600


class Stranger(Refusal):
    """No link, or one that was revoked."""

    def __init__(self) -> None:
        super().__init__(
            "You need a link to sit at this table. If yours has stopped working, "
            "the GM may have another campaign open, or can give you a new one."
        )


class NotFound(Refusal):
    def __init__(self) -> None:
        super().__init__("There is no such page.")


@dataclass(frozen=True)
class Visitor:
    id: str
    seat: Seat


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
            service.floods.check(visitor.id, "request")
            with service.floods.busy(visitor.id, "request"):
                return await handler(Call(request, service, visitor))

        super().__init__(f"/{{door}}{path}", endpoint, methods=[method], name=handler.__name__)
        self.roles = roles


def service_of(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


def admitted(request: Request, door: str, token: str | None = None) -> Visitor:
    """Whoever holds the token, or else a cookie for the door. Both they and strangers are held to a rate."""
    service = service_of(request)
    visitor = identify(request, door) if token is None else holder(service, token)
    if visitor:
        service.floods.count(visitor.id, visitor.seat.role)
        return visitor
    service.floods.count(request.client.host if request.client else "", "stranger")
    if door not in (*ROLES, API):
        raise NotFound
    if door != "gm" and (token or request.cookies):
        _ = service.table  # With no table open, a good link cannot be told from a bad one.
    raise Stranger


def identify(request: Request, door: str) -> Visitor | None:
    service = service_of(request)
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if door == API and scheme.lower() == "bearer":
        return holder(service, token)
    for role in ROLES:
        visitor = holder(service, request.cookies.get(_cookie(service, role), ""))
        if visitor and door in (API, visitor.seat.role):
            return visitor
        if visitor and visitor.seat.is_gm and door == "screen":
            return Visitor("gm-screen", SCREEN)
    return None


def holder(service: Service, token: str) -> Visitor | None:
    if token and compare_digest(token.encode(errors="replace"), service.home.settings.key.encode()):
        return Visitor("gm", GM)
    place = service.open_table.moment.places.get(token) if service.open_table else None
    return Visitor(place.id, place.seat) if place else None


def seat_with(response: Response, request: Request, role: Role, token: str) -> Response:
    """Exchange a link's token for a cookie."""
    service = service_of(request)
    tunnelled = service.network.is_public(request.headers["host"]) or "x-forwarded-proto" in request.headers
    secure = tunnelled and service.network.public.startswith("https:")
    response.set_cookie(_cookie(service, role), token, _COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)
    return response


def _cookie(service: Service, role: Role) -> str:
    # Browsers share cookies between ports, and two tables may run on one computer.
    return f"scrounge-{service.network.port}-{role}"
