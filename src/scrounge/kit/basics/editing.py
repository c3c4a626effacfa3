"""The GM can change any value."""

from collections.abc import Iterator
from typing import Annotated, Any

import msgspec
from msgspec import Struct, inspect, structs

from scrounge.errors import Refusal
from scrounge.formats.flat import columns_of
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Edited, Left, Removed, Revealing
from scrounge.kit.forms import Ask, read_value
from scrounge.kit.plain import in_words
from scrounge.kit.records import LOOT, Character, Clock, Homebrew, Item, Owed, Record, Setting
from scrounge.kit.scene import Scene
from scrounge.kit.views import Block, Buttons, Row, Rows
from scrounge.kit.world import World
from scrounge.names import fold, match

_NUMBERS: dict[type, type] = {inspect.IntType: int, inspect.FloatType: float}
# Ids tie records together, and only the rules may change them.
_TIES = ("id", "holder", "who", "about", "options")


def _editable(record: Record) -> bool:
    return record.by_hand and not isinstance(record, Homebrew | Setting)


def has_values(record: Record) -> bool:
    """What an item owes is named after it, and would make 'rifle' ambiguous."""
    return _editable(record) and not isinstance(record, Owed)


def _can_be_shown(record: Record) -> bool:
    return record.hidden and not record.gm_only


def values_of(record: Record) -> dict[str, Any]:
    """Each value that can be edited, by its path: 'hp', 'abilities.STR'."""
    shortcuts = record.shortcuts()
    taken = tuple(f"{path}." for path in (*_TIES, *shortcuts))
    locked = tuple(f"{path}." for path in (*record.locked(), *["hidden"] * record.gm_only))
    stored = {path: value for path, value in _leaves(record, "") if not f"{path}.".startswith(taken)}
    return {path: value for path, value in (shortcuts | stored).items() if not f"{path}.".startswith(locked)}


def _leaves(value: object, path: str) -> Iterator[tuple[str, Any]]:
    parts = _parts(value)
    if parts is None:
        yield path, value
    for key, part in (parts or {}).items():
        yield from _leaves(part, f"{path}.{key}" if path else key)


def _parts(value: object) -> dict[str, Any] | None:
    if isinstance(value, Struct):
        return structs.asdict(value)
    if isinstance(value, dict):
        return {str(key): part for key, part in value.items()}
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return dict(value._asdict())
    if isinstance(value, tuple) and not all(isinstance(part, str) for part in value):
        return {str(place): part for place, part in enumerate(value, 1)}
    return None


def _replaced(value: Any, path: str, new: object) -> object:
    parts = _parts(value)
    if parts is None:
        return new
    key = next(key for key in parts if f"{path}.".startswith(f"{key}."))
    parts[key] = _replaced(parts[key], path[len(key) + 1 :], new)
    if isinstance(value, Struct):
        # A struct's own checks run as it is made, and count on each field having its type.
        kind = next(field.type for field in structs.fields(value) if field.name == key)
        return structs.replace(value, **{key: msgspec.convert(msgspec.to_builtins(parts[key]), kind, strict=False)})
    return parts if isinstance(value, dict) else tuple(parts.values())


def _read(text: str, record: Record, path: str) -> object:
    old = values_of(record)[path]
    if fold(text) == "none" or text == "-":
        return "" if isinstance(old, str) else () if isinstance(old, tuple) else None
    if isinstance(old, tuple):
        return tuple(part.strip() for part in text.split(";") if part.strip())
    # Its present value does not tell: a weight of 0 may take a fraction, and an empty one a number.
    kind = _NUMBERS.get(type(columns_of(type(record)).get(path)), type(old))
    return read_value(text, kind, path)


def _typed(value: object) -> str:
    return ("; ".join(value) if isinstance(value, tuple) else in_words(value)) or "none"


def edited(record: Record, path: str, text: str) -> Record:
    try:
        if path in record.shortcuts():
            changed: object = record.edited(path, text)
        else:
            changed = _replaced(record, path, _read(text, record, path))
        valid = msgspec.convert(msgspec.to_builtins(changed), type(record), strict=False)
    except (msgspec.ValidationError, ValueError) as error:
        raise Refusal(f"{path} cannot be '{text[:40]}': {str(error).partition(' - at')[0]}.") from None
    if not valid.name:
        raise Refusal("A name cannot be empty.")
    if valid.belongs_to() != record.belongs_to():
        raise Refusal(f"{path} ties {record.name} to someone, so it changes only through play, as by hiring.")
    valid.check()
    return valid


