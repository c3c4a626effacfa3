"""The taps that an item offers to whoever carries it."""

from collections.abc import Iterator
from typing import Any

from scrounge.games.mutant_future.combat.commands.attack import Attack
from scrounge.games.mutant_future.combat.commands.reloading import Reload, can_reload
from scrounge.games.mutant_future.combat.model.intent import only_asks
from scrounge.games.mutant_future.combat.screen.choices import Chooser
from scrounge.games.mutant_future.combat.screen.targets import likely_friends, use_buttons
from scrounge.games.mutant_future.figures.surroundings import company
from scrounge.games.mutant_future.gear.carrying import can_equip, can_use, living_holder
from scrounge.games.mutant_future.gear.cells import is_low, refill_for, spare_cell
from scrounge.games.mutant_future.gear.describing import gear_in_words, supply_in_words
from scrounge.games.mutant_future.gear.running import can_run
from scrounge.games.mutant_future.play.equipping import Equip, Switch, Unequip, is_worn
from scrounge.games.mutant_future.play.refilling import Refill, SwapCell
from scrounge.games.mutant_future.play.using_gear import UseItem, effects_when_used, is_aimed
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.equipment import WATER
from scrounge.games.mutant_future.rules.gadgets import FOR_SOMEONE
from scrounge.games.wasteland.fight_screen.game import Choice
from scrounge.games.wasteland.targets import ON_A_CARD, aim_at, nearest_first
from scrounge.kit.buttons import button
from scrounge.kit.clock import MINUTE
from scrounge.kit.forms import SEEN
from scrounge.kit.views import Badge, Button
from scrounge.kit.world import World


def item_buttons(world: World, item: Item, most: int = ON_A_CARD) -> Iterator[Button]:
    """With `most` of its likely targets. None until it is worked out, since they would tell what it is."""
    if item.usable and (bearer := living_holder(world, item)):
        if can_reload(world, item):
            yield button(world, Reload, item=item.id)
        yield from () if item.equipped else _wearing(world, item)
        yield from using_buttons(world, item, bearer, most)
        yield from _wearing(world, item) if item.equipped else ()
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


def using_buttons(world: World, item: Item, bearer: Character, most: int) -> Iterator[Button]:
    gear, id = item.gear, item.id
    yield from _switching_on(world, item)
    if gear.charges and not item.charges:
        return
    if gear.thrown and not gear.melee:
        throw = button(world, Attack, "Throw…", ask=["target", "range"], who=bearer.id, with_=f"{id}.missile")
        foes = nearest_first(world, bearer, company(world, bearer)[1])[:most] if most else []
        yield from (aim_at(world, throw, each.name, [each]) for each in foes)
        yield throw
    used = [each for each in effects_when_used(gear) if each.when == "used"]
    if not can_use(item) or gear.thrown or not (used or gear.acts_when_used):
        return

    def make(label: str, **fields: Any) -> Button:
        return button(world, UseItem, label, item=id, **fields)

    chosen = is_aimed(used) or any(each.option for each in used)
    if gear.gadget or not chosen:
        yield make("Eat" if gear.food else "Drink" if gear.water else "Use")
    if chosen:
        yield from use_buttons(world, bearer, used, make, most)
    elif (used or gear.gadget in FOR_SOMEONE) and not gear.food:
        friends = likely_friends(world, bearer, used)[:most] if most else []
        yield from (make(each.name, on=[each.id]) for each in friends)
        yield make("On…", ask=["on"])


def gear_choices(who: Chooser) -> Iterator[Choice]:
    """In a fight. Weapons are among the attacks, and meals and waterskins can wait."""
    world = who.world
    for item in (it for it in world.held_by(Item, who.character.id) if it.usable and not it.left_in_camp):
        gear = item.gear
        if gear.thrown or gear.food or gear.water:
            continue
        left = (f"× {item.count}" * (item.count > 1), supply_in_words(item))
        badges, says = [Badge(each) for each in left if each], gear_in_words(gear)
        if can_use(item) and (item.charges or not gear.charges):
            yield from (each._replace(badges=badges, says=each.says or says) for each in _ways_to_use(who, item))
        for tap in (*(_wearing(world, item) if gear.worn else ()), *_switching_on(world, item), *_upkeep(world, item)):
            command: Any = world.game.commands[tap.verb]
            yield Choice(
                "Gear",
                f"{tap.label}: {item.name}",
                says,
                command,
                {name: value for name, value in tap.args.items() if name != SEEN},
                badges=badges,
            )


def _ways_to_use(who: Chooser, item: Item) -> Iterator[Choice]:
    gear, effects = item.gear, effects_when_used(item.gear)
    used = [each for each in effects if each.when == "used"]
    ways = list(who.ways("Gear", gear.id, item.name, effects, UseItem, item=item.id))
    plain = Choice("Gear", item.name, "", UseItem, {"item": item.id}, field="on", barred=who.busy)
    if gear.acts_when_used and (not ways or (gear.gadget and is_aimed(used))):
        ways.insert(0, plain._replace(label=f"Use {item.name}") if ways else plain)
    yield from ways
    if ways and not is_aimed(used) and (not all(map(only_asks, used)) or gear.gadget in FOR_SOMEONE):
        yield from (each._replace(label=f"{each.label}, on a friend", aims="friend") for each in ways)


def _switching_on(world: World, item: Item) -> Iterator[Button]:
    if can_run(item) and not item.running and (item.equipped or not item.gear.must_be_equipped):
        yield button(world, Switch, "Light" if item.gear.burns else "Switch on", item=item.id)


def _upkeep(world: World, item: Item) -> Iterator[Button]:
    if item.running:
        yield button(world, Switch, "Put out" if item.gear.burns else "Switch off", item=item.id, off=True)
    if cell := spare_cell(world, item):
        yield button(world, SwapCell, f"Swap {cell.name.split()[-1].lower()}", item=item.id)
    running_low = 2 * item.left < item.gear.runs * MINUTE or not item.left
    if (running_low and refill_for(world, item)) or (item.gear.refill == WATER and is_low(item)):
        yield button(world, Refill, "Fill", item=item.id)
