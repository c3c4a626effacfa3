"""A GM's own encounter tables."""

import pytest

from scrounge import Upload
from scrounge.games.wasteland.encounters import finding
from scrounge.games.wasteland.encounters.dealer import Dealer
from scrounge.games.wasteland.encounters.reading import read_row
from scrounge.games.wasteland.encounters.records import open_encounter
from scrounge.games.wasteland.encounters.setting import setting_at
from scrounge.games.wasteland.encounters.visitors import roll_visitors
from scrounge.games.wasteland.foes.creature import Creature
from scrounge.games.wasteland.foes.game import foe_rules
from scrounge.games.wasteland.foes.on_table import foes
from scrounge.kit.seats import SCREEN
from scrounge.tables.table import RollTable, Row

NAMES = "Road raider, Raider chief, Feral dog, Cable rat, Mole rat, Barbwire wolf, Customs goose, Repo truck, Zombie"
FOES = [Creature(id=name, name=name) for name in (*NAMES.split(", "), "Watchman", "Cul-de-sac ape", "Sister of Mercy")]


@pytest.mark.parametrize(
    ("row", "read"),
    [
        ("2d6 raiders", ["2d6 × Road raider"]),
        ("2D6+1 Road Raiders on bicycles, drunk", ["2d6+1 × Road raider"]),
        ("1d4 + 2 feral dogs", ["1d4+2 × Feral dog"]),
        ("Raiders (2d6)", ["2d6 × Road raider"]),
        ("Raiders, 2d6", ["2d6 × Road raider"]),
        ("Raiders (HD: 2; No. appearing: 3-12; Notes: 4 dogs)", ["1d10+2 × Road raider"]),
        ("2d6 raiders demand a toll", ["2d6 × Road raider"]),
        ("Raiders x3", ["3 × Road raider"]),
        ("3x feral dog", ["3 × Feral dog"]),
        ("2–8 wolves", ["1d7+1 × Barbwire wolf"]),
        ("d6 geese", ["d6 × Customs goose"]),
        ("2 zombies", ["2 × Zombie"]),
        ("Three watchmen", ["3 × Watchman"]),
        ("A pair of cul-de-sac apes", ["2 × Cul-de-sac ape"]),
        ("2 Sisters of Mercy", ["2 × Sister of Mercy"]),
        ("A pack of hungry feral dogs", ["the usual number × Feral dog"]),
        ("1d4 raiders led by a raider chief", ["1d4 × Road raider", "1 × Raider chief"]),
        ("2 raiders, 3 dogs", ["2 × Road raider", "3 × Feral dog"]),
        ("3 rats", ["3 × Cable rat or Mole rat"]),
        ("2d6 raidres", ["No foe matches 'raidres'. The nearest is Road raider."]),
        ("1d6 giant rats", ["No foe matches 'giant rats'. The nearest is Cable rat."]),
        ("Ferral dog", ["No foe matches 'ferral dog'. The nearest is Feral dog."]),
        ("A burnt-out truck", []),
        ("Tracks of a feral dog", []),
        ("Nothing", []),
    ],
)
def test_a_row_is_read_as_people_write_it(row, read):
    assert list(map(str, read_row(row, FOES))) == read


def test_a_pasted_table_yields_real_foes_and_reports_a_name_that_matches_none(phoenix):
    text = "1-3 2d6 raiders\n4-5 1d4 ferral dgos\n6 A burnt wagon"
    facts = phoenix.do("encounter-table", text=text, name="Highway").facts
    assert facts["unmatched"] == ["Roll 4-5: No foe matches 'ferral dgos'. The nearest is Feral dog."]
    phoenix.do("encounter", table="Highway", dice=[1, 3, 4])
    phoenix.do("engage", no_map=True)
    assert [each.name for each in foes(phoenix.world())] == [f"Road raider {n}" for n in range(1, 8)]


