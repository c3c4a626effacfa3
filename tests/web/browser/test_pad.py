"""Real dice, with no keyboard."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.web.browser.acts import live, press, slip, tap_dice


def with_real_dice(page):
    page.get_by_role("switch", name="Real dice").click()
    return live(page)


def test_a_player_taps_faces_or_a_total_and_the_gm_takes_over(table, devices):
    phone, laptop = with_real_dice(devices.phone(table, "Irene")), live(devices.laptop(table))
    irene = table.seats()[0]["characters"][0]
    table.gm.do("request", {"who": irene, "command": "2d6 + d20 + d100"})
    press(phone.locator("#banner"), "Roll")
    pad = phone.locator("#dice")
    expect(pad.get_by_role("heading")).to_contain_text("2d6 for the roll")
    assert Axe().run(phone).violations_count == 0
    pad.get_by_role("button", name="Just the total").tap()
    tap_dice(pad, 1, 3)
    expect(pad.get_by_role("alert")).to_have_text("2d6 makes from 2 to 12.")
    pad.get_by_role("button", name="Take back the last").tap()
    tap_dice(pad, 1)
    expect(pad.get_by_role("heading")).to_contain_text("d20 for")
    tap_dice(pad, 17)

    theirs = laptop.locator("#dice")
    expect(theirs.get_by_role("heading")).to_contain_text("Waiting for Irene Okafor: d100")
    theirs.get_by_text("Take over the roll").click()
    tap_dice(theirs, 0, 0)
    expect(slip(laptop)).to_contain_text("2d6 (11) + d20 (17) + d100 (100) = 128")
    expect(pad.get_by_role("heading")).to_have_count(0)


def test_a_slip_keeps_clear_of_the_pad(table, devices):
    table.gm.do("quick-foe", {"name": "Raider"})
    table.gm.do("start-fight")
    table.gm.do("request", {"who": table.seats()[0]["characters"][0], "command": "d6"})
    laptop = with_real_dice(devices.laptop(table))
    press(laptop.locator("#banner"), "Roll")
    expect(laptop.locator("#dice").get_by_role("heading")).to_be_visible()
    slips, pad = (laptop.locator(each).bounding_box() for each in ("#slip", "#dice"))
    assert slips["y"] + slips["height"] < pad["y"]
