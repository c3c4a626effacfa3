"""Charges, foci, and the powers whose effects apply by themselves."""

import pytest

from scrounge.errors import Objection, Refusal
from scrounge.games.phoenix.combat.bestiary.listing import built_in_foes
from scrounge.games.phoenix.rules.charges import charges_left
from scrounge.kit.records import Owed

HIT, MISS = (1, 1, 2), (6, 6, 6)

GLINT = """
game = "phoenix"
name = "Glint"
origin = "Topsider"
powers = [
  { buy = "Flash 4d6", name = "Glare", modifiers = ["Charges 1"] },
  { buy = "Entangle 2d6", name = "Web", modifiers = ["Charges 1 (never recover)"] },
  { buy = "Healing 3d6", name = "Poultice", modifiers = ["OAF", "Charges 4"] },
  { buy = "Blast 9d6", name = "Arc", modifiers = ["Requires A Roll (burnout)"] },
  { buy = "Ranged Killing 1d6", name = "Zip gun", modifiers = ["OAF", "Requires A Roll (jammed, 13-)"] },
]
characteristics = { DEX = 20, OCV = 6, DCV = 6 }
"""


@pytest.fixture
def camp(standoff, tmp_path):
    (file := tmp_path / "glint.toml").write_text(GLINT, encoding="utf-8")
    standoff.do("add", files=[file], anyway=True)
    return standoff


@pytest.fixture
def brawl(camp):
    camp.do("start-fight")
    return camp


def owed(table):
    return [each.name for each in table.campaign.world().all(Owed)]


def test_a_flash_blinds_for_a_segment_for_each_body_counting_that_of_the_hit(brawl):
    assert "blinded for 4 Segments" in brawl.attack("Thug 1", HIT, (1, 3, 5, 6), with_="glare").text
    while brawl.turn[0] != 3:
        brawl.do("next")
    assert brawl.dcv("Thug 1") == 2
    while brawl.turn[0] != 4:
        brawl.do("next")
    assert brawl.dcv("Thug 1") == 4


def test_an_entangle_holds_until_escapes_wear_its_body_away(brawl):
    brawl.attack("Rook", HIT, (6, 3), with_="web")
    assert brawl.dcv("Rook") == 0
    brawl.until("Rook")
    with pytest.raises(Objection, match="entangled"):
        brawl.attack("Thug 1")
    assert "still entangled" in brawl.do("maneuver", maneuver="escape", dice=[6, 3, 3]).text
    brawl.until("Rook")
    assert "breaks free" in brawl.do("maneuver", maneuver="escape", dice=[3, 3, 3]).text
    assert brawl.dcv("Rook") == 5


def test_charges_outlast_the_fight_and_most_come_back_at_midnight(brawl):
    def left():
        glint, now = brawl.who("Glint"), brawl.campaign.world().clock
        return [charges_left(glint.used, power, now) for power in glint.profile.powers[:2]]

    brawl.attack("Thug 1", MISS, with_="glare")
    brawl.until("Glint")
    brawl.attack("Thug 1", MISS, with_="web")
    brawl.do("end-fight")
    brawl.do("wait", hours=15)
    assert left() == [0, 0]
    brawl.do("wait", hours=1)
    assert left() == [1, 0]


def test_healing_again_on_one_day_gives_only_what_beats_the_first(camp):
    def heal(*faces):
        camp.do("power", power="poultice", who="Glint", on="Rook", dice=faces)
        return camp.who("Rook").health[:2]

    camp.set_health("Rook", stun=10, body=4)
    assert heal(1, 3, 4) == (18, 6)
    assert heal(6, 6, 2) == (24, 9)
    assert heal(2, 2, 2) == (24, 9)
    assert owed(camp) == ["Maintenance of Poultice"]


def test_a_power_that_does_no_damage_works_outside_a_fight(camp):
    assert (
        "blinded for 4 Segments"
        in camp.do("power", power="glare", who="Glint", on="Rook", dice=[*HIT, 3, 3, 3, 3]).text
    )
    with pytest.raises(Refusal, match="No fight is going on"):
        camp.do("power", power="arc", who="Glint", on="Rook")


def test_a_power_needs_its_focus_at_hand(camp):
    camp.do("give", item="poultice", to="Ada")
    with pytest.raises(Objection, match="does not have Poultice"):
        camp.do("power", power="poultice", who="Glint")


