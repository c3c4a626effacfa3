"""A folder of backups: what their names say, and which are kept as they age."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from scrounge import disk
from scrounge.campaign import sharing
from scrounge.errors import Refusal

SUFFIX = ".backup"
OPENED = "table-opened"
ALWAYS_KEPT = 5
"""However old they are."""

_STAMP = "%Y-%m-%d_%H-%M-%S_%f"
# The mark comes before the reason, so that no reason can pass for it.
_AUTOMATIC = ".auto"
_NAME = re.compile(rf"(\d{{4}}-\d\d-\d\d_\d\d-\d\d-\d\d_\d{{6}})({re.escape(_AUTOMATIC)})?_(.*)")
_ONE_FOR_EACH = (
    (timedelta(hours=6), _STAMP),
    (timedelta(days=2), "%Y-%m-%d %H"),
    (timedelta(days=30), "%Y-%m-%d"),
    (timedelta(days=365), "%G week %V"),
    (timedelta.max, "%Y-%m"),
)
"""Up to each age, the period that keeps one backup."""
_ONE_FOR_EACH_REASON = timedelta(days=30)
"""Up to this age, a night keeps its start as well as its end."""
_ABANDONED = timedelta(days=1)


class Label(NamedTuple):
    made: datetime | None
    reason: str
    automatic: bool

    @property
    def when(self) -> str:
        return f"{self.made.day} {self.made:%b %Y, %H:%M:%S}" if self.made else "an unknown day"


def label(backup: Path) -> Label:
    """One that the GM has renamed counts as made by hand."""
    if found := _NAME.fullmatch(backup.stem):
        with suppress(ValueError):
            # Release 1 made one kind of automatic backup, and did not mark it.
            return Label(datetime.strptime(found[1], _STAMP), found[3], bool(found[2]) or found[3] == OPENED)
    return Label(None, backup.stem, automatic=False)


def stem(made: datetime, reason: str, *, automatic: bool = False) -> str:
    reason = re.sub(r"[^\w-]+", "-", reason)[:40]
    if reason == OPENED and not automatic:
        reason += "-by-hand"
    return f"{made:{_STAMP}}{_AUTOMATIC * automatic}_{reason}"


def newest_first(backups: Iterable[Path]) -> list[Path]:
    return sorted(backups, key=lambda it: (label(it).made or datetime.min, it.name), reverse=True)


def backups_in(folder: Path) -> list[Path]:
    """Newest first. A folder that cannot be read has none."""
    try:
        return newest_first(disk.files_in(folder, f"*{SUFFIX}"))
    except OSError:
        return []


def surplus(backups: Iterable[Path], now: datetime) -> list[Path]:
    """The automatic backups whose period has a later one."""
    automatic = [(it, label(it)) for it in newest_first(backups) if label(it).automatic]
    taken, spare = set(), []
    for place, (backup, (made, reason, _)) in enumerate(automatic):
        assert made is not None
        period = next(made.strftime(period) for age, period in _ONE_FOR_EACH if now - made < age)
        slot = period, reason if now - made < _ONE_FOR_EACH_REASON else ""
        if slot in taken and place >= ALWAYS_KEPT:
            spare.append(backup)
        taken.add(slot)
    return spare


def thin(folder: Path, now: datetime) -> None:
    for backup in surplus(backups_in(folder), now):
        with suppress(OSError):  # It is tried again next time.
            backup.unlink()


def tidy(folder: Path, now: datetime) -> None:
    """After a new backup has come. The newest automatic one stays whole, so that it depends on no other file."""
    thin(folder, now)
    for backup in [it for it in backups_in(folder) if label(it).automatic][1:]:
        with suppress(OSError, Refusal):  # It stays whole, and is tried again next time.
            sharing.slim_down(backup)
    with suppress(OSError, Refusal):
        # A kill in mid-backup leaves one.
        for part in disk.files_in(folder, f"{'[0-9a-f]' * 12}{disk.UNFINISHED}*"):
            if now - datetime.fromtimestamp(part.stat().st_mtime) > _ABANDONED:
                part.unlink()
        sharing.sweep(folder)
