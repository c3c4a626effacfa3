"""How strangers take to the party (P84, P85)."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from msgspec import json

from scrounge.errors import Objection
from scrounge.forecast.odds import odds_of
from scrounge.games.phoenix.records import Character
from scrounge.games.phoenix.rules.attitudes import roll_attitude


def attitude(evening, name):
    return evening.campaign.world().find(Character, name).attitude


def seen(evening):
    seat = evening.seat("Rook")
    heard = [line.text for entry in evening.campaign.heard(seat, 50) for line in (*entry.lines,)]
    return json.encode([evening.campaign.page("party", seat), heard]).decode()


def test_the_odds_of_each_attitude():
    totals = Counter(map(sum, product(range(1, 7), repeat=3)))
    bands = {"hostile": (3, 5), "unfriendly": (6, 8), "neutral": (9, 12), "friendly": (13, 15), "helpful": (16, 18)}
    expected = {
        name: Fraction(sum(totals[n] for n in range(low, high + 1)), 216) for name, (low, high) in bands.items()
    }
    assert dict(odds_of(roll_attitude, 0).items()) == expected


def test_a_group_rolls_once_with_its_temper_and_players_see_only_a_manner(evening):
    evening.do("foe", foe="road-raider", count="2")
    bonus = evening.campaign.world().find(Character, "Rook").profile.characteristics.roll("PRE") - 11
    evening.do("attitude", them=["Road raider 1", "Road raider 2"], by="Rook", modifier=-bonus, dice=[3, 3, 2])
    assert [attitude(evening, f"Road raider {number}") for number in (1, 2)] == ["hostile"] * 2
    assert "cold" in seen(evening)
    assert "hostile" not in seen(evening)


def test_the_two_faced_seem_warm(evening):
    evening.do("foe", foe="diner-cannibal")
    evening.do("attitude", them=["Diner cannibal"], dice=[1, 1, 1])
    assert attitude(evening, "Diner cannibal") == "hostile"
    assert "warm" in seen(evening)


def test_talk_wins_two_steps_at_most_and_pestering_loses_one(evening):
    evening.do("foe", foe="starveling")
    evening.do("edit", what="Starveling", field="attitude", value="unfriendly")
    evening.do("sway", who="Rook", them=["Starveling"], skill="Conversation", modifier=6, dice=[1, 1, 1, 6, 6, 5])
    assert attitude(evening, "Starveling") == "friendly"
    told = evening.do("sway", who="Rook", them=["Starveling"], dice=[6, 6, 6, 3, 3, 3]).text
    assert "-2 for trying again" in told
    assert attitude(evening, "Starveling") == "neutral"


def test_a_beast_is_handled_and_not_talked_to(evening):
    evening.do("foe", foe="feral-dog")
    with pytest.raises(Objection, match="cannot be won over"):
        evening.do("sway", who="Rook", them=["Feral dog"], skill="Persuasion")
    assert "Animal Handler" in evening.do("sway", who="Rook", them=["Feral dog"]).text


def test_whoever_is_attacked_turns_hostile(evening):
    evening.do("foe", foe="glowing-man")
    evening.do("edit", what="Glowing man", field="attitude", value="helpful")
    evening.do("start-fight")
    evening.do("attack", who="Ada", target=["Glowing man"], anyway=True)
    assert attitude(evening, "Glowing man") == "hostile"
