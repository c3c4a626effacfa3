"""Getting everyone aboard in one go, and leaving behind what would have to be dragged."""

from typing import Annotated, ClassVar

from scrounge.errors import Refusal
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.foes.on_table import fighting
from scrounge.games.wasteland.journeys.bearings import believed_hex
from scrounge.games.wasteland.journeys.convoy import is_dry, transport
from scrounge.games.wasteland.journeys.game import journey_rules
from scrounge.games.wasteland.region.events import Clearing
from scrounge.games.wasteland.region.places import is_here, party_hex, the_region, way_to
from scrounge.games.wasteland.region.records import Place
from scrounge.games.wasteland.vehicles.boarding import Which, seat, set_down
from scrounge.games.wasteland.vehicles.game import vehicle_rules
from scrounge.games.wasteland.vehicles.vehicle import (
    Vehicle,
    fleet,
    riders,
    team,
    vehicle_named,
    vehicle_now,
    why_stopped,
)
from scrounge.kit.buttons import button
from scrounge.kit.commands import Action
from scrounge.kit.forms import Ask
from scrounge.kit.records import STASH, Item
from scrounge.kit.scene import Scene
from scrounge.kit.views import Block, Buttons, Text
from scrounge.kit.world import World
from scrounge.names import listed


class Parked(Place, frozen=True, kw_only=True):
    """It holds a vehicle or a mount that the party has left, with its load."""

    noun: ClassVar[str] = "parking"
    by_hand: ClassVar[bool] = False

    def symbol(self) -> str:
        return "cache"

    def summary(self) -> str:
        return "Left here by the party."


def seating(world: World) -> list[tuple[Vehicle, list[Character]]]:
    """For those on foot: a driver for each engine, and then the fastest seats first, for the slowest walkers."""
    fit = [
        it for it in transport(world) if it.chassis.suits("road") and not (why_stopped(world, it) or is_dry(world, it))
    ]
    pulling = {beast.id for each in fit if (beast := team(world, each))}
    fit = sorted((it for it in fit if it.chassis.seats and it.id not in pulling), key=lambda it: -it.chassis.speed)
    seated = {id for each in fit for id in each.ride.riders}
    waiting = [who for who in world.present(Character) if who.id not in seated] if fit else []
    waiting.sort(key=lambda who: journey_rules(world).travellers.walker(world, who).speed)
    plan, can_drive = {each.id: list[Character]() for each in fit}, vehicle_rules(world).machines.can_drive
    for each in sorted(fit, key=lambda it: it.chassis.is_living):
        if waiting and not each.ride.riders and not (each.chassis.is_living and _seats_all(world, fit, plan)):
            waiting.remove(driver := max(waiting, key=lambda who: can_drive(who, each.item)))
            plan[each.id].append(driver)
    for each in fit:
        room = max(0, each.chassis.seats - len(riders(world, each)) - len(plan[each.id]))
        plan[each.id], waiting = [*plan[each.id], *waiting[:room]], waiting[room:]
    return [(each, plan[each.id]) for each in fit if plan[each.id]]


def _seats_all(world: World, fit: list[Vehicle], plan: dict[str, list[Character]]) -> bool:
    """Whether the engines that have drivers take everyone, so that nobody need pedal."""
    driven = (it for it in fit if not it.chassis.is_living and (plan[it.id] or it.ride.riders))
    return sum(it.chassis.seats for it in driven) >= len(world.present(Character))


class MountUp(Action, frozen=True, kw_only=True):
    """Everyone on foot takes a seat in the party's vehicles, or a mount, as far as they go round."""

    verb = "mount-up"
    page = "region"

    def apply(self, scene: Scene) -> None:
        if not (plan := seating(scene)):
            raise Refusal("Nobody on foot has a seat to take in anything that will go.")
        for vehicle, people in plan:
            for who in people:
                set_down(scene, who.id)
            seat(scene, now := vehicle_now(scene, vehicle.id), people, [*riders(scene, now), *people])
        scene.headline(f"The party takes to {listed(vehicle.name for vehicle, _ in plan)}")


class LeaveBehind(Action, frozen=True, kw_only=True):
    """Leave a vehicle or a mount in this hex, marked on the map. Its load comes along."""

    verb = "leave-behind"
    page = "region"

    vehicle: Which

    def apply(self, scene: Scene) -> None:
        the_region(scene)
        vehicle = vehicle_named(scene, self.vehicle)
        if fighting(scene):
            raise Refusal("A fight is going on. End it first.")
        if all(each.id != vehicle.id for each in fleet(scene)):
            raise Refusal(f"{vehicle.name} is not the party's.", field="vehicle")
        # A lost party marks it where it believes it is, and is let off finding it again.
        spot = scene.put(Parked(name=vehicle.name, hex=believed_hex(scene), visited=True))
        for item in scene.held_by(Item, vehicle.id):
            scene.hand(item, STASH)
        scene.hand(vehicle.item, spot.id)
        scene.say(f"The party leaves {vehicle.name} behind.", rule="hauling", about=[vehicle.item], event="handed")


class TakeAlong(Action, frozen=True, kw_only=True):
    """Take up a vehicle or a mount that the party left in this hex."""

    verb = "take-along"
    page = "region"

    what: Annotated[str, Ask("What was left", arg=True, pick=Parked)]

    def apply(self, scene: Scene) -> None:
        spot = scene.get(Parked, self.what)
        if spot.hex != believed_hex(scene) and not is_here(scene, spot):
            raise Refusal(f"{spot.name} is {way_to(scene, spot.hex)}. Travel there first.", field="what")
        _take_up(scene, spot)
        scene.say(f"The party takes {spot.name} along.", rule="hauling")


def _take_up(scene: Scene, spot: Parked) -> None:
    for item in scene.held_by(Item, spot.id):
        scene.hand(item, STASH)
    scene.remove(spot)


def when_cleared(scene: Scene, clearing: Clearing) -> None:
    for spot in scene.all(Parked):
        _take_up(scene, spot)


def parked_page(world: World, spot: Parked) -> list[Block]:
    if spot.hex != party_hex(world):
        return [Text(f"The party left it {way_to(world, spot.hex)}.")]
    return [Text("The party left it here."), Buttons([button(world, TakeAlong, "Take it along", what=spot.id)])]
