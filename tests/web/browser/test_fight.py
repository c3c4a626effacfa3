"""The fight's one screen, on a laptop, a phone and the shared screen."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from scrounge.games.wasteland.combat.fight import Fight
from scrounge.kit.records import Character
from tests.games.wasteland.maps.plans import two_rooms
from tests.web.browser.acts import go, live, press, slip
from tests.web.browser.touch import Fingers, at, board, drag, over, piece, scale, square_of

LAPTOP = {"width": 1280, "height": 720}
# Whether each is whole on the screen, with nothing over its middle.
IN_SIGHT = """all => all.length > 0 && all.every(it => {
    const { left, top, right, bottom } = it.getBoundingClientRect();
    const shown = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight && it.contains(shown);
})"""
SCROLLS = """() => ["html", "#main", ...innerWidth > 960 ? [".lineup"] : []].map(it => document.querySelector(it))
    .some(it => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1)"""
PLAYERS = {"phoenix": "Irene", "mutant-future": "Bramble"}


def pass_to(table, name):
    campaign = table.service.table.campaign
    for _ in range(40):
        world = campaign.world()
        if world.get(Character, world.one(Fight).acting).name.startswith(name):
            return
        table.gm.do("next")
    raise AssertionError(f"{name} never had a turn")


def in_the_cellar(table, name):
    """They stand at 2, 3, in the first of two rooms, with a raider at 5, 6."""
    table.service.table.campaign.do("map", file=two_rooms())
    table.gm.do("quick-foe", {"name": "Raider"})
    table.gm.do("place", {"who": name, "x": 2, "y": 3})
    table.gm.do("place", {"who": "Raider", "x": 5, "y": 6})
    table.gm.do("start-fight", {"surprise": "nobody"})
    pass_to(table, name)


def at_the_fight(page):
    go(live(page), "Fight")
    return page


def findings(page):
    return [(it["id"], it["nodes"][0]["html"]) for it in Axe().run(page).response["violations"]]


@pytest.mark.parametrize(
    ("game", "start", "theme"), [("phoenix", "start-on-field", "light"), ("mutant-future", "start-fight", "dark")]
)
def test_the_gm_has_twelve_fighters_and_a_foes_turn_in_sight_and_plays_it_in_a_tap(serve, devices, game, start, theme):
    table = serve(game)
    table.gm.do("quick-foe", {"name": "Raider", "count": 8})
    table.gm.do(start)
    pass_to(table, "Raider")
    gm = at_the_fight(devices.laptop(table, viewport=LAPTOP, color_scheme=theme))
    expect(gm.locator(".lineup .health:has(svg)")).to_have_count(12)
    for part in (".lineup .health", ".groups button", ".choice:visible", ".proposal", ".dock footer button"):
        assert gm.locator(part).evaluate_all(IN_SIGHT), part
    assert not gm.evaluate(SCROLLS)
    assert findings(gm) == []
    whose = gm.locator("fight-screen h2").first.text_content()
    press(gm, "Do it")
    expect(gm.locator("fight-screen h2").first).not_to_have_text(whose)

    gm.goto(f"{table.url}/screen/screen")
    expect(live(gm).locator("#main").get_by_text(PLAYERS[game]).locator("visible=true")).to_have_count(1)
    assert gm.locator(".lineup strong, #recent li:first-child").evaluate_all(IN_SIGHT)
    assert not gm.evaluate(SCROLLS)


def test_a_phone_pans_and_pinches_and_moves_a_token_only_when_told_to(table, devices):
    in_the_cellar(table, "Irene")
    phone = at_the_fight(devices.phone(table, "Irene"))
    fingers, entries = Fingers(phone), len(table.gm.log())
    expect(board(phone).locator(".reach").first).to_be_attached()

    # A pinch that starts on one's own token, and has begun to drag it, only zooms.
    before, (x, y) = scale(phone), over(phone, 2, 3)
    fingers.down((x, y)).move((x + 20, y)).down((x + 20, y), (x + 80, y)).move((x - 10, y), (x + 110, y)).up()
    assert scale(phone) == pytest.approx(2 * before, rel=0.02)
    start = over(phone, 4, 3)
    fingers.down(start).move((start[0] - 30, start[1] - 20)).up()
    assert over(phone, 4, 3) == pytest.approx((start[0] - 30, start[1] - 20), abs=2)
    expect(phone.get_by_role("button", name="Move here")).to_be_hidden()
    assert phone.evaluate("[visualViewport.scale, scrollY]") == [1, 0]

    phone.get_by_role("button", name="The whole map").tap()
    raider = phone.locator(".fighter", has_text="Raider")
    expect(raider).to_contain_text("9 m")
    fingers.down(over(phone, 2, 3)).move(over(phone, 5, 3))
    expect(board(phone).locator("[data-layer=way] .tag")).to_have_text(re.compile("6 m · (Half|Full) Move"))
    expect(raider).to_contain_text("6 m")
    expect(board(phone).locator("[data-layer=chances] .tag")).to_have_text(re.compile("%"))
    fingers.up()
    expect(phone.get_by_role("button", name="Move here")).to_be_visible()
    assert (square_of(phone, "Irene"), len(table.gm.log())) == ((2, 3), entries)
    press(phone, "Move here")
    expect(piece(phone, "Irene")).to_have_attribute("data-x", "5")
    fingers.tap(at(phone, 6, 3.5))
    expect(board(phone).locator(".door.open")).to_have_count(1)


def test_on_a_phone_one_taps_a_foe_and_then_the_attack(serve, devices, game):
    table, name = serve(game), PLAYERS[game]
    in_the_cellar(table, name)
    phone = devices.phone(table, name, color_scheme="light" if game == "phoenix" else "dark")
    attack = live(phone).locator(".choice", has_text=re.compile("machine gun|Shortbow")).first
    assert attack.evaluate(f"it => ({IN_SIGHT})([it]) && it.getBoundingClientRect().top > innerHeight / 2")
    assert not phone.evaluate(SCROLLS)
    assert findings(phone) == []

    # A friend is never attacked without a word of warning.
    warnings = []
    phone.on("dialog", lambda dialog: (warnings.append(dialog.message), dialog.dismiss()))
    friend = phone.locator(".fighter[data-side=party]").last
    friend.tap()
    attack.tap()
    friend.tap()
    assert warnings == [f"{friend.get_attribute('data-name')} is on the same side. Go ahead?"]

    Fingers(phone).tap(over(phone, 5, 6))
    expect(attack.locator(".chance")).to_contain_text("%")
    attack.tap()
    expect(slip(phone).locator("summary")).to_contain_text(re.compile(f"{name}.* (hits|misses) Raider|jams"))


def test_a_short_phone_has_a_quarter_of_its_height_for_the_map(serve, devices, game):
    table, name = serve(game), PLAYERS[game]
    in_the_cellar(table, name)
    phone = live(devices.phone(table, name, viewport={"width": 375, "height": 553}))
    expect(board(phone).locator(".reach").first).to_be_attached()
    print(board(phone).bounding_box())
    assert board(phone).bounding_box()["height"] >= 553 / 4
    for part in (
        ".choice:visible >> nth=0",
        ".groups button >> nth=0",
        ".dock footer button",
        "#real-dice",
        ".thumb a",
    ):
        assert phone.locator(part).evaluate_all(IN_SIGHT), part
    assert not phone.evaluate(SCROLLS)


def test_a_grenade_is_aimed_at_a_square_and_everyone_sees_where_one_points(serve, devices):
    table = serve("mutant-future")
    table.gm.do("grant", {"item": "Fragmentation grenade", "to": "Bramble"})
    in_the_cellar(table, "Bramble")
    phone, gm = at_the_fight(devices.phone(table, "Bramble")), at_the_fight(devices.laptop(table))
    fingers = Fingers(phone).down(over(phone, 4, 2))
    expect(board(gm).locator(".pointer")).to_contain_text("Bramble")
    fingers.up()
    phone.locator(".choice", has_text="grenade").first.tap()
    fingers.tap(over(phone, 5, 5))
    expect(phone.locator(".prompt")).to_contain_text(re.compile("Catches.*Raider"))
    press(phone, "Let fly")
    expect(gm.locator("#recent li").first).to_contain_text("grenade")


def test_a_turn_is_played_by_keyboard_and_from_the_list(table, devices):
    in_the_cellar(table, "Irene")
    gm = at_the_fight(devices.laptop(table))
    gm.locator(".fighter").last.focus()
    for key in ("Tab", "ArrowRight", "Enter"):
        gm.keyboard.press(key)
    expect(gm.locator(".prompt")).to_contain_text("2 m")
    gm.keyboard.press("Enter")
    expect(piece(gm, "Irene")).to_have_attribute("data-x", "3")

    gm.get_by_role("button", name="The map as a list").press("Enter")
    expect(gm.get_by_role("list", name="On the map")).to_contain_text("Raider: 3 south and 2 east, at 5, 6")
    gm.get_by_label("Column").fill("4")
    gm.get_by_role("button", name="Go there").press("Enter")
    expect(gm.get_by_role("button", name="Move here")).to_be_focused()
    gm.keyboard.press("Enter")
    expect(piece(gm, "Irene")).to_have_attribute("data-x", "4")

    # With a mouse a drag is meant, and the GM moves anyone.
    drag(gm, over(gm, 5, 6), over(gm, 4, 6))
    expect(piece(gm, "Raider")).to_have_attribute("data-x", "4")
    gm.locator(".fighter", has_text="Raider").press("Enter")
    gm.locator(".choice").first.press("Enter")
    expect(slip(gm)).to_contain_text("Irene")


def test_two_taps_make_a_fight_on_a_field_and_a_start_elsewhere_leads_to_it(table, devices):
    gm = at_the_fight(devices.laptop(table))
    press(gm, "Forest")
    gm.locator("article.card").get_by_role("button", name="Fight", exact=True).click()
    expect(board(gm).locator(".piece[data-side=party]")).to_have_count(4)
    expect(board(gm).locator(".piece[data-side=foe]").first).to_be_attached()
    table.gm.order("undo")
    go(gm, "Foes")
    gm.locator("#main").get_by_role("button", name="Start").first.click()
    expect(gm.locator(".lineup li.foe").first).to_be_visible()


def test_one_tap_steps_up_and_strikes_and_neither_result_nor_news_is_in_the_way(table, devices):
    in_the_cellar(table, "Irene")
    table.gm.do("place", {"who": "Raider", "x": 4, "y": 3})
    phone = at_the_fight(devices.phone(table, "Irene"))
    table.gm.do("make-item", {"name": "Taper", "kind": "goods", "to": "Irene"})
    expect(phone.locator(".alerts li", has_text="Taper")).to_be_attached()
    expect(phone.locator(".alerts")).to_be_hidden()
    table.gm.do("hurt", {"who": "Irene", "damage": "1d6", "against": "none"})
    expect(phone.locator(".alerts")).to_be_visible()
    assert phone.locator(".dock footer button").evaluate_all(IN_SIGHT)

    punch = phone.locator(".choice", has_text="Unarmed").first
    expect(punch).to_contain_text("step up: ~")
    punch.tap()
    expect(slip(phone)).to_contain_text(re.compile("(hits|misses) Raider"))
    assert square_of(phone, "Irene") == (3, 3)
    result, foes = (each.bounding_box() for each in (phone.locator(".slip"), phone.locator(".lineup")))
    assert result["y"] + result["height"] <= foes["y"] + 14


def test_a_target_who_flees_is_dropped_for_the_one_who_is_left(serve, devices):
    table = serve("mutant-future")
    table.gm.do("quick-foe", {"name": "Raider", "count": 2})
    table.gm.do("start-fight", {"surprise": "nobody"})
    pass_to(table, "Bramble")
    phone = live(devices.phone(table, "Bramble"))
    phone.locator(".fighter[data-name='Raider 1']").tap()
    table.gm.do("leave", {"who": "Raider 1", "fled": True})
    expect(phone.locator(".fighter[aria-pressed=true]")).to_have_attribute("data-name", "Raider 2")
