"""Prices in coin, and the reaction roll that moves them."""

from fractions import Fraction

from scrounge.forecast.odds import Odds, odds_of
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.figures.telling import modified
from scrounge.games.mutant_future.play.reactions import social_modifier
from scrounge.games.mutant_future.play.shopping import pay
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.coins import copper, money
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.reactions import roll_reaction
from scrounge.games.mutant_future.rules.sheets import Attitude
from scrounge.games.mutant_future.rules.technology import BEST_GRADE
from scrounge.games.wasteland.effects.effect import Cure, Heal
from scrounge.games.wasteland.trade.records import Trader, Ware
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

SMALLEST = 1

_STEPS: dict[Attitude, int] = {"friendly": 4, "indifferent": 2, "neutral": 0, "unfriendly": -2, "hostile": -4}


def worth(world: World, item: Item) -> int:
    gear = item.gear
    if not item.worked_out:
        return copper(world.number("curio_price") * gear.complexity)
    new = copper(world.number("unlisted_price") if gear.gp is None else gear.gp)
    graded = max(0, 100 - world.number("grade_discount") * (BEST_GRADE - item.grade))
    left = Fraction(min(item.charges, gear.charges), gear.charges) if gear.kind == "ammunition" and gear.charges else 1
    return round(Fraction(new * (graded if item.works else world.number("scrap_value")), 100) * left)


def ware(item: Item) -> Ware | None:
    gear = item.gear
    if not item.worked_out:
        return "relics"
    kinds: dict[Ware, object] = {
        "transport": gear.carries or gear.speed,
        "arms": gear.kind != "gear",
        "medicine": gear.heals or any(isinstance(it, Heal | Cure) for each in gear.effects for it in each.does),
        "fuel": gear.fuel,
        "water": gear.water > gear.food,
        "food": gear.food or gear.feed,
        "relics": gear.complexity,
    }
    return next((kind for kind, fits in kinds.items() if fits), "tools")


def is_listed(world: World, item: Item) -> bool:
    return item.worked_out and item.gear.for_sale and item.gear.id in world.content(Equipment)


def in_use(item: Item) -> bool:
    return item.equipped


def premium(world: World, who: Character) -> int:
    return Figures(world, who).figure("selling").whole


def amount(value: int) -> str:
    return money(value)


def open_shop(scene: Scene, trader: Trader) -> None:
    scene.change(trader, coin=max(trader.coin, copper(scene.number("trader_coin"))))


def funds(world: World, trader: Trader, who: Character) -> tuple[int, int]:
    return who.copper, trader.coin


def settle(scene: Scene, trader: Trader, who: Character, due: int) -> str:
    scene.change(trader, coin=trader.coin + due)
    if due > 0:
        return f"That comes to {money(due)}. {pay(scene, who, due)}."
    purse = scene.change(who, copper=who.copper - due).copper
    return f"{who.name} gets {money(-due)}, and has {money(purse)}." if due else "They shake on it, all square."


def _charm(world: World, who: Character) -> Sum:
    figures = Figures(world, who)
    return figures.changed(Sum() if who.foe else social_modifier(figures.abilities.CHA, None, None), "reaction")


def haggle(scene: Scene, who: Character) -> int:
    charm = _charm(scene, who)
    reaction, rolls = scene.dice.named("to haggle", by=who.id).watch(roll_reaction, charm.total)
    scene.say(f"{who.name} haggles, {modified(rolls[0], charm)}: {reaction.attitude}.", rule="reaction", about=[who])
    return _STEPS[reaction.attitude]


def haggling_odds(world: World, who: Character) -> Odds[int]:
    return odds_of(roll_reaction, _charm(world, who).total).map(lambda reaction: _STEPS[reaction.attitude])
