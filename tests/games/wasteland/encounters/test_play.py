"""From the check to the party's answer."""

from fractions import Fraction
from math import dist

import pytest

from scrounge import Refusal
from scrounge.forecast.odds import odds_of
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.encounters import finding, rules
from scrounge.games.wasteland.encounters.checking import chance_of_encounter, check_for_encounter
from scrounge.games.wasteland.encounters.course import begin
from scrounge.games.wasteland.encounters.dealer import Dealer
from scrounge.games.wasteland.encounters.entries import Entry
from scrounge.games.wasteland.encounters.numbers import rating_of, suited
from scrounge.games.wasteland.encounters.records import open_encounter, those_met
from scrounge.games.wasteland.encounters.setting import setting_at
from scrounge.games.wasteland.encounters.views import encounter_now
from scrounge.games.wasteland.foes.on_table import foes
from scrounge.games.wasteland.foes.prepared import Group, PreparedFight
from scrounge.games.wasteland.maps.records import Map, board_in_play
from scrounge.games.wasteland.region.places import arrive
from scrounge.games.wasteland.trade.records import Trader
from scrounge.kit.clock import HOUR
from scrounge.kit.records import LOOT, Item
from scrounge.kit.seats import SCREEN
from scrounge.kit.views import buttons_in
from tests.games.wasteland.table import who


def met(campaign, entry, **edits):
    id = campaign.do("encounter", entry=entry, seed=1).facts["id"]
    for field, value in edits.items():
        campaign.do("edit", what=id, field=field, value=str(value))
    return open_encounter(campaign.world())


def labels(campaign):
    return [each.label for each in buttons_in(list(encounter_now(campaign.world())))]


def test_the_chance_goes_by_terrain_and_a_camp_is_quieter(phoenix, scene_of):
    scene = scene_of(phoenix)
    assert [6 * chance_of_encounter(scene, hex) for hex in ("0201", "0202", "0102", "0303")] == [1, 2, 3, 2]
    assert chance_of_encounter(scene, "0102", night=True) == Fraction(1, 6)


@pytest.mark.parametrize(
    ("terrain", "sudden", "least", "most"),
    [("plains", False, 120, 720), ("plains", True, 30, 120), ("ruins", False, 20, 120)],
)
def test_distance_is_4d6_tens_of_yards_or_1d4_with_surprise(terrain, sudden, least, most):
    feet = [result for result, _ in odds_of(rules.roll_feet, terrain, sudden).items()]
    assert (min(feet), max(feet)) == (least, most)


@pytest.mark.parametrize(
    ("ours", "theirs", "helps", "surprised", "in_six"),
    [
        (90, 90, 0, False, 3),
        (120, 90, 0, False, 5),
        (120, 90, 3, False, 5),
        (90, 180, 1, False, 2),
        (60, 90, 0, True, 1),
    ],
)
def test_the_chance_of_outrunning_them(ours, theirs, helps, surprised, in_six):
    assert rules.escape_in_six(ours, theirs, helps, surprised) == in_six


@pytest.mark.usefixtures("unrated")
def test_players_perceive_nothing_when_they_are_surprised_or_asleep(campaign, scene_of):
    seen = set()
    campaign.do("wait", hours=12)
    for seed in range(200):
        scene, watch = scene_of(campaign, seed), None if seed % 3 else ()
        if not (encounter := check_for_encounter(scene, "0301", watch=watch)):
            continue
        unaware = watch == () or (encounter.surprised == "party" and not encounter.sign)
        known, heard = open_encounter(scene.seen_by(SCREEN)), " ".join(line.text for line in scene.lines).strip()
        seen.add((watch, unaware))
        if unaware:
            assert (known, heard) == (None, "")
        else:
            assert encounter.text in heard
            assert (known.text, known.notes, known.offers, known.stance) == (encounter.text, "", (), None)
            assert known.name != encounter.name
    assert seen == {(None, True), (None, False), ((), True)}


def test_bait_is_seen_by_all_and_the_ambush_only_by_the_wary(phoenix):
    for surprised in ("party", "nobody"):
        encounter = met(phoenix, "The crying woman", surprised=surprised)
        phoenix.do("show-encounter")
        told = " ".join(open_encounter(phoenix.world(SCREEN)).words())
        assert encounter.text in told
        assert (encounter.sign in told) == (surprised == "nobody")


@pytest.mark.usefixtures("unrated")
def test_a_patrol_is_of_the_factions_people_and_takes_to_the_party_as_it_does(mutant_future, scene_of):
    def patrol(regard, seed):
        scene = scene_of(mutant_future, seed, regard, foes=("chrome-knight",))
        setting, entry = setting_at(scene, "0302", False), scene.content(Entry)["customs"]
        encounter = begin(scene, finding.from_entry(scene, Dealer(scene), setting, entry), setting)
        assert those_met(scene, encounter).groups[0].foe == "chrome-knight"
        return encounter.stance

    assert {patrol(-10, seed) for seed in range(12)} <= {"hostile", "unfriendly"}
    assert {patrol(10, seed) for seed in range(12)} <= {"friendly", "indifferent", "neutral"}


def test_a_deadly_band_is_thinned(phoenix, scene_of):
    scene, horde = scene_of(phoenix), (Group("road-raider", 24),)
    assert rating_of(scene, horde) == "deadly"
    assert rating_of(scene, suited(scene, horde)) != "deadly"


