"""A real server on loopback, in a thread, and the seats that call it."""

import json
from contextlib import contextmanager
from threading import Event, Thread
from urllib.parse import urlsplit

import httpx

from scrounge.web.home import Home
from scrounge.web.interfaces import Adapter
from scrounge.web.network import LOOPBACK, Network
from scrounge.web.server import Server

LAN_ADDRESS = "192.168.7.20"
"""Only ever put in headers and links. The LAN of these tests is loopback."""


class Served:
    def __init__(self, folder, path=None, port=0):
        self.adapters = [Adapter("wlan0", LAN_ADDRESS)]
        network = Network(port, lan_interface=LOOPBACK, find_adapters=lambda: self.adapters)
        self.server, ready, self._clients = Server(Home(folder), network), Event(), []
        self._thread = Thread(target=self.server.serve_table, args=(path, lambda _: ready.set()), daemon=True)
        self._thread.start()
        assert ready.wait(60)
        self.service, self.port, self.url = self.server.service, network.port, network.local
        self.gm = self.sit(self.service.gm_link())

    def client(self, **options):
        self._clients.append(Client(base_url=self.url, timeout=60, verify=False, trust_env=False, **options))
        return self._clients[-1]

    def sit(self, link):
        client = self.client()
        client.token = link.rpartition("/")[2]
        assert client.get(urlsplit(link).path).status_code == 303
        return client

    def seats(self, role="player"):
        return [seat for seat in self.gm.data("seats")["main"]["seats"] if seat["role"] == role]

    def player(self, number=0):
        seat = self.seats()[number]
        client = self.sit(seat["link"])
        client.id, client.characters = seat["id"], seat["characters"]
        return client

    def screen(self):
        return self.sit(self.seats("screen")[0]["link"])

    def stop(self):
        for client in self._clients:
            client.close()
        self.server.should_exit = True
        self._thread.join(30)


class Client(httpx.Client):
    def data(self, path):
        return self.get(f"/api/{path}").raise_for_status().json()

    def order(self, path, fields=None, status=200, **rest):
        response = self.post(f"/api/{path}", json={"fields": fields or {}, **rest})
        assert response.status_code == status, response.text
        return response.json()

    def do(self, verb, fields=None, status=200, **rest):
        return self.order(f"do/{verb}", fields, status, **rest)

    def log(self):
        return [line["text"] for entry in self.data("log")["main"]["entries"] for line in entry["lines"]]

    @contextmanager
    def watching(self, page, door="api"):
        with self.stream("GET", f"/{door}/events", params={"page": page}) as response:
            yield Stream(response.raise_for_status())


class Stream:
    def __init__(self, response):
        self._lines, self.events = response.iter_lines(), []

    def __iter__(self):
        """Each event's name and data, but for pings."""
        name, data, pings = "", [], 0
        for line in self._lines:
            if line.startswith("event: "):
                name = line[7:]
            elif line:
                data.append(line[6:])
            else:
                pings = pings + 1 if name == "ping" else 0
                assert pings < 6, "The event that was awaited never came."
                if name != "ping":
                    self.events.append((name, "\n".join(data)))
                    yield self.events[-1]
                data = []

    def until(self, region, text=""):
        return next(data for name, data in self if name == region and text in data)


def found(view, kind):
    """Every block of a kind in a view's JSON."""
    if isinstance(view, dict):
        if view.get("type") == kind:
            yield view
        view = list(view.values())
    if isinstance(view, list):
        for part in view:
            yield from found(part, kind)


def words(view):
    return json.dumps(view, ensure_ascii=False)
