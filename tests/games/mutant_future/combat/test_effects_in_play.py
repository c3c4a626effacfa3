"""Several targets, bursts, and each part of the vocabulary of effects, played through commands."""

from fractions import Fraction

import pytest

from scrounge.dice.source import TableDice
from scrounge.errors import Objection, Refusal
from scrounge.kit.basics.notes import Note
from scrounge.kit.pages import BANNER
from scrounge.kit.seats import GM


def used(*does, **more):
    return {"when": "used", "does": does, **more}


def damage(dice, type=""):
    return {"kind": "damage", "dice": dice, "type": type}


def hit_points(table, count):
    return [table[f"Rat {number + 1}"].hp for number in range(count)]


def test_one_sword_does_not_strike_four_foes(table):
    table.rats(4)
    with pytest.raises(Objection, match="more attacks"):
        table.attack("Bramble", ["Rat 1", "Rat 2", "Rat 3", "Rat 4"], with_="sword")
    with pytest.raises(Refusal, match="Only an area attack"):
        table.attack("Bramble", ["Rat 1", "Rat 2"], with_="sword", times=1)


def test_three_shots_are_shared_between_two_targets(table):
    table.arm("Assault rifle")
    table.rats(2)
    table.attack("Bramble", ["Rat 1", "Rat 2"], 15, 1, 15, 2, 15, 4, with_="Assault rifle", times=3, damage="1d6")
    assert hit_points(table, 2) == [10 - 1 - 4, 10 - 2]


@pytest.mark.parametrize(("dice", "taken"), [([8], 20), ([7, 3], 20), ([7, 4], 10), ([7, 6], 10)])
def test_a_grenade_is_thrown_at_a_spot_and_a_miss_lands_near_it(table, dice, taken):
    table.arm("Fragmentation grenade")
    table.rats(2, hp="30", ac=-5)
    table.attack("Bramble", ["Rat 1", "Rat 2"], *dice, *[4] * 5, 1, 1, with_="grenade")
    assert hit_points(table, 2) == [30 - taken] * 2


def test_oil_burns_as_it_lands_and_once_more(table):
    table.arm("Oil, 1-pint flask")
    table.rats(hp="30")
    table.start(6, 1)
    table.attack("Bramble", "Rat", 15, 4, with_="oil")
    table.do("next")
    table.do("next", dice=[7, 6, 1])
    assert (table["Rat"].hp, table["Rat"].effects) == (30 - 4 - 7, ())


def test_two_blows_on_a_doubled_mind_work_outside_a_fight_as_the_odds_say(table):
    table.do("paste-foe", block="Twin: AC 7, HD 20 hp, damage 1d4, Mutations: dual cerebellum")
    table.do("custom-mutation", name="Mind Thrust", attack="mental")
    fields = {"who": "Bramble", "target": "Twin", "with_": "mind", "damage": "6"}
    assert table.campaign.odds("attack", fields, times=2).chance(lambda it: it.damage) == Fraction(16, 25)
    assert [table.do("attack", fields, dice=[5]).facts["damage"] for _ in range(2)] == [0, 6]


def test_the_damage_reported_is_what_is_taken_and_players_hear_only_what_was_dealt(table):
    table.rats(hp="30")
    table.mutate("Rat", "Thin skin", {"does": [{"kind": "resist", "percent": 200}]})
    assert table.attack("Bramble", "Rat", 15, 4).facts["damage"] == 10
    heard = table.attack("Bramble", "Rat", 15, 4, seat=table.player)
    assert (table["Rat"].hp, heard.headline) == (10, "Bramble hits Rat: 5 damage")
    assert [each.get("needs") or each.get("hp") for each in heard.events] == [None] * 3


def test_a_pool_is_spent_first_and_a_recharge_must_be_waited_for(table):
    table.mutate(
        "Bramble", "Screen", used({"kind": "absorb", "points": "5"}, lasts="1 hour", cost={"recharge": "2 hours"})
    )
    table.do("use-mutation", who="Bramble", mutation="Screen")
    assert table.do("hurt", who="Bramble", amount="7").facts["hp"] == 45
    with pytest.raises(Objection, match="not ready"):
        table.do("use-mutation", who="Bramble", mutation="Screen")


def test_an_area_strikes_all_who_are_named_and_spares_the_immune(table):
    table.rats(3)
    table.mutate("Bramble", "Flare", used(damage("1d6", "heat"), on="area", area={"size": 10}))
    table.mutate("Rat 2", "Asbestos", {"does": [{"kind": "resist", "types": ["heat"]}]})
    table.do("use-mutation", who="Bramble", mutation="Flare", on=["Rat 1", "Rat 2"], dice=[4])
    assert hit_points(table, 3) == [6, 10, 10]


def test_spines_hurt_whoever_touches_them_and_not_an_archer(table):
    table.rats(hp="30")
    table.mutate("Rat", "Spines", {"when": "when touched", "on": "target", "does": [damage("3")]})
    table.attack("Bramble", "Rat", 15, 1, with_="shortbow")
    table.attack("Bramble", "Rat", 15, 1, with_="sword")
    assert table["Bramble"].hp == 44


def test_what_works_each_day_works_at_each_midnight(table):
    table.rats()
    table.mutate("Rat", "Rot", {"when": "each day", "does": [damage("2")]})
    table.do("wait", days=3)
    assert table["Rat"].hp == 4


def test_a_cure_ends_a_status_on_another(table):
    table.rats()
    table.mutate("Bramble", "Rouse", used({"kind": "cure", "status": "sleep"}, on="target"))
    table.do("afflict", who="Rat", effect="sleep", rounds=9)
    table.do("use-mutation", who="Bramble", mutation="Rouse", on="Rat")
    assert not table["Rat"].helpless


def test_a_question_waits_for_the_gm_whose_answer_goes_to_that_player(table):
    table.mutate("Bramble", "Hunch", used({"kind": "question", "text": "What is behind the door?"}))
    table.do("use-mutation", who="Bramble", mutation="Hunch", seat=table.player)
    assert "What is behind the door?" in str(table.campaign.page(BANNER))
    table.do("answer", text="Bees.")
    assert [(it.text, it.reader) for it in table.campaign.world().all(Note)] == [("Bees.", table["Bramble"].id)]
    with pytest.raises(Refusal, match="No question"):
        table.do("answer", text="More bees.")


def test_each_roll_has_its_name_and_its_roller(table):
    table.do("paste-foe", block="Asp: AC 7, HD 9 hp, damage 1d4 + class 2 poison")
    rolls = []
    for verb, fields, faces in [
        ("start-fight", {"surprise": "nobody"}, [1, 6]),
        ("attack", {"who": "Asp", "target": "Bramble"}, [20, 1, 1, 1, 1]),
    ]:
        table.campaign.act(verb, fields, dice := TableDice(faces), GM, False, False)
        rolls += [(f"{roll.dice} {roll.name}", table[roll.by].name) for roll in dice.rolls]
    assert rolls == [
        ("d6 for initiative", "Bramble"),
        ("d6 for initiative", "Asp"),
        ("d20 to hit", "Asp"),
        ("d4 damage", "Asp"),
        ("d20 to save against poison", "Bramble"),
        ("2d6 poison damage", "Bramble"),
    ]
