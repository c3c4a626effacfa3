"""The filters, against a plain reading of all that a seat has heard."""

from random import Random

import scrounge
from scrounge.campaign import log_search
from scrounge.campaign.log_search import Wanted
from scrounge.kit.seats import GM, SCREEN
from tests.games.wasteland.table import seat_of

WORDS = ("Émile", "copper", "well")


def test_a_seat_finds_just_what_it_heard_under_its_own_numbers(phoenix, monkeypatch):
    monkeypatch.setattr(log_search, "_CHUNK", 7)
    luck, seats = Random(1), [GM, SCREEN, seat_of(phoenix, "ada"), seat_of(phoenix, "rook")]
    for _ in range(2):
        for _ in range(25):
            if luck.random() < 0.3:
                phoenix.do("whisper", who=luck.choice(("ada", "rook")), text=luck.choice(WORDS))
            else:
                phoenix.do("note", text=luck.choice(WORDS), shared=luck.random() < 0.5)
        phoenix.undo()
        for seat in seats:
            heard = phoenix.heard(seat, -1)
            for before in (0, *range(1, len(heard) + 3, 2)):
                earlier = [it for it in heard if not before or it.number < before]
                fitting = [it for it in earlier if any("Émile" in line.text for line in it.lines)]
                assert [it for _, it in phoenix.log_search.find(seat, Wanted(words=["EMIL"]), 4, before)] == fitting[
                    -4:
                ]
                assert [it for _, it in phoenix.log_search.find(seat, Wanted(), 99, before)] == earlier
                first = phoenix.log_search.back_by(seat, 5, before)
                assert [it for _, it in phoenix.log_search.find(seat, Wanted(first=first or 1), 99, before)] == earlier[
                    -5:
                ]
                assert bool(first) == (len(earlier) > 5)


def test_the_words_that_only_the_gm_heard_find_nothing_for_a_player(phoenix):
    phoenix.do("learn", who="rook", what="Psychological Complication: Greedy")
    phoenix.do("invoke", who="rook", complication="greedy")
    greedy = Wanted(words=["invokes", "greedy"])
    found = [
        len(phoenix.log_search.find(seat, greedy, 9))
        for seat in (GM, seat_of(phoenix, "rook"), seat_of(phoenix, "ada"))
    ]
    assert found == [1, 1, 0]


def test_a_restored_log_is_read_afresh(tmp_path):
    with scrounge.new_campaign(tmp_path / "it.scrounge", "phoenix") as campaign:
        backup = scrounge.back_up(campaign)
        campaign.do("note", text="copper")
        assert campaign.log_search.find(GM, Wanted(words=["copper"]), 9)
        scrounge.restore(campaign.path, backup)
        campaign.do("note", text="tin")
        assert [bool(campaign.log_search.find(GM, Wanted(words=[word]), 9)) for word in ("copper", "tin")] == [
            False,
            True,
        ]
