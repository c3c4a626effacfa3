"""Barter: value by condition, looking an item over, and Trading."""

from fractions import Fraction
from functools import cache
from typing import Annotated

from scrounge.dice.hero_roll import margin
from scrounge.errors import Refusal
from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.phoenix.gear.inventory import glimpse, hide_condition, reveal, tell, whose
from scrounge.games.phoenix.gear.telling import Modifiers, tell_glimpse
from scrounge.games.phoenix.gear.training import best_tool, skill_named
from scrounge.games.phoenix.play.skills import roll_skill, skill_target
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules import barter
from scrounge.games.phoenix.rules.condition import Condition
from scrounge.games.phoenix.rules.found import possible_conditions, roll_condition
from scrounge.games.phoenix.rules.skills import skill_id
from scrounge.games.wasteland.effects.effect import Cure, Heal
from scrounge.games.wasteland.trade.prices import price
from scrounge.games.wasteland.trade.records import Trader, Ware, account_of
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Edited, Handed
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

TRADING = "trading"
SMALLEST = barter.BIT


def share_of_value(condition: Condition, discount: int, scrap: int) -> int:
    """In percent. A level of C counts double, and B is two levels worse than A."""
    levels = condition.a + condition.b + 2 * bool(condition.b) + 2 * condition.c
    return scrap if condition.broken else max(scrap, 100 - discount * levels)


@cache
def _unseen_share(discount: int, scrap: int) -> Fraction:
    return odds_of(roll_condition, "3d6").map(lambda each: share_of_value(each, discount, scrap)).mean()


def worth(world: World, item: Item) -> int:
    """The mean over every condition that it could have, for all that the party knows."""
    discount, scrap = world.number("wear_discount"), world.number("scrap_value")
    possible = possible_conditions(item.seen) if item.seen else (item.wear,)
    share = Fraction(sum(share_of_value(each, discount, scrap) for each in possible), len(possible))
    return round(item.gear.value * (_unseen_share(discount, scrap) if item.unrolled else share))


def ware(item: Item) -> Ware | None:
    gear = item.gear
    heals = skill_id(gear.skill) == "paramedics" or any(
        isinstance(it, Heal | Cure) for each in gear.effects for it in each.does
    )
    kinds: dict[Ware, object] = {
        "transport": gear.kind in ("vehicle", "mount"),
        "arms": gear.kind in ("weapon", "armor", "ammo"),
        "medicine": heals,
        "fuel": gear.fuel,
        "water": gear.water > gear.food,
        "food": gear.food or gear.feed,
        "tools": gear.kind in ("tool", "consumable"),
        "relics": gear.kind == "goods",
    }
    return next((kind for kind, fits in kinds.items() if fits), None)


def is_listed(world: World, item: Item) -> bool:
    return False


def in_use(item: Item) -> bool:
    return item.is_armor and item.worn


def amount(value: int) -> str:
    return barter.amount(value)


def open_shop(scene: Scene, trader: Trader) -> None:
    """There is no coin to give them."""


def funds(world: World, trader: Trader, who: Character) -> tuple[int, None]:
    return account_of(world, trader).credit // SMALLEST * SMALLEST, None


def settle(scene: Scene, trader: Trader, who: Character, due: int) -> str:
    account = account_of(scene, trader)
    credit = scene.change(account, credit=account.credit - due).credit
    if credit < SMALLEST:
        return "They shake on it, all square."
    return f"The party has {amount(credit)} in credit with {account.name}."


def _steps(made_by: int | None) -> int:
    return -1 if made_by is None else 1 + made_by // 2


def haggle(scene: Scene, who: Character) -> int:
    """Scales or a loupe are only shown, so they risk nothing (P81)."""
    return _steps(roll_skill(scene, who, TRADING, _for_show(scene, who)))


def _for_show(world: World, who: Character) -> Modifiers:
    tool = best_tool(world, who, skill_named(world, who, TRADING))
    return ((tool.gear.bonus, f"for {tool.name}"),) if tool else ()


def haggling_odds(world: World, who: Character) -> Odds[int]:
    return odds_of(margin, skill_target(world, who, TRADING, _for_show(world, who), None).number).map(_steps)


def keep_for_the_look(scene: Scene, edit: Edited) -> None:
    """A condition that the GM sets on a stall waits to be looked over, like any other."""
    before, item = edit.before, edit.after
    if isinstance(before, Item) and isinstance(item, Item) and before.unrolled and not item.unrolled:
        scene.change(item, unrolled=True, preset=True)


def look_over(scene: Scene, item: Item) -> Item:
    """What the GM has set stands. It shows at once if the player's two dice could not lead to it."""
    if not item.preset:
        return hide_condition(scene, item)
    item = scene.change(item, seen=glimpse(scene, item), unrolled=False, preset=False)
    if item.wear not in possible_conditions(item.seen):
        return reveal(scene, item)
    tell(scene, item, f"A look at {whose(scene, item)}: {tell_glimpse(item.seen)}", rule="P13")
    return item


def look_over_when_handed(scene: Scene, handed: Handed) -> None:
    if (item := scene.get(Item, handed.item.id)).unrolled:
        look_over(scene, item)


class Inspect(Action, frozen=True, kw_only=True):
    """Look over a trader's item: two dice in the open, and the GM's one in secret. Its price follows what you learn."""

    verb = "inspect"
    title = "Look it over"
    page = "trade"
    open_to = "players"

    item: Annotated[
        str, Ask("A trader's item that nobody has looked over", arg=True, pick=Item, where=lambda it: it.unrolled)
    ]

    def apply(self, scene: Scene) -> Facts:
        item = scene.get(Item, self.item)
        trader = scene.record(item.holder)
        if not isinstance(trader, Trader) or trader.hidden:
            raise Refusal(f"{item.name} is not on a stall that is here.", field="item")
        looked = look_over(scene, item)
        before, after = (price(scene, trader, each) for each in (item, looked))
        scene.say(f"Its price goes from {amount(before)} to {amount(after)}.", rule="value", about=[item])
        return {"seen": looked.seen, "condition": looked.condition, "price": after / 100}
