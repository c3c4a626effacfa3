"""Files on Windows and a Mac. Where a test can, it stands in for them on any system."""

import errno
import os
import sqlite3
import unicodedata
from contextlib import ExitStack
from pathlib import Path

import pytest

import scrounge
from scrounge import Refusal, disk
from scrounge.campaign import backups, second_folder
from scrounge.web.home import Home
from tests.systems import READING, READING_AND_WRITING, WINDOWS, held, needs_windows


@pytest.fixture
def path(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("SCROUNGE_HOME", str(tmp_path / "home"))
    path = tmp_path / "a.scrounge"
    with scrounge.new_campaign(path, "phoenix") as campaign:
        campaign.do("note", text="kept")
    return path


@pytest.fixture
def as_windows(monkeypatch):
    monkeypatch.setattr(disk, "WINDOWS", True)
    monkeypatch.setattr(disk, "sleep", lambda _: None)


def notes(path):
    with scrounge.open_campaign(path) as campaign:
        return [note["text"] for note in campaign.show()["records"]["note"]]


def deny(monkeypatch, method, times=10**6):
    """As Windows does while another program has the file open."""
    real, left = getattr(Path, method), iter(range(times))

    def denying(path, *args, **options):
        if next(left, None) is None:
            return real(path, *args, **options)
        error = PermissionError(errno.EACCES, "Access is denied", str(path))
        error.winerror = 32
        raise error

    monkeypatch.setattr(Path, method, denying)


@pytest.mark.parametrize("name", ["100% #1 & more", "%41", "Zoë Ζωή", *["what?mode=ro", "a\\b"] * (not WINDOWS)])
def test_a_path_is_never_read_as_an_address(tmp_path, name):
    (tmp_path / name).mkdir()
    with scrounge.new_campaign(tmp_path / name / f"{name}.scrounge", "phoenix") as campaign:
        campaign.do("note", text="kept")
        assert notes(scrounge.back_up(campaign)) == ["kept"]


def test_a_network_drive_is_given_to_sqlite_with_no_host(path, monkeypatch):
    # On Linux too, two slashes may begin a path.
    shared = Path(rf"\\?\{path}" if WINDOWS else f"/{path}")
    monkeypatch.setattr(Path, "resolve", lambda it: it)
    assert notes(shared) == ["kept"]


def test_a_passing_lock_is_waited_out(cli, path, as_windows, monkeypatch):
    for line in ("export -o a.json", "backup", f"backup --second-folder {path.parent.parent}"):
        with monkeypatch.context() as patch:
            deny(patch, "replace", times=3)
            cli(f"-c a.scrounge {line}")
    assert len(scrounge.list_backups(path)) == 2
    assert list(path.parent.rglob("*.part")) == []


@pytest.mark.parametrize("line", ["export -o a.json", "backup"])
def test_a_lasting_lock_is_named(cli, path, as_windows, monkeypatch, line):
    deny(monkeypatch, "replace")
    assert "another program, such as OneDrive" in cli(f"-c a.scrounge {line}", status=2)
    assert list(path.parent.rglob("*.part")) == []


@pytest.mark.parametrize("code", ["IOERR_DELETE", "IOERR_WRITE", "CANTOPEN", "READONLY"])
def test_a_lock_on_the_campaign_is_not_called_a_full_disk(path, as_windows, code):
    error = sqlite3.OperationalError()
    error.sqlite_errorcode = getattr(sqlite3, f"SQLITE_{code}")
    with scrounge.open_campaign(path) as it, pytest.raises(Refusal, match="such as OneDrive"), it.store.explained():
        raise error


def test_an_old_backup_that_cannot_be_deleted_is_no_failure(path, as_windows, monkeypatch):
    folder = backups.folder_of(path)
    folder.mkdir()
    for second in range(9):
        (folder / f"2001-01-01_00-00-0{second}_000000.auto_during-play.backup").touch()
    deny(monkeypatch, "unlink")
    assert notes(backups.back_up_routinely(path, "during-play")) == ["kept"]


def test_settings_that_cannot_be_read_just_now_are_not_replaced(path, as_windows, monkeypatch):
    key = Home().settings.key
    with monkeypatch.context() as patch, pytest.raises(Refusal, match="has it open"):
        deny(patch, "read_bytes")
        Home()
    assert Home().settings.key == key


def test_a_forbidden_folder_is_refused_at_once(cli, path, as_windows, monkeypatch):
    def forbidden(name, *args, **options):
        assert next(tries) < 50
        raise PermissionError(errno.EACCES, "Permission denied", os.fspath(name))

    tries = iter(range(99))
    for maker in ("open", "mkdir"):
        monkeypatch.setattr(os, maker, forbidden)
    assert "a.json cannot be written: Permission denied." in cli("-c a.scrounge export -o a.json", status=2)


@pytest.mark.parametrize("name", ["Night 1: Dust", "aux.scrounge", "COM1.x", "dust.", "a|b"])
def test_a_name_that_windows_would_misread_is_refused(cli, path, as_windows, name):
    before = set(path.parent.iterdir())
    assert "Windows allows none" in cli(f"new '{name}' --game phoenix", status=2)
    if not (WINDOWS and Path(name).exists()):  # A device may be written to.
        assert "Windows allows none" in cli(f"-c a.scrounge export -o '{name}'", status=2)
    assert set(path.parent.iterdir()) == before


def test_a_path_too_long_for_windows_is_named(cli, path, as_windows):
    assert "longer than Windows allows" in cli(f"-c a.scrounge export -o {'folder/' * 40}a.json", status=2)


def test_a_mac_finds_the_second_folder_however_the_path_is_spelled(path, tmp_path, monkeypatch):
    def folded(it):
        return unicodedata.normalize("NFC", str(it)).casefold()

    real, exists = path.rename(tmp_path / unicodedata.normalize("NFD", "Zoë.scrounge")), Path.exists
    (tmp_path / "stick").mkdir()
    monkeypatch.setattr(disk, "MAC", True)
    monkeypatch.setattr(Path, "exists", lambda it: folded(it) == folded(real) or exists(it))
    scrounge.api.campaigns.set_second_folder(real, tmp_path / "stick")
    assert second_folder.of(tmp_path / "ZOË.scrounge").parent == tmp_path / "stick"
    assert disk.true_path(tmp_path / "A.scrounge").name == "A.scrounge"


def test_a_macs_hidden_twins_are_not_listed_as_damaged_campaigns(path):
    home = Home(path.parent)
    path.with_name("._a.scrounge").write_bytes(b"\0\5\26\7")
    assert [it.name for it in home.campaigns()] == ["a"]


def test_windows_expands_the_names_of_files_and_no_other_words(cli, path, samples, as_windows, monkeypatch):
    monkeypatch.setenv("FOLK", str(samples / "characters"))
    cli("-c a.scr* add $FOLK/[ar][do][ao]*.toml")
    cli("-c a.scrounge note * $FOLK ~ 100%%")
    assert notes(path) == ["kept", "* $FOLK ~ 100%%"]
    assert {"Ada Quill", "Rook Ibáñez"} <= {it["name"] for it in cli.json("-c a.scrounge show")["records"]["character"]}
    assert "Name one" in cli("check $FOLK/*.toml", status=2)


@needs_windows
@pytest.mark.parametrize("allowing", [0, READING])
def test_a_campaign_that_another_program_holds_is_neither_damaged_nor_read_only(cli, path, allowing):
    with held(path, allowing):
        assert "such as OneDrive" in cli("-c a.scrounge note more", status=2)
    assert notes(path) == ["kept"]


@needs_windows
def test_a_campaign_is_opened_for_writing_once_it_is_let_go(cli, path, monkeypatch):
    with ExitStack() as scanner:
        scanner.enter_context(held(path, READING))
        monkeypatch.setattr(disk, "sleep", lambda _: scanner.close())
        cli("-c a.scrounge note more")
    assert notes(path) == ["kept", "more"]


@needs_windows
def test_a_journal_that_another_program_holds_loses_nothing_and_play_goes_on(path):
    journal = path.with_name("a.scrounge-journal")
    with scrounge.open_campaign(path) as campaign:
        journal.touch()
        with held(journal, READING_AND_WRITING), pytest.raises(Refusal, match="such as OneDrive"):
            campaign.do("note", text="refused")
        campaign.do("note", text="more")
    assert notes(path) == ["kept", "more"]


@needs_windows
def test_a_file_that_is_open_in_a_viewer_is_named_and_kept(cli, path):
    (shown := Path("a.json")).write_bytes(b"{}")
    with held(shown, READING):
        assert "has it open" in cli("-c a.scrounge export -o a.json", status=2)
    assert shown.read_bytes() == b"{}"


@needs_windows
def test_a_restore_does_not_pass_over_a_backup_that_is_only_locked(cli, path):
    cli("-c a.scrounge backup")
    cli("-c a.scrounge note more")
    with held(cli.json("-c a.scrounge backup")["file"]):
        assert "such as OneDrive" in cli("-c a.scrounge restore", status=2)
    assert notes(path) == ["kept", "more"]
