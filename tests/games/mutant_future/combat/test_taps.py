"""A tap means the turn that was on the screen."""

import pytest

from scrounge.errors import Passed
from scrounge.kit.seats import GM
from scrounge.kit.views import buttons_in


def on_screen(table, verb, seat=GM):
    return next(each.args for each in buttons_in(table.campaign.page("fight", seat).blocks) if each.verb == verb)


@pytest.mark.parametrize("player_first", [True, False])
def test_ending_a_turn_at_both_ends_of_the_table_skips_nobody(table, player_first):
    table.rats()
    table.start(6, 1)
    first, second = [(on_screen(table, "next", seat), seat) for seat in (table.player, GM)][
        :: 1 if player_first else -1
    ]
    table.do("next", first[0], seat=first[1])
    with pytest.raises(Passed, match="over already"):
        table.do("next", second[0], seat=second[1])
    assert table.turn == (1, "Rat")


def test_no_two_turns_have_the_same_mark_even_in_another_fight(table):
    marks = []
    for _ in range(2):
        table.rats(2)
        table.start(6, 1)
        for _ in range(7):
            marks.append(on_screen(table, "next")["seen"])
            table.do("next")
        table.do("end-fight")
    assert len(set(marks)) == 14


def test_a_late_tap_does_not_end_the_next_fight(table):
    table.rats()
    table.start(6, 1)
    tap = on_screen(table, "end-fight")
    table.do("end-fight", tap)
    table.rats()
    table.start(6, 1)
    with pytest.raises(Passed):
        table.do("end-fight", tap)
