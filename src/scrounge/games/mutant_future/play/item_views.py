"""Gear as each seat sees it. Until an artifact is worked out, players get its looks and weight, and no more."""

from collections.abc import Iterator
from typing import Any

from scrounge.games.mutant_future.gear.carrying import remedy
from scrounge.games.mutant_future.gear.describing import gear_in_words, pounds, supply_in_words
from scrounge.games.mutant_future.play import item_sheet
from scrounge.games.mutant_future.play.artifacts import Repair, WorkOut, needs_repair
from scrounge.games.mutant_future.play.equipping import is_worn
from scrounge.games.mutant_future.play.item_buttons import item_buttons
from scrounge.games.mutant_future.records import Character, Item, has_sheet
from scrounge.games.wasteland.vehicles.views import ride_buttons
from scrounge.kit.basics.giving import Give
from scrounge.kit.buttons import button, editable
from scrounge.kit.commands import title_of
from scrounge.kit.records import LOOT, STASH
from scrounge.kit.views import Badge, Block, Button, Row, Rows, Text
from scrounge.kit.world import World
from scrounge.names import capitalized, several

_MARKS = {
    "ours": "Its words and figures are ours.",
    "original": "Its name, and any price or AC, are the game's. The rest is ours.",
    "unverified": "Its shots are second-hand †. The rest is ours.",
}


def understood(world: World, item: Item) -> bool:
    return item.worked_out or world.seat.is_gm


def item_badges(world: World, item: Item) -> list[Badge]:
    found = [Badge("worn" if is_worn(item.gear) else "in hand", "good")] if item.equipped else []
    if item.running:
        found.append(Badge("lit" if item.gear.burns else "on", "good"))
    elif item.usable and item.gear.charges and not (item.charges or item.left):
        found.append(Badge("empty", "bad"))
    if not item.worked_out:
        found.append(Badge("not worked out", "warn"))
    if item.gear.complexity and understood(world, item):
        state = f"grade {item.grade}, {'works' if item.works else 'does not work'}"
        found.append(Badge(state, "secret" if not item.worked_out else "quiet" if item.works else "bad"))
    return found + ([Badge("in camp", "quiet")] if item.left_in_camp else [])


def item_row(world: World, item: Item, *, rides: bool = True, weighed: bool = True) -> Row:
    """On its own page, a vehicle has its card in place of the buttons for `rides`."""
    parts = [gear_in_words(item.gear), supply_in_words(item)] if understood(world, item) else []
    if item.usable and item.gear.charges and not (item.charges or item.left):
        parts[1:] = [remedy(world, item).removesuffix(".")]
    if world.seat.is_gm and not item.worked_out:
        parts.insert(0, f"Players see: {item.known_as()}")
    detail = capitalized(" · ".join(filter(None, (*parts, pounds(item.weight) * weighed))))
    buttons = [*(ride_buttons(world, item) if rides else ()), *_buttons(world, item)] if item.id else []
    return Row(several(world.name(item), item.count), detail, item_badges(world, item), buttons, link=item.id)


def tinkering(world: World, item: Item) -> Iterator[Button]:
    if not item.worked_out or needs_repair(item):
        mine = [each for each in world.party(Character) if has_sheet(each) and world.is_mine(each)]
        tinkers = [each for each in mine if each.id == item.holder] or mine
        who: dict[str, Any] = {"who": tinkers[0].id} if len(tinkers) == 1 else {}
        command = Repair if item.worked_out else WorkOut
        each_try = f", {command(item=item.id, **who).how_long(world)} a try" if who else ""
        yield button(world, command, title_of(command) + each_try, ask=["tries"], item=item.id, **who)


def _buttons(world: World, item: Item) -> list[Button]:
    buttons = [*item_buttons(world, item), *tinkering(world, item)]
    if item.holder in (LOOT, STASH) and len(players := _played(world)) == 1:
        buttons.append(button(world, Give, "Take", item=item.id, to=players[0].id))
    return [*buttons, button(world, Give, item=item.id, ask=["count"] if item.count > 1 else [])]


def _played(world: World) -> list[Character]:
    return [each for each in world.party(Character) if each.id in world.seat.characters]


def item_page(world: World, item: Item) -> Iterator[Block]:
    gear = item.gear
    yield Rows([item_row(world, item, rides=False)])
    yield from item_sheet.figures(world, item, understood(world, item))
    if understood(world, item):
        texts = {"gear.note": gear.note, "remarks": item.remarks}
        yield from (Text(text, edit=editable(world, item, path)) for path, text in texts.items() if text)
        if gear.source in _MARKS and (gear.complexity or gear.effects or gear.rare):
            yield Text(_MARKS[gear.source], "quiet", rule="M62")
