"""Thirst and a ride, by taps on a phone."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.acts import go, press

STOCK = {
    "phoenix": ("Irene", "add-item", "name", "rebar-dune-buggy", "jerrican-of-corn-spirit"),
    "mutant-future": ("Bramble", "grant", "item", "family-groundcar", "sealed-fuel-drum"),
}


@pytest.mark.parametrize("game", STOCK)
def test_a_player_sees_a_fever_coming_then_refuels_and_gets_in(serve, devices, game):
    table, (name, verb, field, *things) = serve(game), STOCK[game]
    for thing in things:
        new = {"condition": "A4"} if thing == "rebar-dune-buggy" else {}
        table.gm.do(verb, {field: thing, "to": "stash", **new})
    table.gm.do("inflict", {"who": name, "ailment": "disease", "strength": 5})
    table.gm.do("inflict", {"who": name, "ailment": "thirst"})
    table.gm.do("weather", {"weather": "cold"})
    phone = devices.phone(table, name)
    expect(phone.locator("#main .detail").get_by_text("Feverish in 12 hours")).to_be_visible()
    fever = phone.locator("#main li").filter(has_text="Feverish in 12 hours")
    press(fever, "treats")
    expect(fever.get_by_role("button", name="treats")).to_have_count(0)
    go(phone, "Camp")
    card = phone.locator(".card").filter(has_text="It is out of fuel")
    press(card, "Refuel")
    press(phone.locator(".card").filter(has_text="It needs a driver"), "gets in")
    expect(phone.get_by_role("button", name="Drive…")).to_be_visible()
    assert not phone.evaluate("document.documentElement.scrollWidth > innerWidth")
