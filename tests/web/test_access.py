import re
import socket
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import httpx
import pytest

from scrounge import Refusal
from scrounge.web import network
from scrounge.web.access import SeatedRoute
from scrounge.web.app import ROUTES
from tests.web.harness import LAN_ADDRESS

AS_A_PAGE = {"accept": "text/html"}
FOR_ALL = {
    "GET /pictures/{hash}",
    "GET /pictures/{id}/{name}",
    "GET /",
    "GET /events",
    "GET /seats/here",
    "GET /{page}",
}
FOR_PLAYERS = {
    "GET /commands",
    "GET /found",
    "POST /form/{verb}",
    "POST /odds/{verb}",
    "POST /do/{verb}",
    "POST /facts/{verb}",
    "POST /point",
    "POST /dice/{id}",
    "POST /drafts",
    "GET /drafts/{id}/file",
    "POST /drafts/{id}/submit",
}


def status_of(client, method, path):
    with client.stream(method, path) as response:
        return response.status_code


def test_every_route_refuses_every_seat_that_it_does_not_name(table, unhurried):
    clients = {"stranger": table.client(), "screen": table.screen(), "player": table.player(), "gm": table.gm}
    own_door = f"player-{clients['player'].id}"
    allowed = {"stranger": set(), "screen": FOR_ALL, "player": FOR_ALL | FOR_PLAYERS}
    assert [route.path for route in ROUTES if not isinstance(route, SeatedRoute)] == [
        "/static/{game}/{digest}/{name}",
        "/",
        "/join/{token}",
    ]
    for route in (route for route in ROUTES if isinstance(route, SeatedRoute)):
        method, pattern = min(route.methods), route.path.removeprefix("/{door}")
        for role, client in clients.items():
            path = pattern.format(
                page="screen" if role == "screen" else "log", verb="roll", id="none", hash="none", name="none"
            )
            for door in ("api", "gm", "player", "screen", own_door, "player-another"):
                if role == "gm" and door == "screen":
                    may = f"{method} {pattern}" in FOR_ALL
                else:
                    doors = ("api", role, own_door if role == "player" else "")
                    may = door in doors and (role == "gm" or f"{method} {pattern}" in allowed[role])
                refused = status_of(client, method, f"/{door}{path}") in (401, 403)
                assert refused != may, (role, door, method, path)


def test_a_player_is_refused_every_command_of_the_gms_and_each_of_its_pages(serve, game, unhurried):
    table = serve(game)
    player, before = table.player(), table.gm.log()
    commands = table.service.table.campaign.game.commands
    for verb in (verb for verb, command in commands.items() if command.open_to in ("gm", "owed")):
        for route in ("do", "form", "odds"):
            player.order(f"{route}/{verb}", status=403)
    for page in ("seats", "campaign", "foes", "options", "content"):
        assert player.get(f"/player/{page}").status_code == 404
    assert table.gm.log() == before


def test_a_player_acts_only_for_their_own_characters_and_never_in_the_gms_ways(table):
    player, other = table.player(0), table.player(1)
    refusal = player.do("roll", {"expression": "3d6", "who": other.characters[0]}, status=403)
    assert refusal["field"] == "who"
    mine = {"expression": "3d6", "who": player.characters[0]}
    for way in ({"secret": True}, {"seed": 1}, {"request": True}):
        player.do("roll", mine, status=403, **way)
    player.do("roll", mine | {"hidden": True}, status=403)
    assert "= 15" in player.do("roll", mine, dice=[6, 6, 3])["lines"][0]["text"]


def test_a_link_is_exchanged_for_a_cookie_that_scripts_cannot_read(table):
    link = table.seats()[0]["link"]
    response = table.client().get(link)
    assert response.headers["location"] == f"/player-{table.seats()[0]['id']}/sheet"
    assert [bool(re.search("HttpOnly.*SameSite=lax", it)) for it in response.headers.get_list("set-cookie")] == [
        True
    ] * 2
    assert len(link.rpartition("/")[2]) >= 22
    assert table.client().get(link[:-1]).status_code == 401


