"""What a game tells this library about its travellers. A character or an item typed `Any` is of the game's subclass."""

from fractions import Fraction
from typing import Any, Literal, NamedTuple, Protocol

from scrounge.games.wasteland.effects.effect import Change
from scrounge.games.wasteland.region.records import Land
from scrounge.kit.game import Part
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

Task = Literal["guide", "forage", "hunt", "water", "spot"]
TRYING: dict[Task, str] = {
    "guide": "to keep to the way",
    "forage": "to forage",
    "hunt": "to hunt",
    "water": "to find water",
    "spot": "to notice what is hidden",
}


class Walker(NamedTuple):
    """Speeds are for an hour by road, in the game's own unit."""

    speed: float
    slowed_by: str = ""
    flying: float = 0
    swims: bool = False
    """Well enough to take a ford in their stride."""
    gills: bool = False
    night_eyes: bool = False


class Trial(NamedTuple):
    """A task, where it is tried, and the steps by which it is easier or harder there, each with its reason."""

    task: Task
    land: Land
    steps: tuple[tuple[int, str], ...] = ()


class Attempt(NamedTuple):
    result: int
    """0 for a failure. For food, the days of it."""
    working: str


class Travellers(Protocol):
    def walker(self, world: World, who: Any) -> Walker: ...

    def chance(self, world: World, who: Any, trial: Trial) -> Fraction: ...

    def attempt(self, scene: Scene, who: Any, trial: Trial, *, secret: bool) -> Attempt: ...

    def vigour(self, who: Any) -> int:
        """Their hit points or their BODY."""

    def never_sleeps(self, who: Any) -> bool: ...

    def is_tent(self, item: Any) -> bool: ...


class JourneyRules(Part, frozen=True, kw_only=True):
    travellers: Travellers
    hex_length: int
    """In the game's own unit."""
    walk: float
    """The speed by road of someone ordinary, with no load."""
    weariness: tuple[Change, ...]


def journey_rules(world: World) -> JourneyRules:
    return world.game.part(JourneyRules)
