"""Eating or drinking one thing from the pack, without waiting for midnight."""

from collections.abc import Iterator
from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.phoenix.gear import inventory
from scrounge.games.phoenix.records import Item
from scrounge.games.wasteland.camp.records import camp
from scrounge.games.wasteland.harm.game import harm_rules
from scrounge.games.wasteland.harm.provisions import partake, short_of
from scrounge.games.wasteland.harm.stages import NEEDS
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action
from scrounge.kit.forms import Ask
from scrounge.kit.records import Character
from scrounge.kit.scene import Scene
from scrounge.kit.views import Button
from scrounge.kit.world import World


def _nourishes(item: Item) -> bool:
    return bool(item.gear.food or item.gear.water)


class Consume(Action, frozen=True, kw_only=True):
    """Eat or drink something from a pack. It ends a fast, or else counts toward the day's share."""

    verb = "consume"
    title = "Eat or drink an item"
    page = "party"
    open_to = "players"

    item: Annotated[str, Ask("Food or water", arg=True, pick=Item, where=_nourishes, own=True)]

    def apply(self, scene: Scene) -> None:
        item, stores = scene.get(Item, self.item), harm_rules(scene).stores
        if not (who := inventory.owner(scene, item)):
            raise Refusal(f"Nobody holds {item.name}. Give it to someone first.", field="item")
        if not any(stores.holds(item)):
            raise Refusal(f"{item.name} has nothing in it now.", field="item")
        serving, eaters = stores.serving(item), len(scene.present(Character))
        gives = [need for need in NEEDS if getattr(serving, need)]
        fasting = set(gives) & set(short_of(who))
        if not fasting and all(getattr(camp(scene), need) >= eaters for need in gives):
            scene.protest(f"{who.name} has had enough: the day's share is open already.")
        told = f"{who.name} {'eats' if serving.food else 'drinks from'} {item.name}"
        scene.headline(told, about=[who, item])
        counts = "" if fasting else " It counts toward the day's share."
        scene.say(f"{told}.{counts}", rule="provisions", about=[who, item])
        stores.take(scene, item, 1)
        partake(scene, who.id, serving)


def meal_buttons(world: World, item: Item) -> Iterator[Button]:
    if _nourishes(item) and any(harm_rules(world).stores.holds(item)):
        yield button(world, Consume, "Eat" if item.gear.food else "Drink", item=item.id)
