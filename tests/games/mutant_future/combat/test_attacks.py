import pytest

from scrounge.errors import Objection
from scrounge.kit.records import LOOT


def test_an_attack_shows_each_die_each_modifier_and_the_target(table):
    table.rats()
    text = table.attack("Bramble", "Rat", 11, 4, with_="shortbow", range=150, cover="light", modifier=2).text
    assert "11 + 1 (DEX) − 1 (long range) − 1 (light cover) + 2 (GM) = 12, needing 11 against AC 7. Hit." in text
    assert table["Rat"].hp == 6


@pytest.mark.parametrize(("face", "modifier", "hit"), [(19, -1, False), (20, -10, True), (1, 30, False), (19, 0, True)])
def test_only_a_natural_20_or_1_is_special(table, face, modifier, hit):
    table.rats(ac=-5)
    result = table.attack("Bramble", "Rat", face, modifier=modifier)
    assert result.facts["hit"] is hit
    assert ("natural" in result.text) == (face in (1, 20))


def test_a_hit_for_1d4_minus_1_still_does_1(table):
    table.rats(damage="1d4-1")
    table.attack("Rat", "Bramble", 16, 1)
    assert table["Bramble"].hp == 46


def test_the_one_better_option_helps_monsters(table):
    table.rats()
    assert not table.attack("Rat", "Bramble", 15).facts["hit"]
    table.do("set", option="monster_attacks", value="one-better")
    assert table.attack("Rat", "Bramble", 15).facts["hit"]


@pytest.mark.parametrize(("weapon", "feet"), [("shortbow", 151), ("sword", 30)])
def test_a_target_out_of_range_warns(table, weapon, feet):
    table.rats()
    with pytest.raises(Objection, match="reaches"):
        table.attack("Bramble", "Rat", with_=weapon, range=feet)


def test_a_second_attack_warns_unless_a_level_gave_one(table):
    table.rats()
    table.start(6, 1)
    table.attack("Bramble", "Rat", 2)
    with pytest.raises(Objection, match="more attacks"):
        table.attack("Bramble", "Rat", 2)
    table.do("edit", what="Bramble", field="extra_attacks", value="1")
    assert table.attack("Bramble", "Rat", 15, 1).facts["hit"]


def test_a_foe_cannot_mix_its_routines(table):
    table.do("foe", foe="Carrion kite")
    table.start(1, 6)
    table.attack("kite", "Bramble", 2, with_="talon", times=1)
    with pytest.raises(Objection, match="more attacks"):
        table.attack("kite", "Bramble", with_="brick")
    assert table.attack("kite", "Bramble", 20, 3).facts["damage"] == 3


@pytest.mark.parametrize(
    ("gun", "extra", "shots"),
    [("Revolver", 0, 1), ("Automatic pistol", 0, 2), ("Assault rifle", 0, 3), ("Revolver", 1, 2)],
)
def test_a_firearm_shoots_as_its_trigger_and_extra_attacks_allow(table, gun, extra, shots):
    table.arm(gun)
    table.do("edit", what="Bramble", field="extra_attacks", value=str(extra))
    table.rats()
    table.start(6, 1)
    with pytest.raises(Objection, match="more attacks"):
        table.attack("Bramble", "Rat", with_=gun, times=shots + 1)
    table.attack("Bramble", "Rat", *[2] * shots, with_=gun, times=shots)
    assert table.item(gun).loaded == table.item(gun).gear.capacity - shots


def test_an_empty_gun_must_be_reloaded_which_takes_the_round(table):
    table.arm("Revolver", "Box of pistol rounds")
    table.do("edit", what="Revolver", field="loaded", value="0")
    table.rats()
    table.start(6, 1)
    with pytest.raises(Objection, match="Reload it"):
        table.attack("Bramble", "Rat", with_="Revolver")
    assert table.do("reload", item="Revolver").facts == {"loaded": 6, "spare": 24}
    with pytest.raises(Objection, match="reloading"):
        table.attack("Bramble", "Rat", with_="Revolver")
    table.do("next")
    table.do("next", dice=[6, 1])
    assert table.attack("Bramble", "Rat", 15, 4, with_="Revolver").facts["damage"] == 4


