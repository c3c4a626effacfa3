"""Players know nearly every record alike, so at a full table each record is cut down once and not once a seat.

Nor is it cut down again until it changes, or a record that it looked at does. So old notes and ruins cost nothing.
"""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, cast

from scrounge.kit.records import Record
from scrounge.kit.seats import GM, SCREEN, Seat
from scrounge.kit.world import I, World

_Looked = dict[str, Record | None] | None
"""The records that were looked at, by id; or None if anything else was, which cannot be followed."""


class _Known(NamedTuple):
    stored: Record
    known: Record | None
    keepers: frozenset[str]
    """The characters whose players may know it otherwise."""
    looked: _Looked


class _Kind(NamedTuple):
    stored: Mapping[str, Record]
    each: list[_Known]
    looked: _Looked


class Carried:
    """What one moment leaves to the next, which checks that it still holds."""

    def __init__(self) -> None:
        self.records: dict[str, _Known] = {}
        self.kinds: dict[str, _Kind] = {}


class Public(World):
    """What everybody knows of a world that no longer changes."""

    def __init__(self, world: World, carried: Carried) -> None:
        super().__init__(world.game, world._state, world._history, SCREEN, world.progress)
        self.whole = world.seen_by(GM)
        self._carried = carried
        self._known: dict[str, _Known] = {}
        self._found: dict[str, Record | None] = {}

    def known_to(self, seat: Seat) -> World:
        return _Confidant(self, seat)

    def known(self, record: Record) -> _Known:
        if not (found := self._known.get(record.id)):
            found = self._carried.records.get(record.id)
            if not (found and found.stored is record and self._stands(found.looked)):
                found = self._carried.records[record.id] = _Cutter(self).cut(record)
            self._known[record.id] = found
        return found

    def each_known(self, noun: str) -> list[_Known]:
        if ("known", noun) not in self._cache:
            records, kind = self._state.get(noun, {}), self._carried.kinds.get(noun)
            if not (kind and kind.stored is records and self._stands(kind.looked)):
                each = [self.known(record) for record in records.values()]
                followed = all(it.looked is not None for it in each)
                looked = {id: other for it in each if it.looked for id, other in it.looked.items()}
                kind = self._carried.kinds[noun] = _Kind(records, each, looked if followed else None)
            self._cache["known", noun] = kind.each
        return cast(list[_Known], self._cache["known", noun])

    def _stored(self, id: str) -> Record | None:
        if id not in self._found:
            self._found[id] = super()._stored(id)
        return self._found[id]

    def _stands(self, looked: _Looked) -> bool:
        return looked is not None and all(self._stored(id) is record for id, record in looked.items())


class _Cutter(World):
    """The world in which one record is cut down. It notes what that depends on."""

    def __init__(self, public: Public) -> None:
        self.game, self.seat, self.progress = public.game, public.seat, public.progress
        self._public = public
        self._knows_all = False
        self._cache = {}
        self._asked: set[str] = set()
        self._looked: _Looked = {}

    def cut(self, record: Record) -> _Known:
        known = super()._as_known(record)
        return _Known(record, known, frozenset(self._asked), self._looked)

    def record(self, id: str) -> Record | None:
        return None if (stored := self._stored(id)) is None else self._as_known(stored)

    def confides(self, id: str) -> bool:
        self._asked.update((id, *self.keepers(id)))
        return False

    def _stored(self, id: str) -> Record | None:
        found = self._public._stored(id)
        if self._looked is not None:
            self._looked[id] = found
        return found

    def _as_known(self, record: Record) -> Record | None:
        found = self._public.known(record)
        self._asked.update(found.keepers)
        self._looked = None if self._looked is None or found.looked is None else self._looked | found.looked
        return found.known

    def __getattr__(self, name: str) -> Any:
        """Any other way to the records comes through here."""
        self._looked = None
        return getattr(self._public, name)


class _Confidant(World):
    def __init__(self, public: Public, seat: Seat) -> None:
        super().__init__(public.game, public._state, public._history, seat, public.progress)
        self._public = public
        self._confidences = seat.confidences
        self._own: dict[str, Record | None] = {}

    def held_by(self, kind: type[I], holder: str) -> list[I]:
        return cast(list[I], list(filter(None, map(self._as_known, self._public.whole.held_by(kind, holder)))))

    def _all_known(self, noun: str) -> Iterator[Record | None]:
        apart = self._confidences.isdisjoint
        each = self._public.each_known(noun)
        return (known if apart(keepers) else self._as_known(it) for it, known, keepers, _ in each)

    def _as_known(self, record: Record) -> Record | None:
        found = self._public.known(record)
        if self._confidences.isdisjoint(found.keepers):
            return found.known
        if record.id not in self._own:
            self._own[record.id] = super()._as_known(record)
        return self._own[record.id]
