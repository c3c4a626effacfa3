"""How a use is told."""

from scrounge.games.mutant_future.foes.foe import FoeAttack


def test_rain_is_no_attack_and_gathers_for_everyone_at_once(ring):
    ring.vic("Control Weather")
    ring.foe()
    ring.do("inflict", who="Vic", ailment="thirst")
    outcome = ring.use("Control Weather", 3, on=["Vic", "Ox"], option="Rain")
    told = outcome.text
    assert ring.rounds_left("Vic") == ring.rounds_left("Ox") == [4]
    assert "Vic and Ox: under a gathering sky for 4 rounds" in str(outcome.headline)
    assert not any(word in told for word in ("hits", "attacks", "Gale", "Fog"))
    assert "Vic is no longer thirsty" in ring.wait(rounds=5).text


def test_a_teleport_tells_its_risk_only_where_it_is_run(ring):
    ring.vic("Teleport")
    told = ring.use("Teleport", option="well known").text
    assert ("vanishes, and turns up elsewhere" in told, "within 20 miles" in told, "10d6" in told) == (
        True,
        True,
        False,
    )
    assert "Only that way: 25% of the time, 10d6 damage" in ring.use("Teleport", 99, option="strange").text


def test_a_drawback_is_named_as_it_bites(ring):
    ring.vic("Hemophilia")
    ring.foe()
    told = ring.attack("Ox", "Vic", 19, 2, 3).text
    assert ("Ox attacks Vic: " in told, "bleeding for 3 rounds, from Hemophilia" in told) == (True, True)
    assert "Hemophilia" in ring.wait(rounds=1).text


def test_a_special_attack_asks_in_plain_words():
    (question,) = FoeAttack(note="special").effect.does
    assert question.text.startswith("Its hit has a special effect")
