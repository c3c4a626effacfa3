"""Where the server listens, the names that it answers to, and the links that reach it."""

import re
import socket
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from time import monotonic
from urllib.parse import urlsplit

from scrounge.errors import Refusal
from scrounge.web.interfaces import Adapter, Interface, adapters, ranked

LOOPBACK = "127.0.0.1"
FRESH_SECONDS = 1.0
_PUBLIC = re.compile(r"(?:(https?)://)?([a-z0-9.-]{1,253}|\[[0-9a-f:]{2,45}\])(?::(\d{1,5}))?/?")
_USUAL_PORTS = {"http": "80", "https": "443"}


@dataclass
class Network:
    port: int
    lan: bool = False
    public: str = ""
    lan_interface: str = "0.0.0.0"
    find_adapters: Callable[[], list[Adapter]] = adapters
    picked: tuple[str, str] = ("", "")
    """The name of the interface that the GM wants in the codes, and the address that it had then."""
    _found: tuple[float, list[Interface]] | None = None

    @property
    def interface(self) -> str:
        return self.lan_interface if self.lan else LOOPBACK

    @property
    def local(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    def interfaces(self) -> list[Interface]:
        """Those that the table is open on, the best first. They are looked up often, since a laptop's change."""
        if not self.lan:
            return []
        if self._found is None or monotonic() - self._found[0] >= FRESH_SECONDS:
            self._found = monotonic(), ranked(self.find_adapters())
        return self._found[1]

    def chosen(self) -> Interface | None:
        """The GM's pick while it is connected, whatever address it has by now, and otherwise the best."""
        name, address = self.picked
        found = self.interfaces()
        return min(found, key=lambda it: (it.name != name, (it.name, it.address) != (name, address)), default=None)

    def nearby(self) -> str:
        """The address for a device in the room."""
        return f"http://{chosen.address}:{self.port}" if (chosen := self.chosen()) else self.local

    def answers_to(self, host: str, reached_at: str) -> bool:
        """Whether a Host header names us. Any other name may be a stranger's, pointed at this computer."""
        host = host.lower()
        name = re.sub(r":\d{1,5}$", "", host)
        ours = name in (LOOPBACK, "localhost") or self.is_public(host)
        if not self.lan:
            # A connection made while the LAN was open may have outlasted it.
            return ours and reached_at == LOOPBACK
        own = socket.gethostname().lower()
        return ours or name in (reached_at, own, f"{own}.local")

    def is_public(self, host: str) -> bool:
        return bool(self.public) and host == urlsplit(self.public).netloc

    def tunnelled(self, headers: Mapping[str, str]) -> bool:
        return self.is_public(headers["host"]) or "x-forwarded-proto" in headers

    def trusts(self, origin: str, host: str) -> bool:
        """Whether a request comes from one of our own pages. A tunnel may have rewritten its Host."""
        return bool(origin) and origin.lower() in (
            self.public,
            "" if self.is_public(host) else f"http://{host.lower()}",
        )


def link(address: str, token: str) -> str:
    return f"{address}/join/{token}"


def read_public(typed: str) -> str:
    """The origin that a browser would send for this address."""
    if not typed.strip():
        return ""
    found = _PUBLIC.fullmatch(typed.strip().lower())
    if not found or int(found[3] or 0) > 65_535:
        raise Refusal("Give an address with no path, like https://table.example.org.", field="address")
    scheme, name, port = found.groups()
    scheme = scheme or ("http" if port and port != "443" else "https")
    return f"{scheme}://{name}" + (f":{port}" if port and port != _USUAL_PORTS[scheme] else "")
