from fractions import Fraction

import pytest

from scrounge.errors import Forbidden, Objection, Refusal
from scrounge.games.phoenix.figures import armor_of
from scrounge.games.phoenix.gear.aftermath import open_aftermath
from scrounge.games.phoenix.gear.armor import armor_was_hit
from scrounge.games.phoenix.gear.using import pick_up, use_item
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.ammo import DRY, Ammo

MADE, MISSED, TWO_SIXES, EIGHTEEN = [2, 2, 2], [5, 5, 5], [6, 6, 3], [6, 6, 6]


def end_fight(evening):
    evening.play(lambda scene: open_aftermath(scene, scene.all(Item)))


def test_a_fired_weapon_owes_an_ammo_roll_and_maintenance_once_however_often_it_is_used(evening):
    evening.do("use", item="rifle", dice=MADE)
    evening.do("use", item="rifle", dice=MADE)
    assert evening.owed() == ["Ammo roll of Old assault rifle", "Maintenance of Old assault rifle"]


def test_a_burnout_adds_a_level_and_stops_the_item_until_maintenance_pass_or_fail(evening):
    evening.do("use", item="rifle", dice=MISSED)
    assert evening.item("rifle").condition == "A5"
    with pytest.raises(Objection, match="stopped"):
        evening.do("use", item="rifle")
    evening.do("make", owed="maintenance", dice=MISSED)
    assert (evening.item("rifle").condition, evening.item("rifle").stopped) == ("A6", False)


def test_a_jam_loses_the_shot_so_no_ammo_roll_is_owed(evening):
    assert evening.do("use", item="crossbow", dice=MISSED).facts["works"] is False
    assert evening.item("crossbow").condition == "B8+C1"
    assert evening.owed() == ["Maintenance of Leaf-spring crossbow"]


def test_two_sixes_leave_a_choice_that_only_the_owner_or_the_gm_can_make(evening):
    evening.do("maintain", item="rifle", dice=TWO_SIXES)
    assert evening.options() == ["A4+C1 (Burnout 11-, half DCV)", "B4 (Jammed 11-)"]
    with pytest.raises(Refusal):
        evening.do("choose", option="B4", seat=evening.seat("Ada"))
    evening.do("choose", option="B4", seat=evening.seat("Rook"))
    assert (evening.item("rifle").condition, evening.owed()) == ("B4", [])


def test_maintenance_waits_behind_the_choice_that_a_burnout_leaves(evening):
    evening.do("make-item", name="Winch", kind="tool", condition="A8", to="Ada")
    evening.do("use", item="winch", dice=MISSED)
    assert evening.owed() == ["Condition of Winch"]
    evening.do("choose", option="B8")
    assert evening.owed() == ["Maintenance of Winch"]


def test_maintenance_takes_the_best_skill_that_fits(evening):
    assert "Weaponsmith 13-" in evening.do("maintain", item="pistol", dice=MADE).text
    assert "Scrounging 13-" in evening.do("maintain", item="rifle", dice=MADE).text
    evening.do("give", item="vest", to="Ada")
    assert "PS: TMP Team Member 11-" in evening.do("maintain", item="vest", dice=MADE).text


def test_an_item_that_breaks_owes_nothing_more_and_gives_a_consumable(evening):
    evening.do("use", item="crossbow", dice=MADE)
    evening.do("maintain", item="crossbow", dice=EIGHTEEN)
    assert (evening.item("crossbow").condition, evening.owed()) == ("D", [])
    evening.do("break-down", item="crossbow")
    assert "Leaf-spring crossbow" not in evening.names()
    assert evening.item("spare parts").gear.kind == "consumable"


def test_a_player_cannot_use_what_is_not_theirs(evening):
    with pytest.raises(Forbidden):
        evening.do("use", item="rifle", seat=evening.seat("Ada"))


def test_a_failed_burst_lowers_the_ammo_roll_at_once(evening):
    evening.do("use", item="rifle", burst=True, dice=MADE + MISSED)
    assert evening.item("rifle").ammo == Ammo(7, 5)


def test_a_failed_ammo_roll_draws_on_the_stockpile_as_in_the_originals_example(evening):
    assert "8 + 5 - 1 gives 12-" in evening.do("ammo", weapon="rifle", dice=MISSED).text


def test_an_archer_searches_for_arrows_unless_hurried(evening):
    assert evening.do("ammo", weapon="crossbow", dice=MISSED + MADE).facts["roll"] == 11
    assert evening.do("ammo", weapon="crossbow", hurried=True, dice=MISSED).facts["roll"] is None


