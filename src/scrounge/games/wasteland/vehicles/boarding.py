"""Getting in and out."""

from collections.abc import Sequence
from typing import Annotated

from scrounge.errors import Refusal
from scrounge.games.wasteland.belongings import keeper
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.effects.effect import Immune, Lasting
from scrounge.games.wasteland.effects.in_force import InForce
from scrounge.games.wasteland.vehicles.game import vehicle_rules
from scrounge.games.wasteland.vehicles.vehicle import (
    Vehicle,
    as_vehicles,
    change_ride,
    ridden_by,
    riders,
    vehicle_named,
    vehicle_names,
    vehicle_now,
)
from scrounge.kit.commands import Action, Facts
from scrounge.kit.events import Event, Handed, Left
from scrounge.kit.forms import Ask
from scrounge.kit.records import STASH, active, in_party
from scrounge.kit.scene import Scene
from scrounge.names import counted, listed

Which = Annotated[str, Ask("A vehicle or a mount", arg=True, suggest=vehicle_names)]
_INSIDE = "inside"
"""The source of what an enclosed vehicle does for its riders."""


class Boarded(Event, frozen=True):
    vehicle: str


def set_down(scene: Scene, id: str) -> list[Vehicle]:
    """Gives what they were on."""
    left = ridden_by(scene, id)
    for vehicle in left:
        change_ride(scene, vehicle, riders=tuple(each for each in vehicle.ride.riders if each != id))
    if isinstance(who := scene.record(id), Character) and any(each.source == _INSIDE for each in who.effects):
        scene.change(who, effects=tuple(each for each in who.effects if each.source != _INSIDE))
    return left


def as_someone_goes(scene: Scene, left: Left) -> None:
    set_down(scene, left.character.id)


def as_it_changes_hands(scene: Scene, handed: Handed) -> None:
    """Nobody is sold along with it."""
    for vehicle in as_vehicles(scene, [handed.item]):
        holder = keeper(scene, vehicle.item)
        if holder != STASH and not ((owner := scene.record(holder)) and in_party(owner)):
            for id in (who.id for who in riders(scene, vehicle) if in_party(who)):
                set_down(scene, id)


def clear_strays(scene: Scene) -> None:
    """For those who were inside something that is gone."""
    for who in scene.all(Character):
        if any(each.source == _INSIDE for each in who.effects) and not ridden_by(scene, who.id):
            set_down(scene, who.id)


def seat(scene: Scene, vehicle: Vehicle, people: Sequence[Character], everyone: Sequence[Character]) -> None:
    """Some people on foot get in. `everyone` is all who are then aboard, with the driver first."""
    vehicle = change_ride(scene, vehicle, riders=tuple(who.id for who in everyone))
    for who in [scene.get(Character, each.id) for each in people]:
        how = "mounts" if vehicle.chassis.is_mount else "takes charge of" if who.id == everyone[0].id else "gets in"
        scene.say(f"{who.name} {how} {vehicle.name}.", rule="vehicles", about=[who, vehicle.item])
        if vehicle.chassis.enclosed:
            shielding = vehicle_rules(scene).collisions.shielding(vehicle.item)
            does: tuple[Lasting, ...] = (*shielding, Immune(to="cold"), Immune(to="heat"))
            inside = InForce(source=_INSIDE, name=f"the cover of {vehicle.name}", does=does)
            scene.change(who, effects=(*who.effects, inside))
    scene.announce(Boarded(vehicle.id))


class Board(Action, frozen=True, kw_only=True):
    """Get in a vehicle, or on a mount. The first aboard drives."""

    verb = "board"
    title = "Get in"
    page = "camp"
    open_to = "players"

    vehicle: Which
    who: Annotated[tuple[str, ...], Ask("Who gets in", arg=True, pick=Character, where=active, own=True)]
    drives: Annotated[bool, Ask("Take the wheel, or the reins", label="To drive")] = False

    def apply(self, scene: Scene) -> Facts:
        vehicle, people = vehicle_named(scene, self.vehicle), [scene.get(Character, id) for id in self.who]
        if not self.drives and (aboard := [who.name for who in people if who.id in vehicle.ride.riders]):
            raise Refusal(f"Aboard {vehicle.name} already: {listed(aboard)}.", field="who")
        if any(who.id == vehicle.ride.stand_in for who in people):
            raise Refusal(f"{vehicle.name} cannot ride itself.", field="who")
        for who in people:
            set_down(scene, who.id)
        others = riders(scene, vehicle_now(scene, vehicle.id))
        everyone = [*people, *others] if self.drives else [*others, *people]
        if sum(not who.hidden for who in everyone) > vehicle.chassis.seats:
            room = counted(vehicle.chassis.seats, "rider") if vehicle.chassis.seats else "no rider"
            scene.protest(f"{vehicle.name} takes {room}.")
        seat(scene, vehicle, people, everyone)
        return {"riders": [who.name for who in everyone]}


class Alight(Action, frozen=True, kw_only=True):
    """Get out of a vehicle, or off a mount."""

    verb = "alight"
    title = "Get out"
    page = "camp"
    open_to = "players"

    who: Annotated[tuple[str, ...], Ask("Who gets out", arg=True, pick=Character, where=active, own=True)]

    def apply(self, scene: Scene) -> None:
        for who in [scene.get(Character, id) for id in self.who]:
            if not (left := set_down(scene, who.id)):
                raise Refusal(f"{who.name} is on foot already.", field="who")
            how = "off" if left[0].chassis.is_mount else "out of"
            scene.say(f"{who.name} gets {how} {left[0].name}.", rule="vehicles", about=[who, left[0].item])
