import tomllib
from fractions import Fraction
from itertools import product

import pytest

from scrounge.errors import Refusal
from scrounge.forecast.simulator import simulate


def forecast(table, *sides, fights=400, **top):
    document = {"side": [{"name": f"Side {at}"} | side for at, side in enumerate(sides)], **top}
    return simulate(table.campaign.game.contest(table.campaign.world(), document), fights, seed=1, workers=1)


def side(**figures):
    return {"fighter": [{"hd": 1, "hp": 1, "ac": 9, "damage": "1"} | figures]}


def near(share, chance):
    return abs(share.share - chance) <= 4 * (chance * (1 - chance) / share.fights) ** 0.5


def test_the_chance_to_hit_and_to_kill_is_exact(table):
    table.rats(hp="7")
    facts = table.campaign.ask("attack-odds", who="Bramble", target="Rat").facts
    # 10 to 20 hit, and 1d8+1 reaches 7 on 6, 7 and 8.
    assert (facts["hit"], facts["kill"]) == ("11/20", str(Fraction(11, 20) * Fraction(3, 8)))


def test_a_routines_odds_equal_brute_force(table):
    table.rats(damage="1d4/1d4-1")
    table.do("edit", what="Bramble", field="hp", value="5")
    ways = list(product(range(1, 21), range(1, 5), repeat=2))
    kills = sum((a >= 16) * x + (b >= 16) * max(1, y - 1) >= 5 for a, x, b, y in ways)
    odds = table.campaign.odds("attack", who="Rat", target="Bramble")
    assert odds.chance(lambda outcome: outcome.killed) == Fraction(kills, len(ways))


def test_deadly_poison_counts_toward_the_chance_to_kill(table):
    table.do("paste-foe", block="Asp: AC 7, HD 1, damage 1 + class 12 poison")
    facts = table.campaign.ask("attack-odds", who="Asp", target="Bramble").facts
    assert facts["kill"] == str(Fraction(5, 20) * Fraction(11, 20))


def test_the_party_wins_the_reference_fight_about_38_times_in_100(table, samples):
    document = tomllib.loads((samples / "encounter.toml").read_text(encoding="utf-8"))
    result = simulate(table.campaign.game.contest(table.campaign.world(), document), 2_000, seed=1, workers=1)
    assert near(result.wins["Party"], 0.38)


@pytest.mark.parametrize("initiative", ["side", "individual"])
def test_a_duel_to_the_first_hit_agrees_with_its_exact_odds(table, initiative):
    result = forecast(table, side(), side(ac=4), fights=4_000, initiative=initiative)
    ours, theirs, first, tied = 5 / 20, 10 / 20, 15 / 36, 6 / 36
    ends = 1 - (1 - ours) * (1 - theirs)
    assert near(result.wins["Side 0"], (first * ours + (1 - first) * ours * (1 - theirs)) / ends)
    assert near(result.mutual_kills, tied * ours * theirs / ends)


def test_a_surprised_side_loses_the_first_round(table):
    result = forecast(table, side(level=20), side(level=20) | {"surprised": True})
    assert result.wins["Side 0"].share > 0.94


def test_a_side_that_breaks_loses_without_dying(table):
    result = forecast(table, side(hp=500), side(count=4, morale=2))
    assert result.wins["Side 0"].share == 1
    assert sum(fate.dies.share for fate in result.fates) < 1.2


def test_a_fight_that_nobody_can_win_is_a_draw(table):
    assert forecast(table, side(hp=5000), side(hp=5000), fights=3).draws.share == 1


def test_the_party_is_simulated_as_it_stands_with_its_wounds_and_its_ammunition(table):
    def wins():
        return table.campaign.ask("simulate-fight", foe="Asphalt boar", fights=300, seed=1).facts["wins"]["Party"]

    table.do("edit", what="Bramble", field="mutations", value="none")
    with_a_sword = wins()
    table.arm("Laser rifle")
    assert wins() > with_a_sword + 0.2
    table.do("edit", what="Laser rifle", field="loaded", value="0")
    assert wins() == with_a_sword
    table.do("hurt", who="Bramble", amount="40")
    assert wins() < with_a_sword / 2


@pytest.mark.parametrize(
    ("figures", "cause"),
    [({"damage": "1d"}, "1d"), ({"count": 0}, "count"), ({"armour": 3}, "armour"), ({"hd": "lots"}, "lots")],
)
def test_a_bad_encounter_is_refused_with_the_cause(table, figures, cause):
    with pytest.raises(Refusal, match=cause):
        forecast(table, side(), side(**figures))
