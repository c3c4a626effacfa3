from itertools import groupby
from random import Random

import pytest
from msgspec import structs, to_builtins

from scrounge.errors import Refusal
from scrounge.games.phoenix.foes.foe import Foe
from scrounge.games.phoenix.records import Item
from scrounge.games.wasteland.fight_screen.view import choices_of
from scrounge.games.wasteland.maps.records import the_board
from scrounge.kit.seats import GM, SCREEN
from scrounge.kit.views import buttons_in


def buttons(view):
    if isinstance(view, dict):
        return [view] if view.get("type") == "button" else buttons(list(view.values()))
    return [found for part in view for found in buttons(part)] if isinstance(view, list | tuple) else []


def offered(table, seat=GM, page="fight"):
    return buttons(to_builtins(table.campaign.page(page, seat)))


def choices(table, name, seat=GM):
    return {each.label: each for each in choices_of(table.campaign.world(seat), table.who(name))}


def tap(table, choice, target=None, at="", **how):
    aim = {"at": at} if at and choice.area else {choice.field: target} if choice.aims else {}
    return table.do(choice.command.key(), {**choice.args, **aim}, **how)


def test_attacks_come_first_and_show_their_chance(table):
    first = next(iter(choices(table, "Ada").values()))
    assert (first.group, first.label, first.says) == ("Attacks", "Service pistol", "1d6+1 killing, 200 m.")
    # OCV 5 needs 12 against a thug's DCV 4, and 13 against an ordinary 3.
    for seat, words in ((GM, "74%"), (table.seat("Ada"), "~84%")):
        found = table.campaign.ask("chances", who="Ada", seat=seat).facts["targets"]
        assert found[table.who("Thug 1").id]["chances"][first.key] == words
    assert "attacks Thug 1" in tap(table, first, "Thug 1", seed=0).text


def test_a_bursts_result_leads_with_its_hits(table):
    table.do("next")
    burst = next(each for each in choices(table, "Rook").values() if each.args.get("burst"))
    faces = [2, 2, 2, 4, 4, 4, 3, 4, 4, 3, 3, 3, 4, 4, 1, 4, 4, 4]
    tap(table, burst, "Thug 2", dice=faces)
    assert table.campaign.log()[-1].headlines[0].text.startswith("Rook Ibáñez hits Thug 2 twice")


def test_a_held_phase_keeps_every_choice(table):
    before = set(choices(table, "Ada"))
    table.do("hold")
    assert set(choices(table, "Ada")) == before > {"Haymaker", "Grab", "Dodge", "Half Move"}


def test_a_player_may_only_abort_until_it_is_their_phase(table):
    aborts = [f"Abort to {each}" for each in ("Block", "Dodge", "Dive For Cover")]
    assert [each["label"] for each in offered(table, table.seat("Rook"))] == aborts
    table.do("next")
    assert {"Unarmed", "Hold", "End the Phase"} <= {each["label"] for each in offered(table, table.seat("Rook"))}
    assert not offered(table, SCREEN, "screen")


def test_weapons_have_buttons_on_the_sheet(table):
    assert "attack" in {each["verb"] for each in offered(table, table.seat("Ada"), "sheet")}


def test_the_reference_has_the_combat_tables(table):
    assert "Hit locations" in str(table.campaign.page("reference"))


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_choices_on_a_map_needs_no_typing_and_leaves_every_view_whole(standoff, seed):
    table, random = standoff, Random(seed)
    table.do("set", option="knockback", value="knockback")
    tricky = [each.name for each in table.campaign.world().content(Foe).values() if any(it.used for it in each.tricks)]
    for name in random.sample(tricky, 3):
        table.do("foe", foe=name, count=1, seed=seed)
    table.do("field", kind="camp", seed=seed)
    table.do("start-fight", seed=seed)
    for step in range(25):
        world = table.campaign.world()
        if not (who := world.record(table.fight.acting)):
            break
        groups = [list(each) for _, each in groupby(choices_of(world, who), lambda it: it.group)]
        choice, token = random.choice(random.choice(groups)), random.choice(the_board(world).tokens)
        at = f"{token.square[0]},{max(0, token.square[1] - 1)}"
        try:
            tap(table, choice, token.id, at, seed=step, anyway=True)
        except Refusal as refusal:
            assert "is needed" not in refusal.message, choice
            table.do("next", seed=step)
        assert "Turn" in str(table.campaign.page("screen", SCREEN))


def test_a_weapon_says_what_lowers_its_ocv(table):
    table.do("make-item", name="Flamer", kind="weapon", damage="2d6 killing", familiarity="Flamethrowers", to="Ada")
    assert "-3 no Weapon Familiarity" in str(table.campaign.page("sheet", table.seat("Ada")))


def test_ending_the_fight_comes_first_once_one_side_is_down(table):
    for name in ("Thug 1", "Thug 2"):
        table.set_health(name, stun=-20)
    assert [each.verb for each in buttons_in(table.campaign.page("fight")) if each.primary] == ["end-fight"]


def test_a_dry_gun_offers_to_be_restocked_from_the_sheet(standoff):
    def offered():
        return {each.verb for each in buttons_in(standoff.campaign.page("sheet", standoff.seat("Rook")))}

    gun = standoff.item("rifle")
    rounds = structs.replace(gun.gear, kind="ammo", name="Rounds", charges=0)
    standoff.put(Item(name="Rounds", gear=rounds, holder=gun.holder))
    assert "restock" not in offered()
    standoff.set_item("rifle", ammo_roll=0, stockpile=0)
    assert "restock" in offered()
