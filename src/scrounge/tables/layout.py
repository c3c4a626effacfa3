"""Finds the title, the header and the entries in a table as someone laid it out."""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from scrounge.formats.grid import Grid, Line, heading_word
from scrounge.tables.spans import DATE, DICE, SPAN, are_rolls, die_in, read_span
from scrounge.tables.units import unit_in

# Where two columns could fill a role, the earlier word wins.
_HEADINGS = {
    "roll": ("roll", "rolls", "die", "dice", "die roll", "dice roll", "#", "no", "range"),
    "low": ("low", "from", "min"),
    "high": ("high", "to", "max"),
    "weight": ("chance", "odds", "frequency", "probability", "percent", "%", "weights", "weight"),
    "result": ("result", "results", "name", "entry", "item", "outcome", "text", "loot", "find", "weapon", "encounter"),
    "count": ("count", "quantity", "qty", "amount", "how many"),
    "table": ("table", "next table", "subtable", "roll on"),
    "item": ("item id",),
    "means": ("means id",),
}
_WORDS = {word for words in _HEADINGS.values() for word in words}
_MOST_TITLE_LINES = 12
_NUMBERED = re.compile(
    rf"\W{{0,2}}?(?P<key>{DATE}"
    rf"|[0-9.]{{1,6}}\s?%|{SPAN})\**(?:(?P<stop>\s*[.):\]](?!\d)|\s+[-–—=|](?=\s))\**\s*|\s+|$)(?P<text>.*)",
    re.IGNORECASE | re.DOTALL,
)
_DIE_HEADING = re.compile(rf"(roll|die|dice)?\W{{0,4}}{DICE}\W{{0,4}}(roll|result)?", re.IGNORECASE)
_ABOUT_THE_FILE = re.compile(r"(author|created|date|exported|generated|source|updated|version)\w*( \w+)?:", re.I)
_BULLET = re.compile(r"^[-*•·‣◦–]\s+")
_WEIGHT = re.compile(r"[0-9][0-9.,]*\s?%?")
_KEY = re.compile(rf"{SPAN}[.):]?|{DATE}|{_WEIGHT.pattern}", re.IGNORECASE)


class Layout(NamedTuple):
    title: str
    die: str
    headings: Sequence[str]
    """One for each column, or none."""
    roles: dict[str, int]
    """The column of each role in _HEADINGS that the table has."""
    lines: list[Line]
    left_out: list[Line]
    """Remarks among or below the entries."""


def is_heading(cell: str) -> bool:
    return len(cell) < 40 and (heading_word(cell) in _WORDS or _is_die(cell))


def unstacked(grid: Grid) -> list[Grid]:
    """A sheet may hold tables one below another, each under a title and a header."""
    lines = grid.lines
    starts = [
        at
        for at, (title, header) in enumerate(pairwise(lines))
        if len(title.filled) == 1 and not _is_key(title.filled[0]) and sum(map(is_heading, header.filled[:4])) > 1
    ]
    if len(starts) < 2 or starts[0] >= _MOST_TITLE_LINES:
        return [grid]
    bounds = pairwise([*starts, len(lines)])
    return [grid._replace(name=_title(lines[start:]), lines=lines[start:end]) for start, end in bounds]


def lay_out(grid: Grid, figures: Collection[str] = ()) -> Layout:
    """`figures` are further headings to know a header by."""
    lines = grid.lines
    if all(len(line.filled) == 1 for line in lines):
        return _lay_out_text([Line(line.number, (line.filled[0],)) for line in lines])
    start = _header(lines, figures)
    if start < 0 and 2 * sum(map(_starts_with_rolls, lines)) > len(lines):
        text = _lay_out_text([Line(line.number, (f"{grid.separator or ','} ".join(line.filled),)) for line in lines])
        if "roll" in text.roles:
            return text
    above, header, body = lines[: max(0, start)], lines[start].cells if start >= 0 else (), lines[start + 1 :]
    roles = _roles(header)
    while start < 0 and len(body[0].filled) == 1 and not _is_key(body[0].filled[0]):
        above.append(body.pop(0))
    body = [line for line in body if line.cells != header]
    _guess_roles(roles, body, header)
    remarks = {line.number: line for line in body if _is_remark(line, roles)}
    entries = [line for line in body if line.number not in remarks]
    title = _title(above)
    die = die_in(header[roles["roll"]]) if header and "roll" in roles else ""
    return Layout(title, die or die_in(title), header, roles, entries, list(remarks.values()))


