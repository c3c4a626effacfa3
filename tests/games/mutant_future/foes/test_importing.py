import pytest

from scrounge.errors import Objection, Refusal
from scrounge.formats.upload import Upload
from scrounge.games.mutant_future.foes.foe import Foe

SHEET = """Creature,Number,AL,Move,AC,HD,Attacks,Damage,Save,Morale,Hoard,Terrain
"Eel, Ditch",1d4 (2d4),N,30 (10) Swim 90 (30),6,3+1,"3 (2 fins, bite)",1d3/1d3/1d8,2,8,VI,FW PS
Gnat Cloud,1d00,N,Fly 60 (20),9,1d4 hp,1,1,0,-,-,
Drifter,1,N,120 (40),Armor type,as CON,1,1d6,1,7,-,RD
Tin Owl,0 (1d3),L,Fly 180 (60),4,21,1 (beak),"2d6, poison",12,10,-,mountains
"""


def imported(campaign, text=SHEET, encoding="utf-8", **more):
    return campaign.do("import-foes", file=Upload("foes.csv", text.encode(encoding)), **more)


def figures(facts):
    return [(it["name"], it["ac"], it["hd"], it["morale"], it["save_level"], it["xp"]) for it in facts["foes"]]


RIGHT = [("Eel, Ditch", 6, "3+1", 8, 2, 65), ("Gnat Cloud", 9, None, None, 0, 5), ("Tin Owl", 4, "21", 10, 12, 3000)]


def test_each_row_becomes_a_foe_or_is_skipped_with_its_reason(mutant_future):
    facts = imported(mutant_future).facts
    assert figures(facts) == RIGHT
    assert [(each["row"], "as CON" in each["why"]) for each in facts["skipped"]] == [(4, True)]
    foes = mutant_future.world().content(Foe)
    assert [foes[id].usual_number for id in ("eel-ditch", "gnat-cloud", "tin-owl")] == ["1d4", "1d00", "1d3"]
    assert foes["eel-ditch"].terrain == ("water", "swamp")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("My monsters\n\n" + SHEET + "\n,,,\n", "utf-8-sig"),
        (SHEET.replace("\n", "\r\n"), "utf-16"),
        (SHEET.replace(",12,10,", ",1.20E+01,10.00,"), "utf-8"),
        (SHEET.replace("Creature", "NAME").replace("AC,HD", "Armor Class,Hit Dice"), "cp1252"),
    ],
)
def test_it_reads_the_same_as_people_save_it(mutant_future, text, encoding):
    assert figures(imported(mutant_future, text, encoding).facts) == RIGHT


def test_hit_dice_that_a_spreadsheet_made_into_a_date_are_not_guessed_at(mutant_future):
    facts = imported(mutant_future, "Name,AC,HD\nMite,9,02-Jan\nEel,6,3\n").facts
    assert [each["row"] for each in facts["skipped"] if "date" in each["why"]] == [2]


def test_a_spreadsheets_error_is_not_read_as_a_number(mutant_future):
    (skipped,) = imported(mutant_future, "Name,HD,Save\nMite,1,#DIV/0!\nEel,6,3\n").facts["skipped"]
    assert skipped == {"row": 2, "why": "Its Save is the spreadsheet's error #DIV/0!. Type the figure itself."}


@pytest.mark.parametrize("text", ["", "Item,Weight\nRope,3\n", "Name,HD\n", "Name,HD\nEel,lots\n"])
def test_a_file_with_no_foe_is_refused(mutant_future, text):
    with pytest.raises(Refusal, match=r"foes\.csv"):
        imported(mutant_future, text)


def test_doubts_come_before_anything_is_made_and_one_undo_takes_it_all_back(mutant_future):
    before = set(mutant_future.world().content(Foe))
    with pytest.raises(Objection, match=r"(?s)Row 4 is skipped.*Row 5, Tin Owl: .*class 8"):
        imported(mutant_future, check=True)
    assert set(mutant_future.world().content(Foe)) == before
    imported(mutant_future, check=True, anyway=True)
    assert len(mutant_future.world().content(Foe)) == len(before) + 3
    mutant_future.undo()
    assert set(mutant_future.world().content(Foe)) == before


def test_rows_with_no_terrain_are_pointed_out_or_take_the_one_given(mutant_future):
    assert "1 of them will not wander" in imported(mutant_future).text
    assert "will not wander" not in imported(mutant_future, terrain=["desert"]).text
    foes = mutant_future.world().content(Foe)
    assert (foes["gnat-cloud"].terrain, foes["tin-owl"].terrain) == (("desert",), ("mountains",))


def test_an_imported_foe_wanders_and_fights(mutant_future):
    imported(mutant_future)
    for seed in range(60):
        met = mutant_future.do("wander", terrain="mountains", sure=True, strength="deadly", seed=seed).facts
        if met["foe"] == "Tin Owl":
            break
    owl = mutant_future.do("bring-on", prepared=met["prepared"]).facts["added"][0]
    assert owl.startswith("Tin Owl")
    assert "class 8 poison" in mutant_future.do("attack", who=owl, target="Bramble", dice=[19, 1, 1]).text.lower()
