"""The rows of a roll table, from lines whose columns are known."""

import re
from collections.abc import Mapping
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from msgspec.structs import replace

from scrounge.errors import Refusal
from scrounge.formats.flat import says_nothing
from scrounge.formats.grid import Line
from scrounge.formats.numbers import read_number
from scrounge.names import fold, slug
from scrounge.tables.chances import MOST_FACES, totals_of
from scrounge.tables.layout import Layout
from scrounge.tables.spans import D66, DICE, Span, die_for, is_date, read_span, serial_dates, with_zero_on_top
from scrounge.tables.table import AGAIN, Row

Remarks = list[tuple[int, str]]
"""What there is to say of some rows, by their numbers."""

_TIMES = {"once": "", "twice": "2", "two times": "2", "thrice": "3", "three times": "3"}
_SHARE = re.compile(r"([0-9]{1,4}) ?(?:/|in) ?([1-9][0-9]{0,3})")
_ROLL_ON = re.compile(
    r"\b(?:re-?roll|roll)(?P<again> again)?"
    rf"(?: (?P<times>once|twice|thrice|(?:two|three|\d{{1,3}}|{DICE}) (?:more )?times))?"
    r"(?: more| again)?(?: on (?:the )?(?:table )?(?P<table>[^.;,()]{1,80}))?\W*$",
    re.IGNORECASE,
)


class Placed(NamedTuple):
    """Rows in the order of their rolls, each with its number in the user's file."""

    die: str
    rows: list[tuple[int, Row]]
    unread: list[int]


def entry(line: Line, layout: Layout, asides: list[int], ids: Mapping[str, str], notes: Remarks) -> Row:
    """A row that has yet to be given its rolls. `asides` are columns to add to its text; `ids` are tables' by slug."""
    result, count, table, item = (line.cell(layout.roles.get(role)) for role in ("result", "count", "table", "item"))
    named = {at: heading for at, heading in enumerate(layout.headings) if heading}
    result = ", ".join(filter(None, (result, *(line.cell(at) for at in asides if at not in named))))
    bare = result
    if more := [f"{named[at]}: {line.cell(at)}" for at in asides if at in named and not says_nothing(line.cell(at))]:
        result += f" ({'; '.join(more)})"
    count = "" if says_nothing(count) else count.lower().removeprefix("x").removeprefix("×").removesuffix(".0")
    if says_nothing(table):
        table = ""
    if table and table not in ids.values():
        table = AGAIN if slug(table) == AGAIN else ids.get(slug(table), table)
    elif "table" not in layout.roles and (told := _ROLL_ON.search(bare) or _ROLL_ON.search(result)):
        table = _table_meant(told, ids, line.number, notes)
        times = (told["times"] or "").lower().replace("more ", "")
        count = _TIMES.get(times, times.removesuffix(" times")) or count if table else count
    means = line.cell(layout.roles.get("means"))
    return Row(low=0, high=0, result=result, count=count, table=table, item=item, means=means)


def _table_meant(told: re.Match[str], ids: Mapping[str, str], number: int, notes: Remarks) -> str:
    """The table that words like 'Roll twice on the Junk table' send the reader to."""
    name = fold(told["table"] or "").removesuffix(" instead")
    if name == "this table" or (not name and (told["again"] or told["times"] or told[0].lower().startswith("re"))):
        return AGAIN if name or not told.string[: told.start()].strip() else ""
    id = ids.get(slug(name)) or ids.get(slug(name.removesuffix(" table")), "")
    if name and not id:
        notes.append((number, f"there is no table '{told['table'].strip()}', so its words stay as they are."))
    return id


def by_weight(rows: list[tuple[Line, Row]], layout: Layout, semicolons: bool, faults: Remarks) -> Placed:
    """Each row takes as many faces as its weight, or one if there are no weights."""
    weights: list[Fraction] = []
    for line, _ in rows:
        try:
            weights.append(
                _weight(line.cell(layout.roles["weight"]), semicolons) if "weight" in layout.roles else Fraction(1)
            )
        except Refusal as refusal:
            faults.append((line.number, refusal.message))
            weights.append(Fraction(1))
    scale = lcm(*(weight.denominator for weight in weights))
    if not 0 < sum(weights) * scale <= MOST_FACES:
        raise Refusal(f"as whole numbers, the weights must add up to between 1 and {MOST_FACES:,}. Round them.")
    placed, top = [], 0
    for (line, row), weight in zip(rows, weights, strict=True):
        if faces := int(weight * scale):
            placed.append((line.number, replace(row, low=top + 1, high=top + faces)))
            top += faces
    return Placed(f"d{top}", placed, [])


def _weight(text: str, semicolons: bool) -> Fraction:
    if not text:
        raise Refusal("it has no weight. Give it one, or 0 to leave it out.")
    if share := _SHARE.fullmatch(text):
        return Fraction(int(share[1]), int(share[2]))
    weight = read_number(text.removesuffix("%"), semicolons=semicolons)
    if weight < 0:
        raise Refusal(f"a weight cannot be {text}. Give 0 or more.")
    return weight.limit_denominator(10_000)


def by_roll(rows: list[tuple[Line, Row]], layout: Layout, faults: Remarks, notes: Remarks) -> Placed:
    cells = [_roll_cell(line, layout.roles) for line, _ in rows]
    spans = list(map(read_span, cells))
    serials = serial_dates([span for span in spans if span])
    read: list[tuple[int, Span, Row]] = []
    unread = []
    for (line, row), cell, span in zip(rows, cells, spans, strict=True):
        if span and span not in serials:
            read.append((line.number, span, row))
        else:
            faults.append((line.number, _why_unread(cell, dated=is_date(cell) or span in serials)))
            unread.append(line.number)
    if not read:
        return Placed(layout.die or "d1", [], unread)
    if not layout.die or next(iter(totals_of(layout.die).weights)) > 0:
        highest = max(span.high for _, span, _ in read)
        read = [(number, part, row) for number, span, row in read for part in with_zero_on_top(span, highest)]
    die = layout.die or die_for([span for _, span, _ in read], padded=cells[0].startswith("01"))
    if die == D66 and min(span.low for _, span, _ in read) == 1:
        die = "d66"  # Tens and units never roll a 1, so this one has 66 faces.
    totals = totals_of(die).weights
    lowest, highest = min(totals), max(totals)
    placed = []
    for number, span, row in read:
        low, high = lowest if span.and_below else span.low, highest if span.and_above else span.high
        if low > high and (span.and_below or span.and_above):
            notes.append((number, f"left out, since {die} never rolls it."))
        else:
            placed.append((number, replace(row, low=low, high=high)))
    # With rows unread, a guess at several dice would only add false faults.
    if unread and not layout.die:
        die = f"d{max(1, highest)}"
    return Placed(die, sorted(placed, key=lambda each: (each[1].low, each[0])), unread)


def _roll_cell(line: Line, roles: Mapping[str, int]) -> str:
    if "roll" in roles:
        return line.cell(roles["roll"])
    return " to ".join(filter(None, (line.cell(roles["low"]), line.cell(roles["high"]))))


def _why_unread(cell: str, *, dated: bool) -> str:
    if dated:
        return f"'{cell}' is a date: a spreadsheet has changed a range such as 1-3. Type it again as 1 to 3."
    return f"'{cell[:40]}' is not a roll. Write it like 7, 1-3 or 20+." if cell else "it has no roll, such as 7 or 1-3."
