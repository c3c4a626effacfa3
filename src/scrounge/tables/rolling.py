"""Rolling on a table, through the dice in its entries and the tables that they name."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from scrounge.dice.notation import parse
from scrounge.dice.source import Dice
from scrounge.errors import Refusal
from scrounge.names import slug
from scrounge.tables.listing import BUILT_IN
from scrounge.tables.spans import DICE
from scrounge.tables.table import AGAIN, RollTable, Row

MOST_ROLLS = 200
"""In one draw, over all the tables that it leads to."""
MOST_DEPTH = 20

# A weapon's damage is rolled when it hits, not when it is found.
_AFTER_DAMAGE = r"(?<!damage )(?<!damage: )(?<!dmg )(?<!dmg: )"
_BEFORE_DAMAGE = r"(?!\s*+\)?\s*+(?:points? of |hp )?(?:\w+ )?(?:damage|dmg|killing|normal)\b)"
_LIVE = re.compile(
    r"\[\[?(?P<bracketed>[^\[\]]{1,120})\]\]?"
    rf"|(?=[\d½d])(?<![\w.]){_AFTER_DAMAGE}(?>(?P<dice>{DICE}))(?!\w){_BEFORE_DAMAGE}",
    re.IGNORECASE,
)


class Draw(Struct, frozen=True):
    """One roll on a table, with everything that it led to."""

    table: str
    roll: int
    row: Row
    count: int
    text: str
    """The entry with its dice rolled and its tables drawn from."""
    working: str
    followed: "tuple[Draw, ...]"

    @property
    def result(self) -> str:
        """Its text, with how many there are."""
        return self.text if self.count == 1 or self.row.table else f"{self.text} ×{self.count:,}"

    def facts(self) -> dict[str, object]:
        return {"table": self.table, "roll": self.roll, "result": self.text, "count": self.count}

    def told(self) -> list[str]:
        """Each roll, and what they came to if that is news."""
        return [*self.explain(), *([] if self.result == self.row.result else [f"So: {self.result}"])]

    def explain(self) -> list[str]:
        """A line for each table rolled on."""
        return [self.working, *(line for each in self.followed for line in each.explain())]

    def items(self) -> Iterator[tuple[str, int]]:
        """The id of each item that it yields, and how many."""
        if self.row.item:
            yield self.row.item, self.count
        for each in self.followed:
            yield from each.items()


def row_for(table: RollTable, roll: int) -> Row:
    """A roll modified past either end gives the row at that end."""
    return table.rows[min(bisect_left(table.rows, roll, key=lambda row: row.high), len(table.rows) - 1)]


def roll_row(table: RollTable, dice: Dice) -> Row:
    return row_for(table, parse(table.die).total(dice.named(_asked_as(table))))


def draw(table: RollTable, tables: Mapping[str, RollTable], dice: Dice) -> Draw:
    """The table's die comes first, then the row's count, the dice in its text, and any further table."""
    return _Drawing(tables, dice).draw(table, 0)


def weighted(name: str, entries: Iterable[tuple[int, Row]], *, id: str = "", source: str = "ours") -> RollTable:
    """A table in which each row takes as many faces of the die as its weight."""
    rows, top = [], 0
    for weight, row in entries:
        if weight:
            rows.append(
                Row(low=top + 1, high=top + weight, result=row.result, count=row.count, table=row.table, item=row.item)
            )
            top += weight
    if not rows:
        raise Refusal(f"{name} has nothing to roll. Give an entry a weight of 1 or more.")
    return RollTable(id=id or slug(name), name=name, source=source, die=f"d{top}", rows=tuple(rows))


def by_name(tables: Mapping[str, RollTable]) -> dict[str, RollTable]:
    """Tables under the slugs of their names as well as their ids."""
    return {**{slug(table.name): table for table in tables.values()}, **tables}


def named_tables(row: Row) -> list[str]:
    """The slugs that a row may lead to: its `table`, and whatever stands in square brackets in its text."""
    return [name for name in (row.table, *_bracketed(row)) if name]


def linked(table: RollTable, tables: Mapping[str, RollTable]) -> RollTable:
    """The table with an id for each of the `tables` that it names, so that they can be renamed.

    Words that were linked before stay so, unless their table has gone and another bears that name.
    """
    names = {slug(each.name): each.id for each in tables.values()}
    before = dict(table.named)
    kept = {words: id for words, id in before.items() if id in tables}
    ids = before | {id: id for id in tables if id not in before} | names | kept
    named = {words: ids[words] for row in table.rows for words in _bracketed(row) if words in ids}
    rows = (
        row if row.table in ("", AGAIN) or row.table in tables else replace(row, table=names.get(row.table, row.table))
        for row in table.rows
    )
    return replace(table, rows=tuple(rows), named=tuple(sorted(named.items())))


def _bracketed(row: Row) -> list[str]:
    live = _LIVE.finditer(row.result) if "[" in row.result else ()
    return [slug(found["bracketed"]) for found in live if not _notation(found)]


def dice_in(text: str) -> list[str]:
    """The dice in an entry that are rolled with it."""
    return [notation for found in _LIVE.finditer(text) if (notation := _notation(found))]


def _notation(found: re.Match[str]) -> str:
    inside = (found["bracketed"] or "").strip()
    return found["dice"] or (inside if re.fullmatch(DICE, inside, re.IGNORECASE) else "")


class _Drawing:
    def __init__(self, tables: Mapping[str, RollTable], dice: Dice) -> None:
        self.tables = by_name(tables)
        self.dice = dice
        self.rolls = 0

    def draw(self, table: RollTable, depth: int) -> Draw:
        self.rolls += 1
        if self.rolls > MOST_ROLLS or depth > MOST_DEPTH:
            raise Refusal(f"{table.name} leads too far: the limit is {MOST_ROLLS} rolls, {MOST_DEPTH} tables deep.")
        rolled = parse(table.die).roll(self.dice.named(_asked_as(table)))
        row = row_for(table, rolled.total)
        asides: list[str] = []
        followed: list[Draw] = []
        count = max(0, self.roll(row.count, asides)) if row.count else 1

        def fill(found: re.Match[str]) -> str:
            if notation := _notation(found):
                return str(self.roll(notation, asides))
            words = slug(found["bracketed"])
            if other := self.tables.get(dict(table.named).get(words, words)):
                followed.append(self.draw(other, depth + 1))
                return followed[-1].result
            return found[0]

        result = _LIVE.sub(fill, row.result)
        if row.table:
            further = [self.draw(self.table(row.table, table), depth + 1) for _ in range(min(count, MOST_ROLLS))]
            followed += further
            result = f"{result}: {'; '.join(each.result for each in further) or 'nothing'}".removeprefix(": ")
        working = f"{table.name}, {rolled}: {row.result}" + (f" ({'; '.join(asides)})" if asides else "")
        return Draw(table.name, rolled.total, row, count, result, working, tuple(followed))

    def roll(self, notation: str, asides: list[str]) -> int:
        rolled = parse(notation).roll(self.dice.named("for how many"))
        if rolled.faces:
            asides.append(str(rolled))
        return rolled.total

    def table(self, id: str, referrer: RollTable) -> RollTable:
        if id == AGAIN:
            return referrer
        if id not in self.tables:
            raise Refusal(f"{referrer.name} leads to the table '{id}', which is not here. Add it, or change the row.")
        return self.tables[id]


def _asked_as(table: RollTable) -> str:
    """What the GM has called a table of their own may be a secret."""
    return f"on {table.name}" if table.source in BUILT_IN else "on the GM's table"
