"""Morale, at the table and in the simulator (P86, P87)."""

import pytest
from msgspec import structs

from scrounge.dice.source import TableDice
from scrounge.games.phoenix.combat.bestiary.listing import built_in_foes
from scrounge.games.phoenix.combat.simulator.encounter import against
from scrounge.games.phoenix.records import Item
from scrounge.games.phoenix.rules.morale import Member, Nerve, check_for, once_broken, shocks_to
from scrounge.kit.records import LOOT
from scrounge.kit.views import buttons_in

RANK, LEADER = Nerve(11), Nerve(13, leads=True)


def side(*down, leader=None):
    return [Member(RANK, each) for each in down] + ([] if leader is None else [Member(LEADER, leader)])


@pytest.mark.parametrize(
    ("members", "led", "needs"),
    [
        (side(True, False, False), False, 13),
        (side(True, False, False, leader=False), True, 15),
        (side(True, True, False, False), False, 11),
        (side(False, False, False, leader=True), False, 10),
    ],
)
def test_one_roll_is_made_at_the_worst_of_what_is_new(members, led, needs):
    check = check_for(RANK, shocks_to(members), (), led)
    assert check.needs == needs
    assert check_for(RANK, shocks_to(members), check.shocks, led) is None


def test_the_cornered_give_up_unless_they_are_beasts():
    assert [once_broken(Nerve(9, talks=talks), held) for talks in (True, False) for held in (False, True)] == [
        *("flees", "surrenders", "flees", None)
    ]


@pytest.fixture
def gang(standoff):
    """Makes a fight against three of a kind, of whom the first is down. Rook has the last Phase before theirs."""

    def make(foe):
        standoff.do("clear-foes", everyone=True)
        standoff.do("foe", foe=foe, count="3")
        standoff.do("start-fight")
        standoff.set_health(f"{foe} 1", stun=-40)
        standoff.until("Rook")
        return standoff

    return make


def test_whoever_fails_flees_with_their_gear_and_the_turn_passes_on(gang):
    table = gang("Road raider")
    told = table.do("next", dice=[5, 5, 4, 5, 4, 4]).text
    assert "5 + 5 + 4 = 14 against 13-" in told
    assert (table.state("Road raider 2").gone, table.turn) == ("fled", (12, "Road raider 3"))
    assert not table.campaign.world().held_by(Item, LOOT)
    assert "Road raider 2 flees." in (seen := table.seen(table.seat("Ada")))
    assert "against 13-" not in seen
    assert "nerve" not in table.do("next").text


def test_whoever_surrenders_drops_their_gear_and_can_be_talked_to(gang):
    table = gang("Starveling")
    table.do("next", dice=[6] * 6)
    assert [item.name for item in table.campaign.world().held_by(Item, LOOT)] == ["Rebar club"] * 2
    table.do("end-fight")
    (talk,) = (each for each in buttons_in(table.campaign.page("fight", table.seat("Ada"))) if each.verb == "sway")
    assert list(talk.args["them"]) == [table.who(f"Starveling {number}").id for number in (2, 3)]


@pytest.mark.parametrize(("option", "rolled"), [("advised", True), ("off", False)])
def test_the_gm_can_keep_the_choice(gang, option, rolled):
    table = gang("Road raider")
    table.do("set", option="morale", value=option)
    assert ("nerve" in table.do("next", dice=[6] * 6 * rolled).text) == rolled
    assert table.turn == (12, "Road raider 2")


def test_the_gm_can_call_for_a_check(gang):
    table = gang("Road raider")
    facts = table.do("morale", who=["Road raider 2", "Road raider 3"], modifier=-2, dice=[3, 3, 3, 3, 3, 4]).facts
    assert facts["morale"] == {"Road raider 2": "fights on", "Road raider 3": "flees"}


def test_in_the_simulator_the_timid_leave_the_field_alive(phoenix):
    def deaths_and_turns(morale):
        dogs = structs.replace(built_in_foes()["feral-dog"], morale=morale)
        contest = against(phoenix.world(), [(dogs, 6)])
        bouts = [contest.fight(TableDice(seed=seed)) for seed in range(20)]
        return sum(place > 1 for bout in bouts for place in bout.dead), sum(bout.length for bout in bouts)

    (timid_dead, timid_turns), (dead, turns) = deaths_and_turns(4), deaths_and_turns(0)
    assert 2 * timid_dead < dead
    assert timid_turns < turns
