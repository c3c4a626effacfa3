"""What a trader asks and pays, and why. Every rounding goes the trader's way, so none makes money."""

from collections.abc import Iterable

from scrounge.games.wasteland.trade.game import Market, trade_rules
from scrounge.games.wasteland.trade.records import Marketplace, Markup, Trader, Ware, market_of
from scrounge.kit.records import Character, Item
from scrounge.kit.world import World

_LEAST_SHARE = 10


def share(markups: Iterable[Markup]) -> int:
    """Of its usual value, in percent."""
    return max(_LEAST_SHARE, 100 + sum(each.percent for each in markups))


def reasons(markups: Iterable[Markup]) -> str:
    """'+50% for fuel in short supply'."""
    return ", ".join(f"{each.percent:+}% for {each.why}".replace("-", "−", 1) for each in markups)


def rounded(top: int, bottom: int, *, up: bool) -> int:
    """So many hundredths as a price is said: whole from 10, in halves from 3, and in tenths from a half."""
    step = 100 if top >= 1000 * bottom else 50 if top >= 300 * bottom else 10 if top >= 50 * bottom else 1
    return (-(-top // (bottom * step)) if up else top // (bottom * step)) * step


def total(market: Market, each: int, count: int, *, up: bool) -> int:
    """Of several, in the smallest change that there is."""
    return (-(-each * count // market.SMALLEST) if up else each * count // market.SMALLEST) * market.SMALLEST


def tag(market: Market, each: int, count: int, *, up: bool) -> str:
    """The price on a stack. What is too cheap to make change for goes by the ten."""
    if count > 1 and each % market.SMALLEST:
        lot = min(count, market.SMALLEST)
        return f"{lot} for {market.amount(total(market, each, lot, up=up))}"
    return market.amount(total(market, each, 1, up=up)) + " each" * (count > 1)


class Rates:
    """The prices of a place, after so many steps of haggling."""

    def __init__(self, world: World, place: Marketplace | None, favour: int = 0) -> None:
        self._world, self._place, self._usual = world, place, world.number("trade_margin")
        self._markups: dict[Ware | None, list[Markup]] = {}
        self.market = trade_rules(world).market
        eased = (place.goodwill(world) if place else 0) + favour * world.number("haggle_step")
        self.margin = min(90, max(0, self._usual - eased))
        """The percentage that is added when selling and taken off when buying."""

    def markups(self, item: Item) -> list[Markup]:
        if (ware := self.market.ware(item)) not in self._markups:
            self._markups[ware] = self._place.markups(self._world, ware) if self._place else []
        return self._markups[ware]

    def asked(self, item: Item) -> int:
        """For one. Rounding never lifts it above a price that is printed in the rules."""
        worth, listed = self.market.worth(self._world, item), self.market.is_listed(self._world, item)
        top, bottom = share(self.markups(item)) * (100 + self.margin), 100 * (100 + self._usual * listed)
        asked = rounded(worth * top, bottom, up=True)
        return min(worth, asked) if listed and top <= bottom else asked

    def paid(self, item: Item, premium: int = 0) -> int:
        """For one. However good the seller, it is never more than would be asked."""
        worth, listed = self.market.worth(self._world, item), self.market.is_listed(self._world, item)
        rate = min((100 - self.margin) * (100 + max(-100, premium)), (100 + self.margin) * 100)
        return rounded(worth * share(self.markups(item)) * rate, 10_000 * (100 + self._usual * listed), up=False)


def rates_of(world: World, trader: Trader) -> Rates:
    return Rates(world, market_of(world, trader), trader.favour)


def margin(world: World, trader: Trader) -> int:
    return rates_of(world, trader).margin


def terms(world: World, trader: Trader) -> str:
    cut = margin(world, trader)
    return f"sells at {100 + cut}% of value, and buys at {100 - cut}%"


def price(world: World, trader: Trader, item: Item, seller: Character | None = None, count: int = 1) -> int:
    """What is asked for so many of the trader's own, or paid for so many of anyone else's."""
    rates, theirs = rates_of(world, trader), item.holder == trader.id
    if theirs:
        return total(rates.market, rates.asked(item), count, up=True)
    each = rates.paid(item, trade_rules(world).premium(world, seller) if seller else 0)
    return total(rates.market, each, count, up=False)
