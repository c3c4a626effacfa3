import pytest

from scrounge import new_campaign, open_campaign
from scrounge.errors import Objection, Refusal
from scrounge.kit.records import Owed


def owed(table):
    return [each.name for each in table.campaign.world().all(Owed)]


@pytest.mark.parametrize(
    ("verb", "fields"),
    [
        ("leave", {"who": "Rat 2"}),
        ("remove", {"what": "Rat 2"}),
        ("clear-foes", {"who": "Rat 2"}),
        ("hurt", {"who": "Rat 2", "amount": "99"}),
    ],
)
def test_removing_the_last_combatant_on_its_own_turn_passes_the_turn_on(table, verb, fields):
    table.rats(2)
    table.start(6, 1)
    table.do("next")
    table.do("next")
    assert table.turn == (1, "Rat 2")
    table.do(verb, fields, dice=[5, 2])
    assert table.turn == (2, "Bramble")


def test_removing_someone_earlier_in_the_order_leaves_the_turn_alone(table):
    table.rats(3)
    table.start(1, 6)
    table.do("next")
    table.do("leave", who="Rat 1")
    assert table.turn == (1, "Rat 2")


def test_the_dead_and_the_helpless_are_skipped(table):
    table.rats(3)
    table.start(6, 1)
    table.do("hurt", who="Rat 1", amount="10")
    table.do("afflict", who="Rat 2", effect="sleep", rounds=5)
    table.do("next")
    assert table.turn == (1, "Rat 3")


def test_someone_who_joins_before_their_sides_turn_acts_in_this_round(table):
    table.rats()
    table.start(6, 1)
    table.do("foe", foe="Rat")
    table.do("next")
    table.do("next")
    assert table.turn == (1, "Rat 2")


def test_someone_who_joins_after_their_sides_turn_waits_for_the_next_round(table):
    table.rats()
    table.start(1, 6)
    table.do("next")
    table.do("foe", foe="Rat")
    assert table.turn == (1, "Bramble")
    table.do("next", dice=[1, 6])
    table.do("next")
    assert table.turn == (2, "Rat 2")


def test_a_third_side_rolls_its_own_initiative(table):
    table.rats(2)
    table.start(6, 1)
    table.do("join", who="Rat 2", side="Rivals", dice=[3])
    table.do("next")
    assert table.turn == (1, "Rat 2")


def test_individual_initiative_adds_dex(table):
    table.do("set", option="initiative", value="individual")
    table.rats(2)
    table.start(4, 6, 4)
    order = []
    for _ in range(3):
        order.append(table.turn[1])
        table.do("next")
    assert order == ["Rat 1", "Bramble", "Rat 2"]


def test_tied_sides_can_kill_each_other(table):
    table.rats(hp="1", damage="50")
    table.start(3, 3)
    table.attack("Bramble", "Rat", 15, 1)
    table.attack("Rat", "Bramble", 16)
    assert table["Bramble"].hp == 47
    table.do("next")
    table.do("next")
    assert (table["Bramble"].status, table["Rat"].status) == ("dead", "dead")


def test_when_both_sides_are_surprised_the_first_round_is_lost(table):
    table.rats()
    assert "Nobody can act" in table.do("start-fight", dice=[1, 2, 6, 1]).text
    table.do("next", dice=[6, 1])
    assert table.turn == (2, "Bramble")


def test_a_declared_shot_comes_before_its_sides_melee(table):
    table.rats(3)
    table.start(1, 6)
    table.do("declare", who="Rat 3", step="missile")
    assert table.turn == (1, "Rat 3")
    table.do("next")
    assert table.turn == (1, "Rat 1")


def test_those_who_have_attacked_ahead_of_their_place_are_passed_over(table):
    table.rats(3)
    table.start(1, 6)
    table.attack("Rat 2", "Bramble", 2)
    table.do("next")
    assert table.turn == (1, "Rat 3")


def test_an_attack_out_of_turn_warns_and_the_gm_can_go_ahead(table):
    table.rats()
    table.start(1, 6)
    with pytest.raises(Objection, match="Rat's turn, not Bramble's"):
        table.attack("Bramble", "Rat", 15, 3)
    table.attack("Bramble", "Rat", 15, 3, anyway=True)
    assert table["Rat"].hp == 6


