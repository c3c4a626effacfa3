"""A roll table as CSV, which a spreadsheet leaves as it is and which imports back equal."""

from scrounge.formats.cells import write_csv
from scrounge.tables.table import RollTable, Row


def table_csv(table: RollTable) -> bytes:
    """A spreadsheet would take 1-3 for a date, so a range is written '1 to 3'. The id outlasts a new title."""
    headings = (table.die, "Result", "Count", "Table", "Item id", "Means id")
    rows = [(_rolls(row), row.result, row.count, row.table, row.item, row.means) for row in table.rows]
    width = None if any(row.means for row in table.rows) else -1
    return write_csv([(f"{table.name} (id: {table.id})",), *(line[:width] for line in (headings, *rows))])


def _rolls(row: Row) -> int | str:
    return row.low if row.low == row.high else f"{row.low} to {row.high}"
