"""Uvicorn, in this process, on a socket that the GM can open to the LAN while it runs."""

import asyncio
import errno
import gc
import logging
import signal
import socket
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import uvicorn
from sse_starlette.sse import SendTimeoutError

from scrounge.errors import Refusal
from scrounge.web.app import application
from scrounge.web.home import Home
from scrounge.web.network import Network
from scrounge.web.service import Service

# Each call to SQLite gives up the interpreter. By default it would wait 5 ms to get it back from a busy thread.
_SWITCH_SECONDS = 0.0005
# A view is thousands of short-lived objects, which the collector need not look through.
_YOUNG_OBJECTS = 20_000
# More than one seat can keep busy.
_THREADS = 32


class Server(uvicorn.Server):
    def __init__(self, home: Home, network: Network) -> None:
        self.service = Service(home, network, self._listen)
        self.servers = []
        config = uvicorn.Config(
            application(self.service),
            lifespan="off",
            ws="none",
            log_level="error",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        logging.getLogger("uvicorn.error").addFilter(_is_a_fault)

    def serve_table(self, path: Path | None, ready: Callable[[Service], None]) -> None:
        """Serve until interrupted. `ready` is called, off the event loop, once it listens."""
        self._path, self._ready = path, ready
        sys.setswitchinterval(_SWITCH_SECONDS)
        gc.set_threshold(_YOUNG_OBJECTS)
        self._close_with_the_terminal()
        self.run()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_THREADS))
        listener = self._bind()
        try:
            if self._path:
                await self.service.open(self._path)
        except Refusal:
            listener.close()
            raise
        await super().startup([listener])
        await asyncio.to_thread(self._ready, self.service)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self.service.close()
        await super().shutdown()

    def _close_with_the_terminal(self) -> None:
        """Closing the window is how most GMs close the table, and it deserves its backup too."""
        hang_up, in_charge = getattr(signal, "SIGHUP", None), threading.current_thread() is threading.main_thread()
        if hang_up and in_charge and signal.getsignal(hang_up) == signal.SIG_DFL:
            signal.signal(hang_up, self.handle_exit)

    async def _listen(self) -> None:
        """Move to the network's present interface. Connections that are open stay open."""
        for listening in self.servers:
            listening.close()
        await super().startup([self._bind()])

    def _bind(self) -> socket.socket:
        network = self.service.network
        try:
            listener = socket.create_server((network.interface, network.port))
        except OSError as error:
            busy = "is in use, perhaps by another Scrounge" if error.errno == errno.EADDRINUSE else "is not allowed"
            raise Refusal(f"Port {network.port} {busy}. Pick another with --port.") from None
        # Inherited by each connection. Without it, small replies wait 40 ms for an acknowledgement.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        network.port = listener.getsockname()[1]
        return listener


def _is_a_fault(record: logging.LogRecord) -> bool:
    """Dropping the stream of a phone that has stalled is routine."""
    error = record.exc_info[1] if record.exc_info else None
    while isinstance(error, ExceptionGroup):
        error = error.exceptions[0]
    return not isinstance(error, SendTimeoutError)
