"""Martial arts, skill levels and powers, bought as a player would buy them."""

import pytest

from scrounge.errors import Objection
from scrounge.games.phoenix.combat.tactics.deciding import options_of

HIT, MISS = (1, 1, 2), (6, 6, 6)

WREN = """
game = "phoenix"
name = "Wren"
origin = "TMP"
backgrounds = ["Martial Artist", "Esper"]
skills = ["Combat Skill Levels +2 (all HTH)", "Combat Skill Levels: Unarmed +1 (one attack)"]
martial_arts = ["Offensive Strike", "Killing Strike", "Nerve Strike", "Martial Dodge", "Counterstrike", "Legsweep"]
powers = [
  { buy = "Blast 4d6 (ED)", name = "Spark", modifiers = ["Charges 1"], source = "psionic" },
  { buy = "Healing 2d6", name = "Mending", modifiers = ["Requires A Roll (11-)"], source = "psionic" },
]
[characteristics]
STR = 15
DEX = 20
OCV = 6
DCV = 6
"""


@pytest.fixture
def dojo(standoff, tmp_path):
    (file := tmp_path / "wren.toml").write_text(WREN, encoding="utf-8")
    standoff.do("add", files=[file], anyway=True)
    standoff.do("start-fight")
    return standoff


def test_a_martial_maneuver_changes_ocv_dcv_and_damage(dojo):
    told = dojo.attack("Thug 1", HIT, maneuver="offensive strike").text
    assert "OCV 6, -2 Offensive Strike, +3 skill levels = 7" in told and "7d6 normal" in told
    assert dojo.dcv("Wren") == 7


def test_levels_go_to_dcv_or_damage_but_the_cheapest_only_to_ocv(dojo):
    with pytest.raises(Objection, match="2 skill levels"):
        dojo.attack("Thug 1", with_="unarmed", dcv_levels=3)
    told = dojo.attack("Thug 1", HIT, with_="unarmed", damage_levels=2).text
    assert "OCV 6, +1 skill levels = 7" in told and "4d6 normal" in told


def test_a_killing_strike_adds_strength(dojo):
    assert "1½d6 killing" in dojo.attack("Thug 1", HIT, maneuver="killing strike").text


def test_a_nerve_strike_ignores_defense_and_does_no_body(dojo):
    facts = dojo.attack("Thug 1", HIT, (6, 3), maneuver="nerve strike").facts
    assert (facts["stun"], facts["body"]) == (9, 0)


def test_a_legsweep_hurts_and_fells(dojo):
    assert dojo.attack("Thug 1", HIT, (3, 3, 3, 3), maneuver="legsweep").facts["stun"] == 6
    assert dojo.state("Thug 1").stance.prone


def test_a_martial_dodge_takes_the_levels_and_costs_no_end(dojo):
    dojo.do("maneuver", maneuver="martial dodge")
    assert (dojo.dcv("Wren"), dojo.who("Wren").end_lost) == (6 + 5 + 2, 0)


def test_a_counterstrike_must_follow_a_block(dojo):
    with pytest.raises(Objection, match="follow a Block"):
        dojo.attack("Thug 1", maneuver="counterstrike")
    dojo.do("maneuver", maneuver="block")
    dojo.attack("Wren", HIT, with_="unarmed")
    dojo.until("Wren")
    assert dojo.attack("Thug 1", HIT, maneuver="counterstrike").facts["hits"] == 1


def test_a_power_runs_out_of_charges(dojo):
    dojo.attack("Thug 1", MISS, with_="spark")
    dojo.until("Wren")
    with pytest.raises(Objection, match="0 charges left"):
        dojo.attack("Thug 1", with_="spark")


def test_a_power_makes_its_roll_and_costs_end_even_if_it_fails(dojo):
    assert dojo.do("power", power="mending", dice=[4, 4, 4]).facts == {"works": False, "total": None}
    assert dojo.who("Wren").end_lost == 2
    dojo.until("Wren")
    assert dojo.do("power", power="mending", dice=[4, 4, 3, 5, 2]).facts == {"works": True, "total": 7}
    assert dojo.who("Wren").end_lost == 2


def test_the_simulator_uses_a_martial_artists_hardest_strike(dojo):
    best = options_of(dojo.who("Wren").profile, [], None)[0]
    assert best.move.maneuver.name == "Offensive Strike"
