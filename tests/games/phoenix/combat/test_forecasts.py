from fractions import Fraction
from itertools import product

import pytest

from scrounge.dice.source import QuickDice
from scrounge.errors import Refusal, TooMuchWork
from scrounge.forecast.simulator import simulate
from scrounge.games.phoenix.combat.bestiary.listing import built_in_foes
from scrounge.games.phoenix.combat.simulator.encounter import read_encounter

DUELIST = {"name": "Duelist", "body": 1, "damage": "5d6 killing", "range": 10, "end": 1000}


def forecast(table, who="Ada", **fields):
    return table.campaign.ask("attack-odds", who=who, target=["Thug 1"], **fields).facts


def encounter(campaign, ours, theirs, **more):
    sides = [{"name": "Us", "fighter": [ours]}, {"name": "Them", "fighter": [theirs], **more}]
    return read_encounter(campaign.world(), {"game": "phoenix", "side": sides})


def test_an_attacks_chances_agree_with_brute_force(table):
    table.set_health("Thug 1", stun=14, body=2)
    hit = Fraction(160, 216)
    wounds = [(max(body * times - 6, body - 2), body - 2) for body, times in product(range(2, 8), (1, 2, 3))]
    expected = {
        "wound": sum(body > 0 for _, body in wounds),
        "stun": sum(stun > 12 for stun, _ in wounds),
        "drop": sum(stun >= 14 for stun, _ in wounds),
        "dying": sum(body >= 2 for _, body in wounds),
        "kill": 0,
    }
    facts = forecast(table)
    assert Fraction(facts["hit"]) == hit
    assert {name: Fraction(facts[name]) for name in expected} == {name: hit * n / 18 for name, n in expected.items()}


def test_a_short_burst_agrees_with_brute_force(table):
    table.do("make-item", name="Twin", to="Ada", condition="pristine", damage="1d6 killing", autofire=2, range=50)
    table.do("edit", what="Thug 1", field="foe.con", value="8")
    hits = [max(body * times - 6, body - 2, 0) for body, times in product(range(1, 7), (1, 2, 3))]
    bursts = [
        both[: 0 if sum(roll) > 12 else 1 if sum(roll) > 10 else 2]
        for roll, both in product(product(range(1, 7), repeat=3), product(hits, repeat=2))
    ]
    facts = forecast(table, with_="twin", burst=True)
    assert Fraction(facts["mean_stun"]) == Fraction(sum(map(sum, bursts)), len(bursts))
    assert Fraction(facts["stun"]) == Fraction(sum(max(each, default=0) > 8 for each in bursts), len(bursts))


def test_a_jam_counts_against_the_chance_to_hit(table):
    table.set_item("Service pistol", condition="B4")
    assert Fraction(forecast(table)["hit"]) == Fraction(5, 8) * Fraction(160, 216)


def test_a_five_shot_burst_with_hit_locations_is_exact(table):
    table.do("set", option="hit_locations", value="yes")
    facts = forecast(table, who="Rook", burst=True)
    assert facts["exact"] and Fraction(facts["hit"]) == Fraction(181, 216)


def test_work_past_the_cap_is_refused_with_an_offer_to_sample(table):
    table.do("make-item", name="Minigun", to="Ada", condition="pristine", damage="8d6 killing", autofire=20, range=100)
    with pytest.raises(TooMuchWork, match="--sample"):
        forecast(table, with_="minigun", burst=True)
    sampled = forecast(table, with_="minigun", burst=True, sample=True)
    assert Fraction(sampled["hit"]) == pytest.approx(160 / 216, abs=0.02)


def test_the_simulator_wins_as_often_as_the_exact_odds_say(phoenix):
    # Any hit ends it, each hits 5 times in 8, and the quicker shoots first: 1 / (1 + 3/8).
    contest = encounter(phoenix, {**DUELIST, "dex": 11}, DUELIST)
    assert simulate(contest, 4000, seed=1, workers=1).wins["Us"].share == pytest.approx(8 / 11, abs=0.02)


def test_a_fight_that_nobody_can_win_is_a_draw(phoenix):
    wall = {"name": "Wall", "pd": 50}
    assert encounter(phoenix, wall, wall).fight(QuickDice(1)).draw


def test_the_surprised_face_two_shots_at_half_dcv_before_their_first(phoenix):
    contest = encounter(phoenix, {**DUELIST, "dex": 11}, DUELIST, surprised=True)
    expected = 1 - (56 / 216) ** 2 * 8 / 11
    assert simulate(contest, 4000, seed=1, workers=1).wins["Us"].share == pytest.approx(expected, abs=0.012)


def test_the_party_is_taken_as_it_stands_and_its_costs_are_counted(standoff):
    def simulated():
        return standoff.campaign.ask("simulate-fight", foe="Road raider", count=2, fights=200, seed=1).facts

    before, state = simulated(), standoff.campaign.show()
    assert before == simulated() and state == standoff.campaign.show()
    assert all(before["tallies"][cost] > 0 for cost in ("jams and burnouts", "items in worse condition"))
    standoff.set_health("Ada", stun=-40)
    standoff.set_item("rifle", ammo_roll=0)
    standoff.set_health("Rook", stun=1)
    assert simulated()["wins"]["The party"] < before["wins"]["The party"] - 0.2


@pytest.mark.parametrize(
    ("fighter", "why"),
    [
        ({"name": "Gnat", "hp": 3}, "hp"),
        ({"name": "Gnat", "count": 101}, "count"),
        ({"foe": "Dragon"}, "No foe"),
        ({"name": "Gnat", "damage": "1d8"}, "not damage"),
    ],
)
def test_a_bad_encounter_is_refused_with_its_cause(phoenix, fighter, why):
    with pytest.raises(Refusal, match=why):
        encounter(phoenix, fighter, {"name": "Other"})


def test_every_built_in_foe_is_ours_and_fights_with_each_of_its_attacks(table):
    foes = built_in_foes().values()
    assert len(foes) >= 20
    for foe in foes:
        assert foe.source == "ours" and foe.description and foe.tactics
        table.do("foe", foe=foe.id)
        for weapon in (*foe.attacks, *(gear for gear in foe.gear if gear.kind == "weapon")):
            assert "no Weapon Familiarity" not in (
                told := table.attack("Thug 1", who=foe.name, with_=weapon.name, seed=3, anyway=True).text
            )
            assert "STR Minimum" not in told
            table.campaign.undo()
    assert table.campaign.page("fight").blocks and table.campaign.page("foes").blocks
