"""Feats: climbing, listening and the like, each a chance in 6 (M37)."""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.mutant_future.figures.fields import Anyone, Trial
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.telling import tell, thrown
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.bodies import roll_in_6
from scrounge.games.mutant_future.rules.vocabulary import FEATS
from scrounge.kit.buttons import button
from scrounge.kit.commands import Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.views import Block, Section, Stat, Stats
from scrounge.kit.world import World

FeatId = Literal["climb", "swim", "listen", "search", "sneak", "track", "navigate", "force"]


class InSix(NamedTuple):
    chance: int
    success: bool

    def __str__(self) -> str:
        return "yes" if self.success else "no"


def _odds(chance: int) -> Odds[InSix]:
    return odds_of(roll_in_6, chance).map(lambda success: InSix(chance, success))


def try_feat(scene: Scene, character: Character, feat: str, bonus: int = 0, why: str = "") -> InSix:
    figures = Figures(scene, character)
    chance, parts = figures.chance_in_6(feat, bonus), figures.feat(feat).plus(why or scene.giver, bonus)
    dice = scene.dice if character.side == "party" else scene.secret_dice
    success, (roll,) = dice.named(f"to {feat}", character.id).watch(roll_in_6, chance)
    needs = f"{chance} or less" + f" ({parts.explained()})" * (len(parts.parts) > 1)
    verdict = "Success" if success else "Failure"
    tell(scene, character, f"{character.name} tries to {feat}, {thrown(roll)}, needing {needs}. {verdict}.", rule="M37")
    return InSix(chance, success)


class Feat(Trial, frozen=True, kw_only=True):
    """Try to climb, swim, listen, search, sneak, track, navigate or force something, on a d6."""

    verb = "feat"
    title = "Try a feat"
    page = "referee"
    open_to = "players"
    hoped_for = "success"

    who: Anyone
    feat: Annotated[FeatId, Ask("What they try", arg=True)]
    bonus: Annotated[int, Ask("Added to the chance in 6", low=-5, high=5)] = 0

    def apply(self, scene: Scene) -> Facts:
        character = scene.get(Character, self.who)
        result = try_feat(scene, character, self.feat, self.bonus)
        told = f"{character.name} {'manages' if result.success else 'fails'} to {self.feat}"
        scene.headline(told * (character.side == "party"), gm=told, about=[character])
        return result._asdict()

    def odds(self, world: World) -> Odds[InSix]:
        return _odds(Figures(world, world.get(Character, self.who)).chance_in_6(self.feat, self.bonus))


def feats_on_the_sheet(world: World, character: Character) -> Iterator[Block]:
    """Forcing a door is among the abilities."""
    if not active(character) or character.foe:
        return
    figures = Figures(world, character)
    stats = [
        Stat(
            feat.capitalize(),
            f"{figures.chance_in_6(feat)} in 6",
            figures.feat(feat).explained() * (len(figures.feat(feat).parts) > 1),
            button=button(world, Feat, "Roll", who=character.id, feat=feat),
        )
        for feat in FEATS
        if feat != "force"
    ]
    yield Section("Feats", [Stats(stats)], folded=True)
