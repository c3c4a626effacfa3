"""A day of downtime, and rolls for the whole party."""

import pytest

from scrounge import Refusal, scratch_campaign
from scrounge.games.phoenix.gear.badges import in_a_phrase
from scrounge.games.wasteland.camp.outcomes import outcomes
from scrounge.games.wasteland.camp.records import camp
from scrounge.kit.clock import DAY, HOUR
from scrounge.kit.pages import happening, page
from scrounge.kit.records import Character, Owed
from scrounge.kit.views import buttons_in
from tests.games.wasteland.table import item, named, seat_of, who


@pytest.fixture(params=["phoenix", "mutant_future"])
def campaign(request):
    return request.getfixturevalue(request.param)


def first(campaign):
    return campaign.world().party(Character)[0].id


def hours(campaign):
    return [plan.hours for plan in camp(campaign.world()).plans]


def test_jobs_share_the_day_unless_they_are_given_hours(campaign):
    campaign.do("job", who=first(campaign), job="forage")
    assert hours(campaign) == [8]
    campaign.do("job", who=first(campaign), job="scrounge")
    assert hours(campaign) == [4, 4]
    campaign.do("job", who=first(campaign), job="forage", hours=3)
    assert hours(campaign) == [3, 5]
    campaign.do("drop-job", who=first(campaign), number=1)
    assert hours(campaign) == [8]


def test_a_site_that_is_picked_clean_is_not_offered(campaign):
    campaign.do("site", name="Old Mill", kind="factory", seed=1)
    campaign.do("find-site", site="Old Mill")
    site = named(campaign, "Old Mill").id
    for loot, offered in ((2, True), (0, False)):
        campaign.do("edit", what=site, field="loot", value=str(loot))
        for id in ("camp", site):
            buttons = buttons_in(page(campaign.world(seat_of(campaign, first(campaign))), id))
            assert any(each.verb == "job" and each.args.get("on") == site for each in buttons) == offered


def test_a_whole_day_ends_in_rest_and_says_what_each_one_got(mutant_future):
    start = mutant_future.world().clock
    mutant_future.do("edit", what="Bramble", field="hp", value="5")
    mutant_future.do("job", who="Bramble", job="forage")
    mutant_future.do("downtime", whole_day=True, dice=[1])
    world = mutant_future.world(seat_of(mutant_future, "Bramble"))
    assert world.clock == start + DAY
    assert camp(world).mending == {first(mutant_future): 16 * HOUR}
    # One more day's food for each 2 hours past the first 2.
    assert [each.got for each in outcomes(world)] == [(f"Foraged food and water × {world.number('forage_days') + 3}",)]
    mutant_future.do("same-jobs")
    assert hours(mutant_future) == [8]
    mutant_future.do("break-camp")
    assert not (hours(mutant_future) or outcomes(mutant_future.world()))


def test_levels_that_are_spent_later_count_toward_the_job_that_won_them(phoenix):
    phoenix.do("edit", what="rifle", field="condition", value="A4")
    phoenix.do("job", who="ada", job="repair")
    phoenix.do("downtime", dice=[2, 2, 2])
    assert not outcomes(phoenix.world())[0].got
    phoenix.do("settle-all")
    assert not phoenix.world().all(Owed)
    rifle = item(phoenix, "rifle")
    assert f"{rifle.name} is in better shape: {in_a_phrase(rifle.wear, rifle)}" in outcomes(phoenix.world())[0].got
    with pytest.raises(Refusal, match="Nothing waits"):
        phoenix.do("settle-all")


def test_the_table_shows_the_days_outcome_until_it_is_done(campaign):
    campaign.do("region", columns=8, rows=8, seed=1)
    campaign.do("start-night")
    campaign.do("downtime", jobs=[f"{first(campaign)} rest"])
    assert happening(campaign.world())[0].name == "camp"
    campaign.do("break-camp")
    assert happening(campaign.world())[0].name == "a settlement"


def test_everyone_rolls_the_same_skill_or_is_asked_to(phoenix):
    done = phoenix.do("all-roll", skill="perception", dice=[1, 1, 1, 6, 6, 6])
    assert done.facts == {"made": ["Ada Quill"], "failed": ["Rook Ibáñez"]}
    phoenix.do("all-roll", skill="stealth", ask=True)
    assert [each.who for each in phoenix.world().all(Owed)] == [who(phoenix, name).id for name in ("ada", "rook")]


def test_everyone_tries_a_feat_or_saves(mutant_future):
    assert mutant_future.do("all-roll", feat="listen", dice=[1]).facts["made"] == ["Bramble"]
    assert mutant_future.do("all-save", against="poison", dice=[1]).facts["failed"] == ["Bramble"]


def test_a_downtime_in_secret_leaves_no_account_for_players(campaign):
    campaign.do("downtime", jobs=[f"{first(campaign)} forage"], secret=True)
    assert not camp(campaign.world()).outcomes


def test_a_planned_job_cannot_be_edited_into_one_that_does_not_exist():
    with scratch_campaign("phoenix", demo=True) as campaign:
        campaign.do("job", who="Tally", job="rest")
        with pytest.raises(Refusal, match="would do nothing"):
            campaign.do("edit", what="camp", field="plans.1.job", value="juggling")
