"""Reading a spreadsheet of stat lines, one foe to a row. Each cell is read as that field of a pasted block is."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.formats.grid import Grid, Line, heading_word, read_grids
from scrounge.formats.upload import Upload
from scrounge.games.mutant_future.foes.layout import Layout, field_named, plain
from scrounge.games.mutant_future.foes.reader import Reading, read_layout

MOST_FOES_READ = 2_000

_HEADINGS = {
    **dict.fromkeys(("foe", "animal", "beast", "monster name", "creature name", "foe name"), "name"),
    **dict.fromkeys(("number", "no", "num", "count", "numbers"), "appearing"),
    **dict.fromkeys(("terrain", "habitat", "environment", "found in"), "terrain"),
    **dict.fromkeys(("look", "looks", "appearance", "read aloud"), "look"),
    **dict.fromkeys(("description", "notes", "note"), "description"),
    **dict.fromkeys(("save level", "saves at"), "save"),
    "tactics": "tactics",
}
_LONGEST_TEXT = 2_000
_ERROR = re.compile(r"#(?:DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|#+)|Err:\d+")
_DATE = re.compile(r"\d{1,4}[-/.]\d\d?[-/.]\d{2,4}|\d\d?[-. ]+(?:jan|feb|apr|aug)|(?:jan|feb)[- ]\d", re.I)


class Read(NamedTuple):
    row: int
    reading: Reading


class Skipped(NamedTuple):
    row: int
    why: str


def read_spreadsheet(upload: Upload, encoding: str | None = None) -> tuple[list[Read], list[Skipped]]:
    grids = read_grids(upload, lambda heading: bool(_field(heading)), encoding)
    if not any(_is_header(line) for grid in grids for line in grid.lines):
        raise Refusal(
            f"{upload.name} has no row of headings with a name, and Hit Dice or hit points. "
            "Put one above the foes, like: Name, AC, HD, Attacks, Damage, Save, Morale."
        )
    if sum(len(grid.lines) for grid in grids) > MOST_FOES_READ:
        raise Refusal(f"{upload.name} has over {MOST_FOES_READ:,} rows. Import it in parts.")
    foes: dict[str, Read] = {}
    skipped: list[Skipped] = []
    for grid in grids:
        sheet = f"{grid.name}: " if len(grids) > 1 else ""
        for header, line in _rows(grid):
            try:
                reading = _read(header, line)
                if earlier := foes.get(reading.foe.id):
                    raise Refusal(f"{reading.foe.name} is in row {earlier.row} already. Rename one of them.")
                foes[reading.foe.id] = Read(line.number, reading)
            except Refusal as refusal:
                skipped.append(Skipped(line.number, sheet + refusal.message))
    return list(foes.values()), skipped


def _field(heading: str) -> str:
    word = heading_word(heading)
    return _HEADINGS.get(word) or field_named(heading[:100]) or field_named(word)


def _is_header(line: Line) -> bool:
    fields = set(map(_field, line.cells))
    return "name" in fields and not fields.isdisjoint({"hd", "hp"})


def _rows(grid: Grid) -> Iterator[tuple[Line, Line]]:
    """Each under the nearest headings above it. What stands above the first is a title."""
    header = None
    for line in grid.lines:
        if _is_header(line):
            header = line
        elif header:
            yield header, line


def _unformatted(cell: str) -> str:
    """A spreadsheet may show 15 as 15.00 or 1.50E+01."""
    if re.fullmatch(r"-?\d(?:[.,]\d{1,15})?e[-+]\d\d?", cell, re.IGNORECASE):
        return f"{float(cell.replace(',', '.')):.10g}"
    return re.sub(r"^(-?\d+)[.,]0{1,2}$", r"\1", cell)


def _read(header: Line, line: Line) -> Reading:
    fields: dict[str, str] = {}
    others = []
    for column, written in enumerate(line.cells):
        heading, cell = header.cell(column), " ".join(plain(written).split())
        key = _field(heading)
        if cell and not heading and column >= len(header.cells):
            raise Refusal("It has more cells than there are headings. Put quotes around a cell with a comma in it.")
        if key and _ERROR.fullmatch(cell):
            raise Refusal(f"Its {heading} is the spreadsheet's error {cell}. Type the figure itself.")
        if key in ("look", "tactics", "description"):
            cell = written[:_LONGEST_TEXT]
        if cell and key and key not in fields:
            fields[key] = _unformatted(cell)
        elif cell and key == "mutations":
            fields[key] += f", {cell}"
        elif cell:
            others.append(f"{heading or 'Also'}: {cell}")
    if not (name := fields.get("name", "")[:100]):
        raise Refusal("It has no name.")
    if not (toughness := fields.get("hd") or fields.get("hp")):
        raise Refusal(f"{name} has no Hit Dice or hit points.")
    if _DATE.match(toughness):
        raise Refusal(
            f"{name} has the date '{toughness[:20]}' for Hit Dice. Make that column text, and type 1/2 again."
        )
    reading = read_layout(Layout(fields))
    if reading.is_guesswork:
        raise Refusal(f"{name} has '{toughness[:60]}' for Hit Dice. Give a number, like 4, 3+1 or 30 hp.")
    lines = (fields.get("description"), *others, reading.foe.description)
    foe = structs.replace(
        reading.foe,
        look=fields.get("look", ""),
        tactics=fields.get("tactics", ""),
        description="\n".join(filter(None, lines)),
    )
    return reading._replace(foe=foe)
