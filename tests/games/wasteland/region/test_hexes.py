from math import dist

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scrounge.games.wasteland.region.hexes import beside, centre, distance, hex_id, neighbours, side_towards, within
from scrounge.games.wasteland.region.places import bearing

inland = st.builds(hex_id, st.integers(6, 94), st.integers(6, 94))


def test_even_columns_sit_lower():
    assert neighbours("0505") == ["0504", "0604", "0605", "0506", "0405", "0404"]
    assert neighbours("0605") == ["0604", "0705", "0706", "0606", "0506", "0505"]
    assert neighbours("0101") == ["0201", "0102"]


@given(inland, st.integers(0, 5))
def test_a_neighbour_is_one_away_and_faces_back(hex, side):
    other = beside(hex, side)
    assert dist(centre(hex), centre(other)) == pytest.approx(1)
    assert side_towards(other, hex) == (side + 3) % 6


@given(inland)
def test_distance_is_the_fewest_steps(hex):
    reached = {hex}
    for steps in range(1, 5):
        ring = {each for inner in reached for each in neighbours(inner)} - reached
        reached |= ring
        assert {distance(hex, each) for each in ring} == {steps}
        assert set(within(hex, steps)) == reached


def test_bearings():
    assert [bearing("0505", to) for to in ("0501", "0905", "0808", "0105", "0505")] == [
        *("north", "east", "south-east", "west", "")
    ]
