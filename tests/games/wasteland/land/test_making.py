from functools import partial
from math import dist

import pytest

from scrounge import Refusal, Seat, scratch_campaign
from scrounge.dice.source import QuickDice
from scrounge.errors import Forbidden, Objection
from scrounge.games.wasteland.land.grid import Grid
from scrounge.games.wasteland.land.home import islands
from scrounge.games.wasteland.land.invented import COUNTRIES, drainage
from scrounge.games.wasteland.land.regions import invented_region
from scrounge.games.wasteland.phrases import lines_of
from scrounge.games.wasteland.region.hexes import beside
from scrounge.games.wasteland.region.places import party_hex, places
from scrounge.games.wasteland.region.records import Region

SMALL = {"columns": 10, "rows": 8}


def invented(grid, kind, seed, game="phoenix"):
    with scratch_campaign(game) as campaign:
        return invented_region(grid, kind, partial(lines_of, campaign.world()), QuickDice(seed))


def test_a_point_is_in_the_hex_whose_centre_is_nearest():
    grid, dice = Grid(9, 8), QuickDice(1)
    for _ in range(300):
        point = dice.die(6_000) / 100 - 30, dice.die(5_000) / 100 - 25.003
        assert grid.hex_at(*point) == min(grid.ids, key=lambda hex: dist(grid.km(hex), point))
    assert grid.hex_at(500, 0) is None


def test_water_drains_downhill_to_the_lake():
    grid = Grid(9, 9)
    height = {hex: dist(grid.km(hex), (0, 0)) for hex in grid.ids}
    downhill = drainage(grid, height, {grid.middle})
    assert all(height[downhill[hex]] < height[hex] for hex in grid.ids if 0 < height[hex] < 30)


@pytest.mark.parametrize("kind", COUNTRIES)
def test_invented_land_hangs_together(kind):
    grid = Grid(30, 22)
    region = invented(grid, kind, len(kind))
    land = region.hexes
    assert {"water", "plains", "forest", "hills", "mountains", "ruins", "crater"} <= {
        it.terrain for it in land.values()
    }
    assert any(hex.salt for hex in land.values()) == (kind in ("coast", "delta"))
    for what in ("rivers", "roads"):
        for id, hex in land.items():
            for side in getattr(hex, what):
                if (near := land.get(beside(id, side))) and near.terrain != "water":
                    assert (side + 3) % 6 in getattr(near, what)
    for river in grid.patches([id for id, hex in land.items() if hex.rivers]):
        ends = (land.get(beside(id, side)) for id in river for side in land[id].rivers)
        assert any(end is None or end.terrain == "water" for end in ends)
    names = [town.name for hex in land.values() for town in hex.towns] + [it.name for it in land.values() if it.name]
    assert len(set(names)) == len(names) > 40 and not any("{" in name for name in names)


@pytest.mark.parametrize("size", [(4, 4), (4, 40), (12, 5)])
def test_home_is_habitable_with_room_to_travel(size):
    grid = Grid(*size)
    for seed in range(12):
        region = invented(grid, None, seed)
        home = region.hexes[region.home]
        assert home.terrain not in ("water", "ruins", "crater") and not home.fallout
        assert any(region.home in island and len(island) >= 12 for island in islands(grid, region.hexes))


def test_the_games_call_the_same_land_by_other_names():
    grim, strange = (invented(Grid(30, 22), "coast", 1, game).hexes.values() for game in ("phoenix", "mutant-future"))
    assert {hex.name for hex in grim} & {hex.name for hex in strange} == {""}


def test_a_number_gives_the_same_land_again(phoenix):
    first = phoenix.do("region", SMALL).facts
    assert phoenix.do("region", SMALL).facts["hexes"] != first["hexes"]
    assert phoenix.do("region", SMALL, number=first["number"]).facts["hexes"] == first["hexes"]


def test_the_command_line_is_as_fixed(cli):
    cli("new a.scrounge --game mutant-future")
    made = cli.json("-c a.scrounge region --seed 3")
    assert len(made["hexes"]) == 660 and made["party"] in {hex["id"] for hex in made["hexes"]}
    assert {"id", "terrain", "east", "north", "towns"} <= made["hexes"][0].keys()
    # 0101 is 14 columns of 8.66 km to the west of the middle, and 10 rows to the north.
    assert (made["hexes"][0]["east"], made["hexes"][0]["north"]) == (-121.2, 100)
    assert "sets out" in cli("-c a.scrounge region --blank"), "A script is not asked."


def test_replacing_a_region_warns_keeps_what_is_locked_and_is_undone(phoenix):
    assert phoenix.prepare("region", {}) == ""
    phoenix.do("region", seed=1)
    kept, *others = sorted(places(phoenix.world()), key=lambda place: place.hex, reverse=True)
    phoenix.do("lock", what=kept.id)
    before = phoenix.show()
    assert "Undo brings it all back" in phoenix.prepare("region", {})
    phoenix.do("region", SMALL, seed=2)
    world = phoenix.world()
    assert world.one(Region).hexes[world.record(kept.id).hex].terrain != "water"
    assert not any(world.record(place.id) for place in others)
    assert party_hex(world) == world.one(Region).home
    phoenix.undo()
    assert phoenix.show() == before


def test_blank_land_is_filled_only_when_asked(phoenix):
    assert {hex["terrain"] for hex in phoenix.do("region", SMALL, blank=True).facts["hexes"]} == {"plains"}
    assert not places(phoenix.world())
    phoenix.do("populate")
    assert places(phoenix.world())
    with pytest.raises(Objection, match="has places already"):
        phoenix.do("populate")


@pytest.mark.parametrize("fields", [{"town": "Ely", "blank": True}, {"town": "Ely", "kind": "coast"}, {"columns": 100}])
def test_choices_that_do_not_go_together_are_refused(phoenix, fields):
    with pytest.raises(Refusal):
        phoenix.do("region", fields)


def test_players_neither_make_a_region_nor_hear_its_number(phoenix):
    player = Seat(role="player")
    with pytest.raises(Forbidden):
        phoenix.do("region", town="Ely", seat=player)
    phoenix.do("region", SMALL, number=424242)
    assert "424242" not in repr(phoenix.heard(player))
