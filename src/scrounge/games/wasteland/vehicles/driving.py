"""A journey at the table."""

from fractions import Fraction
from math import ceil
from typing import Annotated

from scrounge.dice.source import Dice
from scrounge.errors import Refusal
from scrounge.forecast.odds import odds_of
from scrounge.games.wasteland.foes.on_table import protest_in_a_fight
from scrounge.games.wasteland.region.hexes import within
from scrounge.games.wasteland.region.places import land_at, party_hex
from scrounge.games.wasteland.vehicles.boarding import Which
from scrounge.games.wasteland.vehicles.game import vehicle_rules
from scrounge.games.wasteland.vehicles.trip import EFFORT, Going, Ground, Trip, legs, make_trip, stays_sound
from scrounge.games.wasteland.vehicles.vehicle import (
    Vehicle,
    change_ride,
    how_it_goes,
    riders,
    team,
    vehicle_named,
    vehicle_now,
    why_stopped,
)
from scrounge.kit.clock import duration, moment
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed

_GROUNDS: dict[Ground, str] = {
    "road": "by road",
    "open": "over open ground",
    "rough": "over rough ground",
    "hard": "over hard going",
    "water": "by water",
}
_SPENT = {"fuel": "is out of fuel", "power": "is out of power", "sunlight": "is flat until tomorrow"}


def spent(vehicle: Vehicle) -> str:
    """What the end of its range is called."""
    return _SPENT.get(vehicle.chassis.drive, "has done all that it can today")


def why_not(world: World, vehicle: Vehicle) -> str:
    if why := why_stopped(world, vehicle):
        return why
    if not how_it_goes(world, vehicle).range:
        return spent(vehicle)
    return "" if vehicle.chassis.is_living or riders(world, vehicle) else "needs a driver"


def travel(scene: Scene, vehicle: Vehicle, distance: float, ground: Ground) -> Trip:
    """Go as far of it as it can, and use the fuel. It leaves the clock alone, so that several can go together."""
    if why := why_not(scene, vehicle):
        raise Refusal(f"{vehicle.name} {why}.", field="vehicle")
    if not vehicle.chassis.suits(ground):
        can = "does not float" if ground == "water" else "is a boat, and goes only by water"
        raise Refusal(f"{vehicle.name} {can}.", field="ground")
    went = cover(scene, vehicle, how_it_goes(scene, vehicle), distance, ground)
    vehicle_rules(scene).machines.park(scene, vehicle_now(scene, vehicle.id).item)
    return went


def cover(scene: Scene, vehicle: Vehicle, how: Going, distance: float, ground: Ground) -> Trip:
    """One stretch of a trip, with its fuel, its wear and its rolls."""
    vehicle, machines = change_ride(scene, vehicle), vehicle_rules(scene).machines
    beast = team(scene, vehicle)

    def holds(dice: Dice) -> bool:
        now = vehicle_now(scene, vehicle.id)
        return _stays_sound(scene, now) if now.chassis.is_mount else machines.holds(scene, now.item)

    went = make_trip(how, distance, ground, holds, scene.dice)
    _use_fuel(scene, vehicle, went.effort)
    leg, today = (how.into_leg + went.effort) % how.leg, vehicle.ride.today + went.effort
    change_ride(scene, vehicle, leg=round(leg, 6), today=today, team=beast.id if beast else "")
    if beast:
        change_ride(scene, beast, today=beast.ride.today + went.effort)
    return went


def _stays_sound(scene: Scene, mount: Vehicle) -> bool:
    sound, (roll,) = scene.dice.named("to stay sound", by=mount.id).watch(stays_sound)
    verdict = "It stays sound." if sound else "It goes lame."
    scene.say(f"{mount.name}, d20: {roll}, where 20 lames. {verdict}", rule="breakdowns", about=[mount.item])
    change_ride(scene, mount, stalled=not sound)
    return sound


