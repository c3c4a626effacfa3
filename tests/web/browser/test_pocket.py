"""A player's phone: what happened to them, what is new, and using things."""

import pytest
from playwright.sync_api import expect

from scrounge.kit.records import Character
from tests.web.browser.accessibility import TOO_SMALL, TOO_WIDE, axe_findings
from tests.web.browser.acts import go, live, press, slip
from tests.web.browser.test_fight import PLAYERS, pass_to

MEDICINE = {"phoenix": "Office first-aid box", "mutant-future": "Hercurin"}


def grant(table, game, name):
    if game == "phoenix":
        table.gm.do("add-item", {"name": name, "to": PLAYERS[game], "condition": "pristine"})
    else:
        table.gm.do("grant", {"item": name, "to": PLAYERS[game]})


def wounded_friend(table, game):
    friend = table.service.table.campaign.world().party(Character)[-1]
    table.gm.do("edit", {"what": friend.id, "field": "body" if game == "phoenix" else "hp", "value": "3"})
    return friend.name


@pytest.mark.parametrize(("game", "theme"), [("phoenix", "dark"), ("mutant-future", "light")])
def test_a_phone_that_slept_is_told_of_a_find_which_is_then_used_in_three_taps(serve, devices, game, theme):
    table, name = serve(game), MEDICINE[game]
    phone = devices.phone(table, PLAYERS[game], color_scheme=theme)
    told, dot = phone.locator("#alerts li:visible"), phone.locator("nav a[href=gear][data-dot]")
    expect(told).to_have_count(0)
    sheet = phone.url
    phone.goto("about:blank")
    grant(table, game, name)
    friend = wounded_friend(table, game)
    live(phone.goto(sheet) and phone)
    expect(told).to_contain_text(f"You get {name}")
    expect(dot).to_have_count(1)
    live(phone.reload() and phone)

    with phone.expect_navigation():
        told.click()
    live(phone).get_by_role("searchbox", name="Search the gear").fill(name)
    expect(phone.locator(".gear-lines li:visible").filter(has_not_text=name)).to_have_count(0)
    line = phone.locator(".gear-lines li[data-new]")
    expect(line).to_contain_text(name)
    expect(dot).to_have_count(0)
    expect(told).to_have_count(0)
    line.locator(".opens").click()
    target = phone.locator("dialog .target").first
    expect(target).to_be_visible()
    assert (axe_findings(phone), phone.evaluate(TOO_WIDE)) == ([], False)
    assert [each for each in phone.evaluate(TOO_SMALL) if each.startswith("<button")] == []
    press(phone.locator("dialog .card-targets"), friend)
    expect(slip(phone)).to_contain_text(friend)

    table.gm.do("inflict", {"who": PLAYERS[game], "ailment": "poison"})
    expect(told).to_have_count(1)
    phone.keyboard.press("Escape")
    assert axe_findings(phone) == [] and told.bounding_box()["height"] >= 44
    phone.get_by_role("button", name="Seen").click()
    live(phone.reload() and phone)
    expect(told).to_have_count(0)


def test_in_a_fight_an_item_is_used_on_a_friend_in_three_taps(serve, devices, game):
    table, name = serve(game), MEDICINE[game]
    grant(table, game, name)
    friend = wounded_friend(table, game)
    table.gm.do("quick-foe", {"name": "Raider"})
    table.gm.do("start-fight", {"surprise": "nobody"})
    pass_to(table, PLAYERS[game])
    phone = devices.phone(table, PLAYERS[game])
    go(phone, "Fight")
    phone.locator("[data-group-of=Gear]").click()
    phone.locator("[data-choice]:visible", has_text=name).last.click()
    with phone.expect_response("**/do/use"):
        phone.locator("[data-fighter]", has_text=friend).click()
    expect(phone.locator("#recent li").first).to_contain_text(friend)


def test_a_handout_starts_from_what_is_on_the_pad(serve, devices):
    gm = devices.laptop(serve("phoenix"))
    go(gm, "Notes")
    gm.get_by_label("Title").fill("Torn map")
    gm.get_by_label("Note", exact=True).fill("Meet at the tower")
    press(gm, "Hand something out")
    expect(gm.locator("dialog [name=title_]")).to_have_value("Torn map")
    expect(gm.locator("dialog [name=text]")).to_have_value("Meet at the tower")
    press(gm.locator("dialog"), "Hand something out")
    expect(gm.locator(".note-pad textarea")).to_have_value("")
