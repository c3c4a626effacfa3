"""A view is built again only when something that it read has changed, so a change costs only those whom it touches."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple, TypeVar
from weakref import ReferenceType, ref

from scrounge.kit.audiences import Carried, Public
from scrounge.kit.records import Record
from scrounge.kit.seats import SCREEN, Seat
from scrounge.kit.world import World

B = TypeVar("B")
Read = tuple[str, tuple[Any, ...]]
Trace = dict[Read, Any] | None
"""Each read in order, with what it gave; or None if something was read that cannot be followed."""

MOST_PIECES = 2_000


class Readings:
    """One moment of the campaign as one audience knows it. Each read is made once."""

    def __init__(self, world: World, table: "Readings | None" = None) -> None:
        self.world = world
        self.table = table
        """For a player: the same moment as everybody knows it."""
        self._found: dict[Read, Any] = {}

    def __getitem__(self, read: Read) -> Any:
        found = self._found
        if read not in found:
            found[read] = getattr(self.world, read[0])(*read[1])
        return found[read]


class Audiences:
    """One moment of the campaign. Seats that share the same secrets share their readings."""

    def __init__(self, world: World, carried: Carried) -> None:
        self._world = world
        self._public = Public(world, carried)
        self._readings: dict[Hashable, Readings] = {}

    def of(self, seat: Seat) -> Readings:
        audience = seat.is_gm, seat.confidences
        if audience not in self._readings:
            world = self._world.seen_by(seat) if seat.is_gm else self._public.known_to(seat)
            table = self.of(SCREEN) if seat.confidences and not seat.is_gm else None
            self._readings[audience] = Readings(world, table)
        return self._readings[audience]


class Piece(NamedTuple):
    """A panel, a detail or other slow work, as it was last built."""

    records: tuple[Record, ...]
    parts: Sequence[Any]
    trace: Trace
    current_at: ReferenceType[Readings]


def _traced(name: str) -> Callable[..., Any]:
    def method(self: "Traced", *args: object, **named: object) -> Any:
        if named:
            return getattr(World, name)(self, *args, **named)
        found = self.readings[name, args]
        if self.trace is not None:
            self.trace[name, args] = found
        return list(found) if isinstance(found, list) else found

    return method


class Traced(World):
    """A seat's world that notes what is read from it."""

    def __init__(self, readings: Readings, seat: Seat, pieces: dict[Hashable, Piece]) -> None:
        self.game, self.progress, self.seat = readings.world.game, readings.world.progress, seat
        self.readings = readings
        self.trace: Trace = {}
        self._pieces = pieces
        self._knows_all = seat.is_gm
        self._cache = {}

    all = _traced("all")
    record = _traced("record")
    held_by = _traced("held_by")
    option = _traced("option")
    content = _traced("content")
    story = _traced("story")
    recall = _traced("recall")
    confides = _traced("confides")

    def built(self, build: Callable[..., Iterable[B]], *records: Record) -> Sequence[B]:
        """It counts as one read, so a piece that is built again and comes out the same changes nothing above it."""
        parts = self._piece(build, records).parts
        if self.trace is not None:
            self.trace["built", (build, *map(id, records))] = records, parts
        return parts

    def _in_public(self, build: Callable[..., Iterable[B]], records: tuple[Record, ...]) -> Sequence[B]:
        parts = self._public._piece(build, records).parts
        if self.trace is not None:
            self.trace["in_common", (build, *map(id, records))] = records, parts
        return parts

    @cached_property
    def _public(self) -> "Traced":
        return Traced(self.readings.table or self.readings, SCREEN, self._pieces)

    def agrees_with(self, trace: Trace) -> bool:
        """Whether each read would give the same now. It stops at the first that would not."""
        return trace is not None and all(map(self._would_find, trace, trace.values()))

    def _would_find(self, read: Read, found: Any) -> bool:
        name, args = read
        if name in ("built", "in_common"):
            now = (self if name == "built" else self._public)._piece(args[0], found[0]).parts
            found = found[1]
        else:
            now = self.readings[read]
        return now is found or bool(now == found)

    def __getattr__(self, name: str) -> Any:
        """Any other way to the records comes through here."""
        self.trace = None
        return getattr(self.readings.world, name)

    def _piece(self, build: Callable[..., Iterable[object]], records: tuple[Record, ...]) -> Piece:
        key = (self.seat, build, *[record.id for record in records])
        kept = self._pieces.get(key)
        if kept and kept.current_at() is self.readings and kept.records == records:
            return kept
        self._pieces.pop(key, None)
        if kept and kept.records == records and self.agrees_with(kept.trace):
            parts, trace = kept.parts, kept.trace
        else:
            world = Traced(self.readings, self.seat, self._pieces)
            parts = tuple(build(world, *records))
            trace = world.trace
        self._pieces[key] = piece = Piece(records, parts, trace, ref(self.readings))
        if len(self._pieces) > MOST_PIECES:
            del self._pieces[next(iter(self._pieces))]
        return piece
