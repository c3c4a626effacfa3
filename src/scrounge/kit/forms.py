"""A command's fields, and the reading of what people type into them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from msgspec import NODEFAULT, Meta, Struct, structs

from scrounge.errors import Refusal
from scrounge.formats.numbers import TwoReadings, read_number
from scrounge.formats.upload import MB, Upload, read_file
from scrounge.kit.records import Record
from scrounge.names import fold, match

if TYPE_CHECKING:
    from scrounge.kit.world import World

S = TypeVar("S", bound=Struct)

MOST_CHARACTERS = 1_000
MOST_LONG_CHARACTERS = 1_000_000
MOST_VALUES = 200
FILE_LIMIT = 20 * MB
SEEN = "seen"
"""Sent with the fields of a button, though no command has it: the mark of what the button showed."""
_MOST_BITS = 1_000
"""A larger number fits in no float."""
_YES, _NO = ("yes", "true", "on", "y", "1"), ("no", "false", "off", "n", "0")


@dataclass(frozen=True)
class Ask:
    """How to ask for a field: `hours: Annotated[int, Ask("Hours spent", low=2, high=24)]`."""

    help: str = ""
    label: str = ""
    arg: bool = False
    """Typed in the terminal without a flag."""
    low: int = -100_000
    high: int = 100_000
    pick: type[Record] | tuple[type[Record], ...] = ()
    """It names a record. The command gets the record's id."""
    where: Callable[[Any], bool] | None = None
    """Which records may be picked."""
    places: tuple[str, ...] = ()
    """Holders that may be picked besides records: STASH, LOOT."""
    own: bool = False
    """A player may pick only what is theirs."""
    gm: bool = False
    """Only the GM may set it."""
    suggest: "Callable[[World], Iterable[str]] | None" = None
    """Values for a form to offer. The command itself matches what was typed."""
    among: "Callable[[World], Mapping[str, str]] | None" = None
    """All that may be picked, each key with its label. The command gets the key."""
    or_typed: bool = False
    """`among` is only what a form offers. The command itself reads whatever else is given."""
    shown: bool = True
    """False for what only a button fills in."""
    long: bool = False
    """Several lines of text. In the terminal, `@FILE` or `-` reads it from a file or standard input."""
    most_bytes: int = FILE_LIMIT
    """Of a file."""
    read: Callable[[str], Any] | None = None
    """Reads typed text in place of the usual way, as for a target typed `11-`."""

    @property
    def kinds(self) -> tuple[type[Record], ...]:
        return self.pick if isinstance(self.pick, tuple) else (self.pick,)


@dataclass(frozen=True)
class Field:
    name: str
    kind: Any
    """str, int, float, bool or Upload."""
    ask: Ask
    default: Any
    many: bool
    choices: tuple[Any, ...]

    @property
    def required(self) -> bool:
        return self.default is NODEFAULT

    @property
    def flag(self) -> str:
        return self.name.strip("_").replace("_", "-")

    @property
    def label(self) -> str:
        return self.ask.label or self.flag.replace("-", " ").capitalize()

    def read(self, given: object) -> Any:
        """The value for text that was typed, or for a value that a program gave, held to the field's limits."""
        try:
            if not self.many:
                return self._read_one(given)
            values = given if isinstance(given, list | tuple) else [given]
            if len(values) > MOST_VALUES:
                raise Refusal(f"{self.label} takes {MOST_VALUES} values at most.")
            return tuple(self._read_one(value) for value in values if value != "")
        except Refusal as refusal:
            refusal.field = self.name
            raise

    def _read_one(self, given: object) -> Any:
        if isinstance(given, Path) and is_file(self):
            given = read_file(given, self.ask.most_bytes)
        if isinstance(given, str):
            given = self._read_text(given)
        if type(given) is int and given.bit_length() > _MOST_BITS:
            raise Refusal(f"{self.label} cannot be so large a number.")
        if self.kind is float and type(given) is int:
            given = float(given)
        if self.kind is str and type(given) is int:
            given = str(given)
        if type(given) is not self.kind or (self.choices and given not in self.choices):
            raise Refusal(f"{self.label} cannot be {str(given)[:40]}.")
        if type(given) in (int, float) and not self.ask.low <= given <= self.ask.high:  # type: ignore[operator]
            raise Refusal(f"{self.label} must be from {self.ask.low:,} to {self.ask.high:,}, not {given}.")
        return given

    def _read_text(self, text: str) -> Any:
        most = MOST_LONG_CHARACTERS if self.ask.long else MOST_CHARACTERS
        if len(text) > most:
            raise Refusal(f"{self.label} is too long: the limit is {most:,} characters.")
        text = text.encode(errors="replace").decode()
        text = text if self.ask.long else text.strip()
        if self.ask.read:
            return self.ask.read(text)
        if self.choices:
            return match(text, self.choices, self.label.lower())
        return read_value(text, self.kind, self.label)


