"""Older backups share their bulk. Each must still come back exactly as it was made."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import datetime, timedelta
from hashlib import sha256
from itertools import count
from pathlib import Path
from random import Random

import pytest

import scrounge
from scrounge import Damaged, disk
from scrounge.campaign import backups, pictures, second_folder, sharing, shelf
from scrounge.campaign.store import Locked, Store
from tests.campaign.kept import Kept

START = datetime(2031, 1, 3, 19)
PICTURES = 1_200_000


def rows(path):
    with closing(sqlite3.connect(path)) as db:
        tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {table: db.execute(f"SELECT * FROM {table}").fetchall() for table in tables}


def size(folder):
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())


class Group:
    def __init__(self, path):
        self.path, self.folder, self.made = path, backups.folder_of(path), {}
        self.luck, self.now = Random(1), START
        scrounge.new_campaign(path, "mutant-future").close()
        self.draw(PICTURES)

    def draw(self, total):
        tiles = [self.luck.randbytes(40_000) for _ in range(total // 40_000)]
        with scrounge.open_campaign(self.path) as campaign, campaign.writing():
            pictures.keep(campaign.store, {sha256(tile).hexdigest(): tile for tile in tiles})

    def play(self, times=1, days=7):
        for _ in range(times):
            self.now += timedelta(days=days)
            with scrounge.open_campaign(self.path) as campaign:
                campaign.do("note", text=self.luck.randbytes(500).hex())
            self.made[f"{shelf.stem(self.now, 'during-play', automatic=True)}.backup"] = rows(self.path)
            backups.back_up_routinely(self.path, "during-play", self.now)
            assert backups.catch_up(self.path, self.now) == ""

    def check(self, folder):
        """Gives how many backups there are. Each restores to what the campaign then held."""
        for backup in (found := shelf.backups_in(folder)):
            target = self.path.parent.parent / "elsewhere" / "b.scrounge"
            scrounge.restore(target, backup)
            assert rows(target) == self.made[backup.name]
            shutil.rmtree(target.parent)
        return len(found)

    def pieces(self):
        return sorted((it for it in (self.folder / "shared").iterdir() if it.name != "lock"), key=os.path.getsize)


@pytest.fixture
def group(tmp_path, monkeypatch):
    monkeypatch.setenv("SCROUNGE_HOME", str(tmp_path / "home"))
    for name in ("own", "stick"):
        (tmp_path / name).mkdir()
    return Group(tmp_path / "own/a.scrounge")


def test_pictures_are_kept_once_and_every_backup_restores(group):
    group.play(8)
    assert group.check(group.folder) == 8
    assert size(group.folder) < 2 * group.path.stat().st_size + 7 * 150_000 < 8 * PICTURES


def test_the_newest_and_those_made_by_hand_depend_on_no_other_file(group):
    with scrounge.open_campaign(group.path) as campaign:
        by_hand, then = scrounge.back_up(campaign), rows(group.path)
    group.play(3)
    shutil.rmtree(group.folder / "shared")
    assert rows(by_hand) == then
    assert rows(group.folder / max(group.made)) == rows(group.path)


def test_a_backup_of_the_first_release_stays_as_it_made_it(group, monkeypatch):
    monkeypatch.setattr(sharing, "WORTH_SLIMMING", 0)
    group.folder.mkdir()
    old = group.folder / "2030-12-01_19-00-00_000000_table-opened.backup"
    made = Kept("phoenix", 1).read("campaign.scrounge")
    old.write_bytes(made)
    group.play(2)
    assert old.read_bytes() == made
    assert scrounge.list_backups(group.path)[-1] == old
    assert scrounge.restore(group.path.with_name("b"), old) == old


def test_thinning_deletes_only_the_pieces_that_no_kept_backup_needs(group):
    group.play(2, days=1)
    renamed = (group.folder / min(group.made)).rename(group.folder / "before the fire.old")
    group.draw(200_000)
    group.play(3, days=1)
    before = set(group.pieces())
    group.play(6, days=400)
    assert before - set(group.pieces())
    assert group.check(group.folder) == 7
    scrounge.restore(group.path, renamed)
    assert rows(group.path) == group.made[min(group.made)]


def test_no_piece_goes_while_a_backup_cannot_be_read_or_another_program_is_at_work(group, monkeypatch):
    group.play(2)
    before = group.pieces()
    (group.folder / min(group.made)).unlink()
    with sharing._alone_in(group.folder), pytest.raises(Locked):
        sharing.sweep(group.folder)
    monkeypatch.setattr("scrounge.campaign.store.BUSY_SECONDS", 0)
    with closing(Store(group.folder / max(group.made))) as held, held.transaction("BEGIN EXCLUSIVE"):
        shelf.tidy(group.folder, group.now)
    assert group.pieces() == before
    shelf.tidy(group.folder, group.now)
    assert group.pieces() == []


@pytest.mark.parametrize("harm", [Path.unlink, lambda piece: piece.write_bytes(piece.read_bytes()[:-1] + b"?")])
def test_a_harmed_piece_is_refused_and_the_next_backup_mends_it(group, harm):
    group.play(3)
    harm(group.pieces()[-1])
    present = rows(group.path)
    with pytest.raises(Damaged, match="shared"):
        scrounge.restore(group.path, group.folder / min(group.made))
    assert rows(group.path) == present
    group.play()
    assert group.check(group.folder) == 4


def test_if_the_newest_is_damaged_the_one_before_is_offered(group):
    group.play(2)
    (group.folder / max(group.made)).write_bytes(b"")
    group.path.write_bytes(b"")
    assert scrounge.restore(group.path).name == min(group.made)
    assert rows(group.path) == group.made[min(group.made)]


def test_opening_an_older_backup_says_to_restore_it(group):
    group.play(2)
    with pytest.raises(Damaged, match="restore it from there"):
        scrounge.open_campaign(group.folder / min(group.made))


def test_the_second_folder_alone_restores_every_backup(group, tmp_path):
    group.play(3)
    second_folder.choose(group.path, tmp_path / "stick")
    group.draw(200_000)
    group.play(3)
    second, whole = second_folder.of(group.path), group.path.stat().st_size
    shutil.rmtree(group.path.parent)
    shutil.rmtree(tmp_path / "home")
    assert group.check(second) == 6
    assert size(second) < 4 * whole


def test_a_backup_that_has_lost_a_piece_does_not_hold_up_the_second_folder(group, tmp_path):
    group.play(2)
    group.pieces()[-1].unlink()
    second_folder.choose(group.path, tmp_path / "stick")
    assert backups.catch_up(group.path, group.now) == ""
    assert group.check(second_folder.of(group.path)) == 1


def test_a_stop_at_any_write_loses_no_backup(group, tmp_path, monkeypatch):
    class Killed(BaseException):
        pass

    second_folder.choose(group.path, tmp_path / "stick")
    group.play()
    finish, second = disk.finish, second_folder.of(group.path)
    for allowed in count(0, 3):
        left = iter(range(allowed))

        def finishing(part, target, left=left):
            if next(left, None) is None:
                raise Killed
            finish(part, target)

        before, ended = len(shelf.backups_in(group.folder)), False
        with monkeypatch.context() as patched, suppress(Killed):
            patched.setattr(disk, "finish", finishing)
            group.play()
            ended = True
        assert group.check(group.folder) >= max(before, group.check(second))
        if ended:
            break
    assert allowed > 3


def test_what_a_kill_left_unfinished_is_cleared_a_day_later(group):
    group.play()
    part, mine = group.folder / "0123456789ab.part", group.folder / "my notes.part"
    for days, stays in ((0.01, True), (2, False)):
        for file in (part, mine):
            file.touch()
            os.utime(file, (group.now.timestamp(),) * 2)
        group.play(days=days)
        assert (part.exists(), mine.exists()) == (stays, True)


def test_after_a_month_a_week_keeps_one_backup_whatever_the_reasons():
    reasons = ("table-opened", "during-play", "night-ended", "table-closed")
    made = [
        Path(f"{shelf.stem(START + timedelta(weeks=week, hours=hour), reason, automatic=True)}.backup")
        for week in range(10)
        for hour, reason in enumerate(reasons)
    ]
    kept = sorted(set(made) - set(shelf.surplus(made, START + timedelta(weeks=9, hours=4))))
    assert [shelf.label(it).reason for it in kept] == ["table-closed"] * 5 + [*reasons] * 5
