"""The campaign as one seat knows it. Views, odds and questions are given nothing else."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeVar, cast

from msgspec import json, structs

from scrounge.errors import Refusal
from scrounge.forecast.simulation import Progress
from scrounge.kit.clock import FIRST_MORNING
from scrounge.kit.log import History, Memory, remembered
from scrounge.kit.records import LOOT, STASH, Character, Clock, Homebrew, Item, Record, Setting, in_party
from scrounge.kit.seats import GM, SCREEN, Seat
from scrounge.names import listed, match, slug
from scrounge.tables.listing import Listing

if TYPE_CHECKING:
    from scrounge.kit.game import Game

B = TypeVar("B")
R = TypeVar("R", bound=Record)
C = TypeVar("C", bound=Character)
I = TypeVar("I", bound=Item)  # noqa: E741
L = TypeVar("L", bound=Listing)

State = Mapping[str, Mapping[str, Record]]
"""Records by noun and id, oldest first. Never changed in place, so a state is its own snapshot."""


class World:
    def __init__(
        self, game: "Game", state: State, history: History, seat: Seat = GM, progress: Progress | None = None
    ) -> None:
        self.game = game
        self.seat = seat
        self.progress: Progress = progress or (lambda done, total: None)
        self._state = state
        self._history = history
        self._knows_all = seat.is_gm
        self._cache: dict[object, Any] = {}

    def seen_by(self, seat: Seat) -> "World":
        return World(self.game, self._state, self._history, seat, self.progress)

    def supposing(self, *records: Record) -> "World":
        """The world as it would be with these records in it."""
        state = dict(self._state)
        for record in records:
            state[record.noun] = {**state.get(record.noun, {}), record.id: record}
        return World(self.game, state, self._history, self.seat, self.progress)

    def all(self, kind: type[R]) -> list[R]:
        """Every record of a kind that this seat knows of, oldest first."""
        if kind is Record:
            return [record for noun in self._state for record in self.all(cast(type[R], self.game.records[noun]))]
        if kind.noun not in self._cache:
            records = self._state.get(kind.noun, {}).values()
            self._cache[kind.noun] = list(records if self._knows_all else filter(None, self._all_known(kind.noun)))
        return list(self._cache[kind.noun])

    def record(self, id: str) -> Record | None:
        for records in self._state.values():
            if (record := records.get(id)) is not None:
                return record if self._knows_all else self._as_known(record)
        return None

    def get(self, kind: type[R], id: str) -> R:
        record = self.record(id)
        if record is None or record.noun != kind.noun:
            raise Refusal(f"That {kind.noun} is gone.")
        return cast(R, record)

    def maybe(self, kind: type[R], id: str) -> R | None:
        """None if it is gone, is of another kind, or the seat does not know of it."""
        return record if isinstance(record := self.record(id), kind) else None

    def one(self, kind: type[R]) -> R | None:
        """The latest record of a kind that there is seldom more than one of, such as the fight."""
        records = self.all(kind)
        return records[-1] if records else None

    def find(self, kinds: type[R] | tuple[type[R], ...], typed: str) -> R:
        """The record with this id, or with a name that has this part."""
        kinds = kinds if isinstance(kinds, tuple) else (kinds,)
        if isinstance(record := self.record(typed), kinds):
            return record
        records = [record for kind in kinds for record in self.all(kind)]
        return match(typed, records, listed((kind.noun for kind in kinds), "or"), self.name, self.full_name)

    def party(self, kind: type[C]) -> list[C]:
        """The party's living members, with any who are away."""
        return [character for character in self.all(kind) if in_party(character)]

    def present(self, kind: type[C]) -> list[C]:
        """Those of the party who are here tonight, and in sight."""
        return [character for character in self.party(kind) if not (character.away or character.hidden)]

    def held_by(self, kind: type[I], holder: str) -> list[I]:
        if "holdings" not in self._cache:
            self._cache["holdings"] = holdings = defaultdict(list)
            for item in self._state.get(kind.noun, {}).values():
                holdings[cast(Item, item).holder].append(item)
        held = self._cache["holdings"].get(holder, ())
        if self._knows_all or not held:
            return list(held)
        if (key := ("held by", holder)) not in self._cache:
            self._cache[key] = list(filter(None, map(self._as_known, held)))
        return list(self._cache[key])

    def successors(self, characters: tuple[str, ...]) -> tuple[str, ...]:
        """The same ids, with whoever replaced each of the fallen in their place."""
        return tuple(dict.fromkeys(self._lineage(id)[-1] for id in characters))

    def seated(self, seat: Seat) -> Seat:
        """The seat with the heirs of its fallen characters."""
        lineages = [self._lineage(id) for id in seat.characters]
        former = (*seat.former, *(id for lineage in lineages for id in lineage[:-1]))
        heirs = (lineage[-1] for lineage in lineages)
        return structs.replace(seat, characters=tuple(dict.fromkeys(heirs)), former=tuple(dict.fromkeys(former)))

    def for_player_of(self, character: Character) -> "World":
        """What that character's player knows."""
        return self.seen_by(Seat(role="player", name=character.name, characters=self.keepers(character.id)))

    def keepers(self, id: str) -> tuple[str, ...]:
        """The characters whose players share a record's secrets: itself or its holder, and any employer."""
        found = []
        while (record := self._stored(id)) is not None:
            if isinstance(record, Character):
                found.append(id)
            id = record.belongs_to()
        return tuple(found)

    def confides(self, id: str) -> bool:
        """Whether this seat may read what is between the GM and the player of a character, or of an item's holder."""
        return self.seat.is_gm or not self.seat.confidences.isdisjoint((id, *self.keepers(id)))

    def held_within(self, kind: type[I], holders: Iterable[str]) -> list[I]:
        """What some holders have, each item followed by any load that it carries."""
        found, waiting = [], [item for holder in holders for item in self.held_by(kind, holder)][::-1]
        while waiting:
            found.append(item := waiting.pop())
            waiting += self.held_by(kind, item.id)[::-1]
        return found

    def is_mine(self, record: Record) -> bool:
        return self.seat.is_gm or record.answers_to(self, self.seat.characters)

    @property
    def giver(self) -> str:
        """Who gave the modifiers of the action at hand, as a roll's working names them."""
        return "GM" if self.seat.is_gm else f"from {self.seat.name or 'a player'}"

    def name(self, record: Record) -> str:
        return record.name if self.seat.is_gm else record.known_as()

    def holder_name(self, holder: str) -> str:
        record = self.record(holder)
        return self.name(record) if record else {STASH: "the stash", LOOT: "the loot"}.get(holder, "")

    def full_name(self, record: Record) -> str:
        """'Old assault rifle (Rook Ibáñez)'. Namesakes with one holder are numbered."""
        name, holder = self.name(record), self.holder_name(record.belongs_to())
        if (key := ("namesakes", record.noun)) not in self._cache:
            self._cache[key] = groups = defaultdict(list)
            for other in self.all(type(record)):
                groups[self.name(other), other.belongs_to()].append(other.id)
        namesakes = self._cache[key].get((name, record.belongs_to()), ())
        if len(namesakes) > 1 and record.id in namesakes:
            name = f"{name} #{namesakes.index(record.id) + 1}"
        return f"{name} ({holder})" if holder else name

    @property
    def clock(self) -> int:
        clock = self.one(Clock)
        return clock.seconds if clock else FIRST_MORNING

    def option(self, id: str) -> str:
        setting = self._state.get(Setting.noun, {}).get(f"setting.{id}")
        return setting.value if isinstance(setting, Setting) else self.game.rulebook.options[id].default

    def number(self, id: str) -> int:
        return int(self.option(id))

    def flag(self, id: str) -> bool:
        return self.option(id) == "yes"

    def content(self, kind: type[L]) -> Mapping[str, L]:
        """The game's listings of a kind by id, with the campaign's own over them."""
        if kind not in self._cache:
            sources = (tuple(self._state.get(each.noun, {}).values()) for each in (Homebrew, Setting))
            self._cache[kind] = _content(self.game, kind, *sources)
        return cast(Mapping[str, L], self._cache[kind])

    def listing(self, kind: type[L], typed: str, what: str) -> L:
        """The listing with this id, or with a name that has this part."""
        listings = self.content(kind)
        if found := listings.get(typed):
            return found
        try:
            return match(typed, listings.values(), what, lambda listing: listing.name)
        except Refusal:
            # The name that it had before it was renamed or translated.
            if found := listings.get(slug(typed)):
                return found
            raise

    def story(self, record: str) -> list[Memory]:
        """What this seat heard about a record, oldest first. Each line's `text` is in this seat's words."""
        return remembered(self._history.about(record), self.seat)

    def recall(self, first: int, last: int | None = None) -> list[Memory]:
        """What this seat heard in a run of entries, numbered as by `Scene.entry`."""
        return remembered(self._history.between(first, last), self.seat)

    def built(self, build: Callable[..., Iterable[B]], *records: Record) -> Sequence[B]:
        """A panel, a detail or other slow work. The live table keeps each until something that it read has changed."""
        kept, key = self._cache.setdefault("built", {}), (build, *map(id, records))
        if key not in kept:
            # The records are kept too, so that nothing else comes to have their identities.
            kept[key] = records, tuple(build(self, *records))
        return cast(Sequence[B], kept[key][1])

    def in_common(self, build: Callable[..., Iterable[B]], *records: Record) -> Sequence[B]:
        """As `built`, but done once for all players, in the shared screen's world, which has no secret to leak.

        An action does its own, and so does a seat that shares the secrets of one of the records.
        """
        if self._knows_all or any(self.confides(record.id) for record in records):
            return self.built(build, *records)
        return self._in_public(build, records)

    def _in_public(self, build: Callable[..., Iterable[B]], records: tuple[Record, ...]) -> Sequence[B]:
        kept = self._cache.setdefault("built", {})
        if SCREEN not in kept:
            kept[SCREEN] = self if self.seat == SCREEN else self.seen_by(SCREEN)
        return cast(World, kept[SCREEN]).built(build, *records)

    def _all_known(self, noun: str) -> Iterable[Record | None]:
        return map(self._as_known, self._state.get(noun, {}).values())

    def _as_known(self, record: Record) -> Record | None:
        confidant = record.confidant()
        return record.as_known(self) if record.known(self) and (not confidant or self.confides(confidant)) else None

    def _stored(self, id: str) -> Record | None:
        return next((records[id] for records in self._state.values() if id in records), None)

    def _lineage(self, id: str) -> list[str]:
        """A character, and each heir in turn."""
        line = [id]
        while isinstance(who := self.record(line[-1]), Character) and who.status != "active":
            if not who.heir or who.heir in line:
                break
            line.append(who.heir)
        return line


@lru_cache(maxsize=128)
def _content(
    game: "Game", kind: type[Listing], own: tuple[Homebrew, ...], settings: tuple[Setting, ...]
) -> Mapping[str, Listing]:
    """Kept from one moment to the next, since a shelf that follows other content is slow to make."""
    shelves = [shelf for shelf in game.shelves if shelf.type is kind]
    state: State = {Homebrew.noun: {it.id: it for it in own}, Setting.noun: {it.id: it for it in settings}}
    bare = World(game, state, cast(History, None))
    listings: dict[str, Listing] = {}
    for shelf in shelves:
        listings |= shelf.following(bare) if shelf.following else shelf.built_in()
    return listings | {each.listing: _listing(each.body, kind) for each in own if each.shelf == shelves[0].kind}


@lru_cache(maxsize=4096)
def _listing(body: str, kind: type[Listing]) -> Listing:
    return json.decode(body, type=kind)
