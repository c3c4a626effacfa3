"""The trade page. A tap puts something on the counter, and one more strikes the deal."""

from collections.abc import Iterator
from typing import Any

from msgspec import structs

from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.region.rerolling import reroll_and_lock
from scrounge.games.wasteland.trade.deals import (
    Deal,
    Offer,
    balance,
    lot_of,
    lots_of,
    obstacle,
    picks_of,
    sellable,
    wares,
)
from scrounge.games.wasteland.trade.game import trade_rules
from scrounge.games.wasteland.trade.prices import markups_on, price, reasons, terms
from scrounge.games.wasteland.trade.records import Trader, account_of
from scrounge.games.wasteland.trade.trader import Haggle, Meet, NewTrader, PartWays, traders_at_hand, within_reach
from scrounge.kit.buttons import button
from scrounge.kit.records import Character, Item
from scrounge.kit.views import Badge, Block, Button, Buttons, Card, Row, Rows, Section, Stat, Stats, Table, Text
from scrounge.kit.world import World
from scrounge.names import several


def trade_page(world: World) -> Iterator[Block]:
    for trader in (here := traders_at_hand(world)):
        yield Section(f"{trader.name}, {trader.kind}", list(stall(world, trader)))
    if not here:
        yield Text("There is no trader here.", "quiet")
    elsewhere = [
        Row(
            each.name,
            each.description,
            [Badge(each.kind, "secret")],
            [button(world, Meet, "Meet", trader=each.id)],
            each.id,
        )
        for each in world.all(Trader)
        if each.hidden and within_reach(world, each)
    ]
    if elsewhere:
        yield Section("Elsewhere", [Rows(elsewhere)])
    yield Buttons([button(world, NewTrader, ask=["kind", "name", "hidden"], primary=not here)])


def on_the_screen(world: World) -> Iterator[Block]:
    for trader in traders_at_hand(world):
        rows = [(several(world.name(item), item.count), _tag(world, trader, item)) for item in wares(world, trader)]
        yield Table(f"{trader.name}, {trader.kind}", ("For sale", "Price"), rows, trader.description)


def stall(world: World, trader: Trader) -> Iterator[Block]:
    amount = trade_rules(world).market.amount
    here, account = within_reach(world, trader), account_of(world, trader)
    customers = [who for who in world.present(Character) if world.is_mine(who) and here and not trader.hidden]
    yield Text(trader.description)
    owes = f" {account.name} owes the party {amount(account.credit)}." if account.credit else ""
    has = f" They have {amount(trader.coin)}." if trader.coin else ""
    yield Text(f"{trader.name} {terms(world, trader)}.{owes}{has}", "quiet", rule="trade")
    haggles = [
        button(world, Haggle, f"{who.name} haggles" if len(customers) > 1 else "", who=who.id, trader=trader.id)
        for who in customers
        if not trader.haggled
    ]
    meeting = [button(world, Meet if trader.hidden else PartWays, trader=trader.id)] * here
    yield Buttons([*haggles, *meeting, *reroll_and_lock(world, trader)])
    yield from (_counter(world, trader, who) for who in customers if picks_of(trader, who))
    buyer = customers[0] if len(customers) == 1 else None
    yield Section("For sale", [Rows([_ware(world, trader, item, buyer) for item in wares(world, trader)], "Sold out.")])
    for who in customers:
        rows = [_ware(world, trader, item, who) for item in sellable(world, who) if price(world, trader, item)]
        yield Section(
            f"What {who.name} can sell",
            [Rows(rows, "Nothing of value.")],
            folded=not buyer or not picks_of(trader, who),
        )


def _tag(world: World, trader: Trader, item: Item, seller: Character | None = None) -> str:
    return trade_rules(world).market.amount(price(world, trader, item, seller)) + " each" * (item.count > 1)


def _ware(world: World, trader: Trader, item: Item, who: Character | None) -> Row:
    """With no customer, its button asks for one."""
    row, buying = camp_rules(world).goods.row(world, item), item.holder == trader.id
    picked = sum(pick.count for pick in picks_of(trader, who) if pick.item == item.id) if who else 0
    args: dict[str, Any] = {"item": item.id, "trader": trader.id} | ({"who": who.id} if who else {})
    buttons = list(row.buttons) if buying else []
    if picked < item.count and not trader.hidden and within_reach(world, trader):
        buttons.append(
            button(world, Offer, "One more" if picked else "Buy" if buying else "Sell", count=picked + 1, **args)
        )
        if item.count > picked + 1:
            buttons.append(button(world, Offer, "Several", ask=["count"], count=item.count, **args))
    if who and picked and not _hitch(world, trader, who):
        buttons.append(_strike(world, trader, who))
    shared = not buying and who is not None and item.holder != who.id
    badges = [
        Badge(f"{'costs' if buying else 'fetches'} {_tag(world, trader, item, who)}"),
        *[Badge(why, "warn") for why in [reasons(markups_on(world, trader, item))] if why],
        *row.badges,
        *[Badge(world.holder_name(item.holder), "quiet")] * shared,
    ]
    return structs.replace(row, detail=row.detail * buying, badges=badges, buttons=buttons, current=bool(picked))


def _hitch(world: World, trader: Trader, who: Character) -> str:
    lots = lots_of(world, trader, who)
    return "Take off what is gone." if len(lots) < len(picks_of(trader, who)) else obstacle(world, trader, who, lots)


def _strike(world: World, trader: Trader, who: Character) -> Button:
    return button(world, Deal, "Strike the deal", primary=True, who=who.id, trader=trader.id)


def _counter(world: World, trader: Trader, who: Character) -> Card:
    market, picks = trade_rules(world).market, picks_of(trader, who)
    rows = []
    for pick in picks:
        back = [button(world, Offer, "Take off", who=who.id, item=pick.item, count=0, trader=trader.id)]
        if lot := lot_of(world, trader, pick):
            side = Badge(f"{'buy' if pick.holder == trader.id else 'sell'} for {market.amount(lot.value)}")
            rows.append(Row(several(world.name(lot.item), lot.number), badges=[side], buttons=back))
        else:
            rows.append(Row("Something that is gone", badges=[Badge("gone", "bad")], buttons=back))
    due, (purse, _) = balance(trader, lots_of(world, trader, who)), market.funds(world, trader, who)
    sums = [Stat("To pay" if due > 0 else "To get", market.amount(abs(due))), Stat("In hand", market.amount(purse))]
    why, strike = _hitch(world, trader, who), _strike(world, trader, who)
    return Card(f"{who.name}'s deal", [Rows(rows), Stats(sums), Text(why, "warn") if why else Buttons([strike])])
