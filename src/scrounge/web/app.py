"""The routes, put together."""

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from scrounge.errors import Refusal
from scrounge.web.access import NotFound
from scrounge.web.drawing import STATIC
from scrounge.web.guard import Guard
from scrounge.web.replies import refused
from scrounge.web.routes import backups, campaigns, commands, drafts, pages, seats
from scrounge.web.service import Service

# Named here because Windows' registry often has the wrong type for a script.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_ASSETS = {file.name: (file.read_bytes(), _TYPES[file.suffix]) for file in STATIC.iterdir() if file.suffix in _TYPES}


async def static(request: Request) -> Response:
    """Open to all, since the page that refuses a stranger needs them too."""
    if (found := _ASSETS.get(request.path_params["name"])) is None:
        raise NotFound
    return Response(found[0], media_type=found[1], headers={"cache-control": "max-age=31536000, immutable"})


# Pages come last: any one word may be the id of a page.
ROUTES = [
    Route("/static/{name}", static),
    *seats.ROUTES,
    *campaigns.ROUTES,
    *backups.ROUTES,
    *commands.ROUTES,
    *drafts.ROUTES,
    *pages.ROUTES,
]


def application(service: Service) -> ASGIApp:
    handlers = dict.fromkeys((Refusal, HTTPException, ClientDisconnect, Exception), refused)
    app = Starlette(routes=ROUTES, exception_handlers=handlers)
    app.state.service = service
    return Guard(GZipMiddleware(app, compresslevel=5), service.network)
