"""Older backups keep their bulk once between them, in the folder `shared`.

The long tables are cut into pieces, each a file named by its hash. A slim backup holds the short tables, and lists
its pieces. They are on the disk before it is, and go only when no backup lists them.
"""

import re
import shutil
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from hashlib import sha256
from pathlib import Path

from msgspec import msgpack

from scrounge import disk
from scrounge.campaign import versions
from scrounge.campaign.store import APPLICATION_ID, SLIM_ID, Locked, Store, pack, unpack
from scrounge.errors import Damaged, Refusal

FOLDER = "shared"
WORTH_SLIMMING = 1_000_000

_USUAL_BYTES = {
    "pictures": 1_000_000,
    "log": 200_000,
    "receipts": 100_000,
    "records": 30_000,
    "mentions": 30_000,
    "stack": 30_000,
}
"""Of a piece of each long table. A table that changes in many places has small ones."""
_NAME = re.compile("[0-9a-f]{32}")

_Listed = list[tuple[str, str]]
"""The table and the name of each piece."""


def opened(backup: Path) -> Store:
    """Any backup, whole."""
    if not is_slim(backup):
        return versions.connect(backup)
    with closing(Store(backup)) as slim:
        return _assembled(slim, backup.parent)


def is_slim(backup: Path) -> bool:
    with closing(Store(backup)) as store:
        return bool(store.value("PRAGMA application_id") == SLIM_ID)


def slim_down(backup: Path) -> None:
    """It is replaced only once it has been put together again, and found the same. Damaged pieces are mended."""
    if backup.stat().st_size < WORTH_SLIMMING or is_slim(backup):
        return
    with _alone_in(backup.parent) as shared:
        with closing(versions.connect(backup)) as whole, closing(Store(None)) as slim:
            if versions.outdated(whole):
                return  # The release that made it can still open it.
            whole.verify()
            with whole.reading():
                _fill(slim, whole, shared)
            with closing(_assembled(slim, backup.parent)) as again:
                if not again.same_as(whole):
                    return
            data = slim.db.serialize()
        disk.write_whole(backup, data)


def copy(backup: Path, folder: Path) -> None:
    """Into another folder, with the pieces that it needs and that are not there yet."""
    names = _needed_by(backup)
    with _alone_in(folder) if names else nullcontext(), disk.unfinished(folder / backup.name) as part:
        for name in names:
            if not (piece := folder / FOLDER / name).exists():
                disk.write_whole(piece, _piece(backup.parent, name, backup.name))
        disk.patiently(lambda: shutil.copyfile(backup, part))
        # Another program may have slimmed it down meanwhile.
        if _needed_by(part) == names:
            disk.finish(part, folder / backup.name)


def sweep(folder: Path) -> None:
    """Delete the pieces that nothing needs. Any file may be a backup that the GM has renamed."""
    if not (folder / FOLDER).is_dir():
        return
    with _alone_in(folder) as shared:
        files = (it for it in folder.iterdir() if it.is_file() and disk.UNFINISHED not in it.suffix)
        needed = set[str]().union(*map(_needed_by, files))
        for piece in list(shared.iterdir()):
            if piece.name not in needed and (_NAME.fullmatch(piece.name) or piece.suffix == disk.UNFINISHED):
                piece.unlink()


def _needed_by(file: Path) -> set[str]:
    """A file that cannot be read just now is refused, since it may need any piece."""
    with suppress(Damaged), closing(Store(file)) as store:
        if store.value("PRAGMA application_id") == SLIM_ID:
            return {name for _, name in _listed(store)}
    return set()


def _listed(slim: Store) -> _Listed:
    versions.refuse_newer(slim.label, slim.value("PRAGMA user_version"))
    with slim.explained():
        listed = unpack(slim.value("SELECT body FROM pieces"), _Listed)
    if not all(table in _USUAL_BYTES and _NAME.fullmatch(name) for table, name in listed):
        raise slim.damage("it lists a piece that no backup has")
    return listed


def _fill(slim: Store, whole: Store, shared: Path) -> None:
    listed: _Listed = []
    for kind, table, sql in whole.rows("SELECT type, name, sql FROM sqlite_master WHERE sql NOT NULL ORDER BY rowid"):
        slim.rows(sql)
        if kind == "table":
            rows = whole.db.execute(f'SELECT * FROM "{table}"')
            if table in _USUAL_BYTES:
                listed += [(table, _kept(piece, shared)) for piece in _cut(rows, _USUAL_BYTES[table])]
            else:
                _insert(slim, table, rows.fetchall())
    slim.rows("CREATE TABLE pieces (body BLOB NOT NULL)")
    slim.rows("INSERT INTO pieces VALUES (?)", pack(listed))
    slim.rows(f"PRAGMA user_version={versions.current()}")
    slim.rows(f"PRAGMA application_id={SLIM_ID}")


def _cut(rows: Iterable[object], usual_bytes: int) -> Iterator[bytes]:
    """Whether a piece ends at a row depends on that row alone, so a change leaves the other pieces as they were."""
    piece: list[object] = []
    for row in rows:
        piece.append(row)
        if zlib.crc32(data := msgpack.encode(row)) % usual_bytes < len(data):
            yield msgpack.encode(piece)
            piece.clear()
    if piece:
        yield msgpack.encode(piece)


def _kept(piece: bytes, shared: Path) -> str:
    file = shared / _name_of(piece)
    if not file.exists() or disk.patiently(file.read_bytes) != piece:
        disk.write_whole(file, piece)
    return file.name


def _assembled(slim: Store, folder: Path) -> Store:
    whole = Store.temporary()
    whole.label = slim.label
    try:
        with slim.explained():
            slim.db.backup(whole.db)
        with whole.writing():
            for table, name in _listed(slim):
                _insert(whole, table, msgpack.decode(_piece(folder, name, slim.label), type=list[list[object]]))
            whole.rows("DROP TABLE pieces")
        whole.rows(f"PRAGMA application_id={APPLICATION_ID}")
    except Refusal:
        whole.close()
        raise
    return whole


def _insert(store: Store, table: str, rows: list[list[object]]) -> None:
    if rows:
        store.db.executemany(f'INSERT INTO "{table}" VALUES ({", ".join("?" * len(rows[0]))})', rows)


def _piece(folder: Path, name: str, label: str) -> bytes:
    file = folder / FOLDER / name
    try:
        data = disk.patiently(file.read_bytes)
    except (FileNotFoundError, NotADirectoryError):
        raise Damaged(
            f"{label} is not whole: part of it belongs in {file.parent}, and is not there. "
            "Keep a folder of backups together, or restore another."
        ) from None
    except OSError as error:
        raise Refusal(f"{file} cannot be read: {disk.why(error)}.") from None
    if _name_of(data) != name:
        raise Damaged(f"{label} is damaged: its piece {file} is altered.")
    return data


def _name_of(piece: bytes) -> str:
    return sha256(piece).hexdigest()[:32]


@contextmanager
def _alone_in(folder: Path) -> Iterator[Path]:
    """Or one program could sweep away what another is about to list. SQLite's lock ends with its process."""
    (shared := folder / FOLDER).mkdir(exist_ok=True)
    try:
        lock = sqlite3.connect(shared / "lock", timeout=0, isolation_level=None)
        with closing(lock):
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
            yield shared
    except sqlite3.Error as error:
        raise Locked(f"{shared} cannot be used just now: {error}.") from None
