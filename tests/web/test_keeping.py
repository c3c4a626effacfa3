"""A served campaign is backed up as it is played, and outlives whatever is done to its file."""

import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from threading import Event
from time import monotonic

import pytest

import scrounge
from scrounge.campaign import backups, shelf
from scrounge.campaign.seating import Seating
from scrounge.web import backup_worker
from tests.campaign.kept import Kept
from tests.systems import WINDOWS, moves_open_files, needs_windows


def notes(path):
    with scrounge.open_campaign(path) as campaign:
        return [note["text"] for note in campaign.show()["records"]["note"] if note["text"].startswith("!")]


def settled(table):
    """The reasons for the backups, newest first, once those under way are made."""
    table.service.table.backup_worker.run(lambda: None).result()
    return [shelf.label(backup).reason for backup in scrounge.list_backups(table.path)]


def look(table):
    """As the table does five times a second."""
    assert not table.service.table.file_watch.look()


def notice(table, text):
    with table.gm.watching("party") as stream:
        return stream.until("notices", text)


def renamed_over(path, other):
    Path(shutil.copy(other, path.with_name("syncing"))).replace(path)


HARMS = {
    "moved": ("gone", lambda path, _: path.rename(path.with_name("elsewhere"))),
    "deleted": ("gone", lambda path, _: path.unlink()),
    "renamed over": ("replaced", renamed_over),
    "overwritten": ("replaced", lambda path, older: path.write_bytes(older.read_bytes())),
    "emptied": ("unreadable", lambda path, _: path.write_bytes(b"")),
}

if WINDOWS:
    HARMS = {harm: HARMS[harm] for harm in ("overwritten", "emptied")}


@pytest.fixture
def older(table, tmp_path):
    """A copy of the file from before the last thing that was played."""
    table.gm.do("note", {"text": "!early"})
    settled(table)
    copy = Path(shutil.copy(table.path, tmp_path / "older"))
    table.gm.do("note", {"text": "!late"})
    return copy


def test_the_end_of_a_night_and_the_closing_of_the_table_are_backed_up(table):
    settled(table)
    table.gm.do("start-night")
    table.gm.do("end-night")
    assert settled(table) == ["night-ended", "table-opened"]
    table.gm.do("note", {"text": "!after"})
    table.stop()
    table.path.write_bytes(b"")
    assert shelf.label(scrounge.restore(table.path)).reason == "table-closed"
    assert notes(table.path) == ["!after"]


def test_each_quarter_of_an_hour_of_play_is_backed_up(table):
    tick = table.service.table.backup_worker.tick
    tick(monotonic() + 16 * 60)
    assert settled(table) == ["table-opened"]
    table.gm.do("wait", {"hours": 1})
    tick(monotonic() + 10 * 60)
    assert settled(table) == ["table-opened"]
    tick(monotonic() + 15 * 60)
    assert settled(table) == ["during-play", "table-opened"]


def test_neither_opening_nor_play_waits_for_a_backup(serve, monkeypatch):
    free, back_up = Event(), backups.back_up_routinely
    monkeypatch.setattr(backups, "back_up_routinely", lambda *args: free.wait(60) and back_up(*args))
    table = serve("phoenix")
    table.gm.do("start-night")
    table.gm.do("end-night")
    assert scrounge.list_backups(table.path) == []
    free.set()
    assert settled(table)


def test_a_large_campaign_shows_its_first_page_and_then_is_backed_up(serve, monkeypatch):
    monkeypatch.setattr(backup_worker, "LARGE_BYTES", 0)
    monkeypatch.setattr(backup_worker, "HEAD_START_SECONDS", 600)
    table = serve("phoenix")
    assert table.gm.data("campaign")["main"]["backups"] == []
    assert settled(table) == ["table-opened"]


def test_damage_deep_in_the_log_is_reported_and_makes_no_backup(serve):
    first = serve("phoenix")
    first.stop()
    before = scrounge.list_backups(first.path)
    with closing(sqlite3.connect(first.path)) as db, db:
        db.execute("UPDATE log SET changes = x'00' WHERE number = 1")
    table = serve(path=first.path)
    assert before[0].name in notice(table, "is damaged")
    assert scrounge.list_backups(first.path) == before


