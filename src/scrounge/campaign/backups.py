"""Copies of a campaign, kept in a folder beside it."""

import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from scrounge.campaign import versions
from scrounge.campaign.store import Store
from scrounge.errors import Refusal

KEPT = 20
SUFFIX = ".backup"


def folder_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.backups")


def backups_of(path: Path) -> list[Path]:
    """Newest first."""
    return sorted(folder_of(path).glob(f"*{SUFFIX}"), reverse=True)


def last_good(path: Path) -> Path | None:
    for backup in backups_of(path):
        with suppress(Refusal), closing(versions.connect(backup)) as store:
            store.verify()
            return backup
    return None


def back_up(store: Store, reason: str) -> Path:
    """Copy a sound file. A damaged one is refused, so that it never pushes out a good backup."""
    assert store.path is not None
    store.verify()
    target = new_name(store.path, reason, SUFFIX)
    unfinished = target.with_suffix(".part")
    try:
        target.parent.mkdir(exist_ok=True)
        with store.explained(), closing(sqlite3.connect(unfinished)) as copy:
            store.db.backup(copy)
        unfinished.replace(target)
        for old in backups_of(store.path)[KEPT:]:
            old.unlink()
    except (OSError, Refusal) as error:
        with suppress(OSError):
            unfinished.unlink()
        cause = error.strerror if isinstance(error, OSError) else "the disk is full or the folder is read-only"
        raise Refusal(f"No backup could be written to {target.parent}: {cause}.") from None
    return target


def new_name(path: Path, reason: str, suffix: str) -> Path:
    return folder_of(path) / f"{datetime.now():%Y-%m-%d_%H-%M-%S_%f}_{reason}{suffix}"
