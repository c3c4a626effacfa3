"""The taps that an item offers to whoever carries it."""

from collections.abc import Iterator

from scrounge.games.mutant_future.combat.attack import Attack
from scrounge.games.mutant_future.combat.supplies import Reload, can_reload
from scrounge.games.mutant_future.gear.carrying import can_equip, can_use, living_holder
from scrounge.games.mutant_future.gear.cells import is_low, refill_for, spare_cell
from scrounge.games.mutant_future.gear.running import can_run
from scrounge.games.mutant_future.play.gear import Equip, Refill, SwapCell, Switch, Unequip, is_worn
from scrounge.games.mutant_future.play.using_gear import UseItem, effects_when_used
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.equipment import WATER
from scrounge.games.mutant_future.rules.gadgets import FOR_SOMEONE
from scrounge.kit.buttons import button
from scrounge.kit.clock import MINUTE
from scrounge.kit.views import Button
from scrounge.kit.world import World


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
    aimed = any(each.on != "self" for each in used)
    if gear.gadget or not aimed:
        yield button(world, UseItem, "Eat" if gear.food else "Drink" if gear.water else "Use", item=id)
    if used or gear.gadget in FOR_SOMEONE:
        yield button(world, UseItem, "Use on…", ask=["on"], item=id)


def _upkeep(world: World, item: Item) -> Iterator[Button]:
    if item.running:
        yield button(world, Switch, "Put out" if item.gear.burns else "Switch off", item=item.id, off=True)
    if cell := spare_cell(world, item):
        yield button(world, SwapCell, f"Swap {cell.name.split()[-1].lower()}", item=item.id)
    running_low = 2 * item.left < item.gear.runs * MINUTE or not item.left
    if (running_low and refill_for(world, item)) or (item.gear.refill == WATER and is_low(item)):
        yield button(world, Refill, "Fill", item=item.id)
