"""Items out of a table whose columns hold their figures, so that an imported weapon is a usable weapon."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from msgspec import inspect, to_builtins

from scrounge.errors import Refusal
from scrounge.formats.flat import columns_of, read_cell, says_nothing
from scrounge.formats.grid import Line, heading_word
from scrounge.formats.numbers import read_number
from scrounge.formats.typed import convert
from scrounge.names import fold, slug
from scrounge.tables import units
from scrounge.tables.layout import Layout
from scrounge.tables.listing import CAMPAIGN, Listing, free_id

# These alone do not make a table one of items: rumours and weather have descriptions too.
_PROSE = ("description", "note", "kind", "category")


class Column(NamedTuple):
    field: str
    unit: str
    """That its heading names, if any."""


@dataclass(frozen=True)
class ItemList:
    """A game's kind of item, and those that the campaign lists."""

    type: type[Listing]
    listed: Mapping[str, Listing]

    @property
    def fields(self) -> dict[str, str]:
        """The field that each heading stands for."""
        own = {fold(field): field for field in columns_of(self.type) if field not in Listing.__struct_fields__}
        return own | dict(self.type.headings)

    @cached_property
    def _by_name(self) -> dict[str, Listing]:
        return {slug(item.name): item for item in self.listed.values()}

    def columns(self, layout: Layout) -> dict[int, Column]:
        """What each of a table's columns of figures holds."""
        fields = self.fields
        words = {at: heading_word(heading) for at, heading in enumerate(layout.headings)}
        found = {at: fields[word] for at, word in words.items() if word in fields and at not in layout.roles.values()}
        first = {field: at for at, field in reversed(found.items())}
        columns = {at: Column(field, units.unit_in(layout.headings[at])) for field, at in first.items()}
        return columns if first.keys() - _PROSE else {}

    def item(
        self, name: str, id: str, line: Line, columns: Mapping[int, Column], table: str, semicolons: bool
    ) -> tuple[Listing | None, list[str]]:
        """With what was guessed. A listed item of that id or name keeps the figures that the row leaves out.

        A row with no figures is just words.
        """
        figures = {
            field: self._figure(text, field, unit, semicolons)
            for at, column in columns.items()
            for field, text, unit in self._parts(line.cell(at), column)
            if not says_nothing(text)
        }
        if not figures or not name:
            return None, []
        namesake = self.listed.get(id) if id else self._by_name.get(slug(name))
        id = namesake.id if namesake else id or free_id(name, self.listed)
        base = to_builtins(namesake) if namesake else {}
        guesses = [it for it in self.type.guessed(name, figures) if figures.keys().isdisjoint(it.figures)]
        guesses = [it for it in guesses if not (namesake and any(base.get(field) for field in it.figures))]
        guessed = {field: value for guess in guesses for field, value in guess.figures.items()}
        assumed = base if namesake else self.type.imported(guessed | figures, table)
        item = convert({**assumed, **guessed, **figures, "id": id, "name": name, "source": CAMPAIGN}, self.type, name)
        return item, [guess.words for guess in guesses]

    def _parts(self, text: str, column: Column) -> list[tuple[str, str, str]]:
        """Each figure in a cell, with its field and its unit. In '20/40/60 m' the unit is that of all three."""
        if column.field not in self.type.units:
            return [(column.field, text, "")]
        fields, parts = self.type.parted.get(column.field, ()), [units.parted(it.strip()) for it in text.split("/")]
        if len(parts) != len(fields):
            fields, parts = (column.field,), [units.parted(text)]
        shared = parts[-1][1] or column.unit
        return [(field, figure, unit or shared) for field, (figure, unit) in zip(fields, parts, strict=True)]

    def _figure(self, text: str, field: str, unit: str, semicolons: bool) -> Any:
        kind = columns_of(self.type)[field]
        try:
            if not unit or unit == self.type.units[field]:
                return read_cell(text, kind, semicolons=semicolons)
            amount = units.converted(read_number(text, semicolons=semicolons), unit, self.type.units[field])
            return round(amount) if isinstance(kind, inspect.IntType) else float(round(amount, 3))
        except Refusal as refusal:
            raise Refusal(f"{field}: {refusal.message}") from None
