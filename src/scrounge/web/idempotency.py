"""A page that hears no answer sends its request again. It then gets the first one's answer, and nothing is done twice.

The page names each request with 128 random bits, which only it knows. Actions also have a receipt, kept in the
campaign's file, which outlasts a restart.
"""

import asyncio
import re
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

HEADER = "idempotency-key"
MOST_ANSWERS = 2_000
MOST_BYTES = 32_000_000
_NAME = re.compile(r"[0-9a-f]{32}")
# These say that the request was never taken up.
_NOT_FINAL = (401, 404, 429, 503)


@dataclass
class _Asked:
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    answer: list[Message] = field(default_factory=list)

    @property
    def size(self) -> int:
        return sum(len(message.get("body", b"")) for message in self.answer)


class Idempotency:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._asked: WeakValueDictionary[tuple[str, str], _Asked] = WeakValueDictionary()
        self._answered: dict[tuple[str, str], _Asked] = {}
        self._bytes = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        name = Headers(scope=scope).get(HEADER, "")
        if not _NAME.fullmatch(name):
            return await self._app(scope, receive, send)
        key = scope["path"], name
        asked = self._asked.setdefault(key, _Asked())
        attempt = _Attempt(asked, receive, send)
        await attempt.take_turn()
        try:
            if not asked.answer:
                await self._app(scope, attempt.receive, attempt.send)
            if not asked.answer and attempt.is_final:
                asked.answer = attempt.held
                self._keep(key, asked)
        finally:
            attempt.give_way()
            for message in () if attempt.streaming else asked.answer or attempt.held:
                # What lies outside this adds to the headers, and compresses the body, in place.
                await send({**message, "headers": list(message.get("headers", ()))})

    def _keep(self, key: tuple[str, str], asked: _Asked) -> None:
        if asked.size > MOST_BYTES:
            return
        self._answered[key] = asked
        self._bytes += asked.size
        while self._bytes > MOST_BYTES or len(self._answered) > MOST_ANSWERS:
            self._bytes -= self._answered.pop(next(iter(self._answered))).size


class _Attempt:
    """Attempts take turns, but none keeps its turn while it waits for the network, which may have lost it."""

    def __init__(self, asked: _Asked, receive: Receive, send: Send) -> None:
        self._asked, self._receive, self._send = asked, receive, send
        self._has_turn = False
        self.held: list[Message] = []
        self.streaming = False
        """Slow work reports as it goes and stops with its connection, so its answer is not kept."""

    @property
    def is_final(self) -> bool:
        return self._has_turn and bool(self.held) and self.held[0]["status"] not in _NOT_FINAL

    async def take_turn(self) -> None:
        self._has_turn = await self._asked.turn.acquire()

    def give_way(self) -> None:
        if self._has_turn:
            self._has_turn = False
            self._asked.turn.release()

    async def receive(self) -> Message:
        self.give_way()
        message = await self._receive()
        if self.streaming or message.get("more_body") or message["type"] != "http.request":
            return message
        await self.take_turn()
        return {"type": "http.disconnect"} if self._asked.answer else message

    async def send(self, message: Message) -> None:
        if message["type"] == "http.response.start" and "content-length" not in Headers(raw=message["headers"]):
            self.streaming = True
            self.give_way()
        if self.streaming:
            await self._send(message)
        else:
            self.held.append(message)
