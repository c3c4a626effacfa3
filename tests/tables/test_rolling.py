from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from scrounge import Refusal, roll_table
from scrounge.api.campaigns import scratch_campaign
from scrounge.api.games import titles
from scrounge.forecast.odds import odds_of
from scrounge.tables.chances import chances
from scrounge.tables.faults import faults_in
from scrounge.tables.rolling import by_name, roll_row, row_for, weighted
from scrounge.tables.table import AGAIN, RollTable, Row

WEATHER = RollTable(
    name="Weather",
    die="3d4",
    rows=(Row(low=3, high=4, result="Ash"), Row(low=5, high=9, result="Wind"), Row(low=10, high=12, result="Rain")),
)


def table(name, *results, **more):
    return weighted(name, [(1, Row(low=0, high=0, result=result, **more)) for result in results])


def test_chances_agree_with_counting_every_fall_of_the_dice_and_with_the_rule():
    totals = Counter(map(sum, product(range(1, 5), repeat=3)))
    counted = [Fraction(sum(totals[n] for n in range(row.low, row.high + 1)), 64) for row in WEATHER.rows]
    assert chances(WEATHER) == counted
    assert dict(odds_of(roll_row, WEATHER).items()) == dict(zip(WEATHER.rows, counted, strict=True))


def test_a_roll_modified_past_either_end_gives_that_end():
    assert [row_for(WEATHER, roll).result for roll in (-5, 4, 5, 40)] == ["Ash", "Ash", "Wind", "Rain"]


def test_dice_are_rolled_for_the_table_then_the_count_then_the_text():
    drawn = roll_table(table("Shed", "Hat", "Tin of 2d6×10 nails", count="1d4"), dice=[2, 3, 6, 1])
    assert drawn.result == "Tin of 70 nails ×3"


@pytest.mark.parametrize(
    "text", ["Pistol (1d6+1 killing)", "Acid, 2d6 fire damage", "Axe (Damage: 1d8)", "Droid R2D2", "[sic]"]
)
def test_damage_and_other_text_is_not_rolled(text):
    assert roll_table(table("Shed", text)).result == text


def test_a_table_named_in_brackets_is_drawn_from():
    drawn = roll_table(table("Shed", "Hat", "A [colour] door"), [table("Colour", "red", "grey")], dice=[2, 2])
    assert drawn.result == "A grey door"
    assert len(drawn.explain()) == 2


def test_a_row_that_leads_to_a_table_rolls_there_as_often_as_its_count():
    tins = table("Tins", "Beans", "Paint", item="tin")
    drawn = roll_table(table("Shed", "Box", "Crate", table="tins", count="2"), [tins], dice=[1, 2, 1])
    assert drawn.result == "Box: Paint; Beans"
    assert list(drawn.items()) == [("tin", 1), ("tin", 1)]


def test_a_draw_that_would_never_end_is_refused():
    with pytest.raises(Refusal, match="leads too far"):
        roll_table(table("Shed", "More", table=AGAIN))


@pytest.mark.parametrize("game", [title.id for title in titles()])
def test_every_built_in_table_passes_the_checks_that_a_gm_s_must(game):
    with scratch_campaign(game) as campaign:
        tables = campaign.world().content(RollTable)
    assert tables
    assert [fault for each in tables.values() for fault in faults_in(each, by_name(tables))] == []
