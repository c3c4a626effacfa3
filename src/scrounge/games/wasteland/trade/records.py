"""Traders and the places where they keep stalls, as they are stored."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal, NamedTuple, get_args

from msgspec import Meta, Struct

from scrounge.games.wasteland.region.records import Place, Rolled
from scrounge.kit.world import World

TraderKind = Literal["peddler", "provisioner", "gunsmith", "tinker", "drover"]
Ware = Literal["food", "water", "fuel", "medicine", "arms", "tools", "relics", "transport"]
WARES: tuple[Ware, ...] = get_args(Ware)

Hundredths = Annotated[int, Meta(ge=0, le=10**15)]


class Markup(NamedTuple):
    percent: int
    why: str


class Marketplace(Place, frozen=True, kw_only=True):
    """A place that sets its traders' prices, by what the players know of it and nothing else."""

    credit: Hundredths = 0
    """What it owes the party, where there is no coin. It is good with everyone there."""

    def markups(self, world: World, ware: Ware | None) -> list[Markup]:
        """What makes a kind of goods worth more or less here, to buy and to sell."""
        return []

    def goodwill(self, world: World) -> int:
        """The percentage that comes off its margins."""
        return 0


class Pick(Struct, frozen=True):
    """Something that a customer has put on the counter, from either side."""

    who: str
    item: str
    holder: str
    count: Annotated[int, Meta(ge=1)]


class Trader(Rolled, frozen=True, kw_only=True):
    """While the party is with them, all of this is in plain sight."""

    noun: ClassVar[str] = "trader"

    kind: TraderKind
    description: str = ""
    settlement: str = ""
    """Where they keep a stall. One with none can be met anywhere."""
    stocked: Annotated[int, Meta(ge=0)] = 0
    """When they last had goods in."""
    favour: Annotated[int, Meta(ge=-20, le=20)] = 0
    """Steps by which haggling has moved their prices the party's way."""
    haggled: bool = False
    coin: Hundredths = 0
    credit: Hundredths = 0
    """What they owe the party, where there is no coin to give as change."""
    counter: tuple[Pick, ...] = ()

    def words(self) -> Iterable[str]:
        return self.kind, self.description

    def refers_to(self) -> Iterable[str]:
        return filter(None, [self.settlement])

    def locked(self) -> Iterable[str]:
        return "kept", "settlement", "stocked", *["credit"] * bool(self.settlement)


def market_of(world: World, trader: Trader) -> Marketplace | None:
    place = world.record(trader.settlement)
    return place if isinstance(place, Marketplace) else None


def account_of(world: World, trader: Trader) -> Trader | Marketplace:
    """Who keeps the party's credit with them."""
    return market_of(world, trader) or trader
