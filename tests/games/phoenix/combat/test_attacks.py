from fractions import Fraction

import pytest

from scrounge.errors import Objection, Refusal

HIT, MISS = (1, 1, 2), (6, 6, 6)


def chance(table, target="Thug 1", **fields):
    return table.campaign.odds("attack", who="Ada", target=[target], **fields).chance(lambda landed: landed.success)


def test_the_roll_is_explained_with_each_modifier_and_its_source(table):
    told = table.attack("Thug 1", (3, 3, 3), range=20, cover=2, modifier=1).text
    assert "OCV 5, -4 range 20 m, -2 cover, +1 modifier = 0, against DCV 4, needs 7-. Rolled 3 + 3 + 3 = 9." in told


def test_a_modified_three_is_not_a_natural_one(table):
    assert table.attack("Thug 1", (1, 1, 2), modifier=-9).facts["hits"] == 0
    assert table.attack("Thug 1", (1, 1, 1), modifier=-30, with_="unarmed").facts["hits"] == 1
    assert table.attack("Ada", (6, 6, 6), modifier=30).facts["hits"] == 0


def test_an_unfamiliar_and_heavy_weapon_costs_ocv_and_damage(table):
    table.do(
        "make-item", name="Lash", to="Ada", condition="pristine", damage="2d6 killing", str_min=19, familiarity="Whips"
    )
    told = table.attack("Thug 1", (1, 1, 1), with_="lash").text
    assert "OCV 5, -3 no Weapon Familiarity, -2 STR Minimum 19 = 0" in told
    assert "1d6+1 killing" in told


def test_strength_above_the_minimum_adds_damage_and_costs_end(table):
    table.do("make-item", name="Knife", to="Ada", condition="pristine", damage="1d6 killing", str_min=3)
    assert "1½d6 killing" in table.attack("Thug 1", HIT, with_="knife").text
    assert table.who("Ada").health.end == 35 - 3


def test_energy_goes_against_ed_and_a_mental_attack_against_the_mind(table):
    table.do("foe", foe="Glowing man")
    table.do("foe", foe="Whisper child")
    flare = table.attack(["Ada", "Rook"], HIT, (4, 4, 4, 4, 4), who="Glowing", with_="flare", anyway=True)
    assert (table.who("Ada").stun_lost, table.who("Rook").stun_lost) == (20 - 5, 20 - 5 - 2)
    assert "an area's DCV 3" in flare.text
    ache = table.attack("Rook", (5, 5, 4), (6, 3, 1), who="Whisper", with_="ache", range=200, anyway=True)
    assert (ache.facts["stun"], ache.facts["body"]) == (10, 0)


def test_a_mental_power_with_no_level_named_goes_for_the_usual_one(table):
    table.do("foe", foe="Whisper child")
    told = table.attack("Ada", HIT, [4, 4, 4, 4, 4, 2, 1], who="Whisper", with_="ghosts", anyway=True).text
    assert "see major changes" in told
    assert table.who("Whisper").end_lost == 3


def test_an_attack_with_no_automatic_effect_rolls_and_costs_end(table):
    table.do("foe", foe="Slaver")
    table.do("edit", what="Slaver", field="foe.attacks.1.effect", value="other")
    told = table.attack("Ada", HIT, (3, 4), who="Slaver", with_="net", anyway=True).text
    assert "for 7" in told and "A question for you" in told
    assert (table.who("Slaver").end_lost, table.who("Ada").stun_lost) == (2, 0)


def test_hit_locations_are_an_option(table):
    with pytest.raises(Objection, match="not in play"):
        table.attack("Thug 1", aim="head")
    table.do("set", option="hit_locations", value="yes")
    facts = table.attack("Thug 1", HIT, (4, 4, 5), (3,)).facts
    assert (facts["stun"], facts["body"]) == (4 * 4 - 6, (4 - 2) * 2)
    assert chance(table, with_="unarmed", aim="head") == Fraction(4, 216)


def test_a_grab_holds_until_the_target_wins_on_strength(table):
    table.attack("Thug 1", HIT, (1,), (3, 3, 3), maneuver="grab")
    assert (table.dcv("Thug 1"), table.dcv("Ada")) == (2, 3)
    table.until("Thug 1")
    table.do("maneuver", maneuver="escape", dice=[2, 2, 6, 2, 1])
    table.until("Thug 1")
    assert table.dcv("Thug 1") == 2
    table.do("maneuver", maneuver="escape", dice=[6, 2, 6, 2, 1])  # 3 BODY each: the grabber wins a tie.
    table.until("Thug 1")
    assert table.dcv("Thug 1") == 2
    table.do("maneuver", maneuver="escape", dice=[6, 6, 6, 2, 1])
    assert table.dcv("Thug 1") == 4


def test_a_stunned_grabber_lets_go(table):
    table.attack("Thug 1", HIT, maneuver="grab")
    table.do("hurt", damage="5d6", who=["Ada"], dice=[5] * 5)
    assert table.dcv("Thug 1") == 4


