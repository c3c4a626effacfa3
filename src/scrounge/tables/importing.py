"""Roll tables out of a GM's spreadsheet or pasted text."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from scrounge.errors import Refusal
from scrounge.formats.grid import Grid, Line, heading_word, read_grids
from scrounge.formats.upload import Upload
from scrounge.names import capitalized, listed, match, slug
from scrounge.tables.columns import unfolded, unjoined
from scrounge.tables.entries import Placed, Remarks, by_roll, by_weight, entry
from scrounge.tables.faults import Fault, Faulty, faults_in
from scrounge.tables.items import ItemList
from scrounge.tables.layout import Layout, is_heading, lay_out, unstacked
from scrounge.tables.listing import CAMPAIGN, Listing, free_id
from scrounge.tables.rolling import by_name
from scrounge.tables.spans import DICE
from scrounge.tables.table import RollTable, Row

MOST_SHEETS = 100
MOST_NAME = 120

_UNNAMED_SHEET = re.compile(r"(sheet|tabelle|feuille?|hoja|blad|foglio)? ?\d*", re.IGNORECASE)
_DIE_IN_TITLE = re.compile(rf"^{DICE}\s*[:–—]\s*|[(\[](roll )?{DICE}[)\]]$", re.IGNORECASE)
_ID_IN_TITLE = re.compile(r"(.*?) ?\(id: (.{1,500})\)", re.IGNORECASE | re.DOTALL)
_LEADING_COUNT = re.compile(rf"({DICE}) (.+)", re.IGNORECASE)


class Imported(NamedTuple):
    tables: list[RollTable]
    items: list[Listing]
    notes: list[Fault]
    """What was assumed or left out."""

    def table(self, sheet: str | None = None) -> RollTable:
        """The only one, or the one named."""
        if len(self.tables) > 1 and not sheet:
            raise Refusal(
                f"Say which sheet, as with --sheet: {listed((table.name for table in self.tables), 'or')}.",
                field="sheet",
            )
        return match(sheet, self.tables, "sheet", lambda table: table.name) if sheet else self.tables[0]


def read_tables(
    file: Upload,
    *,
    name: str = "",
    replaces: RollTable | None = None,
    sheet: str = "",
    encoding: str | None = None,
    known: Mapping[str, RollTable] | None = None,
    items: ItemList | None = None,
) -> Imported:
    """A table from each sheet, or `Faulty` with every fault. One with a `known` table's id or name takes its place."""
    known = known or {}
    figures = items.fields if items else {}
    grids = read_grids(file, lambda cell: is_heading(cell) or heading_word(cell) in figures, encoding)
    grids = [unjoined(unfolded(part)) for grid in grids for part in unstacked(grid)]
    if sheet:
        grids = [match(sheet, grids, "sheet", lambda grid: grid.name or file.name)]
    if len(grids) > (1 if name or replaces else MOST_SHEETS):
        raise Refusal(f"{file.name} has {len(grids)} tables. Say which sheet or title to take.", field="sheet")
    names = {slug(table.name): table.id for table in known.values()}
    sheets = [_Sheet(grid, lay_out(grid, figures), items) for grid in grids]
    for each in sheets:
        each.name = (name or (replaces.name if replaces else each.own_name(file, len(sheets) > 1)))[:MOST_NAME]
        stated = "" if name else each.stated_id
        namesake = stated if stated in known else names.get(slug(each.name))
        each.id = replaces.id if replaces else namesake or stated or free_id(each.name, known)
    if len({each.id for each in sheets}) < len(sheets):
        raise Refusal(f"Two tables in {file.name} have the same name. Rename one.")

    ids = {slug(id): id for id in known} | names | {slug(each.name): each.id for each in sheets}
    tables = [each.read(ids) for each in sheets]
    everything = by_name({**known, **{table.id: table for table in tables}})
    if faults := [fault for each, table in zip(sheets, tables, strict=True) for fault in each.check(table, everything)]:
        raise Faulty(faults)
    made = {item.id: item for each in sheets for item in each.made.values()}
    return Imported(tables, list(made.values()), [Fault(each.name, *note) for each in sheets for note in each.notes])


