"""The region and what stands in it, as they are stored.

The land and the party are two records, so that the log keeps a step without a copy of the land.
"""

from collections.abc import Callable, Iterable
from typing import Annotated, ClassVar, Literal, Self, get_args

from msgspec import Meta, Struct, structs

from scrounge.games.wasteland.region.hexes import MOST_ACROSS, column_and_row
from scrounge.kit.game import Part
from scrounge.kit.records import Record
from scrounge.kit.seats import GM
from scrounge.kit.world import World

Land = Literal["water", "plains", "forest", "hills", "mountains", "desert", "swamp", "ruins", "crater"]
LANDS: tuple[Land, ...] = get_args(Land)

HexId = Annotated[str, Meta(pattern=r"^[0-9]{4}$")]
_Sides = tuple[Annotated[int, Meta(ge=0, le=5)], ...]
_Across = Annotated[int, Meta(ge=1, le=MOST_ACROSS)]


class Town(Struct, frozen=True):
    """As it was before the war."""

    name: str
    population: Annotated[int, Meta(ge=0)]


class Hex(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    terrain: Land
    name: str = ""
    """What people call it now, if anything."""
    towns: tuple[Town, ...] = ()
    """Largest first."""
    rivers: _Sides = ()
    """The sides by which a river leaves it."""
    roads: _Sides = ()
    broken: bool = False
    """Its highway is cut: a bridge is down, or wrecks block it."""
    salt: bool = False
    """Its water is the sea."""
    fallout: Annotated[int, Meta(ge=0, le=3)] = 0

    @property
    def population(self) -> int:
        """Before the war."""
        return sum(town.population for town in self.towns)


class Mapmaker(Part, frozen=True, kw_only=True):
    """The part that draws the region."""

    tile: Callable[[World, str], bytes | None]


class Region(Record, frozen=True, kw_only=True):
    """Players know the hexes that the party has seen."""

    noun: ClassVar[str] = "region"
    by_hand: ClassVar[bool] = False

    columns: _Across = 30
    rows: _Across = 22
    hexes: dict[HexId, Hex]
    home: HexId
    """Where the party starts."""
    latitude: Annotated[float, Meta(ge=-90, le=90)] = 42
    credit: str = ""
    """Whose data it was made from."""

    def has(self, hex: str) -> bool:
        """Whether it is on the sheet, known or not."""
        column, row = column_and_row(hex or "0000")
        return 1 <= column <= self.columns and 1 <= row <= self.rows

    def as_known(self, world: World) -> Self:
        party = world.one(Whereabouts)
        seen = {id: self.hexes[id] for id in (party.seen if party else ()) if id in self.hexes}
        if party and (truth := world.seen_by(GM).one(Whereabouts)) and truth.astray:
            for drawn, real in truth.astray.sketched.items():
                if drawn in seen and drawn not in truth.seen:
                    seen[drawn] = structs.replace(self.hexes.get(real, seen[drawn]), name="", towns=())
        return structs.replace(super().as_known(world), hexes=seen)

    def part_of_picture(self, world: World, name: str, load: Callable[[str], bytes]) -> bytes | None:
        return next((part.tile(world, name) for part in world.game.parts if isinstance(part, Mapmaker)), None)


class Astray(Struct, frozen=True, kw_only=True):
    """The party is lost and does not know it. It maps what it sees in the wrong place."""

    believed: HexId
    veer: Literal[-1, 1]
    """The sides by which each step is off its course, clockwise."""
    sketched: dict[HexId, HexId]
    """Each hex that it has drawn since, with the one that it was really looking at."""
    trail: dict[HexId, HexId]
    """Each that it thinks it has entered, with the one that it did."""


class Whereabouts(Record, frozen=True, kw_only=True):
    """Where the party is, and what it has seen of the land."""

    noun: ClassVar[str] = "whereabouts"
    by_hand: ClassVar[bool] = False

    name: str = "The party"
    at: HexId
    seen: tuple[HexId, ...] = ()
    trodden: tuple[HexId, ...] = ()
    astray: Astray | None = None
    set_out: bool = False
    """It is well on its way to the next hex, and out of reach of what stands in this one."""

    def as_known(self, world: World) -> Self:
        """Players know where the party believes it is."""
        known = super().as_known(world)
        if not (astray := self.astray):
            return known
        seen, trodden = tuple(sorted({*self.seen, *astray.sketched})), (*self.trodden, *astray.trail)
        return structs.replace(known, at=astray.believed, seen=seen, trodden=tuple(dict.fromkeys(trodden)), astray=None)


class Rolled(Record, frozen=True, kw_only=True):
    """Something that the tables made up, and can make up afresh."""

    kept: bool = False
    """The GM has locked it: no reroll changes it, and a new region keeps it."""

    def as_known(self, world: World) -> Self:
        return structs.replace(super().as_known(world), kept=False)


class Place(Rolled, frozen=True, kw_only=True):
    """Something in a hex. Once it is not hidden, the party has heard of it, and it is on their map."""

    hex: Annotated[str, Meta(pattern=r"^([0-9]{4})?$")] = ""
    """One with none is on no map, and is always at hand."""
    visited: bool = False

    def symbol(self) -> str:
        """What the map draws for it: 'ruin', 'bunker', 'cache', 'camp', 'village' or 'town'."""
        return "ruin"

    def summary(self) -> str:
        """A line for the map's card and its key."""
        return ""

    def locked(self) -> Iterable[str]:
        return ("kept",)
