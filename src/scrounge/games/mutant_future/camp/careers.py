"""Drawbacks as complications, experience, replacements, and the purses of the fallen."""

from typing import Annotated

from scrounge.games.mutant_future.creation.generator import RoleId, Wishes
from scrounge.games.mutant_future.creation.recruiting import recruits
from scrounge.games.mutant_future.creation.sheets import join
from scrounge.games.mutant_future.figures.experience import award_xp
from scrounge.games.mutant_future.figures.lists import mutation_lists
from scrounge.games.mutant_future.play.advancement import share_coins
from scrounge.games.mutant_future.play.reactions import retainers_of
from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.coins import money
from scrounge.games.mutant_future.rules.experience import MOST_LEVEL, xp_for
from scrounge.games.mutant_future.rules.sheets import RaceId
from scrounge.games.wasteland.nights.fallen import Replacing
from scrounge.kit import records
from scrounge.kit.events import Left
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

EXPERIENCE = "XP"


def complications(world: World, who: Character) -> list[str]:
    lists = mutation_lists(world)
    return [each.name for each in map(lists.of, who.mutations) if each.drawback]


def share(who: Character, experience: int) -> int:
    """A retainer takes half (M10)."""
    return 0 if who.foe else experience // 2 if who.employer else experience


def award(scene: Scene, who: Character, experience: int, why: str) -> None:
    if not who.foe:
        award_xp(scene, who, experience, leave=True)


def pass_on_purse(scene: Scene, left: Left) -> None:
    who, heirs = scene.get(Character, left.character.id), scene.party(Character)
    if left.how != "removed" and who.side == "party" and who.copper and heirs:
        scene.change(who, copper=0)
        scene.say(f"The party shares out the {money(who.copper)} that {who.name} leaves.", rule="leaving")
        share_coins(scene, heirs, who.copper)


class Replace(Replacing, frozen=True, kw_only=True):
    """The player of a dead or retired character takes a retainer or a newcomer, even in the middle of a fight."""

    invents = True

    level: Annotated[
        int | None, Ask("As the campaign's options say, unless given", low=1, high=MOST_LEVEL, gm=True)
    ] = None
    race: Annotated[RaceId | None, Ask("Rolled, if left out")] = None
    role: Annotated[RoleId | None, Ask("Whatever suits their scores, if left out")] = None

    def newcomer(self, scene: Scene) -> Character:
        wishes = Wishes(self.race, self.role, level=self.level or scene.number("replacement_level"))
        return join(scene, next(recruits(scene, wishes, self.name[:190])))

    def promote(self, scene: Scene, former: records.Character, heir: records.Character) -> None:
        """They serve nobody now, and the other retainers stay on with them."""
        promoted = scene.change(scene.get(Character, heir.id), employer="", morale=None)
        for retainer in retainers_of(scene, scene.get(Character, former.id)):
            scene.change(retainer, employer=heir.id)
        if self.level and not promoted.foe and promoted.level < self.level:
            award_xp(scene, promoted, xp_for(self.level) - promoted.xp, earned=False)
