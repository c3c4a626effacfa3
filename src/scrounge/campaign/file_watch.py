"""Watching over a served file, with a spare copy of all that was played in case it is taken away."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from io import FileIO
from pathlib import Path
from typing import Literal, NamedTuple

from scrounge import disk
from scrounge.campaign import backups, shelf, versions
from scrounge.campaign.campaign import Campaign
from scrounge.campaign.store import Locked, Statement, Store
from scrounge.errors import Refusal

Trouble = Literal["", "gone", "replaced", "unreadable"]

_COUNTER_AT = 24


class Paused(Refusal):
    """Players hear this too, so it names no file."""

    def __init__(self) -> None:
        super().__init__("The table is paused while the GM sees to the campaign's file. Nothing is lost: please wait.")


class _Glance(NamedTuple):
    identity: tuple[int, int]
    commits: int
    """SQLite's own count, in the header of the file that is held."""
    modified: int
    size: int


class FileWatch:
    """Each write is made to the spare too. While there is trouble, the campaign is read from the spare."""

    _ours: _Glance
    """The file when the spare last matched it."""
    _seen: _Glance | None
    """The file when it was last looked at."""

    def __init__(self, campaign: Campaign) -> None:
        assert campaign.path is not None
        self.path, self._campaign, self._store = campaign.path, campaign, campaign.store
        self.trouble: Trouble = ""
        self.saved = False
        """Whether what was played has been written to a file since the trouble began."""
        # Held open, because closing any handle on a file drops all of this process's locks on it.
        self._file = self._hold()
        self.spare = Store.temporary()
        try:
            with self._store.reading():
                self._store.records()
                self._take(self._store)
        except Refusal:
            self.close()
            raise
        self._store.guard = self._guarded

    def look(self) -> Trouble:
        """Follow what Scrounge has written from elsewhere, and notice anything else."""
        with self._store.explained():
            if (glance := self._glance()) == self._seen:
                return self.trouble
            if glance is None:
                trouble: Trouble = "gone"
            elif not self.trouble and (self._followed() or (self._upgraded() and self._followed())):
                return ""
            else:
                trouble = self._judged()
            if trouble:
                self._seen = glance
                if not self.trouble:
                    self._read_from(self.spare.db)
                    self.saved = False
                self._file.close()
            self.trouble = trouble
            return trouble

    def save(self, target: Path) -> None:
        """Write what was played to a new file."""
        with self._store.explained():
            self.spare.save_as(target)
            self.saved = True

    def put_back(self) -> Path | None:
        """Save what was played under the old name. Gives the new name of the file that stood there, if one did."""
        path, aside = self.path, None
        with self._store.explained(), disk.unfinished(path) as part:
            if not path.parent.is_dir():
                raise Refusal(f"The folder {path.parent} is gone. Bring it back, or save as a new file.")
            self.spare.save_as(part)
            try:
                if path.exists():
                    name = path.with_stem(f"{path.stem}-set-aside-{datetime.now():%Y-%m-%d-%H%M%S-%f}")
                    aside = disk.patiently(lambda: path.rename(name))
                disk.finish(part, path)
            except OSError as error:
                raise Refusal(f"{path} cannot be written: {disk.why(error)}. Save as a new file.") from None
            self.look()
        return aside

    def close(self) -> None:
        with self._store.explained():
            self._store.close()
            self.spare.close()
            self._file.close()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """A transaction that writes only to the file that was being played."""
        if self.look():
            raise Paused
        store = self._store
        with store.transaction("BEGIN IMMEDIATE"):
            if self._glance() != self._seen and not self._followed():
                raise Paused
            version, before = store.value("PRAGMA data_version"), store.db.total_changes
            with store.recording() as statements:
                yield
            if (glance := self._glance()) is None or glance[:2] != self._ours[:2]:
                raise Paused
        # The action stands whatever happens now. If the spare falls behind, the next look brings it up to date.
        with suppress(Refusal):
            if self._repeated(statements) == store.db.total_changes - before:
                with store.reading():
                    alone, glance = store.value("PRAGMA data_version") == version, self._glance()
                    if alone and glance and glance.identity == self._ours.identity:
                        self._ours = self._seen = glance

    def _repeated(self, statements: list[Statement]) -> int:
        before = self.spare.db.total_changes
        with self.spare.writing():
            for sql, values in statements:
                self.spare.rows(sql, *values)
        return self.spare.db.total_changes - before

    def _followed(self) -> bool:
        with suppress(Refusal), self._there() as there:
            if self._is_sequel(there) and not versions.outdated(there):
                self._take(there)
                return True
        return False

    def _upgraded(self) -> bool:
        """A backup that was restored may be of an older format."""
        with suppress(Refusal), closing(versions.connect(self.path)) as there:
            if versions.outdated(there) and self._is_sequel(there):
                versions.migrate(there, lambda _: self._campaign.game)
                return True
        return False

    def _judged(self) -> Trouble:
        """Take up the file that is there if nothing would be lost by it."""
        try:
            with self._there() as there:
                if not there.same_as(self.spare):
                    return "replaced"
            self._file.close()
            self._file = self._hold()
            taken = versions.connect(self.path, writing=True)
        except Locked:
            raise
        except (Refusal, OSError):
            return "unreadable"
        self._read_from(taken.db)
        with self._store.reading():
            self._store.value("PRAGMA data_version")
            self._take(self._store)
        return ""

    def _is_sequel(self, there: Store) -> bool:
        """SQLite has written to this very file since, and has either added to the log or restored a backup."""
        glance = self._glance()
        if glance is None or glance.identity != self._ours.identity or glance.commits <= self._ours.commits:
            return False
        return there.salt() == self.spare.salt() and (self._goes_on_in(there) or self._kept_by_a_restore())

    def _goes_on_in(self, other: Store) -> bool:
        last = self.spare.rows("SELECT number, body FROM log ORDER BY number DESC LIMIT 1")
        return all(other.value("SELECT body FROM log WHERE number = ?", number) == body for number, body in last)

    def _kept_by_a_restore(self) -> bool:
        for backup in shelf.backups_in(backups.folder_of(self.path)):
            if shelf.label(backup).reason == "before-restore":
                with suppress(Refusal, OSError), closing(Store(backup)) as kept:
                    return backup.stat().st_mtime_ns >= self._ours.modified and self._goes_on_in(kept)
        return False

    @contextmanager
    def _there(self) -> Iterator[Store]:
        """Whatever is at the path now, held still."""
        with closing(versions.connect(self.path)) as there, there.reading():
            there.value("PRAGMA data_version")
            yield there

    def _take(self, source: Store) -> None:
        if (glance := self._glance()) is None:
            raise Paused
        source.db.backup(self.spare.db)
        self._ours = self._seen = glance

    def _read_from(self, db: sqlite3.Connection) -> None:
        if self._store.db is not self.spare.db:
            self._store.db.close()
        self._store.db = db
        self._campaign.ledger.forget()

    def _hold(self) -> FileIO:
        try:
            return disk.patiently(lambda: FileIO(self.path))
        except OSError as error:
            raise Refusal(f"{self.path} cannot be read: {disk.why(error)}.") from None

    def _glance(self) -> _Glance | None:
        try:
            status = self.path.stat()
            commits = 0
            if not self._file.closed:
                self._file.seek(_COUNTER_AT)
                commits = int.from_bytes(self._file.read(4))
        except OSError:
            return None
        return _Glance((status.st_dev, status.st_ino), commits, status.st_mtime_ns, status.st_size)
