"""A GM and two players build a character, fight, do the aftermath and scrounge, with nothing but their browsers."""

import re

from playwright.sync_api import expect

from tests.web.browser.acts import find, go, live, pick, press, send, slip, tap_dice


def open_the_demo(serve, devices, title):
    table = serve()
    gm = devices.laptop(table)
    gm.get_by_role("button", name=f"Try the demo of {title}").click()
    go(live(gm), "Seats")
    newcomer = gm.locator(".card", has_text="A new player")
    newcomer.get_by_label("Player's name").fill("Sam")
    press(newcomer, "Add a seat")
    expect(gm.locator(".card", has_text="Sam").get_by_role("img", name="QR code")).to_be_visible()
    sam = devices.phone(table, "Sam")
    return table, gm, live(sam)


def approve(gm, sam):
    press(sam, "Send to the GM")
    gm.get_by_role("link", name="Cinder waits for your approval").click()
    press(live(gm), "Approve")
    sam.wait_for_url(re.compile("/sheet"))
    expect(live(sam).get_by_role("heading", level=1)).to_have_text("Cinder")


def start_a_fight(gm):
    dialog = find(gm, "quick foe")
    dialog.get_by_label("Name").fill("Raider")
    if not dialog.get_by_label("Count").is_visible():
        dialog.get_by_text("More", exact=True).click()
    dialog.get_by_label("Count").fill("1")
    send(dialog)
    go(gm, "Fight")
    send(find(gm, "start fight"))
    expect(gm.locator(".lineup")).to_contain_text("Raider")


def pass_turns_until(gm, name):
    for _ in range(20):
        if name in (turn := gm.locator("fight-screen > header").text_content()):
            return
        press(gm.locator("#main"), re.compile("Next turn|End the Phase|Go on"))
        expect(gm.locator("fight-screen > header")).not_to_have_text(turn)
    raise AssertionError(f"{name} never had a turn")


def attack(phone, weapon):
    """With real dice, at the only foe."""
    phone.wait_for_url("**/table")
    live(phone).get_by_role("switch", name="Real dice").click()
    live(phone).locator(".choice", has_text=weapon).first.click()


def test_an_evening_of_phoenix(serve, devices):
    table, gm, sam = open_the_demo(serve, devices, "Phoenix")
    press(sam, "Surprise me")
    press(sam, "Weapons")
    expect(sam.locator(".build-purse", has_text="for gear")).to_contain_text("80")
    press(sam, "Next")
    sam.get_by_label("Character's name").fill("Cinder")
    sam.keyboard.press("Enter")
    expect(sam.get_by_role("heading", level=1)).to_have_text("Cinder")
    approve(gm, sam)

    irene = devices.phone(table, "Irene")
    start_a_fight(gm)
    pass_turns_until(gm, "Irene")
    attack(irene, "machine gun")
    tap_dice(irene, 1, 1, 2)
    press(irene, "Roll all that are left")
    expect(sam.locator("#recent li").first).to_contain_text(re.compile("Irene.*Raider"))
    slip(irene).get_by_role("button", name="Dismiss").click()
    irene.get_by_role("switch", name="Real dice").click()

    gm.locator(".groups").get_by_role("button", name="More").click()
    gm.wait_for_timeout(500)  # A tap as the turn passes still means the turn before.
    press(gm.locator("#main"), re.compile("End (the )?fight", re.I))
    expect(irene.locator("#banner")).to_contain_text("machine gun")
    press(irene.locator("#banner"), "Roll them all")
    expect(slip(irene)).to_contain_text("maintain")
    expect(irene.locator("#banner").get_by_role("button", name="Roll")).to_have_count(0)

    go(gm, "Referee")
    press(gm.locator("#main"), "Scrounge")
    pick(gm.locator("dialog"), "Who", "Cinder")
    gm.locator("dialog").get_by_label("Hours").fill("4")
    sam.get_by_role("switch", name="Real dice").click()
    expect(sam.locator("body[data-live]")).to_be_attached()
    send(gm.locator("dialog"))
    tap_dice(sam, 1, 1, 1)
    press(sam, "Roll all that are left")
    expect(sam.locator("#recent li").first).to_contain_text("Cinder finds")
    go(sam, "Gear")
    expect(sam.locator("#main")).to_contain_text(re.search(r"Cinder finds ([^.×(]+)", "\n".join(table.gm.log()))[1])


def test_an_evening_of_mutant_future(serve, devices):
    table, gm, sam = open_the_demo(serve, devices, "Mutant Future")
    press(sam, "Road warden")
    press(sam, "Review")
    sam.get_by_label("Character's name").fill("Cinder")
    approve(gm, sam)

    bramble = devices.phone(table, "Bramble")
    start_a_fight(gm)
    pass_turns_until(gm, "Bramble")
    attack(bramble, "Sword")
    tap_dice(bramble, 20)
    tap_dice(bramble, 8)
    expect(sam.locator("#recent li").first).to_contain_text(re.compile("Raider (dies|is dead|is killed)"))

    press(gm.locator("#main"), re.compile("End (the )?fight", re.I))
    expect(sam.locator("#recent li").first).to_contain_text("XP")

    dialog = find(gm, "find an artifact")
    pick(dialog, "To", "Cinder")
    send(dialog)
    go(sam, "Gear")
    press(sam.locator("#main"), re.compile("Work (it )?out"))
    expect(gm.locator("#recent li").first).to_contain_text("Cinder")
