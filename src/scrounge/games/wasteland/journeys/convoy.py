"""How the party goes as it stands: on whose legs, in what, and how fast."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scrounge.games.wasteland.belongings import party_gear
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.effects.effect import Effect, Immune
from scrounge.games.wasteland.journeys.game import Walker, journey_rules
from scrounge.games.wasteland.journeys.records import is_marching_hour, journey
from scrounge.games.wasteland.journeys.ways import By, Speeds
from scrounge.games.wasteland.vehicles.game import vehicle_rules
from scrounge.games.wasteland.vehicles.trip import WORKING_HOURS, cruising_speed
from scrounge.games.wasteland.vehicles.upkeep import in_reserve
from scrounge.games.wasteland.vehicles.vehicle import Vehicle, fleet, how_it_goes, slowed_by, team, why_stopped
from scrounge.kit.clock import DAY
from scrounge.kit.records import Clock, Item
from scrounge.kit.world import World
from scrounge.names import listed

_HEAVY = 4
"""What takes the weight of so many riders is too heavy to wheel along at a walk."""
PITCHING = 2
"""The hours that it takes to build a shelter."""


class TravelMode(NamedTuple):
    """One way of getting along."""

    speed: float = 0
    """For an hour by road or on open water, in the game's own unit."""
    how: str = ""
    held_back: str = ""
    """By whom or what."""
    vehicles: tuple[Vehicle, ...] = ()
    """Those that work."""
    tiring: bool = True


class Convoy(NamedTuple):
    land: TravelMode
    water: TravelMode
    air: TravelMode
    hauled: tuple[Vehicle, ...]
    ford: float
    no_boat: str
    """Why it cannot cross water."""

    def mode(self, by: By) -> TravelMode:
        return self.air if by == "air" else self.water if by in ("water", "river") else self.land

    def speeds(self, hex_length: int) -> Speeds:
        land, water, air = (each.speed / hex_length for each in (self.land, self.water, self.air))
        return Speeds(land, water, air, bool(self.water.vehicles), self.ford)


def convoy(world: World) -> Convoy:
    """As it is at the hours when it marches, since the sun and the dark change some."""
    if is_marching_hour(world):
        return world.built(_convoy)[0]
    return world.built(_convoy_at_its_hour)[0]


