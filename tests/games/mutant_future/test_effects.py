"""Figures are worked out from what is in force, and plain keys are shorthand for effects."""

import json
from random import Random

import pytest
from msgspec import structs, to_builtins

from scrounge import Refusal, Upload, scratch_campaign
from scrounge.games.mutant_future.rules.mutations import Mutation
from scrounge.games.mutant_future.rules.shorthand import Shorthand
from scrounge.games.wasteland.effects.effect import Change, Cost, Effect

TOUGH = "Increased Physical Attribute (Constitution)"
SCREEN = {"when": "used", "lasts": "2 turns", "does": [{"kind": "absorb", "points": "5d6", "types": ["heat"]}]}
PACK = b"""
name = "Fens"
[[mutation]]
name = "Sap"
attack = "automatic"
strength = -6
duration = "3"
[[mutation]]
name = "Screen"
to_hit = 1
[[mutation.effects]]
when = "used"
lasts = "2 turns"
does = [{ kind = "absorb", points = "5d6", types = ["heat"] }]
[[item]]
name = "Gas mask"
effects = [{ does = [{ kind = "change", figure = "poison_save", by = 4 }] }]
"""


def hit_points(wastes, name):
    return wastes.who(name).hp, wastes.figures(name).max_hp


def listed(campaign, id):
    return campaign.world().content(Mutation)[id]


def test_an_attack_weakens_its_target_and_not_its_owner_and_only_for_a_time(wastes):
    wastes.do("custom-mutation", name="Sap", attack="automatic", strength=-6, duration="3")
    wastes.add(mutations=["Sap", "Empathy"])
    strength = wastes.figures("bramble").abilities.STR
    wastes.do("attack", who="vic", target=["bramble"], with_="Sap", anyway=True)
    assert (10, strength - 6) == (wastes.figures("vic").abilities.STR, wastes.figures("bramble").abilities.STR)
    assert strength == wastes.who("bramble").abilities.STR
    wastes.do("wait", minutes=1)
    assert strength == wastes.figures("bramble").abilities.STR


@pytest.mark.parametrize(("damage", "left"), [(5, 40), (30, 30)])
def test_borrowed_hit_points_end_with_their_maximum_and_are_spent_first(wastes, damage, left):
    wastes.do("custom-mutation", name="Surge", hit_points_per_con=2, duration="3")
    wastes.add(mutations=["Surge", "Empathy"])
    assert hit_points(wastes, "vic") == (40, 40)
    wastes.do("use-mutation", who="vic", mutation="Surge")
    assert hit_points(wastes, "vic") == (60, 60)
    text = wastes.campaign.game.sheets.save(wastes.campaign.world(), wastes.who("vic"))
    wastes.do("add", files=[Upload("twin.toml", text.replace('"Vic"', '"Twin"').encode())])
    assert hit_points(wastes, "twin") == (60, 60)
    wastes.do("hurt", who="vic", amount=str(damage))
    wastes.do("wait", minutes=1)
    assert hit_points(wastes, "vic") == (left, 40)


def test_hit_points_come_and_go_with_a_mutation_its_definition_and_con(wastes):
    wastes.add()
    wastes.do("edit", what="vic", field="mutations", value=TOUGH)
    assert hit_points(wastes, "vic") == (60, 60)
    wastes.do("custom-mutation", name=TOUGH, hit_points_per_con=3)
    assert hit_points(wastes, "vic") == (70, 70)
    wastes.do("edit", what="vic", field="abilities.CON", value="8")
    assert wastes.figures("vic").hit_points.explained() == f"own 40, {TOUGH} +24"
    wastes.do("edit", what="vic", field="hp", value="64")
    with pytest.raises(Refusal, match="cannot have 65 of 64"):
        wastes.do("edit", what="vic", field="hp", value="65")
    wastes.do("edit", what="vic", field="mutations", value="none")
    assert hit_points(wastes, "vic") == (40, 40)


def test_rest_heals_up_to_the_maximum_that_a_mutation_gives(wastes):
    wastes.add(mutations=[TOUGH, "Empathy"], hit_points=60, wounds=1)
    wastes.do("rest", days=1)
    assert hit_points(wastes, "vic") == (60, 60)


def test_a_file_gives_the_total_with_mutations_and_comes_back_the_same(wastes):
    wastes.add(mutations=[TOUGH, "Empathy"], hit_points=60, wounds=7, effects={"slowed": 3})
    assert (*hit_points(wastes, "vic"), wastes.who("vic").max_hp) == (53, 60, 40)
    assert wastes.figures("vic").movement.turn == 60
    text = wastes.campaign.game.sheets.save(wastes.campaign.world(), wastes.who("vic"))
    assert all(line in text for line in ("hit_points = 60", "wounds = 7", "slowed = 3"))


