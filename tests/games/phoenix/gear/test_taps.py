"""A row offers what the thing is for, and no tap spends it on nothing."""

import pytest

from scrounge.errors import Objection, Refusal
from scrounge.games.phoenix.records import Character
from scrounge.kit.seats import GM
from scrounge.kit.views import buttons_in
from scrounge.web.forms import blank
from tests.games.phoenix.gear.test_gadgets import give, tap


def offered(evening, id):
    buttons = buttons_in(evening.campaign.page("gear", evening.seat("Rook")))
    return {each.label: each for each in buttons if id in each.args.values()}


def on_the_sheet(evening, seat=GM):
    rook = evening.campaign.world().find(Character, "Rook")
    buttons = buttons_in(evening.campaign.page(rook.id, seat))
    return {each.label: each for each in buttons if "Acid spit" in (each.args.get("power"), each.args.get("with_"))}


def test_out_of_a_fight_a_grenade_asks_what_it_is_to_break(evening):
    grenade = give(evening, "soup-can grenade")
    (throw,) = evening.campaign.ask("handle", item=grenade, seat=evening.seat("Rook")).blocks[0].actions[:1]
    assert (throw.label, throw.ask) == ("Break something…", ("thing",))
    evening.do(throw.verb, **throw.args, thing="wooden wall", seed=1)
    assert "Soup-can grenade" not in evening.names()


def test_a_cure_is_kept_from_someone_who_is_well(evening):
    with pytest.raises(Objection, match="would gain nothing"):
        evening.do("use", item=give(evening, "aquarium antibiotics"))


def test_a_vehicle_is_boarded_fuelled_and_driven_from_its_row(evening):
    buggy = give(evening, "dune buggy")
    assert list(offered(evening, buggy)) == ["Get in"]
    give(evening, "jerrican of corn spirit")
    for button in offered(evening, buggy).values():
        evening.do(button.verb, seat=evening.seat("Rook"), **button.args)
    drive, world = offered(evening, buggy)["Drive…"], evening.campaign.world()
    form = blank(world, world.game.commands[drive.verb], drive.args, drive.ask, drive.label)
    assert (form.settled, [each.widget for each in form.more]) == (["Rebar dune buggy"], ["hidden"])


def test_a_meal_is_eaten_in_a_tap_and_counts_toward_the_day(evening):
    evening.do("make-item", name="Pie", food=1, kind="provisions", count=3, to="Rook")
    for _ in ("Ada", "Rook"):
        tap(evening, evening.item("Pie").id, "Eat")
    with pytest.raises(Objection, match="has had enough"):
        evening.do("consume", item="Pie")
    assert evening.item("Pie").count == 1


def test_a_power_attacks_from_its_row_where_the_gm_can_change_it(evening):
    evening.do("learn", who="Rook", what="Ranged Killing 1½d6 (ED)", name="Acid spit", anyway=True)
    assert ("Break something…" in on_the_sheet(evening), "Change" in on_the_sheet(evening, evening.seat("Rook"))) == (
        True,
        False,
    )
    change = on_the_sheet(evening)["Change"]
    assert "1½d6 killing against ED" in str(evening.campaign.ask(change.verb, change.args).blocks)
    # 25 points become 35.
    changed = {"how_many_dice": "2d6+1", "damage": "physical"}
    assert evening.do("change-power", change.args | changed, anyway=True).facts["cost"] == 10
    (attack,) = (it for it in evening.campaign.world().find(Character, "Rook").profile.attacks if it.id == "Acid spit")
    assert (attack.damage, attack.against) == ("2d6+1 killing", "PD")
    with pytest.raises(Refusal, match="changed on their sheet"):
        evening.campaign.ask("listing", name="Acid spit")


def test_a_drain_takes_the_characteristic_in_its_brackets(evening):
    evening.do("learn", who="Rook", what="Drain 3d6 (DEX)", name="Numbing touch", anyway=True)
    attacks = evening.campaign.world().find(Character, "Rook").profile.attacks
    assert [each.subject for each in attacks if each.effect == "drain"] == ["DEX"]
