"""Where a GM's own table is used, so that what is on it turns up in play."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import structs

from scrounge.dice.source import Dice
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Event
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.views import Block, Button, Buttons, CustomBlock, Form, Section, Text
from scrounge.kit.world import World
from scrounge.names import listed
from scrounge.tables.rolling import Draw
from scrounge.tables.table import RollTable


class Drawn(Event, frozen=True):
    """The GM has rolled on a table by hand. The game makes loot of any items that came up."""

    table: RollTable
    draw: Draw


class FoesDrawn(Event, frozen=True):
    """The GM has rolled by hand, in secret, on a table that brings foes."""

    draw: Draw


class ToType(CustomBlock, frozen=True):
    """What to type in the terminal, which draws no forms."""

    template = "typed.html"

    text: str

    def fallback(self) -> Iterator[Block]:
        yield Text(self.text, "quiet")


def table_uses(world: World) -> dict[str, str]:
    """Single places come last, since there may be scores of them."""
    found = (use for part in world.game.parts for uses in part.table_uses for use in uses(world).items())
    return dict(sorted(found, key=lambda use: world.record(use[0]) is not None))


def use_for_foes(world: World, table: RollTable) -> str:
    """Nothing, unless the table brings foes."""
    return next(filter(None, (use(world, table) for part in world.game.parts for use in part.foe_tables)), "")


Used = Annotated[
    tuple[str, ...], Ask("Half of what is found there comes from it", label="Where is it used?", among=table_uses)
]


def own_table(world: World, places: Sequence[str], dice: Dice) -> RollTable | None:
    """The GM's table for a find, half of the time. `places` are keys, and the first that has any table counts."""
    tables = world.content(RollTable).values()
    for place in places:
        if here := [table for table in tables if place in table.used]:
            return dice.pick(here) if dice.pick((False, True)) else None
    return None


def where_used(world: World, table: RollTable) -> str:
    uses = table_uses(world)
    return listed(uses[key] for key in table.used if key in uses)


def put_to_use(scene: Scene, table: RollTable, used: tuple[str, ...]) -> None:
    scene.shelve(table := structs.replace(table, used=used))
    where = where_used(scene, table)
    scene.whisper(f"{table.name} is used for: {where}." if where else f"{table.name} is rolled only by hand.")


def use_button(world: World, table: RollTable, label: str = "Where it is used") -> Button:
    return button(world, UseTable, label, ask=["used"], table=table.id, used=table.used)


def asking_where(world: World, tables: Sequence[RollTable]) -> Iterator[Block]:
    """A table with no figures may be of loot too, or of rumours, so for that the question is folded away."""
    for table in tables if table_uses(world) else ():
        if not table.used and (use := use_for_foes(world, table)):
            everywhere = button(world, UseTable, "Use it for encounters", primary=True, table=table.id, used=(use,))
            ways = Buttons([everywhere, use_button(world, table, "Only in some places…")])
            how = ToType(f"Say so with: use-table {table.id} --used {use}")
            yield Section(f"{table.name} names foes. Is it an encounter table?", [how, ways])
        elif not table.used:
            form, has_items = Form(use_button(world, table, "Use it there")), any(row.item for row in table.rows)
            title = f"Nobody finds what is on {table.name} yet" if has_items else f"Is {table.name} a table of finds?"
            how = ToType(f"Say where with: use-table {table.id} --used PLACE")
            yield Section(title, [how, form], folded=not has_items)


class UseTable(Action, frozen=True, kw_only=True):
    """Say where a table of your own is used, so that the party finds what is on it."""

    verb = "use-table"
    title = "Use a table"
    page = "content"

    table: Annotated[
        str, Ask("Which", arg=True, among=lambda world: {id: it.name for id, it in world.content(RollTable).items()})
    ]
    used: Used = ()

    def apply(self, scene: Scene) -> Facts:
        put_to_use(scene, scene.content(RollTable)[self.table], self.used)
        return {"used": self.used}
