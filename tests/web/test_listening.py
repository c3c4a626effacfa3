"""The table goes on listening, whatever its connections do."""

import errno
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

from scrounge import Refusal
from scrounge.web import listener
from scrounge.web.home import Home
from scrounge.web.network import LOOPBACK, Network
from scrounge.web.server import Server
from tests.systems import WINDOWS


@pytest.mark.parametrize("error", [ConnectionResetError(), OSError(errno.EINVAL, "The network name is gone")])
def test_a_failed_accept_does_not_end_the_listening(serve, monkeypatch, error):
    table, errors, accept = serve(), [error], socket.socket.accept

    def failing_once(listening):
        if errors:
            raise errors.pop()
        return accept(listening)

    monkeypatch.setattr(socket.socket, "accept", failing_once)
    assert table.sit(table.service.gm_link()).get("/gm/start").status_code == 200
    assert not errors


def test_more_connections_than_windows_can_watch_shut_nobody_out(serve):
    table = serve()
    if not WINDOWS:
        import resource

        allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, 2048), ceiling))
    with ExitStack() as idle:
        for _ in range(530):
            idle.enter_context(socket.create_connection((LOOPBACK, table.port), timeout=60))
        # The newcomer has an address of its own, where the system has more than one for loopback.
        source = LOOPBACK if sys.platform == "darwin" else "127.0.0.2"
        with socket.create_connection((LOOPBACK, table.port), 60, (source, 0)) as newcomer:
            newcomer.sendall(f"GET /join/{table.gm.token} HTTP/1.1\r\nHost: {LOOPBACK}\r\n\r\n".encode())
            assert newcomer.recv(12) == b"HTTP/1.1 303"
        assert len(table.server.server_state.connections) <= listener.MOST_CONNECTIONS


@pytest.mark.skipif(sys.platform == "darwin", reason="A Mac has one address for loopback.")
@pytest.mark.parametrize("lan", [False, True])
def test_a_second_copy_is_refused_the_port_whichever_address_the_first_is_on(tmp_path, lan):
    other = "127.0.0.2"
    with socket.create_server((LOOPBACK if lan else other, 0)) as first, pytest.raises(Refusal, match="is in use"):
        second = Server(Home(tmp_path), Network(first.getsockname()[1], lan, lan_interface=other))
        second.serve_table(None, lambda _: setattr(second, "should_exit", True))


def test_a_table_that_has_just_closed_can_open_on_its_port_again(serve):
    first = serve()
    with socket.create_connection((LOOPBACK, first.port)):
        first.stop()
        assert serve(port=first.port).port == first.port


@pytest.mark.skipif(WINDOWS, reason="Windows has no such limit.")
def test_a_macs_limit_on_open_files_is_raised():
    code = """from resource import *
from scrounge.web.listener import *
setrlimit(RLIMIT_NOFILE, (256, getrlimit(RLIMIT_NOFILE)[1]))
allow_enough_files()
print(getrlimit(RLIMIT_NOFILE)[0])"""
    assert int(subprocess.check_output([sys.executable, "-c", code])) > listener.MOST_CONNECTIONS + 100
