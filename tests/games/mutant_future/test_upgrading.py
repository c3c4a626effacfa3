"""Format 1's names become ids, and its plain keys effects."""

import json

from msgspec import convert

from scrounge.games.mutant_future.rules.mutations import Mutation
from scrounge.games.mutant_future.upgrades import effects, format_2


class Past:
    def __init__(self, **records):
        self.records = self.standing = lambda noun: records.get(noun, [])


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


SURGE = {"name": "Surge", "hit_points_per_con": 1, "constitution": 2, "duration": "3", "uses_a_day": 2}


def released(past, **fields):
    character = {"abilities": {"CON": 12}, "hp": 70, "max_hp": 74, **fields}
    for step in (format_2.link_character, effects.put_in_force, effects.count_uses):
        step(character, past)
    return character


def test_hit_points_that_a_mutation_brings_come_off_the_stored_maximum():
    character = released(Past(), mutations=[{"name": "Increased Physical Attribute (Constitution)"}])
    assert (character["hp"], character["max_hp"]) == (70, 74 - 2 * 12)


def test_what_was_in_use_stays_in_force_and_its_uses_stay_spent_until_midnight():
    own = {"shelf": "mutation", "listing": "surge", "name": "Surge", "body": json.dumps(SURGE)}
    past = Past(homebrew=[own], clock=[{"seconds": 90_000}])
    had = [{"name": "Surge"}]
    assert released(past, mutations=had)["max_hp"] == 74
    timed = [{"name": "Surge", "until": 90_030}, {"name": "sleep", "until": 90_010}]
    character = released(past, mutations=had, effects=timed, used_today=["Surge", "Surge"])
    assert character["max_hp"] == 74 - 14
    assert character["used"] == [{"source": "surge", "times": 2, "until": 172_800}]
    surge, sleep = character["effects"]
    assert [(it["figure"], it["by"]) for it in surge["does"]] == [("CON", 2), ("hit_points", 1)]
    assert (sleep["source"], sleep["does"]) == ("sleep", [{"kind": "status", "status": "sleep"}])


def test_an_own_mutations_plain_keys_become_effects():
    mutation = {"id": "sap", "name": "Sap", "note": "Sticky.", "attack": "melee", "damage": "1d6", "to_hit": 1}
    effects.spell_out(mutation, Past())
    assert convert(mutation, Mutation).in_words == "To hit +1. A blow at one target: 1d6 damage. Sticky."
