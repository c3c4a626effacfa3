"""A settlement's services, paid for in credit and in trinkets."""

from collections import Counter
from collections.abc import Sequence

from scrounge.errors import Refusal
from scrounge.games.phoenix.camp.bodies import regain
from scrounge.games.phoenix.camp.market import amount, ware
from scrounge.games.phoenix.creation.generating import recruit
from scrounge.games.phoenix.creation.generator import Wanted
from scrounge.games.phoenix.gear.inventory import reveal, set_condition, tell, whose
from scrounge.games.phoenix.play.finds import stow
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.condition import Condition
from scrounge.games.phoenix.rules.gear import Gear, Owned
from scrounge.games.phoenix.rules.hindrances import explained
from scrounge.games.phoenix.rules.repair import mendable, mended
from scrounge.games.wasteland.belongings import kept_by
from scrounge.games.wasteland.people.records import Settlement
from scrounge.games.wasteland.trade.prices import Rates, total
from scrounge.kit.records import LOOT, STASH
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed, lowered, several

MECHANICS_LEVELS = 3

Lot = tuple[Item, int, int]
"""With how many, and what they fetch."""


def _is_a_trinket(item: Item) -> bool:
    """It has no use but to be traded, and nobody has written on it."""
    gear = item.gear
    return ware(item) == "relics" and not (gear.effects or gear.supplies or gear.load or item.paid or item.remarks)


def _barter(world: World, town: Settlement, payers: Sequence[Character], price: int) -> list[Lot]:
    """What makes up the price after any credit, at a trader's rates and with little to spare."""
    rates = Rates(world, town)
    short = price - total(rates.market, town.credit, 1, up=False)
    gear = [world.get(Item, each.id) for each in kept_by(world, (STASH, LOOT, *(who.id for who in payers)))]
    left = [(item, each) for item in filter(_is_a_trinket, gear) if (each := rates.paid(item))]
    lots: list[Lot] = []
    while short > 0 and left:
        counts = [(item, min(item.count, -(-short // each)), each) for item, each in left]
        enough = [lot for lot in counts if lot[1] * lot[2] >= short]
        item, count, each = (min if enough else max)(enough or counts, key=lambda lot: lot[1] * lot[2])
        lots.append((item, count, total(rates.market, each, count, up=False)))
        short, left = short - lots[-1][2], [it for it in left if it[0] is not item]
    if short > 0:
        raise Refusal(f"Credit and trinkets are {amount(short)} short. Sell something at the market first.")
    return lots


def _in_words(town: Settlement, lots: Sequence[Lot]) -> str:
    counts = Counter[str]()
    for item, count, _ in lots:
        counts[item.name] += count
    return listed(["credit"] * bool(town.credit) + [several(name, count) for name, count in counts.items()])


def bill(world: World, town: Settlement, payers: Sequence[Character], price: int) -> str:
    return f"It takes {_in_words(town, _barter(world, town, payers, price))}." if price else ""


def charge(scene: Scene, town: Settlement, payers: Sequence[Character], price: int) -> None:
    if price:
        lots = _barter(scene, town, payers, price)
        for item, count, _ in lots:
            scene.use_up(item, count)
        credit = scene.change(town, credit=town.credit + sum(lot[2] for lot in lots) - price).credit
        left = f" The party has {amount(credit)} in credit there." * bool(credit)
        scene.say(f"Paid with {_in_words(town, lots)}.{left}", rule="town-credit")


def reward(scene: Scene, town: Settlement | None, value: int) -> str:
    if town:
        credit = scene.change(town, credit=scene.get(Settlement, town.id).credit + value).credit
        scene.say(f"The party has {amount(credit)} in credit with {town.name}.", rule="town-credit")
        return f"in credit, good only in {lowered(town.name)}"
    if value:
        goods = Gear(name="Trade goods", description="Salt, needles, wire and tobacco.", value=1, kg=0.1)
        sell(scene, goods, -(-value // 100))
        scene.say(f"Into the stash: trade goods worth {amount(value)}.", rule="town-credit")
    return "in trade goods" * bool(value)


def sell(scene: Scene, gear: Gear, count: int) -> None:
    stow(scene, STASH, Owned(**gear.figures(), count=count, worn=False))


def heal(scene: Scene, who: Character) -> None:
    regain(scene, who, -(-who.frame.full.body // 2), "is stitched up")


def overhauled(condition: Condition) -> Condition:
    """Each level comes off the highest letter. As with any repair, none goes below 1."""
    for _ in range(MECHANICS_LEVELS):
        if letters := mendable(condition):
            condition = mended(condition, max(letters, key=condition.level))
    return condition


def repair_told(item: Item) -> str:
    if item.veiled or item.unrolled or item.stopped or not mendable(item.wear):
        return ""
    return f"from {item.wear} to {overhauled(item.wear)}"


def repair(scene: Scene, item: Item) -> None:
    item = set_condition(scene, item, overhauled(item.wear))
    told = f"{whose(scene, item)} comes back {explained(item.wear, item.is_armor)}."
    tell(scene, item, told, rule="town-credit", event="mended")


def is_puzzling(item: Item) -> bool:
    return bool(item.seen)


def explain(scene: Scene, item: Item) -> None:
    reveal(scene, item)


def employer(world: World, payers: Sequence[Character]) -> Character:
    if not payers:
        raise Refusal("Nobody is here to do the hiring.")
    return payers[0]


def hire(scene: Scene, employer: Character) -> None:
    hand = recruit(scene, Wanted(scene.number("hireling_points"), "Topsider"), "party")
    scene.say(f"{hand.name} joins the party as a hired hand.", rule="town-credit", about=[hand])
