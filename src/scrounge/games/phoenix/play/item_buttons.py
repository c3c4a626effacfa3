"""The taps that an item offers to whoever carries it."""

from collections.abc import Iterator

from scrounge.games.phoenix.combat.screen.sheet import buttons_for
from scrounge.games.phoenix.combat.screen.targets import with_targets
from scrounge.games.phoenix.gear import ammunition, inventory
from scrounge.games.phoenix.gear.armor import Wear
from scrounge.games.phoenix.gear.maintenance import Maintain
from scrounge.games.phoenix.gear.using import Use, is_wielded
from scrounge.games.phoenix.play import faults
from scrounge.games.phoenix.play.gadgets import gadget_buttons, uses_of
from scrounge.games.phoenix.play.meals import meal_buttons
from scrounge.games.phoenix.play.skills import SkillRoll
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.repair import removable
from scrounge.games.phoenix.rules.skills import skill_name
from scrounge.games.wasteland.targets import ON_A_CARD
from scrounge.kit.buttons import button
from scrounge.kit.views import Button
from scrounge.kit.world import World


def aimed_buttons(world: World, item: Item) -> list[Button]:
    """Its attacks and its everyday uses, with a button for each likely target."""
    holder, buttons = world.record(item.holder), everyday_buttons(world, item)
    if not isinstance(holder, Character):
        return buttons
    attacks = buttons_for(world, holder, item, most=ON_A_CARD) if item.gear.kind == "weapon" and not item.unfit else []
    return [*attacks, *with_targets(world, holder, buttons, uses_of(item), most=ON_A_CARD)]


def everyday_buttons(world: World, item: Item) -> list[Button]:
    """What a line of the pack offers."""
    holder, gear = world.record(item.holder), item.gear
    if item.plainly_broken:
        return [button(world, faults.BreakDown, item=item.id)]
    buttons = [*meal_buttons(world, item), *gadget_buttons(world, item)] if isinstance(holder, Character) else []
    if item.is_armor and isinstance(holder, Character):
        buttons.append(button(world, Wear, "Take off" if item.worn else "Wear", armor=item.id, off=item.worn))
    if is_wielded(item) and not item.unfit and gear.skill and isinstance(holder, Character):
        skill = gear.skill
        buttons.append(button(world, SkillRoll, skill_name(skill), who=holder.id, skill=skill, using=item.id))
    if gear.uses_ammo and ammunition.ammo_for(world, item):
        buttons.append(button(world, ammunition.Restock, ask=["units"], weapon=item.id))
    return buttons


def occasional_buttons(world: World, item: Item) -> Iterator[Button]:
    if not item.gear.usable or item.plainly_broken:
        return
    if item.gear.recoverable and inventory.owed_about(world, item, ammunition.AmmoRoll.verb):
        yield button(world, ammunition.AmmoRoll, "Ammo roll, with no search", weapon=item.id, hurried=True)
    yield from _straining(world, item)
    if world.seat.is_gm:
        yield button(world, Maintain, item=item.id)
        yield button(world, faults.Reveal if item.veiled else faults.LookOver, item=item.id)
        if removable(item.wear) and not item.veiled:
            yield button(world, faults.RemoveLetter, ask=["hours"], item=item.id)


def _straining(world: World, item: Item) -> Iterator[Button]:
    """A use with no target and no roll of a skill. It wears the item, so each says that before it is done."""
    gear = item.gear
    if item.unfit or gear.one_use:
        return
    cost = "It will owe a maintenance roll" if item.wears else "It needs no maintenance"
    if gear.kind == "tool" and not (gear.skill or gear.effects or gear.refill or gear.load):
        yield button(world, Use, "Put it to work", confirm=f"{cost}. Go on?", item=item.id)
    elif gear.kind in ("weapon", "vehicle") and item.veiled:
        yield button(world, Use, "Try it out", confirm=f"This shows its condition. {cost}. Go on?", item=item.id)
    if gear.autofire and world.seat.is_gm:
        sure = f"With no target, this only spends ammunition. {cost}. Go on?"
        yield button(world, Use, "Fire a burst", confirm=sure, item=item.id, burst=True)
