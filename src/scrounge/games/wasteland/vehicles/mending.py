"""Mending a vehicle or a mount, at once or as a job in downtime."""

from fractions import Fraction
from math import ceil
from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.wasteland.camp_rules import Job, Shift
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.foes.on_table import protest_in_a_fight
from scrounge.games.wasteland.harm.game import harm_rules
from scrounge.games.wasteland.vehicles.boarding import Which
from scrounge.games.wasteland.vehicles.game import vehicle_rules
from scrounge.games.wasteland.vehicles.vehicle import (
    Vehicle,
    change_ride,
    fleet,
    vehicle_named,
    vehicle_now,
    why_stopped,
)
from scrounge.kit.clock import HOUR, duration
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import in_party
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

_LEVELS_TO_MEND = 4
"""From nothing to whole."""


def needs_mending(vehicle: Vehicle) -> bool:
    return bool(vehicle.ride.wounds or vehicle.ride.stalled)


def chance_to_mend(world: World, who: Character, vehicle: Vehicle, hours: float) -> Fraction:
    if vehicle.chassis.is_mount:
        return harm_rules(world).sufferers.chance_to_treat(world, who)
    return vehicle_rules(world).machines.chance_to_mend(world, who, vehicle.item, hours)


def mend(scene: Scene, who: Character, vehicle: Vehicle, hours: float) -> bool:
    """Success gets it going, and each level of it repairs a quarter of the whole."""
    if not needs_mending(vehicle):
        raise Refusal(f"{vehicle.name} {why_stopped(scene, vehicle) or 'needs no mending'}.", field="vehicle")
    rules, chassis = vehicle_rules(scene), vehicle.chassis
    if chassis.is_mount:
        levels = int(harm_rules(scene).sufferers.treat(scene, who))
    else:
        levels = rules.machines.mend(scene, who, vehicle.item, hours)
    if levels:
        damage = max(0, vehicle.ride.wounds - levels * ceil(chassis.toughness / _LEVELS_TO_MEND))
        change_ride(scene, vehicle, wounds=damage, stalled=False)
        state = f"{rules.units.toughness} {chassis.toughness - damage} of {chassis.toughness}"
        scene.say(f"{who.name} mends {vehicle.name}: {state}.", rule="breakdowns", about=[vehicle.item], event="mended")
    return bool(levels)


class Mend(Action, frozen=True, kw_only=True):
    """Spend some hours on a vehicle that is damaged or has broken down, or on a mount that is hurt or lame."""

    verb = "fix"
    page = "camp"
    open_to = "players"

    vehicle: Which
    who: Annotated[str, Ask("Who does the work", arg=True, pick=Character, where=in_party, own=True)]

    def takes_time(self, world: World) -> bool:
        return needs_mending(vehicle_named(world, self.vehicle))

    def apply(self, scene: Scene) -> Facts:
        protest_in_a_fight(scene)
        who, vehicle = scene.get(Character, self.who), vehicle_named(scene, self.vehicle)
        hours = vehicle_rules(scene).machines.hours_to_mend(scene, who)
        success, seconds = mend(scene, who, vehicle, hours), round(hours * HOUR)
        scene.headline(
            f"{vehicle.name} is {'mended' if success else 'no better'} after {duration(seconds)}", about=[vehicle.item]
        )
        scene.advance(seconds)
        return {"success": success, "damage": vehicle_now(scene, vehicle.id).ride.wounds}

    def chance(self, world: World) -> Fraction | None:
        who = world.get(Character, self.who)
        hours = vehicle_rules(world).machines.hours_to_mend(world, who)
        return chance_to_mend(world, who, vehicle_named(world, self.vehicle), hours)


def _on_shift(scene: Scene, shift: Shift) -> None:
    mend(scene, shift.who, vehicle_now(scene, shift.on.id), shift.hours)


MEND = Job(
    id="fix",
    name="Fix",
    do=_on_shift,
    chance=lambda world, shift: chance_to_mend(world, shift.who, vehicle_now(world, shift.on.id), shift.hours),
    targets=lambda world, who: [each.item for each in fleet(world) if needs_mending(each)],
    wants="damaged vehicle or hurt mount",
    optional=False,
    least_hours=lambda world, shift: vehicle_rules(world).machines.hours_to_mend(world, shift.who),
)
