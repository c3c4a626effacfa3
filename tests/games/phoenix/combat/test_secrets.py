"""What players see must be the same whatever a foe's secret figures are."""

import pytest
from msgspec import json, structs

from scrounge.errors import Refusal
from scrounge.kit.seats import SCREEN


def refigure(table, **figures):
    for name in ("Thug 1", "Thug 2"):
        thug = table.who(name)
        table.put(structs.replace(thug, foe=structs.replace(thug.foe, **figures)))


def play(table):
    ada = table.seat("Ada")
    table.do("start-fight")
    forecasts = [
        table.campaign.odds("attack", who="Ada", target=["Thug 1"], seat=ada).items(),
        table.campaign.odds("presence", target=["Thug 1"], seat=ada).items(),
        json.encode(table.campaign.ask("attack-odds", who="Ada", target=["Thug 1"], seat=ada).blocks),
    ]
    views = [table.seen(ada)]
    table.attack("Thug 1", (2, 2, 2), (3,), (2,), seat=ada)
    table.do("next")
    table.attack("Ada", (2, 2, 2), (2, 2), (2,))
    table.do("maneuver", maneuver="dodge")
    return forecasts, [*views, table.seen(ada), table.seen(SCREEN)]


def test_a_foes_figures_reach_no_line_view_or_odds(standoff, another):
    refigure(standoff)
    refigure(another, ocv=5, dcv=2, body=31, stun=77, pd=3, con=29, ego=14, dex=11)
    assert play(standoff) == play(another)


def test_a_hidden_foe_leaves_no_trace_until_it_attacks(table):
    ada = table.seat("Ada")
    before = table.seen(ada), table.seen(SCREEN)
    table.do("foe", foe="Overpass cat", hidden=True)
    table.do("effect", name="Crouching", who=["cat"])
    assert (table.seen(ada), table.seen(SCREEN)) == before
    with pytest.raises(Refusal, match="No character matches"):
        table.attack("cat", seat=ada)
    table.attack("Ada", (6, 6, 6), who="cat")
    assert "Overpass cat attacks Ada Quill." in table.seen(ada)
    assert "Throat bite" not in table.seen(ada)


def test_players_do_not_hear_the_figures_of_a_foes_block(table):
    table.do("maneuver", maneuver="block", who="Thug 1")
    table.attack("Thug 1", (1, 2, 3), with_="unarmed")
    assert "Thug 1 Blocks it." in table.seen(SCREEN)
    assert "1 + 2 + 3" not in table.seen(SCREEN)


def test_a_players_odds_average_over_a_partly_hidden_condition(table):
    def odds(condition):
        table.set_item("Service pistol", seen=(1, 1), condition=condition)
        return table.campaign.ask("attack-odds", who="Ada", target=["Thug 1"], seat=table.seat("Ada")).facts

    assert odds("B1") == odds("C3")


def test_an_effect_on_a_foe_leaves_no_trace_for_players(table):
    ada = table.seat("Ada")
    before = table.seen(ada), table.seen(SCREEN)
    assert "Hexed" in table.do("effect", name="Hexed", who=["Thug 1"], dcv=-2, absorb=9).text
    assert (table.seen(ada), table.seen(SCREEN)) == before
    table.do("effect", name="Hexed", who=["Thug 1"], lasts=0)
    assert (table.seen(ada), table.seen(SCREEN)) == before


def test_players_see_that_a_foe_cannot_act_and_never_why(table):
    ada = table.seat("Ada")
    table.do("effect", name="Hexed", who=["Thug 1"], lasts=2, unit="segments", no_actions=True, absorb=9)
    table.attack("Thug 1", (2, 2, 2), (3,), (2,), seat=ada)
    known = [table.seen(ada)]
    assert "unable to act" in known[0]
    table.until("Ada")
    known += [table.seen(ada), table.seen(SCREEN), repr(table.campaign.heard(ada, 500))]
    assert "loses the Phase" in known[-1]
    assert "hexed" not in "".join(known).lower()
