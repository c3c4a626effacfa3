"""The fight that is going on, as it is stored. Moments in it are counted in seconds from its start."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from scrounge.games.hero.combat.tables import segment_at, turn_at
from scrounge.games.phoenix.combat.values import Stance
from scrounge.games.wasteland.combat import fight


class Haymaker(Struct, frozen=True):
    lands: int
    declared: dict[str, Any]
    """The attack's fields, for the button that lands it."""
    target: str = ""
    end: int = 1


class Entrant(fight.Entrant, frozen=True, kw_only=True):
    stance: Stance = Stance()
    called_at: int = -1
    """When their last Phase came up, or was lost."""
    acted_at: int = -1
    holding: bool = False
    waiting: bool = False
    """For the lower of their DEX and their EGO."""
    half_spent: bool = False
    haymaker: Haymaker | None = None
    weapon: str = ""
    """What they last attacked with."""
    dropped: tuple[str, ...] = ()
    """Their own weapons, which they may take back unspoiled."""
    tested: tuple[str, ...] = ()
    """The shocks that their morale has been rolled against."""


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
