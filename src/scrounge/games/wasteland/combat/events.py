"""Events that both games' fights have. Each names characters by id."""

from msgspec import structs

from scrounge.dice.source import Roll
from scrounge.kit.events import Event
from scrounge.kit.records import Character
from scrounge.kit.world import World

Rolls = tuple[Roll, ...]


def is_open(table: World, id: str) -> bool:
    """Whether players know this character's figures."""
    return isinstance(who := table.record(id), Character) and who.side == "party"


class Seen(Event, frozen=True):
    """Something that happens to `who`, in plain sight of anyone who can see them."""

    who: str

    def as_known(self, table: World) -> Event | None:
        return self if table.record(self.who) else None


class Died(Seen, frozen=True):
    by: str = ""


class Fled(Seen, frozen=True):
    pass


class Started(Seen, frozen=True):
    """An effect is in force."""

    name: str
    statuses: tuple[str, ...] = ()
    seconds: int | None = None

    def as_known(self, table: World) -> Event | None:
        if is_open(table, self.who):
            return self
        return structs.replace(self, name="", seconds=None) if self.statuses and table.record(self.who) else None


class Absorbed(Seen, frozen=True):
    name: str
    points: int
    left: int

    def as_known(self, table: World) -> Event | None:
        return self if is_open(table, self.who) else None


class Afflicted(Seen, frozen=True):
    """A hazard has got past their immunities, and may do lasting harm."""

    hazard: str
    strength: int
    """Its class."""
    saved: bool | None = None
    """None if the resolver rolled no save against it."""

    def as_known(self, table: World) -> Event | None:
        return self if is_open(table, self.who) else None


class FightBegan(Event, frozen=True):
    pass


class FightEnded(Event, frozen=True):
    """Its record is gone, and its aftermath is to come."""
