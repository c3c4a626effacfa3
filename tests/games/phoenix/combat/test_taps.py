"""A tap means the Phase that was on the screen, only the GM moves the clock, and no refusal tells a secret."""

import pytest
from msgspec import structs

from scrounge.errors import Objection, Passed, Refusal
from scrounge.kit.records import Owed
from scrounge.kit.seats import GM
from scrounge.kit.views import buttons_in


def on_screen(table, verb, seat=GM):
    return next(each for each in buttons_in(table.campaign.page("fight", seat)) if each.verb == verb)


@pytest.mark.parametrize("verb", ["next", "hold", "recover", "end-fight"])
def test_the_gms_tap_is_refused_if_the_player_ended_the_phase_first(table, verb):
    ada = table.seat("Ada")
    hers, late = on_screen(table, "next", ada), on_screen(table, verb)
    table.do("next", hers.args, seat=ada)
    with pytest.raises(Passed, match="moved on"):
        table.do(verb, late.args)
    assert table.turn == (12, "Rook Ibáñez")


def test_a_players_late_dodge_does_not_become_an_abort(table):
    ada = table.seat("Ada")
    late = on_screen(table, "maneuver", ada)
    table.do("next", on_screen(table, "next").args)
    with pytest.raises(Passed):
        table.do("maneuver", late.args, seat=ada)
    assert not table.state("Ada").stance.aborted


def test_every_phase_has_a_mark_of_its_own(table):
    marks = set()
    for _ in range(30):
        tap = on_screen(table, "next")
        marks.add(tap.args["seen"])
        table.do("next", tap.args)
    assert len(marks) == 30


def test_a_held_phase_can_be_spent_while_the_others_take_their_turns(table):
    ada = table.seat("Ada")
    table.do("hold", seat=ada)
    tap = on_screen(table, "recover", ada)
    table.do("next")
    table.do("recover", tap.args, seat=ada)
    assert not table.state("Ada").holding


@pytest.mark.parametrize("who", ["", "Ada"])
def test_a_players_first_aid_between_fights_waits_for_the_gm(standoff, who):
    standoff.set_health("Rook", body=0)
    before = standoff.campaign.world().clock
    standoff.do("first-aid", patient="Rook", who=who, seat=standoff.seat("Ada"), dice=[1, 1, 2])
    assert (standoff.campaign.world().clock, standoff.who("Rook").stable) == (before, False)
    standoff.do("choose", option="Allow")
    assert (standoff.campaign.world().clock, standoff.who("Rook").stable) == (before + 12, True)
    assert not standoff.campaign.world().all(Owed)


def test_allowed_first_aid_keeps_a_foes_body_secret(standoff):
    standoff.set_health("Thug 1", body=-7)
    ada = standoff.seat("Ada")
    standoff.do("first-aid", patient="Thug 1", seat=ada, dice=[1, 1, 1])
    standoff.do("choose", option="Allow")
    assert "The bleeding stops" in standoff.seen(ada)
    assert "BODY -7" not in standoff.seen(ada)


def test_hours_cannot_be_taken_over_a_roll_in_a_fight(table):
    with pytest.raises(Objection, match="a fight is going on"):
        table.do("skill", who="Ada", skill="DEX", extra_time=5)


def refusal(table, verb, **fields):
    try:
        table.do(verb, **fields)
    except Refusal as refused:
        return refused.message
    table.campaign.undo()
    return None


FACES = [[4], [7, 7, 7], [3, 3, 3], [3, 3, 3, 2], [3, 3, 3, 9, 9, 9], [3] * 30]


@pytest.mark.parametrize("faces", FACES)
@pytest.mark.parametrize(
    ("name", "verb", "fields"),
    [
        ("rifle", "use", {"item": "rifle"}),
        ("rifle", "maintain", {"item": "rifle"}),
        ("rifle", "skill", {"who": "Rook", "skill": "DEX", "using": "rifle"}),
        ("rifle", "attack", {"who": "Rook", "target": ["Thug 1"], "with_": "rifle"}),
        ("vest", "maintain", {"item": "vest"}),
        ("vest", "wear", {"armor": "vest"}),
    ],
)
def test_no_refusal_tells_a_hidden_condition(table, name, verb, fields, faces):
    table.until("Rook")
    answers = set()
    for condition in ("pristine", "A2", "B3", "C1", "D"):
        table.set_item(name, condition=condition, seen=(3, 4), dents=(), worn=False)
        answers.add(refusal(table, verb, seat=table.seat("Rook"), dice=faces, **fields))
    assert len(answers) == 1


@pytest.mark.parametrize("faces", FACES)
@pytest.mark.parametrize("blocking", [False, True])
def test_no_refusal_tells_a_foes_figures(table, faces, blocking):
    if blocking:
        table.do("maneuver", maneuver="block", who="Thug 1")
    answers = set()
    for figure in (0, 4, 30) * 2:
        thug = table.who("Thug 1")
        table.put(structs.replace(thug, foe=structs.replace(thug.foe, dcv=figure, ocv=figure)))
        fields = {"who": "Ada", "target": ["Thug 1"], "with_": "Unarmed"}
        answers.add(refusal(table, "attack", seat=table.seat("Ada"), dice=faces, **fields))
    assert len(answers) == 1


def test_searching_a_fallen_foe_for_a_weapon_costs_the_time_even_if_there_is_none(table):
    table.set_health("Thug 1", stun=-20)
    table.do("pick-up", item="Thug 1", seat=table.seat("Ada"))
    assert table.state("Ada").half_spent
    assert "finds no weapon" in table.seen(table.seat("Rook"))
