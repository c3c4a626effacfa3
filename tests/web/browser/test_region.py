"""The Region page, by mouse, finger and keyboard."""

import pytest
from playwright.sync_api import expect

from scrounge.games.wasteland.atlas.drawing.outlines import middle
from scrounge.games.wasteland.atlas.records import Underlay
from scrounge.games.wasteland.region.hexes import column_and_row
from scrounge.games.wasteland.region.places import party_hex
from tests.games.wasteland.atlas.land import VALLEY, laid, land, picture
from tests.web.browser.accessibility import AXE, TOO_SMALL, TOO_WIDE
from tests.web.browser.acts import live, press, send
from tests.web.browser.touch import Fingers, drag

_PLACE = "(svg, [x, y]) => { const it = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()); return [it.x, it.y]; }"
OVERLAPS = """() => {
    const names = [...document.querySelectorAll(".hx-name:not(.crowded)")];
    const depth = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
    const meet = (one, other) => depth(one.getBoundingClientRect(), other.getBoundingClientRect()) > 3;
    const covering = names.filter((one, at) => names.slice(0, at).some((other) => meet(one, other)));
    return [names.length, covering.map((each) => each.textContent)];
}"""


@pytest.fixture
def campaign(table):
    campaign = table.service.table.campaign
    campaign.do("region", blank=True, columns=12, rows=8, anyway=True)
    campaign.do("move-party", hex="0303", home=True)
    campaign.do("set", option="road_encounters", value="no")
    return laid(campaign, VALLEY)


def opened(page):
    page.goto(page.url.rpartition("/")[0] + "/region")
    expect(live(page).locator(".hexmap:not([data-loading]) .hx-layer-land .hx-plains").first).to_be_attached()
    return page


def over(page, hex):
    return tuple(page.locator("#main .hx-sheet").evaluate(_PLACE, middle(column_and_row(hex))))


def take(gm, box, tool):
    gm.locator(".toolbar summary", has_text=box).click()
    gm.locator(".toolbar").get_by_role("button", name=tool, exact=True).click()


def findings(page):
    return [(it["id"], it["nodes"][0]["html"]) for it in AXE.run(page).response["violations"]]


def test_the_gm_paints_taps_a_hex_and_sets_out(table, campaign, devices):
    gm = opened(devices.laptop(table, viewport={"width": 1280, "height": 720}, color_scheme="dark"))
    take(gm, "Paint", "Highway")
    drag(gm, over(gm, "0303"), over(gm, "0306"))
    expect(gm.locator(".hx-layer-land .hx-road").first).to_be_attached()
    assert [land(campaign)[f"030{row}"].roads for row in range(3, 7)] == [(3,), (0, 3), (0, 3), (0,)]
    gm.get_by_role("button", name="Done").click()

    gm.mouse.click(*over(gm, "0305"))
    expect(gm.locator(".looking")).to_contain_text("20 km south")
    expect(gm.locator(".hx-route")).to_have_attribute("d", "M231 250 231 350 231 450")
    expect(gm.get_by_role("button", name="Set out").first).to_be_in_viewport()
    assert gm.evaluate("document.documentElement.scrollHeight") == 720
    assert findings(gm) == []
    press(gm.locator(".looking"), "Set out")
    expect(gm.locator(".looking")).to_be_empty()
    assert party_hex(campaign.world()) == "0305"


def test_the_keyboard_reaches_every_hex_and_paints(table, campaign, devices):
    gm = opened(devices.laptop(table))
    gm.locator(".hexmap").focus()
    for _ in range(4):
        gm.keyboard.press("ArrowRight")
    expect(gm.locator("region-map .spoken")).to_contain_text("Forest. 40 km east")
    take(gm, "Paint", "Swamp")
    for key in ("Enter", "ArrowDown", "Enter"):
        gm.keyboard.press(key)
    expect(gm.locator(".hx-layer-land .hx-swamp").first).to_be_attached()
    assert [id for id, hex in land(campaign).items() if hex.terrain == "swamp"] == ["0703", "0704"]


def test_a_player_pinches_pins_and_finds_the_pin_in_the_list(table, campaign, devices):
    phone = opened(devices.phone(table, table.seats()[0]["name"], color_scheme="light"))
    (x, y), fingers = over(phone, "0303"), Fingers(phone)
    before = over(phone, "0304")[1] - y
    fingers.down((x - 20, y), (x + 20, y)).move((x - 30, y), (x + 30, y)).up()
    assert over(phone, "0304")[1] - over(phone, "0303")[1] == pytest.approx(1.5 * before, rel=0.05)
    fingers.tap(over(phone, "0403"))
    press(phone.locator(".looking"), "Pin a note")
    phone.locator("dialog").get_by_label("Note").fill("Good water")
    send(phone.locator("dialog"))
    expect(phone.locator(".hx-name-pin")).to_have_text("Good water")
    expect(phone.locator(".looking")).to_contain_text("Good water")
    assert (phone.evaluate(TOO_WIDE), phone.evaluate(TOO_SMALL), findings(phone)) == (False, [], [])
    phone.get_by_role("button", name="Places").click()
    phone.get_by_role("searchbox", name="Find a place").fill("good")
    phone.locator(".gazetteer li:visible button").click()
    expect(phone.locator(".looking .hex-card")).to_be_focused()


def test_the_gm_lines_up_a_picture_and_previews_it(table, campaign, devices):
    campaign.do("region-picture", file=picture())
    gm, before = opened(devices.laptop(table)), campaign.world().one(Underlay).placing.across
    take(gm, "More", "Line up the hexes")
    drag(gm, over(gm, "0402"), over(gm, "0406"))
    gm.locator("dialog").get_by_label("Hexes").fill("8")
    send(gm.locator("dialog"))
    assert campaign.world().one(Underlay).placing.across == pytest.approx(before / 2, rel=0.02)
    take(gm, "Reveal", "What players see")
    expect(gm.locator("dialog region-map image[href]")).to_have_count(1)
    expect(gm.locator("dialog .hx-blind").first).to_be_attached()


def test_names_do_not_overlap_in_the_browsers_own_fonts(table, devices):
    table.service.table.campaign.do("region", seed=3, anyway=True)
    gm = opened(devices.laptop(table))
    for _ in range(3):
        expect(gm.locator(".hexmap:not([data-loading])")).to_be_attached()
        count, overlaps = gm.evaluate(OVERLAPS)
        assert (count > 20, overlaps) == (True, [])
        gm.get_by_role("button", name="Zoom in").click()
        expect(gm.locator(".hx-sheet")).to_have_css("transform", "none")
