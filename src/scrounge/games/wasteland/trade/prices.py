"""What a trader asks and pays, and why."""

from collections.abc import Iterable

from scrounge.games.wasteland.trade.game import trade_rules
from scrounge.games.wasteland.trade.records import Markup, Trader, market_of
from scrounge.kit.records import Character, Item
from scrounge.kit.world import World

_LEAST_SHARE = 10


def share(markups: Iterable[Markup]) -> int:
    """Of its usual value, in percent."""
    return max(_LEAST_SHARE, 100 + sum(each.percent for each in markups))


def reasons(markups: Iterable[Markup]) -> str:
    """'+50% for fuel in short supply'."""
    return ", ".join(f"{each.percent:+}% for {each.why}".replace("-", "−", 1) for each in markups)


def markups_on(world: World, trader: Trader, item: Item) -> list[Markup]:
    place = market_of(world, trader)
    return place.markups(world, trade_rules(world).market.ware(item)) if place else []


def margin(world: World, trader: Trader) -> int:
    """The percentage that they add when selling and take off when buying. It is never below 0."""
    goodwill = place.goodwill(world) if (place := market_of(world, trader)) else 0
    return min(90, max(0, world.number("trade_margin") - goodwill - trader.favour * world.number("haggle_step")))


def terms(world: World, trader: Trader) -> str:
    return f"sells at {100 + margin(world, trader)}% of value, and buys at {100 - margin(world, trader)}%"


def price(world: World, trader: Trader, item: Item, seller: Character | None = None) -> int:
    """Of one, rounded the trader's way. However good the seller, a trader never pays more than they would charge."""
    worth = trade_rules(world).market.worth(world, item) * share(markups_on(world, trader, item))
    cut = margin(world, trader)
    if item.holder == trader.id:
        return -(-worth * (100 + cut) // 10_000)
    premium = max(-100, trade_rules(world).premium(world, seller)) if seller else 0
    return worth * min((100 - cut) * (100 + premium), (100 + cut) * 100) // 1_000_000
