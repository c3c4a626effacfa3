"""Gear as food and water. A canteen is full or empty, and a hen or a snare gives so much a day."""

from scrounge.games.phoenix.gear.supplies import apart
from scrounge.games.phoenix.records import Item
from scrounge.games.wasteland.camp_rules import Rations
from scrounge.kit.scene import Scene


def serving(item: Item) -> Rations:
    return Rations(item.gear.food, item.gear.water)


def _in_all(item: Item) -> Rations:
    return Rations(item.gear.food * item.count, item.gear.water * item.count)


def holds(item: Item) -> Rations:
    refill = item.gear.refill
    return Rations() if refill == "a new day" or (refill == "water" and item.spent) else _in_all(item)


def yields(item: Item) -> Rations:
    return _in_all(item) if item.gear.refill == "a new day" and not item.unfit else Rations()


def take(scene: Scene, item: Item, servings: int) -> int:
    servings = min(servings, item.count)
    if item.gear.refill != "water":
        scene.use_up(item, servings)
        return servings
    scene.change(apart(scene, item, servings), spent=1)
    return servings


def fill(scene: Scene, item: Item) -> bool:
    if empty := item.gear.refill == "water" and item.spent > 0:
        scene.change(item, spent=0)
    return empty