def _is_die(cell: str) -> bool:
    return bool(_DIE_HEADING.fullmatch(cell))


def _is_key(cell: str) -> bool:
    return bool(_KEY.fullmatch(cell))


def _starts_with_rolls(line: Line) -> bool:
    """As '1-3 Rope, frayed' does, whose comma only seems to part two cells."""
    numbered = _NUMBERED.fullmatch(line.filled[0])
    return bool(numbered and numbered["text"]) and not _is_key(line.filled[0])


def _header(lines: list[Line], figures: Collection[str]) -> int:
    """The header is the last row above the first figures, or else the first row made of known headings. Or -1."""
    top = lines[:_MOST_TITLE_LINES]
    first = next((at for at, line in enumerate(top) if len(line.filled) > 1 and any(map(_is_key, line.cells))), None)
    above = [at for at, line in enumerate(top[:first]) if len(line.filled) > 1]
    known = {at: sum(is_heading(cell) or heading_word(cell) in figures for cell in top[at].filled) for at in above}
    if (best := max(known, key=known.__getitem__, default=None)) is not None and known[best] > (first is None):
        return best
    if above and first is not None and top[above[-1]].cells[[*map(_is_key, top[first].cells)].index(True)]:
        return above[-1]
    return -1


def _roles(header: Sequence[str]) -> dict[str, int]:
    words = ["roll" if _is_die(heading) else heading_word(heading) for heading in header]
    roles: dict[str, int] = {}
    for role, names in _HEADINGS.items():
        for column in (words.index(name) for name in names if name in words):
            # A weapon has a range and a weight of its own.
            if (column == 0 or words[column] != "range") and not unit_in(header[column]):
                roles.setdefault(role, column)
    if "roll" in roles or not {"low", "high"} <= roles.keys():
        roles.pop("low", None)
        roles.pop("high", None)
    if roles.keys() & {"roll", "low"}:
        roles.pop("weight", None)
    return roles


def _guess_roles(roles: dict[str, int], body: list[Line], header: Sequence[str]) -> None:
    """Fill in, from what the columns hold, what the header leaves unsaid."""
    width = len(body[0].cells) if body else len(header)
    free = [column for column in range(width) if column not in roles.values()]
    cells = {column: [line.cells[column] for line in body if line.cells[column]] for column in free}
    figures = [column for column in free if 2 * sum(map(_is_key, cells[column])) > len(cells[column])]
    if figures and not roles.keys() & {"roll", "low", "weight"}:
        first = figures[0]
        if not header and figures[:2] == [0, 1] and _are_bounds(cells[0], cells[1]):
            roles |= {"low": 0, "high": 1}
        elif first == 0 and are_rolls(cells[first]):
            roles["roll"] = first
        elif not header:
            roles["weight" if all(map(_WEIGHT.fullmatch, cells[first])) else "roll"] = first
    free = [column for column in free if column not in roles.values()]
    if "result" not in roles and free:
        roles["result"] = next((column for column in free if column not in figures), free[0])
    last = width - 1
    if not header and last in free and last != roles["result"] and all(map(_is_count, cells[last])):
        roles["count"] = last


def _are_bounds(lows: list[str], highs: list[str]) -> bool:
    pairs = [(low, high) for high, low in zip(highs, lows[1:], strict=False) if low.isdecimal() and high.isdecimal()]
    return 2 * sum(len(low + high) < 16 and int(low) == int(high) + 1 for low, high in pairs) > len(pairs)


