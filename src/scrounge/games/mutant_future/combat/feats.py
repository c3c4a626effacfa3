"""Chances in 6: feats, and whether something comes wandering by (M37)."""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.mutant_future.combat.sequence import pooled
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


def try_feat(scene: Scene, character: Character, feat: str, bonus: int = 0) -> InSix:
    figures = Figures(scene, character)
    chance, parts = figures.chance_in_6(feat, bonus), figures.feat(feat).plus(scene.giver, bonus)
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


class Wandering(Trial, frozen=True, kw_only=True):
    """Check for wandering monsters, counting whatever in the party draws them or keeps them off."""

    verb = "wandering"
    title = "Wandering monsters"
    page = "referee"
    hoped_for = "success"

    chance_: Annotated[
        int,
        Ask("In 6: 1 in ruins and on plains, 2 in forest, hills and desert, 3 in swamp and mountains", low=0, high=6),
    ] = 1

    def apply(self, scene: Scene) -> Facts:
        chance = self._chance(scene)
        success, (roll,) = scene.secret_dice.named("for wandering monsters").watch(roll_in_6, chance)
        why = ", ".join(
            f"{who.name}'s {name} {by:+}" for who in scene.present(Character) for name, by in _draw(scene, who)
        )
        verdict = "Something comes" if success else "Nothing comes"
        needs = f"{chance} or less" + f" ({why})" * bool(why)
        scene.whisper(f"Wandering monsters, {thrown(roll)}, needing {needs}. {verdict}.", rule="M37")
        scene.headline("", gm=verdict)
        return InSix(chance, success)._asdict()

    def odds(self, world: World) -> Odds[InSix]:
        return _odds(self._chance(world))

    def _chance(self, world: World) -> int:
        return max(0, min(6, self.chance_ + wandering_modifier(world)))


def wandering_modifier(world: World) -> int:
    return pooled(Figures(world, each).figure("encounters").whole for each in world.present(Character))


def _draw(world: World, who: Character) -> tuple[tuple[str, int], ...]:
    return Figures(world, who).figure("encounters").added
