"""Uvicorn, in this process, on a socket that the GM can open to the LAN while it runs."""

import asyncio
import gc
import logging
import socket
import sys
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from weakref import WeakSet

import uvicorn
from sse_starlette.sse import SendTimeoutError

from scrounge.errors import Refusal
from scrounge.web.app import application
from scrounge.web.closing_window import on_closing
from scrounge.web.home import Home
from scrounge.web.listener import Listener, allow_enough_files, need_free
from scrounge.web.network import LOOPBACK, Network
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
        self._accepted: WeakSet[socket.socket] = WeakSet()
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
        allow_enough_files()
        # Windows' usual loop stops listening for good after one failed accept: github.com/python/cpython/issues/93821
        with on_closing(self._stop), asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self.serve())

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_THREADS))
        need_free(self.service.network.port, (LOOPBACK, self.service.network.lan_interface))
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

    def _stop(self) -> None:
        self.should_exit = True

    async def _listen(self) -> None:
        """Move to the network's present interface. Connections that are open stay open."""
        for listening in self.servers:
            listening.close()
        await super().startup([self._bind()])

    def _bind(self) -> socket.socket:
        network = self.service.network
        listener = Listener(network.interface, network.port, self._accepted, self._make_room)
        network.port = listener.getsockname()[1]
        return listener

    def _make_room(self) -> None:
        """Drop a connection of the device that has most, so that no one device can shut the others out."""
        transports = [it.transport for it in self.server_state.connections]
        devices = {it: (it.get_extra_info("peername") or ("",))[0] for it in transports if it}
        counts = Counter(devices.values())
        if devices:
            max(devices, key=lambda it: counts[devices[it]]).abort()


def _is_a_fault(record: logging.LogRecord) -> bool:
    """Dropping the stream of a phone that has stalled is routine."""
    error = record.exc_info[1] if record.exc_info else None
    while isinstance(error, ExceptionGroup):
        error = error.exceptions[0]
    return not isinstance(error, SendTimeoutError)
