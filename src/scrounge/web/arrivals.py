"""Which devices have come to each seat, and whether they are still there.

An open stream proves nothing, since it outlives a lost phone by minutes. So a page answers each of the stream's pings.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import monotonic
from typing import Literal, NamedTuple

from starlette.requests import Request

from scrounge.web.network import Network

QUIET_SECONDS = 25
"""Two pings unanswered."""
BETWEEN_PAGES_SECONDS = 5
PATIENCE_SECONDS = 40
_MOST_DEVICES = 8
_KINDS = {"iPhone": "iPhone", "iPad": "iPad", "Android": "Android"}
THIS_COMPUTER = "This computer"

State = Literal["joined", "here", "quiet"]


class Device(NamedTuple):
    kind: str
    state: State
    minutes: int
    """Since it was last heard."""
    came_to: str
    """Which of this computer's addresses it knows, or nothing if it does not come by the LAN."""


@dataclass
class _Visit:
    kind: str
    came_to: str = ""
    heard: float = 0
    streams: int = 0
    left: float | None = None
    """When its last stream ended."""

    def state(self, now: float) -> State:
        if now - self.heard > QUIET_SECONDS:
            return "quiet"
        if self.streams:
            return "here"
        if self.left is None:
            return "joined"
        return "here" if now - max(self.left, self.heard) < BETWEEN_PAGES_SECONDS else "quiet"


class Arrivals:
    def __init__(self, network: Network) -> None:
        self._network = network
        self._visits: dict[str, dict[tuple[str, str], _Visit]] = {}
        self._shown: tuple[str, float] = ("", 0)

    def heard(self, seat: str, request: Request) -> None:
        self._visit(seat, request).heard = monotonic()

    @contextmanager
    def watching(self, seat: str, request: Request) -> Iterator[None]:
        visit = self._visit(seat, request)
        visit.streams += 1
        try:
            yield
        finally:
            visit.streams -= 1
            visit.left = monotonic()

    def forget(self, seat: str) -> None:
        self._visits.pop(seat, None)

    def at(self, seat: str) -> list[Device]:
        """Those that are there, or else the last phone that was. One that has changed its address is listed once."""
        now, visits = monotonic(), sorted(self._visits.get(seat, {}).values(), key=lambda it: -it.heard)
        devices = [Device(it.kind, it.state(now), int(now - it.heard) // 60, it.came_to) for it in visits]
        present = [it for it in devices if it.state != "quiet"]
        phones = [it for it in devices if it.kind != THIS_COMPUTER]
        return present + phones[:1] * all(it.state == "quiet" for it in phones)

    def waited_long(self, address: str) -> bool:
        """Whether the codes have shown this address for long enough that someone should have come."""
        if address != self._shown[0]:
            self._shown = address, monotonic()
        return monotonic() - self._shown[1] > PATIENCE_SECONDS

    def _visit(self, seat: str, request: Request) -> _Visit:
        client, came_to = request.client.host if request.client else "", request.scope["server"][0]
        tunnelled, agent = self._network.tunnelled(request.headers), request.headers.get("user-agent", "")
        kind = next((name for word, name in _KINDS.items() if word in agent), "Another device")
        if client == came_to and not tunnelled:
            kind = THIS_COMPUTER
        # Views read this from another thread, so a seat's visits are replaced and never changed.
        visits = self._visits.get(seat, {})
        if (client, kind) not in visits:
            latest = sorted(visits.items(), key=lambda it: -it[1].heard)[: _MOST_DEVICES - 1]
            visits = self._visits[seat] = {**dict(latest), (client, kind): _Visit(kind)}
        visit = visits[client, kind]
        visit.came_to = "" if tunnelled or kind == THIS_COMPUTER else came_to
        return visit
