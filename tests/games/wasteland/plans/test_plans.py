from collections import Counter
from functools import cache
from math import dist

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import json

from scrounge.errors import Refusal
from scrounge.games.wasteland.maps import fog
from scrounge.games.wasteland.maps.features import DOORS, centre
from scrounge.games.wasteland.maps.ground import Ground
from scrounge.games.wasteland.maps.knowing import known_map
from scrounge.games.wasteland.maps.paths import Paths
from scrounge.games.wasteland.maps.props import kind_of, under
from scrounge.games.wasteland.maps.records import Board
from scrounge.games.wasteland.plans.furniture import STYLES
from scrounge.games.wasteland.plans.plan import OUTSIDE, Plan
from scrounge.games.wasteland.plans.wanted import FURNITURE, LAYOUTS, Wanted
from tests.games.wasteland.plans.samples import drawn, rooms_for, ruined

ANY_ROOM = st.builds(
    Wanted,
    kind=st.sampled_from("abc"),
    size=st.sampled_from(["small", "medium", "large", "huge"]),
    role=st.sampled_from(["entrance", "front", "hub", "way", "room", "closet", "back"]),
    floor=st.sampled_from([None, None, None, 0, 1, -1, 4]),
    furniture=st.sampled_from(FURNITURE),
    door=st.sampled_from(["door", "door", "locked door", "secret door"]),
    collapsed=st.booleans(),
)


@cache
def sample(layout, count):
    rooms = ruined(rooms_for(layout, count), count)
    return rooms, drawn(layout, rooms, count)


def check_shape(wanted, plan):
    assert [room.kind for room in plan.rooms[: len(wanted)]] == [room.kind for room in wanted]
    owners = Counter((room.floor, square) for room in plan.rooms for square in room.squares())
    assert max(owners.values()) == 1
    assert json.decode(json.encode(plan), type=Plan) == plan
    exits = {at: set() for at in (OUTSIDE, *range(len(plan.rooms)))}
    for door in plan.doors:
        assert dist(*door.squares) == 1
        assert [plan.room_at(door.floor, it) for it in door.squares] == [None if it < 0 else it for it in door.rooms]
        assert (door.wall in plan.floor(door.floor).walls) == (door.kind in DOORS)
    for stairs in plan.stairs:
        assert stairs.floors[1] == stairs.floors[0] + 1
        assert tuple(plan.room_at(level, stairs.square) for level in stairs.floors) == stairs.rooms
    for one, other in (way.rooms for way in (*plan.doors, *plan.stairs)):
        exits[one].add(other)
        exits[other].add(one)
    assert [set(room.exits) for room in plan.rooms] == [exits[at] - {OUTSIDE} for at in range(len(plan.rooms))]
    for floor in plan.floors:
        filled = Counter(square for prop in floor.props if kind_of(prop).stops for square in under(prop))
        ways = {square for door in plan.doors if door.floor == floor.level for square in door.squares}
        ways |= {stairs.square for stairs in plan.stairs if floor.level in stairs.floors}
        ways |= {floor.arrival, *(room.middle for room in plan.rooms if room.floor == floor.level)}
        assert ways.isdisjoint(filled)


def reached(plan, floor, *, unlocked):
    """By the map's own path-finder. With its doors unlocked, nothing is climbed over either."""
    map = plan.map_of(floor.level, "", 2)
    opened = tuple(wall for wall in map.walls if wall.kind in DOORS and unlocked)
    barred = {square for prop in map.props if kind_of(prop).stops for square in under(prop)} if unlocked else ()
    return set(Paths(Ground(map, opened), floor.arrival, barred, through_doors=True).nearest_first())


def check_walking(wanted, plan):
    for floor in plan.floors:
        rooms = {at: room for at, room in enumerate(plan.rooms) if room.floor == floor.level}
        squares = reached(plan, floor, unlocked=True)
        assert {room.middle for room in rooms.values()} <= squares
        assert {stairs.square for stairs in plan.stairs if floor.level in stairs.floors} <= squares
        if floor.level:
            assert squares <= {square for room in rooms.values() for square in room.squares()}
        if barred := [room for at, room in rooms.items() if at < len(wanted) and wanted[at].door != "door"]:
            squares = reached(plan, floor, unlocked=False)
            assert all(squares.isdisjoint(room.squares()) for room in barred)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("count", [1, 4, 11, 32])
