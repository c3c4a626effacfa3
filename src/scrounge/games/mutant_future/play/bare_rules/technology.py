"""Artifacts on bare numbers."""

from typing import Annotated

from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.mutant_future.figures.fields import Complexity, Extra, Intelligence, MutationBonus, Trial
from scrounge.games.mutant_future.figures.lists import table
from scrounge.games.mutant_future.figures.results import Tried
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.play.artifacts import Prospect, attempt_in_words, prospect
from scrounge.games.mutant_future.play.finds import condition_in_words
from scrounge.games.mutant_future.rules.abilities import modifiers
from scrounge.games.mutant_future.rules.technology import Condition, roll_attempt, roll_condition
from scrounge.kit.clock import duration
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def technology_bonus(intelligence: int, from_mutations: int) -> Sum:
    return Sum().plus("INT", modifiers(intelligence).technology).plus("mutations", from_mutations)


class Artifact(Action, frozen=True, kw_only=True):
    """Roll the condition that an artifact is found in, and whether it works."""

    verb = "artifact"
    title = "An artifact's condition"
    page = "referee"
    bare_rule = True

    def apply(self, scene: Scene) -> Facts:
        condition, rolls = scene.dice.watch(roll_condition, table(scene, "condition-grade"))
        scene.whisper(f"Condition, {condition_in_words(rolls, condition)}", rule="condition")
        return condition._asdict()

    def odds(self, world: World) -> Odds[Condition]:
        return odds_of(roll_condition, table(world, "condition-grade"))


class Tech(Trial, frozen=True, kw_only=True):
    """Roll to work an artifact out."""

    verb = "tech"
    title = "Work out an artifact"
    page = "referee"
    bare_rule = True
    hoped_for = "success"

    complexity: Complexity
    int_: Intelligence
    bonus: MutationBonus = 0
    extra: Extra = 0

    def apply(self, scene: Scene) -> Facts:
        outlook = self._prospect(scene)
        result, (roll,) = scene.dice.named("for technology").watch(roll_attempt, outlook.chance)
        told = f"{self.title}, in {duration(outlook.seconds)}, {attempt_in_words(roll, outlook, result)}"
        scene.say(told, rule="repair" if self.verb == "repair" else "technology")
        return Tried.of(outlook.chance, result)._asdict()

    def odds(self, world: World) -> Odds[Tried]:
        chance = self._prospect(world).chance
        return odds_of(roll_attempt, chance).map(lambda attempt: Tried.of(chance, attempt))

    def _prospect(self, world: World) -> Prospect:
        return prospect(world, self.complexity, technology_bonus(self.int_, self.bonus), None, self.extra)


class Repair(Tech, frozen=True, kw_only=True):
    """Roll to repair an artifact."""

    verb = "repair"
    title = "Repair an artifact"

    grade: Annotated[int, Ask("Its condition grade", low=0, high=5)]

    def _prospect(self, world: World) -> Prospect:
        return prospect(world, self.complexity, technology_bonus(self.int_, self.bonus), self.grade, self.extra)
