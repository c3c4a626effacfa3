"""Fuel and feed."""

from collections import Counter
from math import ceil
from typing import Any, Literal

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.games.wasteland.belongings import party_gear
from scrounge.games.wasteland.harm.provisions import tracked
from scrounge.games.wasteland.harm.surroundings import surroundings
from scrounge.games.wasteland.vehicles.boarding import Which, clear_strays, set_down
from scrounge.games.wasteland.vehicles.game import vehicle_rules
from scrounge.games.wasteland.vehicles.vehicle import (
    Vehicle,
    as_vehicles,
    change_ride,
    fleet,
    vehicle_named,
    vehicle_now,
)
from scrounge.kit.clock import DAY
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import TimePassed
from scrounge.kit.records import Item
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import counted, listed, several

STARVES = 10
"""Days."""
_MOST_IN_A_HERD = 20
_OPENED = " (opened)"

Supply = Literal["fuel", "feed"]


def supplies(world: World, what: Supply) -> list[Any]:
    """The party's, the smallest first."""
    items: list[Any] = party_gear(world)
    return sorted((item for item in items if getattr(item.gear, what)), key=lambda item: getattr(item.gear, what))


def in_reserve(world: World, what: Supply) -> float:
    return float(sum(getattr(item.gear, what) * item.count for item in supplies(world, what)))


def _open_sacks(scene: Scene, wanted: float, used: Counter[str]) -> float:
    """Whole ones, until there is that much feed."""
    drawn = 0.0
    for item in supplies(scene, "feed"):
        each = item.gear.feed
        if (count := min(item.count, ceil(round((wanted - drawn) / each, 6)))) > 0:
            scene.use_up(item, count)
            used[item.known_as()] += count
            drawn += each * count
    return drawn


def _pour(scene: Scene, room: float, used: Counter[str]) -> float:
    """As much fuel as fits. What does not stays in its can."""
    poured = 0.0
    for item in supplies(scene, "fuel"):
        gear = item.gear
        if whole := min(item.count, int(round((room - poured) / gear.fuel, 6))):
            scene.use_up(item, whole)
            used[item.known_as()] += whole
            poured += whole * gear.fuel
        if whole < item.count and (part := round(room - poured, 6)) > 0:
            left = round(gear.fuel - part, 2)
            rest = vehicle_rules(scene).machines.part_of(gear, left / gear.fuel)
            name = item.name.removesuffix(_OPENED) + _OPENED
            scene.use_up(item)
            if left:
                rest = structs.replace(rest, name=name, fuel=left)
                scene.put(structs.replace(item, id="", name=name, count=1, gear=rest))
            used[item.known_as()] += 1
            return room
    return poured


def _in_words(used: Counter[str]) -> str:
    return listed(several(name, count) for name, count in used.items())


def _give_feed(scene: Scene, mount: Vehicle, used: Counter[str]) -> bool:
    """A day's, if there is that much."""
    if mount.ride.in_tank + in_reserve(scene, "feed") < 1:
        return False
    change_ride(
        scene, mount, in_tank=mount.ride.in_tank + _open_sacks(scene, 1 - mount.ride.in_tank, used) - 1, unfed=0
    )
    return True


