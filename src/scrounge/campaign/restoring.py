"""Putting a backup in the campaign's place."""

import os
import shutil
from contextlib import closing, suppress
from pathlib import Path

from scrounge.campaign import versions
from scrounge.campaign.backups import back_up, folder_of, last_good, new_name
from scrounge.campaign.store import Store
from scrounge.errors import Damaged, Refusal


def restore(path: Path, backup: Path | None = None) -> Path:
    """Put a backup, or the last good one, in the campaign's place. What was there is set aside first."""
    backup = backup or last_good(path)
    if backup is None:
        raise Refusal(f"{path.name} has no sound backup in {folder_of(path)}.")
    with closing(versions.connect(backup)) as saved, closing(Store(None)) as source:
        saved.verify()
        saved.db.backup(source.db)
        _set_aside(path, source)
        # The backup API, not a copy of the file: a table that has it open then sees the change.
        with closing(Store(path)) as target, target.explained():
            source.db.backup(target.db)
    return backup


def _set_aside(path: Path, source: Store) -> None:
    if path.exists():
        with suppress(Damaged), closing(versions.connect(path)) as present:
            back_up(present, "before-restore")
            # Links stay as they are now: one that was revoked must not come back.
            source.rows("DELETE FROM seats")
            source.db.executemany("INSERT INTO seats VALUES (?, ?)", present.rows("SELECT * FROM seats ORDER BY rowid"))
            return
    try:
        if path.exists():
            folder_of(path).mkdir(exist_ok=True)
            shutil.copyfile(path, new_name(path, "damaged", ".kept"))
            os.truncate(path, 0)
        path.touch()
    except OSError as error:
        raise Refusal(f"{path} cannot be restored: {error.strerror}.") from None
