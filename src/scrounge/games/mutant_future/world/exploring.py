"""Mutant Future in a ruin: its `ExploringRules`, each a chance in 6."""

from collections.abc import Iterator
from fractions import Fraction

from scrounge.games.mutant_future.combat.commands.lighting import light_the_scene
from scrounge.games.mutant_future.combat.model.events import Attacked
from scrounge.games.mutant_future.combat.tracker.on_map import senses
from scrounge.games.mutant_future.figures.figures import figures_of
from scrounge.games.mutant_future.figures.sums import Sum, starting_at
from scrounge.games.mutant_future.figures.telling import tell, thrown
from scrounge.games.mutant_future.gear import cells
from scrounge.games.mutant_future.gear.carrying import can_use
from scrounge.games.mutant_future.gear.running import can_run, is_endless
from scrounge.games.mutant_future.play.equipping import Switch
from scrounge.games.mutant_future.play.gadgets import explodes
from scrounge.games.mutant_future.play.refilling import Refill
from scrounge.games.mutant_future.play.using_gear import UseItem
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.abilities import modifiers
from scrounge.games.mutant_future.rules.bodies import chance_in_6, roll_in_6
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.vocabulary import FEATS
from scrounge.games.wasteland.effects.effect import Grant
from scrounge.games.wasteland.exploring.game import CarriedLight, Challenge, Result, Task
from scrounge.games.wasteland.exploring.part import exploring
from scrounge.games.wasteland.exploring.records import Delve
from scrounge.games.wasteland.exploring.turns import BLAST, GUNFIRE, raise_noise
from scrounge.games.wasteland.sites.room import ARMORED
from scrounge.kit.buttons import button
from scrounge.kit.clock import MINUTE
from scrounge.kit.game import Listener, Part
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

_FEATS: dict[Task, str] = {"listen": "listen", "force": "force", "search": "search", "notice": "search"}
_DOING: dict[Task, str] = {
    "listen": "to listen",
    "force": "to force the door",
    "pick": "to pick the lock",
    "search": "to find what is hidden",
    "notice": "to see the danger",
    "disarm": "to make it safe",
    "avoid": "to keep clear",
}
_ANYONE: dict[Task, int] = {"pick": 2, "disarm": 3, "avoid": 4}
_SIGN, _DARK = 2, -2
_LOUD = ("rounds", "shells", "ball", "balls", "grenades", "missiles", "rockets")
"""How the names of loud ammunition end."""


def _in_six(world: World, who: Character, challenge: Challenge) -> tuple[int, Sum]:
    figures, helped = figures_of(world, who), 0
    if feat := _FEATS.get(challenge.task):
        parts, helped = figures.feat(feat), figures.figure(FEATS[feat][0]).whole
    else:
        ability = "INT" if challenge.task == "disarm" else "DEX"
        score = figures.abilities.INT if challenge.task == "disarm" else figures.abilities.DEX
        parts = starting_at("anyone", _ANYONE[challenge.task]).plus(ability, modifiers(score).to_hit)
    door = {"force": 1 - challenge.strength, "pick": -(challenge.strength == ARMORED)}.get(challenge.task, 0) * bool(
        challenge.strength
    )
    parts = (
        parts.plus("the door", door)
        .plus("help", challenge.helpers)
        .plus("its sign", _SIGN * (challenge.task == "notice"))
    )
    parts = parts.plus("the dark", _DARK * (challenge.dark and challenge.task not in ("listen", "force")))
    return chance_in_6(parts.total, helped), parts


class _Rules:
    def chance(self, world: World, who: Character, challenge: Challenge) -> Fraction:
        return Fraction(_in_six(world, who, challenge)[0], 6)

    def attempt(self, scene: Scene, who: Character, challenge: Challenge) -> Result:
        (chance, parts), doing = _in_six(scene, who, challenge), _DOING[challenge.task]
        success, (roll,) = scene.dice.named(doing, who.id).watch(roll_in_6, chance)
        needs = f"{chance} or less" + f" ({parts.explained()})" * (len(parts.parts) > 1)
        told = f"{who.name} tries {doing}, {thrown(roll)}, needing {needs}. {'Success' if success else 'Failure'}."
        tell(scene, who, told, rule="ruin-rolls")
        return Result(success)

    def opens_doors(self, item: Item) -> bool:
        charged = item.charges or not item.gear.charges
        return item.gear.gadget == "open_door" and can_use(item) and bool(charged) and not item.left_in_camp

    def open_with(self, scene: Scene, item: Item, key: str) -> None:
        UseItem(item=item.id).apply(scene)

    def lights(self, world: World, who: Character) -> Iterator[CarriedLight]:
        items = [it for it in world.held_by(Item, who.id) if it.usable and it.gear.runs and _gives_light(it)]
        for item in items:
            name = item.name.partition(",")[0]
            if item.running:
                spare = item.charges * item.gear.runs * MINUTE * bool(item.gear.cell)
                yield CarriedLight(name, True, None if is_endless(item) else item.left + spare)
            elif can_run(item):
                yield CarriedLight(name, False, button=button(world, Switch, f"Light: {name}", item=item.id))
            elif item.gear.refill and cells.refill_for(world, item):
                yield CarriedLight(name, False, button=button(world, Refill, f"Refill: {name}", item=item.id))
        if senses(world, who).lamp and not any(each.running for each in items):
            yield CarriedLight(f"{who.name}'s own", True)

    def step_outside(self, scene: Scene) -> None:
        light_the_scene(scene, "open")


def _gives_light(item: Item) -> bool:
    return any(isinstance(it, Grant) and it.gift == "light" for each in item.gear.effects for it in each.does)


def hear_the_shot(scene: Scene, attacked: Attacked) -> None:
    if scene.one(Delve):
        held = [each.gear for each in scene.held_by(Item, attacked.who) if each.name == attacked.name]
        # A grenade has left its thrower's hands by now.
        for gear in held or [each for each in scene.content(Equipment).values() if each.name == attacked.name]:
            raise_noise(scene, BLAST if explodes(gear) else GUNFIRE * gear.ammunition.endswith(_LOUD))


PART = Part(includes=[exploring(_Rules())], listeners=[Listener(Attacked, hear_the_shot)])
