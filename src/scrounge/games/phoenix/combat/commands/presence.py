"""Presence Attacks."""

from typing import Annotated

from msgspec import structs

from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.hero.combat.contests import PRESENCE_DICE
from scrounge.games.phoenix.combat.commands.fields import Several, Who
from scrounge.games.phoenix.combat.model.deeds import Impress
from scrounge.games.phoenix.combat.model.events import Measured, Rolled, only
from scrounge.games.phoenix.combat.narration.narrate import secret_from
from scrounge.games.phoenix.combat.resolver.presence import IMPRESSIONS
from scrounge.games.phoenix.combat.resolver.resolve import resolve
from scrounge.games.phoenix.combat.tracker.fighters import involving
from scrounge.games.phoenix.combat.tracker.order import actor, check_able
from scrounge.games.phoenix.combat.tracker.playing import play
from scrounge.games.phoenix.records import Character
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import match


class PresenceAttack(Action, frozen=True, kw_only=True):
    """Awe or frighten. It takes no time. Those whom it moves go last, lose time, or lower their guard."""

    verb = "presence"
    title = "Presence Attack"
    page = "fight"
    open_to = "players"

    target: Several
    who: Who = ""
    extra_dice: Annotated[int, Ask("For violence, surprise or a good speech", low=-20, high=20, gm=True)] = 0
    given: Annotated[
        tuple[str, ...], Ask("Circumstances, which each add or take dice", suggest=lambda world: PRESENCE_DICE, gm=True)
    ] = ()
    bystander: Annotated[
        tuple[str, ...], Ask("Those who only look on, and take one level less", pick=Character, where=active)
    ] = ()

    def apply(self, scene: Scene) -> Facts:
        happened = play(scene, self._deed(scene, check_able(scene, actor(scene, self.who))))
        reached = {each.who: each.step for each in only(Measured, happened)}
        steps = {scene.get(Character, id).name: reached.get(id) for id in (*self.target, *self.bystander)}
        return {"total": next(only(Rolled, happened)).total, "steps": steps}

    def odds(self, world: World) -> Odds[str] | Odds[int]:
        character, target = actor(world, self.who), world.get(Character, self.target[0])
        deed = structs.replace(self._deed(world, character), targets=(target.id,))
        involved = involving(world, [character, target])
        odds = odds_of(lambda dice: resolve(involved, deed, dice)[1])
        if secret_from(world, target):
            return odds.map(lambda happened: next(only(Rolled, happened)).total)
        return odds.map(lambda happened: IMPRESSIONS[next((each.step for each in only(Measured, happened)), None)])

    def _deed(self, world: World, character: Character) -> Impress:
        extra = self.extra_dice + sum(PRESENCE_DICE[match(each, PRESENCE_DICE, "circumstance")] for each in self.given)
        targets = tuple(dict.fromkeys((*self.target, *self.bystander)))
        return Impress(character.id, targets, extra=extra, bystanders=tuple(self.bystander))

    def chance(self, world: World) -> None:
        """It has degrees, and no one chance."""
