from fractions import Fraction

import pytest

from scrounge.errors import Forbidden, Refusal

ANDROID = {"hit_points": 50, "mutations": ["Night Vision", "Empathy", "Teleport"]}


def test_a_save_shows_its_die_its_modifiers_and_its_target(wastes):
    wastes.add(CON=4, hit_points=20, mutations=["Poison Susceptibility", "Empathy"])
    outcome = wastes.do("save", who="vic", against="poison", dice=[16])
    assert "16 − 1 (CON) − 4 (Poison Susceptibility) = 11, needing 12. Failed." in outcome.text
    assert dict(wastes.odds("save", who="vic", against="poison").map(str).items())["saved"] == Fraction(4, 20)


def test_an_android_saves_better_against_heat_and_cold(wastes):
    wastes.add(race="Synthetic", **ANDROID)
    assert wastes.do("save", who="vic", against="energy", heat_or_cold=True, dice=[12]).facts["saved"]
    assert not wastes.do("save", who="vic", against="energy", dice=[12]).facts["saved"]


def test_a_player_saves_only_for_their_own(wastes):
    wastes.add()
    with pytest.raises(Forbidden):
        wastes.do("save", who="vic", against="stun", seat=wastes.seat("bramble"))


def test_radiation_does_half_on_a_save(wastes):
    wastes.do("radiation", who=["bramble"], class_=3, dice=[13, 6, 6, 5])
    assert (wastes.who("bramble").hp, wastes.who("bramble").failed_radiation_saves) == (39, 0)


def test_a_class_that_is_left_out_is_rolled(wastes):
    assert wastes.do("poison", who=["bramble"], dice=[85, 20]).facts["class"] == 9


@pytest.mark.parametrize(("race", "dice"), [("Basic Android", 2), ("Synthetic", 4), ("Replicant", 5)])
def test_a_casing_lowers_the_class_of_radiation(wastes, race, dice):
    wastes.add(race=race, **ANDROID)
    wastes.do("radiation", who=["vic"], class_=5, dice=[1] + [2] * dice)
    assert wastes.who("vic").hp == 50 - 2 * dice


def test_a_machine_ignores_poison(wastes):
    wastes.add(race="Basic Android", **ANDROID)
    assert "not troubled" in wastes.do("poison", who=["vic"], class_=20).text
    assert wastes.who("vic").hp == 50


def irradiate(wastes, who, times):
    for _ in range(times):
        wastes.do("radiation", who=[who], class_=1, dice=[1, 1])


def test_five_failed_saves_in_a_day_bring_a_mutation_of_the_players_choice(wastes):
    irradiate(wastes, "bramble", 5)
    wastes.do("choose", option="mental", dice=[77], seat=wastes.seat("bramble"))
    assert wastes.who("bramble").mutations[-1].name == "Quick Mind"
    assert wastes.who("bramble").failed_radiation_saves == 0


def test_failed_saves_are_forgotten_at_midnight(wastes):
    irradiate(wastes, "bramble", 4)
    wastes.do("wait", hours=16)
    irradiate(wastes, "bramble", 1)
    assert wastes.who("bramble").failed_radiation_saves == 1
    assert wastes.ask("owed").facts["owed"] == []


def test_a_pure_human_never_mutates(wastes):
    wastes.add(race="Pure Human", mutations=[])
    irradiate(wastes, "vic", 5)
    assert wastes.ask("owed").facts["owed"] == []


def test_a_replicant_wastes_away_instead(wastes):
    wastes.add(race="Replicant", **ANDROID)
    wastes.do("set", option="provisions", value="off")
    irradiate(wastes, "vic", 4)
    wastes.do("radiation", who=["vic"], class_=1, dice=[1, 1, 1, 2])
    wastes.do("wait", days=20)
    assert wastes.who("vic").status == "active"
    wastes.do("wait", days=1)
    assert wastes.who("vic").status == "dead"


def test_paralysis_stops_movement_and_runs_out_on_the_clock(wastes):
    wastes.do("poison", who=["bramble"], class_=11, dice=[1, 3, 4])
    assert wastes.figures("bramble").movement.turn == 0
    wastes.do("wait", minutes=1)
    assert wastes.who("bramble").helpless
    assert "no longer paralyzed" in wastes.do("wait", minutes=1).text


def test_a_slowing_poison_halves_movement(wastes):
    wastes.do("poison", who=["bramble"], class_=11, dice=[20, 3])
    assert wastes.figures("bramble").movement == (45, 15, 45)


def test_a_deadly_poison_kills_and_undo_brings_them_back(wastes):
    wastes.do("poison", who=["bramble"], class_=12, dice=[11])
    assert wastes.who("bramble").status == "dead"
    wastes.campaign.undo()
    assert (wastes.who("bramble").status, wastes.who("bramble").hp) == ("active", 47)


def test_lost_con_takes_hit_dice_with_it_and_kills_at_0(wastes):
    wastes.add(CON=5, hit_points=20)
    wastes.do("poison", who=["vic"], class_=20, dice=[20, 2, 3, 4])
    assert (wastes.who("vic").abilities.CON, wastes.who("vic").max_hp) == (3, 13)
    wastes.do("poison", who=["vic"], class_=20, dice=[20, 3])
    assert wastes.who("vic").status == "dead"


def test_the_gm_can_leave_the_save_to_the_player(wastes):
    wastes.do("radiation", who=["bramble"], class_=2, ask=True)
    wastes.do("make", dice=[2, 4, 4], seat=wastes.seat("bramble"))
    assert wastes.who("bramble").hp == 39


def test_damage_is_doubled_for_the_sensitive_and_kills_at_0(wastes):
    wastes.add(mutations=["Pain Sensitivity", "Empathy"])
    assert wastes.do("hurt", who="vic", amount="2d6", dice=[4, 5]).facts == {"hp": 22, "dead": False}
    assert wastes.do("hurt", who="vic", amount="11").facts == {"hp": 0, "dead": True}


def test_healing_stops_at_the_maximum(wastes):
    wastes.do("hurt", who="bramble", amount="3")
    assert wastes.do("heal", who="bramble", amount="10").facts["hp"] == 47
    with pytest.raises(Refusal, match="at least 1"):
        wastes.do("heal", who="bramble", amount="-5")


def test_a_named_effect_can_be_ended_early(wastes):
    wastes.do("afflict", who="bramble", effect="Asleep", rounds=30)
    assert wastes.who("bramble").has("sleep")
    wastes.do("afflict", who="bramble", effect="sleep", rounds=0)
    assert wastes.who("bramble").effects == ()
