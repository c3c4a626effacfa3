"""An item's row, and its own page."""

from collections.abc import Iterator, Sequence
from functools import partial

from scrounge.games.phoenix.play import item_sheet
from scrounge.games.phoenix.play.describing import badges, condition_told, effects_told, figures_told
from scrounge.games.phoenix.play.gadgets import runs_on
from scrounge.games.phoenix.play.item_buttons import aimed_buttons, occasional_buttons
from scrounge.games.phoenix.records import Item
from scrounge.games.wasteland.fight_screen.spoils import loot_to_take
from scrounge.kit.basics.giving import Give
from scrounge.kit.buttons import button, editable
from scrounge.kit.clock import duration
from scrounge.kit.views import Badge, Block, Button, Buttons, Row, Rows, Section, Text
from scrounge.kit.world import World
from scrounge.names import capitalized, several


def title(item: Item) -> str:
    return several(item.name, item.count)


def item_badges(world: World, item: Item) -> list[Badge]:
    marks = badges(world, item)
    if (running := runs_on(world, item)) and (until := running[1].until):
        return [Badge(f"on for {duration(until - world.clock)}", "good"), *marks]
    return marks


def item_row(world: World, item: Item, buttons: Sequence[Button]) -> Row:
    figures = "; ".join(figures_told(item.gear))
    told = (figures and f"{capitalized(figures)}.", effects_told(item.gear), condition_told(world, item))
    detail = " ".join(filter(None, told)) or item.gear.description
    return Row(title(item), detail, item_badges(world, item), buttons, link=item.id)


def spoils(world: World) -> Iterator[Block]:
    """What is left to take, once the fight is over."""
    return loot_to_take(world, partial(item_row, buttons=()))


def item_page(world: World, item: Item) -> Iterator[Block]:
    gear = item.gear
    yield Rows([item_row(world, item, ())])
    described = gear.description if gear.usable or figures_told(gear) or effects_told(gear) else ""
    for told, path in ((described, "gear.description"), (item.remarks, "remarks")):
        if told:
            yield Text(told, edit=editable(world, item, path))
    yield from item_sheet.figures(world, item)
    if item.paid:
        yield Text(f"Bought with character points.{'' if item.wears else ' It needs no maintenance.'}", "quiet")
    give = button(world, Give, ask=["count"] if item.count > 1 else [], item=item.id)
    yield Buttons([*aimed_buttons(world, item), give, *occasional_buttons(world, item)])
    if load := world.held_by(Item, item.id):
        yield Section("It carries", [Rows([item_row(world, each, ()) for each in load])])