def test_the_tripped_are_prone_until_their_phase(table):
    table.attack("Thug 1", HIT, maneuver="trip")
    assert table.dcv("Thug 1") == 2
    table.until("Thug 1")
    assert table.dcv("Thug 1") == 4
    with pytest.raises(Objection, match="Full Phase"):
        table.do("recover")


def test_blocks_get_harder_and_end_at_a_failure_and_never_stop_bullets(table):
    table.do("maneuver", maneuver="block")
    assert table.attack("Ada", (3, 3, 4), with_="unarmed").facts["hits"] == 0
    assert "Block" not in table.attack("Ada", MISS).text
    assert "to Block: 4 + 4 + 3 = 11 against 10-" in table.attack("Ada", (4, 4, 3), MISS, with_="unarmed").text
    assert not table.state("Ada").stance.block


def test_a_haymaker_lands_at_the_end_of_the_next_segment(table):
    table.attack("Thug 1", with_="unarmed", maneuver="haymaker")
    assert (table.dcv("Ada"), table.who("Thug 1").stun_lost) == (0, 0)
    table.until("Ada")
    assert table.fight.segment == 1
    landed = table.do("attack", table.state("Ada").haymaker.declared, dice=[*HIT, 3, 3, 3, 3, 3, 3, 2])
    assert (landed.facts["stun"], table.turn) == (19 - 6, (3, "Ada Quill"))


def test_a_multiple_attack_costs_two_ocv_for_each_extra_and_ends_at_a_miss(table):
    told = table.attack(["Thug 1", "Thug 2"], (3, 3, 4), (1,), (1,), (4, 4, 3), attacks=2).text
    assert told.count("needs 10-") == 2
    assert (table.who("Thug 2").stun_lost, table.dcv("Ada")) == (0, 3)
    assert table.attack(["Thug 1", "Thug 2"], MISS, with_="unarmed").text.count("needs") == 1


def test_a_move_through_trades_ocv_for_damage(table):
    told = table.attack("Thug 1", HIT, with_="unarmed", maneuver="move through").text
    assert "-1 Move Through" in told and "4½d6 normal" in told


def test_setting_and_bracing_steady_the_next_shot(table):
    table.do("maneuver", maneuver="brace")
    table.do("maneuver", maneuver="set")
    table.until("Ada")
    assert "OCV 5, +1 Set, -4 range 30 m, +2 Brace = 4" in table.attack("Thug 1", MISS, range=30).text
    assert table.dcv("Ada") == 3


def test_a_maneuver_must_be_learned_and_fit_the_weapon(table):
    with pytest.raises(Objection, match="has not learned"):
        table.attack("Thug 1", maneuver="offensive strike")
    with pytest.raises(Objection, match="hand to hand"):
        table.attack("Thug 1", maneuver="grab", with_="pistol")
    with pytest.raises(Refusal, match="no autofire"):
        table.attack("Thug 1", burst=True)


def test_whoever_lacks_the_end_burns_stun(table):
    table.set_health("Ada", end=0)
    table.attack("Thug 1", MISS, (4, 2), with_="unarmed")
    assert table.who("Ada").health == (34, 13, 0)


def test_a_recovery_costs_the_phase_and_half_of_dcv(table):
    table.set_health("Ada", stun=10, end=30)
    table.do("recover")
    assert (table.who("Ada").health, table.dcv("Ada"), table.turn) == ((18, 13, 35), 3, (12, "Rook Ibáñez"))


def test_the_knocked_out_are_easy_to_hit_take_double_stun_and_wake_prone(table):
    table.set_health("Thug 1", stun=0)
    assert table.dcv("Thug 1") == 0
    assert table.attack("Thug 1", (6, 5, 5), (1, 2), (1,), with_="unarmed").facts["stun"] == 4 * 2 - 6
    table.do("next")
    assert (table.who("Thug 1").health, table.turn, table.dcv("Thug 1")) == ((2, 10, 2), (12, "Thug 2"), 2)


def test_first_aid_stops_the_bleeding_until_the_next_wound(table):
    table.set_health("Rook", body=-4)
    assert table.do("first-aid", patient="Rook", dice=[4, 4, 3]).facts["success"]
    table.until("Ada")
    assert table.who("Rook").health.body == -4
    table.do("hurt", damage="1d6 killing", who=["Rook"], dice=[4, 1])
    assert not table.who("Rook").stable


def test_body_lasts_between_fights_and_stun_comes_back_with_the_clock(table):
    table.set_health("Rook", stun=4, body=9)
    table.do("end-fight")
    table.do("start-fight")
    assert table.who("Rook").health == (4, 9, 40)
    table.do("end-fight")
    table.do("wait", minutes=1)
    assert table.who("Rook").health == (34, 9, 40)


def test_time_does_not_pass_unwarned_over_someone_who_is_bleeding(standoff):
    standoff.set_health("Rook", body=-1)
    with pytest.raises(Objection, match="bleed to death"):
        standoff.do("wait", hours=1)
    standoff.do("wait", hours=1, anyway=True)
    assert standoff.who("Rook").status == "dead"
