"""The speed chart, hit locations and maneuvers."""

from functools import cache
from pathlib import Path
from typing import Literal

from msgspec import Struct

from scrounge.formats import toml
from scrounge.games.hero.naming import picked

Does = Literal[
    "damage", "cover", "disarm", "grab", "trip", "shove", "escape", "block", "dodge", "set", "brace", "suppress"
]


class Location(Struct, frozen=True, cache_hash=True):
    low: int
    high: int
    name: str
    killing_stun: int
    normal_stun: float
    body: float
    ocv: int


class Aim(Struct, frozen=True, cache_hash=True):
    """The roll for where a hit lands, and what it costs to aim so."""

    name: str
    dice: int
    plus: int
    ocv: int


ANYWHERE = Aim("Anywhere", dice=3, plus=0, ocv=0)


class Maneuver(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, cache_hash=True):
    id: str
    name: str
    martial: bool = False
    does: Does = "damage"
    ocv: int = 0
    dcv: int = 0
    half_dcv: bool = False
    ranged: bool = False
    """It can be done with a ranged attack too."""
    classes: int = 0
    damage: str = ""
    """In place of the attack's own."""
    no_defense: bool = False
    strength: int = 0
    half_strength: bool = False
    velocity: int = 0
    charges: bool = False
    """It is made at full Running, unless another speed is given."""
    reckless: bool = False
    """-1 OCV for each 10 m of speed."""
    grabs: bool = False
    falls: bool = False
    falls_too: bool = False
    delayed: bool = False
    repeats: bool = False
    """It makes several attacks, each with a roll of its own."""
    cumulative: bool = False
    """Each attack past the first takes 2 OCV from them all, and a miss ends them."""
    after_block: bool = False
    needs_hold: bool = False
    """It is done to someone who is grabbed."""
    throws: bool = False
    recoil: int = 0
    """Its maker takes one part in so many of the damage."""

    @property
    def attacks(self) -> bool:
        return self.does not in ("escape", "block", "dodge", "set", "brace")

    @property
    def only_hurts(self) -> bool:
        """It needs nothing first, and does nothing but damage."""
        more = self.after_block or self.needs_hold or self.velocity or self.grabs or self.falls
        return self.does == "damage" and not more

    @property
    def bare_handed(self) -> bool:
        """Unless a weapon is named."""
        return self.martial or self.grabs or self.needs_hold or self.does in ("grab", "trip", "shove", "disarm")

    @property
    def uses_strength(self) -> bool:
        return self.attacks or self.does == "escape"


class Tables(Struct, frozen=True):
    phases: tuple[tuple[int, ...], ...]
    locations: tuple[Location, ...]
    placed_shots: tuple[Aim, ...]
    maneuvers: tuple[Maneuver, ...]


@cache
def tables() -> Tables:
    return toml.load(Path(__file__).with_name("tables.toml"), Tables)


def phases(speed: int) -> tuple[int, ...]:
    """The Segments in which a SPD acts."""
    return tables().phases[min(speed, 12) - 1] if speed > 0 else ()


def segment_at(second: int) -> int:
    """A fight's first second is Segment 12."""
    return (second + 11) % 12 + 1


def turn_at(second: int) -> int:
    return (second + 11) // 12 + 1


@cache
def location_at(roll: int) -> Location:
    """A low shot can roll 19, which is the feet."""
    locations = tables().locations
    return next((location for location in locations if roll <= location.high), locations[-1])


def aims() -> tuple[Aim, ...]:
    exact = (Aim(place.name, dice=0, plus=place.low, ocv=place.ocv) for place in tables().locations)
    return (*tables().placed_shots, *exact)


@cache
def maneuver_named(name: str) -> Maneuver:
    return picked(name, tables().maneuvers, "maneuver")
