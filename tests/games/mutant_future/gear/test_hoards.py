"""The reported tables of artifacts and hoards, and a GM's own tables as loot."""

import pytest

from scrounge.dice.source import TableDice
from scrounge.formats.upload import Upload
from scrounge.games.mutant_future.records import Item
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.hoards import classes_in, hoard_classes, roll_hoard
from scrounge.games.wasteland.region.sites import Site
from scrounge.kit.records import LOOT, Owed
from scrounge.kit.views import buttons_in
from scrounge.tables.table import RollTable

WEIGHTS = {
    "artifacts-by-category": [5, 12, 8, 8, 8, 9, 9, 9, 10, 10, 10],
    "primitive-firearms": [7, 10, 3, 10, 6, 5, 8, 3, 7, 10, 9, 3, 9, 10],
    "advanced-melee": [11, 12, 12, 12, 12, 12, 10, 10, 9],
    "advanced-pistols": [15, 15, 7, 17, 15, 15, 16],
    "advanced-rifles": [5, 11, 6, 7, 13, 15, 11, 11, 5, 8, 8],
    "armor-by-category": [11, 12, 12, 12, 12, 11, 10, 5, 5, 5, 5],
    "power-sources": [15, 15, 15, 15, 15, 15, 8, 2],
    "grenades": [6, 7, 6, 6, 6, 6, 6, 6, 6, 6, 6, 8, 7, 6, 12],
    "bombs-and-missiles": [8, 9, 4, 10, 10, 7, 2, 9, 10, 14, 4, 2, 2, 3],
    "gizmos": [5, 4, 4, 5, 5, 4, 4, 4, 3, 4, 6, 5, 4, 4, 5, 5, 5, 5, 5, 5, 4, 3, 2],
    "food-and-junk": [10, 7, 7, 6, 8, 7, 6, 5, 11, 9, 6, 5, 7, 6],
    "drugs": [6, 6, 6, 7, 7, 8, 6, 6, 6, 5, 6, 6, 8, 8, 7, 2],
    **{id: [3, 7] for id in ("micro-missiles", "mini-missiles", "missiles")},
}
# Each column's chance, and the most that it gives.
CLASSES = {
    "I": "100 24cp",
    "II": "100 17sp",
    "III": "100 8gp",
    "IV": "100 4valuables",
    "V": "100 30gp",
    "VI": "70 100cp; 5 100sp; 5 100gp; 5 4valuables; 3 1artifacts",
    "VII": "25 100sp; 10 100gp; 10 4valuables; 7 1artifacts",
    "VIII": "45 4gizmos",
    "IX": "45 8drugs",
    "X": "70 20000gp; 60 20valuables",
    "XI": "40 6valuables",
    "XII": "25 8000sp; 100 4000gp",
    "XIII": "25 6000cp; 15 4000sp",
    "XIV": "30 40000gp; 50 12valuables; 20 1artifacts 3food-and-junk",
    "XV": "25 24000cp; 60 100000sp; 70 80000gp; 50 80valuables; 18 4artifacts 1drugs 1gizmos",
    "XVI": "60 80000gp; 30 16valuables; 30 5artifacts 1gizmos",
    "XVII": "40 24000sp; 70 40000gp; 25 12valuables; 30 3artifacts-not-weapons 1drugs 1gizmos",
    "XVIII": "7 12000cp; 35 10000sp; 50 12000gp; 10 10gems; 10 10jewelry; 25 3artifacts 1gizmos",
    "XIX": "10 8000cp; 15 12000sp; 60 6000gp; 30 8gems; 30 8jewelry; 15 2artifacts 1drugs",
    "XX": "20 12000cp; 30 4000sp; 25 4gems; 25 4jewelry; 10 2artifacts",
    "XXI": "50 8000cp; 25 6000sp; 25 3000gp; 25 6gems; 25 6jewelry; 10 1artifacts-arms",
    "XXII": "25 6000cp; 30 6000sp; 35 12000gp; 50 36gems; 50 36jewelry; 30 3artifacts",
}
GLOVEBOX = ["Road map of a flooded county", "Café napkins, still dry", "Fuses", "Tyre gauge", "Spare key that fits"]
MARINA = ["Boat hook", "Tinned sardines", "Life jacket", "Soggy logbook", "Flare pistol"]


