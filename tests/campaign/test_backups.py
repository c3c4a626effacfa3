import shutil
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from hashlib import sha256
from pathlib import Path

import pytest

import scrounge
from scrounge import Damaged
from scrounge.campaign import backups, shelf
from scrounge.campaign.store import Store
from tests.campaign.test_files import notes, scribble

NOW = datetime(2031, 6, 18, 23, 50)


@pytest.fixture
def path(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("SCROUNGE_HOME", str(tmp_path / "home"))
    (tmp_path / "own").mkdir()
    with scrounge.new_campaign(tmp_path / "own/a.scrounge", "phoenix") as campaign:
        campaign.do("note", text="kept")
    monkeypatch.setenv("SCROUNGE_CAMPAIGN", str(campaign.path))
    return campaign.path


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


def play_and_back_up(path, now):
    with scrounge.open_campaign(path) as campaign:
        campaign.do("wait", hours=1)
    return backups.back_up_routinely(path, "during-play", now)


def names(folder):
    return sorted(file.name for file in folder.rglob("*.backup"))


@pytest.mark.parametrize("game", ["phoenix", "mutant-future"])
def test_a_night_that_is_ended_in_the_terminal_outlives_the_file(cli, path, game):
    for line in (f"new b --game {game} --demo", "-c b start-night", "-c b note dawn", "-c b end-night"):
        cli(line)
    played = cli.json("-c b show")
    Path("b").write_bytes(b"")
    assert "night-ended" in cli("-c b restore")
    assert cli.json("-c b show") == played


def test_a_night_ends_even_if_it_cannot_be_backed_up(path, caplog):
    with scrounge.new_campaign(path.with_name("b"), "phoenix", demo=True) as campaign:
        backups.folder_of(campaign.path).touch()
        campaign.do("start-night")
        campaign.do("end-night")
        assert campaign.log()[-1].verb == "end-night"
    assert "No backup could be written" in caplog.text


@pytest.mark.parametrize("reason", ["by-hand", "table-opened", "during-play", "before-upgrade", "../x.auto_y"])
def test_a_backup_made_by_hand_is_never_deleted(path, reason):
    with scrounge.open_campaign(path) as campaign:
        by_hand = [scrounge.back_up(campaign, reason) for _ in range(2)]
    later = datetime.now().replace(day=1, hour=0) + timedelta(days=400)
    automatic = [play_and_back_up(path, later + timedelta(days=day)) for day in (0, 1, 2, *range(800, 806))]
    assert set(by_hand) < set(scrounge.list_backups(path))
    assert not all(backup.exists() for backup in automatic)


def test_backups_are_dense_when_recent_and_sparse_when_old():
    times = [NOW - timedelta(minutes=15 * step) for step in range(96 * 500)]
    made = {Path(f"{shelf.stem(time, 'during-play', automatic=True)}.backup"): time for time in times}
    kept = [made[backup] for backup in set(made) - set(shelf.surplus(made, NOW))]

    def between(start, end):
        return sorted(time for time in kept if start <= time < end)

    assert len(between(datetime(2031, 6, 18, 18), datetime(2031, 6, 19))) == 6 * 4
    assert between(datetime(2031, 6, 17), datetime(2031, 6, 18)) == [datetime(2031, 6, 17, h, 50) for h in range(24)]
    assert [time.day for time in between(datetime(2031, 6, 1), datetime(2031, 6, 11))] == list(range(1, 11))
    assert [time.day for time in between(datetime(2031, 3, 1), datetime(2031, 4, 1))] == [2, 9, 16, 23, 30]  # Sundays
    assert [time.day for time in between(datetime(2030, 3, 1), datetime(2030, 6, 1))] == [31, 30, 31]


def test_backups_of_the_first_release_age_by_the_same_rules():
    opened = [Path(f"2029-01-0{day}_19-00-00_000000_table-opened.backup") for day in range(1, 9)]
    others = [Path(f"2029-01-01_18-00-00_000000_{why}.backup") for why in ("by-hand", "before-restore", "mine")]
    assert set(shelf.surplus([*opened, *others, Path("renamed.backup")], NOW)) == set(opened[:3])


def test_nothing_new_makes_no_new_backup(path):
    first = backups.back_up_routinely(path, "table-opened")
    assert backups.back_up_routinely(path, "table-closed") == first
    assert list(backups.folder_of(path).iterdir()) == [first]
    scribble(first)
    assert backups.back_up_routinely(path, "table-closed") != first


def test_an_old_backup_that_cannot_be_deleted_fails_nothing(path):
    stuck = backups.folder_of(path) / "2020-01-01_00-00-00_000000_table-opened.backup"
    stuck.mkdir(parents=True)
    for day in range(2, 9):
        stuck.with_name(stuck.name.replace("01_", f"0{day}_", 1)).touch()
    assert notes(play_and_back_up(path, NOW)) == ["kept"]
    assert len(scrounge.list_backups(path)) == shelf.ALWAYS_KEPT + 1


def test_others_can_write_while_a_backup_is_copied_and_checked(path, monkeypatch):
    written, copied, verify = [], backups._copied, Store.verify

    class Interrupted:
        """A connection on which somebody else writes between every two steps of a copy."""

        def __init__(self, db):
            self.db = db

        def backup(self, target, progress, **options):
            self.db.backup(target, progress=lambda *step: (write(), progress(*step)), **options)

    def write():
        with closing(sqlite3.connect(path, timeout=0)) as db, db:
            written.append(db.execute("INSERT INTO receipts (key, body) VALUES (?, '')", [len(written)]))

    def interrupted(source, copy, pages):
        db, source.db = source.db, Interrupted(source.db)
        try:
            return copied(source, copy, pages)
        finally:
            source.db = db

    def verifying(store):
        with store.reading():
            verify(store)
            write()

    monkeypatch.setattr(backups, "_PAGES_A_STEP", 1)
    monkeypatch.setattr(backups, "_copied", interrupted)
    monkeypatch.setattr(Store, "verify", verifying)
    assert notes(backups.back_up_routinely(path, "during-play")) == ["kept"]
    assert len(written) > 5


def test_an_altered_picture_is_damage(path):
    with scrounge.open_campaign(path) as campaign:
        campaign.store.rows("INSERT INTO pictures (hash, data) VALUES (?, ?)", sha256(b"map").hexdigest(), b"map")
        good = scrounge.back_up(campaign)
        campaign.store.rows("UPDATE pictures SET data = ?", b"mop")
        with pytest.raises(Damaged, match=r"a\.scrounge is damaged: a picture"):
            scrounge.back_up(campaign)
    assert list(good.parent.iterdir()) == [good]


def test_the_second_folder_restores_a_campaign_whose_own_folder_is_gone(cli, path, stick):
    cli("backup")
    cli("note later")
    assert str(stick) in cli("backup --second-folder stick")
    assert names(stick) == names(path.parent)
    shutil.rmtree(path.parent)
    assert len(cli.json("backup --list")["backups"]) == 2
    cli("restore")
    assert notes(path) == ["kept", "later"]


def test_an_unplugged_stick_is_reported_is_not_made_and_catches_up(cli, path, stick, caplog):
    cli("backup --second-folder stick")
    away = stick.rename(stick.with_name("away"))
    cli("backup")
    assert "is not there" in caplog.text
    assert not stick.exists()
    stick.mkdir()  # A mount point, with nothing mounted.
    cli("backup")
    stick.rmdir()
    away.rename(stick)
    cli("backup")
    assert len(names(stick)) == 4
    cli("backup --no-second-folder")
    assert len(names(stick)) == 4


def test_the_second_folder_is_not_in_the_file_and_is_not_shared_with_a_namesake(cli, path, stick, tmp_path):
    cli("backup --second-folder stick")
    shutil.copy(path, tmp_path)
    assert cli.json("-c a.scrounge backup")["second_folder"] is None
    cli("-c a.scrounge backup --second-folder stick")
    assert len(cli.json("backup --list")["backups"]) == 1


@pytest.mark.parametrize("folder", ["nowhere", "own", "own/a.scrounge"])
def test_a_second_folder_must_be_another_folder_that_exists(cli, path, folder):
    assert "folder" in cli(f"backup --second-folder {folder}", status=2)
    assert cli.json("backup --list") == {"backups": [], "second_folder": None}
