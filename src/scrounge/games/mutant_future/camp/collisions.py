"""Vehicles and mounts in a fight. The sheets have no rules for it, so these are ours (M77 to M79)."""

from scrounge.games.mutant_future.camp.machines import armor_class, gear_of, hit_dice
from scrounge.games.mutant_future.combat.model.deeds import Source, Use
from scrounge.games.mutant_future.combat.model.events import Attacked, Saved
from scrounge.games.mutant_future.combat.model.state import entrant_of
from scrounge.games.mutant_future.combat.model.weapons import weapons_at_hand
from scrounge.games.mutant_future.combat.narration.headlines import headline
from scrounge.games.mutant_future.combat.tracker.legality import check_turn
from scrounge.games.mutant_future.combat.tracker.playing import befalling, carry_out
from scrounge.games.mutant_future.figures.figures import Figures
from scrounge.games.mutant_future.figures.sums import Sum
from scrounge.games.mutant_future.foes.foe import Foe
from scrounge.games.mutant_future.records import Character, Item
from scrounge.games.mutant_future.rules.abilities import modifiers
from scrounge.games.mutant_future.rules.statuses import changes
from scrounge.games.wasteland.combat.fight import change_entrants
from scrounge.games.wasteland.effects.effect import Change, Damage, Effect, Save, Status
from scrounge.games.wasteland.effects.in_force import InForce
from scrounge.games.wasteland.foes.on_table import appear
from scrounge.games.wasteland.vehicles.trip import Chassis
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

_RAM = "ram"


def ramming_dice(hit_dice: int, mph: int) -> int:
    return max(1, mph // 10 + hit_dice // 4)


def stand_in(world: World, item: Item, chassis: Chassis) -> Character:
    gear, full = gear_of(world, item), chassis.toughness
    foe = Foe(name=item.name, ac=armor_class(gear), hd=str(hit_dice(gear)), xp=0, machine=not chassis.is_mount)
    driven = InForce(source="driven", name="its driver's control", does=(Status(status="driven"),))
    hp = full - item.ride.wounds
    return Character(name=item.name, side="npc", foe=foe, hp=hp, max_hp=full, effects=(driven,), beaten=True)


def damage(stand_in: Character) -> int:
    return max(0, stand_in.max_hp - stand_in.hp * (stand_in.status != "dead"))


def wreck(scene: Scene, item: Item, chassis: Chassis, damage: int) -> None:
    if item.gear.complexity and item.grade > 1:
        scene.change(item, grade=item.grade - 1)
        scene.say(f"{item.name} falls to grade {item.grade - 1}.", rule="M77", about=[item])


def shielding(item: Item) -> tuple[Change, ...]:
    return changes(armor_class=-4)


def throw(scene: Scene, riders: list[Character], *, enclosed: bool) -> None:
    flung = befalling("a crash", Damage(dice="1d6", type="blunt"))
    thrown = befalling("a crash", Damage(dice="2d6", type="falling"), Status(status="prone"), lasts="1 round")
    carry_out(scene, flung if enclosed else thrown, *(who.id for who in riders))


def ram(scene: Scene, driver: Character, item: Item, target: Character, speed: int) -> bool:
    """It takes all of the driver's attacks in that round."""
    if hidden := [each for each in (driver, target) if each.hidden]:
        appear(scene, hidden)
    check_turn(scene, driver)
    if entrant := entrant_of(scene, driver.id):
        if entrant.used:
            scene.protest(f"{driver.name} has attacked in this round already.")
        spent = (each.id for each in weapons_at_hand(scene, driver) for _ in range(each.per_round))
        change_entrants(scene, driver.id, used=(*entrant.used, *spent, _RAM))
    figures, dice = Figures(scene, driver), ramming_dice(hit_dice(gear_of(scene, item)), speed)
    blow = Effect(does=(Damage(dice=f"{dice}d6", type="blunt"),), when="used", on="target", attack="melee")
    bonus = figures.changed(Sum().plus("DEX", modifiers(figures.abilities.DEX).to_hit), "to_hit")
    events = carry_out(scene, Use((Source(_RAM, item.name, blow),), figures.attack_base, bonus), driver.id, target.id)
    headline(scene, events)
    if hit := any(isinstance(each, Attacked) and each.who == driver.id and each.hit for each in events):
        recoil = Damage(dice=f"{(dice + 1) // 2}d6", type="blunt")
        carry_out(scene, befalling("the collision", recoil), item.ride.stand_in)
    return hit


def keeps_control(scene: Scene, driver: Character, item: Item) -> bool:
    events = carry_out(scene, befalling("", save=Save(against="stun")), driver.id)
    return all(each.saved for each in events if isinstance(each, Saved))
