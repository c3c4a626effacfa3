"""What a game tells this library about life between its fights. Each protocol is met by a module of the game's.

A character or an item that is typed `Any` here is of the game's own subclass.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from scrounge.games.wasteland.region.sites import Hazard
from scrounge.kit.game import Part
from scrounge.kit.records import Record
from scrounge.kit.scene import Scene
from scrounge.kit.views import Row
from scrounge.kit.world import World


class Pace(NamedTuple):
    """How often someone heals."""

    seconds: int
    needs_rest: bool


class Rations(NamedTuple):
    """In days."""

    food: float = 0
    water: float = 0


class Shift(NamedTuple):
    """A job as it is done. `who`, `on` and `helpers` are of the game's own types."""

    who: Any
    hours: float
    on: Any = None
    helpers: Sequence[Any] = ()
    absent: frozenset[str] = frozenset()
    """Who is out of camp meanwhile."""


@dataclass(frozen=True, kw_only=True)
class Job:
    id: str
    name: str
    do: Callable[[Scene, Shift], object]
    """It leaves the clock alone."""
    chance: Callable[[World, Shift], Fraction] | None = None
    targets: Callable[[World, Any], Sequence[Record]] = lambda world, who: ()
    """What someone could do it on, by what players know."""
    wants: str = ""
    """What such a target is, in words."""
    optional: bool = True
    """It can be done without one."""
    alone: str = ""
    """What it is called then, if not by its name."""
    least_hours: Callable[[World, Shift], float] = lambda world, shift: 0
    outdoors: bool = False
    """It takes them out of camp, with their gear."""
    yields: Callable[[World, Shift], str] = lambda world, shift: ""
    """What success brings, in a few words."""
    spent: Callable[[Any], bool] = lambda on: False
    """Whether a target has nothing more to give."""


class Bodies(Protocol):
    def wounds(self, world: World, who: Any) -> str:
        """Like 'BODY 7 of 10', or nothing for someone whole."""

    def feels_wounds(self, world: World, who: Any) -> bool:
        """Whether this seat may know of them."""

    def pace(self, world: World, who: Any) -> Pace | None:
        """None for a machine, which has to be repaired."""

    def recover(self, scene: Scene, who: Any, times: int) -> None:
        """Heal for so many periods of their pace."""


class Goods(Protocol):
    """Gear, as far as players know it."""

    UNIT: str
    """Of weight."""

    def weight(self, item: Any) -> float:
        """Of one."""

    def capacity(self, item: Any) -> float: ...

    def row(self, world: World, item: Any) -> Row: ...

    def stock(self, scene: Scene, holder: str, table: str, /) -> None:
        """Give a site or a trader one roll on a table. Players hear nothing of it."""


class Ruins(Protocol):
    def hazard_told(self, hazard: Hazard) -> str:
        """What it does, in the game's terms."""

    def spring(self, scene: Scene, hazard: Hazard, who: Any) -> None: ...

    def put_item(self, scene: Scene, holder: str, listing: str) -> None:
        """Leave one of a listed item somewhere, if it is still listed. Players hear nothing of it."""

    def has_table(self, world: World, table: str) -> bool:
        """Whether `Goods.stock` can roll on it."""


class Careers(Protocol):
    EXPERIENCE: str
    """Its unit."""

    def complications(self, world: World, who: Any) -> list[str]: ...

    def share(self, who: Any, experience: int) -> int:
        """What they get of an award for a game night."""

    def award(self, scene: Scene, who: Any, experience: int, why: str) -> None: ...


class CampRules(Part, frozen=True, kw_only=True):
    """The part of a game that runs life between the fights."""

    bodies: Bodies
    goods: Goods
    ruins: Ruins
    careers: Careers
    jobs: Sequence[Job]
    stocking: Path
    """The TOML that says which of the game's tables go with each broad kind of site."""


def camp_rules(world: World) -> CampRules:
    return world.game.part(CampRules)
