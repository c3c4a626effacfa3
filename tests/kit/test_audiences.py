"""The GM, the GM and one player, and everybody."""

from io import BytesIO

import pytest
from PIL import Image

from scrounge import Forbidden, Refusal, Seat, Upload, export_campaign, import_campaign
from scrounge.campaign.pictures import shown_to
from scrounge.kit.records import Character, Note
from scrounge.kit.seats import SCREEN


@pytest.fixture
def seats(phoenix):
    return [Seat(role="player", name=who.name, characters=(who.id,)) for who in phoenix.world().party(Character)]


def log(campaign, seat, **page):
    return [(entry.number, entry.lines[0].text) for entry in campaign.heard(seat, **page)]


def notes(campaign, seat):
    return [note.text for note in campaign.world(seat).all(Note)]


def test_a_whisper_reaches_one_player_and_leaves_no_gap_in_anothers_log(phoenix, seats):
    ada, rook = seats
    phoenix.do("whisper", who="ada", text="He lies")
    phoenix.do("note", text="Dusk", shared=True)
    assert [number for number, _ in log(phoenix, ada)] == [1, 2, 3]
    assert "He lies" in log(phoenix, ada)[1][1]
    assert log(phoenix, rook)[1:] == log(phoenix, SCREEN)[1:] == [(2, "Note: Dusk")]
    assert (notes(phoenix, ada), notes(phoenix, rook)) == (["He lies", "Dusk"], ["Dusk"])


def test_a_whisper_stands_above_the_page_until_it_is_read(phoenix, seats):
    phoenix.do("whisper", who="ada", text="He lies")
    assert "He lies" in str(phoenix.page("banner", seats[0]))
    phoenix.do("got-it", note="lies", seat=seats[0])
    assert "He lies" not in str(phoenix.page("banner", seats[0]))


def test_any_page_of_a_players_log_is_a_slice_of_the_whole(phoenix, seats):
    ada = seats[0]
    for number, to in enumerate(["ada", "ada", "", "rook", "", "ada", "", "", "ada"]):
        phoenix.do("whisper", who=to, text=str(number)) if to else phoenix.do("note", text=str(number), shared=True)
    whole = log(phoenix, ada, count=-1)
    assert [text[-1] for _, text in whole[1:]] == list("01245678")
    for before in range(1, 11):
        for count in (1, 2, 5):
            assert log(phoenix, ada, count=count, before=before) == whole[: before - 1][-count:]


def test_a_private_roll_and_its_undo_are_heard_by_that_player_alone(phoenix, seats):
    ada, rook = seats
    before = log(phoenix, rook)
    phoenix.do("request", who="ada", command="roll", values=["2d6"], private=True)
    assert phoenix.do("make", dice=[3, 4], seat=ada).lines[0].private
    phoenix.undo()
    assert "Undone: Ada Quill rolls 2d6 (3, 4) = 7" in log(phoenix, ada)[-1][1]
    assert log(phoenix, rook) == before


def test_a_player_writes_changes_and_shares_only_their_own_notes(phoenix, seats):
    ada, rook = seats
    note = phoenix.do("note", text="Rook snores", seat=ada)
    assert note.lines[0].private
    assert (notes(phoenix, rook), phoenix.world().one(Note).text) == ([], "Rook snores")
    phoenix.do("rewrite", note="snores", text="Rook sings", seat=ada)
    phoenix.do("share", note="sings", seat=ada)
    assert notes(phoenix, rook) == ["Rook sings"]
    for verb, fields in (("rewrite", {"text": "No"}), ("tear-up", {})):
        with pytest.raises(Forbidden):
            phoenix.do(verb, fields, note="sings", seat=rook)


def test_a_backstory_is_private_until_shared(phoenix, seats):
    ada, rook = seats
    phoenix.do("backstory", who="ada", text="A spy", seat=ada)
    sheet = ada.characters[0]
    assert ["A spy" in str(phoenix.page(sheet, seat)) for seat in seats] == [True, False]
    phoenix.do("share-backstory", who="ada", seat=ada)
    assert "A spy" in str(phoenix.page(sheet, rook))


def test_the_fallen_keep_their_secrets_with_their_own_player(phoenix, seats):
    ada, rook = seats
    phoenix.do("whisper", who="ada", text="He lies")
    phoenix.do("dies", who="ada")
    phoenix.do("replace", who="ada", by="rook")
    assert (notes(phoenix, ada), notes(phoenix, rook)) == (["He lies"], [])


@pytest.mark.parametrize("everything", [False, True])
def test_the_gm_downloads_what_the_player_knows_unless_asking_for_all(phoenix, everything):
    phoenix.do("edit", what="tape", field="hidden", value="yes")
    phoenix.do("gm-notes", what="rook", text="Doomed")
    file = phoenix.ask("download", who="rook", everything=everything).file.data
    assert (b"Duct tape" in file, b"Doomed" in file) == (everything, everything)


def photograph(size=(30, 10)):
    exif, file = Image.Exif(), BytesIO()
    exif[0x010F], exif[0x0112] = "Home camera", 6  # Its maker; turned a quarter.
    Image.new("RGB", size, "red").save(file, "JPEG", exif=exif)
    return Upload("photo.jpg", file.getvalue())


def test_a_picture_is_kept_once_upright_and_shown_only_to_its_audience(phoenix, seats, tmp_path):
    phoenix.do("whisper", who="ada", text="This", picture=photograph())
    phoenix.do("note", text="The same", picture=photograph())
    phoenix.undo()
    hash = phoenix.world().one(Note).picture
    assert phoenix.store.value("SELECT count(*) FROM pictures") == 1
    with import_campaign(Upload("all.json", export_campaign(phoenix)), tmp_path / "copy.scrounge") as copy:
        data, refused = (shown_to(copy.world(seat), copy.store, hash) for seat in seats)
    assert refused is None
    assert Image.open(BytesIO(data)).size == (10, 30)
    assert b"Home camera" not in data


def test_what_is_no_picture_is_refused(phoenix):
    with pytest.raises(Refusal, match="not a picture") as refused:
        phoenix.do("note", text="This", picture=Upload("map.png", photograph().data[:200]))
    assert refused.value.field == "picture"


def test_anything_hidden_can_be_shown(phoenix):
    phoenix.do("generate", npc=True, name="Nix", seed=1)
    phoenix.do("edit", what="Nix", field="hidden", value="yes")
    phoenix.do("quick-foe", name="Lurker", hidden=True)
    phoenix.do("trader", name="Mags", hidden=True)
    told = [phoenix.do("unhide", what=name).text for name in ("Nix", "Lurker", "Mags")]
    assert [text.split(",")[0] for text in told] == ["The GM reveals Nix.", "Enter Lurker.", "The party meets Mags"]


def test_a_site_is_shown_by_its_name_and_not_an_item_in_it(cli):
    cli("new c.scrounge --game phoenix")
    cli("-c c.scrounge site mall --name 'Old Galleria' --seed 1")
    assert cli.json("-c c.scrounge show galleria")["record"]["name"] == "Old Galleria"
