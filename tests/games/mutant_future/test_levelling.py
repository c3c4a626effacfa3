import pytest
from msgspec import json

from scrounge.errors import Refusal
from scrounge.games.mutant_future.rules.experience import xp_for


def test_the_review_of_an_award_changes_nothing_and_gives_the_levels_that_the_award_does(wastes):
    wastes.add()
    before = wastes.who("vic")
    review = wastes.ask("plan-award", amount=7_000, to=["vic", "bramble"])
    assert wastes.who("vic") == before
    assert "+3,500 XP" in json.encode(review.blocks).decode()
    assert review.facts == wastes.do("xp", amount=7_000, to=["vic", "bramble"]).facts
    assert review.facts["levels"] == {"Vic": 2, "Bramble": 3}


def test_bonuses_that_are_left_to_the_player_are_rolled_one_at_a_time_and_once(wastes):
    wastes.add()
    wastes.do("xp", amount=xp_for(3), to=["vic"], leave=True)
    assert (wastes.who("vic").level, wastes.who("vic").bonuses) == (3, ())
    review = wastes.ask("review-level", who="vic")
    assert review.facts == {"level": 2}
    assert [it.price for it in review.blocks[-2].blocks[0].held] == ["10%", "10%", "80%"]

    seat = wastes.seat("vic")
    assert "rolls for level 2" in wastes.do("gain-level", who="vic", dice=[5], seat=seat).text
    assert wastes.do("gain-level", who="vic", dice=[50, 3, 4]).facts == {"level": 3, "bonus": "+1 CON"}
    vic = wastes.who("vic")
    assert (vic.melee_damage, vic.abilities.CON, vic.max_hp) == (1, 11, 44)
    with pytest.raises(Refusal, match="no new level"):
        wastes.do("gain-level", who="vic", seat=seat)


def test_an_option_leaves_every_bonus_to_the_player_and_a_level_taken_away_brings_none(wastes):
    wastes.add()
    wastes.do("set", option="level_bonus", value="by-player")
    wastes.do("treasure", amount=f"{xp_for(2)} gp", to=["vic"])
    assert (wastes.who("vic").bonuses_due, wastes.who("vic").bonuses) == (1, ())
    wastes.campaign.do("edit", {"what": "vic", "field": "level", "value": "1"})
    with pytest.raises(Refusal, match="no new level"):
        wastes.do("gain-level", who="vic")
