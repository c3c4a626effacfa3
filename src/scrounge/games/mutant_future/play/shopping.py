"""Coins, and what they buy at the sheet's prices."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from scrounge.errors import Refusal
from scrounge.games.mutant_future.figures.fields import Adventurer, Anyone
from scrounge.games.mutant_future.figures.lists import ware_names, wares
from scrounge.games.mutant_future.figures.telling import tell
from scrounge.games.mutant_future.gear.carrying import burden, receive, tell_of
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.coins import change_from, copper, money, read_money
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.wasteland.trade.sellers import NO_SELLER, dearest, sellers
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import LOOT, STASH, active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import match, several

Ware = Annotated[str, Ask("From the price lists", arg=True, suggest=ware_names)]
Count = Annotated[int, Ask("How many", low=1, high=1_000)]
Money = Annotated[str, Ask("Like 12 gp 5 sp", arg=True)]
Holder = Annotated[
    str, Ask("Someone living, the stash or the loot", pick=Character, where=active, places=(STASH, LOOT))
]


def ware(world: World, typed: str) -> Equipment:
    by_id = next((gear for gear in wares(world) if gear.id == typed), None)
    return by_id or match(typed, wares(world), "item on the price lists", lambda gear: gear.name)


def price_of(gear: Equipment, count: int = 1) -> int:
    return copper(gear.gp or 0) * count


def pay(scene: Scene, character: Character, price: int) -> str:
    """Take the price from a purse, and say what was handed over and what is left."""
    purse = scene.get(Character, character.id).copper
    if price > purse:
        raise Refusal(f"That is {money(price)}, and {character.name} has only {money(purse)}.")
    scene.change(character, copper=purse - price)
    change = change_from(purse, price)
    broken = f"hands over {money(price + change)}, gets {money(change)} in change, and " if change else ""
    return f"{character.name} {broken}has {money(purse - price)} left"


class Buy(Action, frozen=True, kw_only=True):
    """Buy from the sheet's price lists, at the prices of the place."""

    verb = "buy"
    page = "shop"
    passed = "The price has changed since you looked, so nothing was bought."
    open_to = "players"

    who: Adventurer
    item: Ware
    count: Count = 1

    @classmethod
    def shown(cls, world: World, args: Mapping[str, Any]) -> object:
        gear = next((gear for gear in wares(world) if gear.id == args.get("item")), None)
        return dearest(sellers(world).rates, Item.of(gear))[0] if gear else None

    def apply(self, scene: Scene) -> Facts:
        character, gear = scene.get(Character, self.who), ware(scene, self.item)
        open_here, rates = sellers(scene)
        if not open_here:
            scene.protest(NO_SELLER)
        price = dearest(rates, Item.of(gear))[0] * self.count
        paid = pay(scene, character, price)
        item = receive(scene, gear, character.id, self.count)
        bought = f"{character.name} buys {several(gear.name, self.count)} for {money(price)}."
        tell(scene, character, bought, rule="prices", about=[item], event="bought")
        tell(scene, character, f"{paid}. Now {burden(scene, character)}.")
        return {"price": money(price), "left": money(character.copper - price)}


def _every_item(world: World) -> Iterable[str]:
    return (gear.name for gear in world.content(Equipment).values()) if world.seat.is_gm else ()


class Grant(Action, frozen=True, kw_only=True):
    """Give someone an item from the lists for nothing. An artifact comes working and understood."""

    verb = "grant"
    title = "Grant an item"
    page = "party"

    item: Annotated[str, Ask("From the lists", arg=True, suggest=_every_item)]
    to: Holder = STASH
    count: Count = 1

    def apply(self, scene: Scene) -> None:
        item = receive(scene, scene.listing(Equipment, self.item, "item"), self.to, self.count)
        told = f"{several(item.name, self.count)} goes to {scene.holder_name(self.to)}."
        tell_of(scene, item, told, event="found")


class GiveCoins(Action, frozen=True, kw_only=True):
    """Put coins in someone's purse, with no experience for them."""

    verb = "coins"
    title = "Give coins"
    page = "party"

    who: Anyone
    amount: Money

    def apply(self, scene: Scene) -> Facts:
        character, amount = scene.get(Character, self.who), read_money(self.amount)
        character = scene.change(character, copper=character.copper + amount)
        tell(scene, character, f"{character.name} gets {money(amount)}, and has {money(character.copper)}.")
        return {"money": money(character.copper)}


class Pay(Action, frozen=True, kw_only=True):
    """Spend coins, or hand them to someone."""

    verb = "pay"
    page = "party"
    open_to = "players"

    who: Anyone
    amount: Money
    to: Annotated[str, Ask("Someone living, if they are to keep it", pick=Character, where=active)] = ""

    def apply(self, scene: Scene) -> Facts:
        payer, amount = scene.get(Character, self.who), read_money(self.amount)
        if self.to == self.who:
            raise Refusal(f"{payer.name} already has those coins.", field="to")
        paid = pay(scene, payer, amount)
        payees = [scene.get(Character, self.to)] if self.to else []
        for payee in payees:
            scene.change(payee, copper=payee.copper + amount)
        to = "".join(f" to {payee.name}" for payee in payees)
        tell(scene, payer, f"{payer.name} pays {money(amount)}{to}. {paid}.", rule="prices", about=payees)
        return {"money": money(payer.copper - amount)}
