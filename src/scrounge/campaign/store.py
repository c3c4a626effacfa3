"""The campaign's SQLite file: opening it, transactions, and what its failures mean to a user."""

import os
import sqlite3
import stat
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from hashlib import sha256
from itertools import zip_longest
from pathlib import Path
from threading import RLock
from typing import Any, TypeVar
from urllib.parse import quote

import msgspec

from scrounge import disk
from scrounge.campaign.decoding import whole
from scrounge.campaign.schema import SCHEMA
from scrounge.errors import Damaged, Newer, Refusal

T = TypeVar("T")
Statement = tuple[str, tuple[object, ...]]

APPLICATION_ID = int.from_bytes(b"SCRG")
SLIM_ID = int.from_bytes(b"SCRB")
"""A backup that shares its bulk with others."""
BUSY_SECONDS = 30


def pack(value: object) -> bytes:
    """Compressed JSON. Its checksum gives away a scribble."""
    return zlib.compress(msgspec.json.encode(value))


def unpack(body: object, kind: type[T]) -> T:
    return whole(inflated(body), kind)


def newer(name: str, sign: str) -> Newer:
    return Newer(f"{name} is from a newer Scrounge: {sign}. It has been left as it is. Upgrade Scrounge to open it.")


def inflated(body: object) -> bytes:
    # In a damaged page, a column can hold anything.
    return zlib.decompress(body if isinstance(body, bytes) else b"")


def checksum(rows: Iterable[Sequence[object]]) -> int:
    """A sum over rows, so that one can be taken out of it or put in. It gives away a row that is lost or altered."""
    return sum(zlib.crc32(part if isinstance(part, bytes) else str(part).encode()) for row in rows for part in row)


class Locked(Refusal):
    """Another program holds the file, for now."""


