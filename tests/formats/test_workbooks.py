import io

import pytest
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P
from openpyxl import Workbook
from openpyxl.styles import Font

from scrounge.errors import Refusal
from scrounge.formats.grid import read_grids
from scrounge.formats.upload import Upload


def saved(book):
    book.save(file := io.BytesIO())
    return Upload("loot", file.getvalue())


def excel(stray, value="x"):
    book = Workbook()
    book.active["A1"] = "Rope"
    book.active[stray].value, book.active[stray].font = value, Font(bold=True)
    return saved(book)


def open_document(empty_rows, last):
    book, table = OpenDocumentSpreadsheet(), Table(name="Loot")
    for repeated, text in ((1, "Rope"), (empty_rows, ""), (1, last)):
        table.addElement(row := TableRow(numberrowsrepeated=repeated))
        row.addElement(cell := TableCell(valuetype="string") if text else TableCell(numbercolumnsrepeated=1024))
        if text:
            cell.addElement(P(text=text))
    book.spreadsheet.addElement(table)
    return saved(book)


@pytest.mark.parametrize(
    ("file", "where"),
    [
        (lambda: excel("Z1048576"), "row 1,048,576, column 26"),
        (lambda: excel("XFD2"), "row 2, column 16,384"),
        (lambda: open_document(1_000_000, "x"), "row 1,000,002, column 1"),
    ],
)
def test_a_stray_cell_is_named_before_any_room_is_made_for_it(file, where, monkeypatch):
    monkeypatch.setattr("python_calamine.CalamineWorkbook", None)
    with pytest.raises(Refusal, match=where):
        read_grids(file(), bool)


@pytest.mark.parametrize("file", [lambda: excel("Z1048576", None), lambda: open_document(1_000_000, "")])
def test_far_cells_that_are_only_styled_do_no_harm(file):
    assert [line.cells for line in read_grids(file(), bool)[0].lines] == [("Rope",)]
