"""Putting gear on and away, and switching it on and off."""

from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.growth import keep_within_maximum
from scrounge.games.mutant_future.figures.telling import tell
from scrounge.games.mutant_future.gear.carrying import (
    bearer,
    burden,
    can_equip,
    clash,
    headline_of,
    living_holder,
    tell_of,
)
from scrounge.games.mutant_future.gear.describing import supply_in_words, what_it_does
from scrounge.games.mutant_future.gear.running import can_run, switch_on
from scrounge.games.mutant_future.records import Item
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.names import listed


def is_worn(gear: Equipment) -> bool:
    return gear.kind == "armor" or gear.worn is not None


class Equip(Action, frozen=True, kw_only=True):
    """Put on armor or a mask, or take up a weapon or a shield. Whatever is in its way is put away."""

    verb = "equip"
    page = "party"
    open_to = "players"

    item: Annotated[str, Ask("Something to wear or wield, that works", arg=True, pick=Item, where=can_equip, own=True)]

    def apply(self, scene: Scene) -> Facts:
        item = scene.get(Item, self.item)
        character, gear = bearer(scene, item), item.gear
        others = (other for other in scene.held_by(Item, character.id) if other.equipped and other.id != item.id)
        in_the_way = [scene.change(it, equipped=False, running=False) for it in others if clash(gear, it.gear)]
        stowed = [other.known_as() for other in in_the_way if not other.hidden]
        item = scene.change(item, equipped=True, left_in_camp=False)
        if can_run(item):
            item = switch_on(scene, item)
        keep_within_maximum(scene)
        did = f"{character.name} {'puts on' if is_worn(gear) else 'takes up'} {item.name}"
        told = did + f", and puts away {listed(stowed)}" * bool(stowed)
        does = "" if gear.kind == "weapon" else what_it_does(gear) if item.in_effect else "It has run down."
        told = f"{told}: {burden(scene, character)}. {does}".strip()
        tell(scene, character, told, rule="M55" if gear.worn else "armor-class", about=[item])
        headline_of(scene, item, did)
        return {"ac": Figures(scene, character).armor_class}


class Unequip(Action, frozen=True, kw_only=True):
    """Take off what is worn, or put away a weapon or a shield. It still counts toward the load."""

    verb = "unequip"
    title = "Put away"
    page = "party"
    open_to = "players"

    item: Annotated[
        str, Ask("Something worn or in hand", arg=True, pick=Item, where=lambda item: item.equipped, own=True)
    ]

    def apply(self, scene: Scene) -> Facts:
        item = scene.change(scene.get(Item, self.item), equipped=False, running=False)
        character = bearer(scene, item)
        keep_within_maximum(scene)
        did = f"{character.name} puts away {item.known_as()}"
        tell(scene, character, f"{did}: {burden(scene, character)}.", rule="armor-class", about=[item])
        headline_of(scene, item, did)
        return {"ac": Figures(scene, character).armor_class}


def _runs(item: Item) -> bool:
    return item.usable and item.gear.runs > 0


class Switch(Action, frozen=True, kw_only=True):
    """Light a torch or switch a device on, until it runs down. Or put it out, which saves what is left."""

    verb = "switch"
    title = "Light or switch on"
    page = "party"
    open_to = "players"

    item: Annotated[str, Ask("Something that burns or runs", arg=True, pick=Item, where=_runs, own=True)]
    off: Annotated[bool, Ask("Put it out, or switch it off")] = False

    def apply(self, scene: Scene) -> Facts:
        item = scene.get(Item, self.item)
        if item.running != self.off:
            raise Refusal(f"{item.name} is {'not' if self.off else 'already'} {'lit' if item.gear.burns else 'on'}.")
        if self.off:
            item = scene.change(item, running=False)
            keep_within_maximum(scene)
        else:
            bearer(scene, item)
            item = switch_on(scene, scene.change(item, left_in_camp=False))
            if item.gear.must_be_equipped and not item.equipped:
                Equip(item=item.id).apply(scene)
                return {"on": True, "seconds": item.left}
        verbs = ("lights", "puts out") if item.gear.burns else ("switches on", "switches off")
        holder = living_holder(scene, item)
        did = f"{holder.name if holder else 'The party'} {verbs[self.off]} {item.name}"
        tell_of(
            scene,
            item,
            f"{did}: {supply_in_words(item)}. {what_it_does(item.gear) * (not self.off)}".strip(),
            rule="M56",
        )
        headline_of(scene, item, did)
        return {"on": item.running, "seconds": item.left}
