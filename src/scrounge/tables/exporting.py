"""A roll table as CSV, which a spreadsheet leaves as it is and which imports back equal."""

from scrounge.formats.cells import write_csv
from scrounge.tables.table import RollTable


def table_csv(table: RollTable) -> bytes:
    """A spreadsheet would take 1-3 for a date, so a range is written '1 to 3'. The id outlasts a new title."""
    rows = [
        (row.low if row.low == row.high else f"{row.low} to {row.high}", row.result, row.count, row.table, row.item)
        for row in table.rows
    ]
    return write_csv([(f"{table.name} (id: {table.id})",), (table.die, "Result", "Count", "Table", "Item id"), *rows])