def test_easy_bands_grow_to_three_times_their_usual_number(phoenix, scene_of, monkeypatch):
    monkeypatch.setattr("scrounge.games.wasteland.encounters.numbers.rating_of", lambda world, groups: "easy")
    scene = scene_of(phoenix)
    assert [suited(scene, (Group("feral-dog", 4),))[0].count for _ in range(5)] == [4, 6, 9, 12, 12]


def test_one_tap_starts_the_fight_at_its_distance_and_with_its_surprise(mutant_future):
    encounter = met(mutant_future, "annual pass", feet=240, surprised="party")
    count = those_met(mutant_future.world(), encounter)
    mutant_future.do("engage", seed=1)
    world = mutant_future.world()
    map = world.get(Map, board_in_play(world).map)
    assert dist(map.party_start, map.foes_start) * 5 == pytest.approx(encounter.feet, abs=15)
    assert len(foes(world)) == count.groups[0].count
    assert {each.side for each in world.one(Fight).entrants if each.surprised} == {"Party"}


def test_with_no_map_the_fight_keeps_the_range(phoenix):
    met(phoenix, "The hungry", feet=200)
    phoenix.do("engage", no_map=True)
    assert {each.metres for each in phoenix.world().one(Fight).entrants if each.side != "Party"} == {60}
    assert not open_encounter(phoenix.world())


def test_what_they_stood_over_is_on_offer_once_they_have_gone(phoenix):
    met(phoenix, "The bear in the larder")
    assert "Fight" in labels(phoenix)
    with pytest.raises(Refusal, match="until they"):
        phoenix.do("take-up", offer="gather")
    start = phoenix.world().clock
    phoenix.do("take-up", offer="wait")
    assert phoenix.world().clock - start == 3 * HOUR
    assert "Fight" not in labels(phoenix)
    phoenix.do("take-up", offer="gather")
    assert phoenix.world().held_by(Item, LOOT)
    assert "To the stash" in labels(phoenix)


def test_a_failed_roll_brings_the_harm(mutant_future):
    met(mutant_future, "The hungry road")
    before = who(mutant_future, "Bramble")
    assert not mutant_future.do("take-up", offer="sprint", dice=[6], seed=1).facts["success"]
    assert mutant_future.world().record(before.id).hp < before.hp
    assert not open_encounter(mutant_future.world()).offers


def test_a_trader_has_stock_and_leaves_with_the_encounter(campaign):
    entry = next(each for each in campaign.world().content(Entry).values() if each.trader and not each.foes)
    met(campaign, entry.id)
    trader = campaign.do("barter").facts["id"]
    assert campaign.world(SCREEN).held_by(Item, trader)
    assert campaign.do("barter").facts["id"] == trader
    campaign.do("pass-on")
    assert not campaign.world(SCREEN).all(Trader)


def test_talk_moves_them_by_rows_of_the_reaction_table(mutant_future):
    met(mutant_future, "annual pass", stance="hostile")
    assert mutant_future.do("parley", dice=[1, 1]).facts["reaction"] in ("neutral", "unfriendly")
    assert mutant_future.do("parley", dice=[6, 6]).facts["reaction"] == "hostile"


def test_surprised_foes_are_always_left_behind_and_a_failed_sneak_halves_the_distance(phoenix):
    met(phoenix, "The hungry", surprised="foes")
    assert phoenix.do("slip-away").facts == {"success": True}
    assert not phoenix.world().all(PreparedFight)
    met(phoenix, "The hungry", surprised="nobody", feet=200)
    assert phoenix.do("slip-away", dice=[6, 6, 6]).facts == {"success": False}
    assert open_encounter(phoenix.world()).feet == 100
    assert "Slip away" not in labels(phoenix)


def test_running_takes_an_hour_or_ends_at_close_quarters(phoenix):
    met(phoenix, "The hungry", surprised="nobody", stance="hostile", feet=200)
    start = phoenix.world().clock
    assert not phoenix.do("run-for-it", dice=[6]).facts["success"]
    assert open_encounter(phoenix.world()).feet == 30
    phoenix.undo()
    assert phoenix.do("run-for-it", dice=[1]).facts["success"]
    assert (phoenix.world().clock - start, open_encounter(phoenix.world())) == (HOUR, None)


def test_a_reroll_keeps_its_id_and_a_lock_stops_it(campaign):
    first = campaign.do("encounter", terrain="hills", sure=True, seed=1).facts
    campaign.do("reroll", what=first["id"], seed=2)
    second = open_encounter(campaign.world())
    assert (second.id, second.terrain) == (first["id"], "hills")
    assert second.name != first["name"]
    campaign.do("lock", what=second.id)
    with pytest.raises(Refusal, match="locked"):
        campaign.do("reroll", what=second.id)


@pytest.mark.usefixtures("unrated")
def test_it_is_left_behind_in_its_hex(phoenix, scene_of):
    scene = scene_of(phoenix)
    setting = setting_at(scene, "0202", False)
    begin(scene, finding.wandering(scene, Dealer(scene), setting), setting)
    arrive(scene, "0201")
    assert not (open_encounter(scene) or scene.all(PreparedFight))


def test_one_can_be_written_by_hand(phoenix):
    phoenix.do("custom-encounter", name="Wash day", text="Sheets on a line.", foes="3 feral dogs", sort="trouble")
    facts = phoenix.do("encounter", entry="wash day").facts
    assert (facts["text"], facts["foe"], facts["count"]) == ("Sheets on a line.", "Feral dog", 3)
