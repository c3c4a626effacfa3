import pytest
from msgspec import structs

from scrounge import check, scratch_campaign
from scrounge.errors import Refusal
from scrounge.formats.upload import Upload
from scrounge.games.mutant_future.records import Character, Item

ANDROID = {"race": "Synthetic", "hit_points": 50}


def test_bramble_loads_as_she_is_with_the_figures_of_her_comment(samples):
    report = check(samples / "characters/bramble.toml")
    assert (report.legal, report.findings) == (True, [])
    facts = report.facts
    assert (facts["ac"], facts["hits_ac_0_on"] - 5, facts["melee"]) == (4, 13, 1)
    assert (facts["load"], facts["movement"]["turn"], facts["characteristics"]["INT"]) == (56, 90, 16)


@pytest.mark.parametrize(
    ("changes", "severity", "message"),
    [
        ({"STR": 22}, "error", "gains stop at 21"),
        ({"STR": 2}, "error", "at least 3"),
        ({"STR": 19}, "error", "take 1 level bonus, and level 1 has had 0"),
        ({"xp": 4000, "extra_attacks": 2}, "error", "take 2 level bonuses"),
        ({"hit_points": 61}, "error", "10 to 60 hit points"),
        ({"mutations": ["Night Vision"]}, "error", "at least 1 mental mutation"),
        ({"mutations": ["Night Vision", "night vision", "Empathy"]}, "error", "listed 2 times"),
        ({"race": "Pure Human"}, "error", "has no mutations"),
        ({"race": "Mutant Animal"}, "error", "natural weapon is 1d4, 1d6 or 1d8"),
        ({"race": "Mutant Plant", "mutations": ["Carnivore", "Shriek"]}, "error", "at least 2 plant mutations"),
        ({"race": "Mutant Plant", "mutations": ["Flight", "Full Senses", "Shriek"]}, "error", "not for a player's"),
        (ANDROID, "error", "picks 3 mutations, and has 2"),
        (ANDROID | {"mutations": ["Shriek", "Empathy", "Phobia"]}, "error", "Phobia is not one"),
        (
            ANDROID | {"mutations": ["Shriek", "Empathy", "Teleport"], "STR": 19, "xp": 4000},
            "error",
            "cannot raise STR",
        ),
        ({"mutations": ["Nite Vision", "Empathy"]}, "warning", "Did you mean Night Vision?"),
        ({"mutations": ["Natural Armor", "Empathy"]}, "warning", "has not been settled"),
        ({"mutations": ["Toxic Weapon", "Empathy"]}, "warning", "no poison class"),
        ({"gear": ["Crowbra"]}, "warning", "Did you mean Crowbar?"),
        ({"gear": ["Longbow"]}, "warning", "nothing to fire"),
        ({"gear": ["Saddle x7"]}, "warning", "Under 175 lb"),
    ],
)
def test_each_fault_is_found_with_its_rule_and_a_fix(wastes, changes, severity, message):
    (finding,) = check(wastes.file(**changes), wastes.campaign).findings
    assert finding.severity == severity
    assert message in f"{finding.message} {finding.fix}"
    assert finding.rule in wastes.campaign.game.rulebook.rules


def test_every_fault_is_reported_at_once_and_the_character_can_still_be_played(wastes):
    assert wastes.add(STR=30, hit_points=500, mutations=[]).text.count("Error:") == 4
    assert wastes.who("vic").hp == 500


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"race": "Elf"}, "race"),
        ({"abilities": {"STR": 10}}, "needs DEX, CON, INT, WIL and CHA"),
        ({"hitpoint": 3}, "Did you mean 'hit_points'"),
        ({"gp": -1}, "at least 0"),
        ({"name": " "}, "must not be empty"),
        ({"wounds": 41}, "at most the 40"),
        ({"natural_weapon": "teeth"}, "vic.toml"),
        ({"mutations": ["Toxic Weapon (class 21)"]}, "from 1 to 20"),
        ({"gear": ["Dagger"] * 1001}, "at most 1000"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(wastes, changes, cause):
    with pytest.raises(Refusal, match=cause):
        wastes.add(**changes)


def test_gear_is_read_as_people_write_it(wastes):
    wastes.add(gear=["longsword", "3 x dagger", "Hemp rope", "DART ×4", {"name": "axe", "to_hit": 1}])
    assert [(item.name, item.count, item.gear.damage) for item in wastes.figures("vic").items] == [
        ("Sword, long", 1, "1d8"),
        ("Dagger", 3, "1d4"),
        ("Hemp rope", 1, ""),
        ("Dart", 4, "1d4"),
        ("Axe", 1, "1d8"),
    ]


def test_what_a_file_leaves_open_is_rolled_on_joining(wastes):
    wastes.add(mutations=["Increased Physical Attribute", "Toxic Weapon", "Empathy"], dice=[6, 100, 1])
    vic = wastes.who("vic")
    assert [str(each) for each in vic.mutations[:2]] == [
        "Increased Physical Attribute (Constitution)",
        "Toxic Weapon (bite, class 20)",
    ]
    assert (vic.hp, wastes.figures("vic").max_hp) == (60, 60)


def test_adding_again_updates_the_sheet_and_keeps_wounds_coins_and_gear(wastes):
    wastes.add(gp=5)
    wastes.do("hurt", who="vic", amount="7")
    wastes.do("buy", who="vic", item="dagger")
    wastes.add(hit_points=45, STR=12, gp=99, gear=["Axe"])
    vic = wastes.figures("vic")
    assert (vic.character.hp, vic.abilities.STR, vic.character.copper) == (38, 12, 200)
    assert [item.name for item in vic.items] == ["Dagger", "Axe"]


def without_ids(campaign, name):
    world = campaign.world()
    character = world.find(Character, name)
    items = world.held_by(Item, character.id)
    return structs.replace(character, id="", gear_filed=()), [structs.replace(item, id="", holder="") for item in items]


def test_a_well_played_character_is_saved_and_loaded_with_nothing_lost(wastes):
    wastes.do("xp", amount=42_000, dice=[5, 15, 50, 3, 6])
    wastes.do("mutate", who="bramble", dice=[54, 40])
    wastes.do("poison", who=["bramble"], class_=11, dice=[20, 3])
    wastes.do("radiation", who=["bramble"], class_=1, dice=[1, 4])
    wastes.do("buy", who="bramble", item="flask empty", count=3)
    wastes.do("equip", item="shortbow")
    wastes.do("find", artifact="scout ema", to="bramble", dice=[25, 13])
    wastes.do("find", artifact="Toaster", complexity=1, looks="Chrome “box”", to="bramble", dice=[1, 1])
    wastes.do("edit", what="quiver", field="charges", value="7")
    wastes.do("edit", what="sword", field="name", value="Thistle x2")
    wastes.do("edit", what="bramble", field="notes", value='Says "ñ" a lot \\ often')
    with scratch_campaign("mutant-future") as other:
        other.do("add", files=[wastes.ask("download", who="bramble", everything=True).file])
        assert without_ids(other, "bramble") == without_ids(wastes.campaign, "bramble")


def test_a_file_in_any_letter_case_is_the_same_character(samples):
    text = (samples / "characters/bramble.toml").read_text(encoding="utf-8")
    shouted = check(Upload("bramble.toml", text.upper().encode("utf-16")))
    assert (shouted.findings, shouted.facts) == ([], check(samples / "characters/bramble.toml").facts)