def test_a_column_of_numbers_counts_and_a_roll_by_hand_brings_them_too(mutant_future):
    file = Upload("marsh.csv", b"d2;Encounter;Number\r\n1;Sump leeches;1d6\r\n2;Peat mother;1\r\n")
    mutant_future.do("import-table", file=file, used=["encounters:swamp"])
    mutant_future.do("roll-table", table="marsh", dice=[1, 5], seed=1)
    assert len(mutant_future.do("bring-on", prepared="wandering").facts["added"]) == 5


def test_a_row_with_no_foes_stays_with_the_gm_until_it_is_shown(phoenix):
    phoenix.do("encounter-table", text="A tripwire\nA tripwire, again", name="Traps")
    phoenix.do("encounter", table="Traps")
    assert "tripwire" in open_encounter(phoenix.world()).text
    assert not open_encounter(phoenix.world(SCREEN))


@pytest.mark.usefixtures("unrated")
def test_a_factions_table_comes_before_a_terrains_and_that_before_one_for_everywhere(phoenix, scene_of):
    phoenix.do("set", option="own_encounters", value="always")
    scene = scene_of(phoenix)
    for use, row in (("faction.wardens", "2 slavers"), ("plains", "3 razorbacks"), ("everywhere", "4 culvert rats")):
        rows = (Row(low=1, high=1, result=row),)
        scene.shelve(RollTable(id=use[:6], name=use, die="d1", rows=rows, used=(f"encounters:{use}",)))

    def brings(groups):
        return [(scene.content(foe_rules(scene).foe)[each.foe].name, each.count) for each in groups]

    found = (finding.anything(scene, Dealer(scene), setting_at(scene, hex, False)) for hex in ("0302", "0201", "0202"))
    assert [brings(each.groups) for each in found] == [[("Slaver", 2)], [("Razorback", 3)], [("Culvert rat", 4)]]
    assert brings(roll_visitors(scene, "ruins").groups) == [("Culvert rat", 4)]


def test_unnamed_tables_for_two_terrains_do_not_replace_each_other(phoenix):
    for where in ("hills", "swamp"):
        phoenix.do("encounter-table", text="2 raiders\n3 dogs", where=[where])
    assert {"Encounters: hills", "Encounters: swamp"} <= {it.name for it in phoenix.world().content(RollTable).values()}


STUCK_CART = """
[[encounter]]
name = "The stuck cart"
sort = "trouble"
terrain = ["road"]
text = "A cart of {bricks|turnips} is in the ditch."
foes = ["2 homesteaders"]

[[encounter.offers]]
label = "Push"
roll = "force"
loot = ["salvage-trade"]
failed = { harm = "fall", hours = 1 }
"""


def test_an_entry_can_be_added_as_a_pack(phoenix):
    phoenix.do("add-pack", text=STUCK_CART)
    assert phoenix.do("encounter", entry="stuck cart").facts["count"] == 2
    assert phoenix.do("take-up", offer="push", dice=[1, 1, 1]).facts["success"]


@pytest.mark.parametrize(
    ("text", "brings"),
    [
        ("3 raiders\n2d4 dogs\nA slaver", ["3 × Road raider.", "2d4 × Feral dog.", "1 × Slaver."]),
        ("2 raiders\n3 dogs", ["2 × Road raider.", "3 × Feral dog."]),
        ("1 Raiders\n2 A slaver", ["The usual number × Road raider.", "1 × Slaver."]),
        ("1. 4 raiders\n2. 3 dogs", ["4 × Road raider.", "3 × Feral dog."]),
        ("1-3 4 raiders\n4 Dogs", ["4 × Road raider.", "The usual number × Feral dog."]),
    ],
)
def test_a_number_that_starts_a_written_row_is_a_count_unless_the_rows_are_numbered(phoenix, text, brings):
    assert [row["brings"] for row in phoenix.do("encounter-table", text=text).facts["rows"]] == brings
