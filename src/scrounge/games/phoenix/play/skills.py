"""Skill and characteristic rolls."""

from functools import lru_cache
from typing import Annotated, Literal

from scrounge.dice.hero_roll import margin, succeeds
from scrounge.dice.source import Dice
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.hero.assisting import complement, complementary_bonus
from scrounge.games.hero.combat.to_hit import range_penalty
from scrounge.games.phoenix.build.penalties import OriginPenalty, Penalty, penalty_on
from scrounge.games.phoenix.combat.tracker.odds import Managed
from scrounge.games.phoenix.figures import gloom_on, in_force, skill_penalty
from scrounge.games.phoenix.gear.fields import Modifier
from scrounge.games.phoenix.gear.inventory import known_conditions
from scrounge.games.phoenix.gear.telling import Modifiers, Target, against
from scrounge.games.phoenix.gear.training import aided, rolls_of, skill_named, with_effects
from scrounge.games.phoenix.gear.using import Tool, settle_after_use, tool_of, use_item
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.condition import PRISTINE, Condition
from scrounge.games.phoenix.rules.skills import bare_skill
from scrounge.games.phoenix.rules.vocabulary import WORDS
from scrounge.games.phoenix.rules.wear import use
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.effects.in_force import figure
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

Sense = Literal["sight", "hearing", "smell"]


def skill_target(
    world: World,
    who: Character,
    name: str,
    modifiers: Modifiers = (),
    using: Item | None = None,
    penalty: int | None = None,
    sense: Sense = "sight",
) -> Target:
    target = skill_named(world, who, name)._replace(modifiers=modifiers)
    target = target.plus(*_penalty(world, who, target, using, penalty).modifier)
    target = aided(target.plus(skill_penalty(world, who, target.name), "encumbered"), using)
    if target.skill != "perception":
        return with_effects(world, who, target)
    if sense == "sight":
        return with_effects(world, who, target).plus(-gloom_on(world, who), "for the dark")
    keen = figure("perception", 0, in_force(world, who), WORDS).added
    target = with_effects(world, who, target._replace(skill=sense))
    return target._replace(skill="perception", modifiers=(*target.modifiers, *((by, f"for {it}") for it, by in keen)))


def _penalty(world: World, who: Character, target: Target, using: Item | None, given: int | None) -> Penalty:
    return penalty_on(world, who.build, target.skill, [using.gear] if using else (), given)


def _at_a_distance(world: World, who: Character, metres: int) -> Modifiers:
    if not (lost := range_penalty(metres)):
        return ()
    telescopic = figure("telescopic", 0, in_force(world, who), WORDS).whole
    return (-lost, f"at {metres} m"), (min(lost, telescopic), "for a telescopic sense")


def roll_skill(
    scene: Scene,
    who: Character,
    name: str,
    modifiers: Modifiers = (),
    using: Item | None = None,
    penalty: int | None = None,
    sense: Sense = "sight",
) -> int | None:
    """The margin, or None for a failure. A tool rolls first, and if it jams the attempt is lost."""
    target = skill_target(scene, who, name, modifiers, using, penalty, sense)
    opening = f"{who.name} rolls {target.name}{f' with {using.name}' if using else ''}"
    if using and not use_item(scene, using):
        scene.say(f"{opening}, but the attempt is lost.", rule="condition", about=[who])
        return None
    made_by, (roll,) = scene.dice.named(f"for {bare_skill(target.name)}", by=who.id).watch(margin, target.number)
    told = f"{opening}: {against(roll, target)}"
    # Only the party's figures are public.
    outcome = f"{who.name} rolls {bare_skill(target.name)}, and {'fails' if made_by is None else 'succeeds'}."
    scene.say(told if who.side == "party" else outcome, gm=told, rule="skill-roll", about=[who])
    if reminder := _penalty(scene, who, target, using, penalty).reminder(made_by):
        scene.whisper(reminder, rule="P79", about=[who])
    return made_by


def _attempt(target: int, helping: int | None, tool: Condition, dice: Dice) -> Managed:
    bonus = 0 if helping is None else dice.step(complement, helping)
    return Managed(dice.step(use, tool).works and dice.step(succeeds, target + bonus))


@lru_cache(maxsize=256)
def _odds(target: int, helping: int | None, tools: tuple[Condition, ...]) -> Odds[Managed]:
    """A sheet shows the chance of every skill, and most share a target."""
    return Odds.mix(odds_of(_attempt, target, helping, tool) for tool in tools)


def known_rolls(world: World) -> list[str]:
    return sorted({name for who in world.party(Character) for name in rolls_of(who)})


class SkillRoll(Action, frozen=True, kw_only=True):
    """Roll a skill or a characteristic, perhaps with a tool or a vehicle."""

    verb = "skill"
    goes_unsaid = True
    title = "Skill roll"
    page = "party"
    open_to = "players"

    who: Annotated[str, Ask("Who rolls", arg=True, pick=Character, where=active, own=True)]
    skill: Annotated[str, Ask("A skill, or a characteristic like DEX", arg=True, suggest=known_rolls)]
    modifier: Modifier = 0
    penalty: OriginPenalty = None
    using: Tool = ""
    complementary: Annotated[str, Ask("Another skill of theirs that helps, rolled first", suggest=known_rolls)] = ""
    extra_time: Annotated[
        int, Ask("Steps longer than usual, +1 each: Turn, minute, 5 minutes, 20, hour, 6 hours, day", low=0, high=7)
    ] = 0
    sense: Annotated[Sense, Ask("For Perception")] = "sight"
    range: Annotated[int, Ask("For Perception: how far away, in metres", low=0, high=100_000)] = 0

    def _terms(self, world: World) -> tuple[Character, Modifiers, Item | None]:
        who = world.get(Character, self.who)
        modifiers = (self.modifier, f"modifier ({world.giver})"), (self.extra_time, "for extra time")
        return who, (*modifiers, *_at_a_distance(world, who, self.range)), tool_of(world, self.using)

    def apply(self, scene: Scene) -> Facts:
        who, modifiers, using = self._terms(scene)
        if self.extra_time > 1 and scene.one(Fight):
            scene.protest("That takes longer than a Turn, and a fight is going on.")
        if self.complementary:
            bonus = complementary_bonus(roll_skill(scene, who, self.complementary))
            modifiers = (*modifiers, (bonus, f"from {skill_named(scene, who, self.complementary).name}"))
        target = skill_target(scene, who, self.skill, modifiers, using, self.penalty, self.sense)
        made_by = roll_skill(scene, who, self.skill, modifiers, using, self.penalty, self.sense)
        if using:
            settle_after_use(scene, using)
        return {"target": target.number, "success": made_by is not None, "margin": made_by}

    def odds(self, world: World) -> Odds[Managed]:
        who, modifiers, using = self._terms(world)
        target = skill_target(world, who, self.skill, modifiers, using, self.penalty, self.sense)
        helping = skill_target(world, who, self.complementary, (), None).number if self.complementary else None
        return _odds(target.number, helping, known_conditions(world, using) if using else (PRISTINE,))
