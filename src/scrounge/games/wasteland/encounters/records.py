"""The encounter that is going on, and a count of those that have been."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Self

from msgspec import Meta, field

from scrounge.errors import Refusal
from scrounge.games.wasteland.encounters.entries import Offer, Prose, Sort
from scrounge.games.wasteland.encounters.rules import Stance, Surprised
from scrounge.games.wasteland.foes.creature import Terrain
from scrounge.games.wasteland.foes.prepared import PreparedFight
from scrounge.games.wasteland.region.records import Rolled
from scrounge.games.wasteland.trade.records import TraderKind
from scrounge.kit.records import Record
from scrounge.kit.world import World


class Encounter(Rolled, frozen=True, kw_only=True):
    """It is hidden until the party perceives it. Players then know only what has been told."""

    # Prepared fights have been stored as "encounter" since format 1.
    noun: ClassVar[str] = "meeting"

    hidden: bool = True
    text: Prose = ""
    """To read aloud."""
    sign: Prose = ""
    """What gives away foes who lie in wait."""
    told: tuple[str, ...] = ()
    """What the table has heard since."""
    sort: Sort = "omen"
    hex: str = ""
    terrain: Terrain = "plains"
    night: bool = False
    watch: tuple[str, ...] | None = None
    """Those who were awake, if not everyone."""
    only_foes: bool = False
    """It was rolled as wandering foes, and so is any reroll."""
    faction: str = ""
    """Whoever holds the land."""
    fight: str = ""
    """The prepared fight of those who are met."""
    doing: str = ""
    feet: Annotated[int, Meta(ge=0, le=100_000)] = 0
    surprised: Surprised = "nobody"
    stance: Stance | None = None
    talks: Annotated[int, Meta(ge=0, le=1000)] = 0
    seen: bool = False
    """The party can no longer slip by."""
    caught: bool = False
    """Nor run."""
    wares: TraderKind | None = None
    trader: str = ""
    offers: tuple[Offer, ...] = ()
    either: bool = False
    loot: tuple[str, ...] = ()
    """The items that it has turned up."""
    places: tuple[str, ...] = ()
    """Those that it has led to."""

    def known_as(self) -> str:
        return "On the way"

    def as_known(self, world: World) -> Self:
        told = {name: getattr(self, name) for name in ("id", "text", "told", "loot", "places")}
        trader = self.trader if world.record(self.trader) else ""
        return type(self)(name=self.known_as(), hidden=False, trader=trader, **told)

    def words(self) -> Iterable[str]:
        return self.text, *self.told

    def refers_to(self) -> Iterable[str]:
        return filter(None, (self.faction, self.fight, self.trader, *self.places))

    def locked(self) -> Iterable[str]:
        return "kept", "hex", "watch", "only_foes", "faction", "fight", "trader", "told", "talks", "loot", "places"


class History(Record, frozen=True, kw_only=True):
    """How often each entry, foe and doing has come up, so that the least used comes next."""

    noun: ClassVar[str] = "tally"
    gm_only = True
    by_hand = False

    name: str = "Encounters so far"
    hidden: bool = True
    times: dict[str, int] = field(default_factory=dict)
    tellings: dict[str, int] = field(default_factory=dict)
    """The variation that each was last told in."""
    scales: dict[str, float] = field(default_factory=dict)
    """For each strength of foe, what their usual number is multiplied by."""


def history(world: World) -> History:
    return world.one(History) or History(id="tally")


def open_encounter(world: World) -> Encounter | None:
    """The one that is going on, if the seat knows of it."""
    return world.one(Encounter)


def the_encounter(world: World) -> Encounter:
    if encounter := open_encounter(world):
        return encounter
    raise Refusal("The party has met nothing. Roll something with encounter.")


def those_met(world: World, encounter: Encounter) -> PreparedFight | None:
    """None once they have been fought, or have gone."""
    fight = world.maybe(PreparedFight, encounter.fight)
    return fight if fight and fight.groups and not fight.fought else None