def _is_count(cell: str) -> bool:
    return cell.isdecimal() or die_in(cell) == cell.lower()


def _is_remark(line: Line, roles: dict[str, int]) -> bool:
    """A comment, a footnote under the rolls, or the sum of the weights."""
    filled = line.filled
    if len(filled) == 1 and line.cells[0] and roles.get("result") != 0:
        return not _is_key(line.cells[0]) and not line.cells[0][0].isdigit()
    return filled[0].lower() in ("total", "total:", "sum") and not _is_key(line.cell(roles.get("roll")))


def _title(above: Sequence[Line]) -> str:
    titles = (", ".join(line.filled).strip("#*_: ") for line in above)
    return next((title for title in titles if not _ABOUT_THE_FILE.match(title)), "")


def _lay_out_text(lines: list[Line]) -> Layout:
    """One cell to a line: a numbered list, as on a blog, or a bare one."""
    found = [_NUMBERED.fullmatch(line.cells[0]) for line in lines]
    keys = [each["key"] for each in found if each]
    weights = all(each["key"].endswith("%") or ":" in (each["stop"] or "") for each in found if each)
    rolls = are_rolls(keys)
    # In a bare list, '1 candle' and '2 ropes' are entries like any other.
    doubtful = len(keys) < 4 and all(
        each["key"].isdecimal() and each["text"] and not each["stop"] for each in found if each
    )
    if len(keys) < (len(lines) - 1 if doubtful else len(lines) / 4) or not keys or not (rolls or weights):
        return _lay_out_list(lines)
    start = next(at for at, each in enumerate(found) if each and not _counts_the_entries(each, at, found))
    entries: list[Line] = []
    left_out: list[Line] = []
    last = max(at for at, each in enumerate(found) if each)
    for at in range(start, len(lines)):
        line, numbered = lines[at], found[at]
        if numbered:
            entries.append(Line(line.number, (numbered["key"], numbered["text"])))
        elif at > last and entries[-1].cells[1] and (left_out or line.number > lines[at - 1].number + 1):
            left_out.append(line)
        else:
            key, text = entries[-1].cells
            entries[-1] = entries[-1]._replace(cells=(key, f"{text} {line.cells[0]}".strip()))
    above = lines[:start]
    die = next(filter(None, (die_in(line.cells[0]) for line in reversed(above))), "")
    titles = [line for line in above if not all(map(is_heading, line.cells[0].split()))]
    roles = {"roll" if rolls else "weight": 0, "result": 1}
    return Layout(_title(titles), die, (), roles, entries, left_out)


def _counts_the_entries(numbered: re.Match[str], at: int, found: Sequence[re.Match[str] | None]) -> bool:
    """A title such as '20 things in a glovebox' only looks like an entry."""
    following = next(filter(None, found[at + 1 :]), None) if at == 0 else None
    span = read_span(following["key"]) if following else None
    return (
        not numbered["stop"]
        and numbered["key"].isdecimal()
        and int(numbered["key"]) > 1
        and bool(span and span.low == 1)
    )


def _lay_out_list(lines: list[Line]) -> Layout:
    texts = [line.cells[0] for line in lines]
    bulleted = [at for at, text in enumerate(texts) if _BULLET.match(text)]
    start = next((at + 1 for at, text in enumerate(texts[:3]) if is_heading(text) and at + 1 < len(texts)), 0)
    titled = start > 1
    if not start and len(texts) > 2:
        set_apart = lines[1].number > lines[0].number + 1 and lines[-1].number - lines[1].number == len(lines) - 2
        counted = die_in(texts[0]).removeprefix("1") == f"d{len(texts) - 1}"
        marked = texts[0].startswith("#") or texts[0].endswith(":") or bulleted[:1] == [1]
        start = titled = set_apart or counted or marked
    entries = [Line(line.number, (_BULLET.sub("", line.cells[0]),)) for line in lines[start:]]
    return Layout(_title(lines) if titled else "", "", (), {"result": 0}, entries, [])
