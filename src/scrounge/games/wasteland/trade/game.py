"""What a game tells this library about trade. A character or an item that is typed `Any` is of its own subclass."""

from collections.abc import Callable
from typing import Any, Protocol

from scrounge.forecast.odds import Odds
from scrounge.games.wasteland.trade.records import Trader, Ware
from scrounge.kit.game import Part
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


class Market(Protocol):
    """Values are counted in hundredths, so that sums are exact."""

    SMALLEST: int
    """The smallest change that can be given."""

    def worth(self, world: World, item: Any) -> int:
        """Of one, from what the players know of it and nothing else."""

    def ware(self, item: Any) -> Ware | None:
        """The kind of goods that the players take it for."""

    def is_listed(self, world: World, item: Any) -> bool:
        """Whether its worth is a shop's price, with the usual margin in it already."""

    def in_use(self, item: Any) -> bool:
        """Whether it is worn or in hand, and so the last thing to sell."""

    def amount(self, value: int, /) -> str:
        """With its unit."""

    def open_shop(self, scene: Scene, trader: Trader) -> None:
        """Whatever a trader needs besides stock, when they are new or have goods in."""

    def funds(self, world: World, trader: Trader, who: Any) -> tuple[int, int | None]:
        """What the customer can pay besides goods, and what the trader can; None is no limit."""

    def settle(self, scene: Scene, trader: Trader, who: Any, due: int) -> str:
        """Move the balance of a deal, which is due to the trader if positive, and say how."""

    def haggle(self, scene: Scene, who: Any) -> int:
        """Steps in the party's favour."""

    def haggling_odds(self, world: World, who: Any) -> Odds[int]: ...


class TradeRules(Part, frozen=True, kw_only=True):
    market: Market
    premium: Callable[[World, Any], int] = lambda world, who: 0
    """Percent more that someone gets for what they sell."""


def trade_rules(world: World) -> TradeRules:
    return world.game.part(TradeRules)