class _Sheet:
    """One table on its way in."""

    def __init__(self, grid: Grid, layout: Layout, items: ItemList | None) -> None:
        titled = _ID_IN_TITLE.fullmatch(layout.title)
        self.grid, self.items = grid, items
        self.layout = layout._replace(title=titled[1]) if titled else layout
        self.stated_id = titled[2] if titled else ""
        self.name = self.id = ""
        self.figures = items.columns(layout) if items else {}
        self.placed = Placed("d1", [], [])
        self.made: dict[str, Listing] = {}
        self.faults: Remarks = []
        self.notes: Remarks = [(line.number, f"left out: {line.filled[0][:60]}") for line in layout.left_out]

    def own_name(self, file: Upload, among_others: bool) -> str:
        """Sheets of one workbook refer to each other by their tabs."""
        if self.stated_id and self.layout.title:
            return self.layout.title
        tab = "" if _UNNAMED_SHEET.fullmatch(self.grid.name) else self.grid.name
        tab, title = (_DIE_IN_TITLE.sub("", text).strip() for text in (tab, self.layout.title))
        stem = re.sub(r"[-_\s]+", " ", Path(file.name).stem).strip() or "Table"
        name = tab or title or self.grid.name if among_others else title or tab or stem
        return name if name in (tab, title) else capitalized(name)

    def read(self, ids: Mapping[str, str]) -> RollTable:
        layout, taken = self.layout, {*self.layout.roles.values(), *self.figures}
        asides = [at for at in range(len(layout.lines[0].cells) if layout.lines else 0) if at not in taken]
        rows = [(line, self.with_item(entry(line, layout, asides, ids, self.notes), line)) for line in layout.lines]
        try:
            if not rows:
                raise Refusal("it has a header but no entries.")
            if layout.roles.keys() & {"roll", "low"}:
                self.placed = by_roll(rows, layout, self.faults, self.notes)
            else:
                self.placed = by_weight(rows, layout, self.grid.separator == ";", self.faults)
                if "weight" in layout.roles:
                    column = layout.roles["weight"]
                    what = f"'{layout.headings[column]}'" if layout.headings else f"column {column + 1}"
                    self.notes.append((0, f"{what} is read as how often each entry comes up."))
        except Refusal as refusal:
            self.faults.append((0, refusal.message))
        placed = tuple(row for _, row in self.placed.rows)
        return RollTable(id=self.id, name=self.name, source=CAMPAIGN, die=self.placed.die, rows=placed)

    def with_item(self, row: Row, line: Line) -> Row:
        if not self.items or not self.figures or row.table:
            return row
        name = line.cell(self.layout.roles.get("result"))
        if not row.count and (several := _LEADING_COUNT.fullmatch(name)):
            name = several[2]
            row = replace(row, count=several[1].lower(), result=row.result.removeprefix(f"{several[1]} "))
        try:
            item, guesses = self.items.item(name, row.item, line, self.figures, self.id, self.grid.separator == ";")
        except Refusal as refusal:
            self.faults.append((line.number, refusal.message))
            return row
        if guesses:
            self.notes.append((line.number, f"from its name and notes, {name} is read as: {', '.join(guesses)}."))
        if item and self.made.setdefault(item.id, item) != item:
            self.faults.append((line.number, f"an earlier row has other figures for {name}. Rename one."))
        return replace(row, item=item.id) if item else row

    def check(self, table: RollTable, tables: Mapping[str, RollTable]) -> list[Fault]:
        numbers = [number for number, _ in self.placed.rows]
        found = faults_in(table, tables, numbers, self.placed.unread) if table.rows or not self.faults else ()
        return [*(Fault(self.name, *fault) for fault in self.faults), *found]
