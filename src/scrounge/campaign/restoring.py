"""Putting a backup in the campaign's place."""

import os
import shutil
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from scrounge import disk
from scrounge.campaign import sharing, versions
from scrounge.campaign.backups import back_up, folder_of, last_good, new_name
from scrounge.campaign.campaign import Campaign
from scrounge.campaign.mirror import Mirror
from scrounge.campaign.store import Store
from scrounge.errors import Damaged, Refusal
from scrounge.kit.game import Game


def restore(path: Path, backup: Path | None, games: Callable[[str], Game]) -> Path:
    """Put a backup, or the last good one, in the campaign's place. What was there is set aside first.

    Seats and drafts are not rolled back: a revoked link must stay dead, and a draft is a player's work.
    """
    _refuse_newer(path, games)
    backup = backup or last_good(path)
    if backup is None:
        raise Refusal(f"{path.name} has no sound backup in {folder_of(path)}.")
    with closing(sharing.opened(backup)) as saved, closing(Store(None)) as source:
        saved.verify()
        saved.db.backup(source.db)
        versions.migrate(source, games)
        _set_aside(path)
        Mirror(source, path).recover()
        # The backup API, not a copy of the file: a table that has it open then sees the change.
        with closing(Store(path, writing=True)) as target, target.explained():
            source.db.backup(target.db)
    return backup


def _refuse_newer(path: Path, games: Callable[[str], Game]) -> None:
    """A newer release shows in the file's version, or only in its records."""
    if path.exists():
        with suppress(Damaged), closing(versions.connect(path)) as present:
            if not versions.outdated(present):
                Campaign(present, games).ledger.state()


def _set_aside(path: Path) -> None:
    if path.exists():
        with suppress(Damaged), closing(versions.connect(path)) as present:
            Mirror(present, path).keep()
            back_up(present, "before-restore")
            return
    try:
        if path.exists():
            folder_of(path).mkdir(exist_ok=True)
            disk.patiently(lambda: shutil.copyfile(path, new_name(path, "damaged", ".kept")))
            disk.patiently(lambda: os.truncate(path, 0))
        path.touch()
    except OSError as error:
        raise Refusal(f"{path} cannot be restored: {disk.why(error)}.") from None
