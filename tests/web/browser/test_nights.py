"""The log's filters, ending a night, awarding experience and notes."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.accessibility import TOO_SMALL, TOO_WIDE, axe_findings
from tests.web.browser.acts import go, live, press, send


@pytest.mark.parametrize(
    ("game", "name", "earned"),
    [("phoenix", "Irene Okafor", "2 points"), ("mutant-future", "Bramble", "150 XP")],
)
def test_three_taps_end_the_night_and_the_next_opens_on_its_story(serve, devices, game, name, earned):
    table = serve(game)
    table.gm.do("start-night")
    gm = live(devices.laptop(table))
    dialog = gm.locator("dialog")
    press(gm.locator("#tonight"), "End the night")
    dialog.get_by_role("button", name=f"More for {name}").click()
    press(dialog, "End the night")
    expect(dialog.locator(".tale")).to_contain_text(f"{name} earned {earned}")

    dialog.get_by_role("button", name="Close").click()
    press(gm.locator("#tonight"), "Start the night")
    send(dialog)
    expect(gm.locator("#main .tale")).to_contain_text(f"{name} earned {earned}")
    press(gm.locator("#main"), "On with the night")
    expect(gm.locator("#main .tale")).to_have_count(0)


def test_a_phone_copies_the_story_filters_the_log_and_keeps_notes(serve, devices):
    table = serve("phoenix")
    table.gm.do("note", {"text": "The well is poisoned."})
    phone = devices.phone(table, "Irene")
    go(phone, "Nights")
    phone.get_by_role("button", name="Copy for the group chat").click()
    expect(phone.get_by_role("button", name="Copied")).to_be_visible()

    go(phone, "Notes")
    phone.get_by_label("Note", exact=True).focus()
    phone.keyboard.press("ControlOrMeta+V")
    press(phone, "Share it with everyone")
    note = phone.locator(".noticeboard .words")
    expect(note).to_contain_text("Old Pell died going back for his hat.")
    assert note.inner_text().startswith("Night 1: The road out\n\n")
    press(phone.locator(".noticeboard"), "Change")
    phone.locator("dialog textarea").fill("The well is deep.")
    send(phone.locator("dialog"))
    expect(note).to_have_text("The well is deep.")

    go(phone, "Log")
    entries = phone.locator("#main .log > li")
    phone.get_by_label("Kind").select_option(label="Notes and whispers")
    expect(entries).to_have_count(2)
    phone.get_by_label("Search the log").fill("DEEP well")
    expect(entries).to_have_count(1)
    expect(entries).to_contain_text("deep")
    assert (phone.evaluate(TOO_SMALL), phone.evaluate(TOO_WIDE), axe_findings(phone)) == ([], False, [])
    phone.get_by_label("Search the log").fill("poisoned")
    expect(phone.locator("#main")).to_contain_text("Nothing in the log fits that.")


def test_experience_is_awarded_from_the_party_page(serve, devices):
    table = serve("mutant-future")
    gm = live(devices.laptop(table))
    go(gm, "Party")
    press(gm.locator("#main"), "Award experience")
    gm.get_by_role("button", name="Less for everyone").click()
    assert axe_findings(gm) == []
    send(gm.locator("dialog"))
    expect(gm.locator("#recent li").first.locator("summary")).to_contain_text("Bramble +50")
    expect(gm.locator("#recent li").first.locator(".cite").first).to_be_hidden()
