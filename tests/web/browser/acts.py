"""What people do in a browser, by the words that they see."""

from playwright.sync_api import expect

from scrounge.api.games import game
from scrounge.web.menus import menu_pages

PHONES_HOST = "table.test"


def live(page):
    page.wait_for_selector("body[data-live]")
    return page


def go(page, title):
    """To a page, by its entry in the menu and then its tab."""
    listed = next(each for each in menu_pages(game("phoenix")).values() if each.title == title)
    entry = page.locator("nav").get_by_role("link", name=listed.under.title, exact=True)
    if not entry.is_visible():
        page.locator("nav").get_by_role("button", name="More").click()
    for link in (entry, page.locator(f"#tabs a[href='{listed.id}']:not([aria-current]):visible")):
        if link.count():
            with page.expect_navigation():
                link.click()
            live(page)


def press(within, name):
    """Press a button, and wait for the table to have answered."""
    page = getattr(within, "page", within)
    expect(page.locator("[aria-busy]")).to_have_count(0)
    if slip(page).locator(".slip:not(.warn)").count():
        slip(page).dispatch_event("keydown", {"key": "Escape"})
    with page.expect_response(lambda response: response.request.method == "POST" and "/odds/" not in response.url):
        within.get_by_role("button", name=name).first.click()


def find(page, words):
    """Open a command's form from the search."""
    page.get_by_role("button", name="Find anything").click()
    page.get_by_role("searchbox", name="A person, a place").fill(words)
    page.keyboard.press("Enter")
    expect(page.locator("dialog form")).to_be_visible()
    return page.locator("dialog")


def pick(within, label, choice):
    """One of a field's choices, by its words: a tap among a few, or from the list of many."""
    page = getattr(within, "page", within)
    field = within.locator(".field", has=page.locator(".label").get_by_text(label, exact=True))
    field.wait_for()
    if field.locator("select").count():
        field.locator("select").select_option(label=choice)
    else:
        field.get_by_role("radio", name=choice, exact=True).check()


def send(dialog):
    dialog.locator("form .primary").click()
    expect(dialog).to_be_hidden()


def slip(page):
    return page.locator("#slip")


def tap_dice(within, *keys):
    """Give the roll that is asked for."""
    for key in keys:
        within.locator(".pad").get_by_role("button", name=str(key), exact=True).click()
    asked = within.locator(".pad").get_attribute("data-key")
    press(within.locator(".pad"), "Done")
    # The pad stays until the stream takes it away, and a tap on it would be too late.
    expect(within.locator(f'.pad[data-key="{asked}"]:has(.error[hidden])')).to_have_count(0)
