"""How far a workbook's cells reach. The reader makes room for every cell up to the farthest, however few are filled."""

import re
from collections.abc import Iterator
from zipfile import ZipFile

_EXCEL_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']\$?([A-Za-z]{1,3})\$?(\d{1,9})["'][^<>]*(?<!/)>""")
_OPEN_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(\s[^<>]*)?>")
_REPEATED = re.compile(rb"""-repeated=["'](\d{1,9})""")


def far_cells(archive: ZipFile) -> Iterator[tuple[int, int]]:
    """The row and column of each filled cell, counted from 1."""
    for name in archive.namelist():
        if name == "content.xml":
            yield from _open_document(archive.read(name))
        elif name.endswith(".xml") and "sheets/" in name:
            for cell in _EXCEL_CELL.finditer(archive.read(name)):
                yield int(cell[2]), sum((letter - 64) * 26**at for at, letter in enumerate(cell[1].upper()[::-1]))


def _open_document(xml: bytes) -> Iterator[tuple[int, int]]:
    row = column = 0
    for tag in _OPEN_TAG.finditer(xml):
        attributes = tag[2] or b""
        times = int(repeated[1]) if (repeated := _REPEATED.search(attributes)) else 1
        if tag[1] == b"table":
            row = 0
        elif tag[1] == b"table-row":
            row, column = row + times, 0
        else:
            column += times
            if b"value-type" in attributes:
                yield row, column
