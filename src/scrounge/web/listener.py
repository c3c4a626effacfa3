"""The listening socket, which behaves alike on every system."""

import errno
import socket
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any
from weakref import WeakSet

from scrounge.errors import Refusal

MOST_CONNECTIONS = 480
"""On Windows, an event loop that watches more than 512 sockets ends with an error."""
_MOST_FILES = 1024


class Listener(socket.socket):
    def __init__(self, host: str, port: int, accepted: WeakSet[socket.socket], make_room: Callable[[], None]) -> None:
        """`accepted` may hold the connections of an earlier listener. `make_room` is to close one of them."""
        try:
            super().__init__(fileno=socket.create_server((host, port)).detach())
        except OSError as error:
            raise _refusal(port, error) from None
        self._accepted, self._make_room = accepted, make_room
        # Each connection inherits it. Without it, small replies wait 40 ms for an acknowledgement.
        self.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def accept(self) -> tuple[socket.socket, Any]:
        if sum(it.fileno() >= 0 for it in self._accepted) >= MOST_CONNECTIONS:
            self._make_room()
            raise BlockingIOError
        try:
            connection, address = super().accept()
        except ConnectionError:
            # A phone gave up while it waited. The loop knows only this kind to be routine.
            raise ConnectionAbortedError from None
        self._accepted.add(connection)
        return connection, address


def need_free(port: int, hosts: Iterable[str]) -> None:
    """Windows and macOS let one program listen on every address, and another on one of them, and split the callers.

    The same address twice is refused everywhere. Binding without listening wakes no firewall.
    """
    for host in hosts:
        with socket.socket() as probe:
            if sys.platform != "win32":
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                probe.bind((host, port))
            except OSError as error:
                if error.errno == errno.EADDRINUSE:
                    raise _refusal(port, error) from None


def allow_enough_files() -> None:
    """A Mac allows 256 at first. Connections could take them all, and leave none to save the campaign with."""
    if sys.platform != "win32":
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < _MOST_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (_MOST_FILES, ceiling))


def _refusal(port: int, error: OSError) -> Refusal:
    busy = "is in use, perhaps by another Scrounge" if error.errno == errno.EADDRINUSE else "is not allowed"
    return Refusal(f"Port {port} {busy}. Pick another with --port.")
