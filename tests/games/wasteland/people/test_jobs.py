"""Rumours and jobs."""

import pytest

from scrounge import Refusal, scratch_campaign
from scrounge.errors import Objection
from scrounge.games.wasteland.people.jobs import days_allowed, fee
from scrounge.games.wasteland.people.records import PaidJob, Rumour, Settlement
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.sites.making import furnish, new_site
from scrounge.games.wasteland.sites.room import rooms_of
from scrounge.games.wasteland.sites.salvage import take_salvage
from scrounge.kit.records import STASH, Item
from tests.games.wasteland.people.town import (
    HOME,
    NEIGHBOUR,
    RUIN,
    TOLLMEN,
    change,
    heard,
    hero,
    now,
    player,
    put,
    stage,
)


def taken(campaign, **values):
    job = PaidJob(id="job.a", name="Chore", text="Do it.", hidden=False, settlement=HOME.id, reward=4000, **values)
    put(campaign, job)
    campaign.do("accept-job", job=job.id, seat=player(campaign))
    return job


def stage_of(campaign, job):
    campaign.do("wait", minutes=1)
    return now(campaign, job).stage


def test_pay_and_time_allowed():
    assert fee(100, "clear", 2, 4, urgent=True) == 3 * 125 + 40 + 25
    assert (fee(50, "scout", 0, 1, urgent=False), fee(1, "deliver", 0, 0, urgent=False)) == (40, 5)
    assert days_allowed(6) == 10


def test_asking_around_puts_places_on_the_map_once_a_day(town):
    town.do("ask-around", seat=player(town))
    known = town.world(player(town))
    assert known.record(known.one(Rumour).place)
    assert known.record(known.one(PaidJob).giver)
    with pytest.raises(Objection, match="nothing more"):
        town.do("ask-around", seat=player(town))
    town.do("wait", days=1)
    town.do("ask-around", seat=player(town))


def test_a_false_rumour_is_found_out_on_arrival(phoenix):
    phoenix.do("rumour", text="Gold!", place=RUIN.id, false=True, if_false="It is brass.")
    phoenix.do("ask-around")
    assert "Gold!" in heard(phoenix) and "false" not in heard(phoenix)
    phoenix.do("move-party", hex=RUIN.hex)
    assert "The talk of the Old Mill was false. It is brass." in heard(phoenix)


@pytest.mark.parametrize("false", [False, True])
def test_only_a_true_hoard_is_there(town, false):
    table = {"phoenix": "weapons", "mutant-future": "grenades"}[town.game.id]
    put(town, Rumour(name="Talk", text="Guns.", hidden=False, place=RUIN.id, hoard=table, false=false))
    town.do("move-party", hex=RUIN.hex)
    assert bool(town.world().held_by(Item, RUIN.id)) != false


def test_talk_follows_a_place_that_changes(phoenix):
    put(phoenix, talk := Rumour(id="rumour.a", name="Talk", text="Go to the Old Mill.", place=RUIN.id, claim="quiet"))
    phoenix.do("edit", what=RUIN.id, field="name", value="The Pit")
    phoenix.do("edit", what=RUIN.id, field="danger", value="deadly")
    assert (now(phoenix, talk).text, now(phoenix, talk).false) == ("Go to the Pit.", True)


@pytest.mark.parametrize("task", ["scout", "fetch", "clear"])
def test_work_at_a_site_notices_when_it_is_done(mutants, task):
    site = stage(mutants, lambda scene: new_site(scene, kind="homes", danger="easy", hex="0304"))
    job = taken(mutants, task=task, place=site.id)
    mutants.do("move-party", hex=site.hex)
    stage(mutants, lambda scene: furnish(scene, site))
    rooms = rooms_of(mutants.world(), site)
    half = (len(rooms) + 1) // 2
    stage(mutants, lambda scene: [scene.change(room, entered=True) for room in rooms[: half - 1]])
    assert stage_of(mutants, job) == "taken"
    work = {
        "scout": lambda scene: scene.change(rooms[half - 1], entered=True),
        "fetch": lambda scene: take_salvage(scene, next(room for room in rooms if room.cache)),
        "clear": lambda scene: [scene.change(room, inhabitants=None, entered=True) for room in rooms],
    }
    stage(mutants, work[task])
    assert stage_of(mutants, job) == "done"
    with pytest.raises(Objection, match="paid in Dooth"):
        mutants.do("collect", job=job.id)
    mutants.do("move-party", hex=HOME.hex)
    mutants.do("collect", job=job.id, seat=player(mutants))
    assert (hero(mutants).copper, now(mutants, HOME).regard) == (52_000, 1)
    with pytest.raises(Refusal):
        mutants.do("collect", job=job.id)


