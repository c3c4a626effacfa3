"""The eleven salvage tables, what a roll on one turns up, and starting gear."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import cycle
from typing import NamedTuple, get_args

from msgspec import structs

from scrounge.dice.source import Dice
from scrounge.games.hero.naming import picked
from scrounge.games.phoenix import CONTENT
from scrounge.games.phoenix.rules.ammo import find_ammo
from scrounge.games.phoenix.rules.found import ConditionRoll, roll_condition
from scrounge.games.phoenix.rules.gear import Category, Gear, Kind, Owned, Salvage
from scrounge.games.phoenix.rules.printed import SalvageTable, printed
from scrounge.games.phoenix.rules.wear import dent
from scrounge.games.wasteland.region.sites import SiteKind
from scrounge.names import slug
from scrounge.tables.loader import load_listings
from scrounge.tables.rolling import Draw, draw, weighted
from scrounge.tables.table import RollTable, Row

MASTER = "master"
POINTS_FOR_MONEY = 25
WORKINGS = (
    *("effects", "uses", "refill", "supplies", "explosion", "food", "water"),
    *("seats", "drive", "tank", "km", "enclosed", "fuel", "feed"),
)
"""The fields that an item from an older campaign or file takes from its entry in the lists."""
AT_HOME = 3
"""How much likelier a thing is where it belongs."""

# What to take a GM's own row for, when it names no listed item.
_KINDS: dict[str, Kind] = {"weapons": "weapon", "armor": "armor", "tools": "tool", "transportation": "vehicle"}
# Gear points spent all at once go round this list. Its first 100 points make a kit to survive with.
_SHOPPING = (
    *("weapons", "armor", "tools", "ammo", "necessities", "necessities", "trade", "ammo"),
    *(MASTER, MASTER, MASTER, "salvage", "salvage", "junk", "transportation", "high-tech"),
)


class Lists(NamedTuple):
    """A campaign's salvage: its items, and every roll table that may lead to them."""

    items: Mapping[str, Salvage]
    tables: Mapping[str, RollTable]
    own: Callable[[str, Dice], RollTable | None] = lambda category, dice: None
    """The GM's table, if a roll on this category is to come from one."""


class Thing(NamedTuple):
    gear: Gear
    number: int


class Find(NamedTuple):
    working: tuple[str, ...]
    """A line for each table rolled on."""
    things: tuple[Thing, ...]


def built_in_items() -> dict[str, Salvage]:
    return load_listings(CONTENT / "salvage", "salvage", Salvage)


def with_workings(gear: Gear) -> Gear:
    if gear.source != "ours" or gear.effects or not (listing := built_in_items().get(gear.id)):
        return gear
    return structs.replace(gear, **{name: getattr(gear, name) or getattr(listing, name) for name in WORKINGS})


@cache
def built_in_tables() -> dict[str, RollTable]:
    return _tables_of(built_in_items())


def salvage_tables(items: Mapping[str, Salvage]) -> dict[str, RollTable]:
    """The eleven tables for a campaign's items (P10). A category left with nothing to roll keeps ours."""
    return built_in_tables() if items == built_in_items() else built_in_tables() | _tables_of(items)


def suited(lists: Lists, place: SiteKind) -> Lists:
    """With only what belongs at this kind of site, or anywhere (P82). A table that the GM has replaced stands."""
    usual = salvage_tables(lists.items)
    here = {
        id: structs.replace(item, weight=item.weight * (AT_HOME if item.found_at else 1))
        for id, item in lists.items.items()
        if place in item.found_at or not item.found_at
    }
    local = {id: _on_d100(table) for id, table in _tables_of(here).items() if lists.tables[id] == usual[id]}
    return lists._replace(tables={**lists.tables, **local})


