"""The log, the records that it changes, and the one stack of undo."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, Literal

from msgspec import Raw, Struct

from scrounge.campaign.store import Store, checksum, pack, unpack
from scrounge.kit.log import Line, Memory, Reported, Told, headline, tell
from scrounge.kit.notices import Notice
from scrounge.kit.seats import GM, Seat

NOTHING = Raw(b"null")
RANKS_PER_ENTRY = 1 << 24
"""Room for the records that one entry can make. So a record's rank tells which entry made it."""

_ENDS = ("max(number) FROM stack WHERE undone = 0", "min(number) FROM stack WHERE undone = 1")


class Change(Struct, frozen=True):
    """One record before and after, as JSON. Undo restores it, and never recomputes."""

    noun: str
    id: str
    rank: int
    """Its place among the records, so that one which comes back stands where it stood."""
    before: Raw
    after: Raw

    def reversed(self) -> "Change":
        return Change(self.noun, self.id, self.rank, self.after, self.before)


class Entry(Struct, frozen=True, kw_only=True):
    number: int
    heard: int | None
    """Its number among the entries that players hear. None for a secret."""
    at: str
    clock: int
    by: str
    verb: str
    args: dict[str, Any] = {}
    rolls: Sequence[tuple[int, Sequence[int]]] = ()
    """The sides and faces of each roll."""
    real: Sequence[tuple[int, Sequence[int]]] = ()
    """Those of the rolls that were made with real dice."""
    lines: Sequence[Line] = ()
    headlines: Sequence[Line] = ()
    events: Sequence[Reported] = ()
    notices: Sequence[Notice] = ()
    kind: Literal["action", "undo", "redo"] = "action"
    target: int | None = None
    """The entry that it undoes or redoes."""

    @property
    def gist(self) -> str:
        """Its headline or its first line, as the GM heard it."""
        return headline(self.headlines, GM) or next((told.text for told in tell(self.lines, GM)), self.verb)


class Step(Struct, frozen=True):
    """An action that can be undone, or redone."""

    entry: int
    text: str


class Heard(Struct, frozen=True, kw_only=True):
    """An entry as one seat sees it."""

    number: int
    clock: int
    lines: Sequence[Told]
    undone: bool
    real_dice: bool = False
    headline: str = ""