def test_a_delivery_is_paid_where_it_arrives(phoenix):
    job = taken(phoenix, task="deliver", place=NEIGHBOUR.id)
    phoenix.do("move-party", hex=NEIGHBOUR.hex)
    assert phoenix.do("collect", job=job.id).headline.endswith(f"40 tins in credit, good only in {NEIGHBOUR.name}")
    assert (now(phoenix, NEIGHBOUR).credit, now(phoenix, HOME).regard) == (4000, 1)


def test_supplies_are_taken_from_the_stash(mutants):
    job = taken(mutants, task="supply", ware="food", wanted=500)
    mutants.do("grant", item="rations-trail-a-day", count=9)
    assert now(mutants, job).stage == "taken"
    mutants.do("grant", item="rations-trail-a-day", count=3)
    mutants.do("collect", job=job.id)
    assert [each.count for each in mutants.world().held_by(Item, STASH)] == [2]


def test_a_job_fails_when_its_last_day_is_over(phoenix):
    job = taken(phoenix, days=2, patron=TOLLMEN.id)
    phoenix.do("wait", days=2, hours=15)
    assert now(phoenix, job).stage == "taken"
    phoenix.do("wait", hours=1)
    assert (now(phoenix, job).stage, now(phoenix, HOME).regard, now(phoenix, TOLLMEN).regard) == ("failed", -2, -1)


def test_the_leaders_job_ends_the_trouble_and_in_time_another_comes(phoenix):
    change(phoenix, TOLLMEN, steps=("a", "b", "c"), progress=2)
    job = taken(phoenix, ends_trouble=True, against=TOLLMEN.id)
    phoenix.do("job-done", job=job.id)
    phoenix.do("collect", job=job.id)
    home, rivals = now(phoenix, HOME), now(phoenix, TOLLMEN)
    assert (home.trouble, home.regard, rivals.regard, rivals.progress) == ("", 3, -2, 1)
    phoenix.do("move-party", hex="0304")
    phoenix.do("wait", days=30)
    phoenix.do("move-party", hex=HOME.hex)
    assert now(phoenix, HOME).trouble
    phoenix.do("ask-around")
    assert phoenix.world().one(PaidJob).ends_trouble


def test_twenty_nights_of_talk_stay_fresh(town):
    jobs, rumours = [], []
    for night in range(20):
        facts = town.do("ask-around", anyway=True, seed=night).facts
        jobs.append(job := town.world().record(facts["job"]))
        rumours.append(town.world().record(facts["rumour"]))
        change(town, job, stage="paid")
    assert len({each.name for each in jobs}) >= 19
    assert len({each.place for each in rumours}) == 20
    assert 1 <= sum(each.false for each in rumours) <= 8
    assert all(town.world().record(each.place) for each in (*jobs, *rumours) if each.place)
    assert not any("{" in each.text for each in (*jobs, *rumours))


def test_all_of_it_works_with_no_region():
    campaign = scratch_campaign("phoenix")
    campaign.do("generate", seed=1)
    id = campaign.do("settlement", name="Nowhere").facts["id"]
    campaign.do("faction")
    for verb in ("ask-around", "market"):
        campaign.do(verb, settlement=id)
    campaign.do("wait", days=14)
    assert campaign.world().get(Settlement, id).visited
    assert all(not each.hex for each in campaign.world().all(Site))
