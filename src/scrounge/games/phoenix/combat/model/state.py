"""The fight that is going on, as it is stored. Moments in it are counted in seconds from its start."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Self

from msgspec import Meta, Struct, structs

from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.combat.tables import segment_at, turn_at
from scrounge.games.hero.combat.things import Material
from scrounge.games.phoenix.combat.model.values import Stance
from scrounge.games.wasteland.combat import fight
from scrounge.games.wasteland.maps import features
from scrounge.games.wasteland.maps.features import Square
from scrounge.kit.records import Record
from scrounge.kit.world import World


class Haymaker(Struct, frozen=True):
    lands: int
    declared: dict[str, Any]
    """The attack's fields, for the button that lands it."""
    target: str = ""
    end: int = 1


class Covering(Struct, frozen=True):
    """A hit that waits."""

    target: str
    weapon: str
    declared: dict[str, Any]


class Suppression(Struct, frozen=True):
    """Fire across some adjoining areas of 2 m, until the firer's next Phase."""

    attack: Attack
    zone: tuple[str, ...]
    """Those who are in it."""
    areas: int
    metres: int
    aimed: bool
    """Hit locations are in play."""
    second: int = -1
    hits: int = 0
    """In that second."""
    squares: tuple[Square, ...] = ()
    """The zone itself, on a map."""


class Wall(Record, frozen=True, kw_only=True):
    """A Barrier, or a door or a wall that is being broken."""

    noun: ClassVar[str] = "wall"

    pd: Annotated[int, Meta(ge=0, le=10_000)] = 0
    ed: Annotated[int, Meta(ge=0, le=10_000)] = 0
    body: Annotated[int, Meta(ge=0, le=10_000)] = 0
    """What it has left."""
    resistant: bool = True
    shelters: tuple[str, ...] = ()
    """It stands between these and everyone else."""
    span: features.Wall | None = None
    """Where it stands on a map, which has it among its walls."""

    @property
    def material(self) -> Material:
        return Material(self.name, self.pd, self.ed, self.body, self.resistant)

    def parts(self, one: str, other: str) -> bool:
        return (one in self.shelters) != (other in self.shelters)

    def as_known(self, world: World) -> Self:
        return structs.replace(super().as_known(world), pd=0, ed=0, body=0, resistant=True)

    def locked(self) -> Iterable[str]:
        return ("shelters", "span")


class Entrant(fight.Entrant, frozen=True, kw_only=True):
    stance: Stance = Stance()
    called_at: int = -1
    """When their last Phase came up, or was lost."""
    acted_at: int = -1
    holding: bool = False
    waiting: bool = False
    """For the lower of their DEX and their EGO."""
    half_spent: bool = False
    walked: int = 0
    """The metres that they have gone on a map in this Phase."""
    routed: bool = False
    """Their morale has broken, and they are running for the map's edge."""
    last_seen: Square | None = None
    """Where one who plays itself last knew an enemy to be."""
    has_run: bool = False
    """They have made a Full Move, and only a Move By or the like can follow."""
    haymaker: Haymaker | None = None
    weapon: str = ""
    """What they last attacked with."""
    dropped: tuple[str, ...] = ()
    """Their own weapons, which they may take back unspoiled."""
    tested: tuple[str, ...] = ()
    """The shocks that their morale has been rolled against."""
    covering: Covering | None = None
    suppressing: Suppression | None = None
    daunted: int = 0
    """For their next Phase: at 1 they go last, at 2 they have only half of it, and at 3 they lose it."""
    begun: bool = False
    """Their traits have done what they do as a fight starts."""
    close: tuple[str, ...] = ()
    """Those whom they have traded blows with. It is kept only for one who has traits."""


class Fight(fight.Fight, frozen=True, kw_only=True):
    entrants: tuple[Entrant, ...] = ()
    second: Annotated[int, Meta(ge=0)] = 0

    @property
    def segment(self) -> int:
        return segment_at(self.second)

    @property
    def moment(self) -> str:
        return f"Turn {turn_at(self.second)}, Segment {self.segment}"

    def of(self, id: str) -> Entrant:
        """Someone who is not fighting is simply ready."""
        return next((each for each in self.entrants if each.id == id), Entrant(id=id, side=""))

    def may_act(self, id: str) -> bool:
        return self.acting == id or self.of(id).holding
