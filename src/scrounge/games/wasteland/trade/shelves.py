"""Goods with their prices, in groups."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scrounge.games.wasteland.belongings import kept_by
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.trade.blocks import Group, Line, Shelf
from scrounge.games.wasteland.trade.game import trade_rules
from scrounge.games.wasteland.trade.prices import Rates, reasons, share, tag
from scrounge.games.wasteland.trade.records import Ware
from scrounge.kit.records import LOOT, STASH, Character, Item
from scrounge.kit.views import Badge
from scrounge.kit.world import World

_TITLES: dict[Ware | None, str] = {
    "arms": "Arms, armor and ammunition",
    "food": "Food",
    "water": "Water",
    "medicine": "Medicine",
    "fuel": "Fuel",
    "tools": "Tools and gear",
    "transport": "Transport",
    "relics": "Relics and trinkets",
    None: "Odds and ends",
}


class Priced(NamedTuple):
    item: Item
    each: int


class Holding(NamedTuple):
    """Goods that some customers could sell, at the same prices."""

    title: str
    goods: Sequence[Priced]
    customers: Sequence[str]


def holdings(world: World, rates: Rates, customers: Sequence[Character]) -> list[Holding]:
    """What the party shares is priced once for all who would get the same for it. Then each one's own."""

    def priced(keepers: Sequence[str], premium: int) -> list[Priced]:
        return [Priced(item, rates.paid(item, premium)) for item in kept_by(world, keepers)]

    premiums = {who.id: trade_rules(world).premium(world, who) for who in customers}
    shared = [
        Holding("The loot and the stash", priced((LOOT, STASH), each), [id for id in premiums if premiums[id] == each])
        for each in dict.fromkeys(premiums.values())
    ]
    own = [Holding(f"{who.name}'s own", priced((who.id,), premiums[who.id]), [who.id]) for who in customers]
    return [*shared, *own]


def grouped(lines: Iterable[tuple[Ware | None, Line]]) -> list[Group]:
    groups = defaultdict(list)
    for ware, line in lines:
        groups[ware].append(line)
    return [
        Group(title, sorted(groups[ware], key=lambda line: line.name.casefold()))
        for ware, title in _TITLES.items()
        if ware in groups
    ]


def for_sale(world: World, rates: Rates, goods: Sequence[Priced]) -> Shelf:
    return Shelf("For sale", _groups(world, rates, goods, theirs=True))


def to_sell(world: World, rates: Rates, holding: Holding) -> Shelf:
    goods = [each for each in holding.goods if each.each]
    return Shelf(holding.title, _groups(world, rates, goods, theirs=False), holding.customers)


def _groups(world: World, rates: Rates, goods: Sequence[Priced], *, theirs: bool) -> list[Group]:
    row_of, lines = camp_rules(world).goods.row, []
    for item, each in goods:
        row, markups = row_of(world, item), rates.markups(item)
        line = Line(
            item.id,
            world.name(item),
            tag(rates.market, each, item.count, up=theirs),
            item.count,
            row.detail,
            [Badge(badge.text, badge.tone) for badge in row.badges],
            reasons(markups),
            share(markups) > 100,
            row.buttons if theirs else (),
        )
        lines.append((rates.market.ware(item), line))
    return grouped(lines)