def test_a_bow_with_no_arrows_warns(table):
    table.do("edit", what="quiver", field="charges", value="1")
    table.rats()
    table.attack("Bramble", "Rat", 2, with_="shortbow")
    with pytest.raises(Objection, match="nothing left"):
        table.attack("Bramble", "Rat", with_="shortbow")


def test_a_thrown_spear_gets_no_str_and_is_picked_up_afterward(table):
    table.arm("Spear")
    table.rats()
    table.start(6, 1)
    assert table.attack("Bramble", "Rat", 15, 4, with_="spear", range=20).facts["damage"] == 4
    assert table.item("Spear").holder == LOOT
    table.do("end-fight")
    assert table.item("Spear").holder == table["Bramble"].id


def test_one_grenade_strikes_every_target_and_a_save_halves_it(table):
    table.arm("Fragmentation grenade")
    table.rats(2, hp="30")
    table.attack("Bramble", ["Rat 1", "Rat 2"], 15, *[3] * 5, 15, 14, with_="grenade")
    assert (table["Rat 1"].hp, table["Rat 2"].hp) == (23, 15)
    assert "grenade" not in str(table.campaign.page(table["Bramble"].id))


def test_a_mental_attack_is_wil_against_wil_and_counts_its_uses(table):
    table.do("custom-mutation", name="Mind Thrust", attack="mental", damage="2d6", uses_a_day=2)
    table.rats()
    assert not table.attack("Bramble", "Rat", 4, with_="mind").facts["hit"]
    assert table.attack("Bramble", "Rat", 5, 3, 4, with_="mind").facts["damage"] == 7
    with pytest.raises(Objection, match="no use"):
        table.attack("Bramble", "Rat", with_="mind")


def test_a_mutation_with_no_figures_still_rolls_and_asks_the_gm(table):
    table.rats()
    table.do("custom-mutation", name="Mind Thrust", whole=True, changes="Mind Thrust", kind="mental")
    assert "What does it do?" in table.attack("Bramble", "Rat", 5, with_="mind").text
    assert table["Rat"].hp == 10


def test_a_mind_with_two_brains_must_be_hit_twice(table):
    table.do("paste-foe", block="Twin: AC 7, HD 20 hp, damage 1d4, Mutations: dual cerebellum")
    table.start(6, 1)
    table.attack("Bramble", "Twin", 15, with_="mind", damage="6")
    assert table["Twin"].hp == 20
    table.attack("Bramble", "Twin", 15, with_="mind", damage="6", anyway=True)
    assert table["Twin"].hp == 14


def test_a_radioactive_touch_calls_for_a_save(table):
    table.do("foe", foe="Glow pilgrim")
    table.attack("pilgrim", "Bramble", 20, 12, 4, 5, with_="blessing")
    assert (table["Bramble"].hp, table["Bramble"].failed_radiation_saves) == (38, 1)


def test_a_save_avoids_what_an_attack_inflicts(table):
    table.do("foe", foe="Tumblesnare")
    table.attack("Tumblesnare", "Bramble", 20, 2, 14)
    assert (table["Bramble"].hp, table["Bramble"].has("slowed")) == (45, False)
    table.attack("Tumblesnare", "Bramble", 20, 2, 13, 3)
    assert table["Bramble"].has("slowed")


def test_a_foe_that_carries_a_weapon_has_its_ranges(table):
    table.do("foe", foe="Toll raider")
    assert "(short range)" in table.attack("raider", "Bramble", with_="bow", range=50).text
    assert "Spear, thrown" in table.attack("raider", "Bramble", with_="spear", range=30).text
