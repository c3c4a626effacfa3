"""Movement on a map. Under her load Bramble moves 30 feet in a round, or runs 90."""

import pytest

from scrounge.errors import Objection
from scrounge.games.mutant_future.combat.tracker import on_map
from scrounge.games.mutant_future.rules.movement import stated_speeds
from scrounge.games.wasteland.fight_screen.view import choices_of
from scrounge.kit.seats import GM
from tests.games.mutant_future.combat.words import always, change, gift


def paces(table, name="Bramble"):
    return {each.name: on_map.distance(each.metres) for each in on_map.paces(table.campaign.world(), table[name])}


def test_a_move_leaves_the_attack_and_comes_before_it(table, ground):
    ground.rats((7, 10))
    assert paces(table) == {"Move": "30 ft", "Run": "90 ft"}
    ground.walk("Bramble", 4)
    assert paces(table) == {"Move": "10 ft", "Run": "70 ft"}
    ground.walk("Bramble", 6)
    table.attack("Bramble", "Rat", 2, seat=table.player)
    assert paces(table) == {}
    table.rounds()
    assert paces(table)["Move"] == "30 ft"


def test_a_run_takes_the_round(table, ground):
    ground.rats((19, 10))
    with pytest.raises(Objection, match="That is 96 ft, and Bramble can go 90 ft"):
        ground.walk("Bramble", 18, 13)
    ground.walk("Bramble", 18)
    with pytest.raises(Objection, match="has run"):
        table.attack("Bramble", "Rat")


@pytest.mark.parametrize(
    ("written", "speeds"),
    [
        ("150' (50')", (150, 0)),
        ("90' (30'), swim 90' (30'), fly 150' (50')", (90, 150)),
        ("Fly: 240' (80')", (0, 240)),
        ("swim 180' (60')", (180, 0)),
        ("rooted", (0, 0)),
        ("", (None, 0)),
    ],
)
def test_a_stat_lines_speeds(written, speeds):
    assert stated_speeds(written) == speeds


def test_a_foe_moves_as_its_stat_line_says_and_half_as_fast_when_slowed(table, ground):
    ground.rats((19, 10))
    table.do("edit", what="Rat", field="foe.movement", value="180' (60')")
    assert paces(table, "Rat") == {"Move": "60 ft", "Run": "180 ft"}
    table.do("afflict", who="Rat", effect="slowed", rounds="3")
    assert paces(table, "Rat") == {"Move": "30 ft", "Run": "90 ft"}


@pytest.mark.parametrize(("flies", "left"), [(False, "10 ft"), (True, "35 ft")])
def test_rough_ground_costs_double_except_to_a_flier(table, ground, flies, left):
    if flies:
        table.mutate("Bramble", "Wings", always(gift("flight"), change("flying", 180)))
    ground.rats((19, 10))
    ground.draw("rough", 1, 0, 5, 20)
    ground.walk("Bramble", 2)
    assert paces(table)["Move"] == left


def test_a_pit_stops_hurts_and_fells_whoever_walks_into_it(table, ground):
    table.do("edit", what="Bramble", field="mutations", value="none")
    ground.rats((19, 10))
    ground.draw("pit", 2, 0, 3, 20)
    assert ground.walk("Bramble", 5, dice=[4]).facts["x"] == 2
    assert (table["Bramble"].hp, table["Bramble"].has("prone")) == (43, True)


@pytest.mark.parametrize(("hazard", "dice"), [("fire", [5]), ("poison", [1, 2, 3]), ("radiation", [1, 2, 3])])
def test_a_hazard_is_suffered_on_the_way_through(table, ground, hazard, dice):
    ground.draw(hazard, 2, 0, 3, 20)
    ground.walk("Bramble", 5, dice=dice)
    assert table["Bramble"].hp == 42


def test_players_see_how_hurt_a_foe_looks_and_nothing_of_the_numb(table, ground):
    ground.rats((5, 10))
    table.mutate("Bramble", "Numb", always(gift("numb")))
    for name in ("Rat", "Bramble"):
        table.do("hurt", who=name, amount="25")

    def seen(seat, name):
        standing = on_map.standing(table.campaign.world(seat), table[name])
        return standing.wounds, len(standing.meters)

    assert [seen(table.player, name) for name in ("Rat", "Bramble")] == [("badly hurt", 0), ("unhurt", 0)]
    assert [seen(GM, name) for name in ("Rat", "Bramble")] == [("badly hurt", 1)] * 2


def test_every_choice_is_a_tap_with_a_line_of_what_it_does(table, ground):
    table.arm("oil", "Stimshot A", "Lantern")
    ground.rats((1, 10))
    table.do("afflict", who="Bramble", effect="burning", rounds="3")
    choices = {each.key: each for each in choices_of(table.campaign.world(table.player), table["Bramble"])}
    assert next(iter(choices)) == "Attacks: Sword, long"
    assert choices["Attacks: Mind Thrust"].says == "3d6, mental, 50 ft"
    assert choices["Attacks: Oil, 1-pint flask"].area == ("radius", 1.524)
    assert {"Gear: Stimshot A", "Gear: Light: Lantern", "Maneuvers: Beat out the flames"} < choices.keys()
    assert all(each.says and not each.barred for each in choices.values())
    table.attack("Bramble", "Rat", 2)
    after = {each.key: each.barred for each in choices_of(table.campaign.world(), table["Bramble"])}
    assert after["Attacks: Mind Thrust"] == after["Gear: Stimshot A"] == "Bramble has acted in this round."
