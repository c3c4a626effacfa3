"""What is said of a journey agrees with itself. Bramble goes 18 miles in a day's 8 hours, and 6 over mountains."""

from scrounge.games.wasteland.journeys.planning import plan_route, summary
from scrounge.games.wasteland.people.records import Settlement
from scrounge.games.wasteland.region.records import Hex
from scrounge.kit.records import Owed
from tests.games.wasteland.journeys.roads import lay, said, strip
from tests.games.wasteland.table import seat_of, who


def told(campaign, hex, seat=None):
    world = campaign.world(seat) if seat else campaign.world()
    return summary(world, plan_route(world, hex))


def test_a_short_way_takes_the_same_hours_however_late_it_is(mutant_future):
    assert told(lay(mutant_future, strip("..")), "0102") == "6 miles in 2 hours 40 minutes"
    mutant_future.do("wait", hours=9)
    assert told(mutant_future, "0102") == "6 miles in 2 hours 40 minutes, with 1 night on the way"
    mutant_future.do("wait", hours=2)
    assert told(mutant_future, "0102") == "6 miles in 2 hours 40 minutes, after a night's sleep"


def test_a_party_between_hexes_has_left_its_town_and_has_less_to_go(mutant_future):
    lay(mutant_future, strip(".."), Settlement(name="The Co-op", hex="0101", hidden=False)).do("wait", hours=8)
    mutant_future.do("travel", to="0102", days=1)
    assert told(mutant_future, "0102") == "2 miles in 40 minutes"
    page = str(mutant_future.page("region"))
    assert "4 miles south of the Co-op" in page and "town=None" in page and "'Trade'" not in page
    assert said(mutant_future.do("travel", to="0101")) == "The party turns back to the Co-op."
    assert "'Trade'" in str(mutant_future.page("region"))


def test_fallout_underfoot_is_in_the_plan(mutant_future):
    lay(mutant_future, strip("..", h0101=Hex(terrain="plains", fallout=1))).do("wait", hours=9)
    assert (
        "Light fallout where the party stands, and 1 night in it."
        in mutant_future.ask("route", to="0102").facts["risks"]
    )


def test_a_players_figure_is_a_guess_and_their_request_goes_when_the_gm_goes_on(mutant_future):
    seat = seat_of(lay(mutant_future, strip(".......")), who(mutant_future, "Bramble").id)
    assert told(mutant_future, "0107", seat).endswith("as far as you know")
    mutant_future.do("travel", to="0107", days=1)
    mutant_future.do("travel", seat=seat)
    assert mutant_future.world().all(Owed)
    mutant_future.do("travel", days=1)
    assert not mutant_future.world().all(Owed)
