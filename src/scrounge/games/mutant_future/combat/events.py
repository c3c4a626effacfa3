"""What a deed comes to. Players know the party's figures, and of anyone else only what is plain to see."""

from typing import ClassVar, Literal

from msgspec import structs

from scrounge.games.mutant_future.combat.deeds import Blow
from scrounge.games.mutant_future.figures.sums import Modifier
from scrounge.games.mutant_future.rules.sheets import Harm
from scrounge.games.wasteland.combat import events
from scrounge.games.wasteland.combat.events import Rolls, Seen, is_open
from scrounge.kit.events import Event
from scrounge.kit.world import World

Modifiers = tuple[Modifier, ...]


class _Figured(Seen, frozen=True):
    plain_to_see: ClassVar[tuple[str, ...]] = ()
    """The fields that players know of anyone. With none, they know of it only in the party."""

    def as_known(self, table: World) -> Event | None:
        if is_open(table, self.who):
            return self
        seen = {name: getattr(self, name) for name in self.plain_to_see}
        return type(self)(self.who, **seen) if seen and table.record(self.who) else None


class Spent(_Figured, frozen=True):
    name: str
    left: int | None = None
    """Of its uses."""


class Attacked(_Figured, frozen=True):
    plain_to_see = ("target", "name", "hit", "roll")

    target: str
    """Nobody, for what is thrown at a spot."""
    name: str
    hit: bool
    roll: Literal["", "melee", "missile", "mental"] = ""
    rolls: Rolls = ()
    bonus: Modifiers = ()
    needs: int | None = None
    against: int | None = None
    """The target's AC or WIL."""
    defense: Modifiers = ()

    def as_known(self, table: World) -> Event | None:
        if self.target and not table.record(self.target):
            return None
        if self.target and is_open(table, self.who) and not is_open(table, self.target):
            return structs.replace(self, needs=None, against=None, defense=())
        return super().as_known(table)


class Scattered(Seen, frozen=True):
    """What they threw has landed away from the spot."""

    feet: int
    catches: Literal["all", "the edge", "nobody"]


class Rolled(_Figured, frozen=True):
    what: str
    dice: str
    total: int
    rolls: Rolls = ()


class Saved(_Figured, frozen=True):
    """Or failed to."""

    plain_to_see = ("against", "saved")

    against: str
    saved: bool
    rolls: Rolls = ()
    bonus: Modifiers = ()
    needs: int | None = None


class Exposed(Saved, frozen=True):
    strength: int = 0
    felt: int = 0
    """The class that got through their casing."""
    effect: Harm = "none"
    amount: int = 0


class Unaffected(_Figured, frozen=True):
    plain_to_see = ("by",)

    by: str
    why: str = ""


class Held(Seen, frozen=True):
    """A blow waits until all who act at once have acted."""

    place: int
    """Its target's, among the fighters."""
    blow: Blow
    damage: int

    def as_known(self, table: World) -> Event | None:
        return None


class Wounded(_Figured, frozen=True):
    damage: int
    """What came off their hit points, or would have if they had had so many."""
    dealt: int = 0
    """Before pools, resistances and weaknesses."""
    resisted: tuple[tuple[str, int], ...] = ()
    hp: int | None = None
    max_hp: int | None = None

    def as_known(self, table: World) -> Event | None:
        return super().as_known(table) or (Wounded(self.who, self.dealt) if table.record(self.who) else None)


class Healed(_Figured, frozen=True):
    points: int
    hp: int
    max_hp: int
    figure: str = ""
    """If not hit points."""


class Drained(_Figured, frozen=True):
    """Of CON, for good, and of the hit dice that went with it."""

    constitution: int
    hp: int
    max_hp: int
    rolls: Rolls = ()


class Ended(_Figured, frozen=True):
    name: str = ""
    statuses: tuple[str, ...] = ()

    def as_known(self, table: World) -> Event | None:
        seen = self.statuses and table.record(self.who)
        return super().as_known(table) or (Ended(self.who, "", self.statuses) if seen else None)


class Asked(Seen, frozen=True):
    """A question for the GM, whose answer goes to their player."""

    name: str
    text: str
    of: str = ""
    """Whom it is about, if not themselves."""

    def as_known(self, table: World) -> Event | None:
        return None


class Died(events.Died, frozen=True):
    cause: str = ""
    source: str = ""
    """The id of a weapon, if it was one."""

    def as_known(self, table: World) -> Event | None:
        known = {"by": self.by * bool(table.record(self.by)), "source": ""}
        return super().as_known(table) and structs.replace(self, **known)
