"""The one way by which a record of an older format becomes one of today's, wherever it was stored."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Any

from msgspec import DecodeError, Raw, json

from scrounge.campaign.decoding import whole
from scrounge.campaign.folding import Folding, Parts
from scrounge.campaign.journal import NOTHING, Change
from scrounge.campaign.ledger import listing_of, read_record
from scrounge.errors import Refusal
from scrounge.kit.game import Game
from scrounge.kit.records import Draft, Homebrew, Owed
from scrounge.kit.upgrades import Data

History = Callable[[], Iterable[tuple[str, list[Change]]]]
"""The verb and the changes of each entry of the log, oldest first."""
Present = Callable[[], Iterable[tuple[str, Raw]]]
"""The noun and the body of each record that the campaign has now."""

# Most records before a change are as a recent entry left them.
_REMEMBERED = 4_096


class Unfit(Refusal):
    """Something that its format never allowed, so that no step can bring it up to date."""


class Upgrader:
    """Takes JSON of one format, and gives it as today's release would have written it."""

    def __init__(self, game: Game, versions: range, history: History, present: Present) -> None:
        """`versions` are those to pass through, up to today's."""
        self._game = game
        self._stages: list[_Stage] = []
        for version in versions:
            self._stages.append(_Stage(game, version, history, present, tuple(self._stages)))
        self._remembered = lru_cache(_REMEMBERED)(self._upgraded)

    def record(self, noun: str, body: Raw, parts: Parts = ()) -> Raw:
        return body if body == NOTHING else Raw(self._remembered(noun, bytes(body), parts))

    def folding(self) -> Folding:
        """A fresh one for the present records, and another for the log."""
        return Folding({noun: field for stage in self._stages for noun, field in stage.into.items()}, self.record)

    def _upgraded(self, noun: str, body: bytes, parts: Parts) -> bytes:
        data = json.decode(body)
        apart = [(kind, json.decode(part)) for kind, part in parts]
        try:
            for stage in self._stages:
                stage.upgrade(noun, data)
                for kind, part in apart:
                    stage.upgrade(kind, part)
                    if kind in stage.into:
                        data |= {field: [*data.get(field, ()), *added] for field, added in part.items()}
            if noun == Draft.noun:
                return json.encode(whole(json.encode(data), self._game.builder.draft))
            if noun == Homebrew.noun:
                data["body"] = json.encode(listing_of(data["shelf"], data["body"], self._game)).decode()
            return json.encode(read_record(noun, json.encode(data), self._game))
        except (DecodeError, LookupError, TypeError, ValueError, AttributeError) as error:
            # Steps work on bare data, which anyone may have edited in an export.
            name = data.get("name") or data.get("id") if isinstance(data, dict) else data
            raise Unfit(f"the {noun[:40]} {str(name)[:40]!r} does not fit its format ({error})") from error


class _Stage:
    """The steps that lead to one version, and the `Past` that they may ask about. That is read only if they do."""

    def __init__(
        self, game: Game, version: int, history: History, present: Present, earlier: tuple["_Stage", ...]
    ) -> None:
        self._steps = [step for step in game.upgrades if step.version == version]
        self.into = {step.name: step.into for step in self._steps if step.into}
        self._history = history
        self._present = present
        self._earlier = earlier
        self._standing: dict[str, list[Data]] = {}
        self._last: dict[str, list[Data]] = {}
        self._given: dict[str, dict[str | None, Iterable[Any]]] = {}

    def upgrade(self, noun: str, data: Data) -> None:
        self._run("record", noun, data)
        if noun == Owed.noun:
            for option in data["options"]:
                self._run("action", option["verb"], option["args"])
        elif noun == Homebrew.noun:
            listing = json.decode(data["body"])
            self._run("listing", data["shelf"], listing)
            data["body"] = json.encode(listing).decode()

    def records(self, noun: str) -> Iterable[Data]:
        if noun not in self._last:
            self._last[noun] = [self._read(noun, body) for body in self._survey[0][noun].values()]
        return self._last[noun]

    def standing(self, noun: str) -> Iterable[Data]:
        if noun not in self._standing:
            self._standing[noun] = [self._read(noun, bytes(body)) for it, body in self._present() if it == noun]
        return self._standing[noun]

    def edits(self, record: str | None, field: str) -> Iterable[Any]:
        if field not in self._given:
            given: dict[str | None, list[Any]] = defaultdict(list)
            for id, value in self._edits_of(field):
                given[id].append(value)
                given[None].append(value)
            self._given[field] = {id: _searchable(values) for id, values in given.items()}
        return self._given[field].get(record, ())

    def _run(self, of: str, name: str, data: Data) -> None:
        for upgrade in self._steps:
            if (upgrade.of, upgrade.name) == (of, name):
                upgrade.step(data, self)

    @cached_property
    def _survey(self) -> tuple[dict[str, dict[str, bytes]], list[Change]]:
        """The last version of each record by noun and id, and the changes that `edit` made."""
        last: dict[str, dict[str, bytes]] = defaultdict(dict)
        edited: list[Change] = []
        for verb, changes in self._history():
            for change in changes:
                if change.after != NOTHING:
                    last[change.noun][change.id] = bytes(change.after)
                    if verb == "edit" and change.before != NOTHING:
                        edited.append(change)
        return last, edited

    def _edits_of(self, field: str) -> Iterator[tuple[str, Any]]:
        for change in self._survey[1]:
            old, new = (_at(self._read(change.noun, bytes(body)), field) for body in (change.before, change.after))
            if old != new:
                yield change.id, new

    def _read(self, noun: str, body: bytes) -> Data:
        data: Data = json.decode(body)
        for stage in self._earlier:
            stage.upgrade(noun, data)
        return data


def _searchable(values: list[Any]) -> Iterable[Any]:
    """A step looks among them for each copy of a record, which must not take longer as the log grows."""
    return values if any(isinstance(value, list | dict) for value in values) else dict.fromkeys(values).keys()


def _at(data: Any, path: str) -> Any:
    for key in path.split("."):
        data = data.get(key) if isinstance(data, dict) else None
    return data
