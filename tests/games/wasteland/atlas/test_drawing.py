import re
from itertools import combinations
from math import dist
from random import Random
from xml.etree import ElementTree

import pytest
from msgspec import structs

from scrounge.games.wasteland.atlas.drawing import courses, labels, outlines, overlays
from scrounge.games.wasteland.atlas.drawing.labels import Name
from scrounge.games.wasteland.atlas.drawing.marks import Mark, spots
from scrounge.games.wasteland.atlas.drawing.outlines import Box
from scrounge.games.wasteland.atlas.drawing.terrain import ruin_size
from scrounge.games.wasteland.region.hexes import beside, centre, column_and_row
from scrounge.games.wasteland.region.records import Hex, Town
from scrounge.kit.seats import SCREEN
from tests.games.wasteland.atlas.land import drawing, fetched, laid, tile_names
from tests.games.wasteland.small_region import drawn


def points(path):
    numbers = [int(each) for each in re.findall(r"-?\d+", path)]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


@pytest.mark.parametrize("hex", ["0505", "0605"])
def test_the_sheet_agrees_with_the_rules_on_where_hexes_lie(hex):
    cell, (x, y) = column_and_row(hex), centre(hex)
    assert outlines.middle(cell) == pytest.approx((100 * x + 100 / 3**0.5, 100 * y + 50))
    for side in range(6):
        assert outlines.across(cell, side) == column_and_row(beside(hex, side))


def test_an_outline_leaves_out_shared_sides_and_keeps_holes():
    ring = {outlines.across((5, 5), side) for side in range(6)}
    assert len(points(outlines.exact_outline({(5, 5), (5, 6)}))) == 10
    assert sorted(len(points(loop)) for loop in outlines.exact_outline(ring).split("z")[:-1]) == [6, 18]


@pytest.mark.parametrize("side", range(6))
def test_a_river_meets_itself_at_the_side_of_a_hex(side):
    here, there = (4, 4), outlines.across((4, 4), side)
    ours, theirs = (points(courses.river(*each, ()))[0] for each in ((here, [side]), (there, [(side + 3) % 6])))
    assert dist(ours, theirs) <= 1
    assert dist(ours, outlines.middle_of_side(here, side)) < 28


def test_ruins_grow_with_the_old_population():
    sizes = [ruin_size(Hex(terrain="ruins", towns=(Town("A", people),))) for people in (900, 30_000, 200_000, 10**6)]
    assert sizes == [1, 2, 3, 4]
    assert ruin_size(Hex(terrain="plains", towns=(Town("A", 900),))) == 0


def test_the_trail_forks_where_the_party_turned_back():
    assert overlays.steps([(1, 1), (1, 2), (1, 3), (2, 1), (9, 9)]) == [
        ((1, 1), (1, 2)),
        ((1, 2), (1, 3)),
        ((1, 2), (2, 1)),
    ]


@pytest.mark.parametrize("count", [2, 3, 6, 9])
def test_places_in_one_hex_stand_apart_and_inside_it(count):
    standing = spots([Mark((3, 3), "village", "A")] * count)
    assert all(dist(spot[:2], outlines.middle((3, 3))) < 50 for spot in standing)
    assert all(dist(one[:2], other[:2]) >= 54 * one.scale for one, other in combinations(standing, 2))


def crowd():
    luck, words = Random(4), ["Old", "Mill", "Saint Jude's", "Wm", "東京", "Correctional", "Depot"]
    cells = luck.sample([(column, row) for column in range(1, 16) for row in range(1, 12)], 70)
    names = [
        Name(" ".join(luck.sample(words, luck.randint(1, 3))), luck.choice(list(labels.STYLES)), *spot, 28)
        for spot in map(outlines.middle, cells)
    ]
    return names, [Box(it.x, it.y, it.x, it.y).grown(28) for it in names], outlines.sheet(15, 11)


def clashes(boxes, symbols):
    pairs = [*combinations(boxes, 2), *((box, symbol) for box in boxes for symbol in symbols)]
    return [pair for pair in pairs if Box.meets(*pair)]


def test_at_no_zoom_does_a_name_lie_over_another_or_over_a_symbol():
    names, symbols, sheet = crowd()
    placed, counts = labels.lay_out(names, symbols, sheet), []
    for size in (130, 100, 70, 46, 40, 30, 20, 15, 8):
        boxes = [label.box(size) for label in placed if label.fits >= size]
        assert clashes(boxes, symbols) == []
        counts.append(len(boxes))
    assert counts == sorted(counts)
    assert counts[-1] >= 66


def test_nor_on_paper():
    names, symbols, sheet = crowd()
    placed = labels.lay_out_in_print(names, symbols, sheet, 28)
    assert clashes([label.box(label.fits) for label in placed], symbols) == []
    assert len(placed) >= 50


def test_every_tile_is_well_formed_and_uses_only_what_is_defined(phoenix):
    phoenix.do("region", seed=5)
    phoenix.do("pin", hex="0202", text='<script>&"', shared=True)
    tiles = [fetched(phoenix, name).decode() for name in tile_names(phoenix)]
    for tile in tiles:
        ElementTree.fromstring(tile)
    whole = "".join(tiles)
    assert set(re.findall(r"#(hx-[\w-]+)", whole)) <= set(re.findall(r'id="([\w-]+)"', whole))
    assert "<script>" not in whole


def test_no_shore_is_drawn_at_the_edge_of_what_is_seen(phoenix):
    """The party's hex and all around it are land, and the sea begins just beyond."""
    laid(phoenix, drawn(*["~~~~~~~"] * 2, *["~~...~~"] * 3, *["~~~~~~~"] * 2, home="0404", h0305=Hex(terrain="plains")))
    assert "hx-shore" in drawing(phoenix, "land")
    assert "hx-shore" not in drawing(phoenix, "land", SCREEN)


@pytest.mark.parametrize("size", [30, 90])
def test_a_step_and_a_dab_change_only_the_tiles_around_them(phoenix, size):
    laid(phoenix, structs.replace(drawn(*["." * size] * size), home="0505"))
    before = tile_names(phoenix)
    phoenix.do("move-party", hex="0506")
    stepped = tile_names(phoenix)
    phoenix.do("paint", brush="forest", hexes=["1516"])
    assert sorted(name.rpartition("-")[0] for name in stepped - before) == ["trail-0-0", "veil-0-0"]
    assert [name.rpartition("-")[0] for name in tile_names(phoenix) - stepped] == ["land-1-1"]


def test_a_tile_is_given_only_to_a_seat_whose_map_names_it(valley):
    gms, theirs = tile_names(valley), tile_names(valley, SCREEN)
    assert gms - theirs
    assert [fetched(valley, name, SCREEN) for name in gms - theirs] == [None] * len(gms - theirs)
    assert all(fetched(valley, name) == fetched(valley, name, SCREEN) for name in theirs)
    assert fetched(valley, "land-0-0-guess") is fetched(valley, "nothing") is None
