"""The Foes page: sifting the list, wandering foes, and doubts before a pasted foe is made."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.web.browser.acts import go, live, pick, press


def foes_page(serve, devices, game="mutant-future"):
    laptop = live(devices.laptop(serve(game)))
    go(laptop, "Foes")
    return laptop


def test_the_gm_sifts_the_list_and_adds_the_usual_number_in_a_tap(serve, devices):
    laptop = foes_page(serve, devices)
    listed = laptop.locator(".bestiary")
    listed.get_by_text("water", exact=True).first.click()
    listed.get_by_text("deadly", exact=True).first.click()
    expect(listed.locator("li:visible summary strong")).to_have_text(["Ferry pike"])
    listed.locator("li:visible summary").click()
    expect(listed.locator("li:visible")).to_contain_text("Capsize")
    assert Axe().run(laptop).violations_count == 0
    press(listed.locator("li:visible"), "Add 1")
    expect(laptop.get_by_role("link", name="Ferry pike")).to_be_visible()
    expect(listed.locator("li:visible")).to_have_count(1)


def test_wandering_foes_come_with_their_look_and_a_button_to_start(serve, devices):
    laptop = foes_page(serve, devices, "phoenix")
    wandering = laptop.locator("section", has=laptop.get_by_role("heading", name="Encounters")).last
    wandering.get_by_role("button", name="Foes…").click()
    pick(laptop.locator("dialog"), "Terrain", "Ruins")
    laptop.locator("dialog form .primary").click()
    expect(wandering).to_contain_text("m away")
    expect(wandering.get_by_role("button", name="Fight", exact=True)).to_be_visible()


def test_a_doubt_is_shown_before_the_foe_is_made(serve, devices):
    laptop = foes_page(serve, devices)
    form = laptop.locator('form[action="do/paste-foe"]')
    form.get_by_label("Stat block").fill("Ditch Eel: AC 6, HD 3, #AT 1, DG 1d6 + poison, SV TH4, ML 8")
    press(form, "Read it")
    expect(form).to_contain_text("Save 'TH4' is by another game's class")
    expect(laptop.locator(".bestiary").get_by_text("Ditch Eel")).to_have_count(0)
    form.locator(".error button").click()
    expect(laptop.locator(".bestiary li").first).to_contain_text("Ditch Eel")
