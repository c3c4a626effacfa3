"""A deal: put together on the counter or named outright, and struck whole or not at all."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NamedTuple

from scrounge.errors import Refusal
from scrounge.games.wasteland.belongings import among, kept_by
from scrounge.games.wasteland.camp.loads import cargo
from scrounge.games.wasteland.foes.on_table import protest_in_a_fight
from scrounge.games.wasteland.trade.game import trade_rules
from scrounge.games.wasteland.trade.prices import price
from scrounge.games.wasteland.trade.records import Pick, Trader
from scrounge.games.wasteland.trade.trader import AtHand, Customer, the_trader
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import LOOT, STASH, Character, Item, Owed
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed, several

_COUNTED = re.compile(r"(all|\d{1,7})\s*[x×]?\s+(.+)", re.IGNORECASE | re.ASCII | re.DOTALL)


class Lot(NamedTuple):
    item: Item
    number: int
    value: int
    """Of them all."""


def wares(world: World, trader: Trader) -> list[Item]:
    return [item for item in world.held_by(Item, trader.id) if not item.hidden]


def sellable(world: World, who: Character) -> list[Item]:
    """Their own gear, and what the party shares."""
    return kept_by(world, (who.id, STASH, LOOT))


def picks_of(trader: Trader, who: Character) -> list[Pick]:
    return [pick for pick in trader.counter if pick.who == who.id]


def lot_of(world: World, trader: Trader, pick: Pick) -> Lot | None:
    """None if it has been used or has changed hands since it was picked."""
    item = world.record(pick.item)
    if not isinstance(item, Item) or not item.known(world) or item.holder != pick.holder or item.count < pick.count:
        return None
    return Lot(item, pick.count, price(world, trader, item, world.get(Character, pick.who), pick.count))


def balance(trader: Trader, lots: Sequence[Lot]) -> int:
    """What is due to the trader, or from them if it is below 0."""
    return sum(lot.value if lot.item.holder == trader.id else -lot.value for lot in lots)


def obstacle(world: World, trader: Trader, who: Character, lots: Sequence[Lot]) -> str:
    """Why the deal cannot be struck, if it cannot."""
    market, due = trade_rules(world).market, balance(trader, lots)
    owing = {owed.about for owed in world.all(Owed) if owed.known(world)}
    for item, *_ in lots:
        if item.id in owing:
            return f"A roll or a choice is owed for {item.known_as()}. Settle that first."
        if item.holder != trader.id and cargo(world, item):
            return f"{item.known_as()} still has a load. Unload it first."
    purse, till = market.funds(world, trader, who)
    if due > purse:
        return f"{who.name} is {market.amount(due - purse)} short."
    if till is not None and -due > till:
        return f"{trader.name} is {market.amount(-due - till)} short."
    return ""


def strike(scene: Scene, trader: Trader, who: Character, lots: Sequence[Lot]) -> int:
    if why := obstacle(scene, trader, who, lots):
        raise Refusal(why)
    market, due = trade_rules(scene).market, balance(trader, lots)
    for item, number, value in lots:
        bought = item.holder == trader.id
        told = f"{who.name} {'buys' if bought else 'sells'} {several(item.known_as(), number)}"
        told += f" {'from' if bought else 'to'} {trader.name} for {market.amount(value)}."
        moved = scene.hand(item, who.id if bought else trader.id, number)
        way = "bought" if bought else "sold"
        scene.say(told, rule="trade", about=[moved, who, trader], event="traded", detail={"way": way})
    scene.say(market.settle(scene, trader, who, due), rule="trade")
    return due


def lots_of(world: World, trader: Trader, who: Character) -> list[Lot]:
    return [lot for pick in picks_of(trader, who) if (lot := lot_of(world, trader, pick))]


def _standing(world: World, trader: Trader, who: Character) -> str:
    due = balance(trader, lots_of(world, trader, who))
    return f" That leaves {trade_rules(world).market.amount(abs(due))} to {'pay' if due > 0 else 'get'}." if due else ""


class Offer(Action, frozen=True, kw_only=True):
    """Put something on the counter, to buy it or to sell it. Nothing changes hands until the deal is struck."""

    verb = "offer"
    title = "Put on the counter"
    page = "trade"
    open_to = "players"

    who: Customer
    item: Annotated[str, Ask("The trader's, their own, or the party's", arg=True)]
    count: Annotated[int, Ask("How many; 0 takes it off the counter", low=0, high=1_000_000)] = 1
    trader: AtHand = ""

    def apply(self, scene: Scene) -> None:
        seen = scene.seen_by(scene.seat)
        trader, who = the_trader(seen, self.trader), seen.get(Character, self.who)
        if not self.count and any(pick.item == self.item for pick in picks_of(trader, who)):
            self._set(scene, trader, self.item, ())
            scene.say(f"{who.name} takes something off the counter.")
            return
        item = among(seen, [*wares(seen, trader), *sellable(seen, who)], self.item, "item to buy or sell")
        _insist_on_enough(seen, item, self.count)
        self._set(scene, trader, item.id, [Pick(who.id, item.id, item.holder, self.count)] if self.count else ())
        what = "passes over" if not self.count else "asks for" if item.holder == trader.id else "offers"
        standing = _standing(scene.seen_by(scene.seat), scene.get(Trader, trader.id), who)
        scene.say(f"{who.name} {what} {several(item.known_as(), self.count)}.{standing}")

    def _set(self, scene: Scene, trader: Trader, item: str, picks: Sequence[Pick]) -> None:
        others = (pick for pick in trader.counter if (pick.who, pick.item) != (self.who, item))
        scene.change(trader, counter=(*others, *picks))


class Deal(Action, frozen=True, kw_only=True):
    """Strike a deal for what is on the counter, or for what is named. All of it happens, or none."""

    verb = "deal"
    title = "Strike a deal"
    passed = "The counter or the prices have changed since you looked, so no deal was struck."
    page = "trade"
    open_to = "players"

    who: Customer
    buy: Annotated[tuple[str, ...], Ask("From the trader's stock, like 'rope', '3 rations' or 'all arrows'")] = ()
    sell: Annotated[tuple[str, ...], Ask("Their own gear, or from the stash or the loot")] = ()
    trader: AtHand = ""

    @classmethod
    def shown(cls, world: World, args: Mapping[str, Any]) -> object:
        trader, who = world.record(args.get("trader", "")), world.record(args.get("who", ""))
        if isinstance(trader, Trader) and isinstance(who, Character):
            return [(lot.item.id, lot.number, lot.value) for lot in lots_of(world, trader, who)]
        return None

    def apply(self, scene: Scene) -> Facts:
        seen = scene.seen_by(scene.seat)
        trader, who = the_trader(seen, self.trader), seen.get(Character, self.who)
        protest_in_a_fight(scene)
        picks = [
            *_named(seen, who, self.buy, wares(seen, trader), f"item of {trader.name}'s"),
            *_named(seen, who, self.sell, sellable(seen, who), f"item that {who.name} can sell"),
        ]
        if not picks:
            picks = picks_of(trader, who)
            scene.change(trader, counter=tuple(pick for pick in trader.counter if pick not in picks))
        lots = [lot for pick in picks if (lot := lot_of(seen, trader, pick))]
        if not picks:
            raise Refusal(f"{who.name} has nothing on the counter. Pick something to buy or to sell.")
        if len(lots) < len(picks):
            raise Refusal("Something on the counter has been used or has changed hands. Take it off first.")
        due = strike(scene, trader, who, lots)
        scene.headline(_in_a_line(scene, trader, who, lots), about=[who, trader])
        return {"due": due / 100}


def _in_a_line(world: World, trader: Trader, who: Character, lots: Sequence[Lot]) -> str:
    """'Rook gets Rope from Mab, for Saw and 3 gp'."""
    takes, gives = (
        [several(lot.item.known_as(), lot.number) for lot in lots if (lot.item.holder == trader.id) == theirs]
        for theirs in (True, False)
    )
    takes, gives = (pile if len(pile) < 4 else [*pile[:2], f"{len(pile) - 2} more things"] for pile in (takes, gives))
    if due := balance(trader, lots):
        (gives if due > 0 else takes).append(trade_rules(world).market.amount(abs(due)))
    return f"{who.name} gets {listed(takes) or 'nothing'} from {trader.name}, for {listed(gives) or 'nothing'}"


def _named(world: World, who: Character, texts: Sequence[str], items: Sequence[Item], what: str) -> list[Pick]:
    counts: Counter[str] = Counter()
    for text in texts:
        found = None if any(world.name(item) == text for item in items) else _COUNTED.fullmatch(text)
        number, name = found.groups() if found else ("1", text)
        item = among(world, items, name, what)
        counts[item.id] += int(number) if number.isdigit() else item.count
        _insist_on_enough(world, item, counts[item.id])
    return [Pick(who.id, id, world.get(Item, id).holder, count) for id, count in (+counts).items()]


def _insist_on_enough(world: World, item: Item, count: int) -> None:
    if count > item.count:
        raise Refusal(f"{world.name(item)}: there {'is' if item.count == 1 else 'are'} only {item.count:,}.")
