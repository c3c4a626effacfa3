"""A site's rooms, as they are stored. A room's salvage is the items that it holds."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta, Struct, structs

from scrounge.games.wasteland.foes.prepared import Group
from scrounge.games.wasteland.plans.plan import Plan
from scrounge.games.wasteland.region.records import Rolled
from scrounge.games.wasteland.region.sites import Hazard, Site
from scrounge.kit.records import Record
from scrounge.kit.world import World
from scrounge.tables.listing import Link

Mood = Literal["hostile", "wary", "friendly", "unaware"]
STUCK, LOCKED, ARMORED = 1, 2, 3
DOOR_STRENGTHS = {STUCK: "stuck", LOCKED: "locked", ARMORED: "armored"}


class _Part(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Door(_Part, frozen=True, kw_only=True):
    """What has to be forced before a room can be entered, from any side."""

    text: str
    """Like 'a steel door, welded at the hinges'."""
    strength: Annotated[int, Meta(ge=1, le=3)] = 1
    """Stuck, locked or armored."""
    forced: bool = False


class Inhabitants(_Part, frozen=True, kw_only=True):
    groups: tuple[Group, ...]
    doing: str = ""
    """A sentence to read aloud."""
    mood: Mood = "hostile"
    wants: str = ""
    """What would get the party by without a fight, for the GM."""
    fight: str = ""
    """The id of the prepared fight that is theirs, if they hold the site."""
    met: bool = False
    """They have been put on the table, and so are in the room no longer."""


class Room(Rolled, frozen=True, kw_only=True):
    """Players know its name and text once they have entered it, and its clue once they have searched it."""

    noun: ClassVar[str] = "room"

    hidden: bool = True
    site: str
    number: Annotated[int, Meta(ge=1, le=999)]
    """In the site's key. The way in is 1."""
    floor: Annotated[int, Meta(ge=-99, le=99)] = 0
    """0 is the way in, 1 is above it and -1 below."""
    space: Annotated[int, Meta(ge=0)] | None = None
    """Its place among the rooms of the site's plan. One that the GM has added is on no plan."""
    use: str = ""
    """What it was for, among the rooms of its kind of site."""
    text: str = ""
    """To read aloud."""
    exits: tuple[str, ...] = ()
    """The ids of the rooms that it opens on."""
    door: Door | None = None
    hazard: Hazard | None = None
    inhabitants: Inhabitants | None = None
    clue: str = ""
    cache: bool = False
    """What the site itself holds is here."""
    entered: bool = False
    searched: bool = False
    taken: tuple[str, ...] = ()
    """As the party knew each thing when they took it."""

    def as_known(self, world: World) -> Self:
        hazard = self.hazard if self.hazard and (self.hazard.noticed or self.hazard.sprung) else None
        known = super().as_known(world)
        return structs.replace(
            known,
            number=1,
            space=None,
            use="",
            exits=(),
            door=None,
            hazard=hazard,
            inhabitants=None,
            clue=self.clue * self.searched,
            cache=False,
        )

    def known(self, world: World) -> bool:
        return not self.hidden and (site := world.record(self.site)) is not None and not site.hidden

    def shows_holdings(self, world: World) -> bool:
        return False

    def is_offstage(self, world: World) -> bool:
        return self.hidden

    def belongs_to(self) -> str:
        return self.site

    def words(self) -> Iterable[str]:
        return self.text, self.clue

    def refers_to(self) -> Iterable[str]:
        return (self.site,)

    def links(self) -> Iterable[Link]:
        return [Link("foe", group.foe) for group in self.waiting]

    def locked(self) -> Iterable[str]:
        return "kept", "site", "number", "floor", "space", "use", "exits"

    @property
    def waiting(self) -> tuple[Group, ...]:
        """Those who are still in it."""
        return self.inhabitants.groups if self.inhabitants and not self.inhabitants.met else ()


class SitePlan(Record, frozen=True, kw_only=True):
    """Apart from its site, so that the log keeps a change to the site without a copy of every wall."""

    noun: ClassVar[str] = "plan"
    gm_only = True
    by_hand: ClassVar[bool] = False

    hidden: bool = True
    site: str
    plan: Plan

    def known(self, world: World) -> bool:
        return False

    def belongs_to(self) -> str:
        return self.site


def plan_id(site: Site) -> str:
    return f"plan.{site.id}"


def plan_of(world: World, site: Site) -> Plan | None:
    return kept.plan if isinstance(kept := world.record(plan_id(site)), SitePlan) else None


def rooms_of(world: World, site: Site) -> list[Room]:
    """In the order of its key, as far as the seat knows them. A site has none until `furnish` has made them."""
    return sorted((room for room in world.all(Room) if room.site == site.id), key=lambda room: room.number)
