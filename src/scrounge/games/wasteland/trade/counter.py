"""A customer's two piles, their balance, and what would even it up."""

from collections.abc import Sequence

from scrounge.games.wasteland.camp.loads import cargo
from scrounge.games.wasteland.trade.blocks import Counter, Laid, Pile
from scrounge.games.wasteland.trade.deals import Deal, Lot, balance, lots_of, obstacle, picks_of
from scrounge.games.wasteland.trade.game import Market, trade_rules
from scrounge.games.wasteland.trade.prices import total
from scrounge.games.wasteland.trade.records import Pick, Trader
from scrounge.games.wasteland.trade.shelves import Priced
from scrounge.games.wasteland.trade.trader import Haggle
from scrounge.kit.buttons import button
from scrounge.kit.records import Character
from scrounge.kit.world import World

_SUGGESTED = 3


def counter(
    world: World, trader: Trader, who: Character, theirs: Sequence[Priced] = (), ours: Sequence[Priced] = ()
) -> Counter:
    """What evens it up is looked for among the goods that are given."""
    market, picks, lots = trade_rules(world).market, picks_of(trader, who), lots_of(world, trader, who)
    due, (purse, till) = balance(trader, lots), market.funds(world, trader, who)
    hitch = "Something here is gone. Take it off." if len(lots) < len(picks) else obstacle(world, trader, who, lots)
    evens: list[Laid] = []
    if due > purse:
        evens = _making_up(world, market, due - purse, ours, lots, theirs=False)
    elif till is None and due < 0:  # With no coin, the change would only be credit.
        evens = _using_up(world, market, -due, theirs, lots)
    elif till is not None and -due > till:
        evens = _making_up(world, market, -due - till, theirs, lots, theirs=True)
    means = f"{'Credit' if till is None else 'Purse'}: {market.amount(purse)}"
    mine = world.is_mine(who)
    return Counter(
        who.id,
        who.name,
        _pile(world, market, [pick for pick in picks if pick.holder == trader.id], lots),
        _pile(world, market, [pick for pick in picks if pick.holder != trader.id], lots),
        f"{market.amount(abs(due))} {'to pay' if due > 0 else 'to get'}" if due else "All square",
        (due > 0) - (due < 0),
        "Change is given as credit." if till is None and due < 0 else means,
        hitch,
        evens,
        button(world, Deal, "Strike the deal", who=who.id, trader=trader.id) if mine and picks and not hitch else None,
        button(world, Haggle, who=who.id, trader=trader.id) if mine and not trader.haggled else None,
    )


def _pile(world: World, market: Market, picks: Sequence[Pick], lots: Sequence[Lot]) -> Pile:
    by_id = {lot.item.id: lot for lot in lots}
    things = [
        Laid(pick.item, world.name(lot.item), lot.number, market.amount(lot.value))
        if (lot := by_id.get(pick.item))
        else Laid(pick.item, "Something that is gone", pick.count)
        for pick in picks
    ]
    return Pile(things, market.amount(sum(by_id[pick.item].value for pick in picks if pick.item in by_id)))


def _making_up(
    world: World, market: Market, gap: int, goods: Sequence[Priced], lots: Sequence[Lot], *, theirs: bool
) -> list[Laid]:
    """What covers the gap with little to spare, or else comes nearest. Trinkets come first, and what is in use last."""
    laid, found = {lot.item.id: lot for lot in lots}, []
    for item, each in goods:
        _, had, worth = laid.get(item.id, (item, 0, 0))
        if each and had < item.count and not cargo(world, item):
            count = min(item.count, max(had + 1, -(-(gap + worth) // each)))
            if value := total(market, each, count, up=theirs) - worth:
                fits = gap <= value <= 2 * gap
                trinket = fits and not theirs and market.ware(item) == "relics"
                rank = (market.in_use(item), not fits, not trinket, abs(value - gap))
                found.append((rank, item, count, value))
    best = sorted(found, key=lambda each: each[0])[:_SUGGESTED]
    return [Laid(item.id, world.name(item), count, market.amount(value)) for _, item, count, value in best]


def _using_up(world: World, market: Market, spare: int, goods: Sequence[Priced], lots: Sequence[Lot]) -> list[Laid]:
    """The trader's goods that leave least over."""
    laid, found = {lot.item.id: lot for lot in lots}, []
    for item, each in goods:
        _, had, worth = laid.get(item.id, (item, 0, 0))
        if each and (count := min(item.count, (spare + worth) // each)) > had:
            found.append((total(market, each, count, up=True) - worth, item, count))
    best = sorted(found, key=lambda each: -each[0])[:_SUGGESTED]
    return [Laid(item.id, world.name(item), count, market.amount(value)) for value, item, count in best]
