import pytest

from scrounge.errors import Objection
from scrounge.games.phoenix.records import Item
from scrounge.kit.records import LOOT, Owed

PASS, FAIL = (1, 1, 2), (6, 6, 6)


def owed(table):
    return sorted(each.name for each in table.campaign.world().all(Owed))


def test_a_gun_jams_before_the_shot_and_is_then_passed_over(table):
    table.set_item("Service pistol", condition="B4")
    assert table.attack("Thug 1", (4, 4, 4)).facts["hits"] == 0
    assert (table.item("pistol").condition, table.turn) == ("B5", (12, "Rook Ibáñez"))
    table.until("Ada")
    with pytest.raises(Objection, match="stopped"):
        table.attack("Thug 1", with_="pistol")
    assert "unarmed" in table.attack("Thug 1", FAIL).text
    table.do("end-fight")
    assert owed(table) == ["Maintenance of Service pistol"]


@pytest.mark.parametrize(("condition", "dcv"), [("C1", 3), ("C2", 0), ("C3", 0)])
def test_concentration_lowers_dcv_until_the_next_phase(table, condition, dcv):
    table.set_item("Service pistol", condition=condition)
    table.attack("Thug 1", FAIL)
    assert table.dcv("Ada") == dcv
    table.until("Ada")
    assert table.dcv("Ada") == 5


def test_a_weapon_at_c3_needs_a_full_phase(table):
    table.set_item("Service pistol", condition="C3")
    table.do("move", metres=2)
    with pytest.raises(Objection, match="Full Phase"):
        table.attack("Thug 1")


@pytest.mark.parametrize(("condition", "ocv", "dcv"), [("C1", 6, 3), ("C2", 3, 3), ("C3", 3, 0)])
def test_worn_armor_lowers_ocv_and_dcv(table, condition, ocv, dcv):
    table.set_item("vest", condition=condition)
    table.until("Rook")
    assert f"needs {11 + ocv - 4}-" in table.attack("Thug 1", FAIL, with_="unarmed").text
    assert table.dcv("Rook") == dcv


def test_armor_that_was_never_hit_and_guns_that_were_never_fired_owe_nothing(table):
    table.attack("Rook", FAIL, who="Thug 1", anyway=True)
    table.do("end-fight")
    assert owed(table) == []


def test_a_crossbow_owes_the_search_for_its_bolts(table):
    table.until("Rook")
    table.attack("Thug 1", PASS, FAIL, with_="crossbow")
    table.do("end-fight")
    assert any("search" in name for name in owed(table))


def test_a_fallen_foes_gun_can_be_picked_up_and_is_dry_afterwards(table):
    table.do("foe", foe="Bunker trooper")
    table.set_health("trooper", stun=-30)
    table.do("pick-up", item="trooper", seat=table.seat("Ada"))
    assert table.turn == (12, "Ada Quill")
    assert "Burnout 15-" in table.attack("Thug 1", PASS, PASS, FAIL).text
    table.do("end-fight")
    carbine = table.item("carbine")
    assert (carbine.holder, carbine.ammo.dry) == (table.who("Ada").id, True)


def test_a_disarmed_weapon_is_taken_back_unspoiled(table):
    table.attack("Ada", PASS, (6, 6), (1, 1), (1,), who="Thug 1", maneuver="disarm", anyway=True)
    assert table.item("pistol").holder == LOOT
    table.do("pick-up", item="pistol")
    table.do("end-fight")
    assert table.item("pistol").ammo == (14, 0)


def test_the_fallen_leave_their_gear_as_loot_and_the_standing_keep_theirs(table):
    table.do("foe", foe="Starveling", count="3")
    table.do("hurt", damage="9d6 killing", who=["Starveling 1"], dice=[6] * 9)
    table.set_health("Starveling 2", stun=-15)
    table.do("end-fight")
    assert [item.name for item in table.campaign.world().held_by(Item, LOOT)] == ["Rebar club"] * 2


def test_a_thrown_bottle_is_gone(table):
    table.do("foe", foe="Ash pilgrim")
    table.attack("Ada", FAIL, who="Ash", with_="bottle", anyway=True)
    assert table.item("bottle").count == 1


def test_the_party_owes_nothing_for_a_gun_that_a_dead_foe_fired(table):
    table.do("foe", foe="Bunker trooper")
    table.attack("Ada", PASS, FAIL, who="trooper", anyway=True)
    table.do("hurt", damage="9d6 killing", who=["trooper"], dice=[6] * 9)
    table.do("end-fight")
    assert (table.item("carbine").holder, owed(table)) == (LOOT, [])
