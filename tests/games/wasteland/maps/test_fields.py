from math import dist, inf
from typing import get_args

import pytest
from msgspec import json

from scrounge.games.wasteland.foes.creature import TERRAINS
from scrounge.games.wasteland.maps.fields.making import FieldKind, field_of_terrain, made_up
from scrounge.games.wasteland.maps.ground import Ground
from scrounge.games.wasteland.maps.paths import Paths
from scrounge.games.wasteland.maps.props import KINDS, outline
from scrounge.games.wasteland.maps.records import Map
from scrounge.games.wasteland.region.records import LANDS


@pytest.mark.parametrize("kind", get_args(FieldKind))
@pytest.mark.parametrize("seed", range(3))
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


@pytest.mark.parametrize("terrain", sorted({*TERRAINS, *LANDS}))
@pytest.mark.parametrize("apart", [9, 90])
def test_each_terrain_has_a_field_with_the_sides_as_far_apart_as_asked(terrain, apart):
    map = made_up(field_of_terrain(terrain), apart, 2, apart)
    assert dist(map.party_start, map.foes_start) * 2 == pytest.approx(apart, abs=3)
    assert Paths(Ground(map), map.party_start, through_doors=True).metres_to(map.foes_start) < inf
    assert json.decode(json.encode(map), type=Map) == map


def test_a_field_is_never_longer_than_sight():
    assert made_up("plains", 1, 2, apart=5_000).width < 125
