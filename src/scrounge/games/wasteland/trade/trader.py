"""Traders: making one, meeting and parting, and haggling over their prices."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import cycle, islice
from typing import Annotated, get_args

from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds
from scrounge.games.wasteland.belongings import true_names
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.phrases import lines_of, phrase
from scrounge.games.wasteland.region.events import Arrived, Rerolling
from scrounge.games.wasteland.region.places import is_here
from scrounge.games.wasteland.trade.game import trade_rules
from scrounge.games.wasteland.trade.prices import margin, terms
from scrounge.games.wasteland.trade.records import Trader, TraderKind, market_of
from scrounge.games.wasteland.wording import free_name
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import Character, Item, in_party
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed


def at_hand(trader: Trader) -> bool:
    return not trader.hidden


def traders_at_hand(world: World) -> list[Trader]:
    return [trader for trader in world.all(Trader) if at_hand(trader) and within_reach(world, trader)]


def is_trading(world: World) -> bool:
    """A settlement's stalls stand open all day, so they count only once something is on a counter."""
    here, present = traders_at_hand(world), {who.id for who in world.present(Character)}
    return any(not each.settlement or any(pick.who in present for pick in each.counter) for each in here)


def within_reach(world: World, trader: Trader) -> bool:
    return (place := market_of(world, trader)) is None or is_here(world, place)


def _insist_on_being_there(world: World, trader: Trader) -> Trader:
    if not within_reach(world, trader):
        place = world.holder_name(trader.settlement)
        raise Refusal(f"{trader.name} keeps a stall in {place}, and the party is not there.", field="trader")
    return trader


def the_trader(world: World, id: str) -> Trader:
    traders = [world.get(Trader, id)] if id else traders_at_hand(world)
    if len(traders) != 1:
        choice = f"Say which trader: {listed((each.name for each in traders), 'or')}."
        raise Refusal(choice if traders else "There is no trader here.", field="trader")
    return _insist_on_being_there(world, traders[0])


Customer = Annotated[str, Ask("Who deals", arg=True, pick=Character, where=in_party, own=True)]
AtHand = Annotated[str, Ask("A trader who is here, if several are", pick=Trader, where=at_hand)]


def new_trader(scene: Scene, kind: TraderKind, name: str = "", settlement: str = "") -> Trader:
    """Hidden, until they are met."""
    return _make_up(scene, scene.put(Trader(hidden=True, kind=kind, settlement=settlement)), name)


def _make_up(scene: Scene, trader: Trader, name: str = "") -> Trader:
    dice, trade = scene.dice, trader.kind
    name = name or free_name(phrase(scene, "trader-names", dice), {each.name for each in scene.all(Trader)})
    pitch = phrase(scene, "stalls" if trader.settlement else "caravans", dice)
    description = f"{phrase(scene, f'{trade}-pitches', dice)} {pitch} {phrase(scene, 'trader-quirks', dice)}"
    return take_in_goods(scene, scene.change(trader, name=name, description=description), scene.number("trader_stock"))


def take_in_goods(scene: Scene, trader: Trader, rolls: int) -> Trader:
    for table in islice(cycle(lines_of(scene, f"{trader.kind}-stock")), rolls):
        camp_rules(scene).goods.stock(scene, trader.id, table)
    trade_rules(scene).market.open_shop(scene, trader)
    stock = true_names(scene.held_by(Item, trader.id))
    scene.whisper(f"{trader.name} the {trader.kind} has {stock or 'nothing'}.", rule="trade")
    return scene.change(trader, stocked=scene.clock)


def discard(scene: Scene, items: Iterable[Item]) -> None:
    for item in items:
        scene.remove(item)


def reroll(scene: Scene, rerolling: Rerolling) -> None:
    if isinstance(trader := rerolling.record, Trader):
        discard(scene, scene.held_within(Item, [trader.id]))
        _make_up(scene, scene.change(trader, counter=()))


def meet(scene: Scene, trader: Trader) -> Trader:
    trader = scene.change(_insist_on_being_there(scene, trader), hidden=False)
    scene.say(f"The party meets {trader.name}, a {trader.kind}. {trader.description}", about=[trader], event="met")
    return trader


def trade_with(scene: Scene, id: str, kind: TraderKind, description: str) -> Trader:
    """Those whom the party has come across set out their goods. `id` is of the trader that they were last time."""
    trader = scene.maybe(Trader, id) or scene.change(new_trader(scene, kind), description="")
    return scene.change(meet(scene, trader), description=description)


def part_ways(scene: Scene, trader: Trader) -> None:
    """Closing a stall for a moment is no way to haggle twice."""
    if not (trader.settlement and within_reach(scene, trader)):
        scene.change(trader, favour=0, haggled=False)
    scene.change(trader, hidden=True, counter=())


def leave_behind(scene: Scene, arrived: Arrived) -> None:
    """Nobody who was being dealt with comes along."""
    for trader in scene.all(Trader) if arrived.came_from not in ("", arrived.hex) else ():
        if not (trader.hidden or trader.settlement):
            scene.say(f"{trader.name} goes another way.", about=[trader])
        if not trader.hidden or (trader.settlement and trader.haggled):
            part_ways(scene, trader)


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
        scene.say(f"{trader.name} {'shuts up shop' if trader.settlement else 'moves on'}.", about=[trader])
        part_ways(scene, trader)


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
        scene.headline(f"{trader.name} {mood}", about=[trader])
        return {"steps": steps, "margin": margin(scene, trader)}

    def odds(self, world: World) -> Odds[int]:
        return trade_rules(world).market.haggling_odds(world, world.get(Character, self.who))

    def chance(self, world: World) -> Fraction:
        return self.odds(world).chance(lambda steps: steps > 0)
