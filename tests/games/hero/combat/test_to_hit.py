from fractions import Fraction

import pytest

from scrounge.dice.source import TableDice
from scrounge.forecast.odds import odds_of
from scrounge.games.hero.combat.contests import step_reached
from scrounge.games.hero.combat.tables import location_at, phases
from scrounge.games.hero.combat.to_hit import needed, range_penalty, roll_hits, value


@pytest.mark.parametrize(
    ("metres", "penalty"), [(0, 0), (8, 0), (9, 2), (16, 2), (17, 4), (64, 6), (128, 8), (129, 10)]
)
def test_range_costs_two_for_each_doubling_past_eight_metres(metres, penalty):
    assert range_penalty(metres) == penalty


def test_equal_combat_values_hit_five_times_in_eight():
    assert odds_of(roll_hits, needed(5, 5), 1).chance() == Fraction(5, 8)


def test_a_three_always_hits_and_an_eighteen_always_misses():
    assert roll_hits(needed(0, 20), 5, TableDice([1, 1, 1])) == 1
    assert roll_hits(needed(20, 0), 5, TableDice([6, 6, 6])) == 0


@pytest.mark.parametrize(
    ("faces", "hits"), [((4, 4, 4), 0), ((4, 4, 3), 1), ((4, 3, 3), 1), ((3, 3, 3), 2), ((1, 1, 2), 3)]
)
def test_a_burst_lands_another_shot_for_each_two_of_margin_up_to_its_size(faces, hits):
    assert roll_hits(11, 3, TableDice(faces)) == hits


def test_a_value_is_halved_once_rounding_up_and_says_why():
    dcv = value("DCV", 4).plus(3, "Dodge").plus(0, "cover").halved(["prone", "Stunned"]).halved([])
    assert str(dcv) == "DCV 4, +3 Dodge, halved (prone and Stunned) = 4"


def test_each_speed_has_as_many_phases_and_all_but_the_slowest_act_in_segment_twelve():
    assert [len(phases(speed)) for speed in range(13)] == list(range(13))
    assert all(12 in phases(speed) for speed in range(2, 13))


def test_every_roll_for_a_location_lands_on_its_own_row():
    assert all(location_at(roll).low <= roll <= location_at(roll).high for roll in range(3, 19))


@pytest.mark.parametrize(("total", "step"), [(12, None), (13, 0), (22, 0), (23, 10), (33, 20), (90, 30)])
def test_presence_and_mental_powers_climb_in_steps_of_ten(total, step):
    assert step_reached(total, 13) == step
