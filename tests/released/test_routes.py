"""The released manual's web routes still take and give the same keys."""

import json
from base64 import b64encode
from itertools import accumulate

import pytest

from scrounge.web import rate_limits
from tests.released.breaks import BREAKS
from tests.web.harness import Served

REGIONS = {"main", "banner", "recent", "clock", "menu", "notices"}


@pytest.fixture
def table(tmp_path, monkeypatch):
    monkeypatch.setenv("SCROUNGE_HOME", str(tmp_path))
    for role in rate_limits.RATES:
        monkeypatch.setitem(rate_limits.RATES, role, rate_limits.Rate(10**6, 10**6))
    served = Served(tmp_path)
    call(served.gm, "POST /api/campaigns/new", fields={"game": "phoenix", "name": "Salt road", "demo": True})
    yield served
    served.stop()


def call(client, route, gives="", /, *, at="", status=200, **body):
    """`at` fills the braces in the route."""
    method, path = route.split()
    head, _, rest = path.partition("{")
    response = client.request(method, head + at + rest.partition("}")[2], json=body if method == "POST" else None)
    data = response.json() if "json" in response.headers.get("content-type", "") else response.content
    if route not in BREAKS:
        assert response.status_code == status, f"{route}: {response.text}"
        assert [key for key in gives.split() if key not in data] == [], route
    return data


def test_views(table):
    gm = table.client(headers={"Authorization": f"Bearer {table.gm.token}"})
    assert gm.get("/api/").is_redirect
    page = call(gm, "GET /api/{page}", " ".join(REGIONS), at="party")
    assert page["main"].keys() >= {"title", "blocks", "tabs", "offers"}
    assert page["menu"].keys() >= {"campaign", "game", "seat", "pages"}
    assert page["notices"].keys() >= {"drafts", "warning"}
    assert all("type" in block for block in page["main"]["blocks"])
    with gm.watching("party") as stream:
        heard = accumulate(({name} for name, _ in stream), set.union)
        assert any(names >= REGIONS for names in heard)


def test_commands(table):
    gm, roll = table.gm, {"expression": "3d6"}
    assert call(gm, "GET /api/commands")[0].keys() >= {"verb", "title", "summary", "page"}
    call(gm, "POST /api/form/{verb}", "first more", at="roll")
    odds = call(gm, "POST /api/odds/{verb}", "chance odds", at="rule.maintain", fields={"condition": "A4", "skill": 11})
    assert odds["odds"][0].keys() >= {"result", "chance"}
    do = "POST /api/do/{verb}"
    call(gm, do, "lines blocks facts", at="roll", fields=roll, dice=[6, 6, 3], receipt="any unique text")
    call(gm, do, "lines blocks facts", at="roll", fields=roll, secret=True, anyway=True, seed=1)
    call(table.player(), do, "lines blocks", at="roll", fields=roll, dice="6 6 3")
    assert call(gm, do, "blocks facts file warnings", at="export-inventory")["file"].keys() >= {"name", "data"}
    call(gm, "POST /api/undo", "lines blocks facts")
    call(gm, "POST /api/redo", "lines blocks facts")
    call(gm, do, "error field objection", at="roll", status=400)
    call(table.player(), "POST /api/undo", "error", status=403)
    call(table.client(), "GET /api/commands", "error", status=401)
    call(gm, "GET /api/{page}", "error", at="nowhere", status=404)


def test_drafts(table):
    gm, player = table.gm, table.player()
    draft = call(player, "POST /api/drafts", "id")["id"]
    call(player, "POST /api/do/{verb}", at="draft.make-one", draft=draft)
    call(player, "GET /api/drafts/{id}/file", at=draft)
    for seat, step in (player, "submit"), (gm, "return"), (player, "submit"), (gm, "approve"):
        call(seat, f"POST /api/drafts/{{id}}/{step}", at=draft)
    call(gm, "POST /api/drafts/{id}/discard", at=call(gm, "POST /api/drafts", "id")["id"])


def test_seats(table):
    gm = table.gm
    seat = call(gm, "POST /api/seats/new", "id link", fields={"name": "Sam", "characters": []})["id"]
    call(gm, "GET /api/seats/{id}", "name characters party", at=seat)
    call(gm, "POST /api/seats/{id}/change", at=seat, fields={"name": "Pat", "characters": []})
    call(gm, "POST /api/seats/{id}/revoke", "link", at=seat)
    call(gm, "POST /api/seats/{id}/remove", at=seat)
    call(gm, "POST /api/network/lan", fields={"open": False})
    call(gm, "POST /api/network/public", fields={"address": ""})
    call(gm, "POST /api/seats/gm/revoke", "link")


def test_campaigns(table):
    gm = table.gm
    path = call(gm, "GET /api/start", "campaigns")["campaigns"][0]["path"]
    backup = call(gm, "POST /api/campaign/backup")["backup"]
    export = gm.get("/api/campaign/export").raise_for_status().content
    assert json.loads(export)["name"] == "Salt road"
    call(gm, "POST /api/campaigns/import", fields={"file": {"name": "copy.json", "data": b64encode(export).decode()}})
    call(gm, "POST /api/campaigns/open", fields={"path": path})
    call(gm, "POST /api/campaigns/restore", fields={"path": path, "backup": backup})
