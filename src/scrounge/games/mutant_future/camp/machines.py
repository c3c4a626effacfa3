"""Vehicles and mounts on the road, by the sheets' rules of technology (M74 to M76)."""

from fractions import Fraction

from msgspec import structs

from scrounge.forecast.odds import odds_of
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.telling import thrown
from scrounge.games.mutant_future.gear.cells import spare_cell, swap_cell
from scrounge.games.mutant_future.play.artifacts import Prospect, attempt_in_words, prospect
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.games.mutant_future.rules.sheets import sheets
from scrounge.games.mutant_future.rules.technology import BEST_GRADE, roll_attempts, roll_works
from scrounge.games.wasteland.vehicles.trip import Chassis, goes_on
from scrounge.kit.clock import HOUR
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

RIDER = 150
_COMPLEXITY = 2
_PLAIN_WORK = 30
"""Percent, toward mending what is no artifact."""
_USUAL = Chassis("muscle", speed=3, seats=0, load=0, toughness=0, tank=5, economy=20)
"""For what a GM's own vehicle leaves out."""


def gear_of(world: World, item: Item) -> Equipment:
    """One that was stored with nothing but its load goes by its listing."""
    return item.gear if item.gear.speed else world.content(Equipment).get(item.gear.id, item.gear)


def hit_dice(gear: Equipment) -> int:
    return gear.hit_dice or min(10, 1 + gear.carries // 200)


def armor_class(gear: Equipment) -> int:
    return 7 if gear.armor_class is None else gear.armor_class


def chassis(world: World, item: Item) -> Chassis | None:
    if not (item.worked_out and (item.gear.carries or item.gear.speed)):
        return None
    gear = gear_of(world, item)
    return Chassis(
        gear.drive or _USUAL.drive,
        gear.speed or _USUAL.speed,
        gear.seats or item.gear.carries // RIDER,
        item.gear.carries,
        hit_dice(gear) * 9 // 2,
        gear.tank or _USUAL.tank,
        gear.miles or _USUAL.economy,
        gear.enclosed,
        goes_on(gear.goes_on, gear.name),
    )


def figures(world: World, item: Item) -> str:
    gear = gear_of(world, item)
    told = f"AC {armor_class(gear)}, {hit_dice(gear)} Hit Dice{', and heavy cover inside' * gear.enclosed}."
    return told + f" Grade {item.grade}." * bool(gear.complexity)


def unfit(item: Item) -> str:
    return "" if item.works else "does not work, and needs a repair"


def can_drive(who: Character, item: Item) -> bool:
    return True


def part_of(gear: Equipment, share: float) -> Equipment:
    return structs.replace(gear, weight=round(gear.weight * share, 2), gp=gear.gp and round(gear.gp * share, 2))


def charges(item: Item) -> int:
    return item.charges


def spend(scene: Scene, item: Item, charges: int) -> None:
    scene.change(item, charges=max(0, item.charges - charges))


def recharge(scene: Scene, item: Item) -> bool:
    if cell := spare_cell(scene, item):
        swap_cell(scene, item, cell)
    return cell is not None


def _grade(item: Item) -> int:
    return max(1, item.grade) if item.gear.complexity else BEST_GRADE


def holds(scene: Scene, item: Item) -> bool:
    works, (roll,) = scene.dice.named("", by=item.id).watch(roll_works, _grade(item))
    told = f"{item.name}, {thrown(roll)}, needing {sheets().works_on[_grade(item)]} or less."
    verdict, event = ("It keeps going.", "") if works else ("It breaks down.", "jammed")
    scene.say(f"{told} {verdict}", rule="M75", about=[item], event=event)
    scene.change(item, ride=structs.replace(item.ride, stalled=not works))
    return works


def chance_to_hold(world: World, item: Item) -> Fraction:
    return odds_of(roll_works, _grade(item)).chance()


def park(scene: Scene, item: Item) -> None:
    """Nothing is owed."""


def _prospect(world: World, who: Character, item: Item | None = None) -> Prospect:
    figures, bonus = Figures(world, who), Figures(world, who).technology
    if item and not item.gear.complexity:
        bonus = bonus.plus("plain work", _PLAIN_WORK * _COMPLEXITY)
    return prospect(world, _COMPLEXITY, bonus, _grade(item) if item else BEST_GRADE, speed=figures.thinking_speed)


def hours_to_mend(world: World, who: Character) -> float:
    return _prospect(world, who).seconds / HOUR


def _tries(outlook: Prospect, hours: float) -> int:
    return min(100, max(1, round(hours * HOUR) // max(1, outlook.seconds)))


def work_on(scene: Scene, who: Character, what: str, outlook: Prospect, tries: int, *, to: str, rule: str) -> bool:
    """Technology rolls until one settles it, each of which is told."""
    (last, _), rolls = scene.dice.named(to, by=who.id).watch(roll_attempts, outlook.chance, tries)
    for roll in rolls:
        told = attempt_in_words(roll, outlook, last if roll is rolls[-1] else "failure")
        scene.say(f"{who.name} works on {what}, {told}", rule=rule, about=[who])
    return last == "success"


def mend(scene: Scene, who: Character, item: Item, hours: float) -> int:
    """Success is worth two levels, so half of its hit points."""
    outlook = _prospect(scene, who, item)
    return 2 * work_on(scene, who, item.name, outlook, _tries(outlook, hours), to="to mend it", rule="M76")


def chance_to_mend(world: World, who: Character, item: Item, hours: float) -> Fraction:
    outlook = _prospect(world, who, item)
    return odds_of(roll_attempts, outlook.chance, _tries(outlook, hours)).chance(lambda run: run[0] == "success")
