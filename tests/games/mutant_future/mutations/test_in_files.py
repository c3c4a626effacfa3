from scrounge import scratch_campaign
from tests.games.mutant_future.mutations.conftest import Ring


def test_a_file_keeps_each_kind_and_the_way_that_a_mutation_is_in_use(ring):
    had = ["Ability Boost", "Density Alteration (Others)", "Metamorph (wolf)", "Aberrant Form (enlarged, legs)"]
    ring.vic(*had, "Hemophilia")
    ring.use("Boost", 9, option="DEX")
    ring.use("Density", on=["Vic"], option="Double size")
    ring.use("Metamorph")
    ring.do("hurt", who="Vic", amount="1", dice=[1])
    with scratch_campaign("mutant-future") as campaign:
        other = Ring(campaign)
        other.do("add", files=[ring.ask("download", who="Vic").file])
        assert other.who("Vic").has("bleeding")
        other.wait(rounds=2)
        figures = other.figures("Vic")
        assert (figures.abilities.STR, figures.abilities.DEX, figures.height) == (10, 20, 12)
        assert other.who("Vic").has("transformed")
        assert other.who("Vic").mutations == ring.who("Vic").mutations


def test_one_who_feels_no_pain_learns_nothing_of_their_wounds_from_their_file(ring):
    def players_file():
        return ring.ask("download", who="Vic", seat=ring.seat("Vic")).file

    ring.vic("Pain Insensitivity")
    whole = players_file()
    ring.do("hurt", who="Vic", amount="7")
    assert players_file() == whole
