from math import inf
from typing import get_args

import pytest

from scrounge.games.wasteland.maps.fields.making import FieldKind, made_up
from scrounge.games.wasteland.maps.ground import Ground
from scrounge.games.wasteland.maps.paths import Paths
from scrounge.games.wasteland.maps.props import KINDS, outline
from scrounge.games.wasteland.maps.records import Map


@pytest.mark.parametrize("kind", get_args(FieldKind))
@pytest.mark.parametrize("seed", range(5))
def test_a_field_has_cover_and_a_way_between_the_sides(kind, seed):
    map = made_up(kind, seed, 2)
    assert 16 < Paths(Ground(map), map.party_start).metres_to(map.foes_start) < inf
    assert sum(bool(outline(each)) for each in map.props) >= 10
    assert {each.kind for each in map.props} <= KINDS.keys()


def test_a_field_puts_both_sides_in_their_places(phoenix):
    phoenix.do("foe", foe="road raider", count="3")
    made = phoenix.do("field", kind="road").facts
    map, records = phoenix.world().get(Map, made["id"]), phoenix.show()["records"]
    squares = [tuple(each["square"]) for each in records["board"][0]["tokens"]]
    assert len(set(squares)) == 5
    assert {map.party_start, map.foes_start} <= set(squares)
