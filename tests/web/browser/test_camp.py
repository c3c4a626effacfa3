"""A day of downtime, and the aftermath of a fight, each within its three taps."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.acts import go, live, press

GAMES = {"phoenix": ("Irene", "Road raider"), "mutant-future": ("Bramble", "Toll raider")}


def now(page):
    return page.locator("#tabs a[href='table']")


@pytest.mark.parametrize("game", GAMES)
def test_a_day_of_downtime_takes_three_taps_at_most(serve, devices, game):
    table, (name, _) = serve(game), GAMES[game]
    phone, gm = devices.phone(table, name), live(devices.laptop(table))
    go(phone, "Camp")
    press(phone.locator(".workday"), "Forage")
    expect(phone.locator(".workday .rows")).to_contain_text("8 hours")
    go(gm, "Now")

    press(gm, "Spend the day")
    for page in (gm, phone):
        expect(page.locator("section", has_text="What the day brought")).to_contain_text(name)
    expect(gm.locator("#clock")).to_contain_text("Day 2")
    press(gm.locator("#main"), "Done")
    expect(now(gm)).to_contain_text("a settlement")


@pytest.mark.parametrize("game", GAMES)
def test_the_aftermath_of_a_fight_takes_three_taps_at_most(serve, devices, game):
    table, (_, foe) = serve(game), GAMES[game]
    table.gm.do("foe", {"foe": foe})
    table.gm.do("start-on-field", {})
    table.gm.do("dies", {"who": foe})
    gm = live(devices.laptop(table))
    go(gm, "Now")

    press(gm.locator("footer"), "End the fight")
    expect(now(gm)).to_contain_text("the aftermath")
    press(gm.locator("#main"), "Wrap up")
    expect(now(gm)).to_contain_text("a settlement")
