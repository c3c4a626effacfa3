"""Inhabitants, visitors and fights."""

from fractions import Fraction

import pytest

from scrounge import Refusal
from scrounge.forecast.odds import odds_of
from scrounge.games.mutant_future.play import sensors
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.exploring.company import change_company, who_is_surprised
from scrounge.games.wasteland.exploring.turns import visitors_come, visitors_in_six
from scrounge.games.wasteland.foes.on_table import foes
from scrounge.games.wasteland.maps.records import the_board
from scrounge.kit.clock import MINUTE
from scrounge.kit.seats import GM, SCREEN
from tests.games.wasteland.exploring.clinic import (
    FLOOR,
    delve,
    explored,
    hero,
    rats,
    room,
    square_of,
    staged,
    told,
    where,
)


def test_inhabitants_are_met_in_their_room_and_stop_the_party(campaign):
    explored(campaign, "Ward", Hall={"inhabitants": rats(campaign, mood="unaware", wants="Cheese.")})
    assert set(where(campaign)) == {"Hall"} and room(campaign, "Hall").inhabitants.met
    assert [7 <= square_of(campaign, each)[0] < 11 for each in foes(campaign.world(SCREEN))] == [True, True]
    assert "They are gnawing a boot." in told(campaign, SCREEN) and "surprised" not in told(campaign, SCREEN)
    assert delve(campaign).companies[0].surprise == "foes"


def test_inhabitants_are_seen_through_an_open_door(campaign):
    explored(campaign, "Lobby", Hall={"inhabitants": rats(campaign)}).do("place", who=hero(campaign).id, x=6, y=3)
    assert not foes(campaign.world())
    campaign.do("swing-door", how="open", x=7, y=3.5)
    assert foes(campaign.world(SCREEN)) and not room(campaign, "Hall").entered


def test_the_fight_is_where_they_stand_and_exploring_goes_on_after_it(campaign):
    explored(campaign, "Hall", Hall={"inhabitants": rats(campaign, mood="unaware")})
    everyone, start = [hero(campaign), *foes(campaign.world())], campaign.world().clock
    squares = [square_of(campaign, each) for each in everyone]
    campaign.do("fight-them")
    assert [square_of(campaign, each) for each in everyone] == squares and "surprised" in told(campaign, SCREEN)
    with pytest.raises(Refusal, match="A fight is going on"):
        campaign.do("go", way="east")
    for each in foes(campaign.world()):
        campaign.do("dies", who=each.id)
    campaign.do("end-fight")
    assert not (campaign.world().one(Fight) or delve(campaign).companies)
    assert 10 * MINUTE <= campaign.world().clock - start < 11 * MINUTE
    campaign.do("go", way="east")
    assert set(where(campaign)) == {"Ward"}


def test_those_who_are_left_behind_stay_out_of_other_fights_and_are_there_next_time(campaign):
    explored(campaign, "Hall", Hall={"inhabitants": rats(campaign, 3)}, Cellar={"inhabitants": rats(campaign, 1)})
    campaign.do("let-them-be")
    campaign.do("go", way="stairs")
    campaign.do("fight-them")
    fighting = [each for each in foes(campaign.world()) if not each.fought]
    assert len(fighting) == 1
    campaign.do("dies", who=fighting[0].id)
    campaign.do("end-fight")
    campaign.do("leave-ruin")
    assert [each.count for each in room(campaign, "Hall").waiting] == [3] and not room(campaign, "Cellar").waiting
    assert not [each for each in foes(campaign.world()) if each.status == "active"]


def test_an_ambush_is_the_gms_secret(campaign):
    explored(campaign, "Hall", Hall={"inhabitants": rats(campaign, hidden=True)})
    assert len(foes(campaign.world())) == 2 and not foes(campaign.world(SCREEN))
    assert "gnawing" not in told(campaign, SCREEN) and "moving" not in told(campaign, SCREEN)


def test_a_player_talks_and_gives_up_surprise(campaign, player):
    explored(campaign, "Hall", Hall={"inhabitants": rats(campaign, mood="unaware")}).do("talk-to-them", seat=player)
    assert (delve(campaign).companies[0].surprise, delve(campaign).companies[0].talks) == ("nobody", 1)


@pytest.mark.parametrize(
    ("rolled", "so", "surprised"),
    [
        ("party", "unaware", "foes"),
        ("nobody", "unaware loud", "nobody"),
        ("foes", "loud", "nobody"),
        ("party", "loud", "party"),
        ("party", "warned", "nobody"),
        ("foes", "unseen", "party"),
        ("foes", "unseen warned", "nobody"),
    ],
)
def test_surprise(rolled, so, surprised):
    assert who_is_surprised(rolled, **{it: it in so for it in ("unaware", "loud", "warned", "unseen")}) == surprised


@pytest.mark.parametrize(("noise", "turn", "in_six"), [(0, 1, 0), (0, 2, 1), (1, 1, 2), (3, 2, 4), (4, 3, 5)])
def test_the_chance_of_visitors(noise, turn, in_six):
    assert odds_of(visitors_come, visitors_in_six(1, noise, turn)).chance(bool) == Fraction(in_six, 6)


def test_noise_is_checked_each_turn_and_halves(campaign):
    explored(campaign, "Lobby").do("set", option="ruin_visitors", value="1")
    campaign.do("noise", loudness="blast")
    campaign.do("ruin-turn", dice=[5])
    assert "5 on a d6, against 4 in 6" in told(campaign, GM) and "Visitors" not in told(campaign, SCREEN)
    assert delve(campaign).noise == 1
    campaign.do("ruin-turn", dice=[2])
    assert foes(campaign.world()) and delve(campaign).noise == 0


@pytest.mark.parametrize("seed", range(3))
def test_visitors_come_by_a_way_that_is_open_to_them(campaign, seed):
    explored(campaign, "Ward").do("visitors", seed=seed)
    assert "Something comes by the west door" in told(campaign, SCREEN)
    assert all(square_of(campaign, each)[0] < 15 for each in foes(campaign.world()))
    campaign.do("let-them-be")
    assert not foes(campaign.world())


def test_gunfire_is_loud(phoenix):
    explored(phoenix, "Hall", Hall={"inhabitants": rats(phoenix, mood="unaware")}).do("fight-them")
    assert delve(phoenix).noise == 1
    phoenix.do("attack", who="Rook", target=[foes(phoenix.world())[0].id], with_="Old assault rifle", anyway=True)
    assert delve(phoenix).noise == 2


def test_hostile_foes_who_are_left_behind_follow(campaign):
    explored(campaign, "Hall", Hall={"inhabitants": rats(campaign)})
    staged(campaign, lambda scene: change_company(scene, delve(campaign).companies[0], stance="hostile"))
    campaign.do("go", way="stairs")
    assert all(each.fought for each in foes(campaign.world()))
    campaign.do("visitors")
    assert [(each.fought, bool(square_of(campaign, each))) for each in foes(campaign.world())] == [(False, True)] * 2
    campaign.do("go", way="stairs")
    assert not any(the_board(campaign.world()).token(each.id) for each in foes(campaign.world()))


def test_a_sensor_counts_those_beyond_each_door(mutant_future):
    explored(mutant_future, "Hall", Ward={"inhabitants": rats(mutant_future, 3, hidden=True), "hazard": FLOOR})
    told = []
    staged(mutant_future, lambda scene: told.extend((sensors.find_foes(scene), sensors.make_safe(scene, "fall"))))
    assert told == ["3 creatures beyond the east door (D)", "Made safe beyond the east door (D): a rotten floor"]
