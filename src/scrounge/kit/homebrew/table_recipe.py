"""A roll table on the bench is a list of entries, each with its share of the die. The rolls follow from those."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct, structs

from scrounge.errors import Refusal
from scrounge.formats.upload import Upload
from scrounge.kit.captions import Caption, listed_as
from scrounge.kit.homebrew.recipes import Figures, Recipe, Shaped
from scrounge.kit.homebrew.shelves import kinds_of
from scrounge.kit.views import percent
from scrounge.kit.world import World
from scrounge.tables.chances import chances, totals_of
from scrounge.tables.pack import Pack, read_pack, write_pack
from scrounge.tables.spans import written
from scrounge.tables.table import AGAIN, RollTable

_MOST_PREVIEWED = 12


class Entry(Struct, frozen=True, omit_defaults=True):
    result: str = ""
    faces: Annotated[int, Meta(ge=1, le=1000)] = 1
    count: str = ""
    item: str = ""
    table: str = ""
    means: str = ""


def _entries(table: RollTable) -> list[Entry]:
    totals = list(totals_of(table.die).weights)
    return [
        Entry(it.result, max(1, sum(it.low <= at <= it.high for at in totals)), it.count, it.item, it.table, it.means)
        for it in table.rows
    ]


def _rows(world: World, entries: list[Figures] | None, figures: Figures) -> Figures:
    """A table keeps its dice, such as 2d6, while its entries still fill them."""
    if not entries:
        raise Refusal("Give it at least one entry.", field="entries")
    faces, die = sum(entry.get("faces", 1) for entry in entries), figures.get("die", "d1")
    if len(totals_of(die).weights) != faces:
        die = f"d{faces}"
    totals, rows, at = list(totals_of(die).weights), [], 0
    items = world.content(kinds["item"]) if "item" in (kinds := kinds_of(world.game)) else {}
    for entry in entries:
        row = {name: value for name, value in entry.items() if name != "faces"}
        row["result"] = row.get("result") or (items[row["item"]].name if row.get("item") in items else "")
        if not (row["result"] or row.get("table") or row.get("means")):
            raise Refusal("Each entry needs words for what comes up.", field="entries")
        low, at = totals[at], at + entry.get("faces", 1)
        rows.append(row | {"low": low, "high": totals[at - 1]})
    return {"die": die, "rows": rows}


def _reads(world: World, table: RollTable) -> Iterator[str]:
    yield f"Rolled on {table.die}."
    for row, chance in zip(table.rows[:_MOST_PREVIEWED], chances(table), strict=False):
        rolls = written(row.low, row.high)
        yield f"{rolls}: {row.result or _tables(world, None).get(row.table, '')} ({percent(chance)})"
    if len(table.rows) > _MOST_PREVIEWED:
        yield f"And {len(table.rows) - _MOST_PREVIEWED:,} more."


def checked(world: World, table: RollTable) -> RollTable:
    """Held to all that a pack's tables are, such as not leading back to itself."""
    kinds = kinds_of(world.game)
    text = write_pack(Pack(table.name, [table]), world.game.id, kinds)
    (read,) = read_pack(Upload(table.name, text.encode()), world.game.id, kinds, world.content(RollTable)).listings
    assert isinstance(read, RollTable)
    return structs.replace(read, source=table.source)


def _tables(world: World, _: object) -> dict[str, str]:
    return {AGAIN: "This table again"} | {id: table.name for id, table in world.content(RollTable).items()}


TABLE = Recipe(
    "table",
    "Roll table",
    "Roll tables",
    "table",
    group="Tables and words",
    first="entries entries.result entries.faces",
    more="",
    leaves="die rows named used entries.means",
    given={"entries": [{}, {}, {}]},
    captions={
        "entries": Caption("Entries", help="The die grows to fit them."),
        "entries.result": "What comes up",
        "entries.faces": "Faces of the die",
        "entries.count": Caption("How many", help="A number, or dice."),
        "entries.item": listed_as("It is this item", "item"),
        "entries.table": Caption("Then roll on", among=_tables),
    },
    shaped=[Shaped("entries", tuple[Entry, ...], _entries, _rows)],
    reads=_reads,
)
