import pytest

from scrounge.dice.source import TableDice
from scrounge.games.hero.combat.health import (
    Frame,
    Health,
    after_turn,
    exert,
    first_aid_penalty,
    may_recover,
    recover,
    state,
    stuns,
)

PERSON = Frame(Health(stun=20, body=10, end=20), con=10, rec=4)
MACHINE = PERSON._replace(automaton=True)


@pytest.mark.parametrize(
    ("stun", "body", "is_"), [(1, 1, "up"), (0, 1, "knocked out"), (5, 0, "dying"), (5, -9, "dying"), (5, -10, "dead")]
)
def test_a_person_is_out_at_no_stun_dying_at_no_body_and_dead_at_minus_their_body(stun, body, is_):
    assert state(Health(stun, body, 20), PERSON) == is_


def test_an_automaton_is_never_knocked_out_and_stops_at_no_body():
    assert [state(Health(0, body, 0), MACHINE) for body in (1, 0)] == ["up", "dead"]


def test_only_more_stun_than_con_stuns():
    assert [stuns(10, PERSON), stuns(11, PERSON), stuns(50, PERSON._replace(unstunnable=True))] == [False, True, False]


def test_a_recovery_stops_at_the_maximums_and_heals_no_body():
    assert recover(Health(18, 3, 10), PERSON) == (20, 3, 14)


def test_whoever_wakes_has_end_equal_to_stun():
    assert recover(Health(-1, 10, 20), PERSON) == (3, 10, 3)


@pytest.mark.parametrize(("stun", "moments"), [(-10, 3), (-11, 2), (-20, 2), (-21, 1), (-30, 1), (-31, 0)])
def test_deeper_knockouts_recover_more_rarely(stun, moments):
    assert sum(may_recover(Health(stun, 5, 0), moment) for moment in ("Phase", "Turn", "minute")) == moments


def test_the_dying_lose_a_body_each_turn_until_they_are_stable():
    assert after_turn(Health(5, 0, 5), PERSON, False, False) == (9, -1, 9)
    assert after_turn(Health(5, 0, 5), PERSON, True, False) == (9, 0, 9)


def test_missing_end_is_paid_in_stun():
    assert exert(Health(20, 10, 5), 3, TableDice()) == (20, 10, 2)
    assert exert(Health(20, 10, 1), 4, TableDice([5, 2])) == (13, 10, 0)


def test_first_aid_is_harder_by_one_for_each_two_body_below_zero():
    assert [first_aid_penalty(body) for body in (0, -1, -5, -6)] == [0, 0, 2, 3]
