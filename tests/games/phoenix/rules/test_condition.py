import pytest

from scrounge.dice.source import TableDice
from scrounge.errors import Refusal
from scrounge.games.phoenix.rules.condition import Condition, read_condition
from scrounge.games.phoenix.rules.found import hidden_condition, possible_conditions, roll_condition
from scrounge.games.phoenix.rules.gear import Gear
from scrounge.games.phoenix.rules.hindrances import effect, hindrance, protection, running_in_armor

PRINTED = [
    (1, "A1", "Burnout 14-"),
    (2, "A2", "Burnout 13-"),
    (3, "B1", "Jammed 14-"),
    (4, "C1", "half DCV"),
    (5, "B2", "Jammed 13-"),
    (6, "C2", "DCV 0"),
    (7, "A3", "Burnout 12-"),
    (8, "C3", "DCV 0, a Full Phase"),
    (9, "A4", "Burnout 11-"),
    (10, "B3", "Jammed 12-"),
    (11, "A5", "Burnout 10-"),
    (12, "A6", "Burnout 9-"),
    (13, "B4", "Jammed 11-"),
    (14, "A7", "Burnout 8-"),
    (15, "B5", "Jammed 10-"),
    (16, "A8", "Burnout 7-"),
    (17, "B6", "Jammed 9-"),
    (18, "B7", "Jammed 8-"),
    (19, "B8", "Jammed 7-"),
    (20, "D", "parts"),
]


@pytest.mark.parametrize(("roll", "name", "does"), PRINTED)
def test_every_row_of_the_condition_table_is_as_printed(roll, name, does):
    condition = roll_condition("1d20", TableDice([roll]))
    assert (str(condition), effect(condition, armor=False)) == (name, does)


def test_a_found_item_rolls_3d6():
    assert str(roll_condition("3d6", TableDice([1, 4, 4]))) == "A4"


def test_a_partly_hidden_roll_leaves_six_possibilities():
    assert str(hidden_condition((3, 4), TableDice([6]))) == "B4"
    assert [str(each) for each in possible_conditions((3, 4))] == ["C3", "A4", "B3", "A5", "A6", "B4"]


@pytest.mark.parametrize("typed", ["A4+C1", "a4 + c1", "C1+A4", "A4C1", " A4, C1 "])
def test_a_condition_reads_the_same_however_it_is_typed(typed):
    assert read_condition(typed) == Condition(a=4, c=1)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("A9", "A1 to A8"), ("C4", "C1 to C3"), ("B0", "B1 to B8"), ("A1+A2", "twice"), ("A1+B1", "armor"), ("", "like")],
)
def test_an_impossible_condition_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        read_condition(typed)


@pytest.mark.parametrize(("level", "ocv", "dcv"), [(1, "full", "half"), (2, "half", "half"), (3, "half", "zero")])
def test_concentration_on_armor_hinders_as_printed(level, ocv, dcv):
    assert hindrance(Condition(c=level), armor=True) == (ocv, dcv, False)


def test_each_level_of_a_takes_a_point_of_defence_but_never_below_zero():
    vest = Gear(name="Vest", kind="armor", pd=4, ed=1)
    assert protection(vest, Condition(a=3), ("ED", "ED", "PD")) == (3, 0)


def test_armor_slows_running_down_to_half():
    assert [running_in_armor(12, b) for b in (1, 6, 8)] == [11, 6, 6]


def test_gear_with_damage_or_defences_and_no_kind_is_a_weapon_or_armor():
    assert [Gear(name="Pipe", damage="4d6").kind, Gear(name="Coat", pd=2).kind] == ["weapon", "armor"]
