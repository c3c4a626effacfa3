"""Gear as each seat sees it. Until an artifact is worked out, players get its looks and weight, and no more."""

from collections.abc import Iterator
from typing import Any

from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.gear.carrying import remedy
from scrounge.games.mutant_future.gear.describing import gear_in_words, pounds, supply_in_words
from scrounge.games.mutant_future.play import item_sheet
from scrounge.games.mutant_future.play.artifacts import Repair, WorkOut, needs_repair
from scrounge.games.mutant_future.play.gear import is_worn
from scrounge.games.mutant_future.play.item_buttons import item_buttons
from scrounge.games.mutant_future.play.shopping import GiveCoins, Grant, Pay
from scrounge.games.mutant_future.records import Character, Item, has_sheet
from scrounge.games.mutant_future.rules.coins import money
from scrounge.games.wasteland.vehicles.views import ride_buttons
from scrounge.kit.basics.roster import Give
from scrounge.kit.buttons import button, editable
from scrounge.kit.records import LOOT, STASH, in_party
from scrounge.kit.views import Badge, Block, Button, Buttons, Row, Rows, Section, Stat, Stats, Text
from scrounge.kit.world import World
from scrounge.names import capitalized, several

_PACKING_ORDER = ("weapon", "ammunition", "armor", "shield", "gear")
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


def item_row(world: World, item: Item, *, rides: bool = True) -> Row:
    """On its own page, a vehicle has its card in place of the buttons for `rides`."""
    parts = [gear_in_words(item.gear), supply_in_words(item)] if understood(world, item) else []
    if item.usable and item.gear.charges and not (item.charges or item.left):
        parts[1:] = [remedy(world, item).removesuffix(".")]
    if world.seat.is_gm and not item.worked_out:
        parts.insert(0, f"Players see: {item.known_as()}")
    detail = capitalized(" · ".join(filter(None, (*parts, pounds(item.weight)))))
    buttons = [*(ride_buttons(world, item) if rides else ()), *_buttons(world, item)] if item.id else []
    return Row(several(world.name(item), item.count), detail, item_badges(world, item), buttons, link=item.id)


def _buttons(world: World, item: Item) -> list[Button]:
    buttons = list(item_buttons(world, item))
    if not item.worked_out or needs_repair(item):
        mine = [each for each in world.party(Character) if has_sheet(each) and world.is_mine(each)]
        tinkers = [each for each in mine if each.id == item.holder] or mine
        who: dict[str, Any] = {"who": tinkers[0].id} if len(tinkers) == 1 else {}
        buttons.append(button(world, Repair if item.worked_out else WorkOut, ask=["tries"], item=item.id, **who))
    if item.holder in (LOOT, STASH) and len(players := _played(world)) == 1:
        buttons.append(button(world, Give, "Take", item=item.id, to=players[0].id))
    return [*buttons, button(world, Give, item=item.id, ask=["count"] if item.count > 1 else [])]


def _played(world: World) -> list[Character]:
    return [each for each in world.party(Character) if each.id in world.seat.characters]


def _item_rows(world: World, holder: str) -> list[Row]:
    return [item_row(world, item) for item in sorted(world.held_by(Item, holder), key=_rank)]


def _rank(item: Item) -> int:
    """Puzzles first, in an order that says nothing of what they are. Then what takes a tap, arms, and the rest."""
    gear = item.gear
    if not item.worked_out:
        return -2
    tapped = gear.kind == "gear" and (gear.runs or gear.worn or gear.acts_when_used) and not (gear.food or gear.water)
    return -1 if tapped else _PACKING_ORDER.index(gear.kind)


def shared_gear(world: World, *, folded: bool = False) -> Iterator[Block]:
    for title, place in (("Loot", LOOT), ("Stash", STASH)):
        if rows := _item_rows(world, place):
            yield Section(f"{title} ({len(rows)})" if folded else title, [Rows(rows)], folded=folded)


def gear_tab(world: World, character: Character) -> Iterator[Block]:
    figures, who = Figures(world, character), character.id
    load = Stat("Load", pounds(figures.load), "" if character.foe else f"moves {figures.movement}")
    yield Stats([Stat("Purse", money(character.copper), edit=editable(world, character, "money")), load])
    if who in world.seat.characters and in_party(character):
        yield from shared_gear(world, folded=True)
    yield Rows(_item_rows(world, who), empty="Nothing at all.")
    if has_sheet(character):
        yield Rows([Row("Buy from the price list", link="shop")])
        yield Buttons(
            [
                button(world, Pay, who=who, ask=["to"]),
                button(world, GiveCoins, who=who),
                button(world, Grant, to=who, ask=["count"]),
            ]
        )


def item_page(world: World, item: Item) -> Iterator[Block]:
    gear = item.gear
    yield Rows([item_row(world, item, rides=False)])
    yield from item_sheet.figures(world, item, understood(world, item))
    if understood(world, item):
        texts = {"gear.note": gear.note, "remarks": item.remarks}
        yield from (Text(text, edit=editable(world, item, path)) for path, text in texts.items() if text)
        if gear.source in _MARKS and (gear.complexity or gear.effects or gear.rare):
            yield Text(_MARKS[gear.source], "quiet", rule="M62")