class Store:
    """One connection, which threads take in turn."""

    def __init__(self, path: Path | None, *, writing: bool = False) -> None:
        """Connect to an existing file or, with no path, to an empty database in memory."""
        self.path = path
        self.label = path.name if path else "The campaign"
        self.guard: Callable[[], AbstractContextManager[None]] | None = None
        """Takes the place of the transaction of each write."""
        self._lock = RLock()
        self._recorded: list[Statement] | None = None
        if path and not path.is_file():
            raise Refusal(f"There is no campaign file at {path}. `scrounge new` makes one.")
        if writing:
            self._wait_until_free()
        with self.explained():
            # The whole path is quoted, since SQLite refuses the host in a network drive's usual address.
            address = f"file:{quote(os.fsencode(path.resolve()), safe='')}?mode=rw" if path else ":memory:"
            self.db = sqlite3.connect(
                address, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=True
            )
            # Only a Mac heeds it. There, a plain sync leaves the data in the drive's own cache.
            self.db.execute("PRAGMA fullfsync=ON")

    @classmethod
    def blank(cls, version: int, meta: dict[str, str]) -> "Store":
        store = cls(None)
        store.db.executescript(f"PRAGMA application_id={APPLICATION_ID}; PRAGMA user_version={version}; {SCHEMA}")
        store.db.executemany("INSERT INTO meta VALUES (?, ?)", meta.items())
        store.rows("INSERT INTO seal VALUES (?, 0)", checksum(meta.items()))
        return store

    @classmethod
    def temporary(cls) -> "Store":
        """An empty database that spills from memory to a nameless file as it grows."""
        store = cls(None)
        store.db.close()
        store.db = sqlite3.connect("", isolation_level=None, check_same_thread=False)
        return store

    def save_as(self, path: Path) -> None:
        """Write a new file, whole or not at all."""
        try:
            disk.check_name(path)
            file = path.open("xb")
        except FileExistsError:
            raise Refusal(f"{path} already exists, and Scrounge never overwrites it. Pick another name.") from None
        except OSError as error:
            raise Refusal(f"{path} cannot be made: {disk.why(error)}.") from None
        try:
            with file, self._lock:
                file.write(self.db.serialize())
                file.flush()
                disk.flush(file.fileno())
        except OSError as error:
            with suppress(OSError):
                disk.patiently(path.unlink)
            raise Refusal(f"{path} cannot be written: {disk.why(error)}.") from None
        disk.flush_folder(path.parent)

    def rows(self, sql: str, *values: object) -> list[Any]:
        with self.explained():
            try:
                rows = self.db.execute(sql, values).fetchall()
            except UnicodeDecodeError:
                raise self.damage("its tables cannot be read") from None
            if self._recorded is not None and not sql.startswith(("SELECT", "PRAGMA")):
                self._recorded.append((sql, values))
            return rows

    @contextmanager
    def recording(self) -> Iterator[list[Statement]]:
        """Lists the statements that write."""
        self._recorded = []
        try:
            yield self._recorded
        finally:
            self._recorded = None

    def value(self, sql: str, *values: object) -> Any:
        rows = self.rows(sql, *values)
        return rows[0][0] if rows else None

    def records(self) -> list[tuple[str, str, int, bytes]]:
        """The id, noun, rank and body of every record, in order. SQLite itself does not notice a lost row."""
        with self.reading():
            rows = self.rows("SELECT id, noun, rank, body FROM records ORDER BY rank")
            found = checksum(self.rows("SELECT * FROM meta") + rows), self.value("SELECT max(number) FROM log") or 0
            if self.rows("SELECT records, entries FROM seal") != [found]:
                raise self.damage("a record or an entry of the log is missing or altered")
        return rows

    def salt(self) -> str:
        """It tells one campaign from another, whatever their names."""
        return str(self.value("SELECT value FROM meta WHERE key = 'salt'"))

    def damage(self, cause: object) -> Damaged:
        return Damaged(f"{self.label} is damaged: {cause}.")

    @contextmanager
    def reading(self) -> Iterator[None]:
        with self.transaction("BEGIN"):
            yield

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Takes the write lock before anything is read: with a plain BEGIN, rival writers lose changes."""
        with self.explained():
            guard = None if self.db.in_transaction else self.guard
            with guard() if guard else self.transaction("BEGIN IMMEDIATE"):
                if self.is_read_only():
                    raise Refusal(self.read_only())
                yield

    @contextmanager
    def transaction(self, begin: str) -> Iterator[None]:
        with self.explained():
            if self.db.in_transaction:
                yield
                return
            self.db.execute(begin)
            try:
                yield
                self.db.commit()
            except BaseException:
                self.db.rollback()
                raise

    @contextmanager
    def explained(self) -> Iterator[None]:
        """Holds the connection, and turns a failure of the file into a Refusal."""
        try:
            with self._lock:
                yield
        except sqlite3.ProgrammingError:
            raise
        except sqlite3.Error as error:
            raise self._refusal(error) from None
        except msgspec.ValidationError as error:
            # It has passed its checksum, so it is as some release wrote it.
            raise newer(self.label, f"it holds something that this one does not know ({error})") from None
        except (zlib.error, msgspec.DecodeError) as error:
            raise self.damage(error) from None

    def verify(self) -> None:
        """Read every page and every checksum."""
        with self.reading():
            if (verdict := self.value("PRAGMA integrity_check(1)")) != "ok":
                raise self.damage(verdict.splitlines()[-1])
            self.records()
            for query in ("body FROM log", "changes FROM log", "body FROM drafts", "body FROM seats"):
                for (body,) in self.db.execute(f"SELECT {query}"):
                    inflated(body)
            for (body,) in self.rows("SELECT body FROM waiting") if "waiting" in self._tables() else ():
                inflated(body)
            stories = self.rows("SELECT record, sum(number) FROM mentions GROUP BY record")
            if set(stories) != set(self.rows("SELECT record, total FROM story_seals")):
                raise self.damage("part of a story is missing")
            if "pictures" in self._tables():
                for name, data in self.db.execute("SELECT hash, data FROM pictures"):
                    if not isinstance(data, bytes) or sha256(data).hexdigest() != name:
                        raise self.damage("a picture is altered")

    def same_as(self, other: "Store") -> bool:
        """Whether they hold the same rows, however their pages are laid out."""
        with self.reading(), other.reading():
            if self._tables() != other._tables():
                return False
            queries = ["PRAGMA user_version", *(f'SELECT * FROM "{table}"' for table in self._tables())]
            pairs = (pair for sql in queries for pair in zip_longest(self.db.execute(sql), other.db.execute(sql)))
            return all(ours == theirs for ours, theirs in pairs)

    def _tables(self) -> list[str]:
        return [name for (name,) in self.rows("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name")]

    def close(self) -> None:
        with self._lock:
            self.db.close()

    def is_read_only(self) -> bool:
        if self.path is None or not self.path.exists():
            return False
        # The mode is checked too, because the system lets an administrator write to any file.
        return not (self.path.stat().st_mode & stat.S_IWUSR and os.access(self.path.absolute().parent, os.W_OK))

    def read_only(self) -> str:
        return (
            f"{self.label} or its folder is read-only. Allow writing to it, or copy it elsewhere. Nothing has changed."
        )

    def _wait_until_free(self) -> None:
        """On Windows, SQLite settles for reading a file that another program is reading, for as long as it is open."""
        if (path := self.path) and disk.WINDOWS and not self.is_read_only():
            try:
                disk.patiently(lambda: path.open("r+b")).close()
            except OSError:
                if self._may_be_held():
                    raise self._held() from None

    def _may_be_held(self) -> bool:
        """Windows has a code of its own for a full disk. SQLite has already tried again for over a second."""
        return bool(disk.WINDOWS and self.path and not self.is_read_only() and disk.takes_files(self.path.parent))

    def _held(self) -> Locked:
        return Locked(
            f"{self.label} is in use: {disk.HOLDER} has it open. Nothing has changed. Try again in a moment. "
            "If it goes on, keep the campaign in a folder that is not synced."
        )

    def _refusal(self, error: sqlite3.Error) -> Refusal:
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_NOTADB:
                return Damaged(f"{self.label} is not a Scrounge campaign, or its start is damaged.")
            case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_IOERR if self._may_be_held():
                return self._held()
            case sqlite3.SQLITE_IOERR if disk.WINDOWS:
                return Refusal(f"{self.label} is on a drive that is unplugged or failing. Nothing has changed.")
            case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
                return Refusal(self.read_only())
            case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
                return Refusal(f"{self.label} cannot be saved: the disk is full or failing. Nothing has changed.")
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                return Locked(f"{self.label} is locked by another program. Close that, and try again.")
        return self.damage(error)
