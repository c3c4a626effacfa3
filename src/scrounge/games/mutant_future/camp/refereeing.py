"""The same feat or save for the whole party, at hand on the Party and Referee pages."""

from collections.abc import Iterator
from typing import Annotated

from scrounge.games.mutant_future.combat.commands.feats import Feat, FeatId
from scrounge.games.mutant_future.combat.commands.hazards import MakeSave
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.hazards import Save
from scrounge.games.wasteland.camp.together import ByThemselves, roll_together
from scrounge.games.wasteland.camp.workday import passing_time
from scrounge.games.wasteland.nights.views import award_to_all
from scrounge.kit.basics.requests import Request
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.views import Block, Button, Buttons, Section, buttons_in
from scrounge.kit.world import World


class AllTry(Action, frozen=True, kw_only=True):
    """Roll the same feat for everyone who is here and able."""

    verb = "all-roll"
    title = "Everyone rolls"
    page = "party"

    feat: Annotated[FeatId, Ask("What they try", arg=True)]
    bonus: Annotated[int, Ask("Added to the chance in 6", low=-5, high=5)] = 0
    ask: ByThemselves = False

    def apply(self, scene: Scene) -> Facts:
        able = (who for who in scene.present(Character) if who.hp and not who.helpless)
        rolls = {who.id: Feat(who=who.id, feat=self.feat, bonus=self.bonus) for who in able}
        return roll_together(scene, self.feat.capitalize(), rolls, ask=self.ask)


class AllSave(Action, frozen=True, kw_only=True):
    """Roll the same saving throw for everyone who is here."""

    verb = "all-save"
    title = "Everyone saves"
    page = "party"

    against: Annotated[Save, Ask("The kind of save", arg=True)]
    bonus: Annotated[int, Ask("Added to the save", low=-100, high=100)] = 0
    ask: ByThemselves = False

    def apply(self, scene: Scene) -> Facts:
        party = scene.present(Character)
        rolls = {who.id: MakeSave(who=who.id, against=self.against, bonus=self.bonus) for who in party}
        return roll_together(scene, f"Save against {self.against}", rolls, ask=self.ask, won="saved")


def _all_roll(world: World, *feats: FeatId) -> list[Button]:
    return [
        *(button(world, AllTry, f"All {feat}", feat=feat) for feat in feats),
        button(world, AllTry, "All try…", ask=["bonus", "ask"]),
        button(world, AllSave, "All save…", ask=["bonus", "ask"]),
    ]


def for_the_party(world: World) -> Iterator[Block]:
    if world.present(Character):
        yield Buttons([*_all_roll(world, "listen"), *passing_time(world), *buttons_in(list(award_to_all(world)))])


def rolls(world: World) -> Iterator[Block]:
    ask = button(world, Request, "Ask a player to roll…", ask=["private"])
    yield Section("Rolls", [Buttons([*_all_roll(world, "listen", "search", "sneak"), ask])])
