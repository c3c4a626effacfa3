"""The present records, kept in memory and in step with the file."""

from collections.abc import Iterable

from msgspec import Raw, ValidationError, json

from scrounge.campaign.decoding import Unknown, is_unknown, whole
from scrounge.campaign.journal import NOTHING, RANKS_PER_ENTRY, Change
from scrounge.campaign.store import Store, newer, unpack
from scrounge.errors import Refusal
from scrounge.kit.game import Game
from scrounge.kit.records import Homebrew, Owed, Record, Setting
from scrounge.kit.world import State
from scrounge.tables.listing import Listing


def read_record(noun: str, body: bytes | Raw, game: Game) -> Record:
    """A stored record, if this release knows all that is in it."""
    if noun not in game.records:
        raise Unknown(f"this game has no record called {noun[:40]!r}")
    record = whole(body, game.records[noun])
    if isinstance(record, Homebrew):
        listing_of(record.shelf, record.body, game)
    if isinstance(record, Setting) and not _is_choice(record, game):
        raise Unknown(f"this game has no setting {record.name[:40]} = {record.value[:40]}")
    for option in record.options if isinstance(record, Owed) else ():
        if option.verb not in game.commands:
            raise Unknown(f"this game has no action called {option.verb[:40]!r}")
        whole(json.encode(option.args), game.commands[option.verb])
    return record


def listing_of(shelf: str, body: str, game: Game) -> Listing:
    for each in game.shelves:
        if each.kind == shelf:
            return whole(body, each.type)
    raise Unknown(f"this game has no content called {shelf[:40]!r}")


def _is_choice(setting: Setting, game: Game) -> bool:
    try:
        return game.rulebook.options[setting.name].read(setting.value) == setting.value
    except (KeyError, Refusal):
        return False


class Ledger:
    def __init__(self, store: Store, game: Game) -> None:
        self._store = store
        self._game = game
        self._state: dict[str, dict[str, Record]] = {}
        self._ranks: dict[str, int] = {}
        self._version: int | None = None
        self._format: int = store.value("PRAGMA user_version")

    def state(self) -> State:
        """Read again only if another connection has written."""
        with self._store.reading():
            if (version := self._store.value("PRAGMA data_version")) != self._version:
                self._refuse_other_format()
                rows = self._store.records()
                state: dict[str, dict[str, Record]] = {noun: {} for noun in self._game.records}
                for id, noun, _, body in rows:
                    record = read_record(noun, unpack(body, Raw), self._game)
                    state[noun][id] = record
                self._state, self._ranks, self._version = state, {row[0]: row[2] for row in rows}, version
            return self._state

    def changes(self, after: State, touched: Iterable[tuple[str, str]], entry: int) -> list[Change]:
        """How a scene's records differ from the present ones."""
        changes = []
        for place, (noun, id) in enumerate(touched):
            old, new = self._state[noun].get(id), after[noun].get(id)
            if old != new:
                rank = self._ranks.get(id, entry * RANKS_PER_ENTRY + place)
                changes.append(Change(noun, id, rank, Raw(json.encode(old)), Raw(json.encode(new))))
        return changes

    def take(self, changes: Iterable[Change]) -> None:
        """Follow changes that are being written. Decoding them proves that the file will open again."""
        state, ranks = dict(self._state), self._ranks
        copied: set[str] = set()
        shuffled: set[str] = set()
        for change in changes:
            if change.noun not in copied:
                state[change.noun] = dict(state.get(change.noun, ()))
                copied.add(change.noun)
            records = state[change.noun]
            if change.after == NOTHING:
                records.pop(change.id, None)
                ranks.pop(change.id, None)
                continue
            if change.id not in records and records and ranks[next(reversed(records))] > change.rank:
                shuffled.add(change.noun)
            records[change.id] = self._taken(change)
            ranks[change.id] = change.rank
        for noun in shuffled:
            state[noun] = dict(sorted(state[noun].items(), key=lambda pair: ranks[pair[0]]))
        self._state = state

    def _refuse_other_format(self) -> None:
        now = self._store.value("PRAGMA user_version")
        if now > self._format:
            raise newer(self._store.label, "another release has upgraded it since it was opened")
        if now < self._format:
            raise Refusal(f"{self._store.label} has been put back to an older format. Open it again to upgrade it.")

    def _taken(self, change: Change) -> Record:
        try:
            return read_record(change.noun, change.after, self._game)
        except ValidationError as error:
            if is_unknown(error):
                raise newer(
                    self._store.label, f"its log holds something that this one does not know ({error})"
                ) from None
            raise

    def forget(self) -> None:
        self._version = None
