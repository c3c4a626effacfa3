"""What attacks use up: shots, charges, thrown weapons and a mutation's uses."""

from scrounge.games.mutant_future.combat.model.deeds import Use
from scrounge.games.mutant_future.combat.model.fighter import Fighter, fighter_of
from scrounge.games.mutant_future.combat.model.weapons import Weapon, ready
from scrounge.games.mutant_future.combat.narration.phrases import lasting
from scrounge.games.mutant_future.combat.tracker.losing import let_fall
from scrounge.games.mutant_future.gear.carrying import draw_ammunition, one_of, rounds_for, spend_charges
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.wasteland.effects.uses import ready_in, uses_left
from scrounge.kit.scene import Scene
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
