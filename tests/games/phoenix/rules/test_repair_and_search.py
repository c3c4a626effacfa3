import pytest

from scrounge.dice.source import TableDice
from scrounge.errors import Refusal
from scrounge.games.phoenix.rules.condition import Condition, read_condition
from scrounge.games.phoenix.rules.repair import levels_of_effect, mendable, mended, removable, repair_bonus, without
from scrounge.games.phoenix.rules.search import Helper, search, search_bonus, search_with_help


def test_each_further_two_hours_of_repair_add_one_up_to_three():
    assert [repair_bonus(hours) for hours in (2, 3.9, 4, 6, 8, 20)] == [0, 0, 1, 2, 3, 3]


def test_each_further_hour_of_scrounging_adds_one():
    assert [search_bonus(hours) for hours in (2, 2.9, 3, 10)] == [0, 0, 1, 8]


@pytest.mark.parametrize("bonus", [repair_bonus, search_bonus])
def test_less_than_two_hours_is_refused(bonus):
    with pytest.raises(Refusal, match="at least 2 hours"):
        bonus(1.5)


def test_a_margin_of_four_repairs_a4_to_a1():
    condition = Condition(a=4)
    for _ in range(levels_of_effect(14, TableDice([4, 3, 3]))):
        condition = mended(condition, "A")
    assert (condition, mendable(condition), removable(condition)) == (Condition(a=1), (), ("A",))


def test_a_3_always_gives_a_level_and_an_18_never_does():
    assert levels_of_effect(1, TableDice([1, 1, 1])) == 1
    assert levels_of_effect(25, TableDice([6, 6, 6])) == 0


@pytest.mark.parametrize(
    ("condition", "letter", "left"),
    [("A1", "A", "pristine"), ("A3+C1", "C", "A3"), ("B1+C2", "B", "A1+C2"), ("A5+B1", "B", "A5")],
)
def test_removing_a_letter(condition, letter, left):
    assert str(without(read_condition(condition, armor=True), letter)) == left


def test_only_advanced_scrounging_finds_more_with_a_wide_margin():
    assert [search(12, advanced, TableDice([2, 2, 3])) for advanced in (False, True)] == [1, 3]


def test_only_helpers_who_make_their_own_roll_add_one():
    def levels(second_helper):
        return search_with_help(10, False, (Helper(11), Helper(6)), TableDice([3, 3, 3, *second_helper, 4, 4, 4]))

    assert (levels([2, 2, 2]), levels([2, 2, 3])) == (1, 0)
