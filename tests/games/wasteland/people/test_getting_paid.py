"""Every kind of job, from the handshake to the pay, by the commands that a table would give."""

import pytest

from scrounge.games.wasteland.foes.on_table import foes
from scrounge.games.wasteland.foes.prepared import Group
from scrounge.games.wasteland.people.rows import job_badges, jobs_at
from scrounge.games.wasteland.region.sites import Site
from scrounge.games.wasteland.sites.room import Inhabitants
from scrounge.kit.seats import GM
from tests.games.wasteland.exploring.clinic import build, rats
from tests.games.wasteland.people.test_jobs import taken
from tests.games.wasteland.people.town import HOME, NEIGHBOUR, RAIDER, TOLLMEN, change, now, player

FOOD = {"phoenix": ("add-item", "name", "crock-of-honey"), "mutant-future": ("grant", "item", "rations-trail-a-day")}


def at_the_clinic(town, task, **rooms):
    site = change(town, build(town, **rooms).world().find(Site, "Mercy"), hex="0304")
    job = taken(town, task=task, place=site.id)
    town.do("set", option="ruin_visitors", value="0")
    town.do("move-party", hex=site.hex)
    town.do("explore", site=site.id)
    return job


def on_the_screen(town, seat):
    world = town.world(seat)
    (row,) = jobs_at(world, world.find(Site, "Mercy"))
    assert row.detail in str(town.page("fight", seat))
    return row


def is_paid(town, job, where=HOME):
    assert now(town, job).stage == "done"
    town.do("move-party", hex=where.hex)
    town.do("collect", job=job.id, seat=player(town))
    badges = [each.text for each in job_badges(town.world(), now(town, job))]
    return badges[0] == "paid" and "pays" not in badges[1]


def test_scouting(town):
    job = at_the_clinic(town, "scout")
    town.do("enter", room="Hall")
    assert on_the_screen(town, player(town)).detail.endswith("2 rooms seen, which is not yet half.")
    assert on_the_screen(town, GM).detail.endswith("Only you know: 3 of its 6 rooms will do.")
    assert [[it.verb for it in on_the_screen(town, seat).buttons] for seat in (GM, player(town))] == [["job-done"], []]
    assert "A job is done" in town.do("enter", room="Ward").headline
    assert is_paid(town, job)


def test_fetching(town):
    job = at_the_clinic(town, "fetch", Hall={"cache": True})
    town.do("enter", room="Lobby")
    town.do("search-room")
    assert on_the_screen(town, player(town)).detail.endswith("1 room searched, and no cache yet.")
    town.do("enter", room="Hall")
    town.do("search-room")
    assert is_paid(town, job)


@pytest.mark.parametrize("how", ["peace", "peace, and back another day", "flight", "a fight"])
def test_clearing(town, how):
    lair = Inhabitants(groups=(Group(RAIDER[town.game.id], 2),), fight="theirs")
    rooms = {"Hall": {"inhabitants": rats(town)}, "Cellar": {"inhabitants": lair}, "Vault": {"inhabitants": rats(town)}}
    job = at_the_clinic(town, "clear", **rooms)
    town.do("enter", room="Hall")
    assert on_the_screen(town, player(town)).detail.endswith("neither beaten nor at peace.")
    town.do("let-them-be")
    town.do("enter", room="Ward")
    told = on_the_screen(town, player(town)).detail
    assert told.endswith("3 rooms seen, which is enough. Whoever holds it has yet to be found.")
    assert "6 (Cellar)" in on_the_screen(town, GM).detail
    if "back" in how:
        town.do("leave-ruin")
        assert now(town, job).progress in told
        town.do("explore", site="Mercy")
        town.do("enter", room="Hall")
        town.do("let-them-be")
    town.do("enter", room="Cellar")
    if now(town, job).stage == "taken" and how == "a fight":
        town.do("fight-them")
        for each in [it for it in foes(town.world()) if not it.fought]:
            town.do("dies", who=each.id)
        town.do("end-fight")
    elif how != "a fight":
        town.do("they-yield", how="flee") if how == "flight" else town.do("let-them-be")
    assert is_paid(town, job)


def test_a_bounty(town):
    job = taken(town, task="bounty", against=TOLLMEN.id, wanted=2)
    town.do("move-party", hex=TOLLMEN.land[0])
    for name in town.do("foe", foe=RAIDER[town.game.id], count="2").facts["added"]:
        assert now(town, job).stage == "taken"
        town.do("dies", who=name)
    assert is_paid(town, job)


def test_a_delivery(town):
    job = taken(town, task="deliver", place=NEIGHBOUR.id)
    town.do("move-party", hex=NEIGHBOUR.hex)
    assert is_paid(town, job, NEIGHBOUR)


def test_supplies(town):
    job, (verb, field, food) = taken(town, task="supply", ware="food", wanted=100), FOOD[town.game.id]
    assert "so far" in str(town.page(job.id, player(town)))
    town.do(verb, {field: food}, count=5, to="stash", seed=1)
    assert is_paid(town, job)


def test_anything_else(town):
    town.do("job-done", job=(job := taken(town)).id)
    assert is_paid(town, job)
