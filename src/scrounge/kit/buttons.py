"""Buttons: each shows its chance before it is pressed, and only to a seat that may press it."""

from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec import Struct, structs

from scrounge.errors import Refusal
from scrounge.kit.admission import may_give
from scrounge.kit.commands import Action, Command, title_of
from scrounge.kit.forms import SEEN, fields_of
from scrounge.kit.records import Record
from scrounge.kit.taps import mark
from scrounge.kit.views import (
    Button,
    Buttons,
    Card,
    Chart,
    Form,
    Meter,
    Row,
    Rows,
    Section,
    Spots,
    Stat,
    Table,
    Text,
    percent,
)
from scrounge.kit.world import World

T = TypeVar("T")

# To save time: where the plain blocks may hold buttons. Any other kind is searched throughout.
_PARTS: dict[type, tuple[str, ...]] = {
    Section: ("blocks",),
    Card: ("blocks",),
    Rows: ("rows",),
    Row: ("buttons",),
    Stat: ("button",),
    **dict.fromkeys((Button, Form, Table, Text, Chart, Meter), ()),
}


def button(
    world: World,
    command: type[Command],
    label: str = "",
    /,
    *,
    ask: Sequence[str] = (),
    primary: bool = False,
    confirm: str = "",
    **args: Any,
) -> Button:
    """A button for `command` with `args`, which name records by id. It asks for `ask` and whatever else is needed."""
    missing = [field.name for field in fields_of(command) if field.required and field.name not in args]
    needed = [name for name in missing if name not in ask]
    chance = "" if missing or not issubclass(command, Action) else chance_of(command(**args), world)
    if seen := mark(command, world, args):
        args[SEEN] = seen
    return Button(label or title_of(command), command.key(), args, (*needed, *ask), chance, primary, confirm)


def editable(world: World, record: Record, *paths: str) -> Spots:
    """For a block's `edit`: the values that it shows or comes from, the likeliest first. Only the GM gets any.

    A path stands for all that is below it, and one that the record does not offer is passed over.
    """
    return tuple(f"{record.id} {path}" for path in paths) if world.seat.is_gm and record.id else ()


def chance_of(action: Action, world: World) -> str:
    try:
        chance = action.chance(world)
    except Refusal:
        return ""
    return "" if chance is None else percent(chance)


def pruned(view: T, world: World) -> T:
    """The view without the buttons that this seat could not press."""
    if isinstance(view, list | tuple):
        kept = (pruned(part, world) for part in view if _pressable(part, world))
        return tuple(part for part in kept if not isinstance(part, Buttons) or part.buttons)  # type: ignore[return-value]
    if isinstance(view, dict):
        return {key: pruned(part, world) for key, part in view.items() if _pressable(part, world)}  # type: ignore[return-value]
    if not (isinstance(view, Struct) and getattr(view, "has_buttons", True)):
        return view
    parts = ((name, getattr(view, name)) for name in _PARTS.get(type(view), view.__struct_fields__))
    changes = {
        name: pruned(part, world) if _pressable(part, world) else None
        for name, part in parts
        if part and not isinstance(part, str | int)
    }
    return structs.replace(view, **changes) if changes else view


def _pressable(part: object, world: World) -> bool:
    if isinstance(part, Form):
        part = part.button
    if not isinstance(part, Button):
        return True
    command = world.game.commands[part.verb]
    owned = [part.args.get(field.name) for field in fields_of(command) if field.ask.own and not field.many]
    records = (world.record(value) for value in owned if isinstance(value, str))
    return may_give(world.seat, command) and all(world.is_mine(record) for record in records if record)
