"""Storing what the GM has entered. Unlike `edit`, it gives no word or sign a special meaning."""

from typing import Annotated

from msgspec import inspect

from scrounge.errors import Refusal
from scrounge.kit.basics.editing import keep, with_value
from scrounge.kit.commands import Action
from scrounge.kit.described import Described, described
from scrounge.kit.forms import Ask, read_value
from scrounge.kit.paths import values_of
from scrounge.kit.records import Record
from scrounge.kit.scene import Scene
from scrounge.kit.values.spots import record_at
from scrounge.kit.world import World

MOST_CHARACTERS = 100_000
_LARGEST = 10**12


class Correct(Action, frozen=True, kw_only=True):
    """Change some values at once, as a tap on a sheet does. In the terminal, `edit` is easier."""

    verb = "change-values"
    title = "Change"
    page = "party"

    changes: Annotated[
        tuple[str, ...], Ask("Each as ID PATH=VALUE, with a line for each of a list", arg=True, long=True, shown=False)
    ]

    def apply(self, scene: Scene) -> None:
        records: dict[str, Record] = {}
        wanted_of: dict[str, dict[str, str]] = {}
        # A form leads with what was tapped. That is set last, so that what it rests on does not move it again.
        for change in reversed(self.changes):
            spot, _, text = change.partition("=")
            record, path = record_at(scene, spot)
            records[record.id] = record
            wanted_of.setdefault(record.id, {})[path] = text
        for id, texts in wanted_of.items():
            record = scene.record(id) or records[id]
            keep(scene, record, _corrected(scene, record, texts), reversed(texts), correction=True)


def _corrected(world: World, record: Record, texts: dict[str, str]) -> Record:
    """One value may be refused until another has been set, so those that are refused are tried again."""
    values = {path: _offered(world, record, path) for path in texts}
    waiting = list(texts)
    while waiting:
        refused: dict[str, Refusal] = {}
        for path in waiting:
            try:
                new = _read(world, values[path], texts[path])
                record = with_value(record, _offered(world, record, path).path, new, values[path].caption.label)
            except Refusal as refusal:
                refusal.field = f"{record.id} {path}"
                refused[path] = refusal
        if len(refused) == len(waiting):
            raise refused[waiting[-1]]
        waiting = list(refused)
    return record


def _offered(world: World, record: Record, path: str) -> Described:
    if path not in values_of(record) or not (value := described(world, record, path)).offered:
        raise Refusal(f"{record.name} has no such value now. Look again.")
    return value


def _read(world: World, value: Described, text: str) -> object:
    label, text = value.caption.label, text.strip()
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"{label} is too long: the limit is {MOST_CHARACTERS:,} characters.")
    keys = [line.strip() for line in text.splitlines() if line.strip()] if value.many else [text] * bool(text)
    choices = value.choices(world)
    if choices is not None and not value.caption.open:
        for key in (key for key in keys if key not in choices and key not in value.keys):
            raise Refusal(f"{label} cannot be '{key[:40]}'.")
    if value.caption.form == "chips":
        return "; ".join(keys)
    if value.many:
        return tuple(_one(value, key) for key in keys)
    return None if value.optional and not text else _one(value, text)


def _one(value: Described, text: str) -> object:
    label, kind = value.caption.label, value.kind
    if isinstance(kind, inspect.BoolType):
        return read_value(text, bool, label)
    if isinstance(kind, inspect.LiteralType):
        return next((each for each in kind.values if str(each) == text), text)
    if isinstance(kind, inspect.StrType) and len(text) > (kind.max_length or MOST_CHARACTERS):
        raise Refusal(f"{label} is too long: the limit is {kind.max_length:,} characters.")
    if not isinstance(kind, inspect.IntType | inspect.FloatType):
        return text
    scale = 100 if value.caption.form == "hundredths" else 1
    whole = isinstance(kind, inspect.IntType)
    number = read_value(text, int if whole and scale == 1 else float, label) * scale
    low, high = -_LARGEST if kind.ge is None else kind.ge, _LARGEST if kind.le is None else kind.le
    if not low <= number <= high:
        bound = f"less than {low // scale:,.0f}" if number < low else f"more than {high // scale:,.0f}"
        raise Refusal(f"{label} cannot be {bound}.")
    return round(number) if whole else number
