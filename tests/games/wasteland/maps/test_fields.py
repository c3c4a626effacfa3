from math import dist, inf
from typing import get_args

import pytest
from msgspec import json

from scrounge.games.wasteland.foes.creature import TERRAINS
from scrounge.games.wasteland.maps.fields.making import FieldKind, field_of_terrain, for_meeting, made_up
from scrounge.games.wasteland.maps.ground import Ground
from scrounge.games.wasteland.maps.paths import Paths
from scrounge.games.wasteland.maps.props import KINDS, outline
from scrounge.games.wasteland.maps.records import Map
from scrounge.games.wasteland.region.records import LANDS
from scrounge.kit.records import Character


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


@pytest.mark.parametrize("kind", [each for each in get_args(FieldKind) if each != "interior"])
@pytest.mark.parametrize(("seed", "apart"), [(0, 0), (1, 0), (3, 20), (4, 60), (5, 200)])
def test_sides_that_meet_out_of_doors_see_each_other_from_as_far_as_before(phoenix, kind, seed, apart):
    plain, map = made_up(kind, seed, 2, apart), for_meeting(phoenix.world(), kind, seed, apart)
    assert Ground(map).cover(map.foes_start, map.party_start) < 1
    assert dist(map.party_start, map.foes_start) == pytest.approx(dist(plain.party_start, plain.foes_start), abs=1.5)
    assert (map == plain) == Ground(plain).is_clear(plain.party_start, plain.foes_start)


def test_an_ambush_and_an_interior_keep_their_cover(phoenix):
    assert for_meeting(phoenix.world(), "interior", 0) == made_up("interior", 0, 2)
    assert for_meeting(phoenix.world(), "street", 0) != made_up("street", 0, 2)
    phoenix.do("foe", foe="road raider", hidden=True)
    assert for_meeting(phoenix.world(), "street", 0) == made_up("street", 0, 2)


@pytest.mark.parametrize("kind", ["street", "mountains", "ruins", "desert"])
def test_a_fight_on_a_new_field_starts_with_a_foe_in_sight(phoenix, kind):
    phoenix.do("foe", foe="road raider")
    phoenix.do("start-on-field", kind=kind)
    assert phoenix.ask("sight", who="Raider", target=phoenix.world().party(Character)[0].id).facts["sees"]
