"""What the parts above this one add to a fighter's choices: tricks, powers and gear."""

from collections.abc import Callable, Iterable

from scrounge.games.phoenix.records import Character
from scrounge.games.wasteland.fight_screen.game import Choice
from scrounge.kit.game import Part
from scrounge.kit.world import World

ATTACKS, DEFENSES, MANEUVERS, POWERS, TRICKS, GEAR = GROUPS = (
    "Attacks",
    "Defend",
    "Maneuvers",
    "Powers",
    "Tricks",
    "Gear",
)


class MoreChoices(Part, frozen=True, kw_only=True):
    choices: Callable[[World, Character], Iterable[Choice]]
    """For someone who may act."""


def more_choices(world: World, character: Character) -> list[Choice]:
    return [
        each for part in world.game.parts if isinstance(part, MoreChoices) for each in part.choices(world, character)
    ]