def read_value(text: str, kind: type, label: str) -> Any:
    """A number, a yes or no, or text, from the way that people type it."""
    if kind is bool:
        if fold(text) not in (*_YES, *_NO):
            raise Refusal(f"{label} must be yes or no, not '{text[:40]}'.")
        return fold(text) in _YES
    if kind not in (int, float):
        return text
    try:
        return int(read_number(text, places=0)) if kind is int else float(read_number(text))
    except TwoReadings as doubt:
        raise Refusal(f"{label}: {doubt.message}") from None
    except Refusal:
        raise Refusal(f"{label} must be a {'whole ' if kind is int else ''}number, not '{text[:40]}'.") from None


@cache
def fields_of(form: type[Struct]) -> tuple[Field, ...]:
    return tuple(_field(info) for info in structs.fields(form))


def fill(form: type[S], given: Mapping[str, object]) -> S:
    """A command from a filled form. Fields left empty take their defaults."""
    fields = {field.name: field for field in fields_of(form)}
    for name in given.keys() - fields.keys() - {SEEN}:
        raise Refusal(f"There is no field '{name[:40]}'. The fields are: {', '.join(fields) or 'none'}.")
    values = {}
    for name, field in fields.items():
        value = given.get(name)
        if value not in (None, "", (), []):
            values[name] = field.read(value)
        if field.required and values.get(name) in (None, "", ()):
            raise Refusal(f"{field.label} is needed.", field=name)
    return form(**values)


def _field(info: structs.FieldInfo) -> Field:
    kind, ask, many = info.type, Ask(), False
    while (origin := get_origin(kind)) not in (None, Literal, dict):
        kind, *extras = (part for part in get_args(kind) if part is not NoneType)
        many = many or origin is tuple
        if origin is Annotated:
            for extra in extras:
                ask = extra if isinstance(extra, Ask) else _bounded(ask, extra)
        elif origin in (Union, UnionType) and extras:
            kind = float if {kind, *extras} == {int, float} else str
    choices = get_args(kind) if origin is Literal else ()
    default = info.default if info.default_factory is NODEFAULT else info.default_factory()
    return Field(info.name, type(choices[0]) if choices else kind, ask, default, many, choices)


def _bounded(ask: Ask, meta: object) -> Ask:
    """Listings state their limits with msgspec's Meta."""
    if not isinstance(meta, Meta):
        return ask
    low, high = (ask.low if meta.ge is None else meta.ge), (ask.high if meta.le is None else meta.le)
    return replace(ask, low=int(low), high=int(high), help=ask.help or meta.description or "")


def actor_of(command: Struct) -> str:
    """The id of the character who does it, or of the item that it is done with."""
    own = (getattr(command, field.name) for field in fields_of(type(command)) if field.ask.own and not field.many)
    return next(filter(None, own), "")


def is_file(field: Field) -> bool:
    return field.kind is Upload
