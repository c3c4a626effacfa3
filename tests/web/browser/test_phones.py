"""What an iPhone does differently, as far as Chromium can stand in for one."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.accessibility import every_page
from tests.web.browser.acts import find, live, press, slip
from tests.web.browser.test_fight import in_the_cellar
from tests.web.browser.touch import Fingers, board

HELD = {
    "upright": ({"width": 390, "height": 844}, {"top": 47, "right": 0, "bottom": 34, "left": 0}),
    "on its side": ({"width": 844, "height": 390}, {"top": 0, "right": 47, "bottom": 21, "left": 47}),
    "a tablet": ({"width": 1180, "height": 820}, {"top": 24, "right": 30, "bottom": 20, "left": 30}),
}
# What lies in the insets and cannot be scrolled out of them. Of a thing that is cut off, only what shows counts.
UNDER_THE_NOTCH = """(safe) => {
    const within = document.querySelector("dialog[open]") ?? document;
    return [...within.querySelectorAll("button, a:not(.skip), input, h1, h2, p, summary, .board")].filter((it) => {
        if (!it.checkVisibility()) return false;
        let { left, right, top, bottom } = it.getBoundingClientRect();
        let scrolls = document.documentElement.scrollHeight > innerHeight;
        for (let box = it; box !== document.body; box = box.parentElement) {
            const [style, edges] = [getComputedStyle(box), box.getBoundingClientRect()];
            if (style.clipPath.startsWith("inset")) return false;
            if (style.overflow !== "visible") {
                [left, right] = [Math.max(left, edges.left), Math.min(right, edges.right)];
                [top, bottom] = [Math.max(top, edges.top), Math.min(bottom, edges.bottom)];
            }
            if (box.matches("dialog")) scrolls = !it.closest("form > .buttons") && box.scrollHeight > box.clientHeight;
            else if (style.position === "fixed" || box.matches(".top")) scrolls = false;
            if (style.position === "fixed") break;
        }
        const sideways = left < safe.left - 1 || right > innerWidth - safe.right + 1;
        const upOrDown = top < safe.top - 1 || bottom > innerHeight - safe.bottom + 1;
        return right > left && bottom > top && (sideways || (upOrDown && !scrolls));
    }).map((it) => `${location.pathname} ${it.nodeName} ${it.textContent.trim().slice(0, 30)}`);
}"""
SMALL_FIELDS = """[...document.querySelectorAll("input, select, textarea")]
    .filter((it) => !["hidden", "radio", "checkbox"].includes(it.type))
    .filter((it) => parseFloat(getComputedStyle(it).fontSize) < 16).map((it) => it.outerHTML.slice(0, 90))"""


def turn_to(page, id):
    page.goto(f"{page.url.rpartition('/')[0]}/{id}")
    return live(page)


@pytest.mark.parametrize("way", HELD)
def test_nothing_lies_under_the_notch_or_the_home_bar(table, devices, way):
    size, safe = HELD[way]
    phone = devices.phone(table, "Irene", viewport=size)
    phone.context.new_cdp_session(phone).send("Emulation.setSafeAreaInsetsOverride", {"insets": safe})
    assert phone.locator(".top").evaluate("it => parseFloat(getComputedStyle(it).paddingTop)") == safe["top"]
    table.gm.do("edit", {"what": "Irene", "field": "stun", "value": "3"})
    press(phone.locator(".stats"), "%")
    expect(slip(phone)).to_contain_text("Irene")
    covered = phone.evaluate(UNDER_THE_NOTCH, safe)
    find(phone, "attack")
    covered += phone.evaluate(UNDER_THE_NOTCH, safe)
    for id in ("region", "shop", "nowhere-at-all"):
        phone.goto(f"{phone.url.rpartition('/')[0]}/{id}")
        covered += phone.evaluate(UNDER_THE_NOTCH, safe)

    turn_to(phone, "sheet").get_by_role("switch", name="Real dice").click()
    press(live(phone).locator(".stats"), "%")
    expect(phone.locator(".pad")).to_be_visible()
    covered += phone.evaluate(UNDER_THE_NOTCH, safe)
    press(phone, "Roll all that are left")
    table.gm.do("quick-foe", {"name": "Raider"})
    table.gm.do("start-on-field")
    expect(phone.locator(".board")).to_be_visible()
    assert covered + live(phone).evaluate(UNDER_THE_NOTCH, safe) == []


def test_a_small_phone_and_a_large_one_on_its_side_show_the_order_the_map_and_an_attack(table, devices):
    in_the_cellar(table, "Irene")
    phone = devices.phone(table, "Irene")
    for width, height in ((375, 553), (932, 380)):
        phone.set_viewport_size({"width": width, "height": height})
        for part in (".fighter", ".board", ".choice"):
            expect(phone.locator(part).first).to_be_in_viewport(ratio=0.99)
        assert board(phone).bounding_box()["width"] >= 375


def test_no_field_has_type_so_small_that_an_iphone_would_zoom_in(table, devices):
    tablet = live(devices.laptop(table, viewport={"width": 1024, "height": 768}, has_touch=True, is_mobile=True))
    pages = every_page(table.service.table.campaign.world())
    small = [field for id in pages for field in turn_to(tablet, id).evaluate(SMALL_FIELDS)]
    find(tablet, "attack")
    assert small + tablet.evaluate(SMALL_FIELDS) == []


def middle(thing):
    box = thing.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_held_finger_opens_a_buttons_form_with_no_context_menu_and_rolls_nothing(table, devices):
    phone, entries = devices.phone(table, "Irene"), len(table.gm.log())
    # As on an iPhone. It must listen before the page's own scripts do.
    phone.add_init_script("addEventListener('contextmenu', it => it.isTrusted && it.stopImmediatePropagation(), true)")
    roll = turn_to(phone, "sheet").locator(".stats button").first
    roll.scroll_into_view_if_needed()
    fingers = Fingers(phone).down(middle(roll))
    expect(phone.locator("dialog form")).to_be_visible()
    fingers.up()
    phone.locator("dialog").get_by_role("button", name="Close", exact=True).tap()
    expect(phone.locator("dialog")).to_be_hidden()
    assert len(table.gm.log()) == entries


def test_a_tap_beside_a_dialog_closes_it_and_presses_nothing_behind_it(table, devices):
    phone = devices.phone(table, "Irene")
    switch = phone.get_by_role("switch", name="Real dice")
    behind = middle(switch)
    phone.get_by_role("button", name="Find anything").tap()
    phone.get_by_role("searchbox").fill("zzzz")
    phone.touchscreen.tap(180, 700)  # The dialog's own empty foot.
    expect(phone.locator("dialog")).to_be_visible()
    phone.touchscreen.tap(*behind)
    expect(phone.locator("dialog")).to_be_hidden()
    switch.tap()
    expect(switch).to_be_checked()