class Journal:
    def __init__(self, store: Store) -> None:
        self._store = store

    def next_numbers(self) -> tuple[int, int]:
        """The next entry's number, and its number for players if they hear it."""
        last = [
            self._store.value(sql) for sql in ("SELECT entries FROM seal", "SELECT coalesce(max(heard), 0) FROM log")
        ]
        if not all(isinstance(number, int) for number in last):
            raise self._store.damage("its log has lost count")
        return last[0] + 1, last[1] + 1

    def append(self, entry: Entry, changes: Sequence[Change]) -> None:
        write = self._store.rows
        write("INSERT INTO log VALUES (?, ?, ?, ?)", entry.number, entry.heard, pack(entry), pack(changes))
        write("UPDATE seal SET entries = ?", entry.number)
        # Everyday lines are left out, or a story would take longer to read with each year of play.
        made = {change.id for change in changes if change.before == NOTHING}
        for record in {id for line in entry.lines for id in line.about if line.event or id in made}:
            write("INSERT INTO mentions VALUES (?, ?)", record, entry.number)
            write("INSERT OR IGNORE INTO story_seals VALUES (?, 0)", record)
            write("UPDATE story_seals SET total = total + ? WHERE record = ?", entry.number, record)
        if entry.heard is None:
            for listener in {id for line in entry.lines if line.aside for id in line.to}:
                write("INSERT INTO asides VALUES (?, ?, ?)", listener, entry.number, self.next_numbers()[1] - 1)
        if entry.kind == "action":
            write("DELETE FROM stack WHERE undone = 1")
            write("INSERT INTO stack VALUES (?, 0)", entry.number)
        else:
            write("UPDATE stack SET undone = ? WHERE number = ?", entry.kind == "undo", entry.target)

    def apply(self, changes: Iterable[Change]) -> None:
        rows = self._store.rows
        for change in changes:
            old = rows("SELECT * FROM records WHERE id = ?", change.id)
            if bool(old) == (change.before == NOTHING):
                raise self._store.damage(f"the record {change.id[:40]!r} is not as the log left it")
            new = [] if change.after == NOTHING else [(change.id, change.noun, change.rank, pack(change.after))]
            rows("DELETE FROM records WHERE id = ?", change.id)
            for row in new:
                rows("INSERT INTO records VALUES (?, ?, ?, ?)", *row)
            rows("UPDATE seal SET records = records + ?", checksum(new) - checksum(old))

    def top(self, kind: Literal["undo", "redo"]) -> Entry | None:
        """The action that an undo or a redo would take up."""
        with self._store.reading():
            done, undone = (self._store.value(f"SELECT {end}") for end in _ENDS)
            # The ends were found by the index, so the table is a second witness.
            ends = self._store.rows("SELECT * FROM stack WHERE number >= ? ORDER BY number LIMIT 2", done or 0)
            expected = [row for row in ((done, 0), (undone, 1)) if row[0] is not None]
            if ends[: 1 + bool(done)] != expected:
                raise self._store.damage("its stack of undo is out of step")
            if (number := done if kind == "undo" else undone) is None:
                return None
            return self._whole(self._store.rows("SELECT number, body FROM log WHERE number = ?", number), [number])[0]

    def changes(self, number: int) -> list[Change]:
        with self._store.reading():
            return unpack(self._store.value("SELECT changes FROM log WHERE number = ?", number), list[Change])

    def entries(self) -> list[Entry]:
        with self._store.reading():
            rows = self._store.rows("SELECT number, body FROM log ORDER BY number")
            return self._whole(rows, range(1, self.next_numbers()[0]))

    def latest(self, seat: Seat, count: int, before: int | None = None) -> list[Heard]:
        """The last entries that a seat has heard, oldest first. Its numbers count only those, so they have no gaps."""
        return [_heard(entry, undone, seat, place) for place, entry, undone in self.heard_entries(seat, count, before)]

    def heard_entries(self, seat: Seat, count: int, before: int | None = None) -> list[tuple[int, Entry, bool]]:
        """The same whole, each with its number for the seat and whether it is undone."""
        column = "number" if seat.is_gm else "heard"
        with self._store.reading():
            asides = self.asides(seat)
            end = self.next_numbers()[0 if seat.is_gm else 1] + len(asides)
            end = max(1, min(before or end, end))
            first = 1 if count < 0 else max(1, end - count)
            # What everybody heard fills the places that the asides leave.
            start, stop = (place - sum(aside < place for aside in asides) for place in (first, end))
            found = self._run(column, range(start, stop))
            for place, number in asides.items():
                if first <= place < end:
                    found += self._run("number", range(number, number + 1))
        found.sort(key=lambda pair: pair[0].number)
        return [(place, entry, undone) for place, (entry, undone) in enumerate(found, first)]

    def one(self, seat: Seat, number: int, place: int) -> Heard:
        """An entry by its number in the whole log. `place` is its number for the seat."""
        with self._store.reading():
            return _heard(*self._run("number", range(number, number + 1))[0], seat, place)

    def about(self, record: str) -> list[Memory]:
        with self._store.reading():
            # The index grows with the log, so each story's part is checked as it is read, and not at each opening.
            total = self._store.value("SELECT sum(number) FROM mentions WHERE record = ?", record)
            if total != self._store.value("SELECT total FROM story_seals WHERE record = ?", record):
                raise self._store.damage("part of a story is missing")
            memories = self._memories("JOIN mentions USING (number) WHERE record = ?", record)
        return [memory for memory in memories if record in memory.line.about]

    def between(self, first: int, last: int | None = None) -> list[Memory]:
        return self._memories("WHERE number BETWEEN ? AND ?", first, last or 2**62)

    def asides(self, seat: Seat) -> dict[int, int]:
        """The entries that only this player heard, by their place in that player's log."""
        query = "SELECT number, heard FROM asides WHERE listener = ?"
        rows = {row for id in seat.confidences for row in self._store.rows(query, id)}
        if not all(isinstance(value, int) for row in rows for value in row):
            raise self._store.damage("its log has lost count")
        return {heard + count: number for count, (number, heard) in enumerate(sorted(rows), 1)}

    def _run(self, column: str, numbers: range) -> list[tuple[Entry, bool]]:
        """Some entries in a row, and whether each is undone."""
        indexed = "SELECT 1 FROM stack INDEXED BY stack_by_undone WHERE undone = 0 AND number = log.number"
        query = f"""SELECT log.{column}, body, undone IS 0, EXISTS ({indexed}) FROM log LEFT JOIN stack USING (number)
                    WHERE log.{column} >= ? AND log.{column} < ? ORDER BY log.{column}"""
        rows = self._store.rows(query, numbers.start, numbers.stop)
        entries = self._whole(rows, numbers, column)
        if any(standing != by_index for *_, standing, by_index in rows):
            raise self._store.damage("its stack of undo is out of step")
        return [(entry, entry.kind == "action" and not row[2]) for entry, row in zip(entries, rows, strict=True)]

    def _whole(self, rows: Sequence[Any], numbers: Sequence[int], numbered: str = "number") -> list[Entry]:
        """The entries in rows that start with a number and a body, if they are just those that should be there."""
        entries = [_entry(row[1]) for row in rows]
        if len(rows) != len(numbers) or any(
            not row[0] == getattr(entry, numbered) == number
            for row, entry, number in zip(rows, entries, numbers, strict=True)
        ):
            raise self._store.damage("an entry of the log is missing")
        return entries

    def _memories(self, where: str, *values: object) -> list[Memory]:
        # The unary plus keeps SQLite from scanning the whole stack by that column's index.
        query = f"SELECT body FROM log JOIN stack USING (number) {where} AND +undone = 0 ORDER BY number"
        with self._store.reading():
            entries = [unpack(body, Entry) for (body,) in self._store.rows(query, *values)]
        return [Memory(line=line, clock=entry.clock) for entry in entries for line in entry.lines]


def _heard(entry: Entry, undone: bool, seat: Seat, place: int) -> Heard:
    return Heard(
        number=place,
        clock=entry.clock,
        lines=tell(entry.lines, seat),
        undone=undone,
        real_dice=bool(entry.real),
        headline=headline(entry.headlines, seat),
    )


@lru_cache(maxsize=320)
def _entry(body: object) -> Entry:
    """Every seat reads the latest few after each action, and for its alerts some hundreds after an undo."""
    return unpack(body, Entry)
