"""Putting gear on and away, switching it on and off, and filling it again."""

from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.mutant_future.combat.model.state import Fight, entrant_of
from scrounge.games.mutant_future.combat.tracker.legality import check_turn
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.growth import keep_within_maximum
from scrounge.games.mutant_future.figures.telling import tell
from scrounge.games.mutant_future.gear import cells
from scrounge.games.mutant_future.gear.carrying import bearer, burden, can_equip, clash, living_holder, one_of
from scrounge.games.mutant_future.gear.describing import supply_in_words, what_it_does
from scrounge.games.mutant_future.gear.running import can_run, switch_on
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.equipment import DAILY, WATER, Equipment
from scrounge.games.wasteland.camp_rules import Rations
from scrounge.games.wasteland.harm.provisions import partake, short_of
from scrounge.games.wasteland.harm.surroundings import situation
from scrounge.kit.clock import MINUTE
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed, several

_FILLING = 10 * MINUTE


def is_worn(gear: Equipment) -> bool:
    return gear.kind == "armor" or gear.worn is not None


def _announce(scene: Scene, item: Item, told: str) -> None:
    scene.headline(told if item.known(scene) else "", gm=told, about=[item])


def _say(scene: Scene, item: Item, told: str, rule: str) -> None:
    scene.say(told if item.known(scene) else "", gm=told, rule=rule, about=[item])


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
        _announce(scene, item, did)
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
        _announce(scene, item, did)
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
        _say(scene, item, f"{did}: {supply_in_words(item)}. {what_it_does(item.gear) * (not self.off)}".strip(), "M56")
        _announce(scene, item, did)
        return {"on": item.running, "seconds": item.left}


def _takes_cells(item: Item) -> bool:
    return item.usable and bool(item.gear.cell and item.gear.charges)


def _on_their_turn(scene: Scene, item: Item) -> None:
    if (who := living_holder(scene, item)) and entrant_of(scene, who.id):
        check_turn(scene, who)


class SwapCell(Action, frozen=True, kw_only=True):
    """Put the fullest spare cell or filter in a device. The old one keeps what it had left."""

    verb = "swap-cell"
    title = "Swap a cell"
    page = "party"
    open_to = "players"

    item: Annotated[str, Ask("A device with a cell or a filter", arg=True, pick=Item, where=_takes_cells, own=True)]

    def apply(self, scene: Scene) -> Facts:
        item = scene.get(Item, self.item)
        if not (cell := cells.spare_cell(scene, item)):
            wanted = scene.content(Equipment).get(item.gear.cell)
            lack = f"There is no fuller {wanted.name if wanted else item.gear.cell} at hand for {item.name}."
            raise Refusal(lack if cells.is_low(item) else f"{item.name} is full.")
        _on_their_turn(scene, item)
        item, old = cells.swap_cell(scene, item, cell)
        kept = f"The old one has {supply_in_words(old)} left." if old else "The old one is spent, and thrown away."
        _say(scene, item, f"{item.name} gets another {cell.name}: {supply_in_words(item)}. {kept}", "M57")
        _announce(scene, item, f"{item.name}: {supply_in_words(item)}")
        return {"charges": item.charges, "old": old.charges if old else 0}


def _refillable(item: Item) -> bool:
    return item.usable and item.gear.refill not in ("", DAILY)


class Refill(Action, frozen=True, kw_only=True):
    """Fill a lantern from a flask of oil, or every waterskin where the Mutant Lord allows that there is water."""

    verb = "refill"
    page = "party"
    open_to = "players"

    item: Annotated[str, Ask("A lantern, a waterskin or the like", arg=True, pick=Item, where=_refillable, own=True)]

    def takes_time(self, world: World) -> bool:
        return world.get(Item, self.item).gear.refill == WATER

    def apply(self, scene: Scene) -> None:
        item = scene.get(Item, self.item)
        if not cells.is_low(item):
            raise Refusal(f"{item.name} is full.")
        if item.gear.refill == WATER:
            self._with_water(scene, item)
            return
        if not (stuff := cells.refill_for(scene, item)):
            wanted = scene.content(Equipment).get(item.gear.refill)
            raise Refusal(f"There is no {wanted.name if wanted else item.gear.refill} at hand for {item.name}.")
        _on_their_turn(scene, item)
        scene.use_up(stuff)
        item = scene.change(one_of(scene, item), charges=item.gear.charges, left=0)
        if item.running:
            switch_on(scene, item)
        _say(scene, item, f"{item.name} is filled from {stuff.name}.", "M56")
        _announce(scene, item, f"{item.name} is full")

    def _with_water(self, scene: Scene, item: Item) -> None:
        if scene.one(Fight):
            scene.protest("A fight is going on, and fetching water takes a turn.")
        for who in scene.present(Character):
            if "water" in short_of(who):
                partake(scene, who.id, Rations(water=situation(scene, who).water))
        skins = {each.id: each for each in (item, *cells.dry_skins(scene))}.values()
        for skin in skins:
            scene.change(skin, charges=skin.gear.charges)
        _say(scene, item, f"Filled with water: {listed(several(it.name, it.count) for it in skins)}.", "M58")
        _announce(scene, item, "The party fills up with water")
        scene.advance(_FILLING)
