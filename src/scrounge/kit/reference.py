"""Every table of a game, as the campaign now has it."""

from scrounge.kit.views import Table
from scrounge.kit.world import World
from scrounge.names import fold
from scrounge.tables.spans import written
from scrounge.tables.table import RollTable


def tables(world: World) -> list[Table]:
    """The games' printed tables, then the roll tables. Players get only the former: the latter may hold surprises."""
    printed = printed_tables(world)
    return printed + rolled_tables(world, printed)


def printed_tables(world: World) -> list[Table]:
    return [table for part in world.game.parts for source in part.tables for table in source(world)]


def rolled_tables(world: World, printed: list[Table]) -> list[Table]:
    titles = {fold(table.title) for table in printed}
    rolled = world.content(RollTable).values() if world.seat.is_gm else ()
    return [shown(table) for table in rolled if fold(table.name) not in titles]


def shown(table: RollTable) -> Table:
    rows = [
        (written(row.low, row.high), f"{row.result} × {row.count}" if row.count not in ("", "1") else row.result)
        for row in table.rows
    ]
    return Table(table.name, (table.die, "Result"), rows, source=table.source)