def test_each_reported_table_has_its_weights_and_is_marked_second_hand(pack):
    tables = pack.campaign.world().content(RollTable)
    assert {id: [row.high - row.low + 1 for row in tables[id].rows] for id in WEIGHTS} == WEIGHTS
    assert {tables[id].source for id in WEIGHTS} == {"unverified"}


@pytest.mark.parametrize("numeral", CLASSES)
def test_a_class_has_its_reported_columns_and_rolls(pack, numeral):
    shares, tables = hoard_classes()[numeral].shares, pack.campaign.world().content(RollTable)
    most = (" ".join([str(it.chance), *(f"{_most(dice)}{what}" for what, dice in it.of.items())]) for it in shares)
    assert "; ".join(most) == CLASSES[numeral]
    assert {what for share in shares for what in share.of} <= {"cp", "sp", "gp", *tables}
    assert any(pack.do("hoard", kind=f"Class {numeral}", seed=seed).facts["found"] for seed in range(20))


def _most(notation):
    dice, _, times = notation.partition("x")
    dice, _, more = dice.partition("+")
    count, _, sides = dice.partition("d")
    return (int(count) * int(sides or 1) + int(more or 0)) * int(times or 1)


def test_a_chance_holds_up_to_its_number_and_the_small_classes_are_for_each_creature():
    ten, three = hoard_classes()["X"], hoard_classes()["III"]
    assert roll_hoard(ten, 5, TableDice([70, 3, 4, 61])) == (7000 * 100, {})
    assert roll_hoard(ten, 5, TableDice([71, 60, 1, 2])) == (0, {"valuables": 7})
    assert roll_hoard(three, 3, TableDice([1, 2, 8])).copper == 1100


def test_classes_are_read_as_stat_lines_give_them():
    read = {text: [each.numeral for each in classes_in(text)] for text in ("VI (xx)", "XV × 2", "None", "XXIII")}
    assert read == {"VI (xx)": ["VI", "XX"], "XV × 2": ["XV", "XV"], "None": [], "XXIII": []}


def test_beaten_foes_leave_the_gm_a_roll_for_their_pockets_and_one_for_their_lair(pack):
    pack.foe(count=2, hp="1")
    for name in ("Ogre 1", "Ogre 2"):
        pack.do("edit", what=name, field="foe.hoard", value="III, XX")
    pack.do("start-fight", surprise="nobody", dice=[6, 1])
    for name in ("Ogre 1", "Ogre 2"):
        pack.do("hurt", who=name, amount="9")
    pack.do("end-fight")
    pockets, lair = (it for it in pack.campaign.world().all(Owed) if "class" in it.name)
    assert ("class XX" in lair.name, pack.campaign.world(pack.player).all(Owed)) == (True, [])
    before = pack.who("Vic").copper
    pack.do("make", owed=pockets.id, dice=[3, 5])
    assert pack.who("Vic").copper == before + 400


def loot(pack, holder=LOOT):
    return {item.name: item for item in pack.campaign.world().held_by(Item, holder)}


def bring(pack, samples, name, **how):
    return pack.do("import-table", file=samples / f"tables/{name}.csv", **how)


def test_every_entry_of_a_table_without_figures_is_loot_in_place_of_a_hoard(pack, samples):
    bring(pack, samples, "glovebox", replaces="Hoard: Pockets")
    for dice in ([1], [31, 2, 5], [56, 3], [81], [100]):
        pack.do("hoard", kind="hoard-pockets", dice=dice)
    assert {name: item.count for name, item in loot(pack).items()} == dict(zip(GLOVEBOX, [1, 7, 3, 1, 1], strict=True))
    pack.tap(loot(pack)["Fuses"], "Take")
    assert loot(pack, pack.who("Vic").id)["Fuses"].count == 3


