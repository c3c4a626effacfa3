"""In a fight, a vehicle or a mount is a character that takes no turn, so that every attack of the game's can hit it."""

from typing import Annotated, Any

from scrounge.errors import Refusal
from scrounge.games.wasteland.belongings import keeper
from scrounge.games.wasteland.combat.events import FightBegan, FightEnded
from scrounge.games.wasteland.combat.fight import PARTY, Fight, side_of, the_fight
from scrounge.games.wasteland.combat.roster import InTurn, order_of
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.foes.on_table import Appeared, clear_away
from scrounge.games.wasteland.vehicles.boarding import Boarded, Which, set_down
from scrounge.games.wasteland.vehicles.driving import why_not
from scrounge.games.wasteland.vehicles.game import vehicle_rules
from scrounge.games.wasteland.vehicles.vehicle import (
    Vehicle,
    as_vehicles,
    change_ride,
    riders,
    vehicle_named,
    vehicle_now,
)
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Left
from scrounge.kit.forms import Ask
from scrounge.kit.records import LOOT, Item, active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed


def in_use(world: World) -> list[Vehicle]:
    """Those with riders, or in the fight."""
    items: list[Any] = world.all(Item)
    return as_vehicles(world, (item for item in items if item.ride.riders or item.ride.stand_in))


def bring_in(scene: Scene, vehicle: Vehicle) -> Vehicle:
    """On its driver's side, or else its owner's."""
    if vehicle.ride.stand_in or vehicle.ride.wounds >= vehicle.chassis.toughness:
        return vehicle
    fight, rules = the_fight(scene, Fight), vehicle_rules(scene)
    master = next(iter(riders(scene, vehicle)), scene.record(keeper(scene, vehicle.item)))
    side = PARTY
    if isinstance(master, Character):
        side = next((each.side for each in fight.entrants if each.id == master.id), side_of(master))
    stand_in = scene.put(rules.collisions.stand_in(scene, vehicle.item, vehicle.chassis))
    scene.say(f"{vehicle.name} is in the fight, and can be attacked.", rule="collisions", about=[vehicle.item])
    order_of(scene).take_in(scene, [stand_in], side)
    return change_ride(scene, vehicle, stand_in=stand_in.id)


def follow_riders(scene: Scene, event: FightBegan | Boarded | Appeared) -> None:
    if fight := scene.one(Fight):
        for vehicle in in_use(scene):
            if not vehicle.item.hidden and any(fight.has(who.id) and not who.hidden for who in riders(scene, vehicle)):
                bring_in(scene, vehicle)


def put_away(scene: Scene, ended: FightEnded) -> None:
    for vehicle in in_use(scene):
        if who := scene.maybe(Character, vehicle.ride.stand_in):
            clear_away(scene, who)
            if vehicle.chassis.is_mount and who.status == "dead":
                scene.use_up(vehicle.item)


def as_it_goes(scene: Scene, left: Left) -> None:
    """Its stand-in has been brought down, or is leaving with whatever damage it has."""
    for vehicle in (each for each in in_use(scene) if each.ride.stand_in == left.character.id):
        collisions = vehicle_rules(scene).collisions
        damage = collisions.damage(left.character)
        if left.how != "dead":
            change_ride(scene, vehicle, stand_in="", wounds=damage)
            continue
        thrown = riders(scene, vehicle)
        if vehicle.chassis.is_mount:
            for item in scene.held_by(Item, vehicle.id):
                scene.hand(item, LOOT)
        else:
            scene.say(
                f"{vehicle.name} will not go again as it is.", rule="collisions", about=[vehicle.item], event="broke"
            )
            collisions.wreck(scene, vehicle.item, vehicle.chassis, damage)
        _spill(scene, vehicle, thrown, all_out=True)


def _spill(scene: Scene, vehicle: Vehicle, aboard: list[Character], *, all_out: bool) -> None:
    enclosed = vehicle.chassis.enclosed
    if seen := [who for who in aboard if not who.hidden]:
        how = "Flung about inside" if enclosed else "Thrown from"
        scene.say(f"{how} {vehicle.name}: {listed(who.name for who in seen)}.", rule="collisions", about=seen)
    for who in aboard if all_out or not enclosed else ():
        set_down(scene, who.id)
    if aboard:
        vehicle_rules(scene).collisions.throw(scene, [scene.get(Character, it.id) for it in aboard], enclosed=enclosed)


class Target(Action, frozen=True, kw_only=True):
    """Put a vehicle or a mount in the fight, where it can be attacked. One with a rider is there already."""

    verb = "target-vehicle"
    title = "Put in the fight"
    page = "fight"

    vehicle: Which

    def apply(self, scene: Scene) -> None:
        vehicle = vehicle_named(scene, self.vehicle)
        if vehicle.ride.stand_in or not bring_in(scene, vehicle).ride.stand_in:
            raise Refusal(f"{vehicle.name} is {'in the fight' if vehicle.ride.stand_in else 'wrecked'} already.")


class Ram(InTurn, frozen=True, kw_only=True):
    """Run someone down, or drive into another vehicle, as the driver's attack. The rammer is damaged too."""

    verb = "ram"
    open_to = "players"

    who: Annotated[str, Ask("The driver or rider", arg=True, pick=Character, where=active, own=True)]
    target: Annotated[str, Ask("Who or what is rammed", arg=True, pick=Character, where=active)]
    speed: Annotated[int | None, Ask("In km/h in Phoenix, and mph in Mutant Future", low=1, high=300)] = None

    def apply(self, scene: Scene) -> Facts:
        the_fight(scene, Fight)
        driver, target, rules = scene.get(Character, self.who), scene.get(Character, self.target), vehicle_rules(scene)
        if not (vehicle := driven_by(scene, driver)):
            raise Refusal(f"{driver.name} is driving nothing. Get in first.", field="who")
        if target.id in (vehicle.ride.stand_in, *vehicle.ride.riders):
            raise Refusal(f"{vehicle.name} cannot ram itself, or its own riders.", field="target")
        if why := why_not(scene, vehicle):
            scene.protest(f"{vehicle.name} {why}.")
        top = int(vehicle.chassis.speed)
        if (speed := self.speed or min(top, rules.ramming_speed)) > top:
            scene.protest(f"{vehicle.name} does {top} {rules.units.speed} at most.")
        if not (vehicle := bring_in(scene, vehicle)).ride.stand_in:
            raise Refusal(f"{vehicle.name} is wrecked.")
        scene.say(
            f"{driver.name} drives {vehicle.name} at {target.name}, at {speed} {rules.units.speed}.",
            rule="collisions",
            about=[driver, target],
        )
        hit = rules.collisions.ram(scene, driver, vehicle.item, target, speed)
        aboard = riders(scene, vehicle := vehicle_now(scene, vehicle.id))
        if hit and aboard and not rules.collisions.keeps_control(scene, aboard[0], vehicle.item):
            _spill(scene, vehicle, aboard, all_out=False)
        return {"hit": hit, "speed": speed}


def driven_by(world: World, who: Character) -> Vehicle | None:
    return next((it for it in in_use(world) if [each.id for each in riders(world, it)[:1]] == [who.id]), None)