def test_a_find_of_ammunition_is_split_and_fits_by_type_and_damage_classes(evening):
    evening.do("find-ammo", type="Pistol", dc=4, margin=4, to="Rook", dice=[4] * 5)
    with pytest.raises(Objection, match="takes rifle, DC 6"):
        evening.do("restock", weapon="rifle", ammo="pistol ammo")
    evening.do("give", item="pistol ammo", to="Ada", count=4)
    with pytest.raises(Refusal, match="Only 4 units"):
        evening.do("restock", weapon="service pistol", units=5)
    evening.do("restock", weapon="service pistol", units=4)
    assert (evening.item("service pistol").ammo, evening.item("pistol ammo").count) == (Ammo(17, 1), 1)


def test_in_a_fight_nothing_is_owed_until_it_ends_and_armor_that_was_hit_owes_too(evening):
    evening.play(lambda scene: use_item(scene, scene.find(Item, "pistol")))
    evening.play(lambda scene: armor_was_hit(scene, scene.find(Character, "Rook")))
    assert evening.owed() == []
    end_fight(evening)
    assert evening.owed() == [
        "Ammo roll of Service pistol",
        "Maintenance of Service pistol",
        "Maintenance of Tyre-tread vest",
    ]


@pytest.mark.parametrize("burnout", [MADE, MISSED])
def test_a_picked_up_weapon_ends_dry_and_keeps_its_condition(evening, burnout):
    evening.do("make-item", name="Zip gun", damage="1d6 killing", ammo_type="pistol", charges=6, condition="pristine")
    evening.play(lambda scene: pick_up(scene, scene.find(Item, "zip"), scene.find(Character, "Ada")))
    assert evening.play(lambda scene: use_item(scene, scene.find(Item, "zip")), dice=burnout)
    assert evening.item("zip").ammo.dry == (burnout == MISSED)
    end_fight(evening)
    assert (evening.item("zip").ammo, evening.item("zip").condition) == (DRY, "pristine")
    assert evening.owed() == ["Maintenance of Zip gun"]


def test_a_grenade_is_gone_once_used(evening):
    evening.do("make-item", name="Grenade", damage="2d6 killing", one_use=True, condition="pristine", to="Ada")
    evening.do("use", item="grenade")
    assert "Grenade" not in evening.names()


def test_armor_protects_only_while_worn_and_comes_off_when_handed_over(evening):
    evening.do("make-item", name="Plate", pd=6, ed=5, condition="A3+B2", to="Ada", dice=[1, 2, 6])
    assert armor_of([evening.item("plate")]).pd == 0
    evening.do("wear", armor="plate")
    armor = armor_of([evening.item("plate")])
    assert (armor.pd, armor.ed, armor.running(12)) == (4, 4, 10)
    evening.do("give", item="plate", to="Rook")
    assert not evening.item("plate").worn


def test_a_skill_roll_names_the_origins_penalty(evening):
    told = evening.do("skill", who="Rook", skill="int", penalty=2, dice=[4, 4, 3]).text
    assert "11 against 10- (INT 12-, -2 for Rudimentary Knowledge). Failed by 1." in told


def test_a_skill_that_a_character_lacks_rolls_6(evening):
    assert evening.do("skill", who="Rook", skill="lockpick", dice=MADE).facts["target"] == 6


def test_a_named_tool_adds_its_bonus_may_jam_and_owes_maintenance(evening):
    evening.do("make-item", name="Rope", kind="tool", skill="Stealth", bonus=1, condition="B5", to="Ada")
    fields = {"who": "Ada", "skill": "Stealth", "modifier": -2, "using": "rope"}
    chance = evening.campaign.odds("skill", fields).chance(lambda attempt: attempt.success)
    assert chance == Fraction(1, 2) * Fraction(5, 8)
    assert evening.do("skill", fields, dice=MISSED).facts["success"] is False
    assert evening.owed() == ["Maintenance of Rope"]


def test_the_gm_edits_condition_and_ammunition_in_the_games_own_terms(evening):
    evening.do("edit", what="rifle", field="condition", value="b2 + c1")
    evening.do("edit", what="rifle", field="ammo", value="dry")
    assert (evening.item("rifle").condition, evening.item("rifle").ammo) == ("B2+C1", Ammo(0, 5))
