"""Forcing a stuck door (M17)."""

from typing import Annotated

from scrounge.dice.source import Roll
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.mutant_future.figures.fields import Adventurer, Trial
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.results import Forced
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.figures.telling import tell, thrown
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules import abilities
from scrounge.kit.commands import Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def door_in_words(roll: Roll, opens_on: int, strength: int, opened: bool) -> str:
    return f"{thrown(roll)}, needing {opens_on} or less with STR {strength}. It {'gives' if opened else 'holds'}."


def door_odds(opens_on: int) -> Odds[Forced]:
    return odds_of(abilities.force_door, opens_on).map(lambda opened: Forced(opens_on, opened))


class ForceDoor(Trial, frozen=True, kw_only=True):
    """Put a shoulder to a stuck door."""

    verb = "door"
    title = "Force a door"
    page = "referee"
    open_to = "players"
    hoped_for = "opened"

    who: Adventurer
    bonus: Annotated[int, Ask("Added to the number needed, as for a crowbar", low=-5, high=5)] = 0

    def apply(self, scene: Scene) -> Facts:
        character = scene.get(Character, self.who)
        figures = Figures(scene, character)
        strength, opens_on = figures.abilities.STR, figures.chance_in_6("force", self.bonus)
        opened, rolls = scene.dice.watch(abilities.force_door, opens_on)
        helps = figures.changed(Sum(), "forcing").plus(scene.giver, self.bonus).parts
        helped = f" at {', '.join(f'{value:+} ({source})' for source, value in helps)}" * bool(helps)
        told = f"{character.name} forces a door{helped}, {door_in_words(rolls[0], opens_on, strength, opened)}"
        tell(scene, character, told, rule="M17")
        return Forced(opens_on, opened)._asdict()

    def odds(self, world: World) -> Odds[Forced]:
        return door_odds(Figures(world, world.get(Character, self.who)).chance_in_6("force", self.bonus))
