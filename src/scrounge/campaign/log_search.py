"""Finding entries of the log by what a seat heard in them."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from sys import intern
from threading import Lock
from typing import NamedTuple

from msgspec import Struct, json

from scrounge.campaign.journal import Heard, Journal
from scrounge.campaign.store import Store, inflated
from scrounge.kit.seats import Seat
from scrounge.names import plain_letters

_CHUNK = 500
END = 2**62


class Wanted(Struct, frozen=True, kw_only=True):
    """An entry must fit all that is given."""

    words: Sequence[str] = ()
    """Each is somewhere in it, whatever the case and accents."""
    verbs: frozenset[str] | None = None
    events: frozenset[str] = frozenset()
    """A line with one of them will do in place of a verb."""
    first: int = 1
    last: int = END


class _Line(Struct, gc=False):
    text: str = ""
    aside: str = ""
    to: tuple[str, ...] = ()
    gm: str = ""
    event: str = ""


class _Entry(Struct, gc=False):
    """No more of an entry is decoded than this."""

    verb: str
    lines: list[_Line] = []
    headlines: list[_Line] = []


class _Hearing(NamedTuple):
    text: bytes
    events: tuple[str, ...]


class _Digest(NamedTuple):
    number: int
    heard: int | None
    verb: str
    gm: _Hearing
    public: _Hearing
    lines: Sequence[_Line]
    """Kept only where some player heard other words than the rest."""


_decode = json.Decoder(_Entry).decode


class LogSearch:
    """It keeps the words of the entries that it has read, and reads back only as far as a search needs."""

    def __init__(self, store: Store, journal: Journal) -> None:
        self._store, self._journal = store, journal
        self._chunks: dict[int, list[_Digest]] = {}
        self._witness: tuple[int, object] = (0, None)
        self._lock = Lock()

    def find(self, seat: Seat, wanted: Wanted, count: int, before: int = 0) -> list[tuple[int, Heard]]:
        """The latest that fit, oldest first, each with its number in the whole log. `before` is the seat's own."""
        with self._lock:
            with self._store.reading():
                self._forget_another_log()
                asides = self._journal.asides(seat)
                last = min(wanted.last, self._witness[0], self._number_at(seat, before, asides) - 1)
            numbers, places = sorted(asides.values()), {number: place for place, number in asides.items()}
            fits, found = _test(seat, wanted), list[tuple[int, Heard]]()
            for it in self._back(wanted.first, last):
                if len(found) == count:
                    break
                if (seat.is_gm or it.heard or it.number in places) and fits(it):
                    place = it.heard + bisect(numbers, it.number) if it.heard else places.get(it.number, 0)
                    found.append((it.number, self._journal.one(seat, it.number, it.number if seat.is_gm else place)))
        return found[::-1]

    def back_by(self, seat: Seat, count: int, before: int = 0) -> int:
        """Where the seat's last `count` entries begin, as a number in the whole log; 0 if it has no more than those."""
        with self._store.reading():
            asides = self._journal.asides(seat)
            end = self._journal.next_numbers()[0 if seat.is_gm else 1] + len(asides)
            place = min(before or end, end) - count
            return self._number_at(seat, place, asides) if place > 1 else 0

    def _number_at(self, seat: Seat, place: int, asides: dict[int, int]) -> int:
        if seat.is_gm or not place or place in asides:
            return asides.get(place, place or END)
        heard = place - sum(aside < place for aside in asides)
        return int(self._store.value("SELECT number FROM log WHERE heard = ?", heard) or END)

    def _forget_another_log(self) -> None:
        """The log only grows, unless a backup is restored."""
        body = "SELECT body FROM log WHERE number = ?"
        if self._store.value(body, self._witness[0]) != self._witness[1]:
            self._chunks.clear()
        latest = self._journal.next_numbers()[0] - 1
        self._witness = latest, self._store.value(body, latest)

    def _back(self, first: int, last: int) -> Iterator[_Digest]:
        for start in range(last - last % _CHUNK, first - _CHUNK, -_CHUNK):
            chunk = self._chunks.setdefault(start, [])
            unread, end = chunk[-1].number + 1 if chunk else start, min(last, start + _CHUNK - 1)
            if unread <= end:
                query = "SELECT number, heard, body FROM log WHERE number BETWEEN ? AND ? ORDER BY number"
                with self._store.explained():
                    chunk += [_digest(*row) for row in self._store.rows(query, unread, end)]
            yield from (it for it in reversed(chunk) if first <= it.number <= last)


def _digest(number: int, heard: int | None, body: object) -> _Digest:
    entry = _decode(inflated(body))
    lines = entry.headlines + entry.lines
    gm = _hearing(lines, [line.gm or line.aside or line.text for line in lines])
    if not any(line.gm or line.aside for line in lines):
        return _Digest(number, heard, intern(entry.verb), gm, gm, ())
    public = _hearing(lines, [line.text for line in lines])
    return _Digest(number, heard, intern(entry.verb), gm, public, lines if any(it.aside for it in lines) else ())


def _hearing(lines: Sequence[_Line], texts: Sequence[str]) -> _Hearing:
    events = [intern(line.event) for line, text in zip(lines, texts, strict=True) if text and line.event]
    return _Hearing(plain_letters("\n".join(filter(None, texts))).encode(), tuple(events))


def _test(seat: Seat, wanted: Wanted) -> Callable[[_Digest], bool]:
    words, gm, confidences = [plain_letters(word).encode() for word in wanted.words], seat.is_gm, seat.confidences
    verbs, events = wanted.verbs, wanted.events

    def fits(it: _Digest) -> bool:
        heard = it.gm if gm else it.public
        if it.lines and not gm:
            texts = [
                line.aside if line.aside and not confidences.isdisjoint(line.to) else line.text for line in it.lines
            ]
            heard = _hearing(it.lines, texts)
        for word in words:
            if word not in heard.text:
                return False
        return bool(heard.text) and (verbs is None or it.verb in verbs or not events.isdisjoint(heard.events))

    return fits
