from fractions import Fraction
from itertools import product

import pytest

from scrounge import Refusal
from scrounge.games.wasteland.exploring.records import the_chart
from scrounge.games.wasteland.maps.records import the_board
from scrounge.games.wasteland.sites.room import Door
from scrounge.kit.clock import MINUTE
from scrounge.kit.records import Item
from scrounge.kit.seats import SCREEN
from tests.games.wasteland.exploring.clinic import delve, explored, hand, hero, rats, room, told, way, where


def chance(campaign, verb, **fields):
    return campaign.odds(verb, **fields).chance(lambda result: result.success)


def is_open(campaign):
    return (15, 3.5) in [door.middle for door in the_board(campaign.world()).opened]


@pytest.mark.parametrize(("strength", "in_six"), [(1, 3), (2, 2), (3, 1)])
def test_forcing_in_mutant_future_is_2_in_6_with_str_less_the_door(mutant_future, strength, in_six):
    explored(mutant_future, "Ward", Vault={"door": Door(text="a door", strength=strength)})
    assert chance(mutant_future, "force-way", way="east") == Fraction(in_six, 6)
    assert not mutant_future.do("force-way", way="east", dice=[in_six + 1]).facts["success"]
    assert mutant_future.do("force-way", way="east", dice=[in_six]).facts["success"] and is_open(mutant_future)
    mutant_future.do("go", way="east")
    assert where(mutant_future) == ["Vault"]


def test_a_door_in_phoenix_loses_body_to_each_haymaker(phoenix):
    """Rook's STR 17 is 3d6, and 7d6 with a Haymaker, against 5 PD and 5 BODY."""
    explored(phoenix, "Ward")
    ways = sum(4 ** throw.count(1) for throw in product((0, 1, 2), repeat=7) if sum(throw) >= 10)
    assert chance(phoenix, "force-way", way="east", who="Rook") == Fraction(ways, 6**7)
    phoenix.do("force-way", way="east", who="Rook", dice=[6, 3, 3, 3, 3, 3, 3])
    assert "buckles, but holds" in told(phoenix, SCREEN)
    assert the_chart(phoenix.world()).dents == {way(phoenix, "East door"): 3}
    assert phoenix.do("force-way", way="east", who="Rook", dice=[3] * 7).facts["success"] and is_open(phoenix)


def test_forcing_is_loud_and_picking_is_slow(campaign, player):
    start = explored(campaign, "Ward", Vault={"door": Door(text="a hatch", strength=3)}).world().clock
    low, high = ([1], [6]) if campaign.game.id == "mutant-future" else ([1, 1, 1], [6, 6, 6])
    campaign.do("pick-lock", way="east", dice=high)
    assert (delve(campaign).noise, campaign.world().clock - start) == (0, 10 * MINUTE)
    campaign.do("force-way", way="east", seat=player, dice=[6] if len(high) == 1 else [])
    assert delve(campaign).noise == 1
    assert campaign.do("pick-lock", way="east", dice=low).facts["success"] and room(campaign, "Vault").door.forced


def test_a_stuck_door_has_no_lock_and_a_free_one_needs_no_force(campaign):
    explored(campaign, "Ward", Vault={"door": Door(text="a swollen door")})
    with pytest.raises(Refusal, match="no lock to pick"):
        campaign.do("pick-lock", way="east")
    with pytest.raises(Refusal, match="Nothing bars the west door"):
        campaign.do("force-way", way="west")


def test_listening_tells_of_inhabitants_but_not_of_an_ambush(mutant_future):
    explored(mutant_future, "Hall", Ward={"inhabitants": rats(mutant_future)})
    assert mutant_future.do("listen-at", way="east", dice=[2]).facts["heard"] == ""
    assert mutant_future.do("listen-at", way="east", dice=[1]).facts["heard"] == "Several things are in there"
    assert mutant_future.do("listen-at", way="west", dice=[1]).facts == {"success": True, "heard": ""}


def test_dynamite_is_doubled_by_demolitions_and_used_up(phoenix):
    hand(explored(phoenix, "Ward", Vault={"door": Door(text="a hatch", strength=3)}), "sweating-quarry-dynamite")
    seat = phoenix.world().for_player_of(hero(phoenix)).seat
    phoenix.do("open-with", way="east", item="dynamite", dice=[1, 1, 1, *[3] * 9], seat=seat)
    assert "10 BODY gets past its 8 PD" in told(phoenix, SCREEN) and is_open(phoenix) and delve(phoenix).noise == 3
    assert not [each for each in phoenix.world().all(Item) if "dynamite" in each.name]


@pytest.mark.parametrize("verb", ["open-with", "use"])
def test_a_gadget_really_opens_the_door(mutant_future, verb):
    hand(explored(mutant_future, "Ward"), "small-satchel-charge")
    charge = mutant_future.world().held_by(Item, hero(mutant_future).id)[-1]
    for field in ("worked_out", "works"):
        mutant_future.do("edit", what=charge.id, field=field, value="yes")
    mutant_future.do(verb, item=charge.id, **({"way": "east"} if verb == "open-with" else {}))
    assert is_open(mutant_future) and room(mutant_future, "Vault").door.forced
    assert "The east door" in told(mutant_future, SCREEN)
