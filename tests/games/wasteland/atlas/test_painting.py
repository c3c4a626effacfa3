from itertools import pairwise, product

import pytest

from scrounge import Refusal
from scrounge.errors import Forbidden
from scrounge.games.wasteland.atlas.naming import stroke
from scrounge.games.wasteland.region.hexes import distance, hex_id, within
from scrounge.games.wasteland.region.records import Region, Town, Whereabouts
from scrounge.games.wasteland.region.sites import Site
from scrounge.kit.seats import SCREEN
from tests.games.wasteland.atlas.land import VALLEY, drawing, laid, land
from tests.games.wasteland.table import seat_of


def known(campaign):
    return set(campaign.world(SCREEN).one(Region).hexes)


def test_a_stroke_bridges_its_gaps_by_the_fewest_steps(valley):
    for column, row in product(range(1, 13), range(1, 9)):
        for start in ("0101", "0608", "1204"):
            line = stroke(valley.world(), [start, end := hex_id(column, row)])
            assert len(line) == distance(start, end) + 1
            assert all(distance(*pair) == 1 for pair in pairwise(line))


def test_one_undo_takes_a_whole_stroke_back(valley):
    painted = valley.do("paint", brush="swamp", hexes=["0201", "2,4"]).facts["hexes"]
    assert painted == ["0201", "0202", "0203", "0204"]
    assert [id for id, hex in land(valley).items() if hex.terrain == "swamp"] == painted
    valley.undo()
    assert land(valley) == VALLEY.hexes


def test_a_wide_brush_stops_at_the_edge(valley):
    assert valley.do("paint", brush="heavy", hexes=["101"], wider=1).facts["hexes"] == ["0101", "0102", "0201"]
    assert land(valley)["0201"].fallout == 2


def test_a_river_is_the_same_from_both_banks_and_ends_in_water(valley):
    valley.do("paint", brush="river", hexes=["0902", "1002", "1102", "1202"])
    assert [land(valley)[hex].rivers for hex in ("0902", "1002", "1102", "1202")] == [(2,), (1, 5), (), ()]
    valley.do("paint", brush="plains", hexes=["1102"])
    assert land(valley)["1102"].rivers == (4,)
    valley.do("paint", brush="no-river", hexes=["1002"])
    assert not any(hex.rivers for hex in land(valley).values())


def test_a_highway_is_broken_mended_and_drowned(valley):
    valley.do("paint", brush="highway", hexes=["0101", "0103"])
    valley.do("paint", brush="broken-highway", hexes=["0102"])
    assert [(it.roads, it.broken) for it in map(land(valley).get, ("0101", "0102"))] == [((3,), False), ((0, 3), True)]
    assert "#hx-cut" in drawing(valley, "land")
    valley.do("paint", brush="highway", hexes=["0102"])
    assert "#hx-cut" not in drawing(valley, "land")
    valley.do("paint", brush="sea", hexes=["0102"])
    assert land(valley)["0102"].salt
    assert not any(hex.roads for hex in land(valley).values())


@pytest.mark.parametrize(
    ("brush", "hexes", "why"),
    [
        ("river", ["0101"], "two or more"),
        ("plains", ["0101"], "like that already"),
        ("forest", ["1301"], "from 0101 to 1208"),
        ("forest", ["0000"], "no hex '0000'"),
        ("forest", ["north"], "no hex 'north'"),
    ],
)
def test_a_stroke_that_does_nothing_says_why(valley, brush, hexes, why):
    with pytest.raises(Refusal, match=why):
        valley.do("paint", brush=brush, hexes=hexes)


def test_names_and_old_towns_are_written_and_taken_away(valley):
    for hex in ("0501", "0502", "0503"):
        valley.do("name-hex", hex=hex, name="The Glass")
    assert drawing(valley, "names").count("The Glass") == 1
    valley.do("name-hex", hex="0501", town="Ely", population=3_400)
    assert (land(valley)["0501"].name, land(valley)["0501"].towns) == ("The Glass", (Town("Ely", 3_400),))
    valley.do("name-hex", hex="0501", population=0)
    valley.do("name-hex", hex="0501")
    assert land(valley)["0501"] == VALLEY.hexes["0501"]


def test_land_is_revealed_and_hidden_but_never_from_under_the_party(valley):
    assert known(valley) == set(within("0303", 1))
    valley.do("reveal-land", hexes=["0906"], wider=1)
    assert known(valley) == {*within("0303", 1), *within("0906", 1)}
    valley.do("reveal-land", all=True)
    assert len(known(valley)) == 96
    valley.do("hide-land", all=True)
    assert known(valley) == {"0303"}


def test_the_party_is_moved_with_no_time_passing_or_starts_afresh(valley):
    clock = valley.world().clock
    valley.do("move-party", hex="0606")
    assert (valley.world().one(Whereabouts).trodden, valley.world().clock) == (("0303", "0606"), clock)
    valley.do("move-party", hex="0904", home=True)
    assert (valley.world().one(Region).home, known(valley)) == ("0904", set(within("0904", 2)))


def test_a_place_is_put_on_the_map_and_then_told_of(phoenix):
    laid(phoenix, VALLEY, Site(name="Dam", kind="factory", danger="risky"))
    phoenix.do("put-place", place="Dam", hex="0807")
    assert "#hx-ruin-unheard" in drawing(phoenix, "symbols")
    assert drawing(phoenix, "symbols", SCREEN) == ""
    phoenix.do("tell-of", place="Dam")
    facts = phoenix.ask("hex", hex="0807", seat=seat_of(phoenix, "Ada")).facts
    assert (facts["places"], facts["terrain"]) == (["Dam"], None)
    assert (facts["route"][0], facts["route"][-1]) == ("0303", "0807")


@pytest.mark.parametrize("verb", ["reveal-land", "hide-land", "players-region"])
def test_the_brushes_are_the_gms(valley, verb):
    with pytest.raises(Forbidden):
        (valley.ask if verb == "players-region" else valley.do)(verb, seat=seat_of(valley, "Ada"))


def test_the_terminal_draws_the_map_in_letters(valley):
    valley.do("paint", brush="highway", hexes=["0101", "0102"])
    assert valley.ask("region-map").blocks[0].letters[:6] == [
        "   01 02 03 04 05 06 07 08 09 10 11 12",
        "01 .=    .     .     f     ^     ~",
        "      .     .     .     f     ^     ~",
        "02 .=    .     .     f     ^     ~",
        "      .     .     .     f     ^     ~",
        "03 .     @     .     f     ^     ~",
    ]
    assert valley.ask("players-region").blocks[0].letters[1:6] == [
        "01",
        "",
        "02       .",
        "      .     .",
        "03       @",
    ]
