import pytest

from scrounge.dice.source import TableDice
from scrounge.games.phoenix.rules.gear import Owned, Salvage
from scrounge.games.phoenix.rules.printed import printed
from scrounge.games.phoenix.rules.salvage import (
    Lists,
    built_in_tables,
    roll_salvage,
    salvage_tables,
    shopping_list,
    stacked,
)
from scrounge.tables.table import RollTable, Row

ITEMS = {
    "spoon": Salvage(id="spoon", name="Spoon", category="junk", weight=3, count="1d4"),
    "fork": Salvage(id="fork", name="Fork", category="junk"),
    "axe": Salvage(id="axe", name="Axe", category="weapons", kind="weapon", damage="1d6 killing"),
    "shells": Salvage(id="shells", name="Shells", category="ammo", kind="ammo", ammo_type="shotgun", ammo_dc=5),
}


def found(category, faces, **own_tables):
    tables = {
        f"salvage-{id}": RollTable(id=f"salvage-{id}", name=id, die="d2", rows=(Row(low=1, high=2, result=result),))
        for id, result in own_tables.items()
    }
    dice = TableDice(faces)
    (owned,) = roll_salvage(category, Lists(ITEMS, salvage_tables(ITEMS) | tables), "3d6", dice)
    dice.finish()
    return owned


def test_each_table_costs_what_the_original_prints():
    assert {table.name: table.cost for table in printed().salvage} == {
        "Master": 5,
        "Transportation": 25,
        "Tools": 10,
        "Weapons": 20,
        "Ammo": 5,
        "Trade": 10,
        "Armor": 20,
        "High Tech": 25,
        "Necessities": 5,
        "Salvage": 2,
        "Junk": 1,
    }


def test_master_is_a_d100_that_leads_to_each_of_the_ten_other_tables():
    tables = built_in_tables()
    master = tables["salvage-master"]
    assert master.die == "d100"
    assert {row.table for row in master.rows} == tables.keys() - {master.id}
    assert len(tables) == 11


def test_an_item_takes_as_many_faces_as_its_weight_and_rolls_its_count():
    assert (found("junk", [3, 2]).name, found("junk", [3, 2]).count, found("junk", [4]).name) == ("Spoon", 2, "Fork")


def test_a_usable_find_rolls_its_condition_and_ammunition_its_amount():
    assert found("weapons", [1, 3, 3, 3]).condition == "A4"
    assert found("ammo", [1, 4, 4, 3]).count == 3


def test_a_gms_row_that_names_a_listed_item_yields_it():
    assert found("weapons", [1, 3, 3, 3], weapons="AXE").damage == "1d6 killing"


def test_a_gms_row_that_names_no_listed_item_is_taken_for_one_of_its_category():
    owned = found("weapons", [1, 3, 3, 3], weapons="Sharpened stop sign")
    assert (owned.name, owned.kind, owned.condition) == ("Sharpened stop sign", "weapon", "A4")


@pytest.mark.parametrize("row", ["Junk", "[Junk]"])
def test_a_gms_master_table_may_simply_name_a_category(row):
    assert found("master", [1, 4], master=row).name == "Fork"


@pytest.mark.parametrize("points", [0, 1, 7, 100, 150, 475])
def test_spending_all_at_once_uses_every_point(points):
    assert sum(table.cost for table in shopping_list(points)) == points


def test_like_goods_are_one_row_and_what_has_a_condition_is_not():
    salt, rope, saw = Owned(name="Salt", kind="goods"), Owned(name="Rope", kind="goods"), Owned(name="Saw", kind="tool")
    rows = stacked([salt, saw, rope, Owned(name="Salt", kind="goods", count=3), saw])
    assert [(each.name, each.count) for each in rows] == [("Salt", 4), ("Saw", 1), ("Rope", 1), ("Saw", 1)]
