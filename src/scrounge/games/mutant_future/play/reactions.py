"""First meetings, retainers and morale."""

from typing import Annotated

from scrounge.dice.source import Roll
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.mutant_future.figures.fields import Adventurer, Trial
from scrounge.games.mutant_future.figures.figures import Figures, morale_modifier
from scrounge.games.mutant_future.figures.results import Held, Reacted
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.figures.telling import modified
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules import abilities, reactions
from scrounge.games.mutant_future.rules.reactions import FEARLESS, Answer, Reaction
from scrounge.games.mutant_future.rules.sheets import RaceId, band, sheets
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

Meets = Annotated[RaceId | None, Ask("The other's race, if they have one of these")]
Worse = Annotated[int, Ask("Added to the roll, where high is bad", low=-20, high=20, gm=True)]


def social_modifier(charisma: int, race: RaceId | None, meets: RaceId | None, *, hiring: bool = False) -> Sum:
    modifier = Sum().plus("CHA", abilities.modifiers(charisma).reaction)
    if race and meets:
        between = reactions.relations(race, meets)
        return modifier.plus("race", between.hiring if hiring else between.reaction)
    return modifier


def attitude_in_words(reaction: Reaction) -> str:
    return f"{reaction.attitude}, {band(sheets().reactions, reaction.total).manner}"


def morale_in_words(rolls: list[Roll], modifier: Sum, score: int, holds: bool) -> str:
    if not rolls:
        return f"a score of {FEARLESS} never breaks."
    return f"{modified(rolls[0], modifier)}, needing {score} or less. It {'holds' if holds else 'breaks'}."


def morale_odds(score: int, modifier: int) -> Odds[Held]:
    return odds_of(reactions.roll_morale, score, modifier).map(Held)


def hiring_in_words(rolls: list[Roll], modifier: Sum) -> str:
    return ", which is a maybe; then ".join(modified(roll, modifier) for roll in rolls)


ANSWERS: dict[Answer, str] = {"eager": "accepts gladly, with +1 morale", "accepts": "accepts", "declines": "declines"}


def retainers_of(world: World, character: Character) -> list[Character]:
    return [each for each in world.party(Character) if each.employer == character.id]


def check_morale(scene: Scene, character: Character, modifier: int = 0) -> bool:
    """Whether it holds. With no score, it always does. The score is the Mutant Lord's secret."""
    score = Figures(scene, character).morale or FEARLESS
    added = morale_modifier(scene, character).plus(scene.giver, modifier)
    holds, rolls = scene.secret_dice.watch(reactions.roll_morale, score, added.total)
    scene.say(
        f"{character.name} {'stands firm' if holds else 'loses heart'}.",
        gm=f"{character.name}'s morale, {morale_in_words(rolls, added, score, holds)}",
        rule="M9",
        about=[character],
    )
    return holds


class React(Action, frozen=True, kw_only=True):
    """Roll how strangers take to a character. Only the GM sees the result."""

    verb = "reaction"
    page = "referee"

    who: Adventurer
    meets: Meets = None
    modifier: Worse = 0

    def apply(self, scene: Scene) -> Facts:
        character, modifier = scene.get(Character, self.who), self._modifier(scene)
        reaction, rolls = scene.secret_dice.watch(reactions.roll_reaction, modifier.total)
        told = f"Reaction to {character.name}, {modified(rolls[0], modifier)}. They are {attitude_in_words(reaction)}."
        scene.whisper(told, rule="reaction")
        return Reacted(*reaction)._asdict()

    def odds(self, world: World) -> Odds[Reacted]:
        return odds_of(reactions.roll_reaction, self._modifier(world).total).map(Reacted._make)

    def _modifier(self, world: World) -> Sum:
        character = world.get(Character, self.who)
        figures = Figures(world, character)
        own = figures.changed(social_modifier(figures.abilities.CHA, character.race, self.meets), "reaction")
        return own.plus(world.giver, self.modifier)


def _has_morale(character: Character) -> bool:
    return active(character) and bool(character.morale or character.foe)


class CheckMorale(Trial, frozen=True, kw_only=True):
    """Check the morale of one retainer or foe."""

    verb = "loyalty"
    title = "Morale of one"
    page = "referee"
    hoped_for = "holds"

    who: Annotated[str, Ask("A living retainer or foe", arg=True, pick=Character, where=_has_morale)]
    modifier: Worse = 0

    def apply(self, scene: Scene) -> Facts:
        return Held(check_morale(scene, scene.get(Character, self.who), self.modifier))._asdict()

    def odds(self, world: World) -> Odds[Held] | None:
        if not world.seat.is_gm:
            return None
        character = world.get(Character, self.who)
        modifier = morale_modifier(world, character).total + self.modifier
        return morale_odds(Figures(world, character).morale or FEARLESS, modifier)
