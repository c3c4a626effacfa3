"""Hero's combat rules, value by value. Ada has OCV 5, DCV 5 and STR 13; a thug OCV 4, DCV 4, BODY 10 and 2 armor."""

import pytest

from scrounge.errors import Objection
from scrounge.games.phoenix.records import Character

HIT, MISS = (1, 1, 2), (6, 6, 6)


def arm(table, name, **figures):
    table.do("make-item", name=name, to="Ada", condition="pristine", **figures)


def add(table, tmp_path, text):
    (file := tmp_path / "new.toml").write_text(f'game = "phoenix"\nname = "Wick"\n{text}', encoding="utf-8")
    table.do("add", files=[file], anyway=True)


def test_a_gun_below_its_str_minimum_loses_ocv_and_no_damage(table):
    arm(table, "Cannon", damage="2d6 killing", str_min=19, range=100)
    told = table.attack("Thug 1", (1, 1, 1), with_="cannon").text
    assert "OCV 5, -2 STR Minimum 19 = 3" in told and "2d6 killing:" in told


@pytest.mark.parametrize(
    ("faces", "dex_roll", "falls"),
    [((4, 3), (), False), ((4, 4), (4, 4, 3), False), ((4, 4), (4, 4, 4), True), ((6, 6), (1, 1, 1), False)],
)
def test_losing_over_half_of_body_to_one_hit_takes_a_dex_roll_to_stay_up(table, faces, dex_roll, falls):
    arm(table, "Rifle", damage="2d6 killing", range=100)
    table.attack("Thug 1", HIT, faces, (1,), dex_roll, with_="Rifle")
    assert table.state("Thug 1").stance.prone == falls


def test_losing_over_all_of_body_to_one_hit_floors_with_no_roll(table):
    arm(table, "Rifle", damage="3d6 killing", range=100)
    assert "knocked down" in table.attack("Thug 1", HIT, (5, 4, 4), (1,), with_="Rifle").text
    assert len(table.campaign.log()[-1].rolls) == 3


@pytest.mark.parametrize(
    ("faces", "thrown", "falls"), [((1, 2, 2), True, True), ((3, 2, 2), False, True), ((3, 3, 2), False, False)]
)
def test_knockback_throws_two_metres_a_point_and_floors_at_exactly_none(table, faces, thrown, falls):
    table.do("set", option="knockback", value="knockback")
    arm(table, "Axe", damage="1d6+1 killing", str_min=13)
    told = table.attack("Thug 1", HIT, (6,), (1,), faces, with_="axe").text
    assert ("thrown 4 m" in told, table.state("Thug 1").stance.prone) == (thrown, falls)


def test_a_gun_does_no_knockback(table):
    table.do("set", option="knockback", value="knockback")
    table.attack("Thug 1", HIT, (6,), (1,))
    assert len(table.campaign.log()[-1].rolls) == 3


def test_a_presence_attack_has_a_die_less_in_combat_and_meets_pre_alone(standoff):
    standoff.do("edit", what="Thug 1", field="foe.ego", value="30")
    standoff.do("edit", what="Thug 2", field="foe.pre", value="20")
    cow = {"target": ["Thug 1"], "who": "Thug 2"}
    assert standoff.do("presence", cow, dice=[5, 5, 5, 5]).facts["steps"] == {"Thug 1": 10}
    standoff.campaign.undo()
    standoff.do("start-fight")
    assert standoff.do("presence", cow, dice=[5, 5, 5]).facts == {"total": 15, "steps": {"Thug 1": 0}}
    assert standoff.turn == (12, "Ada Quill")
    standoff.do("hurt", damage="4d6", who=["Thug 1"], dice=[5] * 4)
    assert standoff.do("presence", cow, dice=[6, 6]).facts["steps"] == {"Thug 1": None}


def test_a_held_phase_used_in_a_segment_with_another_takes_its_place(standoff):
    standoff.do("quick-foe", name="Sloth", spd=2, dex=5)
    standoff.do("start-fight")
    standoff.until("Sloth")
    standoff.do("hold")
    while standoff.turn != (6, "Ada Quill"):
        standoff.do("next")
    standoff.attack("Ada", MISS, who="Sloth")
    standoff.until("Sloth")
    assert standoff.fight.segment == 12


