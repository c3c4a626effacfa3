"""The taps that an item offers to whoever carries it."""

from collections.abc import Iterator
from typing import Any

from scrounge.games.mutant_future.combat.attack import Attack
from scrounge.games.mutant_future.combat.state import Fight
from scrounge.games.mutant_future.combat.supplies import Reload, can_reload
from scrounge.games.mutant_future.combat.use_buttons import use_buttons
from scrounge.games.mutant_future.gear.carrying import can_equip, can_use, living_holder
from scrounge.games.mutant_future.gear.cells import is_low, refill_for, spare_cell
from scrounge.games.mutant_future.gear.describing import supply_in_words
from scrounge.games.mutant_future.gear.running import can_run
from scrounge.games.mutant_future.play.gear import Equip, Refill, SwapCell, Switch, Unequip, is_worn
from scrounge.games.mutant_future.play.using_gear import UseItem, effects_when_used, is_aimed
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.equipment import WATER
from scrounge.games.mutant_future.rules.gadgets import FOR_SOMEONE
from scrounge.kit.buttons import button
from scrounge.kit.clock import MINUTE
from scrounge.kit.records import active
from scrounge.kit.views import Block, Button, Row, Rows, Section
from scrounge.kit.world import World
from scrounge.names import several


def item_buttons(world: World, item: Item) -> Iterator[Button]:
    """None until it is worked out, since they would tell what it is."""
    if item.usable and (bearer := living_holder(world, item)):
        yield from _wearing(world, item)
        yield from using_buttons(world, item, bearer)
        if can_reload(world, item):
            yield button(world, Reload, item=item.id)
    elif item.equipped:
        yield button(world, Unequip, item=item.id)
    if item.usable:
        yield from _upkeep(world, item)


def _wearing(world: World, item: Item) -> Iterator[Button]:
    worn = is_worn(item.gear)
    if item.equipped:
        yield button(world, Unequip, "Take off" if worn else "", item=item.id)
    elif can_equip(item) and not (item.gear.thrown and item.gear.charges):
        yield button(world, Equip, "Wear" if worn else "Take up", item=item.id)


def using_buttons(world: World, item: Item, bearer: Character) -> Iterator[Button]:
    gear, id = item.gear, item.id
    if can_run(item) and not item.running and (item.equipped or not gear.must_be_equipped):
        yield button(world, Switch, "Light" if gear.burns else "Switch on", item=id)
    if gear.charges and not item.charges:
        return
    if gear.thrown and not gear.melee:
        yield button(world, Attack, "Throw…", ask=["range"], who=bearer.id, with_=f"{id}.missile")
    used = [each for each in effects_when_used(gear) if each.when == "used"]
    if not can_use(item) or gear.thrown or not (used or gear.acts_when_used):
        return

    def make(label: str, **fields: Any) -> Button:
        return button(world, UseItem, label, item=id, **fields)

    chosen = is_aimed(used) or any(each.option for each in used)
    if gear.gadget or not chosen:
        yield make("Eat" if gear.food else "Drink" if gear.water else "Use")
    if chosen:
        yield from use_buttons(world, bearer, used, make)
    elif (used or gear.gadget in FOR_SOMEONE) and not gear.food:
        yield make("On…", ask=["on"])


def gear_in_a_fight(world: World) -> Iterator[Block]:
    """For a player's own characters, or for whoever's turn the Mutant Lord is running."""
    if not (fight := world.one(Fight)):
        return
    for who in world.all(Character):
        if active(who) and fight.has(who.id) and (who.id == fight.acting if world.seat.is_gm else world.is_mine(who)):
            items = (it for it in world.held_by(Item, who.id) if it.usable and not it.left_in_camp)
            if rows := [row for item in items if (row := _fighting_row(world, item, who)).buttons]:
                yield Section(f"{who.name}'s gear", [Rows(rows)], folded=True)


def _fighting_row(world: World, item: Item, who: Character) -> Row:
    """Weapons are among the attacks, and meals and waterskins can wait."""
    gear = item.gear
    buttons = [*_wearing(world, item)] if gear.worn else []
    if not (gear.thrown or gear.food or gear.water):
        buttons += [*using_buttons(world, item, who), *_upkeep(world, item)]
    return Row(several(item.name, item.count), supply_in_words(item), buttons=buttons, link=item.id)


def _upkeep(world: World, item: Item) -> Iterator[Button]:
    if item.running:
        yield button(world, Switch, "Put out" if item.gear.burns else "Switch off", item=item.id, off=True)
    if cell := spare_cell(world, item):
        yield button(world, SwapCell, f"Swap {cell.name.split()[-1].lower()}", item=item.id)
    running_low = 2 * item.left < item.gear.runs * MINUTE or not item.left
    if (running_low and refill_for(world, item)) or (item.gear.refill == WATER and is_low(item)):
        yield button(world, Refill, "Fill", item=item.id)
