"""Own content and generated forms, as a GM meets them."""

from playwright.sync_api import expect

from tests.web.browser.accessibility import axe_findings
from tests.web.browser.acts import find, go, live, press, slip


def test_a_weapon_of_ones_own_takes_eight_fields_and_is_handed_over_in_a_tap(serve, devices):
    gm = live(devices.laptop(serve("phoenix")))
    go(gm, "Content")
    press(gm, "New weapon")
    dialog = gm.locator("dialog")
    expect(dialog.locator(":is(input, select, textarea):visible")).to_have_count(8)
    dialog.get_by_label("Name", exact=True).fill("Nail rifle")
    dialog.get_by_role("button", name="Save").click()
    expect(dialog.locator("[data-box=damage] .error")).to_be_visible()
    dialog.get_by_label("Damage", exact=True).fill("2d6 killing")
    dialog.get_by_label("Range, in metres").fill("200")
    expect(dialog.get_by_role("group", name="How it will read")).to_contain_text("2d6 killing; range 200m")
    assert axe_findings(gm) == []
    dialog.get_by_role("button", name="Save").click()
    dialog.get_by_role("button", name="Give to Walter Szabo").click()
    expect(slip(gm)).to_contain_text("Nail rifle")
    expect(gm.locator("#main h2").first).to_have_text("Your weapons (1)")

    press(gm, "New roll table")
    dialog.get_by_label("Name", exact=True).fill("Shed")
    dialog.get_by_label("What comes up").first.focus()
    for entry in ("Rope", "Tar", "Tin", "Hoe"):
        gm.keyboard.type(entry)
        gm.keyboard.press("Enter")
    dialog.get_by_role("button", name="Take out").nth(1).click()
    dialog.get_by_role("button", name="Save").click()
    expect(dialog.locator("td:nth-child(2)")).to_have_text(["Rope", "Tin", "Hoe"])


def test_a_long_list_is_searched_and_a_standing_form_is_emptied_after_use(serve, devices):
    gm = live(devices.laptop(serve("mutant-future")))
    go(gm, "Foes")
    form = gm.locator('form[action="do/paste-foe"]')
    form.get_by_label("Stat block").fill("Ditch Eel: AC 6, HD 3, #AT 1, DG 1d6, SV L3, ML 8")
    count = form.get_by_label("Count")
    usual = count.input_value()
    count.fill("3")
    press(form, "Read it")
    expect(count).to_have_value(usual)
    gm.keyboard.press("Escape")

    dialog = find(gm, "use a table")
    dialog.get_by_placeholder("Search these").first.fill("level bo")
    gm.keyboard.press("Enter")
    expect(dialog.locator("select option:checked")).to_have_text("Level bonus")