def test_two_seats_in_one_browser_each_stay_who_they_are(table):
    browser, seats = table.client(), table.seats()[:2]
    doors = [browser.get(seat["link"]).headers["location"].removesuffix("/sheet") for seat in seats]
    for door, seat, other in zip(doors, seats, reversed(seats), strict=True):
        page = browser.get(f"{door}/sheet")
        assert f"<h1>{seat['name']}" in page.text
        assert not any(each["link"].rpartition("/")[2] in door + page.text for each in seats)
        for who, status in ((seat, 200), (other, 403)):
            order = {"fields": {"expression": "d6", "who": who["characters"][0]}}
            assert browser.post(f"{door}/do/roll", json=order).status_code == status
        with browser.watching("sheet", door[1:]) as stream:
            assert f"<h1>{seat['name']}" in stream.until("main")
        assert f'href="{door}/"' in browser.get(f"{door}/nowhere", headers=AS_A_PAGE).text
    table.gm.order(f"seats/{seats[0]['id']}/revoke")
    assert [browser.get(f"{door}/sheet").status_code for door in doors] == [401, 200]


def test_a_bookmark_and_a_cookie_from_the_first_release_lead_to_the_seats_own_door(table):
    first, second = table.player(0), table.player(1)
    browser = table.client()
    browser.cookies.set(f"scrounge-{table.port}-player", first.token, domain="127.0.0.1")
    page = browser.get("/player/log?words=a%20b", headers=AS_A_PAGE, follow_redirects=True)
    assert (page.url.path, page.url.params["words"]) == (f"/player-{first.id}/log", "a b")
    browser.get(f"/join/{second.token}")
    assert "<h1>Irene" in browser.get(f"/player-{first.id}/sheet").text
    assert browser.data("sheet")["main"]["title"] == "Walter Szabo"


def test_another_browser_is_told_to_scan_again_and_a_dead_link_to_ask_for_a_new_one(table):
    player, other = table.player(0), table.player(1)
    page = f"/player-{player.id}/sheet"
    for browser in (table.client(), other):
        assert "Scan your code again" in browser.get(page, headers=AS_A_PAGE).text
    table.gm.order(f"seats/{player.id}/revoke")
    for path in (page, f"/join/{player.token}"):
        assert "can give you a new one" in player.get(path, headers=AS_A_PAGE).text


def test_a_links_token_also_serves_a_program(table):
    script = table.client(headers={"authorization": f"Bearer {table.player().token}"})
    assert script.data("sheet")["menu"]["seat"]["role"] == "player"


def test_revoking_a_link_shuts_out_its_cookie_and_ends_its_stream(table):
    player = table.player()
    with player.watching("sheet") as stream:
        stream.until("main")
        link = table.gm.order(f"seats/{player.id}/revoke")["link"]
        assert list(stream) == []
    assert player.get("/player/sheet").status_code == player.get(f"/join/{player.token}").status_code == 401
    assert table.sit(link).get("/player/sheet").status_code == 200


def test_revoking_the_gms_link_keeps_only_the_browser_that_did_it(table):
    tablet = table.sit(table.service.gm_link())
    table.gm.order("seats/gm/revoke")
    assert (table.gm.get("/gm/party").status_code, tablet.get("/gm/party").status_code) == (200, 401)


def test_the_gms_browser_shows_the_shared_screen_without_secrets_and_may_try_a_players_link(table):
    table.gm.do("note", {"text": "The well is poisoned"})
    table.gm.get(table.seats()[0]["link"])
    assert "poisoned" in table.gm.get("/gm/notes").text
    assert "poisoned" not in table.gm.get("/screen/screen").raise_for_status().text
    assert "poisoned" not in table.gm.get("/player/notes").raise_for_status().text


@pytest.mark.parametrize("lan", [False, True])
def test_a_strangers_host_or_origin_is_refused(table, lan):
    table.gm.order("network/lan", {"open": lan})
    for host in ("evil.example", f"evil.example:{table.port}", "127.0.0.1.evil.example", "10.1.2.3", ""):
        assert table.gm.get("/gm/party", headers={"host": host}).status_code == 400
    before = table.gm.log()
    for origin in ("http://evil.example", "null", "", f"http://127.0.0.1:{table.port + 1}"):
        assert table.gm.post("/gm/undo", headers={"origin": origin}).status_code == 403
    assert table.gm.log() == before
    assert table.gm.post("/gm/undo", headers={"origin": table.url}).status_code == 200


