from itertools import product
from math import dist, inf, sqrt
from random import Random

import numpy as np
import pytest
import shapely

from scrounge.games.wasteland.maps import fog, tactics
from scrounge.games.wasteland.maps.features import Cloud, Lamp, Patch
from scrounge.games.wasteland.maps.senses import Senses
from scrounge.games.wasteland.maps.sweep import seen_by
from tests.games.wasteland.maps.plans import field

WALL = (6, 0, 6, 8)
NOBODY = tactics.Crowd((), ())


def scattered(seed, count=14):
    luck = Random(seed)
    ends = [(luck.uniform(0, 12), luck.uniform(0, 8)) for _ in range(count)]
    return [(x, y, x + luck.uniform(-3, 3), y + luck.uniform(-3, 3)) for x, y in ends]


def test_range_is_straight_between_middles():
    assert field().line((0, 0), (3, 4)).metres == 10


@pytest.mark.parametrize(
    ("walls", "cover"),
    [([], 0), ([WALL], 1), ([(*WALL, "door")], 1), ([(*WALL, "window")], 0.5), ([(*WALL, "low cover")], 0.5)],
)
def test_what_each_kind_of_wall_hides(walls, cover):
    assert field(*walls).line((0, 3), (6, 3)).cover == cover


def test_low_cover_shelters_only_whoever_is_beside_it():
    behind = field((*WALL, "low cover"))
    assert [behind.line(*pair).cover for pair in (((6, 3), (0, 3)), ((0, 3), (10, 3)))] == [0, 0]


def test_a_corner_hides_the_share_that_is_behind_it():
    # Of five points 0.2 apart down the target, the two above Y = 3.4 are behind the wall.
    assert field((8, 0, 8, 3.4)).line((0, 3), (8, 3)).cover == 0.4


def test_an_open_door_is_no_wall():
    door = (6, 3, 6, 4, "door")
    assert field((6, 0, 6, 3), door, (6, 4, 6, 8), opened=[door]).line((2, 3), (9, 3)).cover == 0


def test_no_blow_reaches_through_a_wall():
    assert [field(*walls).line((5, 3), (6, 4)).adjacent for walls in ([], [WALL])] == [True, False]


@pytest.mark.parametrize("seed", range(6))
def test_whoever_is_seen_can_see(seed):
    ground, squares = field(*scattered(seed)).ground, Random(seed).sample(list(product(range(12), range(8))), 12)
    assert all((ground.cover(a, b) < 1) == (ground.cover(b, a) < 1) for a in squares for b in squares)


@pytest.mark.parametrize("seed", range(6))
def test_the_fog_lifts_as_a_ray_to_every_cell_says(seed):
    walls, (x, y) = scattered(seed), (Random(seed).randrange(12), Random(-seed).randrange(8))
    seen = seen_by(field(*walls), [((x, y), Senses())])
    rows, columns = np.indices(seen.shape).reshape(2, -1)
    rays = shapely.linestrings(
        [[(x + 0.5, y + 0.5), ((c + 0.5) / 8, (r + 0.5) / 8)] for r, c in zip(rows, columns, strict=True)]
    )
    clear = ~shapely.intersects(rays, shapely.multilinestrings(np.reshape(walls, (-1, 2, 2)))).reshape(seen.shape)
    assert not (seen & ~clear).any()
    assert (clear & ~seen).sum() < clear.sum() / 100


def squares_seen(battlefield, *viewers):
    return {(int(x), int(y)) for y, x in np.argwhere(fog.squares(seen_by(battlefield, viewers)))}


def test_in_the_dark_only_a_lamp_shows_anything():
    dark = field(light="dark", lamps=(Lamp((10, 3), 2),))
    assert {(1, 3), (2, 3), (10, 3)} <= (seen := squares_seen(dark, ((1, 3), Senses())))
    assert not seen & {(4, 3), (7, 3)}
    assert [Senses().perceive(dark.line((1, 3), each)) for each in ((10, 3), (6, 3))] == [True, False]


@pytest.mark.parametrize(
    ("senses", "sees"),
    [
        (Senses(), []),
        (Senses(in_the_dark=20), ["dark"]),
        (Senses(in_the_dark=7), []),
        (Senses(blind=True, without_eyes=20), ["dark", "smoke"]),
        (Senses(through_walls=20), ["dark", "smoke", "wall"]),
    ],
)
def test_special_senses(senses, sees):
    fields = {"dark": field(light="dark"), "smoke": field(clouds=(Cloud("smoke", (6, 3), 3),)), "wall": field(WALL)}
    assert [name for name, it in fields.items() if senses.perceive(it.line((3, 3), (9, 3)))] == sees
    assert [name for name, it in fields.items() if (9, 3) in squares_seen(it, ((3, 3), senses))] == sees


