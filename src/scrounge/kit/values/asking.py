"""What opens at a tap: a small form or, where there is too much for one, a list that leads to forms."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Struct, inspect, structs

from scrounge.errors import Refusal
from scrounge.kit.basics.editing import has_values
from scrounge.kit.clock import DAY, HOUR, MINUTE
from scrounge.kit.commands import Answer, Question
from scrounge.kit.described import Described
from scrounge.kit.forms import Ask
from scrounge.kit.pages import has_page
from scrounge.kit.records import Record
from scrounge.kit.values.spots import below, record_at
from scrounge.kit.views import Block, CustomBlock, Row, Rows, Section
from scrounge.kit.world import World

MOST_FIELDS = 8
_MOST_UNFOLDED = 14
_MOST_IN_SIGHT = 6
_LONGEST_LINE = 60
_GENERAL = "General"
_UNITS = {"days": DAY, "hours": HOUR, "minutes": MINUTE, "seconds": 1}

Widget = Literal["number", "text", "prose", "switch", "pick", "select", "chips", "moment", "span"]


class Control(Struct, frozen=True):
    spot: str
    label: str
    widget: Widget
    values: Sequence[str]
    choices: dict[str, str] = {}
    open: bool = False
    """Other words than the choices may be typed."""
    help: str = ""


class ValueForm(CustomBlock, frozen=True):
    template = "value_form.html"
    has_buttons = False

    title: str
    controls: Sequence[Control]

    def fallback(self) -> Iterator[Block]:
        yield Rows([Row(each.label, ", ".join(each.values)) for each in self.controls])


class Entry(Struct, frozen=True):
    spot: str
    label: str
    told: str = ""
    """The value. One of a list, which opens to its own values, has none."""
    switch: bool | None = None


class ValueList(CustomBlock, frozen=True):
    template = "value_list.html"
    has_buttons = False

    title: str
    groups: dict[str, list[Entry]]
    folded: bool = False

    def fallback(self) -> Iterator[Block]:
        for heading, entries in self.groups.items():
            yield Section(heading, [Rows([Row(each.label, each.told) for each in entries])])


class Values(Question, frozen=True, kw_only=True):
    """The values that a tap on a sheet opens. In the terminal, `show NAME --tab edit` is easier."""

    verb = "values"
    page = "party"

    spots: Annotated[tuple[str, ...], Ask("Each as ID PATH", arg=True, shown=False)]

    def answer(self, world: World) -> Answer:
        places = [record_at(world, spot) for spot in self.spots]
        found = {f"{record.id} {it.path}": (record, it) for record, path in places for it in below(world, record, path)}
        if not found:
            raise Refusal("The rules work that out, from nothing that can be changed here.")
        first, path = places[0]
        if len(places) == 1 and (len(found) > MOST_FIELDS or not path):
            return Answer(blocks=[_listed(world, first, path)])
        shown = list(found.values())[:MOST_FIELDS]
        within = shown[0][1].within if all(it.within == shown[0][1].within for _, it in shown) else ()
        controls = [_control(world, record, it, _label(it, bool(within), record, first)) for record, it in shown]
        return Answer(blocks=[ValueForm(" · ".join((first.name, *(each.title for each in within))), controls)])


def _label(value: Described, titled: bool, record: Record, first: Record) -> str:
    label = value.caption.label if titled else value.full_label
    return label if record.id == first.id else f"{record.name}: {label}"


def _control(world: World, record: Record, value: Described, label: str) -> Control:
    caption, keys, choices = value.caption, value.keys, value.choices(world)
    free = choices is None or caption.open
    offered = dict(choices or {})
    widget: Widget
    if value.many:
        widget = "chips"
    elif not free:
        may_be_empty = value.optional or caption.optional or not keys
        offered = ({"": "None"} if may_be_empty else {}) | offered | {key: key for key in keys if key not in offered}
        widget = "pick" if len(offered) <= _MOST_IN_SIGHT else "select"
    elif isinstance(value.kind, inspect.BoolType):
        widget = "switch"
    elif caption.form == "moment":
        seconds = value.value or 0
        widget, keys = "moment", [str(seconds // DAY + 1), f"{seconds % DAY // HOUR:02}:{seconds % HOUR // MINUTE:02}"]
    elif caption.form == "span":
        seconds, offered = value.value or 0, {str(size): name for name, size in _UNITS.items()}
        size = next(size for size in _UNITS.values() if seconds % size == 0) if seconds else MINUTE
        widget, keys = "span", [str(seconds // size), str(size)]
    elif isinstance(value.kind, inspect.IntType | inspect.FloatType):
        widget = "number"
    else:
        long = any(len(key) > _LONGEST_LINE or "\n" in key for key in keys)
        widget = "prose" if long or caption.form == "prose" else "text"
    return Control(f"{record.id} {value.path}", label, widget, keys, offered, free, caption.help)


def _listed(world: World, record: Record, path: str) -> ValueList:
    values = below(world, record, path)
    if path and values and (first := values[0].within[:1]) and all(it.within[:1] == first for it in values):
        path = max(path, first[0].path, key=len)  # A list of one is not worth a tap.
    outer = [each for each in values[0].within if f"{path}.".startswith(f"{each.path}.")] if values else []
    groups: dict[str, dict[str, Entry]] = {_GENERAL: {}}
    for value in sorted(values, key=lambda value: value.path != "name"):
        if inner := value.within[len(outer) :]:
            heading, entry = inner[0].heading, Entry(f"{record.id} {inner[0].path}", inner[0].title)
        else:
            switch = value.value if isinstance(value.value, bool) and not value.optional else None
            heading = value.heading
            entry = Entry(f"{record.id} {value.path}", value.caption.label, value.in_words(world), switch)
        groups.setdefault(heading or _GENERAL, {})[entry.spot] = entry
    groups = {heading: entries for heading, entries in groups.items() if entries}
    folded = len(groups) > 1 and sum(map(len, groups.values())) > _MOST_UNFOLDED
    title = " · ".join((record.name, *(each.title for each in outer)))
    return ValueList(title, {heading: list(entries.values()) for heading, entries in groups.items()}, folded)


def bare_page(world: World, record: Record) -> Iterator[Block]:
    """The page of a record that has none of its own."""
    if has_values(record) and not has_page(world, record):
        yield structs.replace(_listed(world, record, ""), title="")