def _convoy_at_its_hour(world: World) -> Iterator[Convoy]:
    hour = (world.clock // DAY + 1) * DAY + (0 if journey(world).by_night else DAY // 2)
    return _convoy(world.supposing(Clock(id="clock", name="Clock", seconds=hour)))


def is_dry(world: World, vehicle: Vehicle) -> bool:
    """Its tank or its cell is empty, and the party has no fuel to put in."""
    drive = vehicle.chassis.drive
    empty = drive in ("fuel", "power") and not how_it_goes(world, vehicle).range
    return empty and not (drive == "fuel" and in_reserve(world, "fuel"))


def transport(world: World) -> list[Vehicle]:
    """The party's, but for what is carried on another. A herd looks after itself."""
    ours = (each for each in fleet(world) if not isinstance(world.record(each.item.holder), Item))
    return [each for each in ours if not (each.chassis.is_mount and each.item.count > 1)]


def keeps_off_weather(effects: Sequence[Effect]) -> bool:
    """For several at once, as a tent or a tarp does."""
    return any(effect.on == "area" and Immune(to="cold") in effect.does for effect in effects)


def has_tent(world: World) -> bool:
    """A closed vehicle does as well."""
    is_tent = journey_rules(world).travellers.is_tent
    return any(each.chassis.enclosed for each in fleet(world)) or any(map(is_tent, party_gear(world)))


def hours_a_day(mode: TravelMode) -> float:
    """Whatever runs on sunlight is flat sooner."""
    solar = (each.chassis.economy / mode.speed for each in mode.vehicles if each.chassis.drive == "sunlight")
    return min((WORKING_HOURS, *solar))


def _convoy(world: World) -> Iterator[Convoy]:
    rules, people, ours = journey_rules(world), world.present(Character), transport(world)
    walkers = {who.id: (who.name, rules.travellers.walker(world, who)) for who in people}
    fit = [each for each in ours if not why_stopped(world, each) and not is_dry(world, each)]
    going = [each for each in fit if each.chassis.suits("road") and (each.chassis.is_living or _aboard(each, people))]
    hauled = tuple(each for each in ours if each not in going and _is_heavy(world, each))
    riding = {id for each in going for id in each.ride.riders}
    on_foot = [each for id, each in walkers.items() if id not in riding]
    everyone, free = [walker for _, walker in walkers.values()], bool(people) and not ours
    water, no_boat = _afloat(world, ours, fit, len(people))
    if free and all(each.gills for each in everyone):
        water = TravelMode(min(each.speed for each in everyone) / 2, "swimming")
    air = TravelMode(min(each.flying for each in everyone), "on the wing") if free else TravelMode()
    engines = any(not each.chassis.is_living for each in (*going, *hauled))
    ford = 2 if engines else 0 if free and all(each.swims for each in everyone) else 1
    yield Convoy(_overland(world, on_foot, going, hauled, people), water, air, hauled, ford, no_boat)


def _aboard(vehicle: Vehicle, people: Sequence[Character]) -> bool:
    return any(who.id in vehicle.ride.riders for who in people)


def _is_heavy(world: World, vehicle: Vehicle) -> bool:
    return vehicle.chassis.is_mount or vehicle.chassis.load >= _HEAVY * vehicle_rules(world).units.rider


def _overland(
    world: World,
    on_foot: Sequence[tuple[str, Walker]],
    going: Sequence[Vehicle],
    hauled: Sequence[Vehicle],
    people: Sequence[Character],
) -> TravelMode:
    """At the pace of the slowest, and at half of that with anyone to carry or anything to haul."""
    walk = journey_rules(world).walk
    paces = [(it.speed, f"{name} ({it.slowed_by})" if it.slowed_by else name) for name, it in on_foot if it.speed]
    carried = [f"{name} ({it.slowed_by})" if it.slowed_by else name for name, it in on_foot if not it.speed]
    ridden = [each for each in going if _aboard(each, people)]
    brisk = max(walk, min(paces, default=(0, ""))[0])
    for each in going:
        slowed = slowed_by(world, each)
        speed = how_it_goes(world, each, brisk).speed
        if each not in ridden and each.chassis.is_mount:
            speed = cruising_speed(each.chassis, brisk) / 2 ** len(slowed)
        paces.append((speed, f"{each.name} ({', '.join(slowed)})" if slowed else each.name))
    if not (ridden or any(it.speed for _, it in on_foot)):
        # With nobody able to walk, the party still crawls: the GM is not to be stranded.
        paces.append((walk / 4 if people else walk, ""))
    speed, slowest = min(paces)
    burdens = [*carried, *(each.name for each in hauled)]
    lags = bool(slowest) and (speed < max(paces)[0] or speed < walk if ridden else speed < walk)
    held_back = ", ".join([f"at the pace of {slowest}"] * lags + [f"dragging {listed(burdens)}"] * bool(burdens))
    engines = [each for each in ridden if not each.chassis.is_living]
    how = "on foot" if on_foot or not ridden else "driving" if len(engines) == len(ridden) else "riding"
    pulling = {beast.id for each in going if (beast := team(world, each))}
    working = tuple(each for each in going if each.id not in pulling)
    return TravelMode(speed / (2 if burdens else 1), how, held_back, working, how != "driving")


def _afloat(world: World, ours: Sequence[Vehicle], fit: Sequence[Vehicle], people: int) -> tuple[TravelMode, str]:
    """Nobody needs to board a boat for it to count."""
    boats = [each for each in fit if each.chassis.suits("water")]
    if not boats:
        return TravelMode(), "the party has no boat that will go"
    if (seats := sum(each.chassis.seats * each.item.count for each in boats)) < people:
        return TravelMode(), f"the party's boats seat only {seats} of its {people}"
    if ashore := [each.name for each in ours if not each.chassis.suits("water")]:
        return TravelMode(), f"{listed(ashore)} would have to be left behind, or loaded aboard"
    walk = journey_rules(world).walk
    speed = min(cruising_speed(each.chassis, walk) / 2 ** len(slowed_by(world, each)) for each in boats)
    return TravelMode(speed, "by boat", "", tuple(boats), any(each.chassis.is_living for each in boats)), ""
