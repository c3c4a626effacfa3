from playwright.sync_api import expect

from scrounge import new_campaign
from tests.games.wasteland.exploring.clinic import FLOOR, TORCH, explored, rats
from tests.web.browser.accessibility import TOO_SMALL, TOO_WIDE, axe_findings
from tests.web.browser.acts import live, press

SCROLLS = "[...document.querySelectorAll('html, #main')].some(each => each.scrollHeight > each.clientHeight + 1)"


def test_a_ruin_is_explored_by_taps_on_one_screen(serve, devices, samples, tmp_path):
    with new_campaign(path := tmp_path / "clinic.scrounge", "phoenix") as campaign:
        campaign.do("add", files=[samples / "characters/ada.toml"])
        lobby, ward = {"holds": [TORCH["phoenix"]]}, {"inhabitants": rats(campaign, mood="unaware")}
        explored(campaign, Lobby=lobby, Hall={"hazard": FLOOR}, Ward=ward)
    table = serve(path=path)
    gm = live(devices.laptop(table, viewport={"width": 1280, "height": 720}, color_scheme="dark"))
    phone = devices.phone(table, "Ada", color_scheme="light")

    press(phone, "Outer door")
    expect(gm.locator(".story")).to_contain_text("Dust lies thick in the lobby.")
    expect(gm.locator(".behind")).to_contain_text("Chair-leg torch")
    press(phone, "Search")
    press(phone.locator(".finds"), "Take")
    press(gm, "End the turn")
    expect(phone.locator(".gauges")).to_contain_text("2")

    gm.locator(".mark.room", has_text="2. Hall").click()
    expect(gm.locator(".story")).to_contain_text("The carpet sags.")
    expect(phone.locator(".story")).to_contain_text("The carpet sags.")
    assert axe_findings(gm) + axe_findings(phone) == []
    assert not (gm.evaluate(SCROLLS) or phone.evaluate(SCROLLS) or phone.evaluate(TOO_WIDE))
    assert phone.evaluate(TOO_SMALL) == []

    table.gm.do("clear-room", {"room": "Hall", "what": "hazard"})
    press(gm, "East door")
    press(gm.locator(".faced"), "Fight")
    expect(phone.locator("fight-screen .piece")).to_have_count(3)
    table.gm.do("end-fight")
    expect(gm.locator(".story")).to_contain_text("Dust lies thick in the ward.")
