"""Everything that is wrong with a table, found at once: gaps, overlaps, bad dice, missing tables and loops."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from scrounge.dice.exact import distribution
from scrounge.dice.notation import parse
from scrounge.errors import Refusal
from scrounge.names import counted
from scrounge.tables.chances import chances, totals_of
from scrounge.tables.rolling import dice_in, named_tables
from scrounge.tables.spans import written
from scrounge.tables.table import AGAIN, RollTable, Row

MOST_ENTRY = 2_000
_MOST_SHOWN = 100


class Fault(NamedTuple):
    where: str
    row: int
    """0 for a fault of the whole."""
    problem: str

    def __str__(self) -> str:
        return f"{self.where}, row {self.row}: {self.problem}" if self.row else f"{self.where}: {self.problem}"


class Faulty(Refusal):
    """A refusal with a line for each fault."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))
        lines = [str(fault) for fault in self.faults[:_MOST_SHOWN]]
        if len(self.faults) > _MOST_SHOWN:
            lines.append(f"And {len(self.faults) - _MOST_SHOWN:,} more.")
        super().__init__("\n".join([f"{counted(len(self.faults), 'fault')} to fix:", *lines] if lines[1:] else lines))


def faults_in(
    table: RollTable, tables: Mapping[str, RollTable], numbers: Sequence[int] = (), unread: Sequence[int] = ()
) -> Iterator[Fault]:
    """`tables` are `by_name`, this one among them. `numbers` are its rows' places in the user's file.

    `unread` are the places of rows whose rolls could not be read: a gap where one of them stands is no news.
    """
    numbered = list(zip(numbers or range(1, len(table.rows) + 1), table.rows, strict=True))
    loops = {name: _way_back(further, table, tables) for name, further in _leads_to(table, tables).items()}
    problems = [(number, problem) for number, row in numbered for problem in _entry_problems(row, tables, loops)]
    try:
        problems += _coverage_problems(table.die, numbered, unread)
        if not problems:
            problems += _endless_rerolls(table, numbered)
    except Refusal as refusal:
        problems.append((0, refusal.message))
    return (Fault(table.name, number, problem) for number, problem in problems)


def _coverage_problems(die: str, numbered: list[tuple[int, Row]], unread: Sequence[int]) -> Iterator[tuple[int, str]]:
    totals = list(totals_of(die).weights)
    reached, reached_by = totals[0] - 1, 0

    def gap(below: int, number: int, next_number: int) -> Iterator[tuple[int, str]]:
        missed = totals[bisect_right(totals, reached) : bisect_left(totals, below)]
        if missed and bisect_right(unread, reached_by) == bisect_left(unread, next_number):
            yield number, f"there is a gap: no row covers {written(missed[0], missed[-1])} on {die}."

    for number, row in numbered:
        span = written(row.low, row.high)
        if row.low > row.high:
            yield number, f"{span} runs backward. Put the lower number first."
            continue
        if row.low < totals[0] or row.high > totals[-1]:
            yield number, f"{span} goes beyond {die}, which rolls {written(totals[0], totals[-1])}."
        if row.low <= reached and reached_by:
            yield number, f"{span} overlaps row {reached_by} on {written(row.low, min(reached, row.high))}."
        yield from gap(row.low, number, number)
        if row.high > reached:
            reached, reached_by = row.high, number
    yield from gap(totals[-1] + 1, reached_by, max((reached_by, *unread)) + 1)


def _entry_problems(row: Row, tables: Mapping[str, RollTable], loops: Mapping[str, Sequence[str]]) -> Iterator[str]:
    if not row.result.strip() and not row.table:
        yield "it has no result. Write one, if only 'Nothing'."
    if len(row.result) > MOST_ENTRY:
        yield f"its result is too long. The limit is {MOST_ENTRY:,} characters."
        return
    for notation in filter(None, (row.count, *dice_in(row.result))):
        try:
            parse(notation)
        except Refusal as refusal:
            yield refusal.message
    if row.table and row.table != AGAIN and row.table not in tables:
        yield f"there is no table '{row.table}' to roll on. Add that table first."
    for name in named_tables(row):
        if way := loops.get(name):
            advice = " For a reroll, write 'Roll again'." if len(way) == 1 else ""
            yield f"it makes a loop: {' → '.join((way[-1], *way))}.{advice}"


def _way_back(start: RollTable, goal: RollTable, tables: Mapping[str, RollTable]) -> tuple[str, ...]:
    """The names of the tables on the shortest way from one to another, if there is a way."""
    ways: dict[str, tuple[str, ...]] = {start.id: (start.name,)}
    queue = [start]
    for table in queue:
        if table.id == goal.id:
            return ways[table.id]
        for further in _leads_to(table, tables).values():
            if further.id not in ways:
                ways[further.id] = (*ways[table.id], further.name)
                queue.append(further)
    return ()


def _leads_to(table: RollTable, tables: Mapping[str, RollTable]) -> dict[str, RollTable]:
    named = dict(table.named)
    ids = {name: named.get(name, name) for row in table.rows for name in named_tables(row)}
    return {name: tables[id] for name, id in ids.items() if id in tables}


def _endless_rerolls(table: RollTable, numbered: list[tuple[int, Row]]) -> list[tuple[int, str]]:
    """Rerolls die out only if a roll leads, on average, to less than one more."""
    if not any(row.table == AGAIN for row in table.rows):
        return []
    again = [
        (number, row, chance)
        for (number, row), chance in zip(numbered, chances(table), strict=True)
        if row.table == AGAIN
    ]
    if sum(chance * distribution(parse(row.count or "1")).mean for _, row, chance in again) < 1:
        return []
    return [(number, "it makes a loop: with so many rerolls, a roll might never end.") for number, _, _ in again]
