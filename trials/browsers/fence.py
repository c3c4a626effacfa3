"""A SOCKS proxy that knows one made-up name, and refuses every other.

A browser takes that name for no secure context, as it does a laptop's address on the LAN. And nothing that a browser
asks for by itself leaves this machine.
"""

import socket
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

LOOPBACK = "127.0.0.1"
NAME = "table.test"
_GRANTED, _REFUSED = 0, 2


class Fence(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, table_port: int) -> None:
        super().__init__((LOOPBACK, 0), _Visit)
        self.table_port, self.port = table_port, self.server_address[1]
        Thread(target=self.serve_forever, daemon=True).start()


class _Visit(BaseRequestHandler):
    def handle(self) -> None:
        browser, port = self.request, self.server.table_port
        with suppress(OSError, IndexError):
            browser.recv(257)
            browser.sendall(b"\5\0")
            ours = browser.recv(262)[4:] == bytes([len(NAME)]) + NAME.encode() + port.to_bytes(2)
            browser.sendall(bytes([5, _GRANTED if ours else _REFUSED, 0, 1, *[0] * 6]))
            if ours:
                with socket.create_connection((LOOPBACK, port)) as table:
                    Thread(target=_pass_on, args=(table, browser), daemon=True).start()
                    _pass_on(browser, table)


def _pass_on(source: socket.socket, sink: socket.socket) -> None:
    with suppress(OSError):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while data := source.recv(65_536):
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)