def test_the_lan_is_closed_until_the_gm_opens_it(table):
    phone, by_name = table.player(), {"host": f"{socket.gethostname()}.local:{table.port}"}
    assert table.seats()[0]["link"].startswith(table.url)
    assert phone.get("/player/sheet", headers=by_name).status_code == 400
    table.gm.order("network/lan", {"open": True})
    assert table.seats()[0]["link"] == f"http://{LAN_ADDRESS}:{table.port}/join/{phone.token}"
    assert phone.get("/player/sheet", headers=by_name).status_code == 200
    table.gm.order("network/lan", {"open": False})
    assert phone.get("/player/sheet", headers=by_name).status_code == 400
    assert table.client().get("/static/_/0/table.js").status_code == 200


def test_only_an_open_lan_widens_the_interface_and_the_addresses_that_are_answered():
    closed, opened = network.Network(80), network.Network(80, lan=True)
    assert (closed.interface, opened.interface) == ("127.0.0.1", "0.0.0.0")
    assert [it.answers_to(f"{LAN_ADDRESS}:80", reached_at=LAN_ADDRESS) for it in (closed, opened)] == [False, True]
    assert not closed.answers_to("localhost", reached_at=LAN_ADDRESS)


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("Table.Example.org", "https://table.example.org"),
        (" https://table.example.org:443/ ", "https://table.example.org"),
        ("100.64.0.7:8642", "http://100.64.0.7:8642"),
        ("", ""),
    ],
)
def test_a_public_address_is_read_as_people_type_it(typed, origin):
    assert network.read_public(typed) == origin


@pytest.mark.parametrize("typed", ["javascript:alert(1)", "https://a.example/path", "https://me@a.example", "a:99999"])
def test_a_public_address_is_only_a_host(typed):
    with pytest.raises(Refusal, match="no path"):
        network.read_public(typed)


@pytest.mark.parametrize("keeps_host", [True, False])
def test_a_remote_player_plays_through_a_proxy_once_the_gm_names_it(table, keeps_host):
    upstream = table.client()

    class Proxy(BaseHTTPRequestHandler):
        def do_GET(self):
            headers = {name: value for name, value in self.headers.items() if keeps_host or name != "Host"}
            body = self.rfile.read(int(self.headers.get("content-length", 0)))
            request = httpx.Request(self.command, table.url + self.path, headers=headers, content=body)
            response = upstream.send(request, stream=True)
            self.send_response(response.status_code)
            for name, value in response.headers.multi_items():
                if name not in ("transfer-encoding", "connection"):
                    self.send_header(name, value)
            self.end_headers()
            for chunk in response.iter_raw():
                self.wfile.write(chunk)

        do_POST = do_GET

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        Thread(target=proxy.serve_forever, args=[0.02], daemon=True).start()
        public = f"table.example:{proxy.server_port}"
        far = table.client(headers={"Host": public, "Origin": f"http://{public}"})
        far.base_url = f"http://127.0.0.1:{proxy.server_port}"
        assert far.get("/static/_/0/table.js").status_code == (400 if keeps_host else 403)
        table.gm.order("network/public", {"address": public})
        link = table.seats()[0]["public_link"]
        assert far.get(link.removeprefix(f"http://{public}")).headers["location"].endswith("/sheet")
        with far.watching("sheet") as stream:
            far.do("roll", {"expression": "d6 # from afar"})
            assert stream.until("recent", "from afar")
            table.gm.order("seats/" + table.seats()[0]["id"] + "/revoke")
        proxy.shutdown()


def test_behind_https_the_cookie_is_secure(table):
    table.gm.order("network/public", {"address": "table.example"})
    path = f"/join/{table.player().token}"
    assert "Secure" in table.client().get(path, headers={"host": "table.example"}).headers["set-cookie"]
    assert "Secure" not in table.client().get(path).headers["set-cookie"]


def test_every_answer_carries_a_strict_policy_and_pages_load_nothing_from_elsewhere(table):
    for path in (
        "/gm/party",
        "/gm/start",
        "/gm/seats",
        "/gm/none",
        "/player/sheet",
        "/api/log",
        "/static/_/0/table.js",
    ):
        response = table.gm.get(path, headers={"accept": "text/html"})
        policy = response.headers["content-security-policy"]
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy and "*" not in policy
        assert not re.search(r"""(src|href|action)=["'](\w+:|//)| style=""", response.text)


def test_the_manual_lists_every_route():
    manual = (Path(__file__).parents[2] / "docs/web-api.md").read_text(encoding="utf-8")
    routes = {f"{min(it.methods)} {it.path.replace('{door}', 'api')}" for it in ROUTES if isinstance(it, SeatedRoute)}
    assert set(re.findall(r"`((?:GET|POST) [^`?]+)", manual)) == routes
