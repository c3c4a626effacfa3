"""A journey as a pure rule, in the game's own units of distance and of fuel.

Worse ground makes each unit of distance count as more, for time, fuel and wear alike. That is its `effort`.
"""

import re
from collections.abc import Callable
from math import ceil, inf
from typing import Literal, NamedTuple

from scrounge.dice.source import Dice
from scrounge.games.wasteland.vehicles.ride import Drive, GoesOn, Ride
from scrounge.kit.clock import HOUR, MINUTE

Ground = Literal["road", "open", "rough", "hard", "water"]
Stop = Literal["", "dry", "tired", "broke down"]

EFFORT: dict[Ground, float] = {"road": 1, "open": 1.5, "rough": 2.25, "hard": 3, "water": 1}
"""Against open ground, a road is half as fast again, rough ground a third slower and hard going half as fast."""
WORKING_HOURS = 8
"""In a day, for whatever goes by muscle."""
_CRUISE: dict[Drive, float] = {"feed": 1 / 5, "beast": 1 / 2, "muscle": 1 / 2}
_LIVING: tuple[Drive, ...] = ("feed", "beast", "muscle")
_BOAT = re.compile(r"(boat|canoe|kayak|\braft|barge|dinghy|coracle|ferry|\bpunt|jet.?ski)s?\b", re.IGNORECASE)


class Chassis(NamedTuple):
    """The figures of a vehicle or a mount."""

    drive: Drive
    speed: float
    """Flat out, in an hour."""
    seats: int
    load: float
    toughness: int
    """Its BODY or its hit points."""
    tank: float = 0
    economy: float = 0
    """How far it goes by road on a unit of fuel, a charge or a day's sunlight."""
    enclosed: bool = False
    goes_on: GoesOn = "land"

    @property
    def is_living(self) -> bool:
        """It goes by muscle, so it tires, and it can be led or pushed."""
        return self.drive in _LIVING

    def suits(self, ground: Ground) -> bool:
        return self.goes_on in ("both", "water" if ground == "water" else "land")

    @property
    def is_mount(self) -> bool:
        return self.drive == "feed"


class Going(NamedTuple):
    """How it goes as things stand, by road."""

    speed: float
    range: float = inf
    runs_out: Stop = ""
    """What the end of its range means."""
    leg: float = inf
    """It risks a breakdown after each of these."""
    into_leg: float = 0


class Trip(NamedTuple):
    distance: float
    seconds: int
    effort: float
    stopped: Stop = ""
    """Why it fell short, or broke down as it arrived."""


def goes_on(given: GoesOn, name: str) -> GoesOn:
    return given or ("water" if _BOAT.search(name) else "land")


def cruising_speed(chassis: Chassis, walk: float) -> float:
    """By road. Nothing that can keep up with someone walking goes slower than that."""
    return max(min(walk, chassis.speed), chassis.speed * _CRUISE.get(chassis.drive, 2 / 3))


def going(
    chassis: Chassis, ride: Ride, speed: float, charges: int, leg: float, walk: float, hours: float = WORKING_HOURS
) -> Going:
    """At this `speed`. What tires has a day's work in it, which is measured at its own best pace."""
    if chassis.is_living:
        left: tuple[float, Stop] = hours * cruising_speed(chassis, walk) - ride.today, "tired"
    elif chassis.drive == "sunlight":
        left = chassis.economy - ride.today, "dry"
    elif chassis.drive in ("fuel", "power"):
        left = (ride.in_tank + charges) * chassis.economy, "dry"
    else:
        left = inf, ""
    return Going(speed, max(0, round(left[0], 6)), left[1], leg, min(leg, ride.leg))


def legs(how: Going, distance: float, ground: Ground) -> int:
    """How many times it risks a breakdown, if it never has one."""
    return int((how.into_leg + min(distance * EFFORT[ground], how.range)) // how.leg)


def make_trip(how: Going, distance: float, ground: Ground, holds: Callable[[Dice], bool], dice: Dice) -> Trip:
    """`holds` is the game's own roll against a breakdown."""
    wanted = distance * EFFORT[ground]
    effort: float
    stopped: Stop
    effort, stopped = (how.range, how.runs_out) if wanted > how.range else (wanted, "")
    for number in range(1, legs(how, distance, ground) + 1):
        if not holds(dice):
            effort, stopped = number * how.leg - how.into_leg, "broke down"
            break
    minutes = ceil(round(effort / how.speed * HOUR / MINUTE, 6))
    return Trip(round(effort / EFFORT[ground], 2), minutes * MINUTE, effort, stopped)


def stays_sound(dice: Dice) -> bool:
    """A mount's roll, after each leg."""
    return dice.die(20) < 20
