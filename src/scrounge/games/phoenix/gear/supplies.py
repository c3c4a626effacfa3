"""An item's charges: spending them, and getting them back (P80)."""

from typing import Annotated

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.phoenix.gear import inventory
from scrounge.games.phoenix.gear.inventory import tell, whose
from scrounge.games.phoenix.records import Item
from scrounge.games.phoenix.rules.gear import Gear
from scrounge.games.wasteland.belongings import party_gear
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.kit.clock import DAY, MINUTE
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import TimePassed
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed

DAILY = "a new day"
WATER = "water"
_TO_FILL = 10 * MINUTE


def capacity(gear: Gear) -> int:
    """A canteen is full or empty."""
    return gear.uses or int(gear.refill == WATER)


def is_empty(item: Item) -> bool:
    return 0 < capacity(item.gear) <= item.spent


def apart(scene: Scene, item: Item, count: int = 1) -> Item:
    """So many of a stack, which the rest then leave, since they are about to differ."""
    item = scene.get(Item, item.id)
    if item.count > count:
        scene.put(structs.replace(item, id="", count=item.count - count, banked=0, drawn=0))
    return scene.change(item, count=min(count, item.count))


def spend(scene: Scene, item: Item, charges: int = 1) -> None:
    """What cannot be refilled is gone with its last charge, and the next of its stack is opened."""
    item = apart(scene, item) if item.gear.refill else scene.get(Item, item.id)
    if (spent := item.spent + charges) >= item.gear.uses and not item.gear.refill:
        scene.use_up(scene.change(item, spent=0))
    else:
        scene.change(item, spent=min(spent, capacity(item.gear)))


def _draw(scene: Scene, supply: Item, wanted: float) -> float:
    """A whole lot fills what is empty. Gives the share that it had to give."""
    if (drawn := round(supply.drawn + wanted, 6)) < 0.999:
        scene.change(apart(scene, supply), drawn=drawn)
        return wanted
    spend(scene, scene.change(supply, drawn=0))
    return wanted if drawn < 1.001 else 1 - supply.drawn


def supply_for(world: World, item: Item) -> Item | None:
    """Its holder's own comes first, and what comes back each day before what does not."""
    shared = party_gear(world) if inventory.is_partys(world, item) else world.held_by(Item, item.holder)
    fitting = [
        each
        for each in shared
        if isinstance(each, Item) and each.gear.supplies and each.gear.supplies == item.gear.refill
        if not (is_empty(each) or each.plainly_broken or each.stopped)
    ]
    return min(fitting, key=lambda each: (each.holder != item.holder, not each.gear.refill, -each.drawn), default=None)


def renew_at_midnight(scene: Scene, passed: TimePassed) -> None:
    if passed.start // DAY < scene.clock // DAY:
        for item in scene.all(Item):
            if (item.spent or item.drawn) and item.gear.refill == DAILY:
                scene.change(item, spent=0, drawn=0)


class Refill(Action, frozen=True, kw_only=True):
    """Give an item fresh batteries, oil, filters or dressings from the party's gear, or fill it with water."""

    verb = "refill"
    page = "party"
    open_to = "players"

    item: Annotated[str, Ask("What has run low", arg=True, pick=Item, where=lambda item: item.gear.refill, own=True)]

    def takes_time(self, world: World) -> bool:
        """So a player asks the GM, who knows whether there is water here."""
        return world.get(Item, self.item).gear.refill == WATER

    def apply(self, scene: Scene) -> Facts:
        item = scene.get(Item, self.item)
        if item.gear.refill == DAILY:
            raise Refusal(f"{item.name} is ready again each midnight.", field="item")
        if not item.spent:
            raise Refusal(f"{item.name} is full.", field="item")
        if item.gear.refill == WATER:
            return self._fill(scene, item)
        if not supply_for(scene, item):
            raise Refusal(f"{item.name} needs {item.gear.refill}, and there are none to hand.", field="item")
        item, full, names = apart(scene, item), capacity(item.gear), []
        wanted = item.spent / full
        while wanted > 0 and (supply := supply_for(scene, item)):
            names.append(supply.name)
            wanted = round(wanted - _draw(scene, supply, wanted), 6)
        # A part of a charge counts as one, so that the last of a lot is never lost.
        left = full - scene.change(item, spent=int(round(wanted * full, 3))).spent
        told = f"{whose(scene, item)} is refilled from {listed(dict.fromkeys(names))}, and has {left} of {full}."
        tell(scene, item, told, rule="P80")
        return {"charges": left}

    def _fill(self, scene: Scene, item: Item) -> Facts:
        if scene.one(Fight):
            raise Refusal("There is no time for that in a fight.")
        tell(scene, item, f"{whose(scene, item)} is filled with water.", rule="P80")
        scene.change(item, spent=0)
        scene.advance(_TO_FILL)
        return {"charges": 1}