def test_a_change_to_one_plain_key_keeps_the_others(wastes):
    wastes.do("custom-mutation", name="Mind Thrust", attack="mental", damage="2d6", range=60, uses_a_day=3)
    told = wastes.do("custom-mutation", name="Mind Thrust", damage="3d6").text
    assert told == "Mind Thrust is now: A mental attack at one target within 60 ft: 3d6 mental damage. 3 times a day."


def test_the_form_takes_full_effects(wastes):
    wastes.do("custom-mutation", name="Screen", to_hit=1, effects=json.dumps(SCREEN))
    screen = listed(wastes.campaign, "screen")
    assert screen.in_words == "To hit +1. When used: absorbs 5d6 points of heat damage, for 2 turns."


@pytest.mark.parametrize(
    ("effects", "complaint"),
    [
        ('{"does": [{"kind": "change", "figure": "luck", "by": 1}]}', "no figure 'luck'"),
        ('{"when": "used", "does": [{"kind": "status", "status": "sleep"}]}', "how long"),
        ('{"does": [', "cannot be read"),
    ],
)
def test_an_effect_that_could_not_be_played_is_refused(wastes, effects, complaint):
    with pytest.raises(Refusal, match=complaint):
        wastes.do("custom-mutation", name="Luck", effects=effects)


def test_a_pack_takes_plain_keys_and_full_effects_and_its_download_gives_the_same(wastes):
    wastes.do("add-pack", file=Upload("fens.toml", PACK))
    weakens = (Change(figure="STR", by=-6),)
    assert listed(wastes.campaign, "sap").effects == (Effect(does=weakens, when="used", on="target", lasts="3 rounds"),)
    with scratch_campaign("mutant-future") as other:
        other.do("add-pack", file=wastes.ask("export-pack", name="Fens").file)
        for id in ("sap", "screen"):
            assert listed(other, id) == listed(wastes.campaign, id)
    wastes.add(gear=["Gas mask"])
    assert wastes.figures("vic").save_bonus("poison").itemized() == "Gas mask +4"


def test_gear_with_effects_survives_a_spreadsheet_and_a_character_file(wastes):
    wastes.do("add-pack", file=Upload("fens.toml", PACK))
    wastes.add(gear=["Gas mask"])
    mask = wastes.item("gas mask").gear
    with scratch_campaign("mutant-future") as other:
        text = wastes.campaign.game.sheets.save(wastes.campaign.world(), wastes.who("vic"))
        other.do("add", files=[Upload("vic.toml", text.encode())])
        other.do("import-inventory", file=wastes.ask("export-inventory", who="vic").file, to="stash", afresh=True)
        masks = [it["gear"] for it in other.show()["records"]["item"]]
        assert [it["effects"] for it in masks] == [to_builtins(mask.effects)] * 2


def test_any_plain_keys_are_read_back_from_their_effects():
    random = Random(1)
    choices = {
        "attack": ("melee", "mental", "automatic"),
        "damage": ("2d6",),
        "range": (30,),
        "save": ("stun",),
        "duration": ("1d4",),
        "heals": ("1d6",),
        "uses_a_day": (2,),
        "poisonous": (True,),
        "strength": (-6, 2),
        "willpower_becomes": (3,),
        "natural_armor": (0, 4),
        "movement_percent": (0, 35, 200),
        "damage_taken_times": (3,),
        "to_hit_in_daylight": (-2,),
        "heals_times": (4,),
    }
    for _ in range(300):
        keys = {key: random.choice(values) for key, values in choices.items() if random.random() < 0.3}
        mutation = Mutation.from_written(Shorthand(name="Odd", **keys))
        assert mutation.written().effects == ()
        assert {key: getattr(mutation.written(), key) for key in keys} == keys


def test_what_plain_keys_cannot_say_is_kept_in_full():
    weekly = Effect(does=(Change(figure="STR", by=50),), when="used", lasts="1 hour", cost=Cost(uses=1, per="week"))
    mutation = Mutation(name="Odd", effects=(Effect(does=(Change(figure="to_hit", by=1),)), weekly))
    assert mutation.written() == Shorthand(name="Odd", to_hit=1, effects=(weekly,))
    assert Mutation.from_written(structs.replace(mutation.written(), name="Odd")) == mutation
