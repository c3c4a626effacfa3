from fractions import Fraction

import pytest

from scrounge.forecast.odds import odds_of
from scrounge.games.wasteland.encounters.rules import roll_strength
from scrounge.games.wasteland.foes.creature import TERRAINS
from scrounge.games.wasteland.foes.game import find_foe
from scrounge.games.wasteland.foes.on_table import foes
from scrounge.games.wasteland.foes.prepared import PreparedFight, lineup
from scrounge.kit.records import LOOT
from scrounge.kit.seats import SCREEN
from tests.games.wasteland.table import held


@pytest.fixture(params=["phoenix", "mutant_future"])
def campaign(request):
    return request.getfixturevalue(request.param)


def chance(campaign, terrain):
    return campaign.odds("wander", terrain=terrain).chance(lambda checked: checked.met)


@pytest.mark.parametrize(("terrain", "in_six"), [("plains", 1), ("ruins", 1), ("forest", 2), ("swamp", 3)])
def test_the_chance_goes_by_terrain(campaign, terrain, in_six):
    assert chance(campaign, terrain) == Fraction(in_six, 6)


def test_prey_scent_draws_them(mutant_future):
    mutant_future.do("mutate", who="Bramble", mutation="Prey Scent")
    assert chance(mutant_future, "plains") > Fraction(1, 6)


def test_what_comes_lives_there_and_waits_in_secret_until_it_is_brought_on(campaign):
    for seed, terrain in enumerate(TERRAINS[::3]):
        met = campaign.do("wander", terrain=terrain, sure=True, seed=seed).facts
        assert terrain in find_foe(campaign.world(), met["foe"]).terrain
    assert len(campaign.world().all(PreparedFight)) == 1
    assert not campaign.world(SCREEN).all(PreparedFight)
    assert not [line.text for entry in campaign.log()[-4:] for line in entry.lines if line.text]
    text = campaign.do("bring-on", prepared=met["prepared"]).text
    assert len(foes(campaign.world(SCREEN))) == met["count"]
    assert text.count(find_foe(campaign.world(), met["foe"]).look) == 1


def test_the_slight_come_most_often_and_the_deadly_least():
    in_twelve = {strength: chance * 12 for strength, chance in odds_of(roll_strength).items()}
    assert in_twelve == {"slight": 5, "fair": 4, "tough": 2, "deadly": 1}


def test_a_check_that_fails_brings_nothing(campaign):
    assert campaign.do("wander", terrain="plains", dice=[2]).facts == {"met": False}
    assert not campaign.world().all(PreparedFight)


def garrison(campaign, **asked):
    campaign.do("site", **asked)
    ((foe, _),) = lineup(campaign.world(), campaign.world().all(PreparedFight)[-1])
    return foe


def test_a_sites_foes_come_from_its_terrain(mutant_future):
    drawn = [garrison(mutant_future, kind="farm", terrain="swamp", seed=seed) for seed in range(5)]
    assert all("swamp" in foe.terrain for foe in drawn)
    assert len(set(drawn)) > 2


def test_sites_of_one_kind_are_not_all_held_by_one_foe(mutant_future):
    assert len({garrison(mutant_future, kind="highway", danger="easy", seed=seed).id for seed in range(6)}) > 2


def test_the_usual_number_is_one_tap_and_like_spoils_make_one_heap(mutant_future):
    added = mutant_future.do("foe", foe="trolley crab", usual=True, dice=[3]).facts["added"]
    assert len(added) == 3
    for name in added:
        mutant_future.do("hurt", who=name, amount="999")
    assert held(mutant_future, LOOT) == {"Deposit coin": 3}
