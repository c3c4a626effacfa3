"""Players know nearly every record alike, so at a full table each record is cut down once and not once a seat."""

from collections.abc import Iterator
from typing import NamedTuple, cast

from scrounge.kit.records import Record
from scrounge.kit.seats import GM, SCREEN, Seat
from scrounge.kit.world import I, World


class _Known(NamedTuple):
    stored: Record
    known: Record | None
    keepers: frozenset[str]
    """The characters whose players may know it otherwise."""


class Public(World):
    """What everybody knows of a world that no longer changes."""

    def __init__(self, world: World) -> None:
        super().__init__(world.game, world._state, world._history, SCREEN, world.progress)
        self.whole = world.seen_by(GM)
        self._known: dict[str, _Known] = {}
        self._asked: list[set[str]] = [set()]

    def known_to(self, seat: Seat) -> World:
        return _Confidant(self, seat)

    def confides(self, id: str) -> bool:
        self._asked[-1].update((id, *self.keepers(id)))
        return False

    def known(self, record: Record) -> _Known:
        if not (found := self._known.get(record.id)):
            self._asked.append(set())
            known = super()._as_known(record)
            found = self._known[record.id] = _Known(record, known, frozenset(self._asked.pop()))
        return found

    def each_known(self, noun: str) -> list[_Known]:
        if ("known", noun) not in self._cache:
            self._cache["known", noun] = [self.known(record) for record in self._state.get(noun, {}).values()]
        return cast(list[_Known], self._cache["known", noun])

    def _as_known(self, record: Record) -> Record | None:
        found = self.known(record)
        self._asked[-1].update(found.keepers)
        return found.known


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
        return (known if apart(keepers) else self._as_known(it) for it, known, keepers in self._public.each_known(noun))

    def _as_known(self, record: Record) -> Record | None:
        found = self._public.known(record)
        if self._confidences.isdisjoint(found.keepers):
            return found.known
        if record.id not in self._own:
            self._own[record.id] = super()._as_known(record)
        return self._own[record.id]
