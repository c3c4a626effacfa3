"""What attacks use up: shots, charges, thrown weapons and a mutation's uses. And reloading."""

from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.mutant_future.combat.legality import check_turn
from scrounge.games.mutant_future.combat.means import Means, ready
from scrounge.games.mutant_future.combat.state import Fight, change_fighter, fighter_of, the_fight
from scrounge.games.mutant_future.combat.using import spend_use
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.telling import tell
from scrounge.games.mutant_future.gear.carrying import bearer, draw_ammunition, one_of, rounds_for, spend_charges
from scrounge.games.mutant_future.records import Character, Item
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import LOOT
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import counted


def supply_text(figures: Figures, means: Means) -> str:
    """'4 loaded, 30 spare', '19 left', or nothing where there is no limit."""
    left = ready(figures, means)
    if means.item and means.item.gear.capacity and left is not None:
        return f"{left} loaded, {rounds_for(figures.items, means.item)} spare"
    return "" if left is None else f"{left} left"


def spend(scene: Scene, attacker: Character, means: Means, times: int) -> None:
    """Object if there is too little."""
    if means.mutation:
        for _ in range(times):
            spend_use(scene, attacker, means.mutation)
        return
    left = ready(Figures(scene, attacker), means)
    if not (item := means.item) or left is None:
        return
    if left < times:
        advice = " Reload it." if item.gear.capacity and not left else ""
        scene.protest(f"{item.name} has {counted(left, 'shot') if left else 'nothing'} left.{advice}")
    if not (spent := min(left, times)):
        return
    if means.thrown:
        _throw(scene, attacker, item, spent)
    elif item.gear.charges:
        spend_charges(scene, item, spent)
    elif item.gear.capacity:
        scene.change(one_of(scene, item), loaded=left - spent)
    else:
        draw_ammunition(scene, item, spent)


def _throw(scene: Scene, attacker: Character, item: Item, count: int) -> None:
    """A grenade or a flask of oil is gone. Anything else lies where it fell, until the fight ends."""
    if item.gear.kind == "weapon" and not item.gear.charges:
        fallen = scene.hand(item, LOOT, count)
        if fight := scene.one(Fight):
            scene.change(fight, thrown=(*fight.thrown, (fallen.id, attacker.id)))
    else:
        scene.use_up(item, count)


def takes_reloading(item: Item) -> bool:
    return item.usable and item.gear.capacity > 0


def can_reload(world: World, item: Item) -> bool:
    spare = rounds_for(world.held_by(Item, item.holder), item)
    return takes_reloading(item) and item.loaded < item.gear.capacity and spare > 0


class Reload(Action, frozen=True, kw_only=True):
    """Fill a gun from the ammunition that its bearer carries. In a fight, it takes the round's attacks."""

    verb = "reload"
    page = "fight"
    open_to = "players"

    item: Annotated[str, Ask("A weapon that holds shots", arg=True, pick=Item, where=takes_reloading, own=True)]

    def apply(self, scene: Scene) -> Facts:
        item = one_of(scene, scene.get(Item, self.item))
        character, gear = bearer(scene, item), item.gear
        if item.loaded >= gear.capacity:
            raise Refusal(f"{item.name} is full.")
        if (fighter := fighter_of(scene, character.id)) and gear.reload:
            check_turn(scene, character)
            if fighter.used:
                scene.protest(f"{character.name} has attacked in this round, and reloading takes all of one.")
            change_fighter(scene, character.id, reloading_through=the_fight(scene).round + gear.reload - 1)
        room = gear.capacity - item.loaded
        if not (drawn := draw_ammunition(scene, item, room) if gear.ammunition else room):
            scene.protest(f"{character.name} has no {gear.ammunition_called} for {item.name}.")
        item = scene.change(item, loaded=item.loaded + (drawn or room))
        spare = rounds_for(Figures(scene, character).items, item)
        told = f"{character.name} reloads {item.name}: {item.loaded} of {gear.capacity} loaded, {spare} spare."
        tell(scene, character, told, f"{character.name} reloads.", rule="M28")
        return {"loaded": item.loaded, "spare": spare}
