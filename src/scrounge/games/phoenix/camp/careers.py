"""Complications, experience and replacements."""

from typing import Annotated

from scrounge.games.phoenix.creation.experience import award as award_points
from scrounge.games.phoenix.creation.generating import AnyOrigin, AnyRole, recruit
from scrounge.games.phoenix.creation.generator import Wanted
from scrounge.games.phoenix.creation.sheets import audit
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.nights.fallen import Replacing
from scrounge.kit import records
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

EXPERIENCE = "Points"


def complications(world: World, who: Character) -> list[str]:
    """Those that the seat knows of."""
    known = world.record(who.id)
    return [each.name for each in known.profile.complications] if isinstance(known, Character) else []


def share(who: Character, experience: int) -> int:
    return 0 if who.foe else experience


def award(scene: Scene, who: Character, experience: int, why: str) -> None:
    if not who.foe:
        award_points(scene, who, experience, why)


class Replace(Replacing, frozen=True, kw_only=True):
    """The player of a dead or retired character takes another, who joins any fight that is going on."""

    invents = True

    points: Annotated[int | None, Ask("As the campaign's options say, unless given", low=50, high=1000, gm=True)] = None
    origin: AnyOrigin = None
    role: AnyRole = ""

    def newcomer(self, scene: Scene) -> Character:
        points = self.points or scene.number("starting_points") + scene.number("replacement_experience")
        return recruit(scene, Wanted(points, self.origin or "", role=self.role), "party", self.name[:200])

    def promote(self, scene: Scene, former: records.Character, heir: records.Character) -> None:
        """Someone who steps up is brought to the points that the GM gives."""
        who = scene.get(Character, heir.id)
        if (
            self.by
            and self.points
            and not who.foe
            and (short := self.points - audit(scene, who.build, whole=False)[0].budget) > 0
        ):
            award_points(scene, who, short, "for stepping up")
