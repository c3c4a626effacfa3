"""Vehicles and mounts in a fight, by Hero's rules as far as we have them (P97 to P99)."""

from math import log2

from msgspec import structs

from scrounge.games.hero.combat.attack import Attack
from scrounge.games.hero.combat.motion import rammer_share
from scrounge.games.hero.combat.move import Move
from scrounge.games.hero.combat.tables import maneuver_named
from scrounge.games.phoenix.combat.commands.wounds import Hurt
from scrounge.games.phoenix.combat.model.deeds import Strike
from scrounge.games.phoenix.combat.model.events import Hit, only
from scrounge.games.phoenix.combat.model.fighter import Weapon
from scrounge.games.phoenix.combat.model.state import Fight
from scrounge.games.phoenix.combat.tracker.order import claim_phase, enlist
from scrounge.games.phoenix.combat.tracker.playing import play
from scrounge.games.phoenix.foes.foe import Foe
from scrounge.games.phoenix.play.skills import roll_skill
from scrounge.games.phoenix.records import Character, Item
from scrounge.games.phoenix.rules.vocabulary import changes
from scrounge.games.wasteland.combat.fight import change_entrants
from scrounge.games.wasteland.effects.effect import Change, Status
from scrounge.games.wasteland.effects.in_force import InForce
from scrounge.games.wasteland.vehicles.trip import Chassis
from scrounge.kit.records import active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

_THROWN, _FLUNG = "4d6", "2d6"


def size(kg: float) -> int:
    """Each step doubles the mass, from 100 kg."""
    return min(20, round(log2(max(100, kg) / 100)))


def strength(kg: float) -> int:
    return 10 + 5 * size(kg)


def velocity(kmh: int) -> int:
    """Metres in a Phase at SPD 2, where top speed is noncombat movement, and so double."""
    return kmh * 5 // 6


def ramming_dice(kg: float, kmh: int) -> int:
    """A Move Through."""
    return strength(kg) // 5 + velocity(kmh) // 6


def stand_in(world: World, item: Item, chassis: Chassis) -> Character:
    gear, alive = item.gear, chassis.is_mount
    foe = Foe(
        name=item.name,
        dcv=max(0, 3 - 2 * size(gear.kg) // 3),
        spd=1,
        body=chassis.toughness,
        stun=3 * chassis.toughness,
        con=2 * chassis.toughness,
        strength=strength(gear.kg),
        pd=4 * alive,
        ed=4 * alive,
        resistant_pd=gear.pd,
        resistant_ed=gear.ed,
        automaton=not alive,
    )
    driven = InForce(source="driven", name="its driver's control", does=(Status(status="helpless"),))
    return Character(name=item.name, side="npc", foe=foe, body_lost=item.ride.wounds, effects=(driven,), beaten=True)


def damage(stand_in: Character) -> int:
    return max(stand_in.body_lost, stand_in.frame.full.body * (stand_in.status == "dead"))


def wreck(scene: Scene, item: Item, chassis: Chassis, damage: int) -> None:
    if damage >= 2 * chassis.toughness and item.gear.usable:
        scene.change(item, condition="D", seen=(), preset=False)
        scene.say(f"{item.name} is good only for parts.", rule="P97", about=[item])


def shielding(item: Item) -> tuple[Change, ...]:
    return changes(resistant_pd=item.gear.pd, resistant_ed=item.gear.ed)


def throw(scene: Scene, riders: list[Character], *, enclosed: bool) -> None:
    ids = tuple(who.id for who in riders)
    Hurt(damage=_FLUNG if enclosed else _THROWN, who=ids, cause="a crash").apply(scene)
    if not enclosed and (fight := scene.one(Fight)):
        for id in ids:
            change_entrants(scene, id, stance=structs.replace(fight.of(id).stance, prone=True))


def ram(scene: Scene, driver: Character, item: Item, target: Character, speed: int) -> bool:
    driver, target = claim_phase(scene, driver), enlist(scene, target)
    dice = ramming_dice(item.gear.kg, speed)
    attack = Attack(name=item.name, damage=f"{dice}d6", ocv=max(-20, -(velocity(speed) // 10)))
    strike = Strike(driver.id, (target.id,), weapon=Weapon(attack), move=Move(attack, maneuver_named("strike")))
    if not any(each.hits for each in only(Hit, play(scene, strike))):
        return False
    own = scene.get(Character, item.ride.stand_in)
    budges = not (target.foe and target.foe.automaton and target.foe.strength >= strength(item.gear.kg))
    if active(own):
        Hurt(damage=f"{dice * rammer_share(budges) // 100}d6", who=(own.id,), cause="the collision").apply(scene)
    return True


def keeps_control(scene: Scene, driver: Character, item: Item) -> bool:
    """With only the Transport Familiarity, it is 8-."""
    skill = "Riding" if item.gear.kind == "mount" else "Combat Driving"
    untrained = not driver.profile.skill(skill) and (driver.foe or driver.profile.can_drive(item.gear.familiarity))
    return roll_skill(scene, driver, skill, ((2 * bool(untrained), "for the Familiarity"),)) is not None
