"""What a game tells this library, for its characters to stand and move on a map."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from scrounge.games.wasteland.maps.features import Hazard, Square
from scrounge.games.wasteland.maps.senses import Senses
from scrounge.kit.events import Event
from scrounge.kit.game import Part
from scrounge.kit.scene import Scene
from scrounge.kit.views import Badge, Meter
from scrounge.kit.world import World

Wounds = Literal["unhurt", "hurt", "badly hurt", "down", "dead"]
OUT_OF_ACTION: tuple[Wounds, ...] = ("down", "dead")


class Pace(NamedTuple):
    """A way of moving, such as a Half Move."""

    name: str
    metres: float
    flying: bool = False
    """Over hard going, low cover and pits."""
    leaves_an_attack: bool = False


class Walk(NamedTuple):
    squares: Sequence[Square]
    """From the first to the last."""
    metres: float
    """What it cost, with any hard going."""


class Moving(Event, frozen=True):
    """These characters leave their places, on their own feet."""

    who: tuple[str, ...]


class Standing(NamedTuple):
    """How someone is doing, as far as the seat may know."""

    wounds: Wounds
    meters: Sequence[Meter] = ()
    statuses: Sequence[Badge] = ()


class MapRules(Protocol):
    """A module of the game's. Characters are of its own type."""

    SQUARE: float
    """Its usual square, in metres."""

    def distance(self, metres: float) -> str:
        """In its own units: '12 m', '40 ft'."""

    def senses(self, world: World, character: Any) -> Senses: ...

    def standing(self, world: World, character: Any) -> Standing:
        """It is the same for every player."""

    def paces(self, world: World, character: Any) -> Sequence[Pace]:
        """How far someone in the fight can still go in this turn, shortest first."""

    def pay_for_move(self, scene: Scene, character: Any, walk: Walk) -> None:
        """They have moved in their turn. It takes its time and effort, and may give them velocity or draw fire."""

    def suffer(self, scene: Scene, character: Any, hazard: Hazard) -> None:
        """They have walked or been thrown into it."""


class OnMaps(Part, frozen=True, kw_only=True):
    rules: MapRules


def map_rules(world: World) -> MapRules:
    return world.game.part(OnMaps).rules


class Halts(Part, frozen=True, kw_only=True):
    """For a part that has something to say when one of the party first sets foot somewhere."""

    at: Callable[[World, Square], bool]


def halts_at(world: World, square: Square) -> bool:
    return any(part.at(world, square) for part in world.game.parts if isinstance(part, Halts))
