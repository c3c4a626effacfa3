"""What attacks use up: shots, charges, thrown weapons and a mutation's uses. And reloading."""

from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.mutant_future.combat.deeds import Use
from scrounge.games.mutant_future.combat.fighter import Fighter, fighter_of
from scrounge.games.mutant_future.combat.legality import check_turn
from scrounge.games.mutant_future.combat.losing import let_fall
from scrounge.games.mutant_future.combat.narrate import lasting
from scrounge.games.mutant_future.combat.state import change_entrants, entrant_of, the_fight
from scrounge.games.mutant_future.combat.weapons import Weapon, ready
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.telling import tell
from scrounge.games.mutant_future.gear.carrying import bearer, draw_ammunition, one_of, rounds_for, spend_charges
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.wasteland.effects.uses import ready_in, uses_left
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import counted


def supply_text(fighter: Fighter, weapon: Weapon) -> str:
    """'4 loaded, 30 spare', '19 left', or nothing where there is no limit."""
    left = ready(fighter, weapon)
    if weapon.item and weapon.item.gear.capacity and left is not None:
        return f"{left} loaded, {rounds_for(fighter.numbers.items, weapon.item)} spare"
    return "" if left is None else f"{left} left"


def check_uses(scene: Scene, user: Character, use: Use, times: int) -> None:
    """The resolver counts them, and does not object."""
    source, cost = use.sources[0], use.cost
    if (left := uses_left(user.used, source.id, cost, scene.clock)) is not None and left < times:
        when = "today" if cost.per == "day" else "this week"
        scene.protest(f"{user.name} has {counted(left, 'use') if left else 'no use'} of {source.name} left {when}.")
    if cost.recharge and (wait := ready_in(user.used, source.id, scene.clock)) and not _is_guessing(scene, use):
        scene.protest(f"{source.name} is not ready again for {lasting(wait)}.")


def _is_guessing(scene: Scene, use: Use) -> bool:
    return use.secret and not scene.seat.is_gm


def fizzles(scene: Scene, user: Character, use: Use) -> bool:
    """A player learns that a secret recharge is not over only by trying. A refusal would tell them for free."""
    if unready := _is_guessing(scene, use) and bool(
        use.cost.recharge and ready_in(user.used, use.sources[0].id, scene.clock)
    ):
        scene.say(f"{user.name} tries {use.sources[0].name}, and nothing happens.", rule="M40", about=[user])
    return unready


def spend(scene: Scene, attacker: Character, weapon: Weapon, times: int) -> None:
    """Object if there is too little."""
    check_uses(scene, attacker, weapon.use, times)
    if not (item := weapon.item) or (left := ready(fighter_of(scene, attacker), weapon)) is None:
        return
    if left < times:
        advice = " Reload it." if item.gear.capacity and not left else ""
        scene.protest(f"{item.name} has {counted(left, 'shot') if left else 'nothing'} left.{advice}")
    if not (spent := min(left, times)):
        return
    if weapon.thrown:
        _throw(scene, item, spent)
    elif item.gear.charges:
        spend_charges(scene, item, spent)
    elif item.gear.capacity:
        scene.change(one_of(scene, item), loaded=left - spent)
    else:
        draw_ammunition(scene, item, spent)


def _throw(scene: Scene, item: Item, count: int) -> None:
    """A grenade or a flask of oil is gone. Anything else lies where it fell, until the fight ends."""
    if item.gear.kind == "weapon" and not item.gear.charges:
        let_fall(scene, item, count)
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
        if (entrant := entrant_of(scene, character.id)) and gear.reload:
            check_turn(scene, character)
            if entrant.used:
                scene.protest(f"{character.name} has attacked in this round, and reloading takes all of one.")
            change_entrants(scene, character.id, reloading_through=the_fight(scene).round + gear.reload - 1)
        room = gear.capacity - item.loaded
        if not (drawn := draw_ammunition(scene, item, room) if gear.ammunition else room):
            scene.protest(f"{character.name} has no {gear.ammunition_called} for {item.name}.")
        item = scene.change(item, loaded=item.loaded + (drawn or room))
        spare = rounds_for(Figures(scene, character).items, item)
        told = f"{character.name} reloads {item.name}: {item.loaded} of {gear.capacity} loaded, {spare} spare."
        tell(scene, character, told, f"{character.name} reloads.", rule="M28")
        scene.headline(f"{character.name} reloads", about=[character])
        return {"loaded": item.loaded, "spare": spare}
