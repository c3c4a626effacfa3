"""One search, links both ways, notes with titles, and handouts."""

from io import BytesIO

import pytest
from PIL import Image

from scrounge import Refusal, Seat, Upload
from scrounge.kit import pages
from scrounge.kit.records import Character, Note
from scrounge.kit.seats import GM, SCREEN


@pytest.fixture
def ada(phoenix):
    return Seat(role="player", name="Pat", characters=(phoenix.world().find(Character, "Ada").id,))


def found(campaign, words, seat=GM):
    return [hit["name"] for hit in campaign.ask("look-for", {"words": words}, seat=seat).facts["found"]]


def page(campaign, id, seat=GM):
    return str(pages.page(campaign.world(seat), id))


def picture():
    Image.new("RGB", (8, 8), "red").save(file := BytesIO(), "PNG")
    return Upload("The burnt letter.png", file.getvalue())


def test_names_are_found_without_case_or_accents_and_before_mentions(phoenix):
    phoenix.do("note", title_="Debts", text="Ibáñez owes the ferryman")
    assert found(phoenix, "IBANEZ") == ["Rook Ibáñez", "Debts"]
    assert found(phoenix, "debts ferry") == ["Debts"]


def test_rules_are_found_by_everyone_and_the_lists_by_the_gm(phoenix, ada):
    assert "Driving and riding" in found(phoenix, "driving", ada)
    assert "Pulley hunting bow" in found(phoenix, "pulley hunting")
    assert found(phoenix, "pulley hunting", ada) == []


def test_a_player_finds_no_secret(phoenix, ada):
    phoenix.do("note", text="The xylophone is cursed")
    phoenix.do("gm-notes", what="Ada", text="Stole the xylophone")
    phoenix.do("whisper", who="Rook", text="You hear a xylophone")
    assert len(found(phoenix, "xylophone")) == 3
    assert found(phoenix, "xylophone", ada) == []


def test_a_note_shows_on_what_it_is_attached_to_for_those_who_may_read_it(phoenix, ada):
    rook = phoenix.world().find(Character, "Rook").id
    note = phoenix.do("note", title_="A limp", text="He hides it", on="Rook").facts["id"]
    assert "A limp" in page(phoenix, rook)
    assert "Rook Ibáñez" in page(phoenix, note)
    assert "A limp" not in page(phoenix, rook, ada)
    phoenix.do("share", note=note)
    assert "A limp" in page(phoenix, rook, ada)


def test_a_shared_note_does_not_name_the_secret_that_it_is_attached_to(phoenix, ada):
    phoenix.do("trader", name="Quennel", hidden=True)
    note = phoenix.do("note", title_="Tracks", text="A cart passed", on="Quennel", shared=True).facts["id"]
    assert "Quennel" in page(phoenix, note)
    assert "Quennel" not in page(phoenix, note, ada) + page(phoenix, "notes", ada)


def test_a_handout_is_secret_until_it_is_held_up_and_stays_among_the_notes(phoenix, ada):
    id = phoenix.do("handout", picture=picture(), later=True).facts["id"]
    hash = phoenix.world().get(Note, id).picture
    assert hash not in page(phoenix, pages.BANNER, ada) + page(phoenix, "notes", ada)
    phoenix.do("hold-up", note="burnt letter")
    assert all(hash in page(phoenix, pages.BANNER, seat) for seat in (ada, SCREEN))
    phoenix.do("hold-up", note=id, away=True)
    assert hash not in page(phoenix, pages.BANNER, ada)
    assert hash in page(phoenix, "notes", ada)


def test_an_empty_handout_is_refused(phoenix):
    with pytest.raises(Refusal, match="a picture or some words"):
        phoenix.do("handout", title_="Nothing")
