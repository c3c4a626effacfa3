from math import pi

import pytest
from msgspec import structs

from scrounge.dice.source import QuickDice
from scrounge.games.wasteland.land.grid import Grid
from scrounge.games.wasteland.land.highways import with_highways
from scrounge.games.wasteland.land.home import choose_home, islands, with_room
from scrounge.games.wasteland.land.war import after_the_war, plume
from scrounge.games.wasteland.region.hexes import beside, distance, within
from scrounge.games.wasteland.region.records import Hex, Town

GRID = Grid(30, 22)


def country(terrain="plains", **people):
    land = dict.fromkeys(GRID.ids, Hex(terrain=terrain))
    return land | {id[1:]: Hex(terrain="plains", towns=(Town(id, count),)) for id, count in people.items()}


def having(land, terrain):
    return {id for id, hex in land.items() if hex.terrain == terrain}


def test_cities_are_craters_and_towns_are_ruins():
    land = after_the_war(GRID, country(h0505=100_000, h2505=900_000, h0518=15_000, h2518=14_999), 45, QuickDice(1))
    assert having(land, "crater") == {"0505", "2505"}
    assert (land["0518"].terrain, land["2518"].terrain) == ("ruins", "plains")
    # 1 + 1^0.7, and 1 + 9^0.7.
    assert [len(having(land, "ruins").intersection(within(city, 3))) for city in ("0505", "2505")] == [2, 6]


def test_empty_country_had_its_silos_far_from_home():
    craters = having(after_the_war(GRID, country(), 45, QuickDice(1)), "crater")
    assert len(craters) == 2 and all(distance(hex, GRID.middle) >= 6 for hex in craters)


@pytest.mark.parametrize(("latitude", "eastward"), [(45, 1), (-45, 1), (10, -1)])
def test_fallout_lies_downwind(latitude, eastward):
    land = after_the_war(GRID, country(h1506=2_000_000, h1517=2_000_000), latitude, QuickDice(2))
    drift = [eastward * GRID.km(id)[0] for id, hex in land.items() if hex.fallout]
    assert min(drift) >= 0 and max(drift) >= 50


@pytest.mark.parametrize(("people", "reach"), [(20_000, 3), (200_000, 5), (2_000_000, 7)])
def test_a_larger_city_has_a_longer_plume(people, reach):
    levels = plume("1511", people, pi / 2, QuickDice(1))
    assert levels["1511"] == 3 and levels["1510"] == 2
    assert max(distance("1511", hex) for hex in levels) in (reach - 1, reach)


def test_crowded_country_is_not_all_ruins_and_home_is_clean():
    land = after_the_war(GRID, country(**{f"h{id}": 300_000 for id in GRID.ids}), 30, QuickDice(1))
    assert len(having(land, "ruins")) <= 67 and len(having(land, "crater")) == 7
    home = land[choose_home(GRID, land)]
    assert (home.terrain, home.fallout) == ("plains", 0)


def test_a_highway_goes_round_a_lake_and_is_cut_in_a_crater():
    land = country(h1011=500_000, h2011=5_000) | dict.fromkeys(within("1511", 2), Hex(terrain="water"))
    land = after_the_war(GRID, with_highways(GRID, land), 45, QuickDice(1))
    joined = ["1011"]
    for hex in joined:
        joined += {beside(hex, side) for side in land[hex].roads}.difference(joined)
    assert "2011" in joined and not having(land, "water").intersection(joined)
    assert land["1011"].broken and not any(hex.broken and not hex.roads for hex in land.values())


def test_an_atoll_gets_room_to_travel_and_is_spared():
    land = after_the_war(GRID, with_room(GRID, country("water", h1511=200_000)), -8, QuickDice(1))
    (island,) = islands(GRID, land)
    assert len(island) == 12 and choose_home(GRID, land) in island and not having(land, "crater")


def test_home_is_on_the_mainland_beside_a_town_on_a_rock():
    land = country("water", h1511=5_000)
    land |= {id: structs.replace(land[id], terrain="forest") for id in GRID.ids if id >= "17"}
    assert with_room(GRID, land) == land and choose_home(GRID, land).startswith("17")
