from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.play.mutations.rows import mutation_rows
from scrounge.games.mutant_future.play.sheet import ability_hint
from scrounge.games.mutant_future.records import Character
from scrounge.kit.seats import GM, Seat


def test_a_mutations_standing_is_in_sight_for_the_gm_and_a_tap_away_for_a_player(ring):
    ring.vic("Ability Boost")
    vic = ring.campaign.world().find(Character, "Vic")
    seats = (GM, Seat(role="player", name="Pat", characters=(vic.id,)))
    (gm,), (player,) = (mutation_rows(Figures(ring.campaign.world(seat), vic, [])) for seat in seats)
    assert "partly reported †" in [each.text for each in gm.badges]
    assert "Ours: the doubling" in gm.detail
    assert not any("reported" in each.text for each in player.badges)
    assert "Ours" not in player.detail
    assert "Scrounge chose the doubling, and the +4." in player.why


def test_a_figure_that_is_better_low_is_told_as_in_the_builder():
    assert ability_hint("CHA", 7) == "reactions 1 worse, 3 retainers"
    assert ability_hint("DEX", 13) == "missiles +1, AC 1 better"
