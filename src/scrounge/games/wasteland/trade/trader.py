"""Traders: making one, meeting and parting, and haggling over their prices."""

from fractions import Fraction
from itertools import cycle, islice
from typing import Annotated, get_args

from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.trade.game import lore, trade_rules
from scrounge.games.wasteland.trade.records import Trader, TraderKind
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import Character, Item, in_party
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed, several


def margin(world: World, trader: Trader) -> int:
    """The percentage that they add when selling and take off when buying. It is never below 0."""
    return min(90, max(0, world.number("trade_margin") - trader.favour * world.number("haggle_step")))


def terms(world: World, trader: Trader) -> str:
    return f"sells at {100 + margin(world, trader)}% of value, and buys at {100 - margin(world, trader)}%"


def price(world: World, trader: Trader, item: Item, seller: Character | None = None) -> int:
    """Of one, rounded the trader's way. However good the seller, a trader never pays more than they would charge."""
    worth = trade_rules(world).market.worth(world, item)
    if item.holder == trader.id:
        return -(-worth * (100 + margin(world, trader)) // 100)
    premium = max(-100, trade_rules(world).premium(world, seller)) if seller else 0
    return worth * min((100 - margin(world, trader)) * (100 + premium), (100 + margin(world, trader)) * 100) // 10_000


def at_hand(trader: Trader) -> bool:
    return not trader.hidden


def traders_at_hand(world: World) -> list[Trader]:
    return list(filter(at_hand, world.all(Trader)))


def the_trader(world: World, id: str) -> Trader:
    traders = [world.get(Trader, id)] if id else traders_at_hand(world)
    if len(traders) != 1:
        choice = f"Say which trader: {listed((each.name for each in traders), 'or')}."
        raise Refusal(choice if traders else "There is no trader here.", field="trader")
    return traders[0]


Customer = Annotated[str, Ask("Who deals", arg=True, pick=Character, where=in_party, own=True)]
AtHand = Annotated[str, Ask("A trader who is here, if several are", pick=Trader, where=at_hand)]


def new_trader(scene: Scene, kind: TraderKind, name: str = "") -> Trader:
    """Hidden, until they are met."""
    dice, taken = scene.dice, {each.name for each in scene.all(Trader)}
    name = name or dice.pick([each for each in lore(scene).names if each not in taken] or lore(scene).names)
    description = f"{dice.pick(lore(scene).pitches[kind])} {dice.pick(lore(scene).quirks)}"
    trader = scene.put(Trader(name=name, hidden=True, kind=kind, description=description))
    for table in islice(cycle(lore(scene).traders[kind]), scene.number("trader_stock")):
        camp_rules(scene).goods.stock(scene, trader.id, table)
    trade_rules(scene).market.open_shop(scene, trader)
    stock = listed(several(item.name, item.count) for item in scene.held_by(Item, trader.id))
    scene.whisper(f"{name} the {kind} has {stock or 'nothing'}.", rule="trade")
    return scene.get(Trader, trader.id)


def meet(scene: Scene, trader: Trader) -> Trader:
    trader = scene.change(trader, hidden=False)
    scene.say(f"The party meets {trader.name}, a {trader.kind}. {trader.description}", about=[trader], event="met")
    return trader


class NewTrader(Action, frozen=True, kw_only=True):
    """Make a trader with stock."""

    verb = "trader"
    title = "Make a trader"
    page = "trade"
    invents = True

    kind: Annotated[TraderKind | None, Ask("Any, unless given", arg=True)] = None
    name: Annotated[str, Ask("Made up, unless given")] = ""
    hidden: Annotated[bool, Ask("Keep them for later")] = False

    def apply(self, scene: Scene) -> Facts:
        trader = new_trader(scene, self.kind or scene.dice.pick(get_args(TraderKind)), self.name[:200])
        if not self.hidden:
            meet(scene, trader)
        stock = [{"id": item.id, "name": item.name, "count": item.count} for item in scene.held_by(Item, trader.id)]
        return {"id": trader.id, "name": trader.name, "stock": stock}


class Meet(Action, frozen=True, kw_only=True):
    """The party meets a trader who was kept for later, or meets one again."""

    verb = "meet"
    title = "Meet a trader"
    page = "trade"

    trader: Annotated[str, Ask("A trader who is elsewhere", arg=True, pick=Trader, where=lambda each: each.hidden)]

    def apply(self, scene: Scene) -> None:
        meet(scene, scene.get(Trader, self.trader))


class PartWays(Action, frozen=True, kw_only=True):
    """A trader moves on. They keep their stock for the next meeting, when the haggling starts afresh."""

    verb = "part-ways"
    page = "trade"

    trader: Annotated[str, Ask("A trader who is here, if several are", arg=True, pick=Trader, where=at_hand)] = ""

    def apply(self, scene: Scene) -> None:
        trader = the_trader(scene, self.trader)
        scene.say(f"{trader.name} moves on.", about=[trader])
        scene.change(trader, hidden=True, favour=0, haggled=False, counter=())


class Haggle(Action, frozen=True, kw_only=True):
    """Try to move a trader's prices. The party gets one try at each meeting."""

    verb = "haggle"
    page = "trade"
    open_to = "players"

    who: Customer
    trader: AtHand = ""

    def apply(self, scene: Scene) -> Facts:
        trader = the_trader(scene, self.trader)
        if trader.haggled:
            scene.protest(f"{trader.name} has been haggled with already.")
        steps = trade_rules(scene).market.haggle(scene, scene.get(Character, self.who))
        trader = scene.change(trader, favour=steps, haggled=True)
        mood = "gives ground" if steps > 0 else "takes offence" if steps else "does not budge"
        scene.say(f"{trader.name} {mood}, {terms(scene, trader)}.", rule="haggling", about=[trader])
        return {"steps": steps, "margin": margin(scene, trader)}

    def odds(self, world: World) -> Odds[int]:
        return trade_rules(world).market.haggling_odds(world, world.get(Character, self.who))

    def chance(self, world: World) -> Fraction:
        return self.odds(world).chance(lambda steps: steps > 0)
