"""Factions remember, and move."""

from itertools import combinations

import pytest

from scrounge.dice.source import QuickDice
from scrounge.games.wasteland.people import moves
from scrounge.games.wasteland.people.records import Faction, News, PaidJob, holder_of
from scrounge.games.wasteland.people.regard import enlist
from scrounge.games.wasteland.people.standing import reaction_steps, regard_in_words
from scrounge.kit.clock import DAY
from scrounge.kit.records import Character
from tests.games.wasteland.people.town import (
    HOME,
    NEIGHBOUR,
    PLAIN,
    RAIDER,
    TOLLMEN,
    change,
    heard,
    now,
    player,
    put,
    stage,
)

RIVALS = Faction(id="faction.b", name="The Rivals", land=("0110",), enemies=(TOLLMEN.id,), next_move=10**9)


def kill(campaign, count):
    campaign.do("foe", foe=RAIDER[campaign.game.id], count=str(count))
    for foe in campaign.world().all(Character)[-count:]:
        campaign.do("dies", who=foe.id)


def move(campaign, kind):
    return stage(campaign, lambda scene: kind(scene, scene.get(Faction, TOLLMEN.id), scene.clock, QuickDice(1)))


@pytest.mark.parametrize(
    ("regard", "word", "steps"),
    [(-6, "hated", -2), (-2, "distrusted", 0), (1, "strangers", 0), (5, "welcome", 1), (10, "trusted", 3)],
)
def test_regard(regard, word, steps):
    assert (regard_in_words(regard), reaction_steps(regard)) == (word, steps)


def test_a_days_dead_are_one_deed_and_count_toward_a_bounty(town):
    kill(town, 1)
    assert not now(town, TOLLMEN).deeds
    put(
        town,
        RIVALS,
        job := PaidJob(id="job.a", name="Heads", text="", task="bounty", against=TOLLMEN.id, wanted=4, stage="taken"),
    )
    change(town, TOLLMEN, enemies=(RIVALS.id,))
    town.do("move-party", hex="0807")
    kill(town, 6)
    (deed,) = now(town, TOLLMEN).deeds
    assert (deed.text, deed.change, deed.clock) == ("Killed 6 of their people", -5, town.world().clock)
    assert (now(town, TOLLMEN).regard, now(town, RIVALS).regard, now(town, job).stage) == (-5, 1, "done")


def test_its_own_people_count_wherever_they_fall(phoenix):
    phoenix.do("quick-foe", name="Spy")
    stage(phoenix, lambda scene: enlist(scene, TOLLMEN, [scene.find(Character, "Spy")]))
    phoenix.do("dies", who="Spy")
    assert now(phoenix, TOLLMEN).regard == -2
    assert "Tollmen" not in heard(phoenix)


def test_players_know_land_as_they_last_saw_it(phoenix):
    assert holder_of(phoenix.world(player(phoenix)), "0807") is None
    phoenix.do("move-party", hex="0807")
    assert "held by the Tollmen" in heard(phoenix)
    phoenix.do("move-party", hex="0505")
    phoenix.do("claim-hex", hex="0807")
    assert holder_of(phoenix.world(), "0807") is None
    assert holder_of(phoenix.world(player(phoenix)), "0807").name == TOLLMEN.name


def test_a_raid_is_news_that_waits_for_a_settlement(phoenix):
    assert move(phoenix, moves.raid)
    assert now(phoenix, NEIGHBOUR).raided_until == phoenix.world().clock + 14 * DAY
    assert not now(phoenix, HOME).raided_until
    assert not phoenix.world(player(phoenix)).all(News)
    phoenix.do("ask-around")
    known = phoenix.world(player(phoenix))
    assert "Perior" in known.one(News).text
    assert known.record(NEIGHBOUR.id) and known.record(TOLLMEN.id)


def test_the_last_step_reaches_the_aim_and_brings_land(phoenix):
    change(phoenix, TOLLMEN, steps=("They dug {where}.", "They won."))
    assert [move(phoenix, moves.scheme) for _ in range(3)] == [True, True, False]
    assert phoenix.world().all(News)[0].text == "They dug south-east of Dooth."
    assert len(now(phoenix, TOLLMEN).land) > 2 + 3


def test_enemies_make_peace_on_both_sides(phoenix):
    put(phoenix, RIVALS)
    change(phoenix, TOLLMEN, enemies=(RIVALS.id,))
    move(phoenix, moves.parley)
    assert now(phoenix, TOLLMEN).enemies == now(phoenix, RIVALS).enemies == ()


def test_a_month_goes_the_same_in_one_jump_as_day_by_day(phoenix):
    change(phoenix, TOLLMEN, next_move=2 * DAY, seed=5)
    phoenix.do("wait", days=28)
    jumped = now(phoenix, TOLLMEN), [(it.text, it.clock) for it in phoenix.world().all(News)]
    assert [clock // DAY for _, clock in jumped[1]] == [2, 9, 16, 23]
    phoenix.undo()
    for _ in range(7):
        phoenix.do("wait", days=4)
    assert (now(phoenix, TOLLMEN), [(it.text, it.clock) for it in phoenix.world().all(News)]) == jumped


def test_years_of_moves_keep_within_bounds(phoenix):
    phoenix.do("set", option="harm_kills", value="no")
    for seed in range(3):
        phoenix.do("faction", seed=seed)
    seats = [each.land[0] for each in phoenix.world().all(Faction)]
    for _ in range(8):
        stage(phoenix, lambda scene: scene.advance(56 * DAY))
    factions = phoenix.world().all(Faction)
    assert [each.land[0] for each in factions] == seats
    assert all(PLAIN.hexes[hex].terrain != "water" for each in factions for hex in each.land)
    assert max(len(each.land) for each in factions) <= 60 and len(phoenix.world().all(News)) <= 30
    for one, other in combinations(factions, 2):
        assert not set(one.land) & set(other.land)
        assert (one.id in other.allies, one.id in other.enemies) == (other.id in one.allies, other.id in one.enemies)