def as_time_passes(scene: Scene, passed: TimePassed) -> None:
    if not (midnights := range((passed.start // DAY + 1) * DAY, scene.clock + 1, DAY)):
        return
    clear_strays(scene)
    before, used = {each.id: each.ride.unfed for each in fleet(scene)}, Counter[str]()
    for midnight in midnights if before else ():
        counts = bool(tracked(scene, midnight))
        # A herd that has to be fed is fed one by one.
        for herd in (it for it in fleet(scene) if it.chassis.is_mount and counts and not _grazes(scene, it)):
            for _ in range(min(herd.item.count, _MOST_IN_A_HERD) - 1):
                scene.hand(herd.item, herd.item.holder, 1)
        for mount in (each for each in fleet(scene) if each.chassis.is_mount):
            _stable(scene, mount, used, counts=counts)
    items: list[Any] = scene.all(Item)
    for vehicle in as_vehicles(scene, (item for item in items if item.ride.today)):
        change_ride(scene, vehicle, today=0)
    if used:
        scene.say(f"The mounts eat {_in_words(used)}.", rule="feed")
    for mount in (each for each in fleet(scene) if each.ride.unfed > before.get(each.id, 0)):
        days, left = counted(mount.ride.unfed, "day"), counted(STARVES - mount.ride.unfed, "day")
        scene.say(
            f"{mount.name} has had no feed for {days}, and will starve in {left}.", rule="feed", about=[mount.item]
        )


def _grazes(world: World, mount: Vehicle) -> bool:
    here = surroundings(world)
    return here.provides("feed") or (
        (here.pasture or not mount.ride.today) and here.weather not in ("bitter", "scorching")
    )


def _stable(scene: Scene, mount: Vehicle, used: Counter[str], *, counts: bool) -> None:
    """One midnight. A day off lets it graze, and mends lameness."""
    ride, free = mount.ride, not counts or _grazes(scene, mount)
    if free and not (ride.today or ride.unfed or ride.wounds or ride.stalled):
        return
    if free or _give_feed(scene, mount, used):
        change_ride(
            scene, mount, today=0, unfed=0, wounds=max(0, ride.wounds - 1), stalled=ride.stalled and ride.today > 0
        )
    elif change_ride(scene, mount, today=0, unfed=ride.unfed + 1).ride.unfed >= STARVES:
        scene.say(f"{mount.name} has starved.", rule="feed", about=[mount.item], event="broke")
        for id in ride.riders:
            set_down(scene, id)
        scene.use_up(mount.item)


def refuel(scene: Scene, vehicle: Vehicle) -> None:
    """Refused, with nothing changed, if there is no need or nothing to do it with."""
    rules, used = vehicle_rules(scene), Counter[str]()
    chassis, ride, name = vehicle.chassis, vehicle.ride, vehicle.name
    if chassis.is_mount:
        if not ride.unfed:
            raise Refusal(f"{name} has been fed. It eats again at midnight.")
        if not _give_feed(scene, vehicle, used):
            raise Refusal("The party has no feed. Buy some, or give it a day off to graze.")
        told = f"{name} is fed{f': {_in_words(used)}' * bool(used)}."
    elif chassis.drive == "power":
        if not rules.machines.recharge(scene, vehicle.item):
            raise Refusal(f"The party has no fuller cell that fits {name}.")
        told = f"{name} has a fresh cell."
    elif chassis.drive != "fuel":
        raise Refusal(f"{name} runs on {chassis.drive}, and needs no fuel.", field="vehicle")
    elif ride.in_tank >= chassis.tank:
        raise Refusal(f"{name} has a full tank.")
    elif not (drawn := _pour(scene, chassis.tank - ride.in_tank, used)):
        raise Refusal("The party has no fuel. Scrounge or trade for some.")
    else:
        fuel = change_ride(scene, vehicle, in_tank=round(ride.in_tank + drawn, 6)).ride.in_tank
        reach = f"{fuel * chassis.economy:,.0f} {rules.units.distance}"
        told = f"{name} is filled from {_in_words(used)}, and has {fuel:,.3g} {rules.units.fuel}: enough for {reach}."
    scene.say(told, rule="feed" if chassis.is_mount else "vehicles", about=[vehicle.item])


class Refuel(Action, frozen=True, kw_only=True):
    """Fill a vehicle's tank from the party's fuel, swap its cell, or feed a mount that has gone without."""

    verb = "refuel"
    title = "Refuel or feed"
    page = "camp"
    open_to = "players"

    vehicle: Which

    def apply(self, scene: Scene) -> Facts:
        refuel(scene, vehicle := vehicle_named(scene, self.vehicle))
        return {"fuel": vehicle_now(scene, vehicle.id).ride.in_tank}
