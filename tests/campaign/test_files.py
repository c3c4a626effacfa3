import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

import scrounge
from scrounge import Damaged, Refusal, Upload
from scrounge.campaign import backups


@pytest.fixture
def path(cli, tmp_path):
    path = tmp_path / "a.scrounge"
    with scrounge.new_campaign(path, "phoenix") as campaign:
        campaign.do("note", text="kept")
    return path


def notes(path):
    with scrounge.open_campaign(path) as campaign:
        return [note["text"] for note in campaign.show()["records"]["note"]]


def execute(path, sql):
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript(sql)


def foreign(path):
    path.unlink()
    execute(path, "CREATE TABLE recipes (name)")


def scribble(path):
    with closing(sqlite3.connect(path)) as db:
        (body,) = db.execute("SELECT body FROM records").fetchone()
    path.write_bytes(path.read_bytes().replace(body, body[:20] + bytes([body[20] ^ 1]) + body[21:]))


HARMS = {
    "not a Scrounge campaign": lambda path: path.write_text("Dear diary\n" * 200, encoding="utf-8"),
    "is not a Scrounge": foreign,
    "empty": lambda path: path.write_bytes(b""),
    "damaged": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "is damaged": scribble,
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:-100]),
}


@pytest.mark.parametrize("cause", HARMS)
def test_a_damaged_file_is_named_left_alone_and_restored(cli, path, cause):
    cli("-c a.scrounge backup")
    HARMS[cause](path)
    harmed = path.read_bytes()
    message = cli("-c a.scrounge note more", status=2)
    assert cause in message
    assert "last good backup" in message
    assert path.read_bytes() == harmed
    cli("-c a.scrounge restore")
    assert notes(path) == ["kept"]
    assert [kept.read_bytes() for kept in backups.folder_of(path).glob("*.kept")] == [harmed]


def test_a_file_from_a_newer_version_is_refused_and_left_alone(cli, path):
    execute(path, "PRAGMA user_version=99")
    before = path.read_bytes()
    assert "newer Scrounge" in cli("-c a.scrounge show", status=2)
    assert path.read_bytes() == before


def test_a_read_only_file_can_be_shown_but_not_changed(cli, path):
    path.chmod(0o444)
    assert "read-only" in cli("-c a.scrounge note more", status=2)
    assert notes(path) == ["kept"]


def test_a_missing_file_is_not_made(cli, tmp_path):
    assert "no campaign file" in cli("-c typo.scrounge show", status=2)
    assert list(tmp_path.iterdir()) == []


def test_new_never_overwrites(cli, path):
    assert "already exists" in cli("new a.scrounge --game phoenix", status=2)
    assert "already exists" in cli("-c a.scrounge export -o a.scrounge", status=2)
    assert notes(path) == ["kept"]


def test_a_full_disk_loses_nothing_and_play_goes_on_afterwards(path):
    with scrounge.open_campaign(path) as campaign:
        before = campaign.show()
        campaign.store.rows(f"PRAGMA max_page_count={campaign.store.value('PRAGMA page_count')}")
        with pytest.raises(Refusal, match="disk is full"):
            campaign.do("note", text=" ".join(str(n**3) for n in range(900)))
        assert campaign.show() == before
        campaign.store.rows("PRAGMA max_page_count=100000")
        campaign.do("note", text="more")
    assert notes(path) == ["kept", "more"]


def test_writers_in_several_processes_all_land(path):
    script = "import scrounge, sys\nc = scrounge.open_campaign(sys.argv[1])\nfor _ in range(10): c.do('wait', hours=1)"
    writers = [subprocess.Popen([sys.executable, "-c", script, path]) for _ in range(3)]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    with scrounge.open_campaign(path) as campaign:
        assert campaign.show()["clock"] == "Day 2, 14:00"


def test_an_open_campaign_sees_another_writer_and_a_restore(path):
    with scrounge.open_campaign(path) as table, scrounge.open_campaign(path) as terminal:
        before, backup = table.show(), scrounge.back_up(table)
        terminal.do("wait", hours=1)
        assert table.show()["clock"] == "Day 1, 09:00"
        scrounge.restore(path, backup)
        assert table.show() == before


def test_what_a_restore_replaces_becomes_a_backup(cli, path):
    cli("-c a.scrounge backup")
    cli("-c a.scrounge note later")
    cli("-c a.scrounge restore")
    assert notes(path) == ["kept"]
    cli("-c a.scrounge restore before-restore")
    assert notes(path) == ["kept", "later"]


def test_a_damaged_campaign_is_not_backed_up_and_a_damaged_backup_is_passed_over(path):
    with scrounge.open_campaign(path) as campaign:
        good, bad = scrounge.back_up(campaign), scrounge.back_up(campaign)
    scribble(bad)
    scribble(path)
    with scrounge.open_campaign(path) as campaign, pytest.raises(Damaged):
        scrounge.back_up(campaign)
    assert scrounge.restore(path) == good


def test_an_export_imports_equal_even_when_reformatted(path, tmp_path):
    with scrounge.open_campaign(path) as campaign:
        campaign.do("note", text="Ζωή <b>", shared=True)
        campaign.undo()
        pretty = json.dumps(json.loads(scrounge.export_campaign(campaign)), indent=2).encode("utf-16")
        with scrounge.import_campaign(Upload("a.json", pretty), tmp_path / "b.scrounge") as copy:
            assert (copy.show(), copy.log()) == (campaign.show(), campaign.log())
            assert copy.redo().text == campaign.redo().text
            assert copy.show() == campaign.show()


@pytest.mark.parametrize("text", ["", "[]", '{"scrounge": 1}', '{"scrounge": 99}', "[" * 100_000])
def test_a_bad_export_is_refused_and_makes_no_file(tmp_path, text):
    with pytest.raises(Refusal, match=r"a\.json"):
        scrounge.import_campaign(Upload("a.json", text.encode()), tmp_path / "b.scrounge")
    assert list(tmp_path.iterdir()) == []


def test_a_story_that_has_lost_a_line_is_not_told_short(cli, path, samples):
    cli(f"-c a.scrounge add '{samples}/characters/rook.toml'")
    cli("-c a.scrounge give rifle stash")
    assert "stash" in cli("-c a.scrounge story rifle")
    execute(path, "DELETE FROM mentions WHERE number = 3")
    assert "part of a story is missing" in cli("-c a.scrounge story rifle", status=2)
    assert "part of a story is missing" in cli("-c a.scrounge backup", status=2)