def test_a_way_goes_round_a_wall_and_cuts_no_corner():
    # Down to row 4, along it past the wall's end, and up again.
    paths = field((6, 0, 6, 4), at={"a": (5, 2)}).paths("a")
    assert paths.to((6, 2)) == [(5, 3), (5, 4), (6, 4), (6, 3), (6, 2)]
    assert paths.metres_to((6, 2)) == 10


def test_rough_ground_costs_double_and_a_window_a_square():
    rough = field(at={"a": (0, 0)}, height=1, patches=(Patch("rough", ((1, 0), (2, 0))),))
    assert rough.paths("a").metres_to((3, 0)) == 10
    assert field((*WALL, "window"), at={"a": (5, 0)}).paths("a").metres_to((6, 0)) == 4


def test_a_shut_door_stops_all_but_those_who_open_it():
    shut = field((*WALL, "door"), at={"a": (5, 0)})
    assert (shut.paths("a").metres_to((6, 0)), shut.paths("a", through_doors=True).metres_to((6, 0))) == (inf, 4)


def test_a_way_keeps_out_of_a_fire():
    paths = field(at={"a": (0, 1)}, patches=(Patch("fire", ((1, 1),)),)).paths("a")
    assert (1, 1) not in paths.to((2, 1))
    assert paths.metres_to((2, 1)) == pytest.approx(4 * sqrt(2), abs=0.001)


@pytest.mark.parametrize("seed", range(4))
def test_each_way_is_the_shortest(seed):
    walls, squares = scattered(seed), list(product(range(12), range(8)))
    solid = shapely.multilinestrings(np.reshape(walls, (-1, 2, 2)))
    steps = [
        (a, b)
        for a, b in product(squares, repeat=2)
        if 0 < dist(a, b) < 1.5 and not shapely.LineString([np.add(a, 0.5), np.add(b, 0.5)]).intersects(solid)
    ]
    best = dict.fromkeys(squares, inf) | {(6, 4): 0}
    for _ in range(40):
        for a, b in steps:
            best[b] = min(best[b], best[a] + 2 * dist(a, b))
    paths = field(*walls, at={"a": (6, 4)}).paths("a")
    assert {each: paths.metres_to(each) for each in squares} == pytest.approx(best, abs=0.001)


def test_who_is_inside_each_shape():
    at = {"user": (1, 3), "ahead": (4, 3), "aside": (4, 4), "wide": (3, 6), "behind": (0, 3), "walled": (7, 3)}
    inside = field(WALL, at=at).inside
    assert inside("radius", 6, (1, 3), (5, 3)) == {"ahead": 2, "aside": 2.828}
    assert list(inside("cone", 20, (1, 3), (5, 3))) == ["ahead", "aside"]
    assert list(inside("line", 20, (1, 3), (5, 3))) == ["ahead"]


def test_knockback_ends_at_a_wall_or_a_body():
    assert field(at={"a": (3, 3)}).shoved("a", (2, 3), 6) == ((6, 3), 6, False)
    assert field(WALL, at={"a": (3, 3)}).shoved("a", (2, 3), 10) == ((5, 3), 4, True)
    assert field(at={"a": (3, 3)}).shoved("a", (2, 2), 10, {(5, 5)}) == ((4, 4), 2.828, True)


@pytest.mark.parametrize(("degrees", "lands"), [(0, (5, 3)), (90, (4, 5)), (180, (2, 3)), (270, (4, 1))])
def test_a_miss_scatters_clockwise_from_long_and_stops_at_a_wall(degrees, lands):
    assert field(WALL).scattered((0, 3), (4, 3), degrees, 4) == lands


def test_a_brawler_stops_in_reach_and_finds_room():
    ground = field().ground
    assert tactics.closing(ground, (0, 3), 20, (5, 3), NOBODY).squares[-1] == (4, 3)
    assert tactics.closing(ground, (0, 3), 4, (9, 3), NOBODY) == (((0, 3), (1, 3), (2, 3)), 4)
    assert tactics.closing(ground, (0, 3), 20, (5, 3), tactics.Crowd((), {(4, 3)})).squares[-1] in {(4, 2), (4, 4)}


def test_a_shooter_gets_behind_cover_and_a_coward_away():
    ground = field((3, 5, 3, 6, "low cover")).ground
    end = tactics.shooting(ground, (1, 3), 6, (11, 5), 30, NOBODY).squares[-1]
    assert (ground.cover((11, 5), end), ground.cover(end, (11, 5))) == (0.5, 0)
    assert tactics.fleeing(ground, (6, 1), 6, (4, 1), NOBODY).squares[-1] == (9, 1)
