import pytest
from playwright.sync_api import expect

from tests.web.browser.accessibility import TOO_WIDE, axe_findings
from tests.web.browser.acts import go, live


def sheet_of(table, devices, **options):
    gm = devices.laptop(table, **options)
    gm.goto(f"{table.url}/gm/{table.player().characters[0]}")
    return live(gm)


def correct(gm, value, number):
    """Two taps and the number."""
    value.click()
    expect(gm.locator("dialog.values input").first).to_be_focused()
    gm.keyboard.type(number)
    gm.get_by_role("button", name="Save").click()
    expect(gm.locator("dialog.values")).to_have_count(0)


def tile(gm, label):
    return gm.locator("#main .stats > *").filter(has=gm.locator(".label").get_by_text(label, exact=True))


@pytest.mark.parametrize(
    ("game", "plain", "rolled", "typed", "then"),
    [
        # A characteristic rolls. Level 7 saves against energy on 9.
        ("phoenix", "OCV", "DEX", "18", "18"),
        ("mutant-future", "Willpower", "Energy", "7", "9"),
    ],
)
def test_any_number_on_a_sheet_is_corrected_in_two_taps(serve, devices, game, plain, rolled, typed, then):
    gm = sheet_of(serve(game), devices)
    correct(gm, gm.locator("#main .amount").first, "5")
    expect(gm.locator("#main .amount b").first).to_have_text("5")
    correct(gm, tile(gm, plain), "8")
    expect(tile(gm, plain).locator("b")).to_have_text("8")
    correct(gm, gm.get_by_role("button", name=f"Change: {rolled}", exact=True), typed)
    expect(tile(gm, rolled).locator("b")).to_have_text(then)
    correct(gm, gm.locator("#clock button"), "9")
    expect(gm.locator("#clock")).to_contain_text("Day 9, ")


def test_other_values_are_searched_switched_and_listed_as_chips(serve, devices):
    gm = sheet_of(serve("mutant-future"), devices, color_scheme="dark")
    gm.set_viewport_size({"width": 360, "height": 740})
    dialog = gm.locator("dialog.values")
    gm.get_by_role("button", name="Other values").click()
    dialog.get_by_role("searchbox").fill("away")
    dialog.get_by_role("switch", name="Their player is away").click()
    expect(dialog.get_by_role("switch", name="Their player is away")).to_be_checked()

    dialog.get_by_role("searchbox").fill("mutations")
    dialog.get_by_role("button", name="Mutations").click()
    dialog.get_by_role("button", name="Take out: Night Vision").click()
    dialog.get_by_role("combobox", name="Add one").fill("Quickness")
    gm.keyboard.press("Enter")
    assert (axe_findings(gm), gm.evaluate(TOO_WIDE)) == ([], False)
    dialog.get_by_role("button", name="Save").click()
    expect(dialog.get_by_role("button", name="Mutations")).to_contain_text("Quickness")
    expect(dialog.get_by_role("button", name="Mutations")).not_to_contain_text("Night Vision")

    dialog.get_by_role("searchbox").fill("morale")
    dialog.get_by_role("button", name="Morale").click()
    dialog.get_by_role("textbox", name="Morale").fill("40")
    gm.keyboard.press("Enter")
    expect(dialog.get_by_role("alert")).to_have_text("Morale cannot be more than 12.")


def test_an_option_shows_whom_it_affects_before_it_counts(serve, devices):
    table = serve("phoenix")
    gm = devices.laptop(table)
    go(gm, "Options")
    points, before = gm.get_by_role("textbox", name="Points for a new character", exact=True), len(table.gm.log())
    points.fill("100")
    points.press("Enter")
    expect(gm.locator("#dialog")).to_contain_text("It changes the sheets of Irene Okafor")
    assert len(table.gm.log()) == before
    gm.get_by_role("button", name="Make the change").click()
    expect(gm.locator("#main")).to_contain_text("usually 175")
    expect(points).to_have_value("100")
