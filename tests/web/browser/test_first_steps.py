"""From the start page to a table that is ready, and a phone that follows it."""

from playwright.sync_api import expect

from tests.web.browser.acts import live


def test_a_region_four_characters_and_qr_codes_take_ten_taps_at_most_and_a_town(serve, devices):
    gm, taps = devices.laptop(serve()), []

    def tap(role, name):
        taps.append(name)
        gm.get_by_role(role, name=name).first.click()

    tap("button", "New campaign of Phoenix")
    live(gm)
    tap("textbox", "Your town")
    gm.keyboard.type("Duluth\n")
    taps.append("Enter")
    expect(gm.locator(".first-steps .done")).to_have_count(1, timeout=120_000)
    tap("button", "Four ready characters")
    expect(gm.locator(".first-steps .done")).to_have_count(2, timeout=60_000)
    tap("link", "Show the QR codes")
    live(gm)
    tap("button", "Open to the LAN")
    expect(gm.locator(".card:not(.shut)", has_text="Plays").get_by_role("img", name="QR code")).to_have_count(4)
    expect(gm.locator("nav").get_by_role("link")).to_have_count(7)
    assert len(taps) <= 10


def test_a_phone_turns_to_a_fight_but_not_while_its_player_is_typing(table, devices):
    reading, typing = devices.phone(table, "Irene"), devices.phone(table, "Walter")
    typing.get_by_role("button", name="Find anything").click()
    expect(typing.locator("dialog")).to_be_visible()
    table.gm.do("quick-foe", {"name": "Raider"})
    table.gm.do("start-fight")
    expect(reading.locator(".lineup")).to_contain_text("Raider")
    expect(typing.locator(".turn-call")).to_be_attached()
    assert typing.url.endswith("/sheet")
    typing.locator("dialog").get_by_role("button", name="Close", exact=True).click()
    expect(typing.locator(".lineup")).to_contain_text("Raider")
