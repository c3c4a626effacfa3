"""What a game tells this library about lasting harm. A character or an item typed `Any` is of the game's subclass."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, Protocol

from scrounge.games.wasteland.camp_rules import Rations
from scrounge.games.wasteland.effects.effect import Change
from scrounge.games.wasteland.effects.in_force import InForce
from scrounge.games.wasteland.effects.vocabulary import Vocabulary
from scrounge.games.wasteland.harm.stages import Ailment
from scrounge.kit.game import Part
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


class Sufferers(Protocol):
    def penalties(self, ailment: Ailment, severity: int) -> tuple[Change, ...]:
        """Of a stage, from 1 to 3."""

    def bear(self, scene: Scene, who: Any, effects: Sequence[InForce]) -> None:
        """Put these in force in place of those that were."""

    def can_sicken(self, who: Any) -> bool:
        """A machine cannot, and nor can the dead."""

    def spared(self, world: World, who: Any) -> set[str]:
        """The hazards that cannot touch them now."""

    def hardiness(self, world: World, who: Any) -> int:
        """The levels of cold or heat that they do not feel."""

    def appetite(self, world: World, who: Any) -> Rations: ...

    def points(self, hazard: str, strength: int) -> float:
        """Of lasting harm, from a failed save against a hazard of that strength."""

    def expose(self, scene: Scene, who: Any, hazard: str, strength: int) -> None:
        """By the game's own rules, with its save."""

    def start_day(self, scene: Scene, who: Any) -> None:
        """Forget what is counted by the day, before the fallout of each midnight in a long jump."""

    def treat(self, scene: Scene, medic: Any) -> bool:
        """Roll for it, and tell the roll."""

    def chance_to_treat(self, world: World, medic: Any) -> Fraction: ...


class Stores(Protocol):
    """Gear as food and water."""

    def holds(self, item: Any) -> Rations:
        """In the whole stack, as full as it is."""

    def serving(self, item: Any) -> Rations:
        """The least that can be taken of it."""

    def take(self, scene: Scene, item: Any, servings: int) -> int:
        """Gives how many were taken, which is at least one. A container stays, and anything else is used up."""

    def yields(self, item: Any) -> Rations:
        """Each day, like a hen."""

    def fill(self, scene: Scene, item: Any) -> bool:
        """With water, if it takes any."""


class HarmRules(Part, frozen=True, kw_only=True):
    words: Vocabulary
    sufferers: Sufferers
    stores: Stores


def harm_rules(world: World) -> HarmRules:
    return world.game.part(HarmRules)
