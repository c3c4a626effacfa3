"""Items out of a table whose columns hold their figures, so that an imported weapon is a usable weapon."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from msgspec import to_builtins

from scrounge.errors import Refusal
from scrounge.formats.flat import columns_of, read_cell, says_nothing
from scrounge.formats.grid import Line, heading_word
from scrounge.formats.typed import convert
from scrounge.names import fold, slug
from scrounge.tables.layout import Layout
from scrounge.tables.listing import CAMPAIGN, Listing, free_id

# These alone do not make a table one of items: rumours and weather have descriptions too.
_PROSE = ("description", "note", "kind", "category")
_WITH_UNIT = re.compile(r"([+-]?[\d.,]+)\s*([a-z]+)\.?", re.IGNORECASE)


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

    def columns(self, layout: Layout) -> dict[int, str]:
        """The field that each of a table's columns of figures holds."""
        fields = self.fields
        words = {at: heading_word(heading) for at, heading in enumerate(layout.headings)}
        found = {at: fields[word] for at, word in words.items() if word in fields and at not in layout.roles.values()}
        first = {field: at for at, field in reversed(found.items())}
        return {at: field for field, at in first.items()} if first.keys() - _PROSE else {}

    def item(
        self, name: str, id: str, line: Line, columns: Mapping[int, str], table: str, semicolons: bool
    ) -> tuple[Listing | None, list[str]]:
        """With what was guessed. A listed item of that id or name keeps the figures that the row leaves out.

        A row with no figures is just words.
        """
        figures = {
            field: self._figure(text, field, semicolons)
            for at, column in columns.items()
            for field, text in self._parts(line.cell(at), column)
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

    def _parts(self, text: str, field: str) -> list[tuple[str, str]]:
        fields = self.type.parted.get(field, ())
        parts = [re.sub(r"(?:['’′]|ft\.?|feet)$", "", part.strip()).strip() for part in text.split("/")]
        return list(zip(fields, parts, strict=False)) if len(parts) in (1, len(fields)) and fields else [(field, text)]

    def _figure(self, text: str, field: str, semicolons: bool) -> Any:
        measured = _WITH_UNIT.fullmatch(text)
        if measured and self.type.headings.get(unit := measured[2].lower(), unit) == field:
            text = measured[1]
        try:
            return read_cell(text, columns_of(self.type)[field], semicolons=semicolons)
        except Refusal as refusal:
            raise Refusal(f"{field}: {refusal.message}") from None
