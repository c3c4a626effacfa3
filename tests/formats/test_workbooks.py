import io
from zipfile import ZipFile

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


def open_document_with_an_error():
    """As LibreOffice writes one."""
    cell = b'office:value-type="string" office:string-value="" calcext:value-type="error"><text:p>#REF!'
    with ZipFile(io.BytesIO(open_document(1, "x").data)) as old, ZipFile(file := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b'office:value-type="string"><text:p>x', cell))
    return Upload("loot", file.getvalue())


@pytest.mark.parametrize("file", [lambda: excel("A2", "#REF!"), open_document_with_an_error])
def test_an_error_is_not_taken_for_an_empty_cell(file):
    assert [line.cells for line in read_grids(file(), bool)[0].lines] == [("Rope",), ("#REF!",)]


def test_a_workbook_with_any_byte_damaged_is_read_or_refused():
    whole, causes = excel("A2").data, set()
    for at in range(4, len(whole), 7):
        try:
            read_grids(Upload("loot", whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :]), bool)
        except Refusal as refusal:
            causes.add(refusal.message[:15])
    assert "loot is damaged" in causes
