"""The routes, put together."""

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from scrounge.api.games import installed
from scrounge.errors import Refusal, Unavailable
from scrounge.web.access import NotFound
from scrounge.web.assets import TABLE, assets
from scrounge.web.guard import Guard
from scrounge.web.idempotency import Idempotency
from scrounge.web.replies import refused
from scrounge.web.routes import backups, campaigns, commands, drafts, pages, pointing, real_dice, search, seats, undo
from scrounge.web.service import Service


def static(request: Request) -> Response:
    """Open to all, since the page that refuses a stranger needs them too."""
    id = request.path_params["game"]
    try:
        found = assets(None if id == TABLE else installed(id))[request.path_params["name"]]
    except (KeyError, Unavailable):
        raise NotFound from None
    return Response(found.data, media_type=found.type, headers={"cache-control": "max-age=31536000, immutable"})


# Pages come last: any one word may be the id of a page.
ROUTES = [
    Route("/static/{game}/{digest}/{name}", static),
    *seats.ROUTES,
    *campaigns.ROUTES,
    *backups.ROUTES,
    *search.ROUTES,
    *commands.ROUTES,
    *real_dice.ROUTES,
    *undo.ROUTES,
    *drafts.ROUTES,
    *pointing.ROUTES,
    *pages.ROUTES,
]


def application(service: Service) -> ASGIApp:
    handlers = dict.fromkeys((Refusal, HTTPException, ClientDisconnect, Exception), refused)
    app = Starlette(routes=ROUTES, exception_handlers=handlers)
    app.state.service = service
    return Guard(GZipMiddleware(Idempotency(app), compresslevel=5), service.network)
