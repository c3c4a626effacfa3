"""A second copy of the seats and drafts, among the backups. It outlasts damage, a restore and an older file."""

from contextlib import suppress
from hashlib import blake2s
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import json, structs

from scrounge import disk
from scrounge.campaign.backups import folder_of
from scrounge.campaign.store import Store
from scrounge.campaign.stored_drafts import StoredDraft, read_drafts, write_draft
from scrounge.campaign.stored_seats import StoredSeat, read_seats, write_seat
from scrounge.errors import Refusal

T = TypeVar("T", StoredSeat, StoredDraft)


class Mirror:
    def __init__(self, store: Store, path: Path | None) -> None:
        """For the campaign in `store`, whose place is `path`. One with no place has no second copy."""
        self._store, self._path = store, path

    def seats(self) -> list[StoredSeat]:
        """The latest of each, from the file and the copy."""
        copied = {seat.id: seat for seat in self._read(StoredSeat)}
        seats = {}
        for seat in read_seats(self._store):
            if seat.id in copied:
                seats[seat.id] = seat.joined(copied[seat.id])
            else:
                # Format 1 forgot a removed seat, so one of its seats that the copy lacks was removed.
                seats[seat.id] = structs.replace(seat, removed=True) if copied and not seat.edition else seat
        return [_numbered(seats.get(id) or copied[id]) for id in seats | copied]

    def drafts(self) -> list[StoredDraft]:
        drafts = {draft.id: draft for draft in read_drafts(self._store)}
        for copy in self._read(StoredDraft):
            if copy.id not in drafts or copy.edition > drafts[copy.id].edition:
                drafts[copy.id] = copy
        return list(map(_numbered, drafts.values()))

    def is_in_step(self) -> bool:
        """Whether the file and the copy hold just the same, as after nearly every action."""
        return self._read(StoredSeat) == read_seats(self._store) and self._read(StoredDraft) == read_drafts(self._store)

    def recover(self) -> None:
        """Bring the file up to date with the copy."""
        store = self._store
        if (self.seats(), self.drafts()) != (read_seats(store), read_drafts(store)):
            with store.writing():
                for seat in self.seats():
                    write_seat(store, seat)
                for draft in self.drafts():
                    write_draft(store, draft)

    def keep(self) -> None:
        """Bring the copy up to date with the file."""
        with self._store.reading():
            self._write(StoredSeat, self.seats())
            self._write(StoredDraft, self.drafts())

    def _file(self, kind: type[T]) -> Path | None:
        """Its name is the campaign's own, so that a later one with the same file name inherits nothing."""
        if self._path is None:
            return None
        salt = self._store.salt()
        # A draft can be read only in the format that it was written in.
        what = "seats" if kind is StoredSeat else f"drafts-{self._store.value('PRAGMA user_version')}"
        return folder_of(self._path) / f"{what}-{blake2s(salt.encode(), digest_size=6).hexdigest()}.json"

    def _read(self, kind: type[T]) -> list[T]:
        """A copy that is lost or spoiled is made again from the file."""
        if file := self._file(kind):
            with suppress(OSError, msgspec.DecodeError, UnicodeError):
                return json.decode(disk.patiently(file.read_bytes), type=list[kind])  # type: ignore[valid-type]
        return []

    def _write(self, kind: type[T], rows: list[T]) -> None:
        if (file := self._file(kind)) is None or rows == self._read(kind):
            return
        try:
            file.parent.mkdir(exist_ok=True)
            disk.write_whole(file, json.encode(rows), private=True)
        except OSError as error:
            raise Refusal(f"No copy of the seats and drafts can be kept in {file.parent}: {disk.why(error)}.") from None


def _numbered(row: T) -> T:
    """Once it has been copied, it is later than anything from format 1."""
    return row if row.edition else structs.replace(row, edition=1)
