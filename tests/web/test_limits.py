import socket
from contextlib import ExitStack

import pytest

from scrounge.web import rate_limits
from scrounge.web.orders import BODY_LIMIT


def test_a_body_that_says_it_is_too_large_is_refused_before_it_is_sent(table):
    head = f"POST /api/do/roll HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {table.gm.token}\r\n"
    with socket.create_connection(("127.0.0.1", table.port), timeout=20) as connection:
        connection.sendall(f"{head}Content-Length: {10**10}\r\n\r\n".encode())
        assert connection.recv(12) == b"HTTP/1.1 413"


def test_a_body_of_no_stated_length_is_cut_off_at_the_limit(table):
    response = table.player().post("/api/do/roll", content=iter([b" " * BODY_LIMIT, b"{}"]))
    assert response.status_code == 413
    assert "5 MB" in response.json()["error"]


@pytest.mark.parametrize(
    ("kind", "body"),
    [
        ("application/json", b"{"),
        ("application/json", b"[]"),
        ("application/json", b'{"fields": {"expression": "\xff"}}'),
        ("application/json", b'{"fields": {"expression": {"a": 1}}}'),
        ("application/json", b'{"fields": {"expression": ' + b"[" * 100_000 + b"}}"),
        ("application/json", b'{"fields": {"expression": "d6"}, "dice": [0.5]}'),
        ("application/json", b'{"fields": {"expression": "d6", "verb": 1}}'),
        ("application/json", b'{"expression": "d6"}'),
        ("application/x-www-form-urlencoded", b"expression=d6&_fields=1"),
        ("multipart/form-data", b"x"),
        ("multipart/form-data; boundary=b", b"--b\r\nnonsense\r\n\r\n"),
    ],
    ids=range(11),
)
def test_a_malformed_body_gets_a_message(table, kind, body):
    response = table.gm.post("/api/do/roll", content=body, headers={"content-type": kind})
    assert response.status_code == 400
    assert response.json()["error"]


def test_a_flood_is_refused_for_its_sender_alone(table, monkeypatch):
    flooder, other, stranger = table.player(0), table.player(1), table.client()
    monkeypatch.setattr(rate_limits, "monotonic", lambda: 10.0**9)
    for client, role in ((flooder, "player"), (stranger, "stranger")):
        burst = rate_limits.RATES[role].burst
        statuses = [client.get("/api/").status_code for _ in range(burst + 5)]
        assert 429 not in statuses[:burst]
        assert statuses[burst:] == [429] * 5
    other.do("roll", {"expression": "d6"})
    monkeypatch.setattr(rate_limits, "monotonic", lambda: 10.0**9 + 1)
    flooder.do("roll", {"expression": "d6"})


def test_one_seat_holds_only_so_many_streams(table):
    player = table.player()
    with ExitStack() as streams:
        held = [streams.enter_context(player.watching("log")) for _ in range(rate_limits.AT_ONCE["stream"])]
        held[-1].until("main")
        assert player.get("/api/events").status_code == 429
