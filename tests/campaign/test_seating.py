"""Seats and drafts, through approval, undo, restores and older copies of the file."""

import shutil
import sqlite3
import stat
import sys
from contextlib import closing

import pytest

import scrounge
from scrounge import Refusal, Upload
from scrounge.campaign.backups import folder_of
from scrounge.campaign.drafts import Drafts
from scrounge.campaign.seating import Seating
from scrounge.campaign.store import pack
from scrounge.errors import Newer, Objection, Passed
from tests.campaign.kept import Kept
from tests.club import Club


@pytest.fixture
def club(tmp_path):
    with closing(Club(tmp_path / "a.scrounge", "mutant-future")) as club:
        yield club


@pytest.fixture
def sam(club):
    return club.seating.add("Sam").id


def test_undoing_an_approval_gives_back_the_draft_and_takes_back_the_seat(club, sam):
    draft = club.build(sam, "Cass")
    club.drafts.approve(draft)
    assert (club.waiting(), club.plays(sam)) == ([], ["Cass"])
    club.campaign.undo()
    assert (club.waiting(), club.plays(sam)) == (["Cass"], [])
    club.campaign.redo()
    assert (club.waiting(), club.plays(sam)) == ([], ["Cass"])
    club.campaign.undo()
    club.campaign.do("roll", expression="d6")
    club.drafts.approve(draft)
    assert club.plays(sam) == ["Cass"]
    assert "Cass" not in [place.name for place in club.places()]


def test_work_done_after_an_undo_outlasts_the_redo(club, sam):
    draft = club.build(sam, "Cass")
    club.drafts.approve(draft)
    club.campaign.undo()
    club.drafts.step(draft, "name", {"name": "Cassandra"})
    club.campaign.redo()
    assert (club.waiting(), club.plays(sam)) == (["Cassandra"], ["Cass"])


def test_a_reused_id_does_not_pass_a_seat_to_a_stranger(club, sam):
    pat, early = club.seating.add("Pat").id, club.back_up()
    (cass,) = club.drafts.approve(club.build(sam, "Cass")).facts["added"]
    late = club.back_up()
    club.restore(early)
    (dov,) = club.drafts.approve(club.build(pat, "Dov")).facts["added"]
    assert cass["id"] == dov["id"]
    assert (club.waiting(), club.plays(sam), club.plays(pat)) == (["Cass"], [], ["Dov"])
    club.restore(late)
    assert (club.waiting(), club.plays(sam), club.plays(pat)) == (["Dov"], ["Cass"], [])


def test_a_seat_that_was_laid_for_one_character_never_holds_another(club):
    early = club.back_up()
    club.campaign.do("generate", name="Cass", seed=1)
    laid = club.places()[-1].id
    club.restore(early)
    club.campaign.do("generate", name="Dov", seed=1)
    assert (club.plays(laid), club.plays(club.places()[-1].id)) == ([], ["Dov"])


def test_a_seat_of_format_1_is_tied_to_the_character_that_it_had(club):
    early = club.back_up()
    (cass,) = club.campaign.do("generate", name="Cass").facts["added"]
    for copy in folder_of(club.path).glob("seats-*"):
        copy.unlink()
    old = {"id": "old", "token": "t", "role": "player", "name": "Sam", "characters": [cass["id"]]}
    club.campaign.store.rows("INSERT INTO seats VALUES ('old', ?)", pack(old))
    late = club.back_up()
    club.restore(early)
    club.campaign.do("generate", name="Dov")
    assert club.plays("old") == []
    club.restore(late)
    assert club.plays("old") == ["Cass"]


def test_an_undone_death_gives_the_seat_back_though_the_seat_was_changed_meanwhile(club):
    seat = next(place for place in club.places() if place.name.startswith("Bramble"))
    club.campaign.do("retire", who="bramble")
    (heir,) = club.campaign.do("replace", who="bramble", seed=1).facts["added"]
    club.seating.revoke(seat.id)
    changed = club.seating.change(seat.id, "Sam", [heir["id"]])
    assert (changed.seat.characters, changed.seat.former) == ((heir["id"],), seat.characters)
    club.campaign.undo()
    club.campaign.undo()
    assert club.seating.get(seat.id).characters == seat.characters


def test_the_gm_can_move_an_approved_character_to_another_seat(club, sam):
    (cass,) = club.drafts.approve(club.build(sam, "Cass")).facts["added"]
    pat = club.seating.add("Pat", [cass["id"]]).id
    club.seating.change(sam, "Sam", [])
    club.campaign.undo()
    club.campaign.redo()
    assert (club.plays(sam), club.plays(pat)) == ([], ["Cass"])


@pytest.mark.parametrize("mishap", [Club.restore, Club.damage_and_restore, Club.copy_over])
def test_revocations_and_drafts_outlast_going_back(club, sam, mishap):
    pat, dead = club.seating.add("Pat"), club.seating.get(sam).token
    draft = club.build(sam, "Cass")
    backup = club.back_up()
    fresh = club.seating.revoke(sam).token
    club.seating.remove(pat.id)
    club.drafts.step(draft, "name", {"name": "Cassandra"})
    late = club.seating.add("Lee")
    club.build(late.id, "Dov")
    mishap(club, backup)
    tokens = {place.token for place in club.places()}
    assert {fresh, late.token} <= tokens
    assert not {dead, pat.token} & tokens
    assert club.waiting() == ["Cassandra", "Dov"]


def test_a_link_revoked_in_either_of_two_copies_is_dead(club, sam, tmp_path):
    shutil.copy(club.path, other := tmp_path / "other.scrounge")
    with scrounge.open_campaign(other) as elsewhere:
        for name in ("Sammy", "Samuel", "Sam"):
            Seating(elsewhere).change(sam, name, [])
    fresh = club.seating.revoke(sam).token
    club.copy_over(other)
    assert club.seating.get(sam).token == fresh


