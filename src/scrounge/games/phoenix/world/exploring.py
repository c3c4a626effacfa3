"""Phoenix in a ruin: its `ExploringRules`. A door is broken as anything is in Hero, and the rest are skill rolls."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from scrounge.dice.hero_roll import succeeds
from scrounge.dice.source import Dice
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.hero.combat.damage import Damage, read_damage, strength_damage
from scrounge.games.hero.combat.things import Material, chipped, materials
from scrounge.games.hero.combat.wounds import roll_damage
from scrounge.games.phoenix.combat.model.events import Attacked
from scrounge.games.phoenix.figures import in_force, on_person
from scrounge.games.phoenix.gear import supplies
from scrounge.games.phoenix.gear.telling import Modifiers, Target
from scrounge.games.phoenix.gear.training import best_tool, skill_named
from scrounge.games.phoenix.gear.using import odds_with, settle_after_use, use_item
from scrounge.games.phoenix.play.gadgets import Use, gives_light, runs_on
from scrounge.games.phoenix.play.skills import Sense, roll_skill, skill_target
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.gear import Salvage
from scrounge.games.wasteland.effects.effect import Grant
from scrounge.games.wasteland.exploring.doors import barred, settle_door
from scrounge.games.wasteland.exploring.game import CarriedLight, Challenge, Result, Task
from scrounge.games.wasteland.exploring.part import exploring
from scrounge.games.wasteland.exploring.records import Delve, the_chart
from scrounge.games.wasteland.exploring.turns import BLAST, GUNFIRE, add_noise, raise_noise
from scrounge.games.wasteland.sites.room import ARMORED
from scrounge.kit.buttons import button
from scrounge.kit.game import Listener, Part
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

_SKILLS: dict[Task, tuple[str, ...]] = {
    "listen": ("Perception",),
    "pick": ("Lockpicking", "Security Systems"),
    "search": ("Perception", "Concealment"),
    "notice": ("Perception",),
    "disarm": ("INT", "Security Systems", "Demolitions", "Mechanics"),
    "avoid": ("DEX",),
}
"""The best of them is rolled."""
_DOORS = {1: "outside-wood-door", 2: "metal-fire-door", 3: "airlock-door"}
_HAYMAKER, _CROWBAR = 4, 2
"""In Damage Classes."""
_DARK, _FOR_ARMOR, _MAKESHIFT = -4, -2, -2
_LOUD = ("pistol", "rifle", "shotgun", "heavy", "black powder")


def _terms(world: World, who: Character, challenge: Challenge) -> tuple[str, Modifiers, Sense]:
    def makeshift(name: str) -> int:
        return _MAKESHIFT * (name == "INT")

    name = max(_SKILLS[challenge.task], key=lambda it: skill_named(world, who, it).number + makeshift(it))
    modifiers = (
        (makeshift(name), "for having no skill for it"),
        (_FOR_ARMOR * (challenge.strength == ARMORED), "for an armored door"),
        (challenge.helpers, "for help"),
        # Perception counts the dark by itself.
        (_DARK * (challenge.dark and name not in _SKILLS["notice"]), "for the dark"),
    )
    return name, modifiers, "hearing" if challenge.task == "listen" else "sight"


def _door(strength: int) -> Material:
    return next(each for each in materials() if each.id == _DOORS[strength])


def _kick(world: World, who: Character) -> Damage:
    levered = any("crowbar" in item.gear.id and not item.unfit for item in on_person(world, who))
    return strength_damage(who.profile.characteristics.STR).plus(_HAYMAKER + _CROWBAR * levered)


def batter(door: Material, dents: int, damage: Damage, times: int, dice: Dice) -> Result:
    """What gets past its PD adds up, until it has no BODY left."""
    total, body = dice.step(roll_damage, damage, not damage.killing)
    dents += chipped(door, times * (total if damage.killing else body), killing=damage.killing)
    return Result(dents >= door.body, dents)


@lru_cache(maxsize=128)
def _chance_to_break(strength: int, dents: int, damage: Damage) -> Fraction:
    return odds_of(batter, _door(strength), dents, damage, 1).chance(lambda done: done.success)


@lru_cache(maxsize=64)
def _rolls(target: int) -> Odds[int]:
    return odds_of(succeeds, target).map(int)


def _strike(scene: Scene, who: Character, challenge: Challenge, damage: Damage, times: int, did: str) -> Result:
    door = _door(challenge.strength)
    done, rolls = scene.dice.named("against the door", by=who.id).watch(batter, door, challenge.dents, damage, times)
    faces, doubled = ", ".join(str(face) for roll in rolls for face in roll.faces), ", doubled" * (times > 1)
    through, left = done.dents - challenge.dents, max(0, door.body - done.dents)
    result = f"{through} BODY gets past its {door.pd} PD, and it has {left} left"
    scene.say(f"{who.name} {did}: {damage} ({faces}){doubled}. {result}.", rule="ruin-rolls", about=[who])
    return done


class _Rules:
    def chance(self, world: World, who: Character, challenge: Challenge) -> Fraction:
        if challenge.task == "force":
            return _chance_to_break(challenge.strength, challenge.dents, _kick(world, who))
        name, modifiers, sense = _terms(world, who, challenge)
        target = skill_target(world, who, name, modifiers, sense=sense)
        return odds_with(world, target, _tool(world, who, challenge, target), _rolls).chance(bool)

    def attempt(self, scene: Scene, who: Character, challenge: Challenge) -> Result:
        if challenge.task == "force":
            return _strike(scene, who, challenge, _kick(scene, who), 1, "goes at the door")
        name, modifiers, sense = _terms(scene, who, challenge)
        if tool := _tool(scene, who, challenge, skill_target(scene, who, name, modifiers, sense=sense)):
            works = use_item(scene, tool)
            settle_after_use(scene, tool)
            modifiers = (*modifiers, (tool.gear.bonus * works, f"for {tool.name}"))
        return Result(roll_skill(scene, who, name, modifiers, sense=sense) is not None)

    def opens_doors(self, item: Item) -> bool:
        return (
            item.gear.one_use
            and item.gear.explosion
            and bool(item.gear.damage)
            and not (item.unfit or item.left_in_camp)
        )

    def open_with(self, scene: Scene, item: Item, key: str) -> None:
        """A Demolitions roll doubles it."""
        who, way = scene.get(Character, item.holder), barred(scene, key)
        tamped = roll_skill(scene, who, "demolitions") is not None
        challenge, did = (
            Challenge("force", way.strength, the_chart(scene).dents.get(key, 0)),
            f"sets off {item.name} at the door",
        )
        done = _strike(scene, who, challenge, read_damage(item.gear.damage), 1 + tamped, did)
        scene.use_up(item)
        add_noise(scene, BLAST)
        settle_door(scene, key, done)

    def lights(self, world: World, who: Character) -> Iterator[CarriedLight]:
        for effect in in_force(world, who):
            if any(isinstance(it, Grant) and it.gift == "light" for it in effect.does):
                yield CarriedLight(effect.name, True, effect.until and effect.until - world.clock)
        for item in on_person(world, who):
            if gives_light(item) and not (item.unfit or runs_on(world, item)):
                if item.banked or not supplies.is_empty(item):
                    yield CarriedLight(item.name, False, button=button(world, Use, f"Light: {item.name}", item=item.id))
                elif supplies.supply_for(world, item):
                    refill = button(world, supplies.Refill, f"Refill: {item.name}", item=item.id)
                    yield CarriedLight(item.name, False, button=refill)

    def step_outside(self, scene: Scene) -> None:
        """With no map in play, the light is the hour's."""


def _tool(world: World, who: Character, challenge: Challenge, target: Target) -> Item | None:
    """Only for a task of a turn, in which one that jams costs just its bonus. Nobody searches with binoculars."""
    handy = challenge.task in ("pick", "search", "disarm") and target.skill != "perception"
    return best_tool(world, who, target) if handy else None


def hear_the_shot(scene: Scene, attacked: Attacked) -> None:
    if scene.one(Delve):
        held = [each.gear for each in scene.held_by(Item, attacked.who) if each.name == attacked.weapon]
        # A grenade has left its thrower's hands by now.
        for gear in held or [each for each in scene.content(Salvage).values() if each.name == attacked.weapon]:
            raise_noise(scene, BLAST if gear.explosion else GUNFIRE * (gear.ammo_type in _LOUD))


PART = Part(includes=[exploring(_Rules())], listeners=[Listener(Attacked, hear_the_shot)])