def _refuse_locked(record: Record, typed: str) -> None:
    """Asked for by its own name, a value with no effect must not be taken for another that has."""
    path = f"{typed.casefold()}."
    if any(path.startswith(f"{locked.casefold()}.") for locked in record.locked()):
        raise Refusal(
            f"Changing {typed[:60]} would do nothing to {record.name}. Its Edit tab lists what would.", field="field"
        )


class Edit(Action, frozen=True, kw_only=True):
    """Change any value: `edit rifle condition A2`. `show NAME --tab edit` lists the values."""

    verb = "edit"
    page = "party"

    what: Annotated[str, Ask("A character, an item or anything else", arg=True, pick=Record, where=has_values)]
    field: Annotated[str, Ask("Which value", arg=True)]
    value: Annotated[str, Ask("The new value; 'none' empties it, and ';' parts a list", arg=True)]

    def apply(self, scene: Scene) -> Facts:
        record = scene.find(Record, self.what)
        values = values_of(record)
        path = self.field
        if path not in values:
            _refuse_locked(record, path)
            try:
                path = match(self.field, values, "value")
            except Refusal as refusal:
                refusal.field = "field"
                raise
        try:
            changed = scene.put(edited(record, path, self.value))
        except Refusal as refusal:
            refusal.field = "value"
            raise
        if isinstance(record, Character) and isinstance(changed, Character) and changed.status != "active":
            scene.change(changed, status=record.status)
            scene.leave(changed, changed.status)
        new = _typed(values_of(changed).get(path))
        # Any value may be a secret, and so may the fact that it changed.
        scene.whisper(f"{record.name}: {path} changes from {_typed(values[path])} to {new}.", about=[record])
        scene.announce(Edited(record, changed))
        return {"id": record.id, "field": path, "value": new}


class Remove(Action, frozen=True, kw_only=True):
    """Take something out of the campaign. What it held is left as loot."""

    verb = "remove"
    page = "party"

    what: Annotated[str, Ask("A character, an item, a note or an owed roll", arg=True, pick=Record, where=_editable)]

    def apply(self, scene: Scene) -> None:
        record = scene.find(Record, self.what)
        if isinstance(record, Clock):
            raise Refusal("The clock cannot be removed. Edit it instead.")
        known, open_handed = record.known(scene), record.shows_holdings(scene)
        if isinstance(record, Character):
            scene.announce(Left(record, "removed"))
        for item in scene.held_by(Item, record.id):
            scene.change(item, holder=LOOT, hidden=item.hidden or not open_handed)
        scene.remove(record)
        scene.announce(Removed(record))
        with scene.privately(record.confidant()):
            scene.say(f"The GM removes {record.known_as()}." if known else "", gm=f"The GM removes {record.name}.")


class Reveal(Action, frozen=True, kw_only=True):
    """Let the players know of something hidden."""

    verb = "unhide"
    title = "Show to the players"
    page = "notes"

    what: Annotated[str, Ask("Someone or something hidden", arg=True, pick=Record, where=_can_be_shown)]

    def apply(self, scene: Scene) -> None:
        scene.announce(Revealing(scene.find(Record, self.what)))
        if (record := scene.find(Record, self.what)).hidden:
            record = scene.change(record, hidden=False)
            text = f"The GM reveals {record.known_as()}." if record.known(scene) else ""
            scene.say(text, gm=f"The GM reveals {record.name}.", about=[record])


def edit_tab(world: World, record: Record) -> Iterator[Block]:
    def row(path: str, shown: str) -> Row:
        change = button(world, Edit, "Change", ask=["value"], what=record.id, field=path, value=shown)
        return Row(path, shown, buttons=[change])

    if has_values(record):
        yield Rows([row(path, _typed(value)) for path, value in values_of(record).items()])
        show = [button(world, Reveal, what=record.id)] * _can_be_shown(record)
        yield Buttons([*show, button(world, Remove, f"Remove {record.name}", what=record.id)])
