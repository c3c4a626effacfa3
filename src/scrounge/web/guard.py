"""What every request passes first: the checks of Host and Origin, and the headers that bind the browser."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from scrounge.web.network import Network

HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}


def welcome(network: Network, scope: Scope) -> bool:
    return network.answers_to(Headers(scope=scope).get("host", ""), scope["server"][0])


class Guard:
    def __init__(self, app: ASGIApp, network: Network) -> None:
        self._app = app
        self._network = network

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        await self._answerer(scope)(scope, receive, send_guarded)

    def _answerer(self, scope: Scope) -> ASGIApp:
        headers = Headers(scope=scope)
        if not welcome(self._network, scope):
            return PlainTextResponse("This table does not answer at that address. Ask the GM for a link.", 400)
        if "origin" in headers and not self._network.trusts(headers["origin"], headers["host"]):
            return PlainTextResponse("This table takes no requests from other sites.", 403)
        return self._app
