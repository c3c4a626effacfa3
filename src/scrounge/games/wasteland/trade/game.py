"""What a game tells this library about trade. A character or an item that is typed `Any` is of its own subclass."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from msgspec import Struct

from scrounge.forecast.odds import Odds
from scrounge.formats.toml import load
from scrounge.games.wasteland.trade.records import Trader, TraderKind
from scrounge.kit.game import Part
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


class Market(Protocol):
    """Values are counted in hundredths, so that sums are exact."""

    def worth(self, world: World, item: Any) -> int:
        """Of one, from what the players know of it and nothing else."""

    def amount(self, value: int) -> str: ...

    def open_shop(self, scene: Scene, trader: Trader) -> None:
        """Whatever a new trader needs besides stock."""

    def funds(self, trader: Trader, who: Any) -> tuple[int, int | None]:
        """What the customer can pay besides goods, and what the trader can; None is no limit."""

    def settle(self, scene: Scene, trader: Trader, who: Any, due: int) -> str:
        """Move the balance of a deal, which is due to the trader if positive, and say how."""

    def haggle(self, scene: Scene, who: Any) -> int:
        """Steps in the party's favour."""

    def haggling_odds(self, world: World, who: Any) -> Odds[int]: ...


@dataclass(frozen=True, eq=False, kw_only=True)
class TradeRules(Part):
    market: Market
    traders: Path
    premium: Callable[[World, Any], int] = lambda world, who: 0
    """Percent more that someone gets for what they sell."""


def trade_rules(world: World) -> TradeRules:
    return next(part for part in world.game.parts if isinstance(part, TradeRules))


class Lore(Struct, frozen=True):
    names: tuple[str, ...]
    quirks: tuple[str, ...]
    pitches: dict[TraderKind, tuple[str, ...]]
    traders: dict[TraderKind, tuple[str, ...]]


def lore(world: World) -> Lore:
    return load(trade_rules(world).traders, Lore)