def test_a_table_made_for_another_game_gives_usable_things(pack, samples):
    bring(pack, samples, "marina")
    for dice in ([1], [6, 4], [11], [15], [20, 18, 18]):
        pack.do("roll-table", table="Marina salvage", dice=dice)
    found = loot(pack)
    assert list(found) == MARINA
    hook, fish = found["Boat hook"].gear, found["Tinned sardines"]
    assert (hook.kind, hook.damage, hook.two_handed, hook.weight, hook.gp) == ("weapon", "1d6", True, 2, 6)
    assert (fish.count, fish.gear.food, found["Flare pistol"].count) == (4, 1, 2)


@pytest.mark.parametrize(("name", "entries"), [("glovebox", GLOVEBOX), ("marina", MARINA)])
@pytest.mark.parametrize("place", ["scrounging", "hoards", "traders", "sites:mall", "The Arcade"])
def test_what_is_on_it_turns_up_where_it_is_used(pack, samples, name, entries, place):
    pack.do("set", option="search_chance", value="95")
    pack.put(Site(name="The Arcade", kind="mall", danger="easy", hidden=False, loot=99))
    bring(pack, samples, name, used=[place])
    for seed in range(12):
        if place in ("hoards", "traders"):
            pack.do(place[:-1], seed=seed)
        else:
            pack.do("job", who="Vic", job="scrounge", on="" if place == "scrounging" else "The Arcade")
            pack.do("downtime", seed=seed)
    items = pack.campaign.world().all(Item)
    holders = {item.holder for item in items if item.name in entries}
    assert holders
    assert place == "traders" or holders == {LOOT if place == "hoards" else pack.who("Vic").id}


def test_a_table_that_may_be_of_rumours_is_loot_only_with_one_more_tap(pack, samples):
    bring(pack, samples, "glovebox")
    (take,) = buttons_in(pack.do("roll-table", table="Glovebox", dice=[56, 3]).blocks)
    assert (loot(pack), take.label) == ({}, "Loot: Fuses × 3")
    pack.do(take.verb, take.args)
    assert loot(pack)["Fuses"].count == 3


@pytest.mark.parametrize(
    ("entry", "things", "gp"),
    [
        ("10 foot pole", {"10 foot pole": 1}, 0),
        ("3 x fuse", {"Fuse": 3}, 0),
        ("1d1+1 crowbars", {"Crowbar": 2}, 0),
        ("A purse with 1,200 gp", {"A purse": 1}, 1200),
        ("Brass clock, worth 40 gp", {"Brass clock": 1}, 0),
        ("Nothing", {}, 0),
        ("Фонарь", {"Фонарь": 1}, 0),
    ],
)
def test_an_entry_is_read_for_its_things_and_coins(pack, entry, things, gp):
    before = pack.who("Vic").copper
    pack.do("import-table", file=Upload("box.csv", f'd2,Result\n1,"{entry}"\n2,Dust\n'.encode()))
    pack.do("hoard", kind="Box", dice=[1])
    assert {name: item.count for name, item in loot(pack).items()} == things
    assert (pack.who("Vic").copper - before) * 2 == gp * 100


def test_a_listed_artifact_on_a_gms_table_is_found_unknown(pack):
    pack.do("import-table", text="1 Laser rifle\n2 Dust", name="Locker")
    pack.do("hoard", kind="Locker", dice=[1])
    assert not loot(pack)["Laser rifle"].worked_out
    assert "Laser" not in str(pack.campaign.heard(pack.player))


@pytest.mark.parametrize(
    ("cell", "figures"),
    [
        ("2d6 heat", ("2d6", "heat", "")),
        ("1d8+1 (sharp damage)", ("1d8+1", "sharp", "")),
        ("1d6 killing", ("1d6", "", "(1d6 killing)")),
        ("4d6kh3", ("4d6kh3", "", "")),
    ],
)
def test_words_after_a_weapons_dice_are_its_type_or_its_note(cell, figures):
    gear = Equipment(name="Hook", kind="weapon", damage=cell)
    assert (gear.damage, gear.damage_type, gear.note) == figures
