"""Copies of a campaign, kept in a folder beside it."""

import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from scrounge import disk
from scrounge.campaign import second_folder, sharing, shelf, versions
from scrounge.campaign.store import Locked, Store
from scrounge.errors import Damaged, Refusal

_PAGES_A_STEP = 256


def folder_of(path: Path) -> Path:
    return path.with_name(f"{path.name}{second_folder.ENDING}")


def backups_of(path: Path) -> list[Path]:
    """Newest first. Of one that is in both folders, the copy beside the campaign."""
    return shelf.newest_first({it.name: it for it in reversed(_copies(path))}.values())


def last_good(path: Path) -> Path | None:
    for backup in _copies(path):
        try:
            with closing(sharing.opened(backup)) as store:
                store.verify()
        except Locked:
            pass  # It was sound when it was made. To pass it over would roll the campaign back further, unsaid.
        except Refusal:
            continue
        return backup
    return None


def back_up(store: Store, reason: str) -> Path:
    """A backup that is kept for good."""
    assert store.path is not None
    return _write(store.path, new_name(store.path, reason, shelf.SUFFIX))


def back_up_routinely(path: Path, reason: str, now: datetime | None = None) -> Path:
    """A backup that is thinned out as it ages. If nothing has changed since the newest one, that one serves."""
    now, folder = now or datetime.now(), folder_of(path)
    target = folder / f"{shelf.stem(now, reason, automatic=True)}{shelf.SUFFIX}"
    backup = _write(path, target, unless_like=next(iter(shelf.backups_in(folder)), None))
    if backup == target:
        shelf.tidy(folder, now)
    return backup


def catch_up(path: Path, now: datetime | None = None) -> str:
    """Bring the second folder up to date, if there is one. Gives what the GM should know, if that fails."""
    return second_folder.catch_up(path, folder_of(path), now or datetime.now())


def new_name(path: Path, reason: str, suffix: str) -> Path:
    return folder_of(path) / f"{shelf.stem(datetime.now(), reason)}{suffix}"


def _copies(path: Path) -> list[Path]:
    second = second_folder.of(path)
    return shelf.newest_first([*shelf.backups_in(folder_of(path)), *(shelf.backups_in(second) if second else ())])


def _write(path: Path, target: Path, unless_like: Path | None = None) -> Path:
    """A copy becomes a backup only once it is found sound, so damage never pushes out a good one."""
    with closing(versions.connect(path)) as source, disk.unfinished(target) as part:
        try:
            target.parent.mkdir(exist_ok=True)
            part.touch()
            with closing(Store(part, writing=True)) as copy:
                copy.label = path.name
                _copy(source, copy)
                copy.verify()
                if unless_like and _alike(copy, unless_like):
                    return unless_like
            disk.finish(part, target)
        except Damaged:
            raise
        except (OSError, Refusal) as error:
            raise Refusal(f"No backup could be written to {target.parent}: {_cause(error)}.") from None
    return target


def _cause(error: OSError | Refusal) -> str:
    if isinstance(error, OSError):
        return disk.why(error)
    if isinstance(error, Locked):
        return f"{disk.HOLDER} is in the way"
    return "the disk is full or the folder is read-only"


def _alike(copy: Store, backup: Path) -> bool:
    with suppress(Refusal), closing(Store(backup)) as saved:
        saved.verify()
        return saved.same_as(copy)
    return False


class _Overtaken(Exception):
    """A write to the campaign has sent the copy back to its start."""


def _copy(source: Store, copy: Store) -> None:
    """In short steps, between which others may write. Steps grow if they keep doing so, so that it ends."""
    # SQLite holds the source while it syncs the copy, so that is left until later.
    copy.rows("PRAGMA synchronous=OFF")
    pages = _PAGES_A_STEP
    while not _copied(source, copy, pages):
        pages *= 2


def _copied(source: Store, copy: Store, pages: int) -> bool:
    done = 0

    def stepped(status: int, remaining: int, total: int) -> None:
        nonlocal done
        if status == sqlite3.SQLITE_OK:
            if total - remaining <= done:
                raise _Overtaken
            done = total - remaining

    with suppress(_Overtaken), source.explained():
        source.db.backup(copy.db, pages=pages, progress=stepped, sleep=0.005)
        return True
    return False