def _on_d100(table: RollTable) -> RollTable:
    """So that real dice can roll it. Each row keeps a face, and the rest are shared out by weight."""
    rows, faces = table.rows, table.rows[-1].high
    if faces == 100 or len(rows) > 100:
        return table
    tops = [at + 1 + row.high * (100 - len(rows)) // faces for at, row in enumerate(rows)]
    return weighted(table.name, zip(_steps(tops), rows, strict=True), id=table.id)


def _steps(tops: Sequence[int]) -> Iterator[int]:
    return (top - below for top, below in zip(tops, (0, *tops), strict=False))


def category_named(typed: str) -> SalvageTable:
    return picked(typed, printed().salvage, "salvage table")


def unearth(category: str, lists: Lists, dice: Dice) -> Find:
    if own := lists.own(category, dice):
        return find_on(own, lists, dice, category)
    table = lists.tables[_table_id(category)]
    if category != MASTER:
        return find_on(table, lists, dice, category)
    # The Master table only names the category, which may have a table of the GM's beside it.
    drawn = draw(
        structs.replace(table, rows=tuple(map(_unlinked, table.rows))), lists.tables, dice.named("for salvage")
    )
    if (named := drawn.row.means or slug(drawn.result)) != MASTER and _table_id(named) in lists.tables:
        further = unearth(named, lists, dice)
        return Find((*drawn.explain(), *further.working), further.things)
    return Find(tuple(drawn.explain()), tuple(things_in(drawn, category, lists)))


def _unlinked(row: Row) -> Row:
    category = row.table.removeprefix(_table_id(""))
    return structs.replace(row, table="", means=category) if category in get_args(Category) and not row.count else row


def find_on(table: RollTable, lists: Lists, dice: Dice, category: str = "") -> Find:
    drawn = draw(table, lists.tables, dice.named("for salvage"))
    return Find(tuple(drawn.explain()), tuple(things_in(drawn, category, lists)))


def as_found(thing: Thing, die: ConditionRoll, extra_levels: int, dice: Dice) -> Owned:
    """A usable thing rolls for its condition, and ammunition for how much of it there is."""
    gear = thing.gear
    if gear.kind == "ammo":
        units = find_ammo(gear.damage_classes, extra_levels, dice.named(f"for the amount of {gear.name}"))
        return Owned(**gear.figures(), count=units)
    if not gear.usable:
        return Owned(**gear.figures(), count=thing.number)
    condition = roll_condition(die, dice.named(f"for the condition of {gear.name}"))
    dents = dent((), condition, dice) if gear.kind == "armor" else ()
    return Owned(**gear.figures(), count=thing.number, condition=str(condition), dents=dents, worn=not condition.c)


def roll_salvage(category: str, lists: Lists, die: ConditionRoll, dice: Dice) -> tuple[Owned, ...]:
    return tuple(as_found(thing, die, 0, dice) for thing in unearth(category, lists, dice).things)


def shopping_list(points: int) -> list[SalvageTable]:
    """A sensible way to spend every gear point."""
    bought = []
    for category in cycle(map(category_named, _SHOPPING)):
        if points <= 0:
            break
        if category.cost <= points:
            bought.append(category)
            points -= category.cost
    return bought


def roll_starting_gear(points: int, lists: Lists, die: ConditionRoll, dice: Dice) -> tuple[Owned, ...]:
    return tuple(owned for category in shopping_list(points) for owned in roll_salvage(category.id, lists, die, dice))


def stacked(gear: Iterable[Owned]) -> tuple[Owned, ...]:
    """Like things are one row, in the place of the first."""
    rows: list[Owned] = []
    for owned in gear:
        alike = (at for at, each in enumerate(rows) if structs.replace(each, count=owned.count) == owned)
        if owned.stacks and (at := next(alike, None)) is not None:
            rows[at] = structs.replace(owned, count=rows[at].count + owned.count)
        else:
            rows.append(owned)
    return tuple(rows)


def _table_id(category: str) -> str:
    return f"salvage-{category}"


def _tables_of(items: Mapping[str, Salvage]) -> dict[str, RollTable]:
    rows: dict[str, list[tuple[int, Row]]] = {category.id: [] for category in printed().salvage}
    for item in items.values():
        if item.weight:
            row = Row(low=0, high=0, result=item.name, item=item.id, count=item.count)
            rows[item.category].append((item.weight, row))
    rows[MASTER] = [
        (category.weight, Row(low=0, high=0, result=category.name, table=_table_id(category.id)))
        for category in printed().salvage
        if rows[category.id]
    ]
    tables = (weighted(each.name, rows[each.id], id=_table_id(each.id)) for each in printed().salvage if rows[each.id])
    return {table.id: table for table in tables}


def things_in(drawn: Draw, category: str, lists: Lists) -> Iterator[Thing]:
    if drawn.row.table or (len(drawn.followed) == 1 and drawn.result == drawn.followed[0].result):
        for further in drawn.followed:
            yield from things_in(further, slug(drawn.row.table or further.table).removeprefix("salvage-"), lists)
    elif drawn.count:
        name = drawn.result.removesuffix(f" ×{drawn.count:,}")
        by_name = (item for item in lists.items.values() if slug(name) in (item.id, slug(item.name)))
        item = lists.items.get(drawn.row.item) or next(by_name, None)
        yield Thing(item or Gear(name=name, kind=_KINDS.get(category, "goods"), source="campaign"), drawn.count)


def table_label(id: str, name: str) -> str:
    """What a button calls a table. The master table may lead to any other."""
    return "Anything" if id == MASTER else name
