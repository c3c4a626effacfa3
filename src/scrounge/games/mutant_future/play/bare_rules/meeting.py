"""Reaction, hiring, morale and doors on bare numbers."""

from typing import Annotated

from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.mutant_future.figures.fields import Charisma, Trial
from scrounge.games.mutant_future.figures.results import Forced, Held, Hired, Reacted
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.figures.telling import modified
from scrounge.games.mutant_future.play import doors
from scrounge.games.mutant_future.play import reactions as words
from scrounge.games.mutant_future.play.reactions import Meets, Worse, social_modifier
from scrounge.games.mutant_future.rules import abilities, reactions
from scrounge.games.mutant_future.rules.sheets import RaceId
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


class _Meeting(Action, frozen=True, kw_only=True):
    page = "referee"
    bare_rule = True

    cha: Charisma = 10
    race: Annotated[RaceId | None, Ask("The character's race")] = None
    meets: Meets = None
    modifier: Worse = 0

    def _modifier(self, world: World, *, hiring: bool = False) -> Sum:
        if (self.race is None) != (self.meets is None):
            raise Refusal("Race counts only between two: give both race and meets, or neither.", field="meets")
        return social_modifier(self.cha, self.race, self.meets, hiring=hiring).plus(world.giver, self.modifier)


class Reaction(_Meeting, frozen=True, kw_only=True):
    """Roll how strangers react. Low is good."""

    verb = "reaction"

    def apply(self, scene: Scene) -> Facts:
        modifier = self._modifier(scene)
        reaction, (roll,) = scene.dice.watch(reactions.roll_reaction, modifier.total)
        scene.say(
            f"Reaction, {modified(roll, modifier)}. They are {words.attitude_in_words(reaction)}.", rule="reaction"
        )
        return Reacted(*reaction)._asdict()

    def odds(self, world: World) -> Odds[Reacted]:
        return odds_of(reactions.roll_reaction, self._modifier(world).total).map(Reacted._make)


class Hiring(_Meeting, frozen=True, kw_only=True):
    """Roll whether someone takes work as a retainer."""

    verb = "hire"

    def apply(self, scene: Scene) -> Facts:
        modifier, allowed = self._modifier(scene, hiring=True), abilities.modifiers(self.cha)
        answer, rolls = scene.dice.watch(reactions.roll_hiring, modifier.total)
        hired = Hired.of(answer, allowed.morale)
        told = f"Hiring, {words.hiring_in_words(rolls, modifier)}. The candidate {words.ANSWERS[answer]}."
        scene.say(told + (f" Their morale is {hired.morale}." if hired.morale else ""), rule="M10")
        return {**hired._asdict(), "most_retainers": allowed.retainers}

    def odds(self, world: World) -> Odds[Hired]:
        morale = abilities.modifiers(self.cha).morale
        return odds_of(reactions.roll_hiring, self._modifier(world, hiring=True).total).map(
            lambda answer: Hired.of(answer, morale)
        )


class Morale(Trial, frozen=True, kw_only=True):
    """Check morale."""

    verb = "morale"
    page = "referee"
    bare_rule = True
    hoped_for = "holds"

    score: Annotated[int, Ask("The morale score", arg=True, low=2, high=12)]
    modifier: Worse = 0

    def apply(self, scene: Scene) -> Facts:
        holds, rolls = scene.dice.watch(reactions.roll_morale, self.score, self.modifier)
        modifier = Sum().plus(scene.giver, self.modifier)
        scene.say(f"Morale, {words.morale_in_words(rolls, modifier, self.score, holds)}", rule="M9")
        return Held(holds)._asdict()

    def odds(self, world: World) -> Odds[Held]:
        return words.morale_odds(self.score, self.modifier)


class Door(Trial, frozen=True, kw_only=True):
    """Force a stuck door."""

    verb = "door"
    title = "Force a door"
    page = "referee"
    bare_rule = True
    hoped_for = "opened"

    str_: Annotated[int, Ask("STR", label="STR", low=1, high=99)] = 10

    def apply(self, scene: Scene) -> Facts:
        opens_on = abilities.door_opens_on(self.str_)
        opened, (roll,) = scene.dice.watch(abilities.force_door, opens_on)
        scene.say(f"Forcing a door, {doors.door_in_words(roll, opens_on, self.str_, opened)}", rule="M17")
        return Forced(opens_on, opened)._asdict()

    def odds(self, world: World) -> Odds[Forced]:
        return doors.door_odds(abilities.door_opens_on(self.str_))