def _use_fuel(scene: Scene, vehicle: Vehicle, effort: float) -> None:
    if vehicle.chassis.drive in ("fuel", "power"):
        left = round(vehicle.ride.in_tank - effort / vehicle.chassis.economy, 6)
        if vehicle.chassis.drive == "power" and left < 0:
            vehicle_rules(scene).machines.spend(scene, vehicle.item, ceil(-left))
            left += ceil(-left)
        change_ride(scene, vehicle, in_tank=max(0.0, round(left, 6)))


def chance_to_hold(world: World, vehicle: Vehicle) -> Fraction:
    """At the end of one leg."""
    if vehicle.chassis.is_mount:
        return odds_of(stays_sound).chance()
    return vehicle_rules(world).machines.chance_to_hold(world, vehicle.item)


def _by_water(world: World) -> bool:
    """With no region, that is the GM's to say."""
    if not (here := land_at(world, at := party_hex(world))):
        return True
    return bool(here.rivers) or any((land := land_at(world, it)) and land.terrain == "water" for it in within(at, 1))


class Drive(Action, frozen=True, kw_only=True):
    """Drive or ride so far, without leaving the hex. It takes time and fuel, and risks a breakdown after each leg."""

    verb = "drive"
    page = "camp"
    open_to = "players"

    vehicle: Which
    distance: Annotated[float, Ask("Kilometres in Phoenix, miles in Mutant Future", arg=True, low=0, high=2_000)]
    ground: Annotated[Ground | None, Ask("Rough is desert, forest or hills; hard is swamp or mountains")] = None

    def _ground(self, vehicle: Vehicle) -> Ground:
        return self.ground or ("road" if vehicle.chassis.suits("road") else "water")

    def takes_time(self, world: World) -> bool:
        return not why_not(world, vehicle_named(world, self.vehicle))

    def apply(self, scene: Scene) -> Facts:
        if self.distance < 0.01:
            raise Refusal("Say how far, like 20.", field="distance")
        protest_in_a_fight(scene)
        vehicle, unit = vehicle_named(scene, self.vehicle), vehicle_rules(scene).units.distance
        ground = self._ground(vehicle)
        if ground == "water" and vehicle.chassis.suits(ground) and not _by_water(scene):
            scene.protest(f"There is no lake, sea or river here to float {vehicle.name} on.")
        went = travel(scene, vehicle, self.distance, ground)
        vehicle = vehicle_now(scene, vehicle.id)
        short = f" of {self.distance:,g}" * (went.distance < round(self.distance, 2))
        end = {"": "", "broke down": why_stopped(scene, vehicle)}.get(went.stopped, spent(vehicle))
        told = f"{vehicle.name} goes {went.distance:,g}{short} {unit}"
        scene.headline(f"{told} in {duration(went.seconds)}{f', and {end}' * bool(end)}", about=[vehicle.item])
        aboard = listed(who.name for who in riders(scene, vehicle) if not who.hidden)
        pulled = f", behind {scene.holder_name(vehicle.ride.team)}" * bool(vehicle.ride.team)
        how = f"{_GROUNDS[ground]}{pulled}, {f'with {aboard}' if aboard else 'at a walk'}"
        scene.say(f"{told} {how}. It is {moment(scene.clock + went.seconds)}.", rule="vehicles", about=[vehicle.item])
        scene.advance(went.seconds)
        facts = {"distance": went.distance, "seconds": went.seconds, "stopped": went.stopped or None}
        return facts | {"clock": moment(scene.clock)}

    def chance(self, world: World) -> Fraction | None:
        """Of going all the way with no breakdown."""
        vehicle = vehicle_named(world, self.vehicle)
        how, ground = how_it_goes(world, vehicle), self._ground(vehicle)
        if why_not(world, vehicle) or not vehicle.chassis.suits(ground) or self.distance * EFFORT[ground] > how.range:
            return Fraction(0)
        if not (risks := legs(how, self.distance, ground)):
            return None
        return chance_to_hold(world, vehicle) ** risks