@pytest.mark.parametrize("initiative", [(1, 6), (6, 1)])
def test_two_rounds_of_paralysis_cost_two_turns_whoever_goes_first(table, initiative):
    table.do("paste-foe", block="Ghoul: AC 7, HD 1, damage 1 + class 10 poison")
    table.start(*initiative)
    if table.turn[1] == "Bramble":
        table.do("next")
    table.attack("Ghoul", "Bramble", 20, 1, 2)
    first_turn_due = 1 if initiative == (1, 6) else 2
    while table.turn[1] != "Bramble":
        table.do("next")
    assert table.turn == (first_turn_due + 2, "Bramble")


def test_morale_is_due_at_the_first_death_and_when_half_are_down(table):
    table.rats(6, morale=8)
    table.start(6, 1)
    due = []
    for number in (1, 2, 3, 4):
        table.do("hurt", who=f"Rat {number}", amount="10")
        due.append(owed(table))
        if due[-1]:
            table.do("make-all", dice=[4, 4])
    assert due == [["Foes check morale: their first death"], [], ["Foes check morale: half are down"], []]
    with pytest.raises(Objection, match="passed two"):
        table.do("morale")


def test_morale_12_never_breaks(table):
    table.rats(2, morale=12)
    table.start(6, 1)
    table.do("hurt", who="Rat 1", amount="10")
    assert owed(table) == []


def test_only_the_beaten_give_xp(table):
    table.rats(4)
    table.start(6, 1)
    table.do("hurt", who="Rat 1", amount="10")
    table.do("clear-foes")
    table.do("leave", who="Rat 2", fled=True)
    table.do("leave", who="Rat 3")
    table.do("end-fight")
    assert table["Bramble"].xp == 6500 + 2 * 10


def test_wounds_last_between_fights(table):
    table.rats()
    table.start(6, 1)
    table.attack("Bramble", "Rat", 15, 3)
    table.do("next")
    table.attack("Rat", "Bramble", 16, 5)
    table.do("end-fight")
    table.start(6)
    table.do("join", who="Rat", dice=[1])
    assert (table["Bramble"].hp, table["Rat"].hp) == (42, 6)


@pytest.mark.parametrize("how", ["flees", "sleeps"])
def test_a_beaten_foe_is_not_in_the_next_fight_and_pays_once(table, how):
    table.rats()
    table.start(6, 1)
    if how == "flees":
        table.do("leave", who="Rat", fled=True)
    else:
        table.do("afflict", who="Rat", effect="sleep", rounds=100_000)
    assert table.do("end-fight").facts["xp"] == 10
    table.do("wait", days=2)
    table.rats(name="Newt")
    table.start(6, 1)
    assert [each.id for each in table.fight.entrants] == [table["Bramble"].id, table["Newt"].id]
    assert table.do("end-fight").facts["xp"] == 0


def test_hit_points_are_not_rolled_again_on_reopening(tmp_path):
    with new_campaign(tmp_path / "c.scrounge", "mutant-future") as campaign:
        campaign.do("foe", foe="Slag bear", count="6")
        campaign.do("start-fight")
        before = campaign.show()
    with open_campaign(tmp_path / "c.scrounge") as campaign:
        assert campaign.show() == before


def test_undo_steps_back_through_a_fight_and_across_its_end(table):
    steps = [
        lambda: table.rats(2, morale=7, hp="3"),
        lambda: table.start(6, 1),
        lambda: table.attack("Bramble", "Rat 1", 15, 3, with_="shortbow"),
        lambda: table.do("next"),
        lambda: table.attack("Rat 2", "Bramble", 16, 5),
        lambda: table.do("next"),
        lambda: table.do("end-fight"),
    ]
    states = []
    for step in steps:
        states.append(table.campaign.show())
        step()
    for state in reversed(states):
        table.campaign.undo()
        assert table.campaign.show() == state


@pytest.mark.parametrize("verb", ["next", "end-fight", "morale"])
def test_with_no_fight_the_trackers_commands_say_how_to_start_one(table, verb):
    with pytest.raises(Refusal, match="start-fight"):
        table.do(verb)
