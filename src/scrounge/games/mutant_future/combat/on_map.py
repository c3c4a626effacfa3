"""Mutant Future on a map, which is measured in metres underneath."""

from collections.abc import Sequence

from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.records import Character
from scrounge.games.wasteland.maps.features import Hazard
from scrounge.games.wasteland.maps.game import Pace, Standing, Walk
from scrounge.games.wasteland.maps.senses import Senses
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

FOOT = 0.3048
SQUARE = 5 * FOOT


def distance(metres: float) -> str:
    return f"{metres / FOOT:.0f} ft"


def senses(world: World, character: Character) -> Senses:
    return Senses()  # TODO


def standing(world: World, character: Character) -> Standing:
    return Standing("unhurt" if character.hp else "dead")  # TODO


def paces(world: World, character: Character) -> Sequence[Pace]:
    return [Pace("Move", Figures(world, character).movement.encounter * FOOT)]  # TODO


def pay_for_move(scene: Scene, character: Character, walk: Walk) -> None:
    pass  # TODO


def suffer(scene: Scene, character: Character, hazard: Hazard) -> None:
    pass  # TODO
