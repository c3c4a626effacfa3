"""Getting at a fault: looking an item over, removing a letter, and breaking an item down for parts."""

from collections.abc import Collection
from typing import Annotated, Literal

from scrounge.dice.hero_roll import succeeds
from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.phoenix.combat.tracker.odds import Managed
from scrounge.games.phoenix.gear import inventory
from scrounge.games.phoenix.gear.fields import Hours, Modifier, Who
from scrounge.games.phoenix.gear.inventory import tell, whose
from scrounge.games.phoenix.gear.maintenance import insist_on_choice, is_usable
from scrounge.games.phoenix.gear.telling import against, pass_hours
from scrounge.games.phoenix.play.finds import stow
from scrounge.games.phoenix.play.repairs import at_hand, check_repairable, mend, repair_target
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.condition import Letter
from scrounge.games.phoenix.rules.gear import Owned
from scrounge.games.phoenix.rules.repair import LEAST_HOURS, removable, without
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import STASH
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

_Usable = Annotated[str, Ask("A tool, vehicle, weapon or armor", arg=True, pick=Item, where=is_usable, own=True)]
_PARTS = Owned(name="Spare parts", kind="consumable", value=2, kg=0.5, description="The bits that were still good.")


def remove_letter(
    scene: Scene,
    who: Character,
    item: Item,
    hours: float,
    letter: Letter | None = None,
    consumable: Item | None = None,
    absent: Collection[str] = (),
    modifier: int = 0,
) -> bool:
    """Try to remove a letter at level 1, the last unless one is named. The consumable goes either way (P21)."""
    check_repairable(scene, item, absent)
    if item.veiled:
        raise Refusal(f"The condition of {item.name} is not known yet. Use, maintain or repair it first.")
    letters = [each for each in removable(item.wear) if letter in (None, each)]
    if not letters:
        raise Refusal(f"{item.name} is {item.wear}. Only {letter or 'a letter'} at level 1 can be removed.")
    consumable = consumable or _consumable(scene, (who.id, item.holder, STASH), absent)
    target = repair_target(scene, who, hours, [item], modifier=modifier)
    success, (roll,) = scene.dice.named(f"to remove a letter from {item.name}", by=who.id).watch(
        succeeds, target.number
    )
    told = f"{who.name} works on the {letters[-1]}1 of {item.name}, using up {consumable.name}: {against(roll, target)}"
    tell(scene, item, told, rule="repair" if success else "P21", by=who)
    scene.use_up(consumable)
    if success:
        mend(scene, who, item, without(item.wear, letters[-1]))
    return success


def _consumable(world: World, nearest: tuple[str, ...], absent: Collection[str]) -> Item:
    stock = [item for item in at_hand(world, absent) if item.gear.kind == "consumable"]
    if not stock:
        raise Refusal("Removing a letter takes a consumable, such as tape, glue or spare parts, and none is at hand.")
    return min(stock, key=lambda item: ((*nearest, item.holder).index(item.holder), item.gear.value))


class RemoveLetter(Action, frozen=True, kw_only=True):
    """Spend a consumable and hours on one item, to remove A1 or C1, or turn B1 into A1."""

    verb = "remove-letter"
    title = "Remove a letter"
    page = "party"

    who: Who
    item: _Usable
    hours: Hours = LEAST_HOURS
    letter: Annotated[Literal["A", "B", "C"] | None, Ask("Which, if several are at level 1")] = None
    using: Annotated[
        str, Ask("A consumable, if not the nearest", pick=Item, where=lambda item: item.gear.kind == "consumable")
    ] = ""
    modifier: Modifier = 0

    def apply(self, scene: Scene) -> Facts:
        who, item = scene.get(Character, self.who), scene.get(Item, self.item)
        using = scene.get(Item, self.using) if self.using else None
        success = remove_letter(scene, who, item, self.hours, self.letter, using, modifier=self.modifier)
        pass_hours(scene, self.hours)
        return {"success": success, "condition": scene.get(Item, item.id).condition}

    def odds(self, world: World) -> Odds[Managed]:
        who, item = world.get(Character, self.who), world.get(Item, self.item)
        target = repair_target(world, who, self.hours, [item], modifier=self.modifier)
        return odds_of(succeeds, target.number).map(Managed)


class BreakDown(Action, frozen=True, kw_only=True):
    """Break an item at D down for parts, which serve to remove a letter from another."""

    verb = "break-down"
    title = "Break down for parts"
    page = "party"
    open_to = "players"

    item: _Usable

    def apply(self, scene: Scene) -> Facts:
        item = scene.get(Item, self.item)
        if not item.plainly_broken:
            scene.protest(f"{item.name} still works. Only an item at D is broken down.")
        tell(scene, item, f"{whose(scene, item)} is broken down for spare parts.", rule="P22", event="scrapped")
        scene.use_up(item)
        return {"id": stow(scene, item.holder, _PARTS).id}


class LookOver(Action, frozen=True, kw_only=True):
    """Roll an item's condition anew, partly hidden: the player's two dice, then the GM's one."""

    verb = "look-over"
    title = "Roll a partly hidden condition"
    page = "party"

    item: _Usable

    def apply(self, scene: Scene) -> Facts:
        item = scene.get(Item, self.item)
        insist_on_choice(scene, item)
        item = inventory.hide_condition(scene, item)
        return {"seen": item.seen, "condition": item.condition}


class Reveal(Action, frozen=True, kw_only=True):
    """Show the players the truth of a partly hidden condition."""

    verb = "reveal-condition"
    title = "Reveal a condition"
    page = "party"

    item: Annotated[str, Ask("An item with a partly hidden condition", arg=True, pick=Item, where=lambda it: it.veiled)]

    def apply(self, scene: Scene) -> Facts:
        return {"condition": inventory.reveal(scene, scene.get(Item, self.item)).condition}
