"""The pure rules: steps, the quickest way, and the weather."""

from collections import Counter
from random import Random

import pytest

from scrounge.dice.source import QuickDice
from scrounge.games.mutant_future.world.journeys import by_road, chance_to_stray
from scrounge.games.wasteland.journeys.ways import Speeds, quickest, step_to
from scrounge.games.wasteland.journeys.wayside import Wayside
from scrounge.games.wasteland.journeys.weather import Sky, day_of_year, roll_sky, roll_warmth, usual_degrees
from scrounge.games.wasteland.region.hexes import beside
from scrounge.games.wasteland.region.records import LANDS, Hex
from tests.games.wasteland.small_region import LETTERS, drawn

PLAIN = Hex(terrain="plains")
AT_120_FEET = Speeds(by_road(120) / 6)


@pytest.mark.parametrize(
    ("terrain", "miles"),
    [("plains", 24), ("forest", 16), ("hills", 16), ("desert", 16), ("mountains", 12), ("swamp", 12)],
)
def test_a_day_at_120_feet_makes_the_miles_of_the_rules(terrain, miles):
    assert 8 / step_to("0102", PLAIN, Hex(terrain=terrain), 3, AT_120_FEET).hours * 6 == pytest.approx(miles)


def test_a_road_is_half_as_fast_again_until_it_is_cut():
    here, bridge = Hex(terrain="swamp", roads=(3,)), {"terrain": "swamp", "roads": (0,), "rivers": (1, 4)}
    assert 8 / step_to("0102", here, Hex(**bridge), 3, AT_120_FEET).hours * 6 == pytest.approx(36)
    cut = step_to("0102", here, Hex(**bridge, broken=True), 3, AT_120_FEET)
    assert (cut.hours, cut.ford, cut.signed) == (pytest.approx(4 + 1), True, True)


def test_water_needs_a_boat_which_also_takes_a_river():
    lake, river, boat = Hex(terrain="water"), Hex(terrain="swamp", rivers=(0, 3)), Speeds(0.25, 0.5, boats=True)
    assert step_to("0102", PLAIN, lake, 3, AT_120_FEET) is None
    assert step_to("0102", PLAIN, lake, 3, boat).hours == 2
    assert step_to("0102", river, river, 3, boat)[2:5] == ("river", 1.5, 3)
    assert step_to("0202", river, PLAIN, 2, boat).by == "land"


@pytest.mark.parametrize("seed", range(8))
def test_the_way_is_as_quick_as_any_that_brute_force_finds(seed):
    luck = Random(seed)
    land = drawn(*("".join(luck.choices(list(LETTERS), k=7)) for _ in range(6)), h0101=PLAIN).hexes
    best = {"0101": 0}
    for _ in land:
        for hex, hours in list(best.items()):
            for side in range(6):
                next = beside(hex, side)
                if next in land and (step := step_to(next, land[hex], land[next], side, AT_120_FEET)):
                    best[next] = min(best.get(next, 1e9), hours + step.hours)
    for end in land:
        way = quickest("0101", end, land.get, AT_120_FEET)
        assert (None if way is None else sum(step.hours for step in way)) == pytest.approx(best.get(end))


def test_the_way_goes_round_fallout():
    land = drawn("..", "..", "..", h0102=Hex(terrain="plains", fallout=2)).hexes
    assert [step.hex for step in quickest("0101", "0103", land.get, AT_120_FEET)] == ["0201", "0202", "0103"]


def test_a_search_looks_at_no_more_hexes_in_a_larger_region():
    def looked_at(across):
        land, asked = drawn(*["f" * across] * across).hexes, set()
        quickest("0505", "0909", lambda hex: asked.add(hex) or land.get(hex), AT_120_FEET)
        return asked

    assert looked_at(25) == looked_at(80)


def test_the_chances_of_getting_lost():
    assert [chance_to_stray(steps) for steps in (3, 1, 0, -1, -2, -9)] == [5, 5, 15, 32, 50, 80]


@pytest.mark.parametrize(
    ("latitude", "land", "season", "commonest"),
    [
        (47, "plains", "summer", "mild"),
        (47, "plains", "winter", "cold"),
        (-47, "plains", "winter", "cold"),
        (65, "forest", "winter", "bitter"),
        (24, "desert", "summer", "scorching"),
        (2, "desert", "winter", "hot"),
        (50, "mountains", "spring", "cold"),
    ],
)
def test_warmth_follows_the_latitude_the_land_and_the_season(latitude, land, season, commonest):
    usual, dice = usual_degrees(latitude, land, day_of_year(season, 1)), QuickDice(1)
    assert Counter(roll_warmth(usual, dice.total(2, 6), dice) for _ in range(300)).most_common(1)[0][0] == commonest


@pytest.mark.parametrize("game", ["phoenix", "mutant_future"])
def test_every_land_has_its_skies_and_its_wayside(game, request):
    world, dice = request.getfixturevalue(game).world(), QuickDice(1)
    skies, lines = list(world.content(Sky).values()), world.content(Wayside).values()
    for land in LANDS:
        for warmth in ("bitter", "mild", "scorching"):
            rolled = [roll_sky(skies, warmth, land, dice) for _ in range(100)]
            assert len(set(rolled)) >= 8
            assert sum(bool(sky.hazard) for sky in rolled) < 20
        assert {each.kind for each in lines if land in each.lands} >= {"sight", "camp", "forage", "hunt"}
    assert len({each.text for each in lines}) == len(lines) > 130
