"""Journeys with vehicles, mounts and boats."""

import pytest

from scrounge import Objection, Refusal
from scrounge.games.wasteland.journeys.transport import Parked
from scrounge.games.wasteland.region.records import Hex
from scrounge.games.wasteland.vehicles.vehicle import fleet
from tests.games.wasteland.journeys.roads import NORTH, SOUTH, highway, lay, own, said, strip
from tests.games.wasteland.table import item, who


@pytest.fixture
def motoring(mutant_future):
    """A motorcycle cruises at 40 mph, and goes 50 miles to the gallon."""
    own(mutant_future, "Trail motorcycle")
    own(mutant_future, "Turnip spirit", count=2)
    return mutant_future


def test_a_journey_by_road_burns_fuel_from_the_cans(motoring):
    lay(motoring, highway(9)).do("mount-up")
    (need,) = motoring.ask("route", to="0109").facts["needs"]
    assert (need["what"], need["needed"], need["carried"]) == ("fuel", 1.0, 2)
    assert motoring.do("travel", to="0109").facts["hours"] == 48 / 40
    assert item(motoring, "motorcycle").ride.in_tank == pytest.approx(2 - 48 / 50)


def test_it_stops_where_it_breaks_down(motoring):
    lay(motoring, highway(20)).do("mount-up")
    went = motoring.do("travel", to="0120", dice=[20]).facts
    assert (went["at"], went["hours"], went["stopped"]) == ("0111", 60 / 40, "breakdown")


def test_it_stops_when_the_fuel_is_gone_and_the_party_can_walk_on(motoring):
    lay(motoring, highway(20)).do("mount-up")
    went = motoring.do("travel", to="0120", dice=[1]).facts
    assert (went["at"], went["hours"], went["stopped"]) == ("0117", 100 / 40, "out of fuel")
    walked = motoring.do("travel")
    assert walked.facts["stopped"] is None
    assert "on foot" in said(walked)


def test_a_mount_carries_its_rider_at_a_fifth_of_its_speed(mutant_future):
    own(mutant_future, "Riding hare")
    lay(mutant_future, strip("..."))
    assert mutant_future.ask("route", to="0103").facts["hours"] == round(12 / 18 * 8, 2)
    mutant_future.do("mount-up")
    assert mutant_future.do("travel", to="0103").facts["hours"] == 12 * 1.5 / 8


def test_a_boat_crosses_water_and_follows_a_river(phoenix):
    own(phoenix, "Aluminium canoe", condition="pristine")
    river = Hex(terrain="swamp", rivers=(NORTH, SOUTH))
    lay(phoenix, strip(".~ss", h0103=river, h0104=river))
    assert phoenix.do("travel", to="0104").facts["hours"] == (10 + 10 + 15) / 5


def test_a_boat_goes_by_no_road_and_a_cart_by_no_water(phoenix):
    for name in ("Aluminium canoe", "Shopping trolley train"):
        own(phoenix, name, condition="pristine")
    for vehicle, ground, why in (("canoe", "road", "only by water"), ("trolley", "water", "does not float")):
        with pytest.raises(Refusal, match=why):
            phoenix.do("drive", vehicle=vehicle, distance=5, ground=ground)
    assert "by water" in said(phoenix.do("drive", vehicle="canoe", distance=5))
    lay(phoenix, strip("...~"))
    with pytest.raises(Objection, match="no lake, sea or river"):
        phoenix.do("drive", vehicle="canoe", distance=5)
    with pytest.raises(Refusal, match="would have to be left behind"):
        phoenix.do("travel", to="0104")


def test_what_is_dragged_halves_the_pace_until_it_is_left_and_can_be_fetched(phoenix):
    lay(phoenix, highway(3))
    unburdened = phoenix.ask("route", to="0102").facts["hours"]
    own(phoenix, "Oil-drum raft", condition="pristine")
    assert phoenix.ask("route", to="0102").facts["hours"] == pytest.approx(2 * unburdened, abs=0.02)
    phoenix.do("leave-behind", vehicle="raft")
    assert phoenix.do("travel", to="0102").facts["hours"] == pytest.approx(unburdened, abs=0.02)
    with pytest.raises(Refusal, match="10 km north"):
        phoenix.do("take-along", what="raft")
    phoenix.do("travel", to="raft")
    phoenix.do("take-along", what="raft")
    assert [each.name for each in fleet(phoenix.world())] == ["Oil-drum raft"]
    assert not phoenix.world().all(Parked)


def test_everyone_rides_in_the_engine_before_anyone_pedals(phoenix):
    for name in ("Tandem bicycle", "Rebar dune buggy"):
        own(phoenix, name, condition="pristine")
    own(phoenix, "Jerrican of corn spirit")
    phoenix.do("mount-up")
    assert set(item(phoenix, "buggy").ride.riders) == {who(phoenix, name).id for name in ("Ada", "Rook")}
    with pytest.raises(Refusal, match="Nobody on foot"):
        phoenix.do("mount-up")


def test_a_phoenix_vehicle_is_used_once_a_leg_over_several_days(phoenix):
    own(phoenix, "Solar golf cart", condition="pristine")
    lay(phoenix, highway(14)).do("mount-up")
    assert phoenix.ask("route", to="0114").facts["days"] == 5
    went = phoenix.do("travel", to="0114").facts
    assert (went["stopped"], went["hours"] // 24) == (None, 4)
    assert item(phoenix, "golf").ride.leg == pytest.approx(30, abs=0.01)


@pytest.mark.parametrize(("land", "unfed"), [(".", 0), ("d", 1)])
def test_a_mount_grazes_on_the_way_where_there_is_grass(mutant_future, land, unfed):
    own(mutant_future, "Pack goat")
    lay(mutant_future, strip(land * 5)).do("set", option="provisions", value="food")
    assert ("feed" in {need["what"] for need in mutant_future.ask("route", to="0105").facts["needs"]}) == bool(unfed)
    mutant_future.do("travel", to="0105", days=1)
    assert item(mutant_future, "goat").ride.unfed == unfed