def test_another_campaign_of_the_same_file_name_inherits_nothing(club, sam):
    club.build(sam, "Cass")
    tokens = {place.token for place in club.places()}
    club.close()
    club.path.unlink()
    with closing(Club(club.path, "mutant-future")) as other:
        assert other.waiting() == []
        assert not tokens & {place.token for place in other.places()}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_the_copy_of_the_seats_is_private_and_is_made_again_if_spoiled(club, sam):
    (copy,) = folder_of(club.path).glob("seats-*")
    copy.write_text("[{")
    assert club.places()[-1].token in copy.read_text()
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600


def test_restoring_leaves_a_newer_file_alone(club):
    backup = club.back_up()
    club.close()
    with closing(sqlite3.connect(club.path)) as db:
        db.execute("PRAGMA user_version=99")
    before = club.path.read_bytes()
    with pytest.raises(Newer):
        scrounge.restore(club.path, backup)
    assert club.path.read_bytes() == before


@pytest.mark.parametrize(("game", "name"), [("phoenix", "irene okafor"), ("mutant-future", "bramble")])
def test_a_namesake_is_replaced_only_by_the_gms_choice_and_undo_takes_the_seat_back(tmp_path, game, name):
    with closing(Club(tmp_path / "b.scrounge", game)) as club:
        sam, before = club.seating.add("Sam").id, club.campaign.show()
        draft = club.drafts.start(sam).id
        club.drafts.step(draft, "upload", {"file": club.campaign.ask("download", who=name).file})
        with pytest.raises(Refusal, match="does not play"):
            club.drafts.approve(draft, anyway=True)
        theirs = club.drafts.namesake(draft).id
        club.drafts.approve(draft, replace=theirs, anyway=True)
        assert club.seating.get(sam).characters == (theirs,)
        club.campaign.undo()
        assert (club.plays(sam), club.campaign.show()) == ([], before)


def test_approving_an_older_sheet_of_ones_own_asks_before_it_loses_progress(club):
    seat = next(place for place in club.places() if place.name.startswith("Bramble"))
    draft = club.drafts.start(seat.id).id
    club.drafts.step(draft, "upload", {"file": club.campaign.ask("download", who="bramble").file})
    club.campaign.do("xp", amount=20_000, to=["bramble"])
    before = club.campaign.show()
    with pytest.raises(Objection):
        club.drafts.approve(draft)
    club.drafts.approve(draft, anyway=True)
    club.campaign.undo()
    assert (club.campaign.show(), len(club.waiting())) == (before, 1)


def test_only_a_players_change_withdraws_a_draft_and_a_late_approval_is_refused(tmp_path):
    with closing(Club(tmp_path / "b.scrounge", "phoenix")) as club:
        sam = club.seating.add("Sam")
        draft = club.build(sam.id, "Cass")
        seen = club.drafts.version(draft)
        club.drafts.step(draft, "go", {"stage": "Origin"})
        club.drafts.step(draft, "go", {"stage": "Review"}, seat=sam.seat)
        assert (club.drafts.get(draft).submitted, club.drafts.version(draft)) == (True, seen)
        club.drafts.step(draft, "characteristic", {"characteristic": "STR", "value": 30}, seat=sam.seat)
        assert not club.drafts.get(draft).submitted
        with pytest.raises(Passed):
            club.drafts.approve(draft, seen=seen)
        assert club.plays(sam.id) == []


def test_a_second_set_of_dice_takes_the_gms_leave_and_both_are_kept(club, sam):
    first = club.build(sam, "Cass")
    with pytest.raises(Refusal, match="waits for the GM"):
        club.drafts.start(sam)
    club.drafts.discard(first)
    club.drafts.step(club.drafts.start(sam).id, "roll", seat=club.seating.get(sam).seat, dice=[6] * 21)
    (one, fate), (two, _) = club.drafts.ever()
    assert fate == "discarded"
    assert one.rolled
    assert not any(line.real for line in one.rolled)
    assert ["18" in line.text and line.real for line in two.rolled[:6]] == [True] * 6
    club.drafts.bring_back(first)
    assert club.waiting() == ["Cass", ""]


def test_an_imported_draft_can_be_given_to_a_seat(club, sam, tmp_path):
    club.drafts.approve(club.build(sam, "Cass"))
    draft = club.build(sam, "Dov")
    export = Upload("a.json", scrounge.export_campaign(club.campaign))
    with scrounge.import_campaign(export, tmp_path / "b.scrounge") as copy:
        drafts, seating = Drafts(copy), Seating(copy)
        assert [filed.name for filed in drafts.all()] == ["Dov"]
        pat = seating.add("Pat").id
        drafts.give(draft, pat)
        (dov,) = drafts.approve(draft).facts["added"]
        assert seating.get(pat).characters == (dov["id"],)
        copy.undo()
        copy.undo()
        assert [filed.name for filed in drafts.all()] == ["Cass", "Dov"]


def test_a_backup_of_format_1_is_restored_with_todays_links_and_drafts(tmp_path):
    with closing(Club(tmp_path / "b.scrounge", "phoenix")) as club:
        club.copy_over(released := Kept("phoenix", 1).file(tmp_path))
        waiting, sam = club.waiting(), club.seating.add("Sam").id
        club.build(sam, "Cass")
        club.seating.revoke(club.places()[0].id)
        places = club.places()
        club.damage_and_restore(released)
        assert (club.places(), club.waiting()) == (places, [*waiting, "Cass"])