@pytest.mark.parametrize("harm", HARMS)
def test_a_file_that_is_taken_away_pauses_the_table_until_what_was_played_is_put_back(table, older, harm):
    player, (trouble, do) = table.player(), HARMS[harm]
    do(table.path, older)
    stood = table.path.read_bytes() if table.path.exists() else None
    refusal = player.do("roll", {"expression": "3d6"}, status=400)["error"]
    assert "paused" in refusal
    assert table.path.stem not in refusal
    notice(table, f'"trouble":"{trouble}"')
    assert "!late" in table.gm.log()[-1]
    table.gm.order("campaign/settle", {"choice": "put-back"})
    table.gm.do("note", {"text": "!more"})
    assert notes(table.path) == ["!early", "!late", "!more"]
    assert [it.read_bytes() for it in table.path.parent.glob("*set-aside*")] == ([] if stood is None else [stood])


@pytest.mark.parametrize("harm", HARMS)
def test_closing_a_paused_table_loses_nothing(table, older, harm, tmp_path):
    HARMS[harm][1](table.path, older)
    table.stop()
    (sheltered,) = (tmp_path / "home").glob("*.scrounge")
    assert notes(sheltered) == ["!early", "!late"]


@needs_windows
def test_windows_lets_nobody_take_a_served_file_away(table, older):
    for take in (table.path.unlink, lambda: table.path.rename(older.with_name("x")), lambda: older.replace(table.path)):
        with pytest.raises(PermissionError):
            take()
    table.gm.do("note", {"text": "!more"})
    table.stop()
    assert notes(table.path.rename(older.with_name("x"))) == ["!early", "!late", "!more"]


@moves_open_files
def test_the_gm_who_reopens_a_replaced_file_is_told_where_the_play_went(table, older, serve):
    renamed_over(table.path, older)
    table.stop()
    assert "as-played" in serve(path=table.path).gm.data("party")["notices"]["news"]


@moves_open_files
def test_what_was_played_can_go_on_in_a_new_file_when_the_whole_folder_is_gone(serve, demos, tmp_path):
    (tmp_path / "own").mkdir()
    table = serve(path=Path(shutil.copy(demos("phoenix"), tmp_path / "own")))
    player = table.player()
    table.gm.do("note", {"text": "!late"})
    settled(table)
    shutil.rmtree(tmp_path / "own")
    assert "is gone" in table.gm.order("campaign/settle", {"choice": "put-back"}, status=400)["error"]
    path = table.gm.order("campaign/settle", {"choice": "save-as-new"})["path"]
    player.do("roll", {"expression": "3d6"})
    assert notes(path) == ["!late"]
    assert list((tmp_path / "home").glob("*.scrounge")) == [Path(path)]


def test_going_on_with_the_other_file_keeps_what_was_played_as_a_backup(table, older):
    table.path.write_bytes(older.read_bytes())
    table.gm.order("campaign/settle", {"choice": "go-on"})
    table.gm.do("note", {"text": "!more"})
    assert notes(table.path) == ["!early", "!more"]
    (rescued,) = backups.folder_of(table.path).glob("*rescued*")
    assert notes(rescued) == ["!early", "!late"]


def test_an_older_copy_that_differs_only_in_its_links_is_noticed(table):
    settled(table)
    older, player = table.path.read_bytes(), table.player()
    with scrounge.open_campaign(table.path) as elsewhere:
        Seating(elsewhere).revoke(player.id)
    look(table)
    table.gm.order("campaign/dismiss")  # The table reads its seats again, as it would within a moment.
    table.path.write_bytes(older)
    notice(table, '"trouble":"replaced"')
    assert player.get("/player/sheet").status_code == 401


def test_a_copy_that_was_played_further_elsewhere_is_noticed(table, older):
    with scrounge.open_campaign(older) as elsewhere:
        for _ in range(5):
            elsewhere.do("wait", hours=1)
    table.path.write_bytes(older.read_bytes())
    assert "paused" in table.gm.do("wait", {"hours": 1}, status=400)["error"]


@moves_open_files
def test_the_same_content_under_the_same_name_bothers_nobody(table, older):
    renamed_over(table.path, table.path)
    table.gm.do("note", {"text": "!more"})
    away = table.path.rename(older)
    notice(table, '"trouble":"gone"')
    away.rename(table.path)
    table.gm.do("note", {"text": "!last"})
    assert notes(table.path) == ["!early", "!late", "!more", "!last"]


