import random

import pytest
from msgspec import structs, to_builtins

from scrounge.errors import Refusal
from scrounge.games.phoenix.records import Character, Item
from scrounge.kit.seats import GM, SCREEN
from scrounge.kit.views import buttons_in


def buttons(view):
    if isinstance(view, dict):
        return [view] if view.get("type") == "button" else buttons(list(view.values()))
    return [found for part in view for found in buttons(part)] if isinstance(view, list | tuple) else []


def offered(table, seat=GM, page="fight"):
    return buttons(to_builtins(table.campaign.page(page, seat)))


def test_the_gm_attacks_an_enemy_with_one_tap_that_shows_its_chance(table):
    taps = [each for each in offered(table) if each["verb"] == "attack" and not each.get("ask")]
    assert [(each["label"], each["chance"]) for each in taps] == [("Attack with Service pistol", "74%")] * 2
    assert "attacks Thug 1" in table.do("attack", taps[0]["args"]).text


def test_a_player_may_only_abort_until_it_is_their_phase(table):
    aborts = [f"Abort to {each}" for each in ("Block", "Dodge", "Dive For Cover")]
    assert [each["label"] for each in offered(table, table.seat("Rook"))] == aborts
    table.do("next")
    assert {"Attack", "Burst", "Hold", "End the Phase"} <= {
        each["label"] for each in offered(table, table.seat("Rook"))
    }
    assert not offered(table, SCREEN, "screen")


def test_weapons_have_buttons_on_the_sheet(table):
    assert "attack" in {each["verb"] for each in offered(table, table.seat("Ada"), "sheet")}


def test_the_reference_has_the_combat_tables(table):
    assert "Hit locations" in str(table.campaign.page("reference"))


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_buttons_leaves_every_view_whole(table, seed):
    choose = random.Random(seed).choice
    table.do("foe", foe=choose(["Glowing man", "Slaver", "Perimeter walker"]))
    for step in range(40):
        ready = [each for each in offered(table) if set(each.get("ask", ())) <= {"target", "range", "cover"}]
        pressed = choose([each for each in ready if each["verb"] not in ("leave", "end-fight")])
        target = {"target": [choose(table.campaign.world().all(Character)).id]} if pressed.get("ask") else {}
        try:
            table.do(pressed["verb"], pressed["args"] | target, seed=step)
        except Refusal:
            table.do("next")
        assert "Turn" in table.seen(SCREEN)


def test_a_players_sheet_has_the_whole_of_their_phase(table):
    def offered(name):
        return {each.label for each in buttons_in(table.campaign.page("sheet", table.seat(name)))}

    assert {"Dodge", "Hold", "End the Phase"} <= offered("Ada")
    assert "End the Phase" not in offered("Rook")


def test_a_weapon_says_what_lowers_its_ocv(table):
    table.do("make-item", name="Flamer", kind="weapon", damage="2d6 killing", familiarity="Flamethrowers", to="Ada")
    assert "-3 no Weapon Familiarity" in str(table.campaign.page("sheet", table.seat("Ada")))


def test_ending_the_fight_comes_first_once_one_side_is_down(table):
    for name in ("Thug 1", "Thug 2"):
        table.set_health(name, stun=-20)
    assert next(buttons_in(table.campaign.page("fight"))).verb == "end-fight"


def test_a_dry_gun_offers_to_be_restocked_from_the_sheet(standoff):
    def offered():
        return {each.verb for each in buttons_in(standoff.campaign.page("sheet", standoff.seat("Rook")))}

    gun = standoff.item("rifle")
    rounds = structs.replace(gun.gear, kind="ammo", name="Rounds", charges=0)
    standoff.put(Item(name="Rounds", gear=rounds, holder=gun.holder))
    assert "restock" not in offered()
    standoff.set_item("rifle", ammo_roll=0, stockpile=0)
    assert "restock" in offered()
