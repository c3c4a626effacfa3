"""Records that a newer format keeps inside their owners. They vanish from the present and from the log alike."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from msgspec import Raw, json

from scrounge.campaign.journal import NOTHING, Change

Parts = tuple[tuple[str, bytes], ...]
"""The noun and the body of each that one owner has."""


class Folding:
    def __init__(self, into: Mapping[str, str], upgraded: Callable[[str, Raw, Parts], Raw]) -> None:
        """`into` gives, by noun, the field that names the owner."""
        self._into, self._upgraded = into, upgraded
        self._owners: dict[str, Change] = {}
        self._parts: dict[str, dict[str, Change]] = {}

    def entry(self, changes: Sequence[Change]) -> list[Change]:
        """Give it the log in order. A change to a part becomes a change to its owner."""
        whole = {each.id: each for each in changes if each.noun not in self._into}
        parts = [each for each in changes if each.noun in self._into]
        for id in (self._owner(each.noun, body) for each in parts for body in (each.before, each.after)):
            if id not in whole and (last := self._owners.get(id)) and last.after != NOTHING:
                whole[id] = Change(last.noun, id, last.rank, last.after, last.after)
        before = {id: self._upgraded(each.noun, each.before, self._of(id)) for id, each in whole.items()}
        for each in parts:
            self._parts.get(self._owner(each.noun, each.before), {}).pop(each.id, None)
            self._parts.setdefault(self._owner(each.noun, each.after), {})[each.id] = each
        if self._into:
            self._owners |= whole
        return [
            Change(each.noun, id, each.rank, before[id], self._upgraded(each.noun, each.after, self._of(id)))
            for id, each in whole.items()
        ]

    def present(self, records: Iterable[tuple[str, int, Raw]]) -> list[Raw | None]:
        """For each noun, rank and body, its new body, or None if it has gone into its owner."""
        made = [Change(noun, str(place), rank, NOTHING, body) for place, (noun, rank, body) in enumerate(records)]
        for each in made:
            if each.noun in self._into:
                self._parts.setdefault(self._owner(each.noun, each.after), {})[each.id] = each
        return [
            None
            if each.noun in self._into
            else self._upgraded(each.noun, each.after, self._of(_field(each.after, "id")))
            for each in made
        ]

    def _owner(self, noun: str, body: Raw) -> str:
        return _field(body, self._into[noun])

    def _of(self, id: str) -> Parts:
        parts = sorted(self._parts.get(id, {}).values(), key=lambda each: each.rank) if id else ()
        return tuple((each.noun, bytes(each.after)) for each in parts)


def _field(body: Raw, name: str) -> str:
    data = json.decode(bytes(body))
    return str(data.get(name, "")) if isinstance(data, dict) else ""
