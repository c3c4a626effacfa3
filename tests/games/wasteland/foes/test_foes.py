import pytest

from scrounge import scratch_campaign
from scrounge.errors import Objection, Refusal
from scrounge.games.wasteland.foes.on_table import foes
from scrounge.games.wasteland.foes.prepared import PreparedFight
from scrounge.games.wasteland.foes.rating import danger
from scrounge.kit.records import LOOT, Character, Item
from scrounge.kit.seats import SCREEN


def seen(campaign):
    return [foe.name for foe in foes(campaign.world(SCREEN))]


def test_six_of_these_each_roll_their_own_hit_points(mutant_future):
    mutant_future.do("foe", foe="glass wasp", count="6", dice=[1, 2, 3, 4, 5, 6])
    assert [(foe.name, foe.hp) for foe in foes(mutant_future.world())] == [(f"Glass wasp {n}", n) for n in range(1, 7)]


def test_the_count_may_be_dice(mutant_future):
    assert len(mutant_future.do("foe", foe="glass wasp", count="2d4", dice=[2, 3]).facts["added"]) == 5


@pytest.mark.parametrize("count", ["0", "101", "-3", "lots"])
def test_a_count_past_the_limits_is_refused(mutant_future, count):
    with pytest.raises(Refusal):
        mutant_future.do("foe", foe="glass wasp", count=count)


def test_numbers_count_only_the_foes_that_players_have_seen(mutant_future):
    mutant_future.do("foe", foe="cable rat", count="3", hidden=True)
    mutant_future.do("foe", foe="cable rat", count="2")
    assert seen(mutant_future) == ["Cable rat 1", "Cable rat 2"]
    mutant_future.do("appear", who="hidden 3")
    assert sorted(seen(mutant_future)) == ["Cable rat 1", "Cable rat 2", "Cable rat 3"]


def test_a_dead_foes_gear_is_loot_and_its_artifacts_are_known_by_their_looks(mutant_future):
    mutant_future.do("foe", foe="toll baron")
    mutant_future.do("hurt", who="baron", amount="999")
    mutant_future.do("clear-foes")
    loot = [item.known_as() for item in mutant_future.world(SCREEN).held_by(Item, LOOT)]
    assert loot[:3] == ["Sword, long", "Bent pipe with a wheel of holes", "Quilted coat with slabs sewn into it"]
    assert loot[3:] == ["Annual pass"]
    assert seen(mutant_future) == []


def test_a_foe_that_gets_away_takes_its_gear(mutant_future):
    before = mutant_future.world().all(Item)
    mutant_future.do("foe", foe="toll baron")
    mutant_future.do("clear-foes", everyone=True)
    assert mutant_future.world().all(Item) == before


def test_a_prepared_fight_is_secret_until_it_starts_and_warns_if_fought_again(mutant_future):
    mutant_future.do("prepare-fight", name="Ambush", foe="cable rat", count=5)
    mutant_future.do("prepare-fight", name="ambush", foe="cable rat", count=2)
    mutant_future.do("prepare-fight", name="Ambush", foe="lodger", hidden=True)
    assert (mutant_future.world(SCREEN).all(PreparedFight), foes(mutant_future.world())) == ([], [])
    mutant_future.do("start-fight", prepared="Ambush")
    assert seen(mutant_future) == ["Cable rat 1", "Cable rat 2"]
    assert len(foes(mutant_future.world())) == 3
    with pytest.raises(Objection, match="fought already"):
        mutant_future.do("bring-on", prepared="Ambush")


@pytest.mark.parametrize(("foe", "word"), [("cable rat", "easy"), ("siege walker", "deadly")])
def test_a_prepared_fight_shows_how_dangerous_it_is(mutant_future, foe, word):
    mutant_future.do("prepare-fight", name="Ambush", foe=foe)
    world = mutant_future.world()
    assert danger(world, world.one(PreparedFight)).word == word
    assert f"{word}: the party wins" in str(mutant_future.page("foes"))


@pytest.mark.parametrize("title", ["phoenix", "mutant-future"])
def test_no_page_plays_a_fight_to_show_its_rating(title, monkeypatch):
    campaign = scratch_campaign(title, demo=True)
    monkeypatch.setattr("scrounge.games.wasteland.foes.rating._played", None)
    shown = str(campaign.page("foes"))
    assert shown.count(": the party wins about") == len(campaign.world().all(PreparedFight))
    campaign.do("field", kind="road", seed=1)
    campaign.do("place", who=campaign.world().present(Character)[0].id, x=3, y=3)
    assert "when last rated" not in str(campaign.page("foes")) + str(campaign.page("fight"))


def test_a_rating_says_when_the_party_has_changed_and_is_renewed_in_a_tap(mutant_future):
    mutant_future.do("prepare-fight", name="Ambush", foe="cable rat", count=3)
    mutant_future.do("hurt", who="Bramble", amount="1")
    assert "easy: the party wins" in str(mutant_future.page("foes"))
    mutant_future.do("hurt", who="Bramble", amount="45")
    assert "was easy, when last rated" in str(mutant_future.page("foes"))
    mutant_future.do("afflict", who="Bramble", effect="paralysis", rounds=100)
    assert mutant_future.do("rate-fight", prepared="Ambush").facts["danger"] == "deadly"
    assert "when last rated" not in str(mutant_future.page("foes"))


def test_an_even_fight_lies_between_too_few_and_too_many(mutant_future):
    mutant_future.do("quick-foe", name="Rat", hd="1")
    count = mutant_future.ask("even-fight", foe="Rat", fights=100, seed=1).facts["count"]
    few, many = (
        mutant_future.ask("simulate-fight", foe="Rat", count=n, fights=200, seed=2).facts["wins"]["Party"]
        for n in (count - 2, count + 2)
    )
    assert few > 0.5 > many


def test_with_no_fight_named_the_simulator_plays_the_living_foes_on_the_table(mutant_future):
    with pytest.raises(Refusal, match="No foes are on the table"):
        mutant_future.ask("simulate-fight")
    mutant_future.do("foe", foe="glass wasp", count="3")
    mutant_future.do("dies", who="glass wasp 3")
    named = mutant_future.ask("simulate-fight", foe="glass wasp", count="2", fights=50, seed=1)
    assert mutant_future.ask("simulate-fight", fights=50, seed=1).facts == named.facts
