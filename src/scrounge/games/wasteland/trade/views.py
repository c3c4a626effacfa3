"""The trade page shows one stall, and the way to the others."""

from collections.abc import Iterable, Iterator, Sequence

from scrounge.games.wasteland.region.rerolling import reroll_and_lock
from scrounge.games.wasteland.trade.blocks import Group, Line, Shelf, ShopWindow, Sign, Signs, Stall
from scrounge.games.wasteland.trade.counter import counter
from scrounge.games.wasteland.trade.deals import picks_of, wares
from scrounge.games.wasteland.trade.prices import rates_of, tag, terms
from scrounge.games.wasteland.trade.records import Trader, account_of
from scrounge.games.wasteland.trade.shelves import Priced, for_sale, grouped, holdings, to_sell
from scrounge.games.wasteland.trade.trader import Meet, NewTrader, PartWays, is_trading, traders_at_hand, within_reach
from scrounge.kit.buttons import button, editable
from scrounge.kit.records import Character
from scrounge.kit.views import Block, Buttons, Section, Text
from scrounge.kit.world import World

_WINDOWS, _IN_THE_WINDOWS = 3, 36
"""The stalls and the goods that there is room for on the shared screen."""
_MET_AT_A_TAP = 8


def trade_page(world: World) -> Iterator[Block]:
    """The latest to be met on the road, or else the first in the market. It stays put while people deal."""
    if here := traders_at_hand(world):
        trader = next((each for each in reversed(here) if not each.settlement), here[0])
        yield from _others_here(world, trader)
        yield Section(f"{trader.name}, {trader.kind}", list(_stall(world, trader)))
    else:
        yield Text("There is no trader here.", "quiet")
    kept = [each for each in reversed(world.all(Trader)) if each.hidden and within_reach(world, each)]
    signs = [
        Sign(each.id, each.name, each.kind, button(world, Meet, "Meet", trader=each.id) if at < _MET_AT_A_TAP else None)
        for at, each in enumerate(kept)
    ]
    if signs:
        yield Signs("Kept for later", signs)
    yield Buttons([button(world, NewTrader, ask=["kind", "name", "hidden"], primary=not here)])


def stall(world: World, trader: Trader) -> Iterator[Block]:
    yield from _others_here(world, trader)
    yield from _stall(world, trader)


def _others_here(world: World, trader: Trader) -> Iterator[Block]:
    here = traders_at_hand(world)
    if trader in here and len(here) > 1:
        others = (each for each in here if each.id != trader.id)
        yield Signs("Also here", [Sign(each.id, each.name, each.kind + _dealing(world, each)) for each in others])


def _dealing(world: World, trader: Trader) -> str:
    customers = (world.record(id) for id in dict.fromkeys(pick.who for pick in trader.counter))
    return "".join(f" · {world.name(who)}" for who in customers if who)


def _stall(world: World, trader: Trader) -> Iterator[Block]:
    rates, here, account = rates_of(world, trader), within_reach(world, trader), account_of(world, trader)
    customers = [who for who in world.present(Character) if world.is_mine(who) and here and not trader.hidden]
    theirs = [Priced(item, rates.asked(item)) for item in wares(world, trader)]
    ours = holdings(world, rates, customers)
    counters = [
        counter(world, trader, who, theirs, [each for held in ours if who.id in held.customers for each in held.goods])
        for who in customers
    ]
    has = f" They have {rates.market.amount(trader.coin)}." if trader.coin else ""
    shelves = [to_sell(world, rates, each) for each in ours]
    yield Stall(trader.id, trader.description, for_sale(world, rates, theirs), shelves, counters)
    owes = f" {account.name} owes the party {rates.market.amount(account.credit)}." if account.credit else ""
    edit = editable(world, trader, "favour", "haggled", "coin" if trader.coin else "credit", "description")
    yield Text(f"{trader.name} {terms(world, trader)}.{has}{owes}", "quiet", rule="trade", edit=edit)
    meeting = [button(world, Meet if trader.hidden else PartWays, primary=trader.hidden, trader=trader.id)] * here
    yield Buttons([*meeting, *reroll_and_lock(world, trader)])


def on_the_screen(world: World) -> Iterable[Block]:
    return _windows(world) if is_trading(world) else ()


def in_passing(world: World) -> Iterable[Block]:
    """Stalls where nobody is dealing come after the party."""
    return () if is_trading(world) else _windows(world)


def _windows(world: World) -> Iterator[Block]:
    latest_first = traders_at_hand(world)[::-1]
    shown = sorted(latest_first, key=lambda each: not each.counter)[:_WINDOWS]
    for trader in shown:
        stock, room = wares(world, trader), _IN_THE_WINDOWS // len(shown)
        groups = _window(world, trader, room)
        counters = [counter(world, trader, who) for who in world.present(Character) if picks_of(trader, who)]
        title = f"{trader.name}, {trader.kind}"
        yield ShopWindow(title, trader.description, Shelf("", groups), max(0, len(stock) - room), counters)


def _window(world: World, trader: Trader, room: int) -> Sequence[Group]:
    """The dearest, if there is no room for all."""
    rates = rates_of(world, trader)
    priced = sorted((Priced(item, rates.asked(item)) for item in wares(world, trader)), key=lambda it: -it.each)
    return grouped(
        (rates.market.ware(it), Line(it.id, world.name(it), tag(rates.market, each, it.count, up=True), it.count))
        for it, each in priced[:room]
    )
