"""A Mutant Future character on a phone: built, sent back, approved, and given a level."""

import re

from playwright.sync_api import expect

from scrounge import new_campaign
from tests.web.browser.accessibility import axe_findings
from tests.web.browser.acts import go, live, press
from tests.web.browser.test_building_a_hero import Finger, fits


def test_a_mutant_from_the_first_tap_to_a_second_level(serve, tmp_path, devices):
    new_campaign(tmp_path / "empty.scrounge", "mutant-future").close()
    table = serve(path=tmp_path / "empty.scrounge")
    table.gm.order("seats/new", {"name": "Sam"})
    phone, laptop = devices.phone(table, "Sam"), devices.laptop(table)
    finger = Finger(phone)
    finger.tap("From nothing", "Roll the dice")
    expect(phone.locator(".build-figure")).to_have_count(6)
    finger.next("Race")
    finger.tap("Mutant Plant", "Turn it over")
    expect(phone.locator(".build-reveal li:visible")).to_have_count(1)
    finger.next("Kit")
    finger.tap("Go shopping", "Club")
    expect(phone.get_by_text("you have 1").first).to_be_visible()
    expect(phone.locator(".build-purse b")).to_have_text(re.compile(r"7 gp$"))  # tens, less 3 gp
    assert axe_findings(phone) == []
    fits(phone)
    finger.next("Review")
    name = phone.get_by_label("Character's name").get_attribute("placeholder")
    finger.tap("Send to the GM")
    assert finger.taps <= 10

    laptop.get_by_role("link", name=f"{name} waits for your approval").click()
    laptop.wait_for_url(re.compile("draft="))
    go(phone, "Party")
    live(laptop).get_by_label("what to change").fill("Buy some armor.")
    assert axe_findings(laptop) == []
    press(laptop, "Send back")
    phone.get_by_text(f"The GM sent {name} back").click()
    expect(phone.locator("#main")).to_contain_text("Buy some armor.")
    press(live(phone), "Send to the GM")
    expect(laptop.get_by_role("button", name="Send back")).to_be_visible()
    press(laptop, "Approve")
    phone.wait_for_url(re.compile("/sheet"))

    table.gm.do("xp", {"amount": 4_000, "leave": True})
    press(live(phone), "See level 2")
    press(phone.locator("dialog"), "Roll the bonus")
    expect(phone.locator("dialog .build-reveal")).to_contain_text("+1")
    expect(phone.get_by_role("button", name="See level 2")).to_have_count(0)
