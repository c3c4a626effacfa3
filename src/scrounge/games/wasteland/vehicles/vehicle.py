"""A vehicle or a mount as it stands in a campaign: who is aboard, what it carries, and how it would go."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from msgspec import structs

from scrounge.games.wasteland.belongings import among, keeper
from scrounge.games.wasteland.camp.loads import burden
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.vehicles.game import vehicle_rules
from scrounge.games.wasteland.vehicles.ride import Ride
from scrounge.games.wasteland.vehicles.trip import WORKING_HOURS, Chassis, Going, cruising_speed, going
from scrounge.kit.records import STASH, Item, active
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import counted

TOO_WEAK = 3
"""The days without feed after which a mount will not go."""


class Vehicle(NamedTuple):
    item: Any
    chassis: Chassis

    @property
    def id(self) -> str:
        return str(self.item.id)

    @property
    def name(self) -> str:
        return str(self.item.known_as())

    @property
    def ride(self) -> Ride:
        ride: Ride = self.item.ride
        return ride


def as_vehicles(world: World, items: Iterable[Item]) -> list[Vehicle]:
    machines = vehicle_rules(world).machines
    return [Vehicle(item, chassis) for item in items if (chassis := machines.chassis(world, item))]


def fleet(world: World) -> list[Vehicle]:
    """The party's."""
    return list(world.built(_fleet))


def _fleet(world: World) -> list[Vehicle]:
    ours = {STASH, *(who.id for who in world.party(Character))}
    found = as_vehicles(world, world.all(Item))
    return [each for each in found if keeper(world, each.item) in ours and each.item.known(world)]


def vehicle_names(world: World) -> list[str]:
    return [world.full_name(each.item) for each in fleet(world)]


def vehicle_named(world: World, typed: str) -> Vehicle:
    """Any of the party may use what is the party's, and the GM anyone's. It comes as `world` has it."""
    seen = world.seen_by(world.seat)
    mine = fleet(seen)
    if seen.seat.is_gm and (seen.record(typed) or not any(typed.casefold() in it.name.casefold() for it in mine)):
        mine = as_vehicles(seen, seen.all(Item))
    return vehicle_now(world, among(seen, [each.item for each in mine], typed, "vehicle or mount").id)


def vehicle_now(world: World, id: str) -> Vehicle:
    return as_vehicles(world, [world.get(Item, id)])[0]


def change_ride(scene: Scene, vehicle: Vehicle, **values: object) -> Vehicle:
    """Change its ride. One of a stack is parted from the rest first."""
    item: Any = scene.get(Item, vehicle.id)
    if item.count > 1:
        scene.put(structs.replace(item, id="", count=item.count - 1, ride=Ride(wounds=item.ride.wounds)))
    return vehicle._replace(item=scene.change(item, count=1, ride=structs.replace(item.ride, **values)))


def riders(world: World, vehicle: Vehicle) -> list[Character]:
    aboard = map(world.record, vehicle.ride.riders)
    return [who for who in aboard if isinstance(who, Character) and active(who)]


def ridden_by(world: World, id: str) -> list[Vehicle]:
    items: list[Any] = world.all(Item)
    return as_vehicles(world, (item for item in items if id in item.ride.riders))


def damage(world: World, vehicle: Vehicle) -> int:
    stand_in = world.record(vehicle.ride.stand_in)
    return vehicle_rules(world).collisions.damage(stand_in) if stand_in else vehicle.ride.wounds


def weight_aboard(world: World, vehicle: Vehicle) -> float:
    seen = [who for who in riders(world, vehicle) if not who.hidden]
    return burden(world, vehicle.item) + len(seen) * vehicle_rules(world).units.rider


def why_stopped(world: World, vehicle: Vehicle) -> str:
    """Why it cannot go at all, if it cannot."""
    mount, ride = vehicle.chassis.is_mount, vehicle.ride
    if unfit := vehicle_rules(world).machines.unfit(vehicle.item):
        return unfit
    if damage(world, vehicle) >= vehicle.chassis.toughness:
        return "is too badly hurt to go" if mount else "is wrecked"
    if ride.stalled:
        return "is lame" if mount else "has broken down"
    if ride.unfed >= TOO_WEAK:
        return f"has had no feed for {counted(ride.unfed, 'day')}, and will not go"
    return "needs a fit mount to pull it" if vehicle.chassis.drive == "beast" and not team(world, vehicle) else ""


def team(world: World, vehicle: Vehicle) -> Vehicle | None:
    """The party's freshest mount, and of those the strongest."""
    if vehicle.chassis.drive != "beast":
        return None
    fit = [it for it in fleet(world) if it.chassis.is_mount and not why_stopped(world, it)]
    return max(fit, key=lambda it: (how_it_goes(world, it).range > 0, it.chassis.load), default=None)


def slowed_by(world: World, vehicle: Vehicle) -> list[str]:
    """Each halves its speed."""
    holds = {
        "overloaded": weight_aboard(world, vehicle) > vehicle.chassis.load,
        "badly damaged": 2 * damage(world, vehicle) >= vehicle.chassis.toughness,
        "unfed": vehicle.ride.unfed > 0,
    }
    aboard = riders(world, vehicle)
    holds["in unpracticed hands"] = bool(aboard) and not vehicle_rules(world).machines.can_drive(
        aboard[0], vehicle.item
    )
    return [why for why, so in holds.items() if so]


def how_it_goes(world: World, vehicle: Vehicle, walk: float = 0, hours: float = WORKING_HOURS) -> Going:
    """With nobody aboard, it is led or pushed at a `walk`, if that is brisk. A wagon goes as its mount does."""
    rules, chassis = vehicle_rules(world), vehicle.chassis
    walk, leg = max(walk, rules.units.walk), world.number("breakdown_distance")
    speed = cruising_speed(chassis, walk)
    if not riders(world, vehicle) and chassis.is_living:
        speed = min(speed, walk)
    charges = rules.machines.charges(vehicle.item) if chassis.drive == "power" else 0
    how = going(chassis, vehicle.ride, speed / 2 ** len(slowed_by(world, vehicle)), charges, leg, walk, hours)
    if beast := team(world, vehicle):
        pulled = how_it_goes(world, beast, walk, hours)
        best = cruising_speed(beast.chassis, walk) / 2 ** len(slowed_by(world, beast))
        return how._replace(speed=min(how.speed, best), range=pulled.range)
    return how