def test_there_is_no_recovery_in_the_segment_of_a_knockout_but_there_is_one_after_segment_twelve(table):
    table.set_health("Thug 1", stun=2)
    table.do("hurt", damage="2d6", who=["Thug 1"], dice=[5, 5])
    table.until("Thug 2")
    assert table.who("Thug 1").health.stun == -2
    table.do("next")
    assert table.who("Thug 1").health.stun == -2 + 4


def test_nobody_aborts_while_surprised_or_after_acting_in_the_segment(standoff):
    standoff.do("start-fight", surprise="foes")
    standoff.do("recover")
    for who, why in (("Ada", "has acted"), ("Thug 1", "surprised")):
        with pytest.raises(Objection, match=why):
            standoff.do("maneuver", maneuver="dodge", who=who)


def test_the_surprised_take_double_stun_in_the_opening_segment(standoff):
    standoff.do("start-fight", surprise="foes")
    assert standoff.attack("Thug 1", HIT, (3, 3), (1,), with_="unarmed").facts["stun"] == 7 * 2 - 6
    standoff.do("next")
    assert standoff.attack("Thug 2", HIT, (3, 3), (1,), with_="unarmed").facts["stun"] == 7 - 6


def test_being_stunned_halves_dmcv_and_the_penalty_to_aim(table):
    table.do("set", option="hit_locations", value="yes")
    table.do("hurt", damage="4d6", who=["Thug 1"], dice=[5] * 4)
    assert table.value("Thug 1", "DMCV") == 2
    assert "needs 10-" in table.attack("Thug 1", MISS, aim="head").text


def test_all_four_combat_values_of_the_knocked_out_are_nothing(table):
    table.set_health("Rook", stun=0)
    assert [table.value("Rook", each) for each in ("OCV", "DCV", "OMCV", "DMCV")] == [0] * 4


def test_the_prone_lose_two_ocv(table):
    table.attack("Thug 1", HIT, maneuver="trip")
    assert table.value("Thug 1", "OCV") == 2


@pytest.mark.parametrize(("faces", "half_spent"), [(HIT, False), (MISS, True)])
def test_getting_up_is_free_with_breakfall(table, faces, half_spent):
    table.attack("Rook", HIT, faces, maneuver="trip")
    assert (table.turn, table.state("Rook").half_spent) == ((12, "Rook Ibáñez"), half_spent)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda it: it.do("move", metres=1, who="Thug 1", anyway=True),
        lambda it: it.do("hurt", damage="5d6", who=["Ada"], dice=[5] * 5),
    ],
)
def test_a_haymaker_is_lost_with_its_end_still_due(table, spoil):
    table.attack("Thug 1", with_="unarmed", maneuver="haymaker")
    spoil(table)
    assert (table.state("Ada").haymaker, table.who("Ada").end_lost) == (None, 3)


def test_a_mental_attack_goes_by_ego_and_any_other_by_dex(standoff, tmp_path):
    add(
        standoff,
        tmp_path,
        'powers = [{ buy = "Mental Blast 2d6", name = "Ache" }]\ncharacteristics = { DEX = 13, EGO = 18 }',
    )
    standoff.do("start-fight")
    assert standoff.attack("Thug 1", HIT, with_="ache").facts["hits"] == 1
    standoff.campaign.undo()
    assert standoff.attack("Thug 1", with_="unarmed").facts == {
        "hits": 0,
        "stun": 0,
        "body": 0,
        "segment": 12,
        "acting": "Ada Quill",
    }
    standoff.until("Wick")
    assert standoff.attack("Thug 1", HIT, with_="unarmed").facts["hits"] == 1
    assert standoff.turn == (12, "Thug 1")


def test_armor_piercing_leaves_combat_luck_whole(standoff, tmp_path):
    add(standoff, tmp_path, 'talents = ["Combat Luck"]')
    arm(standoff, "Spike", damage="1d6 killing", armor_piercing=True, range=10)
    standoff.do("start-fight")
    assert standoff.attack("Wick", HIT, (5,), (1,), with_="spike").facts["body"] == 5 - 3


def test_a_fight_has_only_its_own_foes(table):
    table.do("leave", who=["Thug 1"])
    table.set_health("Thug 2", stun=-5)
    table.do("end-fight")
    table.do("wait", days=2)
    table.do("foe", foe="Starveling")
    table.do("start-fight")
    foes = [each.name for each in table.campaign.world().all(Character) if each.foe and table.fight.has(each.id)]
    assert foes == ["Starveling"]
