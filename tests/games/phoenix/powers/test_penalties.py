"""Anachronism and Rudimentary Knowledge (P79)."""

import pytest

from scrounge.kit.views import Stats

RADIO = {"name": "Radio", "kind": "tool", "upkeep": "Electronics", "condition": "A3"}
SPADE = {"name": "Spade", "kind": "tool", "condition": "A3"}
SKILLS = ["Persuasion", "Electronics", "SS: Biology", "Stealth", "Scrounging"]


@pytest.mark.parametrize(
    ("origin", "name", "touched"),
    [
        ("TMP", "Anachronism", {"Acting", "Conversation", "Persuasion"}),
        ("Topsider", "Rudimentary Knowledge", {"Electronics", "Biology"}),
    ],
)
def test_the_sheet_asks_for_it_on_just_the_rolls_that_it_touches(vera, origin, name, touched):
    tiles = vera.make(origin=origin, skills=SKILLS).sheet(Stats)
    asking = {label: tile for label, tile in tiles.items() if tile.button and "penalty" in tile.button.ask}
    assert asking.keys() == touched
    assert all(name in tile.hint for tile in asking.values())
    rolled = vera.tap(asking["Persuasion" if origin == "TMP" else "Electronics"].button, penalty=2)
    assert "against 9-" in rolled.text and f"-2 for {name}" in rolled.text


def test_the_gm_alone_hears_when_it_would_have_turned_the_roll(vera):
    def told(skill, *faces, **fields):
        return vera.do("skill", who="Vera", skill=skill, dice=faces, **fields).text

    vera.make(origin="TMP", skills=SKILLS)
    assert "at -2 it would have failed" in told("Persuasion", 4, 3, 3)
    assert "would have" not in told("Persuasion", 4, 2, 2) + told("Stealth", 4, 3, 3)
    assert "would have" not in told("Persuasion", 4, 3, 3, penalty=0) + told("Persuasion", 4, 3, 3, seat=vera.seat)


def test_the_campaigns_usual_penalty_reaches_high_technology_and_nothing_else(vera):
    vera.make(origin="Topsider", skills=["Scrounging"], gear=[RADIO, SPADE])
    vera.do("set", option="origin_penalty", value="2")
    assert [
        vera.do("repair", who="Vera", items=[it], hours=2, dice=[6, 6, 5]).facts["target"] for it in ("Radio", "Spade")
    ] == [9, 11]
    assert not vera.do("maintain", item="Radio", dice=[4, 3, 3]).facts["success"]
    assert vera.do("maintain", item="Radio", dice=[4, 3, 3], penalty=0).facts["success"]
    assert vera.do("maintain", item="Spade", dice=[4, 3, 3]).facts["success"]
