from playwright.sync_api import expect

import scrounge
from scrounge.kit.records import Character
from tests.web.browser.accessibility import TOO_SMALL, TOO_WIDE, axe_findings
from tests.web.browser.acts import live, slip


def market(tmp_path, serve, game, stock):
    """The demo, with a trader on the table who has only what `stock` gives them."""
    with scrounge.new_campaign(path := tmp_path / "market.scrounge", game, demo=True) as campaign:
        campaign.do("set", option="trader_stock", value="0")
        campaign.do("trader", kind="peddler", name="Mab")
        stock(campaign, campaign.world().present(Character)[0])
    return serve(path=path)


def turn_to(page, id):
    page.goto(f"{page.url.rpartition('/')[0]}/{id}")
    return live(page)


def tapers_and_signets(campaign, who):
    campaign.do("make-item", name="Taper", kind="goods", value=8, count=20, to=who.id)
    campaign.do("deal", who=who.id, sell=["all taper"], trader="Mab")
    campaign.do("edit", what="Mab", field="credit", value="0")
    campaign.do("make-item", name="Signet", kind="goods", value=20, count=3, to=who.id)


def test_a_player_evens_up_a_deal_and_strikes_it_while_the_gm_watches(tmp_path, serve, devices):
    table = market(tmp_path, serve, "phoenix", tapers_and_signets)
    name = table.seats()[0]["name"]
    gm, phone = turn_to(devices.laptop(table), "trade"), turn_to(devices.phone(table, name), "trade")
    counter = phone.locator(".counter")
    for _ in range(3):  # Faster than the table can answer.
        phone.get_by_role("button", name="Add Taper").click()
    expect(counter).to_contain_text("30 tins to pay")
    expect(counter).to_be_in_viewport(ratio=1)
    expect(gm.locator(".counter:visible")).to_contain_text("3 × Taper")
    assert (axe_findings(phone), phone.evaluate(TOO_SMALL), phone.evaluate(TOO_WIDE)) == ([], [], False)

    counter.get_by_role("button", name="Give 2 × Signet").click()
    expect(counter).to_contain_text("All square")
    counter.get_by_role("button", name="Strike the deal").click()
    expect(slip(phone)).to_contain_text("gets Taper × 3 from Mab, for Signet × 2")

    gm.locator("[data-customer]").nth(1).click()
    gm.get_by_role("searchbox", name="Search the goods").fill("tap")
    expect(gm.locator(".goods li:visible").first).to_contain_text("Taper")
    gm.locator(".theirs").get_by_role("button", name="Add Taper").click()
    gm.get_by_role("spinbutton", name="How many: Taper").fill("99")
    gm.keyboard.press("Enter")
    expect(gm.locator("[data-customer]").nth(1)).to_contain_text("170 tins to pay")


def test_a_player_buys_from_the_price_list_in_two_taps(serve, devices):
    table = serve("mutant-future")
    phone = turn_to(devices.phone(table, table.seats()[0]["name"]), "shop")
    phone.locator(".goods > summary", has_text="Tools and gear").click()
    phone.get_by_role("button", name="Buy Candles").click()
    expect(slip(phone)).to_contain_text("buys Candles")
    assert (axe_findings(phone), phone.evaluate(TOO_WIDE)) == ([], False)


def test_news_does_not_cover_the_deal(tmp_path, serve, devices):
    table = market(tmp_path, serve, "phoenix", tapers_and_signets)
    name = table.seats()[0]["name"]
    phone = turn_to(devices.phone(table, name), "trade")
    phone.get_by_role("button", name="Add Taper").click()
    table.gm.do("make-item", {"name": "A thing whose name takes two lines of a phone", "kind": "goods", "to": name})
    expect(phone.locator(".alerts")).to_be_visible()
    counter, news = (phone.locator(each).bounding_box() for each in (".counter", ".alerts"))
    assert counter["y"] + counter["height"] <= news["y"] + 1
