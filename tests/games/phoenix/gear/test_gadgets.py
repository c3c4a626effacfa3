"""Charges, lights, medicine and tools (P80, P81)."""

import pytest
from msgspec import convert, json, to_builtins

from scrounge.errors import Objection, Refusal
from scrounge.games.phoenix.gear.inventory import as_item
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.gear import Owned
from scrounge.games.phoenix.rules.salvage import WORKINGS, built_in_items
from scrounge.games.phoenix.upgrades import items
from scrounge.kit.clock import HOUR
from scrounge.kit.views import buttons_in


def give(evening, name, to="Rook", count=1):
    return evening.do("add-item", name=name, to=to, count=count, condition="pristine").facts["id"]


def under(evening, name="Rook"):
    return [each.name for each in evening.campaign.world().find(Character, name).effects]


def wait(evening, hours):
    evening.play(lambda scene: scene.advance(round(hours * HOUR)))


def tap(evening, item, label):
    """As Rook's player, on the Gear page."""
    seat = evening.seat("Rook")
    buttons = buttons_in(evening.campaign.page("gear", seat))
    (button,) = (each for each in buttons if each.label == label and each.args.get("item") == item)
    assert not button.ask
    return evening.do(button.verb, seat=seat, **button.args)


def test_a_candle_is_lit_in_a_tap_and_burns_for_four_hours(evening):
    tap(evening, give(evening, "tallow candle", count=2), "Light")
    assert (evening.item("candle").count, under(evening)) == (1, ["Tallow candle"])
    wait(evening, 3.9)
    assert under(evening)
    wait(evening, 0.1)
    assert not under(evening)


def test_a_flashlight_keeps_what_is_left_runs_out_and_takes_batteries(evening):
    torch = give(evening, "flashlight")
    tap(evening, torch, "Light")
    wait(evening, 0.5)
    tap(evening, torch, "Put out")
    assert (evening.item("flashlight").banked, under(evening)) == (1.5 * HOUR, [])
    for hours in (1.5, 2, 2, 2):
        tap(evening, torch, "Light")
        wait(evening, hours)
    with pytest.raises(Objection, match="has run out, and needs batteries"):
        evening.do("use", item=torch)
    with pytest.raises(Refusal, match="none to hand"):
        evening.do("refill", item=torch)
    give(evening, "bag of batteries", to="Ada")
    tap(evening, torch, "Refill")
    assert evening.item("flashlight").spent == 0
    assert "Freezer bag of batteries" not in evening.names()


def test_a_light_that_is_handed_over_leaves_its_holder(evening):
    evening.do("use", item=(lamp := give(evening, "hurricane lamp")))
    evening.do("give", item=lamp, to="Ada")
    assert (under(evening), evening.item("lamp").banked) == ([], 6 * HOUR)


def test_a_solar_blanket_charges_one_thing_a_day(evening):
    blanket, goggles = give(evening, "solar blanket"), give(evening, "night-vision goggles")
    evening.do("use", item=goggles)
    evening.do("refill", item=goggles)
    assert evening.item(blanket).drawn == pytest.approx(1 / evening.item(goggles).gear.uses)
    wait(evening, 24)
    assert (evening.item(blanket).spent, evening.item(blanket).drawn) == (0, 0)


def test_a_bottle_is_gone_with_its_last_dose(evening):
    pills = give(evening, "breakfast pills")
    for who in ("Ada", "Rook", "Ada"):
        evening.do("use", item=pills, on=[who])
    assert under(evening, "Ada") == ["Reactor crew's breakfast pills"]
    assert evening.campaign.world().record(pills) is None


def test_a_fire_warms_the_whole_party_in_one_tap(evening):
    tap(evening, give(evening, "fire steel"), "Light")
    assert under(evening, "Ada") == under(evening) == ["Fire steel on a bootlace"]


def test_a_jam_keeps_the_charge_and_gives_nothing(evening):
    evening.do("add-item", name="flashlight", to="Rook", condition="B4")
    assert not evening.do("use", item="flashlight", dice=[6, 6, 5]).facts["works"]
    assert (evening.item("flashlight").spent, under(evening)) == (0, [])


@pytest.mark.parametrize(
    ("name", "on", "why"),
    [
        ("flashbang", [], "Say whom"),
        ("flashlight", ["Ada"], "only for whoever has it"),
        ("antivenom", ["Ada", "Rook"], "one at a time"),
        ("crowbar called", ["Ada"], "does nothing to anyone"),
    ],
)
def test_a_use_that_makes_no_sense_is_refused(evening, name, on, why):
    with pytest.raises(Refusal, match=why):
        evening.do("use", item=give(evening, name), on=on)


def test_what_is_carried_counts_in_a_roll_by_itself(evening):
    before = evening.do("skill", who="Rook", skill="Stealth").facts["target"]
    give(evening, "singing plastic fish")
    done = evening.do("skill", who="Rook", skill="Stealth")
    assert done.facts["target"] == before - 1
    assert "-1 for Singing plastic fish" in done.text


def test_the_best_tool_goes_to_work_in_downtime(evening):
    give(evening, "crowbar called")
    give(evening, "metal finder")
    evening.do("job", who="Rook", job="scrounge", hours=4)
    assert "+2 for Ground-penetrating metal finder" in evening.do("downtime", seed=1).text


def test_salvage_from_a_released_campaign_or_file_gains_its_effects():
    for listing in built_in_items().values():
        old = {name: value for name, value in listing.figures().items() if name not in WORKINGS}
        record = json.decode(json.encode({"name": "Renamed", "gear": to_builtins(old)}))
        items.item(record, None)
        assert convert(record, Item).gear.figures() == as_item(Owned(**old)).gear.figures() == listing.figures()


def test_one_light_lifts_the_dark_for_the_whole_party(evening):
    def target():
        return evening.do("skill", who="Ada", skill="Perception").facts["target"]

    by_day = target()
    evening.do("set", option="light", value="pitch-dark")
    assert target() == by_day - 4
    evening.do("use", item=give(evening, "chair-leg torch"))
    assert target() == by_day


def test_a_top_up_takes_only_its_share_of_the_batteries(evening):
    torch, bag = give(evening, "flashlight"), give(evening, "bag of batteries")
    for spent, left, drawn in ((1, 4, 0.25), (2, 4, 0.75), (3, 2, None)):
        evening.do("edit", what=torch, field="spent", value=str(spent))
        assert evening.do("refill", item=torch).facts["charges"] == left
        assert getattr(evening.campaign.world().record(bag), "drawn", None) == drawn
