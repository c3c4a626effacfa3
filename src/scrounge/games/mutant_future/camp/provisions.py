"""Gear as food and water. In a thing with charges, such as a waterskin, each charge is one serving."""

from scrounge.games.mutant_future.gear.carrying import one_of
from scrounge.games.mutant_future.records import Item
from scrounge.games.wasteland.camp_rules import Rations
from scrounge.kit.scene import Scene


def serving(item: Item) -> Rations:
    return Rations(item.gear.food, item.gear.water) if item.usable else Rations()


def holds(item: Item) -> Rations:
    servings = item.count * (item.charges if item.gear.charges else 1)
    return Rations(*(days * servings for days in serving(item)))


def yields(item: Item) -> Rations:
    return Rations()


def take(scene: Scene, item: Item, servings: int) -> int:
    if not item.gear.charges:
        scene.use_up(item, servings := min(servings, item.count))
        return servings
    item, servings = one_of(scene, item), min(servings, item.charges)
    if not scene.change(item, charges=item.charges - servings).charges and item.gear.disposable:
        scene.use_up(item)
    return servings


def fill(scene: Scene, item: Item) -> bool:
    if low := item.gear.refill == "water" and item.usable and item.charges < item.gear.charges:
        scene.change(item, charges=item.gear.charges)
    return low
