"""Rows and cells out of CSV, TSV, Excel, OpenDocument or pasted text."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from scrounge.errors import Refusal
from scrounge.formats.cells import unguarded
from scrounge.formats.text import decode
from scrounge.formats.upload import MB, Upload
from scrounge.names import fold

LIMIT = 5 * MB
MOST_UNPACKED = 50 * MB
MOST_ROWS = 25_000
MOST_COLUMNS = 200

_SEPARATORS = "\t;,|"
_SAMPLED, _SAMPLED_LINES = 50_000, 200
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_FIGURE = re.compile(r"\W*\d[\d\W]*(to \d+|or \w+)?")
# Excel's hint at the separator, a Markdown fence, and the rule under a header.
_FURNITURE = re.compile(r"sep=.?|```\w*|[\s|:+]*(?:[-=]{3}|:--|--:|:-:)[-=\s|:+]*")


class Line(NamedTuple):
    number: int
    """As the user's spreadsheet or editor counts."""
    cells: tuple[str, ...]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def only(self, columns: Iterable[int]) -> "Line":
        return Line(self.number, tuple(map(self.cell, columns)))


class Grid(NamedTuple):
    """A sheet without its empty rows and columns."""

    name: str
    """Of a workbook's sheet."""
    lines: list[Line]
    separator: str = ""


def read_grids(upload: Upload, is_heading: Callable[[str], bool], encoding: str | None = None) -> list[Grid]:
    """Every sheet that holds anything. Headings that the caller knows help to tell which mark divides the cells."""
    data = upload.within(LIMIT).data
    if data.startswith((_ZIP, _OLD_EXCEL)):
        grids = [Grid(name, _tidy(rows)) for name, rows in _sheets(upload)]
    else:
        text = _trimmed(decode(data, encoding))
        separator = _separator(text, is_heading)
        grids = [Grid("", _tidy(_split(text, separator, strict=True)), separator)]
    if not any(grid.lines for grid in grids):
        raise Refusal(f"{upload.name} is empty.")
    return [grid for grid in grids if grid.lines]


def heading_word(heading: str) -> str:
    """A heading without its case, punctuation or unit: 'Range (m)' is 'range'."""
    return fold(re.sub(r"[(\[（].{0,98}[)\]）]", "", heading[:100]) or heading)


def _trimmed(text: str) -> str:
    """Without the million empty rows that a spreadsheet may add."""
    end = text.find("\n", len(text.rstrip(f"{_SEPARATORS} \n")))
    text = text[:end] if end >= 0 else text
    _check_size(text.count("\n"), 0)
    return text


def _check_size(last_row: int, last_column: int) -> None:
    if last_row >= MOST_ROWS or last_column >= MOST_COLUMNS:
        raise Refusal(
            f"That is too large: the limit is {MOST_ROWS:,} rows of {MOST_COLUMNS} columns, empty ones included."
        )


def _sheets(upload: Upload) -> list[tuple[str, Iterable[Sequence[str]]]]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    try:
        data = _checked(upload)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        sheets = [book.get_sheet_by_name(name, load_merged_cells=False) for name in shown]
        for sheet in sheets:
            _check_size(*(sheet.end or (0, 0)))
        cells = [(sheet.name, sheet.to_python(skip_empty_area=False)) for sheet in sheets]
    except BaseException as error:
        # Damage comes out of zipfile as any of a dozen errors, and out of Rust as a panic, which has no class to name.
        if isinstance(error, Refusal) or not (isinstance(error, Exception) or type(error).__name__ == "PanicException"):
            raise
        raise Refusal(
            f"{upload.name} is damaged, locked by a password, or not a spreadsheet. Save it again as .xlsx or .csv."
        ) from None
    return [(name, ([_text(cell) for cell in row] for row in rows)) for name, rows in cells]


def _checked(upload: Upload) -> bytes:
    from zipfile import ZipFile

    from scrounge.formats.workbooks import far_cells, with_errors_as_text

    if not upload.data.startswith(_ZIP):
        return upload.data
    with ZipFile(io.BytesIO(upload.data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED:
            raise Refusal(f"{upload.name} is too large: unpacked, the limit is {MOST_UNPACKED // MB} MB.")
        for row, column in far_cells(archive):
            if row > MOST_ROWS or column > MOST_COLUMNS:
                raise Refusal(
                    f"{upload.name} has something in row {row:,}, column {column:,}, and the limit is "
                    f"{MOST_ROWS:,} rows of {MOST_COLUMNS} columns. If it is a stray cell, delete it."
                )
        return with_errors_as_text(archive) or upload.data


def _text(cell: object) -> str:
    return f"{cell:.12g}" if isinstance(cell, float) else str(cell)


def _separator(text: str, is_heading: Callable[[str], bool]) -> str:
    """The mark that yields a header, or a column of figures, or the same number of cells in every row. Or none."""
    sample = "\n".join(islice(filter(str.strip, text[:_SAMPLED].split("\n")), _SAMPLED_LINES))

    def evidence(separator: str) -> tuple[int, int, bool]:
        rows = [[cell.strip() for cell in row] for row in _split(sample, separator, strict=False) if row]
        split = [row for row in rows if len(row) > 1]
        headings = max((sum(map(is_heading, row)) for row in split[:10]), default=0)
        figures = sum(any(map(_FIGURE.fullmatch, row)) for row in split)
        regular = len(split) == len(rows) and len(set(map(len, split))) == 1
        enough = 2 * figures >= len(split) and 3 * figures >= len(rows)
        return headings if headings > 1 else 0, figures if enough else 0, regular

    found = {separator: evidence(separator) for separator in _SEPARATORS if separator in sample}
    return max((separator for separator in found if any(found[separator])), key=found.__getitem__, default="")


def _split(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    if not separator:
        for line in text.split("\n"):
            quoted = re.fullmatch(r'"((?:[^"]|"")*+)"', line.strip())
            yield [quoted[1].replace('""', '"') if quoted else line]
        return
    # Cells pasted from a web page are not quoted, whatever quotes their text starts with.
    loose = separator in "\t|" and re.search(r'(?m)(^|[\t|])"[^"\t\n]*"[^"\t|\n]', text)
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        skipinitialspace=True,
        strict=strict and not re.search(r'" +($|[;,\t|])', text, re.MULTILINE),
        quoting=csv.QUOTE_NONE if loose else csv.QUOTE_MINIMAL,
    )
    done = 0
    try:
        for done, row in enumerate(reader, 1):  # noqa: B007
            yield row
    except csv.Error:
        if strict:
            raise Refusal(
                f'Row {done + 1} has a quote (") that is never closed, or text after a closing one. '
                'Put the whole cell in quotes, and double any inside it ("").'
            ) from None


def _tidy(rows: Iterable[Sequence[str]]) -> list[Line]:
    lines: list[Line] = []
    for number, row in enumerate(rows, 1):
        if any(row[MOST_COLUMNS:]):
            _check_size(number, len(row))
        cells = [cell.replace("\u00a0", " ").strip().strip("\u200b\ufeff\x1a") for cell in row[:MOST_COLUMNS]]
        if any(cells) and not _FURNITURE.fullmatch("".join(cells)):
            lines.append(Line(number, tuple(map(unguarded, cells))))
    used = sorted({column for line in lines for column, cell in enumerate(line.cells) if cell})
    return [line if len(line.cells) == len(used) == used[-1] + 1 else line.only(used) for line in lines]
