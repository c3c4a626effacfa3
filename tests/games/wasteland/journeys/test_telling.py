"""The road's words say what happens."""

from scrounge.games.wasteland.journeys.covered import GroundCovered
from scrounge.games.wasteland.journeys.road import on_the_road
from scrounge.games.wasteland.region.places import length
from scrounge.games.wasteland.region.records import Hex
from scrounge.kit.clock import DAY
from scrounge.kit.views import buttons_in
from tests.games.wasteland.journeys.roads import highway, lay, strip


def test_a_button_that_accepts_fallout_says_so(mutant_future):
    hot = Hex(terrain="plains", fallout=2)
    lay(mutant_future, strip("." * 6, h0102=hot, h0104=hot)).do("travel", to="0106", dice=[1, 1, 1])
    assert mutant_future.do("travel").facts["stopped"] == "fallout"
    labels = [each.label for each in buttons_in(list(on_the_road(mutant_future.world())))]
    assert labels[0] == "Sleep in fallout, then go on"


def test_one_mile_is_singular(mutant_future):
    assert [length(mutant_future.world(), hexes) for hexes in (1 / 6, 1)] == ["1 mile", "6 miles"]


def test_the_gm_hears_which_way_a_lost_party_really_went(mutant_future):
    tally, world = GroundCovered("0505", "0505"), mutant_future.world()
    tally.add("hills", 1, "0404", "0504", 1)
    assert tally.told(world) == "6 miles north-west over the hills"
    assert tally.told(world, truly=True) == "6 miles north (it believes north-west) over the hills"


def test_an_evening_and_a_morning_are_not_two_days(phoenix):
    lay(phoenix, highway(4)).do("wait", hours=9)
    start = phoenix.world().clock
    arrival = phoenix.do("travel", to="0103")
    now = phoenix.world().clock
    assert now // DAY == start // DAY + 1 and now - start < DAY
    assert arrival.headline.startswith("The party goes 20 km south by road, and reaches")
