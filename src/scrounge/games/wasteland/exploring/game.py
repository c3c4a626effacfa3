"""What a game tells this library, for its characters to explore."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any, Literal, NamedTuple, Protocol

from scrounge.kit.game import Part
from scrounge.kit.scene import Scene
from scrounge.kit.views import Button
from scrounge.kit.world import World

Task = Literal["listen", "force", "pick", "search", "notice", "disarm", "avoid"]


class Challenge(NamedTuple):
    task: Task
    strength: int = 0
    """Of a door: 1 is stuck, 2 locked and 3 armored."""
    dents: int = 0
    """What the door has lost already."""
    helpers: int = 0
    dark: bool = False


class Result(NamedTuple):
    success: bool
    dents: int = 0

    def __str__(self) -> str:
        return "success" if self.success else "failure"


class CarriedLight(NamedTuple):
    """A light that someone carries."""

    name: str
    burning: bool
    seconds: int | None = None
    """What is left of one that is burning, if it ever runs out."""
    button: Button | None = None
    """It lights it, or refills it."""


class ExploringRules(Protocol):
    """A module of the game's. Characters and items are of its own types."""

    def chance(self, world: World, who: Any, challenge: Challenge) -> Fraction: ...

    def attempt(self, scene: Scene, who: Any, challenge: Challenge) -> Result:
        """An open roll, which it tells of."""

    def opens_doors(self, item: Any) -> bool:
        """Whether it is a charge, a key or the like, and fit to use."""

    def open_with(self, scene: Scene, item: Any, key: str) -> None:
        """Use it on the way with this letter, by which its bearer stands."""

    def lights(self, world: World, who: Any) -> Iterable[CarriedLight]: ...

    def step_outside(self, scene: Scene) -> None:
        """The ruin's gloom is behind them."""


class Exploring(Part, frozen=True, kw_only=True):
    rules: ExploringRules


def exploring_rules(world: World) -> ExploringRules:
    return world.game.part(Exploring).rules
