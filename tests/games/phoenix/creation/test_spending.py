import pytest
from msgspec import json

from scrounge import Upload
from scrounge.errors import Refusal
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.builder.blocks import Held, Pick
from scrounge.kit.seats import GM, Seat
from scrounge.kit.views import Button
from tests.games.phoenix.creation.tapping import Spender, found

FEN = """game = "phoenix"
name = "Fen"
origin = "Topsider"
high_maximum = "CON"
backgrounds = ["Mutant"]
skills = ["Stealth +1", "WF (Rifles)"]
powers = [{ buy = "Blast 4d6", name = "Spark", source = "mutation" }]
complications = ["Unluck 1d6"]
equipment = ["Flight 2m"]
characteristics = { DEX = 15 }"""


def fen(campaign):
    return campaign.world().find(Character, "Fen")


@pytest.fixture
def seat(campaign):
    campaign.do("add", files=[Upload("fen.toml", FEN.encode())])
    return Seat(role="player", name="Pat", characters=(fen(campaign).id,))


@pytest.fixture
def phone(campaign, seat):
    return Spender(campaign, "Fen", seat)


def test_nothing_counts_before_the_review_and_then_it_is_one_action(phone, campaign):
    before, left = fen(campaign).build, phone.left
    phone.tap("+1", "Dexterity")
    phone.tap("Skills")
    phone.pick("Lockpicking")
    phone.tap("Bows", "Weapon Fam")
    phone.tap("Abilities")
    phone.tap("Change", "Spark")
    phone.tap("+1", "Dice")
    phone.tap("Review")
    assert {it.name: it.price for it in found(phone.page, Held)} == {
        "Dexterity 16": "4 points",
        "Lockpicking": "3 points",
        "Weapon Familiarity (Rifles, Bows)": "1 point",
        "Spark": "5 points",
    }
    assert fen(campaign).build == before
    phone.tap("Spend 13 points")
    assert f"which leaves {left - 13}" in phone.outcome.text
    with pytest.raises(Refusal, match="has changed since"):
        phone.tap("Spend 13 points")
    campaign.undo()
    assert fen(campaign).build == before


def test_a_player_is_offered_no_way_to_take_anything_back(phone):
    assert phone.thing("Dexterity").less is None
    phone.tap("Skills")
    assert phone.thing("Stealth", Pick).button is None
    assert not [it for it in found(phone.page, Button) if it.label in ("Drop", "Rifles")]


@pytest.mark.parametrize(
    ("verb", "fields", "said"),
    [
        ("raise", {"what": "DEX", "by": -1}, "take back any of Dexterity"),
        ("drop", {"place": "skills.0"}, "take back any of Stealth"),
        ("speciality", {"skill": "wf", "speciality": "Rifles", "drop": True}, "take back any of Weapon"),
        ("tune", {"place": "powers.0", "modifier": "gestures"}, "take back any of Spark"),
        ("background", {"background": "mutant", "drop": True}, "Mutant"),
        ("add", {"line": "Acrobatics = 0"}, "set a price"),
        ("invent", {"name": "Luck of the devil", "points": 1}, "set a price"),
        ("change", {"place": "equipment.0", "by": 50}, "neither"),
        ("drop", {"place": "complications.0"}, "neither"),
        ("characteristic", {"characteristic": "SPD", "value": 12}, "points are spent"),
        ("roll-gear", {}, "not a step"),
    ],
)
def test_a_dear_purchase_covers_for_nothing_that_only_the_gm_may_do(campaign, seat, verb, fields, said):
    steps = [("draft.raise", {"what": "SPD"}), (f"draft.{verb}", fields)]
    with pytest.raises(Refusal, match=said):
        campaign.do("spend", {"who": "Fen", "steps": [json.encode(it).decode() for it in steps]}, seat=seat)


@pytest.mark.parametrize("step", ["", "DEX", "[1]", '["spend", {}]', '["draft.raise", {"what": []}]', "[" * 999])
def test_a_plan_that_makes_no_sense_is_refused(campaign, seat, step):
    with pytest.raises(Refusal):
        campaign.do("spend", {"who": "Fen", "steps": [step]}, seat=seat)


def test_nobody_plans_for_another_players_character(campaign, seat):
    with pytest.raises(Refusal, match="not yours"):
        Spender(campaign, "Fen", Seat(role="player", name="Sam"))


def test_the_gm_reworks_a_power_on_the_same_screen(campaign, seat):
    laptop = Spender(campaign, "Fen", GM, power="Spark")
    laptop.tap("-1", "Dice")
    laptop.tap("Done")
    laptop.tap("Make these changes")
    assert laptop.outcome.facts["cost"] == -5
