import json
import socket
from concurrent.futures import ThreadPoolExecutor
from secrets import token_hex

from scrounge.web import idempotency, orders


def named():
    return {idempotency.HEADER: token_hex(16)}


def half_sent(table, path, name, body):
    head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {table.gm.token}\r\n"
    connection = socket.create_connection(("127.0.0.1", table.port), timeout=60)
    extra = "".join(f"{key}: {value}\r\n" for key, value in name.items())
    connection.sendall(f"{head}{extra}Content-Length: {len(body)}\r\n\r\n{body[:5]}".encode())
    return connection


def test_what_is_no_action_is_done_once_too_and_each_try_gets_the_same_answer(table):
    name, id = named(), table.seats()[0]["id"]
    links = [table.gm.post(f"/gm/seats/{id}/revoke", headers=name).json()["link"] for _ in range(2)]
    assert links == [table.seats()[0]["link"]] * 2
    assert table.gm.post(f"/gm/seats/{id}/revoke", headers=named()).json()["link"] != links[0]


def test_tries_that_overlap_make_one_campaign(serve):
    table, name = serve(), named()
    with ThreadPoolExecutor() as pool:
        made = list(
            pool.map(lambda _: table.gm.post("/gm/campaigns/new", data={"game": "phoenix"}, headers=name), range(3))
        )
    assert [it.json()["path"] for it in made] == [it["path"] for it in table.gm.data("start")["campaigns"]] * 3


def test_a_long_answer_is_whole_the_second_time(table):
    name = named()
    first, second = (table.gm.get("/gm/campaign/export", headers=name) for _ in range(2))
    assert first.headers["content-encoding"] == "gzip"
    assert (first.json(), first.headers["content-length"]) == (second.json(), second.headers["content-length"])


def test_a_try_that_is_stuck_halfway_holds_up_no_other_and_does_nothing_when_it_arrives(table):
    name, body = named(), json.dumps({"fields": {"expression": "d6 # once"}})
    with half_sent(table, "/api/do/roll", name, body) as stuck:
        table.gm.log()
        table.gm.post("/api/do/roll", content=body, headers=name).raise_for_status()
        stuck.sendall(body[5:].encode())
        assert stuck.recv(12) == b"HTTP/1.1 200"
    assert sum("once" in line for line in table.gm.log()) == 1


def test_half_a_request_is_dropped_in_time_and_may_be_sent_again(table, monkeypatch):
    name, body = named(), json.dumps({"fields": {"name": "Sam"}})
    with monkeypatch.context() as patched:
        patched.setattr(orders, "SILENCE_SECONDS", 0.05)
        with half_sent(table, "/api/seats/new", name, body) as stuck:
            assert stuck.recv(12) == b"HTTP/1.1 408"
    assert table.gm.post("/api/seats/new", content=body, headers=name).status_code == 200


def test_a_refusal_stands_so_that_a_late_try_cannot_act(table):
    name, order = named(), {"fields": {"name": "Irene Okafor"}}
    assert table.gm.post("/gm/seats/new", json=order, headers=name).status_code == 400
    table.gm.order(
        f"seats/{table.seats()[0]['id']}/change", {"name": "Pat", "characters": table.seats()[0]["characters"]}
    )
    assert table.gm.post("/gm/seats/new", json=order, headers=name).status_code == 400


def test_only_the_latest_answers_are_kept(table, monkeypatch):
    monkeypatch.setattr(idempotency, "MOST_ANSWERS", 1)
    name, path = named(), f"/gm/seats/{table.seats()[0]['id']}/revoke"
    first = table.gm.post(path, headers=name).json()
    table.gm.post(path, headers=named())
    assert table.gm.post(path, headers=name).json() != first
