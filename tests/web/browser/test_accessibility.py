"""Axe is slow, so each page gets one theme and width here. `--every-way` gives each all four."""

from playwright.sync_api import expect

from tests.web.browser.accessibility import WAYS, axe_findings, every_page, faults_of
from tests.web.browser.acts import find, press, slip


def tour(request, page, ids, start):
    every_way = request.config.getoption("--every-way")
    ways = (WAYS if every_way else [WAYS[number % 4]] for number in range(start, start + len(ids)))
    return [fault for id, chosen in zip(ids, ways, strict=True) for fault in faults_of(page, id, chosen)]


def test_the_gms_pages_pass_axe_and_fit_a_phone(serve, devices, game, request):
    table = serve(game)
    table.gm.do("quick-foe", {"name": "Raider", "count": 2})
    table.gm.do("start-fight")
    gm, ids = devices.laptop(table), every_page(table.service.table.campaign.world())
    faults = tour(request, gm, [*ids, "start"], 3 * (game == "phoenix"))
    gm.goto(f"{table.url}/screen/screen")
    assert faults + tour(request, gm, ["screen"], 1) == []


def test_a_players_pages_pass_axe_fit_a_phone_and_suit_a_thumb(serve, devices, game, request):
    table = serve(game)
    player, who = table.player(), table.seats()[0]["name"]
    phone = devices.phone(table, who)
    press(phone.locator(".stats"), "%")
    expect(slip(phone)).to_contain_text(who)
    faults = axe_findings(phone)
    find(phone, "attack")
    faults += axe_findings(phone)
    player.order("drafts")
    live = table.service.table
    ids = every_page(live.campaign.world(live.moment.places[player.token].seat))
    assert faults + tour(request, phone, ids, 3 * (game != "phoenix")) == []
