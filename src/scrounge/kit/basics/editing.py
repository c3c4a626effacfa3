"""The GM can change any value."""

from collections.abc import Iterable, Iterator
from typing import Annotated

import msgspec
from msgspec import inspect

from scrounge.errors import Refusal
from scrounge.formats.flat import columns_of
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action, Facts
from scrounge.kit.described import described
from scrounge.kit.events import Edited, Left, Removed, Revealing
from scrounge.kit.forms import Ask, read_value
from scrounge.kit.paths import replaced, values_of
from scrounge.kit.plain import in_words
from scrounge.kit.records import LOOT, Character, Clock, Homebrew, Item, Owed, Record, Setting
from scrounge.kit.scene import Scene
from scrounge.kit.views import Block, Button, Buttons, Row, Rows
from scrounge.kit.world import World
from scrounge.names import fold, match

_NUMBERS: dict[type, type] = {inspect.IntType: int, inspect.FloatType: float}


def _editable(record: Record) -> bool:
    return record.by_hand and not isinstance(record, Homebrew | Setting)


def has_values(record: Record) -> bool:
    """What an item owes is named after it, and would make 'rifle' ambiguous."""
    return _editable(record) and not isinstance(record, Owed)


def _can_be_shown(record: Record) -> bool:
    return record.hidden and not record.gm_only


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
    """With a value as it is typed in the terminal."""
    return with_value(record, path, text if path in record.shortcuts() else _read(text, record, path), path)


def with_value(record: Record, path: str, new: object, label: str) -> Record:
    try:
        changed = record.edited(path, str(new)) if path in record.shortcuts() else replaced(record, path, new)
        valid = msgspec.convert(msgspec.to_builtins(changed), type(record), strict=False)
    except (msgspec.ValidationError, ValueError) as error:
        why = str(error).partition(" - at")[0].replace("`", "")
        raise Refusal(f"{label} cannot be '{_typed(new)[:40]}': {why}.") from None
    if not valid.name:
        raise Refusal("A name cannot be empty.")
    if valid.belongs_to() != record.belongs_to():
        raise Refusal(f"{label} ties {record.name} to someone, so it changes only through play, as by hiring.")
    valid.check()
    return valid


def keep(scene: Scene, record: Record, changed: Record, paths: Iterable[str], *, correction: bool = False) -> Record:
    """Store the GM's edit of these paths, with all that follows from it."""
    told, after = [], values_of(changed)
    for old in (described(scene, record, path) for path in paths):
        now = described(scene, changed, old.path).in_words(scene) if old.path in after else "none"
        told.append(f"{old.full_label}, from {old.in_words(scene)} to {now}")
    changed = scene.put(changed)
    if isinstance(record, Character) and isinstance(changed, Character) and changed.status != "active":
        scene.change(changed, status=record.status)
        scene.leave(changed, changed.status)
    # Any value may be a secret, and so may the fact that it changed.
    scene.whisper(f"{record.name}: {'; '.join(told).removesuffix('.')}.", about=[record])
    scene.announce(Edited(record, changed, correction))
    return changed


def _refuse_locked(record: Record, typed: str) -> None:
    """Asked for by its own name, a value with no effect must not be taken for another that has."""
    path = f"{typed.casefold()}."
    if any(path.startswith(f"{locked.casefold()}.") for locked in record.locked()):
        raise Refusal(
            f"Changing {typed[:60]} would do nothing to {record.name}. `show NAME --tab edit` lists what would.",
            field="field",
        )


class Edit(Action, frozen=True, kw_only=True):
    """Change any value: `edit rifle condition A2`. `show NAME --tab edit` lists the values."""

    verb = "edit"
    page = "party"

    what: Annotated[str, Ask("A character, an item or anything else", arg=True, pick=Record, where=has_values)]
    field: Annotated[str, Ask("Which value", arg=True, shown=False)]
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
            changed = edited(record, path, self.value)
        except Refusal as refusal:
            refusal.field = "value"
            raise
        keep(scene, record, changed, [path])
        return {"id": record.id, "field": path, "value": _typed(values_of(changed).get(path))}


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


def disposals(world: World, record: Record) -> list[Button]:
    show = [button(world, Reveal, what=record.id)] * _can_be_shown(record)
    remove = button(world, Remove, what=record.id, confirm=f"Remove {record.name} from the campaign?")
    return [*show, *[remove] * (not isinstance(record, Clock))]


def edit_tab(world: World, record: Record) -> Iterator[Block]:
    """For the terminal, where `edit` takes these paths."""
    if has_values(record):
        yield Rows([Row(path, _typed(value)) for path, value in values_of(record).items()])
        yield Buttons([button(world, Edit, what=record.id), *disposals(world, record)])
