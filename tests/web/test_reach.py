"""What Seats says of the network and of each phone. The trial `network` does the same between real interfaces."""

import re

import pytest
from starlette.requests import Request

from scrounge.web import arrivals, network
from scrounge.web.interfaces import Adapter
from tests.web.harness import LAN_ADDRESS

WIFI, VPN = Adapter("wlan0", LAN_ADDRESS), Adapter("tun0", "10.8.0.2")


@pytest.fixture
def opened(table, monkeypatch):
    monkeypatch.setattr(network, "FRESH_SECONDS", 0)
    monkeypatch.setattr(arrivals, "monotonic", lambda: table.now)
    table.now = 1000
    table.gm.order("network/lan", {"open": True})
    return table


def from_a_phone(to=LAN_ADDRESS):
    headers = [(b"host", to.encode()), (b"user-agent", b"Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)")]
    return Request({"type": "http", "headers": headers, "client": ("192.168.7.31", 1), "server": (to, 80)})


def leads_to(table):
    return re.search(r"//([\d.]+)", table.seats()[0]["link"])[1]


def headline(table):
    return re.search(r'role="status">\s*<h2>(.*)</h2>', table.gm.get("/gm/seats").text)[1]


def devices(table):
    return [(it["kind"], it["state"]) for it in table.seats()[0]["devices"]]


def test_the_codes_follow_the_laptop_without_a_reload(opened):
    with opened.gm.watching("seats", "gm") as stream:
        stream.until("main", f"http://{LAN_ADDRESS}:")
        opened.adapters = [VPN, Adapter("wlan0", "172.20.10.2")]
        stream.until("main", "http://172.20.10.2:")
        opened.adapters = [VPN]
        stream.until("main", "These codes lead to a VPN")
        opened.adapters = []
        stream.until("main", "This computer is on no network")


def test_the_gms_pick_is_remembered_follows_its_interface_and_gives_way_while_that_is_gone(opened, serve):
    opened.adapters = [WIFI, Adapter("eth0", "10.0.0.5"), Adapter("eth0", "10.0.1.5")]
    assert opened.gm.order("network/address", {"address": "10.9.9.9"}, status=400)["field"] == "address"
    opened.gm.order("network/address", {"address": "10.0.1.5"})
    assert leads_to(opened) == "10.0.1.5"

    later = serve("phoenix")
    later.gm.order("network/lan", {"open": True})
    assert leads_to(later) == LAN_ADDRESS
    later.adapters = [WIFI, Adapter("eth0", "10.0.0.77")]
    assert leads_to(later) == "10.0.0.77"
    later.gm.order("network/address")
    assert leads_to(later) == LAN_ADDRESS


def test_a_phone_joins_is_here_and_goes_quiet_though_its_stream_stays_open(opened):
    id, known = opened.seats()[0]["id"], opened.service.arrivals
    assert (devices(opened), headline(opened)) == ([], "Waiting for the first phone")
    known.heard(id, from_a_phone())
    assert (devices(opened), headline(opened)) == ([("iPhone", "joined")], "Waiting for the first phone")
    with known.watching(id, from_a_phone()):
        assert (devices(opened), headline(opened)) == ([("iPhone", "here")], "1 phone is here, 3 to come")
        opened.now += 26
        assert (devices(opened), headline(opened)) == ([("iPhone", "quiet")], "Every phone has gone quiet")
        known.heard(id, from_a_phone())
    assert devices(opened) == [("iPhone", "here")], "It may only be turning to another page."
    opened.now += 6
    assert devices(opened) == [("iPhone", "quiet")]
    opened.gm.order(f"seats/{id}/revoke")
    assert devices(opened) == []


@pytest.mark.parametrize(("system", "advice"), [("win32", "Private"), ("darwin", "System Settings"), ("linux", "ufw")])
def test_help_comes_when_no_phone_does_and_a_tab_on_the_laptop_is_no_phone(opened, monkeypatch, system, advice):
    monkeypatch.setattr("scrounge.web.seat_views.sys", type("System", (), {"platform": system}))
    player = opened.player()
    with player.watching("sheet") as stream:
        stream.until("main")
        assert headline(opened) == "Waiting for the first phone"
        opened.now += 41
        player.data("seats/here")
        assert (devices(opened), headline(opened)) == ([("This computer", "here")], "No phone has arrived")
    assert advice in opened.gm.get("/gm/seats").text.partition('class="cards seats"')[0]


def test_the_gm_learns_on_any_page_that_a_new_address_has_cut_a_phone_off(opened):
    id, known = opened.seats()[0]["id"], opened.service.arrivals
    known.heard(id, from_a_phone())
    with known.watching(id, from_a_phone()):
        opened.adapters = [WIFI, Adapter("ap0*", "192.168.137.1")]
        assert opened.gm.data("party")["stranded"] == [], "The address that it knows is still there."
        opened.adapters = [Adapter("wlan0", "172.20.10.2")]
        assert opened.gm.data("party")["stranded"] == ["Irene Okafor"]
        assert (devices(opened), headline(opened)) == ([("iPhone", "quiet")], "This computer's address has changed")
        known.heard(id, from_a_phone("172.20.10.2"))
        assert (opened.gm.data("party")["stranded"], headline(opened)) == ([], "1 phone is here, 3 to come")
