"""Skill and characteristic rolls."""

from functools import lru_cache
from typing import Annotated, NamedTuple

from scrounge.dice.hero_roll import margin, succeeds
from scrounge.dice.source import Dice
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.hero.assisting import complement, complementary_bonus
from scrounge.games.phoenix.figures import skill_penalty
from scrounge.games.phoenix.gear.fields import Modifier
from scrounge.games.phoenix.gear.inventory import known_conditions
from scrounge.games.phoenix.gear.telling import Modifiers, Target, against
from scrounge.games.phoenix.gear.training import aided, rolls_of, skill_named
from scrounge.games.phoenix.gear.using import Tool, settle_after_use, tool_of, use_item
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.condition import PRISTINE, Condition
from scrounge.games.phoenix.rules.skills import bare_skill
from scrounge.games.phoenix.rules.wear import use
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

PENALTIES = {"TMP": "Anachronism", "Topsider": "Rudimentary Knowledge"}


class Attempt(NamedTuple):
    success: bool

    def __str__(self) -> str:
        return "success" if self.success else "failure"


def skill_target(world: World, who: Character, name: str, modifiers: Modifiers, using: Item | None) -> Target:
    target = skill_named(world, who, name)._replace(modifiers=modifiers)
    return aided(target.plus(skill_penalty(world, who, target.name), "encumbered"), using)


def roll_skill(
    scene: Scene, who: Character, name: str, modifiers: Modifiers = (), using: Item | None = None
) -> int | None:
    """The margin, or None for a failure. A tool rolls first, and if it jams the attempt is lost."""
    target = skill_target(scene, who, name, modifiers, using)
    opening = f"{who.name} rolls {target.name}{f' with {using.name}' if using else ''}"
    if using and not use_item(scene, using):
        scene.say(f"{opening}, but the attempt is lost.", rule="condition", about=[who])
        return None
    made_by, (roll,) = scene.dice.named(f"for {bare_skill(target.name)}", by=who.id).watch(margin, target.number)
    told = f"{opening}: {against(roll, target)}"
    # Only the party's figures are public.
    outcome = f"{who.name} rolls {bare_skill(target.name)}, and {'fails' if made_by is None else 'succeeds'}."
    scene.say(told if who.side == "party" else outcome, gm=told, rule="skill-roll", about=[who])
    return made_by


def _attempt(target: int, helping: int | None, tool: Condition, dice: Dice) -> Attempt:
    bonus = 0 if helping is None else dice.step(complement, helping)
    return Attempt(dice.step(use, tool).works and dice.step(succeeds, target + bonus))


@lru_cache(maxsize=256)
def _odds(target: int, helping: int | None, tools: tuple[Condition, ...]) -> Odds[Attempt]:
    """A sheet shows the chance of every skill, and most share a target."""
    return Odds.mix(odds_of(_attempt, target, helping, tool) for tool in tools)


def _known_rolls(world: World) -> list[str]:
    return sorted({name for who in world.party(Character) for name in rolls_of(who)})


class SkillRoll(Action, frozen=True, kw_only=True):
    """Roll a skill or a characteristic, perhaps with a tool or a vehicle."""

    verb = "skill"
    goes_unsaid = True
    title = "Skill roll"
    page = "party"
    open_to = "players"

    who: Annotated[str, Ask("Who rolls", arg=True, pick=Character, where=active, own=True)]
    skill: Annotated[str, Ask("A skill, or a characteristic like DEX", arg=True, suggest=_known_rolls)]
    modifier: Modifier = 0
    penalty: Annotated[int, Ask("The origin's penalty, 1 to 3", low=-3, high=3)] = 0
    using: Tool = ""
    complementary: Annotated[str, Ask("Another skill of theirs that helps, rolled first", suggest=_known_rolls)] = ""
    extra_time: Annotated[
        int, Ask("Steps longer than usual, +1 each: Turn, minute, 5 minutes, 20, hour, 6 hours, day", low=0, high=7)
    ] = 0

    def _terms(self, world: World) -> tuple[Character, Modifiers, Item | None]:
        who = world.get(Character, self.who)
        penalty = -abs(self.penalty), f"for {PENALTIES.get(who.build.origin, 'their origin')}"
        return (
            who,
            ((self.modifier, f"modifier ({world.giver})"), penalty, (self.extra_time, "for extra time")),
            tool_of(world, self.using),
        )

    def apply(self, scene: Scene) -> Facts:
        who, modifiers, using = self._terms(scene)
        if self.extra_time > 1 and scene.one(Fight):
            scene.protest("That takes longer than a Turn, and a fight is going on.")
        if self.complementary:
            bonus = complementary_bonus(roll_skill(scene, who, self.complementary))
            modifiers = (*modifiers, (bonus, f"from {skill_named(scene, who, self.complementary).name}"))
        made_by = roll_skill(scene, who, self.skill, modifiers, using)
        if using:
            settle_after_use(scene, using)
        target = skill_target(scene, who, self.skill, modifiers, using)
        return {"target": target.number, "success": made_by is not None, "margin": made_by}

    def odds(self, world: World) -> Odds[Attempt]:
        who, modifiers, using = self._terms(world)
        target = skill_target(world, who, self.skill, modifiers, using)
        helping = skill_target(world, who, self.complementary, (), None).number if self.complementary else None
        return _odds(target.number, helping, known_conditions(world, using) if using else (PRISTINE,))
