"""What a game tells this library about its vehicles. A character or an item typed `Any` is of the game's subclass."""

from fractions import Fraction
from typing import Any, NamedTuple, Protocol

from scrounge.games.wasteland.effects.effect import Change
from scrounge.games.wasteland.vehicles.trip import Chassis
from scrounge.kit.game import Part
from scrounge.kit.scene import Scene
from scrounge.kit.world import World


class Units(NamedTuple):
    distance: str
    speed: str
    fuel: str
    toughness: str
    walk: float
    """The speed of someone on foot."""
    rider: float
    """What one weighs."""
    trips: tuple[int, ...]
    """The distances that a card offers."""


class Machines(Protocol):
    """Vehicles and mounts on the road. An item has a `ride`, and its `gear` has `fuel` and `feed`."""

    def chassis(self, world: World, item: Any) -> Chassis | None:
        """None unless the party knows it for a vehicle or a mount."""

    def figures(self, world: World, item: Any) -> str:
        """Its defenses and its condition, as the seat knows them."""

    def unfit(self, item: Any) -> str:
        """Why its condition keeps it from going, like 'is good only for parts'."""

    def can_drive(self, who: Any, item: Any) -> bool: ...

    def charges(self, item: Any) -> int: ...

    def spend(self, scene: Scene, item: Any, charges: int) -> None: ...

    def recharge(self, scene: Scene, item: Any) -> bool:
        """With a spare cell of the party's, if there is one."""

    def part_of(self, gear: Any, share: float) -> Any:
        """The gear of a can of fuel, with only that share of its weight and its worth."""

    def holds(self, scene: Scene, item: Any) -> bool:
        """Roll against a breakdown, and tell it. If it fails, the vehicle is left `unfit` or stalled."""

    def chance_to_hold(self, world: World, item: Any) -> Fraction: ...

    def park(self, scene: Scene, item: Any) -> None:
        """After a journey."""

    def hours_to_mend(self, world: World, who: Any) -> float: ...

    def mend(self, scene: Scene, who: Any, item: Any, hours: float) -> int:
        """Roll for a vehicle, and tell it. Gives the levels of success."""

    def chance_to_mend(self, world: World, who: Any, item: Any, hours: float) -> Fraction: ...


class Collisions(Protocol):
    """Vehicles and mounts in a fight."""

    def stand_in(self, world: World, item: Any, chassis: Chassis) -> Any:
        """A character with its figures and its damage, which takes no turn."""

    def damage(self, stand_in: Any) -> int:
        """At least its toughness, once it is dead."""

    def wreck(self, scene: Scene, item: Any, chassis: Chassis, damage: int) -> None:
        """Whatever so much damage does to its condition."""

    def shielding(self, item: Any) -> tuple[Change, ...]:
        """For those inside one that is enclosed."""

    def throw(self, scene: Scene, riders: list[Any], *, enclosed: bool) -> None: ...

    def ram(self, scene: Scene, driver: Any, item: Any, target: Any, speed: int) -> bool:
        """The driver's attack, and what a hit does to the item's stand-in. Whether it hit."""

    def keeps_control(self, scene: Scene, driver: Any, item: Any) -> bool: ...


class VehicleRules(Part, frozen=True, kw_only=True):
    units: Units
    machines: Machines
    collisions: Collisions
    ramming_speed: int
    """Unless the driver gives one."""


def vehicle_rules(world: World) -> VehicleRules:
    return world.game.part(VehicleRules)
