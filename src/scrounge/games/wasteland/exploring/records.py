"""What is stored of exploring: a chart for each ruin, which lasts, and the visit that is under way.

They are two records, so that the log keeps a step without a copy of every door.
"""

from typing import ClassVar, Literal, Self

from msgspec import Struct, structs

from scrounge.errors import Refusal
from scrounge.games.wasteland.belongings import Counts, loot_since
from scrounge.games.wasteland.encounters.rules import Stance, Surprised
from scrounge.games.wasteland.maps.features import Light, Point
from scrounge.kit.records import Item, Record
from scrounge.kit.world import World

OUTSIDE = ""
"""In place of a room's id."""


class _Part(Struct, frozen=True, kw_only=True, omit_defaults=True):
    pass


class Way(_Part, frozen=True, kw_only=True):
    """A door, a gap or a stair, as the party knows it from one side."""

    key: str
    """Its letter on the map, the same from both sides."""
    name: str
    """Like 'North door'."""
    kind: Literal["door", "gap", "stairs"]
    room: str
    level: int
    at: Point
    to: str | None = None
    """What lies beyond, once the party has been there."""
    bar: str = ""
    """What has to be forced."""
    strength: int = 0


class Chart(Record, frozen=True, kw_only=True):
    """What the party has learnt of a ruin."""

    noun: ClassVar[str] = "chart"
    by_hand = False

    site: str
    plan: str = ""
    """A digest of the plan that it is true of."""
    maps: tuple[tuple[int, str], ...] = ()
    """Each floor that has been reached, with its map's id."""
    passages: tuple[int, ...] = ()
    """Those that are known, in the order of their letters."""
    ways: tuple[Way, ...] = ()
    signs: dict[str, str] = {}  # noqa: RUF012
    """The warning sign in each room that has been entered."""
    heard: dict[str, str] = {}  # noqa: RUF012
    """At each way, by its letter."""
    dents: dict[str, int] = {}  # noqa: RUF012
    """What each door has lost to blows."""
    hearsay: tuple[str, ...] = ()
    """A key for each thing that the party has been told or has put a name to here, so that it is not news again."""

    def known(self, world: World) -> bool:
        return world.record(self.site) is not None

    def as_known(self, world: World) -> Self:
        return structs.replace(super().as_known(world), plan="", maps=(), passages=(), hearsay=())


class Company(_Part, frozen=True, kw_only=True):
    """Inhabitants or visitors who are on the table."""

    who: tuple[str, ...]
    room: str
    doing: str = ""
    wants: str = ""
    stance: Stance = "neutral"
    surprise: Surprised = "nobody"
    home: str = ""
    """The room that they live in. Visitors have none."""
    near: bool = True
    """They share a room with some of the party, or are in its sight."""
    at_peace: bool = False
    talks: int = 0
    outcome: Literal["", "fighting", "broken off", "surrendered"] = ""
    """Of a fight with the party, for those who are left standing."""
    topics: tuple[str, ...] = ()
    """What they have been asked about."""
    told: tuple[str, ...] = ()
    """What the party has learnt from them."""
    trader: str = ""


class Delve(Record, frozen=True, kw_only=True):
    """The party is in a ruin."""

    noun: ClassVar[str] = "delve"
    by_hand = False

    site: str
    chart: str
    map: str = ""
    level: int = 0
    floor: str = ""
    """Its name."""
    room: str = OUTSIDE
    """The last that anyone went into."""
    where: dict[str, str] = {}  # noqa: RUF012
    """Each character's room."""
    spilled: dict[str, str] = {}  # noqa: RUF012
    """For each whose room is too full to hold their token, the one that it stands in."""
    came_from: dict[str, str] = {}  # noqa: RUF012
    at_way: str = ""
    """The letter of the last that anyone worked at."""
    began: int
    turns: int = 0
    """Those that visitors have been checked for."""
    minutes: int = 0
    """Spent, and not yet on the clock."""
    worked: tuple[str, ...] = ()
    """A character for each turn's task that is not yet on the clock."""
    noise: int = 0
    light: Light | None = None
    """As the hour and the place last made it. The GM's own setting stands until that changes."""
    loot_before: Counts = ()
    left_lying: tuple[str, ...] = ()
    """Finds that were not taken before the party moved on."""
    companies: tuple[Company, ...] = ()

    def as_known(self, world: World) -> Self:
        def as_seen(company: Company) -> Company:
            who, room = tuple(filter(world.record, company.who)), company.room if world.record(company.room) else ""
            return structs.replace(company, who=who, room=room, home="", wants="", surprise="nobody", trader="")

        return structs.replace(
            super().as_known(world),
            where={id: room for id, room in self.where.items() if world.record(id)},
            spilled={},
            came_from={},
            loot_before=tuple(each for each in self.loot_before if world.record(each[0])),
            left_lying=tuple(filter(world.record, self.left_lying)),
            companies=tuple(each for each in map(as_seen, self.companies) if each.who),
        )


def the_delve(world: World) -> Delve:
    if delve := world.one(Delve):
        return delve
    raise Refusal("The party is not in a ruin. The GM takes it into one with explore.")


def the_chart(world: World) -> Chart:
    return world.get(Chart, the_delve(world).chart)


def finds(world: World) -> list[Item]:
    """The loot that has turned up in this visit, in rooms or in fights."""
    return [each for each in loot_since(world, the_delve(world).loot_before) if not each.hidden]
