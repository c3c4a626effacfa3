"""Harm that comes from no attack."""

from typing import Annotated

from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds
from scrounge.games.hero.combat.attack import Against
from scrounge.games.hero.combat.damage import read_damage
from scrounge.games.hero.combat.wounds import Force
from scrounge.games.phoenix.combat.commands.fields import Several
from scrounge.games.phoenix.combat.model import deeds
from scrounge.games.phoenix.combat.model.deeds import Harm
from scrounge.games.phoenix.combat.model.events import Wounded, only
from scrounge.games.phoenix.combat.tracker.odds import odds_of_deed
from scrounge.games.phoenix.combat.tracker.playing import play
from scrounge.games.phoenix.gear.aftermath import owe_when_calm
from scrounge.games.phoenix.records import Character, Item
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


def _wound(scene: Scene, deed: deeds.Deed) -> Facts:
    happened = play(scene, deed)
    owe_when_calm(scene, [item for id in deed.targets for item in scene.held_by(Item, id) if item.is_armor])
    return {"wounds": {scene.get(Character, it.who).name: it.wound._asdict() for it in only(Wounded, happened)}}


class Hurt(Action, frozen=True, kw_only=True):
    """Deal damage that needs no roll to hit: a trap, a fire or a falling roof."""

    verb = "hurt"
    page = "fight"

    damage: Annotated[str, Ask("Like 4d6, or 1d6+1 killing", arg=True)]
    who: Several
    against: Annotated[Against, Ask("The defense that counts")] = "PD"
    cause: Annotated[str, Ask("Like 'a fall'")] = "misadventure"

    def apply(self, scene: Scene) -> Facts:
        force = Force(read_damage(self.damage), against=self.against)
        return _wound(scene, Harm(targets=tuple(self.who), force=force, cause=self.cause or "misadventure"))


class Fall(Action, frozen=True, kw_only=True):
    """Have someone fall. Whoever has Breakfall rolls it, and whoever flies or glides is unhurt."""

    verb = "fall"
    title = "A fall"
    page = "fight"

    metres: Annotated[int, Ask("How far", arg=True, low=1, high=100_000)]
    who: Several

    def apply(self, scene: Scene) -> Facts:
        if len(set(self.who)) < len(self.who):
            raise Refusal("Name each who falls only once.", field="who")
        return _wound(scene, deeds.Fall(targets=tuple(self.who), metres=self.metres))

    def odds(self, world: World) -> Odds[str] | None:
        return odds_of_deed(world, deeds.Fall(targets=tuple(self.who), metres=self.metres))

    def chance(self, world: World) -> None:
        """It has degrees, and no one chance."""
