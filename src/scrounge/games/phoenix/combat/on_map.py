"""Phoenix on a map."""

from collections.abc import Sequence

from scrounge.games.phoenix.combat.arms import fighter_of
from scrounge.games.phoenix.combat.standing import standing
from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.maps.features import Hazard
from scrounge.games.wasteland.maps.game import Pace, Walk
from scrounge.games.wasteland.maps.senses import Senses
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

__all__ = ["SQUARE", "distance", "paces", "pay_for_move", "senses", "standing", "suffer"]

SQUARE = 2.0


def distance(metres: float) -> str:
    return f"{metres:.0f} m"


def senses(world: World, character: Character) -> Senses:
    return Senses()  # TODO


def paces(world: World, character: Character) -> Sequence[Pace]:
    return [Pace("Full Move", fighter_of(world, character).running)]  # TODO


def pay_for_move(scene: Scene, character: Character, walk: Walk) -> None:
    pass  # TODO


def suffer(scene: Scene, character: Character, hazard: Hazard) -> None:
    pass  # TODO
