"""A command's form, as one seat gets it."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any, Literal

from msgspec import Struct, structs

from scrounge.kit.admission import pickable
from scrounge.kit.basics.requests import requestable, roller_field
from scrounge.kit.commands import Action, Command, title_of
from scrounge.kit.forms import SEEN, Field, fields_of, is_file
from scrounge.kit.plain import as_typed
from scrounge.kit.taps import mark
from scrounge.kit.world import World
from scrounge.names import slug, worded
from scrounge.web.menus import summary

Widget = Literal["text", "number", "long", "file", "check", "select", "checks", "texts", "hidden"]

_MOST_SUGGESTIONS = 2_000
_SHORT_FORM = 5
MOST_IN_SIGHT = 8
_MOST_TAPS = 6
_LONGEST_TAP = 32
_MOST_UNSEARCHED = 15
_KEY = re.compile(r"[a-z][a-z0-9]*(?:[-.:+_#@][\w ]+)+")


class Control(Struct, frozen=True, kw_only=True):
    name: str
    label: str
    help: str
    widget: Widget
    required: bool
    many: bool
    values: Sequence[str]
    options: Sequence[tuple[str, str]]
    """Each value with its label: all that may be picked, or suggestions for what may be typed."""
    may_be_empty: bool = False

    @property
    def tapped(self) -> bool:
        """Its few choices all stand in sight."""
        few = 0 < len(self.options) <= _MOST_TAPS and all(len(text) <= _LONGEST_TAP for _, text in self.options)
        return self.widget == "select" and few

    @property
    def searched(self) -> bool:
        return self.widget in ("select", "checks") and len(self.options) > _MOST_UNSEARCHED


class Blank(Struct, frozen=True, kw_only=True):
    """A form to fill in."""

    verb: str
    title: str
    summary: str
    settled: Sequence[str]
    """The names of whom and what the button already chose."""
    first: Sequence[Control]
    more: Sequence[Control]
    action: bool
    has_odds: bool
    rolls: bool
    may_hide: bool
    may_request: bool
    seen: str
    """The mark of what was on the screen, to be sent with the fields."""


def has_odds(command: type[Command]) -> bool:
    return issubclass(command, Action) and (command.odds is not Action.odds or command.chance is not Action.chance)


def rolls(command: type[Command], label: str) -> bool:
    """Whether to offer other ways to roll. Trying the action to find out could give a secret away."""
    return has_odds(command) or (issubclass(command, Action) and "roll" in f"{label} {command.verb}".lower())


def blank(
    world: World, command: type[Command], args: Mapping[str, Any], ask: Sequence[str] | None, label: str = ""
) -> Blank:
    """With no `ask`, the form was opened from a list of commands and not from a button."""
    idle = command.idle_fields(world, args)
    fields = {it.name: it for it in fields_of(command) if (world.seat.is_gm or not it.ask.gm) and it.name not in idle}
    if ask is None:
        ask = [name for name, field in fields.items() if len(fields) <= _SHORT_FORM or field.ask.arg or field.required]
        ask = ask or list(fields)
    missing = [name for name, field in fields.items() if field.required and name not in (*args, *ask)]
    first = [name for name in dict.fromkeys((*missing, *ask)) if name in fields]
    controls = {name: _control(world, command, field, args) for name, field in fields.items()}
    folded = [name for name in first if controls[name].widget != "hidden"][MOST_IN_SIGHT:]
    first = [name for name in first if name not in folded]
    more = [_without_keys(world, control, args) for name, control in controls.items() if name not in first]
    named = [
        it
        for it in more
        if it.name in args and it.options and not (fields[it.name].choices or fields[it.name].ask.among)
    ]
    words = (_in_words(world, it, value) for it in named for value in it.values if value not in ("yes", "no"))
    chosen = list(filter(None, words))
    # A button may be labelled only with its target, or as the way to more.
    label = "" if label in (*chosen, "More…") else label.removesuffix("…")
    gm_acts = world.seat.is_gm and issubclass(command, Action) and command.open_to != "draft"
    return Blank(
        verb=command.key(),
        title=label or title_of(command),
        summary=command.about(world, args) or summary(command),
        settled=[name for name in chosen if name.lower() not in label.lower()],
        first=[_by_name(world, controls[name]) for name in first],
        more=more,
        action=issubclass(command, Action),
        has_odds=has_odds(command),
        rolls=rolls(command, label),
        may_hide=gm_acts,
        may_request=gm_acts and rolls(command, label) and command.key() in requestable(world),
        seen=str(args.get(SEEN) or ("" if any(it.ask.pick for it in fields.values()) else mark(command, world, args))),
    )


def _control(world: World, command: type[Command], field: Field, args: Mapping[str, Any]) -> Control:
    given = args.get(field.name, None if field.required else field.default)
    values = [as_typed(value) for value in (given if isinstance(given, list | tuple) else [given]) if value is not None]
    values = [value for value in values if value]
    widget, options = _widget(field), _options(world, field)
    if widget in ("select", "checks"):
        # What a button names stays on offer, so that the command can say what is wrong with it.
        known = {value for value, _ in options}
        options += [(value, _name(world, value)) for value in values if value not in known]
        if not values and len(options) == 1 and (field.required or field.name == roller_field(command)):
            values = [options[0][0]]
    return Control(
        name=field.name,
        label=field.label,
        help="" if field.ask.help.rstrip(".").lower() == field.label.lower() else field.ask.help.replace("`", ""),
        widget=widget,
        required=field.required,
        many=field.many,
        values=values,
        options=options,
        may_be_empty=field.default in (None, ""),
    )


def _widget(field: Field) -> Widget:
    if is_file(field):
        return "file"
    if not field.ask.shown:
        return "hidden"
    if field.ask.pick or field.ask.among or field.choices:
        return "checks" if field.many else "select"
    if field.many:
        return "texts"
    if field.kind is bool:
        return "check" if isinstance(field.default, bool) else "select"
    if field.ask.long:
        return "long"
    # A phone's number pad has no minus sign.
    return "number" if field.kind in (int, float) and field.ask.low >= 0 and not field.ask.read else "text"


def _options(world: World, field: Field) -> list[tuple[str, str]]:
    if field.ask.pick:
        records = [(record.id, world.full_name(record)) for record in pickable(field, world)]
        return records + [(place, world.holder_name(place).capitalize() or place) for place in field.ask.places]
    if field.ask.among:
        return list(field.ask.among(world).items())
    if field.ask.suggest and not field.choices:
        return [(text, text) for text in islice(field.ask.suggest(world), _MOST_SUGGESTIONS)]
    choices = field.choices or ((True, False) if field.kind is bool else ())
    return [(text, worded(text)) for text in map(as_typed, choices) if text]


def _in_words(world: World, control: Control, value: str) -> str:
    """A button names things by id, or by a key that starts with one. Nothing, for a key that cannot be put in words."""
    parts = value.split(".")
    for end in range(len(parts), 0, -1):
        if record := world.record(".".join(parts[:end])):
            return world.name(record)
    offered = (label for key, label in control.options if key == value or slug(key) == slug(value))
    return next(offered, "" if _KEY.fullmatch(value) else value)


def _without_keys(world: World, control: Control, args: Mapping[str, Any]) -> Control:
    """A box that a button has filled with an id is sent, and not shown."""
    filled = control.name in args and control.widget == "text"
    filled = filled and (bool(control.options) or any(map(world.record, control.values)))
    keyed = filled and any(_in_words(world, control, value).lower() != value.lower() for value in control.values)
    return structs.replace(control, widget="hidden") if keyed else control


def _by_name(world: World, control: Control) -> Control:
    """A box in sight that a button has filled with an id shows the name, which the command takes as well."""
    names = [_name(world, value) for value in control.values]
    return structs.replace(control, values=names) if control.widget == "text" else control


def _name(world: World, value: str) -> str:
    record = world.record(value)
    return world.name(record) if record else value
