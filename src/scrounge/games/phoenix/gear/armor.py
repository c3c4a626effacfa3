"""Wearing armor."""

from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.phoenix.gear.inventory import reveal, tell
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.hindrances import effect
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Handed
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene


def armor_was_hit(scene: Scene, who: Character) -> None:
    """What they wear will owe maintenance after the fight."""
    for item in scene.held_by(Item, who.id):
        if item.worn and item.wears and not (item.plainly_broken or item.left_in_camp):
            scene.change(item, maintenance="after the fight")


def take_off_when_handed(scene: Scene, handed: Handed) -> None:
    if scene.get(Item, handed.item.id).worn:
        scene.change(handed.item, worn=False)


class Wear(Action, frozen=True, kw_only=True):
    """Put armor on, or take it off."""

    verb = "wear"
    page = "party"
    open_to = "players"

    armor: Annotated[str, Ask("Armor", arg=True, pick=Item, where=lambda item: item.is_armor, own=True)]
    off: Annotated[bool, Ask("Take it off")] = False

    def apply(self, scene: Scene) -> Facts:
        item = scene.get(Item, self.armor)
        who = scene.record(item.holder)
        if not isinstance(who, Character):
            raise Refusal(f"Nobody holds {item.name}. Give it to someone first.", field="armor")
        if item.worn != self.off:
            raise Refusal(f"{who.name} is {'not' if self.off else 'already'} wearing {item.name}.", field="armor")
        if self.off:
            tell(scene, item, f"{who.name} takes off {item.name}.")
        elif item.plainly_broken:
            raise Refusal(f"{item.name} is good only for parts.", field="armor")
        else:
            item = reveal(scene, item)
            if item.plainly_broken:
                return {"worn": False}
            pd, ed = item.protection
            cost = effect(item.wear.at("A", 0), armor=True)
            told = f"{who.name} puts on {item.name}: {pd} PD and {ed} ED{f', with {cost}' if cost else ''}."
            tell(scene, item, told, rule="armor")
        return {"worn": scene.change(item, worn=not self.off).worn}