def test_rooms_do_not_overlap_and_doors_and_stairs_join_them(layout, count):
    wanted, plan = sample(layout, count)
    check_shape(wanted, plan)
    assert len(plan.rooms) <= 40


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_room_can_be_walked_to_but_a_locked_one_only_by_its_door(layout):
    check_walking(*sample(layout, 11))


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.sampled_from(LAYOUTS), st.lists(ANY_ROOM, min_size=1, max_size=9), st.integers(0, 99))
def test_any_rooms_go_into_any_layout(layout, wanted, seed):
    plan = drawn(layout, wanted, seed)
    check_shape(wanted, plan)
    check_walking(wanted, plan)


@pytest.mark.parametrize("layout", ["caves", "warren", "ship", "silo", "prison"])
def test_a_curved_outline_holds_the_middles_of_its_own_squares_and_no_others(layout):
    _, plan = sample(layout, 11)
    everywhere = [(x, y) for x in range(plan.width) for y in range(plan.height)]
    for room in plan.rooms:
        inside = shapely.contains_xy(shapely.Polygon(room.outline[0], room.outline[1:]), list(map(centre, everywhere)))
        assert {square for square, held in zip(everywhere, inside, strict=True) if held} == set(room.squares())


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_seed_gives_one_plan_and_another_seed_another(layout):
    wanted, plan = sample(layout, 4)
    assert drawn(layout, wanted, 4) == plan
    assert drawn(layout, wanted, 5).rooms != plan.rooms


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_largest_have_few_walls(layout):
    assert max(len(floor.walls) for floor in sample(layout, 32)[1].floors) < 450


def things_in(plan, at):
    room = plan.rooms[at]
    return Counter(it.kind for it in plan.floor(room.floor).props if room.has((int(it.x), int(it.y))))


def test_a_clinic_has_its_pharmacy_by_the_lobby_and_wards_of_beds_off_a_corridor():
    plan = drawn("clinic", rooms_for("clinic", 12), 1)
    assert 1 in plan.rooms[plan.entrance].exits
    for at in (at for at, room in enumerate(plan.rooms) if room.kind == "ward"):
        assert "corridor" in {plan.rooms[each].kind for each in plan.rooms[at].exits}
        assert things_in(plan, at)["cot"] >= 2


def test_a_malls_big_stores_are_its_two_ends():
    plan = drawn("mall", rooms_for("mall", 12), 1)
    pairs = [
        (dist(one.middle, other.middle), a, b) for a, one in enumerate(plan.rooms) for b, other in enumerate(plan.rooms)
    ]
    assert set(max(pairs)[1:]) == {1, 2}


def test_a_tower_rises_and_a_bunker_sinks():
    assert [floor.level for floor in sample("tower", 32)[1].floors][:5] == [0, 1, 2, 3, 4]
    assert [floor.level for floor in sample("bunker", 32)[1].floors] == [0, -1, -2]


def test_a_collapsed_room_has_rubble():
    plan = drawn("house", [Wanted(kind="hall"), Wanted(kind="den", size="large", collapsed=True)], 1)
    rough = {square for patch in plan.floors[0].patches if patch.kind == "rough" for square in patch.squares}
    assert len(rough & set(plan.rooms[1].squares())) > 5
    assert "breach" in {door.kind for door in plan.doors}


def test_each_sort_of_furniture_has_its_style():
    assert STYLES.keys() == set(FURNITURE)


@pytest.mark.parametrize("count", [0, 61])
def test_too_few_rooms_or_too_many_are_refused(count):
    with pytest.raises(Refusal, match="from 1 to 60 rooms"):
        drawn("house", [Wanted(kind="den")] * count, 1)


@pytest.mark.parametrize("layout", ["factory", "clinic", "market", "motel", "ship"])
def test_nothing_in_a_room_shows_through_its_walls(layout):
    _, plan = sample(layout, 11)
    map = plan.map_of(0, "", 2)
    for room in (each for each in plan.rooms if not each.floor):
        seen = ~fog.nothing(map)
        for x, y in room.squares():
            seen[y * fog.CELLS : (y + 1) * fog.CELLS, x * fog.CELLS : (x + 1) * fog.CELLS] = False
        known = known_map(map, Board(map=map.id, seen=fog.packed(seen)))
        assert {it.kind for it in known.props if room.has((int(it.x), int(it.y)))} <= {"sill"}
