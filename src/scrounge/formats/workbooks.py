"""What has to be seen to in a workbook's XML before the library reads it."""

import re
from collections.abc import Iterator
from io import BytesIO
from zipfile import ZipFile

_EXCEL_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']\$?([A-Za-z]{1,3})\$?(\d{1,9})["'][^<>]*(?<!/)>""")
_OPEN_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(\s[^<>]*)?>")
_REPEATED = re.compile(rb"""-repeated=["'](\d{1,9})""")
_EXCEL_ERROR = re.compile(rb"""(?<=\st=["'])e(?=["'][^<>]{0,200}>)""")
_OPEN_ERROR = re.compile(rb"""office:string-value=""(?=[^<>]{0,200}"error")|calcext:value-type=["']error["']""")


def with_errors_as_text(archive: ZipFile) -> bytes | None:
    """A copy, if any cell has an error such as #REF!, which the reader would take for an empty cell."""
    old = {name: archive.read(name) for name in archive.namelist() if name == "content.xml" or _is_sheet(name)}
    new = {name: _OPEN_ERROR.sub(b"", _EXCEL_ERROR.sub(b"str", xml)) for name, xml in old.items()}
    if new == old:
        return None
    with ZipFile(written := BytesIO(), "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            copy.writestr(name, new.get(name) or archive.read(name))
    return written.getvalue()


def _is_sheet(name: str) -> bool:
    return name.endswith(".xml") and "sheets/" in name


def far_cells(archive: ZipFile) -> Iterator[tuple[int, int]]:
    """The row and column of each filled cell, counted from 1. The reader makes room up to the farthest."""
    for name in archive.namelist():
        if name == "content.xml":
            yield from _open_document(archive.read(name))
        elif _is_sheet(name):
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
