"""Format 1's names become ids."""

from scrounge.games.mutant_future.upgrades import format_2


class Past:
    def __init__(self, **records):
        self.records = lambda noun: records.get(noun, [])


OWN = Past(
    homebrew=[
        {"shelf": "mutation", "listing": "echolocation", "name": "Sonar"},
        {"shelf": "mutation", "listing": "x1", "name": "Eyes (laser)"},
        {"shelf": "item", "listing": "club", "name": "Cudgel"},
    ]
)


def test_a_characters_mutations_uses_and_effects_find_a_groups_own():
    character = {
        "mutations": [{"name": "Sonar"}, {"name": "Eyes (laser)"}, {"name": "Toxic Weapon", "poison_class": 4}],
        "used_today": ["Eyes (laser)"],
        "effects": [{"name": "Sonar", "until": 9}, {"name": "sleep", "until": 9}],
    }
    format_2.link_character(character, OWN)
    assert [each["id"] for each in character["mutations"]] == ["echolocation", "x1", "toxic-weapon"]
    assert character["used_today"] == ["x1"]
    assert [each["mutation"] for each in character["effects"]] == ["echolocation", ""]


def test_a_foes_brackets_are_told_from_a_mutations_own():
    foe = {
        "mutations": ["Natural Armor (AC 4)", "sonar (60 feet)", "Eyes (laser)"],
        "gear": ["Cudgel"],
        "hoard": "Vault",
    }
    format_2.link_foe(foe, OWN)
    assert foe["mutation_ids"] == ["natural-armor-ac-4", "echolocation", "x1"]
    assert (foe["gear_ids"], foe["hoard"]) == (["club"], "hoard-vault")


def test_a_ring_of_employers_is_cut_once_and_other_service_stands():
    served = {"a": "b", "b": "a", "c": "a", "d": "d"}
    past = Past(character=[{"id": id, "employer": employer} for id, employer in served.items()])
    characters = [dict(each) for each in past.records("character")]
    for character in characters:
        format_2.cut_ring(character, past)
    assert [each["employer"] for each in characters] == ["", "a", "a", ""]


def test_any_gear_that_there_ever_was_counts_as_filed_so_that_an_old_file_brings_none_back():
    character, items = {}, [{"gear": {"id": "club", "name": "Cudgel"}}, {"gear": {"name": "Odd Rock"}}]
    format_2.file_gear(character, Past(item=items))
    assert character["gear_filed"] == ["club", "odd-rock"]
