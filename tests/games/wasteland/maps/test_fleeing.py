"""The way out for someone who runs."""

import pytest

from scrounge.games.wasteland.maps.tactics import Crowd, escaping, fleeing
from tests.games.wasteland.maps.plans import field

# A hut from 10, 10 to 15, 15, with a gap in row 12 on either side.
HUT = [(10, y, 15, y) for y in (10, 15)] + [(x, *rows) for x in (10, 15) for rows in ((10, x, 12), (13, x, 15))]
WEST, EAST, START, THREAT = (10, 12), (14, 12), (12, 12), (14, 10)


@pytest.mark.parametrize("run", [escaping, fleeing])
def test_one_whose_best_way_is_barred_takes_another_and_stays_in_only_if_all_are(run):
    ground = field(*HUT, width=30, height=30).ground

    def end(*foes):
        route = run(ground, START, 24, THREAT, Crowd(foes, foes))
        assert not set(route.squares) & set(foes)
        return route.squares[-1][0]

    assert end() < 10
    assert end(WEST) >= 15
    assert 10 <= end(WEST, EAST) < 15
