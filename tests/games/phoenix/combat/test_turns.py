import pytest

from scrounge import scratch_campaign
from scrounge.errors import Objection, Refusal

MISS = (6, 6, 6)


def test_phases_go_by_speed_and_then_by_dex(table):
    turns = []
    for _ in range(13):
        turns.append(table.turn)
        table.do("next")
    everyone = ["Ada Quill", "Rook Ibáñez", "Thug 1", "Thug 2"]
    slower = everyone[1:]
    assert turns == [
        *((12, name) for name in everyone),
        (3, "Ada Quill"),
        *((4, name) for name in slower),
        (6, "Ada Quill"),
        *((8, name) for name in slower),
        (9, "Ada Quill"),
    ]


@pytest.mark.parametrize(("verb", "fields"), [("leave", {"who": ["Thug 2"]}), ("clear-foes", {"who": ["Thug 2"]})])
def test_removing_the_last_combatant_on_its_own_turn_passes_the_turn_on(table, verb, fields):
    table.until("Thug 2")
    table.do(verb, **fields)
    assert table.turn == (3, "Ada Quill")


def test_removing_someone_else_leaves_the_turn_where_it_is(table):
    table.until("Thug 1")
    table.do("leave", who=["Ada"])
    assert table.turn == (12, "Thug 1")


def test_the_dead_and_the_knocked_out_are_skipped(table):
    table.do("hurt", damage="10d6 killing", who=["Thug 1"], dice=[6] * 10)
    table.set_health("Rook", stun=-25)
    table.do("next")
    assert (table.who("Thug 1").status, table.turn) == ("dead", (12, "Thug 2"))


def test_whoever_is_felled_on_their_own_turn_loses_it(table):
    table.do("hurt", damage="7d6", who=["Ada"], dice=[5] * 7)
    assert table.turn == (12, "Rook Ibáñez")


def test_a_quicker_newcomer_waits_for_the_present_phase_and_then_acts(table):
    table.until("Rook")
    table.do("foe", foe="Overpass cat")
    assert table.turn == (12, "Rook Ibáñez")
    table.do("next")
    assert table.turn == (12, "Overpass cat")
    table.do("next")
    assert table.turn == (12, "Thug 1")


def test_someone_who_left_can_join_again_but_not_twice(table):
    table.do("leave", who=["Rook"])
    table.do("join", who=["Rook"])
    with pytest.raises(Refusal, match="in the fight already"):
        table.do("join", who=["Rook"])


def test_acting_out_of_turn_warns_and_the_gm_can_go_ahead(table):
    with pytest.raises(Objection, match="not Thug 1's Phase"):
        table.attack("Ada", MISS, who="Thug 1")
    table.attack("Ada", MISS, who="Thug 1", anyway=True)
    assert table.turn == (12, "Ada Quill")


def test_a_player_can_neither_go_ahead_nor_end_anothers_phase(table):
    with pytest.raises(Objection):
        table.attack("Thug 1", seat=table.seat("Rook"), anyway=True)
    with pytest.raises(Objection):
        table.do("next", seat=table.seat("Rook"))


def test_a_held_phase_is_taken_once_at_any_moment(table):
    table.do("hold")
    table.until("Thug 1")
    table.attack("Thug 1", MISS, who="Ada")
    assert table.turn == (12, "Thug 1")
    with pytest.raises(Objection):
        table.attack("Thug 1", MISS, who="Ada")


def test_a_held_phase_is_lost_when_the_next_begins(table):
    table.do("hold")
    table.until("Ada")
    table.do("next")
    assert not table.state("Ada").holding


def test_aborting_to_a_dodge_spends_the_next_phase_and_lasts_until_the_one_after(table):
    table.do("maneuver", maneuver="dodge", who="Rook")
    assert (table.turn, table.dcv("Rook")) == ((12, "Ada Quill"), 8)
    table.do("next")
    assert (table.turn, table.dcv("Rook")) == ((12, "Thug 1"), 8)
    table.until("Rook")
    assert (table.fight.segment, table.dcv("Rook")) == (4, 5)


def test_nobody_aborts_twice_or_in_the_segment_of_their_attack(table):
    table.attack("Thug 1", MISS)
    table.do("maneuver", maneuver="dodge", who="Thug 2")
    for who, why in (("Ada", "has acted"), ("Thug 2", "already aborted")):
        with pytest.raises(Objection, match=why):
            table.do("maneuver", maneuver="dodge", who=who)


def test_the_surprised_lose_the_opening_segment_at_half_dcv(standoff):
    standoff.do("start-fight", surprise="party")
    assert (standoff.turn, standoff.dcv("Ada")) == ((12, "Thug 1"), 3)
    standoff.until("Ada")
    assert (standoff.fight.segment, standoff.dcv("Ada")) == (3, 5)


def test_two_half_moves_end_a_phase_and_armor_shortens_them(table):
    table.do("move", metres=8)
    assert table.turn == (12, "Ada Quill")
    table.do("move", metres=8)
    with pytest.raises(Objection, match="can move 11 m"):
        table.do("move", metres=12)


def test_a_named_effect_changes_values_and_runs_out_on_time(table):
    table.do("effect", name="Tangled", who=["Rook"], lasts=5, unit="segments", dcv=-2, no_actions=True)
    table.do("next")
    assert (table.turn, table.dcv("Rook")) == ((12, "Thug 1"), 3)
    table.until("Rook")
    assert (table.fight.segment, table.dcv("Rook"), table.who("Rook").effects) == (8, 5, ())


def test_the_turn_stops_when_nobody_can_act(table):
    for name in ("Ada", "Rook", "Thug 1", "Thug 2"):
        table.set_health(name, stun=-40)
    assert "nobody can act" in table.do("next").text


def test_undo_steps_back_through_a_fight_one_action_at_a_time_and_across_its_end(standoff):
    steps = [
        lambda: standoff.do("start-fight"),
        lambda: standoff.attack("Thug 1", (1, 1, 1), (6,), (3,)),
        lambda: standoff.attack("Thug 1", (1, 1, 1), (1, 1, 1), (1, 1, 1), burst=True, seed=1),
        lambda: standoff.do("next"),
        lambda: standoff.do("end-fight"),
        lambda: standoff.do("make-all", seed=1),
    ]
    states = []
    for step in steps:
        states.append(standoff.campaign.show())
        step()
    for state in reversed(states):
        standoff.campaign.undo()
        assert standoff.campaign.show() == state


def test_reopening_a_campaign_rolls_nothing_again(cli):
    cli("new night.scrounge --game phoenix")
    for line in ("quick-foe Chief --body 13 --resistant 4 --con 20", "start-fight", "hurt 2d6K chief --dice 5,5,1"):
        cli(f"-c night.scrounge {line}")
    assert cli.json("-c night.scrounge show") == cli.json("-c night.scrounge show")
    assert cli.json("-c night.scrounge recover")["body"] == 13 - 6


def test_a_fight_needs_someone_in_it():
    with scratch_campaign("phoenix") as campaign, pytest.raises(Refusal, match="Nobody is here"):
        campaign.do("start-fight")