def test_commands_and_a_restore_in_the_terminal_are_followed_and_are_not_lost_either(table, older, cli):
    cli(f"-c {table.path} backup")
    cli(f"-c {table.path} note !undone")
    table.gm.do("wait", {"hours": 1})
    cli(f"-c {table.path} restore by-hand")
    table.gm.do("note", {"text": "!more"})
    cli(f"-c {table.path} note !typed")
    look(table)
    table.path.write_bytes(older.read_bytes())
    table.gm.order("campaign/settle", {"choice": "put-back"})
    assert notes(table.path) == ["!early", "!late", "!more", "!typed"]


def test_restoring_a_backup_of_the_first_format_is_followed(serve, tmp_path):
    first = Kept("phoenix", 1).file(tmp_path)
    table = serve(path=shutil.copy(first, tmp_path / "served.scrounge"))
    table.gm.do("note", {"text": "!undone"})
    scrounge.restore(table.path, first)
    table.gm.do("note", {"text": "!more"})
    assert notes(table.path) == ["!more"]


def test_a_link_stays_revoked_when_only_the_stick_is_left(table, serve, tmp_path):
    (tmp_path / "stick").mkdir()
    settled(table)
    player, opened = table.player(), scrounge.list_backups(table.path)[0].name
    table.gm.order("campaign/second-folder", {"folder": str(tmp_path / "stick")})
    table.gm.order(f"seats/{player.id}/revoke")
    table.stop()
    table.path.unlink()
    shutil.rmtree(backups.folder_of(table.path))
    again = serve()
    again.gm.order("campaigns/restore", {"path": str(table.path), "backup": opened})
    assert again.client().get("/api/sheet", headers={"authorization": f"Bearer {player.token}"}).status_code == 401


@pytest.mark.skipif(not hasattr(signal, "SIGHUP"), reason="Windows closes a window in another way")
def test_closing_the_terminal_closes_the_table_with_a_backup(demos, tmp_path):
    path = Path(shutil.copy(demos("phoenix"), tmp_path))
    command = [sys.executable, "-m", "scrounge", "serve", path, "--port", "0", "--json"]
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)  # The tests may run under nohup.
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        signal.signal(signal.SIGHUP, before)
        server.stdout.readline()
        with scrounge.open_campaign(path) as campaign:
            campaign.do("note", text="!last")
        server.send_signal(signal.SIGHUP)
    assert (server.returncode, notes(scrounge.list_backups(path)[0])) == (0, ["!last"])


@needs_windows
def test_closing_the_console_closes_the_table_with_a_backup(demos, tmp_path):
    path = Path(shutil.copy(demos("phoenix"), tmp_path))
    console, sign = [sys.executable, "-P", Path(__file__).with_name("console.py")], tmp_path / "close"
    with subprocess.Popen([*console, sign, "serve", path, "--port", "0", "--json"], stdout=subprocess.PIPE) as server:
        server.stdout.readline()
        with scrounge.open_campaign(path) as campaign:
            campaign.do("note", text="!last")
        sign.touch()
    assert notes(scrounge.list_backups(path)[0]) == ["!last"]


def test_a_stick_is_named_missed_and_caught_up_on_the_page(table, tmp_path, monkeypatch):
    monkeypatch.setattr(backup_worker, "SECOND_FOLDER_SECONDS", 0)
    stick = tmp_path / "stick"
    assert table.gm.order("campaign/second-folder", {"folder": str(stick)}, status=400)["field"] == "folder"
    stick.mkdir()
    table.gm.order("campaign/second-folder", {"folder": str(stick)})
    away = stick.rename(tmp_path / "away")
    table.gm.order("campaign/backup")
    notice(table, "is not there")
    away.rename(stick)
    notice(table, '"warning":""')
    assert [backup["copied"] for backup in table.gm.data("campaign")["main"]["backups"]] == [True, True]


def test_a_new_computer_restores_from_the_stick_alone(table, older, serve, tmp_path):
    (tmp_path / "stick").mkdir()
    table.gm.order("campaign/second-folder", {"folder": str(tmp_path / "stick")})
    table.stop()
    shutil.rmtree(tmp_path / "home")
    gm = serve().gm
    gm.order("campaigns/find-backups", {"folder": str(tmp_path / "stick")})
    (lost,) = gm.data("start")["lost"]
    gm.order("campaigns/restore", {"path": lost["path"], "backup": lost["backup"]})
    assert "back as it was" in gm.data("party")["notices"]["news"]
    assert notes(lost["path"]) == ["!early", "!late"]