def test_a_tool_used_in_a_fight_costs_dcv_and_owes_only_in_the_aftermath(table):
    table.set_item("medkit", condition="C1")
    table.do("skill", who="Ada", skill="Paramedics", using="medkit")
    assert (table.dcv("Ada"), owed(table)) == (3, [])
    table.do("end-fight")
    assert owed(table) == ["Maintenance of Field medkit"]


def test_armor_that_is_hit_outside_a_fight_owes_maintenance_at_once(standoff):
    standoff.do("hurt", damage="2d6", who=["Rook"])
    assert owed(standoff) == ["Maintenance of Tyre-tread vest"]


def test_an_item_edited_to_parts_owes_nothing(standoff):
    standoff.do("use", item="rifle", dice=[1, 1, 1])
    standoff.do("use", item="medkit", dice=[1, 1, 1])
    standoff.do("edit", what="rifle", field="condition", value="D")
    assert len(standoff.do("make-all").facts["results"]) == 1


def test_a_condition_set_by_hand_answers_the_owners_choice(standoff):
    standoff.set_item("medkit", condition="A8")
    standoff.do("use", item="medkit", dice=[6, 6, 5])
    standoff.do("edit", what="medkit", field="condition", value="A3")
    assert owed(standoff) == ["Maintenance of Field medkit"]


def test_whoever_is_edited_to_no_stun_falls_and_loses_the_turn(table):
    assert "knocked out" in table.do("edit", what="Ada", field="stun", value="-15").text
    assert table.turn == (12, "Rook Ibáñez")


def test_encumbrance_is_an_option_that_costs_dcv_running_and_dex_rolls(table):
    def figures():
        rolls = [table.do("skill", who="Ada", skill=skill).facts["target"] for skill in ("DEX", "Stealth", "INT")]
        return table.dcv("Ada"), *rolls

    table.do("edit", what="medkit", field="gear.kg", value="75")
    assert figures() == (5, 12, 12, 13)
    table.do("set", option="encumbrance", value="yes")
    assert figures() == (2, 9, 9, 13)
    with pytest.raises(Objection, match="can move 12 m"):
        table.do("move", metres=13)


def test_a_players_attack_buttons_show_a_chance_that_tells_nothing_of_the_foe(table):
    assert "84% at DCV 3" in table.seen(table.seat("Ada"))


def test_a_power_that_burns_out_works_once_more_and_is_then_passed_over(brawl):
    assert brawl.attack("Thug 1", (4, 4, 4), HIT).facts["hits"] == 1
    brawl.until("Glint")
    with pytest.raises(Objection, match="Arc has stopped"):
        brawl.attack("Thug 2", with_="arc")
    assert "with Zip gun" in brawl.attack("Thug 2").text


def test_a_weapon_bought_with_a_jammed_roll_makes_it(brawl):
    assert "against 13-.\nIt jams." in brawl.attack("Thug 1", (5, 5, 4), with_="zip gun").text


def test_hours_do_not_pass_in_a_fight_without_a_warning(table):
    with pytest.raises(Objection, match="a fight is going on"):
        table.do("search", who="Rook", hours=2)


def test_the_gm_is_reminded_of_the_agreement_on_bending_minds(standoff):
    bender = next(foe for foe in built_in_foes().values() if "mental power" in [each.effect for each in foe.attacks])
    assert "can bend minds" in standoff.do("foe", foe=bender.id).text
    assert "can bend minds" not in standoff.seen(standoff.seat("Ada"))


@pytest.mark.parametrize(("roll", "target"), [("skill", 10), ("skill per 5 points", 6), ("skill per 20 points", 12)])
def test_a_power_that_requires_a_skill_rolls_the_power_skill_less_its_active_points(standoff, tmp_path, roll, target):
    # The skill is 14-, and Blast 8d6 has 40 Active Points.
    (file := tmp_path / "witch.toml").write_text(
        f"""game = "phoenix"
        name = "Witch"
        skills = ["Power +3"]
        powers = [{{ buy = "Blast 8d6", name = "Hex", modifiers = ["Requires A Roll ({roll})"] }}]""",
        encoding="utf-8",
    )
    standoff.do("add", files=[file], anyway=True)
    standoff.do("start-fight")
    result = standoff.attack("Thug 1", (4, 4, 5), who="Witch", with_="hex", anyway=True)
    assert f"13 against {target}-.\nNothing happens." in result.text
