"""What is found suits the place, and a GM's own table turns up where it is used."""

from typing import get_args

import pytest

from scrounge.formats.upload import Upload
from scrounge.games.phoenix.records import Item
from scrounge.games.phoenix.rules.salvage import Lists, built_in_items, built_in_tables, suited
from scrounge.games.wasteland.region.sites import Site, SiteKind
from scrounge.kit.records import LOOT

ITEMS = built_in_items()
MARINA = """Marina salvage,,,,,,
d20,Item,Qty,Value,Weight,Damage,Notes
1-5,Boat hook,1,6,2,1d6 killing,Two-handed
6-10,Tinned sardines,1d6,2,0.2,,Food for a day
11-17,Life jacket,1,8,1,,Smells of diesel
18-19,Soggy logbook,1,,,,
20,Roll twice,,,,,
"""
AFLOAT = {"Boat hook", "Tinned sardines", "Life jacket", "Soggy logbook"}


def bring(evening, **fields):
    return evening.do("import-table", file=Upload("marina.csv", MARINA.encode()), **fields)


def found(evening, **fields):
    return [each["name"] for each in evening.do("salvage", rolls=40, seed=1, **fields).facts["finds"]]


@pytest.mark.parametrize("kind", get_args(SiteKind))
def test_each_kind_of_site_has_all_ten_tables_on_a_d100_of_what_belongs_there(kind):
    tables = suited(Lists(ITEMS, built_in_tables()), kind).tables
    assert {table.die for table in tables.values()} == {"d100"}
    rolled = {row.item for table in tables.values() for row in table.rows if row.item}
    assert rolled == {id for id, item in ITEMS.items() if kind in item.found_at or not item.found_at}
    assert all(len(table.rows) >= 3 for table in tables.values())


def test_a_sites_cache_and_its_scrounging_suit_it(evening):
    before = {item.id for item in evening.campaign.world().all(Item)}
    evening.do("site", kind="clinic", danger="easy", name="Mercy", found=True, seed=2)
    evening.do("edit", what="Mercy", field="loot", value="50")
    for seed in range(8):
        evening.do("search", who="Rook", hours=10, modifier=10, kind="clinic", seed=seed)
    # A room's salvage suits the room instead.
    items = [item for item in evening.campaign.world().all(Item) if not item.holder.startswith("room.")]
    new = [ITEMS[item.gear.id] for item in items if item.id not in before]
    assert len(new) > 6
    assert [item.name for item in new if item.found_at and "clinic" not in item.found_at] == []


def test_an_import_asks_where_the_table_is_used(evening):
    assert "Nobody finds what is on Marina salvage yet" in str(bring(evening).blocks)
    assert not AFLOAT & set(found(evening))


def test_a_roll_by_hand_yields_the_item(evening):
    bring(evening)
    evening.do("roll-table", table="Marina salvage", dice=[7, 4])
    sardines = evening.item("Tinned sardines")
    assert (sardines.holder, sardines.count, sardines.gear.value) == (LOOT, 4, 2)


@pytest.mark.parametrize(
    ("used", "there", "elsewhere"),
    [
        ("salvage:tools", {"category": "tools"}, {"category": "junk"}),
        ("salvage:junk", {}, {"category": "tools"}),
        ("salvage:master", {}, {"category": "junk"}),
        ("sites:farm", {"kind": "farm"}, {"kind": "lab"}),
    ],
)
def test_it_turns_up_where_it_is_used_beside_what_was_there(evening, used, there, elsewhere):
    bring(evening, used=[used])
    names = set(found(evening, **there))
    assert names & AFLOAT
    assert names - AFLOAT
    assert not AFLOAT & set(found(evening, **elsewhere))


def test_one_sites_table_reaches_a_pack_in_downtime(evening):
    bring(evening)
    evening.do("site", kind="homes", danger="easy", name="The marina", found=True, seed=2)
    evening.do("edit", what="The marina", field="loot", value="50")
    evening.do("use-table", table="Marina salvage", used=["The marina"])
    site, rook = evening.campaign.world().find(Site, "The marina"), evening.seat("Rook").characters[0]
    for seed in range(8):
        evening.do("job", who="Rook", job="scrounge", hours=8, on=site.name)
        evening.do("downtime", seed=seed)
    assert AFLOAT & {item.name for item in evening.campaign.world().held_by(Item, rook)}
