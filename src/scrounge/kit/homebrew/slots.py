"""The fields of a listing as a form has them: what each is called, what it shows, and the reading of it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from msgspec import NODEFAULT, inspect, to_builtins

from scrounge.errors import Refusal
from scrounge.kit.captions import UNSHOWN, Caption
from scrounge.kit.described import caption_of
from scrounge.kit.forms import read_value
from scrounge.kit.homebrew.recipes import Figures, Recipe
from scrounge.kit.homebrew.shelves import kinds_of
from scrounge.kit.plain import as_typed
from scrounge.kit.world import World
from scrounge.names import match, worded
from scrounge.tables.listing import written_as

Widget = Literal["text", "number", "prose", "lines", "switch", "taps", "select", "ticks", "texts", "rows"]

WAS = "#"
"""In a row that comes back, its place in the list that was shown. It keeps what the form left out."""
MOST_ROWS = 300
_MOST_TAPS = 5
_MOST_LISTED = 40
_MOST_TICKS = 20
_LONGEST_WORDS = 200
_NEVER_ASKED = ("id", "source", "effects")
_PLAIN = inspect.StrType | inspect.IntType | inspect.FloatType | inspect.BoolType | inspect.LiteralType


@dataclass(frozen=True)
class Slot:
    path: str
    heading: str
    caption: Caption
    kind: inspect.Type
    """Of the value, or of each in a list."""
    default: Any
    many: bool
    optional: bool
    choices: Mapping[str, str]
    inner: "Mapping[str, Slot]"

    @property
    def widget(self) -> Widget:
        closed = len(self.choices) if not self.caption.open else 0
        if self.inner:
            return "rows"
        if self.many:
            return "ticks" if 0 < closed <= _MOST_TICKS else "texts" if self.choices else "lines"
        if 0 < closed <= _MOST_LISTED:
            return "taps" if closed <= _MOST_TAPS else "select"
        if isinstance(self.kind, inspect.BoolType):
            return "switch"
        if isinstance(self.kind, inspect.IntType | inspect.FloatType):
            return "number"
        long = (getattr(self.kind, "max_length", 0) or 0) > _LONGEST_WORDS
        return "prose" if self.caption.form == "prose" or (long and not self.choices) else "text"

    def rows(self, value: Any) -> list[Figures]:
        return list(value or ()) if self.many else [] if value is None else [value]

    def shown(self, value: Any) -> Any:
        """As the form holds it, and sends it back if it is left alone."""
        if self.inner:
            return [{**shown(self.inner, row), WAS: at} for at, row in enumerate(self.rows(value))]
        texts = [self._text(each) for each in (value or () if self.many else [value])]
        return texts if self.widget in ("ticks", "texts") else "\n".join(texts)

    def _text(self, value: Any) -> str:
        text = "" if value is None else as_typed(value)
        return self.choices.get(text, text) if self.widget in ("text", "texts") else text

    def read(self, sent: Any, old: Any) -> Any:
        if self.widget == "lines" and isinstance(sent, str):
            sent = sent.split("\n")
        if isinstance(sent, list) != (self.many or bool(self.inner)):
            raise Refusal(f"{self.caption.label} cannot be read.")
        if self.inner:
            rows = list(self._read_rows(sent, self.rows(old)))
            return rows if self.many else next(iter(rows), None)
        if self.many:
            return [self._read_text(text) for each in sent if (text := str(each).strip())]
        if text := str(sent).strip():
            return self._read_text(text)
        return None if self.optional else "" if isinstance(self.default, str) else self.default

    def _read_rows(self, sent: list[Any], olds: list[Figures]) -> Iterator[Figures]:
        if len(sent) > MOST_ROWS or not all(isinstance(row, dict) for row in sent):
            raise Refusal(f"{self.caption.label} cannot be read. It takes {MOST_ROWS} at most.")
        for row in sent:
            old = olds[row[WAS]] if type(row.get(WAS)) is int and 0 <= row[WAS] < len(olds) else {}
            # One that was added and left empty was not meant.
            if figures := read(self.inner, row, old):
                yield figures

    def _read_text(self, text: str) -> Any:
        label, kind = self.caption.label, self.kind
        if self.choices:
            keys = {words: key for key, words in reversed(list(self.choices.items()))}
            if text in self.choices or text in keys or self.caption.open:
                text = keys.get(text, text) if self.widget in ("text", "texts") else text
            else:
                text = keys[match(text, list(keys), label.lower())]
        if isinstance(kind, inspect.BoolType):
            return read_value(text, bool, label)
        if not isinstance(kind, inspect.IntType | inspect.FloatType):
            return text
        number = read_value(text, int if isinstance(kind, inspect.IntType) else float, label)
        if kind.ge is not None and kind.le is not None and not kind.ge <= number <= kind.le:
            raise Refusal(f"{label} must be from {kind.ge:,g} to {kind.le:,.0f}, not {text[:40]}.")
        return number


def shown(slots: Mapping[str, Slot], figures: Figures) -> dict[str, Any]:
    return {name: slot.shown(figures.get(name, slot.default)) for name, slot in slots.items()}


def read(slots: Mapping[str, Slot], sent: Mapping[str, Any], old: Figures) -> Figures:
    """`old` with what was changed in the form. What was left alone stays exactly as it was."""
    figures = dict(old)
    for name, slot in slots.items():
        value = old.get(name, slot.default)
        if name in sent and (slot.inner or sent[name] != slot.shown(value)):
            try:
                figures[name] = slot.read(sent[name], value)
            except Refusal as refusal:
                refusal.field = slot.path.partition(".")[0]
                raise
            if slot.inner and not figures[name] and name not in old:
                del figures[name]
    return {name: value for name, value in figures.items() if value is not None}


def slots_of(world: World, recipe: Recipe) -> dict[str, Slot]:
    kind = written_as(kinds_of(world.game)[recipe.shelf])
    shaped = [inspect.Field(it.name, it.name, inspect.type_info(it.kind), required=False) for it in recipe.shaped]
    described = inspect.type_info(kind)
    assert isinstance(described, inspect.StructType)
    return _slots(world, recipe, kind, [*described.fields, *shaped], "")


def _slots(world: World, recipe: Recipe, holder: type, fields: Any, within: str) -> dict[str, Slot]:
    slots = {}
    for field in fields:
        path, (kind, many, optional, told) = f"{within}{field.name}", _bare(field.type)
        heading, usual = caption_of(world.game, holder, field.name)
        caption = recipe.captions.get(path, usual)
        if field.name in _NEVER_ASKED or path in recipe.leaves.split() or caption is UNSHOWN:
            continue
        if isinstance(caption, str):
            caption = Caption(caption)
        elif path not in recipe.captions and not caption.help:
            caption = replace(caption, help=told)
        nested = isinstance(kind, inspect.StructType)
        inner = _slots(world, recipe, kind.cls, kind.fields, f"{path}.") if isinstance(kind, inspect.StructType) else {}
        if nested or isinstance(kind, _PLAIN):
            default = None if field.default is NODEFAULT else to_builtins(field.default)
            choices = _choices(world, caption, kind, may_be_empty=not many and (optional or default == ""))
            slots[field.name] = Slot(path, heading, caption, kind, default, many, optional, choices, inner)
    return slots


def _choices(world: World, caption: Caption, kind: inspect.Type, *, may_be_empty: bool) -> dict[str, str]:
    if caption.among:
        choices = dict(caption.among(world, None))
    else:
        choices = {str(each): worded(str(each)) or "None" for each in getattr(kind, "values", ())}
    listed = choices and not caption.open and len(choices) < _MOST_LISTED
    return {"": "None"} | choices if may_be_empty and listed else choices


def _bare(kind: inspect.Type) -> tuple[inspect.Type, bool, bool, str]:
    """The type within any list, whether there is a list, whether it may be None, and what is said of it."""
    many, optional, told = False, False, ""
    while True:
        if isinstance(kind, inspect.Metadata):
            told = told or (kind.extra_json_schema or {}).get("description", "")
            kind = kind.type
        elif isinstance(kind, inspect.VarTupleType):
            kind, many = kind.item_type, True
        elif isinstance(kind, inspect.UnionType) and kind.includes_none and len(kind.types) == 2:
            kind, optional = next(each for each in kind.types if not isinstance(each, inspect.NoneType)), True
        else:
            return kind, many, optional, told
