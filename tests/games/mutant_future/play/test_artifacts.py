from fractions import Fraction

import pytest
from msgspec import json

from scrounge import scratch_campaign
from scrounge.errors import Refusal
from scrounge.games.mutant_future.records import Character, Item
from scrounge.kit.pages import pages
from scrounge.kit.seats import Seat


def find(wastes, dice=(25, 13), **more):
    """A grade 3 scout EMA, of complexity 2, that does not work."""
    return wastes.do("find", artifact="scout ema", to="bramble", dice=dice, **more)


def test_working_out_takes_the_base_time_and_shows_what_it_is(wastes):
    find(wastes)
    start = wastes.campaign.world().clock
    assert wastes.do("work-out", who="bramble", item="scout", dice=[21]).facts["chance"] == 15 + 10 // 2
    assert not wastes.item("scout").worked_out
    wastes.do("work-out", who="bramble", item="statue", dice=[20], seat=wastes.seat("bramble"))
    outcome = wastes.do("choose", owed="asks for time", option="Allow")
    assert "turns out to be: Scout EMA (AC 2). It is grade 3, and it does not work" in outcome.text
    assert wastes.campaign.world().clock - start == 6 * 3600


def test_tries_stop_at_a_mishap(wastes):
    find(wastes)
    start = wastes.campaign.world().clock
    assert wastes.do("work-out", who="bramble", item="scout", tries=9, dice=[50, 99]).facts["mishap"]
    assert wastes.campaign.world().clock - start == 6 * 3600


def test_several_tries_have_their_joint_odds(wastes):
    find(wastes)
    odds = dict(wastes.odds("work-out", who="bramble", item="scout", tries=2).map(str).items())
    assert odds["success"] == Fraction(20, 100) + Fraction(78, 100) * Fraction(20, 100)


def test_a_quick_mind_needs_a_third_of_the_time(wastes):
    wastes.add(mutations=["Night Vision", "Quick Mind"])
    find(wastes)
    assert "tries for 1 hour" in wastes.do("work-out", who="vic", item="scout", dice=[31]).text


def test_the_modifier_counts_in_full_when_the_campaign_says_so(wastes):
    find(wastes)
    wastes.do("set", option="technology_modifier", value="full")
    assert wastes.do("work-out", who="bramble", item="scout", dice=[25]).facts["success"]


def test_a_repair_needs_it_worked_out_and_then_makes_it_work(wastes):
    find(wastes)
    with pytest.raises(Refusal):
        wastes.do("repair", who="bramble", item="scout")
    wastes.do("work-out", who="bramble", item="scout", dice=[1])
    with pytest.raises(Refusal):
        wastes.do("equip", item="scout")
    assert wastes.do("repair", who="bramble", item="scout", dice=[28]).facts["chance"] == 28
    assert (wastes.item("scout").grade, wastes.item("scout").works) == (4, True)
    assert wastes.do("equip", item="scout").facts == {"ac": 0}


def test_an_artifact_can_be_made_up_on_the_spot(wastes):
    wastes.do("find", artifact="Toaster", complexity=1, looks="Chrome box with two mouths", dice=[100])
    assert (wastes.item("toaster").known_as(), wastes.item("toaster").grade) == ("Chrome box with two mouths", 0)


def test_a_player_cannot_name_an_artifact_by_what_it_is(wastes):
    find(wastes)
    with pytest.raises(Refusal) as refusal:
        wastes.do("work-out", who="bramble", item="EMA", seat=wastes.seat("bramble"))
    assert "Scout" not in refusal.value.message


def everything_a_player_gets(samples, dice, **artifact):
    with scratch_campaign("mutant-future") as campaign:
        campaign.do("add", files=[samples / "characters/bramble.toml"], seed=1)
        campaign.do("custom-item", weight=9, complexity=2, looks="Hollow statue", **artifact)
        campaign.do("find", artifact=artifact["name"], to="bramble", dice=dice)
        world = campaign.world()
        bramble, item = world.find(Character, "bramble"), world.find(Item, artifact["name"])
        seat = Seat(role="player", name="Player", characters=(bramble.id,))
        told = campaign.do("work-out", who="bramble", item="statue", dice=[90], seat=seat).text
        seen = [campaign.page(id, seat) for id in (*pages(campaign.world(seat)), bramble.id, item.id)]
        file = campaign.ask("download", who="bramble", seat=seat).file
        return json.encode([told, seen, file, [entry.lines for entry in campaign.heard(seat)]])


def test_players_get_the_same_bytes_whatever_an_artifact_is_and_whether_it_works(samples):
    broken = everything_a_player_gets(samples, [100], name="Zap gun", kind="weapon", damage="9d6", charges=3, gp=900)
    working = everything_a_player_gets(samples, [1, 1], name="Power suit", kind="armor", armor_class=0, note="Hums.")
    assert b"Hollow statue" in broken
    assert broken == working


def test_a_run_of_tries_is_asked_for_and_told_as_a_whole(wastes):
    find(wastes)
    asked = wastes.do("work-out", who="bramble", item="statue", tries=4, dice=[50, 1], seat=wastes.seat("bramble"))
    assert "up to 12 hours" in asked.text
    told = wastes.do("choose", owed="asks for time", option="Allow").headline
    assert told.startswith("Bramble spends 6 hours on")
    assert told.endswith("success. It is: Scout EMA")
