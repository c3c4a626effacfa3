"""Using gear: what it costs, then its gadget, then its effects."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import structs

from scrounge.games.mutant_future.combat.commands.using import foreseen, use
from scrounge.games.mutant_future.combat.model.intent import harms
from scrounge.games.mutant_future.combat.tracker.measuring import At, Strike, check_touch
from scrounge.games.mutant_future.figures.figures import Figures, hides_wounds
from scrounge.games.mutant_future.figures.surroundings import allegiance
from scrounge.games.mutant_future.figures.telling import tell
from scrounge.games.mutant_future.gear.carrying import bearer, can_use, spend_charges
from scrounge.games.mutant_future.gear.describing import supply_in_words, what_it_does
from scrounge.games.mutant_future.play.equipping import Equip, Switch
from scrounge.games.mutant_future.play.gadgets import Using, play_gadget
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.wasteland.camp_rules import Rations
from scrounge.games.wasteland.effects.effect import Cure, Effect, Heal, Question
from scrounge.games.wasteland.effects.in_force import cured
from scrounge.games.wasteland.harm.provisions import partake
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

_UNWRITTEN = Effect(does=(Question(text="What comes of using it?"),), when="used")
_NOTHING = Effect(does=(), when="used")
"""It still takes its user's action in a fight."""


def effects_when_used(gear: Equipment) -> list[Effect]:
    """An artifact that a GM has made up, with no figures, is for the GM to narrate."""
    heals = [Effect(does=(Heal(dice=gear.heals),), when="used")] * bool(gear.heals)
    unwritten = gear.complexity and not (gear.acts_when_used or gear.effects or gear.runs or gear.carries)
    return [*heals, *gear.effects, *[_UNWRITTEN] * bool(unwritten)]


class UseItem(Action, frozen=True, kw_only=True):
    """Use a device, take a drug, or eat or drink. What is lit, switched on or worn starts to work."""

    verb = "use"
    page = "party"
    open_to = "players"

    item: Annotated[str, Ask("Gear that works, and is no weapon", arg=True, pick=Item, where=can_use, own=True)]
    on: Annotated[
        tuple[str, ...], Ask("Its target, or all in its area, if not the user", pick=Character, where=active)
    ] = ()
    option: Annotated[str, Ask("Which way, if it has several. The first, unless given")] = ""
    at: At = ""

    def user(self, world: World) -> Character:
        return world.get(Character, world.get(Item, self.item).holder)

    def foreseen(self, world: World) -> Strike | None:
        item = world.get(Item, self.item)
        return foreseen(world, self.user(world), item.name, effects_when_used(item.gear), self.on, self.option)

    def apply(self, scene: Scene) -> Facts | None:
        item = scene.get(Item, self.item)
        user, gear = bearer(scene, item), item.gear
        if user.helpless:
            scene.protest(f"{user.name} is in no state to use {item.name}.")
        if not gear.acts_when_used and (gear.runs or gear.worn):
            return (Switch if gear.runs else Equip)(item=item.id).apply(scene)
        target, effects = scene.get(Character, self.on[0]) if self.on else user, effects_when_used(gear)
        if gear.effects and not gear.acts_when_used and not gear.thrown:
            tell(scene, user, f"{item.name} works by itself. {what_it_does(gear)}", rule="M55", about=[item])
            return None
        if _is_wasted(scene, gear, effects, target):
            check_touch(scene, user, target)
            scene.protest(f"{target.name} would gain nothing from {item.name}.")
        tell(scene, user, f"{user.name} {_pay(scene, item, effects)}. {gear.note}".strip(), about=[item])
        if gear.gadget and not (self.on or self.at):
            # With nobody near, a breaching charge only opens its door.
            effects = [each for each in effects if each.on == "self"]
        if target != user and not is_aimed(effects):
            _check_willing(scene, user, target, item, effects)
            effects = [structs.replace(it, on="target") if it.when == "used" else it for it in effects]
        acts = any(each.when == "used" for each in effects)
        if not acts:
            check_touch(scene, user, target)
        use(
            scene,
            user,
            gear.id,
            item.name,
            effects if acts else [_NOTHING],
            self.on if acts else (),
            self.option,
            self.at,
        )
        partake(scene, target.id, Rations(gear.food, gear.water))
        if gear.gadget:
            scene.headlines.clear()
            play_gadget(scene, Using(scene.get(Character, user.id), item, scene.get(Character, target.id)))
        return None


def is_aimed(effects: Sequence[Effect]) -> bool:
    return any(each.on != "self" for each in effects if each.when == "used")


def _is_wasted(world: World, gear: Equipment, effects: Sequence[Effect], target: Character) -> bool:
    """It only heals and cures, and they need neither. A stranger's state is a secret, as is that of the numb."""
    if gear.gadget or gear.food or gear.water or target.side != "party" or hides_wounds(world, target):
        return False
    figures = Figures(world, target)
    idle = [
        (isinstance(does, Heal) and not does.figure and target.hp >= figures.max_hp)
        or (isinstance(does, Cure) and not cured(target.effects, does.status))
        for each in effects
        for does in each.does
    ]
    return bool(idle) and all(idle) and not any(each.area for each in effects)


def _check_willing(scene: Scene, user: Character, target: Character, item: Item, effects: Sequence[Effect]) -> None:
    """What is meant for its user can be given to another, but it is no way round a roll to hit (M63)."""
    harmful = any(harms(does) for each in effects if each.when != "always" for does in each.does)
    if harmful and not target.helpless and allegiance(scene, target) != allegiance(scene, user):
        scene.protest(f"{target.name} will not hold still for {item.name}.")


def _pay(scene: Scene, item: Item, effects: Sequence[Effect]) -> str:
    gear = item.gear
    if gear.charges:
        after = spend_charges(scene, item, max([1, *(each.cost.charges for each in effects if each.when == "used")]))
        if after.charges or not gear.disposable:
            return f"uses {item.name}: {supply_in_words(after)}{' left' * (gear.charges > 1 or not gear.refill)}"
    elif gear.reusable or (gear.complexity and not (gear.disposable or gear.food or gear.water)):
        return f"uses {item.name}"
    else:
        scene.use_up(item)
    return f"uses up {item.name}" + f", and has {item.count - 1} left" * (item.count > 1)
