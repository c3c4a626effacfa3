"""Swapping a cell, and filling what has run dry (M56, M57, M58)."""

from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.mutant_future.combat.model.state import Fight, entrant_of
from scrounge.games.mutant_future.combat.tracker.legality import check_turn
from scrounge.games.mutant_future.gear import cells
from scrounge.games.mutant_future.gear.carrying import headline_of, living_holder, one_of, tell_of
from scrounge.games.mutant_future.gear.describing import supply_in_words
from scrounge.games.mutant_future.gear.running import switch_on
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
        tell_of(scene, item, f"{item.name} gets another {cell.name}: {supply_in_words(item)}. {kept}", rule="M57")
        headline_of(scene, item, f"{item.name}: {supply_in_words(item)}")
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
        tell_of(scene, item, f"{item.name} is filled from {stuff.name}.", rule="M56")
        headline_of(scene, item, f"{item.name} is full")

    def _with_water(self, scene: Scene, item: Item) -> None:
        if scene.one(Fight):
            scene.protest("A fight is going on, and fetching water takes a turn.")
        for who in scene.present(Character):
            if "water" in short_of(who):
                partake(scene, who.id, Rations(water=situation(scene, who).water))
        skins = {each.id: each for each in (item, *cells.dry_skins(scene))}.values()
        for skin in skins:
            scene.change(skin, charges=skin.gear.charges)
        tell_of(scene, item, f"Filled with water: {listed(several(it.name, it.count) for it in skins)}.", rule="M58")
        headline_of(scene, item, "The party fills up with water")
        scene.advance(_FILLING)
