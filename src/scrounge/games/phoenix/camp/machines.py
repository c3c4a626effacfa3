"""Vehicles and mounts on the road, by the house rules of condition and repair (P94 to P96)."""

from fractions import Fraction

from msgspec import structs

from scrounge.dice.hero_roll import succeeds
from scrounge.errors import Refusal
from scrounge.forecast.odds import odds_of
from scrounge.games.phoenix.gear.telling import Target, tell_repair
from scrounge.games.phoenix.gear.using import odds_of_use, settle_after_use, use_item
from scrounge.games.phoenix.play.repairs import repair_target
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.gear import Gear
from scrounge.games.phoenix.rules.hindrances import explained
from scrounge.games.phoenix.rules.repair import LEAST_HOURS, levels_of_effect
from scrounge.games.wasteland.vehicles.ride import Drive
from scrounge.games.wasteland.vehicles.trip import Chassis, goes_on
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

RIDER = 75
WALK = 5
"""Kilometres an hour by road, with the usual Running."""
_USUAL = Chassis("", speed=5, seats=1, load=100, toughness=10, tank=20, economy=10)
"""For what a GM's own vehicle leaves out."""


def _drive(gear: Gear) -> Drive:
    if gear.kind == "mount":
        return "feed"
    if gear.drive:
        return "sunlight" if gear.drive == "power" else gear.drive
    return "fuel" if "Motorized" in gear.familiarity else "beast" if "Carts" in gear.familiarity else "muscle"


def chassis(world: World, item: Item) -> Chassis | None:
    gear = item.gear
    if gear.kind not in ("vehicle", "mount") and not gear.load:
        return None
    load = gear.load or _USUAL.load
    return Chassis(
        _drive(gear),
        gear.speed or _USUAL.speed,
        gear.seats or int(load // RIDER),
        load,
        gear.body or _USUAL.toughness,
        gear.tank or _USUAL.tank,
        gear.km or _USUAL.economy,
        gear.enclosed,
        goes_on(gear.goes_on, gear.name),
    )


def figures(world: World, item: Item) -> str:
    told = f"PD {item.gear.pd}, ED {item.gear.ed}{', for those inside too' * item.gear.enclosed}."
    if item.gear.usable and not (item.veiled or item.unrolled):
        told += f" Its condition is {explained(item.wear, armor=False)}."
    return told


def unfit(item: Item) -> str:
    return "has broken down, until its maintenance roll" if item.stopped and not item.plainly_broken else item.unfit


def can_drive(who: Character, item: Item) -> bool:
    return bool(who.foe) or who.profile.can_drive(item.gear.familiarity)


def part_of(gear: Gear, share: float) -> Gear:
    return structs.replace(gear, kg=round(gear.kg * share, 2), value=round(gear.value * share, 2))


def charges(item: Item) -> int:
    return 0


def spend(scene: Scene, item: Item, charges: int) -> None:
    """Nothing here runs on cells."""


def recharge(scene: Scene, item: Item) -> bool:
    return False


def holds(scene: Scene, item: Item) -> bool:
    """Each leg is one use."""
    return not item.gear.usable or (use_item(scene, item) and not scene.get(Item, item.id).stopped)


def chance_to_hold(world: World, item: Item) -> Fraction:
    return odds_of_use(world, item).chance(lambda use: use.works and not use.stopped)


def park(scene: Scene, item: Item) -> None:
    if item.maintenance:
        settle_after_use(scene, item)


def hours_to_mend(world: World, who: Character) -> float:
    return LEAST_HOURS


def work_on(scene: Scene, who: Character, what: str, target: Target, *, verb: str, rule: str) -> int:
    """A roll to repair, which is told. Gives the levels of success."""
    levels, (roll,) = scene.dice.named(f"to {verb} {what}", by=who.id).watch(levels_of_effect, target.number)
    scene.say(f"{who.name} works on {what}: {tell_repair(roll, target, levels)}", rule=rule)
    return levels


def mend(scene: Scene, who: Character, item: Item, hours: float) -> int:
    if item.plainly_broken:
        raise Refusal(f"{item.name} {item.unfit}.")
    return work_on(scene, who, item.name, repair_target(scene, who, hours, [item]), verb="mend", rule="P96")


def chance_to_mend(world: World, who: Character, item: Item, hours: float) -> Fraction:
    return odds_of(succeeds, repair_target(world, who, hours, [item]).number).chance()
