"""A card for each vehicle and mount, and what it can do in a fight."""

from collections.abc import Iterator
from math import inf
from typing import Any

from msgspec import structs

from scrounge.games.wasteland.belongings import keeper
from scrounge.games.wasteland.camp.loads import Load, cargo
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.combat.fight import Fight
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.region.records import Whereabouts
from scrounge.games.wasteland.vehicles.boarding import Alight, Board
from scrounge.games.wasteland.vehicles.driving import Drive, why_not
from scrounge.games.wasteland.vehicles.fighting import Ram, Target, in_use
from scrounge.games.wasteland.vehicles.game import vehicle_rules
from scrounge.games.wasteland.vehicles.mending import Mend, chance_to_mend, needs_mending
from scrounge.games.wasteland.vehicles.upkeep import Refuel, in_reserve
from scrounge.games.wasteland.vehicles.vehicle import (
    Vehicle,
    as_vehicles,
    damage,
    fleet,
    how_it_goes,
    riders,
    slowed_by,
    team,
    weight_aboard,
)
from scrounge.kit.basics.giving import Give
from scrounge.kit.buttons import button, editable
from scrounge.kit.records import Item, active
from scrounge.kit.views import Badge, Block, Button, Buttons, Card, Meter, Row, Rows, Section, Spots, Stat, Stats, Text
from scrounge.kit.world import World
from scrounge.names import capitalized, counted

_MOST_TAPS = 8


def garage(world: World) -> Iterator[Block]:
    if cards := [Card(world.full_name(it.item), list(_card(world, it)), link=it.id) for it in fleet(world)]:
        yield Section("Vehicles and mounts", cards)


def on_its_page(world: World, item: Item) -> Iterator[Block]:
    if world.seat.is_gm or any(each.id == item.id for each in fleet(world)):
        for vehicle in as_vehicles(world, [item]):
            yield from _card(world, vehicle)


def ride_buttons(world: World, item: Item) -> Iterator[Button]:
    """For its row in a list of gear: the next step toward going somewhere."""
    if not (found := as_vehicles(world, [item])) or all(each.id != item.id for each in fleet(world)):
        return
    vehicle, people = found[0], world.present(Character)
    mount, aboard = vehicle.chassis.is_mount, riders(world, vehicle)
    own = [who for who in people if who.id in world.seat.characters] or [it for it in people if it.id == item.holder]
    given: dict[str, Any] = {"who": (own[0].id,)} if len(own) == 1 else {}
    if given and own[0].id in vehicle.ride.riders:
        yield button(world, Alight, "Get off" if mount else "Get out", **given)
    elif len(aboard) < vehicle.chassis.seats:
        yield button(world, Board, "Mount" if mount else "Get in", vehicle=vehicle.id, **given)
    if not (why_not(world, vehicle) or world.one(Fight)):
        yield button(world, Drive, f"{_going(world, vehicle)}…", ask=["ground"], vehicle=vehicle.id)
    yield from (each for each in care(world, vehicle) if each.primary)


def _going(world: World, vehicle: Vehicle) -> str:
    if not vehicle.chassis.suits("road"):
        return "Row" if vehicle.chassis.is_living else "Steer"
    if not riders(world, vehicle):
        return "Haul" if vehicle.chassis.drive == "muscle" else "Lead"
    return "Ride" if vehicle.chassis.is_mount else "Drive"


def _card(world: World, vehicle: Vehicle) -> Iterator[Block]:
    rules, chassis, why = vehicle_rules(world), vehicle.chassis, why_not(world, vehicle)
    if why:
        yield Text(f"It {why}.", "quiet" if why == "needs a driver" else "bad", rule="vehicles")
    yield Stats(list(_figures(world, vehicle)))
    yield Meter(
        capitalized(rules.units.toughness),
        max(0, chassis.toughness - damage(world, vehicle)),
        chassis.toughness,
        _from(world, vehicle, "ride.wounds", "gear.body", "gear.hit_dice"),
    )
    yield Text(
        rules.machines.figures(world, vehicle.item),
        "quiet",
        edit=_from(world, vehicle, "gear.pd", "gear.ed", "gear.armor_class", "gear.enclosed"),
    )
    if aboard := [_rider(world, vehicle, who, not place) for place, who in enumerate(riders(world, vehicle))]:
        yield Rows(aboard)
    going = () if why or world.one(Fight) else _trips(world, vehicle)
    yield from (Buttons(taps) for taps in ([*going], [*_boarding(world, vehicle), *care(world, vehicle)]) if taps)
    yield Section(f"Load: {counted(len(cargo(world, vehicle.item)), 'thing')}", _load(world, vehicle), folded=True)


def _from(world: World, vehicle: Vehicle, *paths: str) -> Spots:
    """Each game has some of these paths, and the rest are passed over."""
    return editable(world, vehicle.item, *paths)


def _figures(world: World, vehicle: Vehicle) -> Iterator[Stat]:
    units, chassis, how = vehicle_rules(world).units, vehicle.chassis, how_it_goes(world, vehicle)
    slowed, beast = slowed_by(world, vehicle), team(world, vehicle)
    pace = ", ".join(slowed) or (f"behind {beast.name}" if beast else f"{chassis.speed:g} flat out")
    yield Stat(
        f"By {'road' if chassis.suits('road') else 'water'}, {units.speed}",
        f"{how.speed:.3g}",
        pace,
        "warn" if slowed else "",
        edit=_from(world, vehicle, "gear.speed", "ride.stalled"),
    )
    if how.range < inf:
        hint = {
            "fuel": f"{vehicle.ride.in_tank:,.3g} of {chassis.tank:,g} {units.fuel}",
            "power": counted(vehicle_rules(world).machines.charges(vehicle.item), "charge"),
        }.get(chassis.drive, "more today")
        fuel = _from(world, vehicle, "ride.in_tank", "gear.tank", "gear.km", "gear.miles", "charges", "ride.today")
        yield Stat(f"Range, {units.distance}", f"{how.range:,.0f}", hint, "" if how.range else "bad", edit=fuel)
    carried = f"of {chassis.load:,g}, {counted(chassis.seats, 'seat')}"
    yield Stat(
        f"Load, {camp_rules(world).goods.UNIT}",
        f"{weight_aboard(world, vehicle):,g}",
        carried,
        edit=_from(world, vehicle, "gear.load", "gear.carries", "gear.seats"),
    )
    if chassis.is_mount:
        days, unfed = vehicle.ride.in_tank + in_reserve(world, "feed"), vehicle.ride.unfed
        hint = f"unfed for {counted(unfed, 'day')}" if unfed else "grazes on a day off"
        yield Stat(
            "Feed, days",
            f"{days:,g}",
            hint,
            "bad" if unfed else "",
            edit=_from(world, vehicle, "ride.in_tank", "ride.unfed"),
        )


def _rider(world: World, vehicle: Vehicle, who: Character, drives: bool) -> Row:
    mount = vehicle.chassis.is_mount
    taps = [button(world, Alight, "Get off" if mount else "Get out", who=(who.id,))]
    if not drives:
        wheel = "Take the reins" if mount else "Take over"
        taps.append(button(world, Board, wheel, vehicle=vehicle.id, who=(who.id,), drives=True))
    return Row(who.name, badges=[Badge("rides" if mount else "drives")] * drives, buttons=taps)


def _trips(world: World, vehicle: Vehicle) -> Iterator[Button]:
    units, reach = vehicle_rules(world).units, how_it_goes(world, vehicle).range
    verb = _going(world, vehicle)
    # In a region, a trip is picked on the map.
    for distance in (each for each in units.trips if each <= reach and not world.one(Whereabouts)):
        yield button(world, Drive, f"{verb} {distance} {units.distance}", vehicle=vehicle.id, distance=distance)
    yield button(world, Drive, f"{verb}…", ask=["ground"], vehicle=vehicle.id)


def _boarding(world: World, vehicle: Vehicle) -> Iterator[Button]:
    room = vehicle.chassis.seats - len(riders(world, vehicle))
    mine = [who for who in world.present(Character) if world.is_mine(who) and who.id not in vehicle.ride.riders]
    if room >= len(mine) > 1:
        yield button(world, Board, "All aboard", vehicle=vehicle.id, who=tuple(who.id for who in mine))
    how = "mounts" if vehicle.chassis.is_mount else "gets in"
    for who in mine[:_MOST_TAPS] if room > 0 else ():
        yield button(world, Board, f"{who.name} {how}", vehicle=vehicle.id, who=(who.id,))


def care(world: World, vehicle: Vehicle) -> Iterator[Button]:
    chassis, ride, machines = vehicle.chassis, vehicle.ride, vehicle_rules(world).machines
    if chassis.drive == "fuel" and ride.in_tank < chassis.tank and (spare := in_reserve(world, "fuel")):
        label = f"Refuel from {spare:,g} {vehicle_rules(world).units.fuel}"
        yield button(world, Refuel, label, primary=not ride.in_tank, vehicle=vehicle.id)
    elif chassis.drive == "power" or ride.unfed:
        yield button(world, Refuel, "Feed" if ride.unfed else "Swap its cell", vehicle=vehicle.id)
    if world.one(Fight):
        if not ride.stand_in:
            yield button(world, Target, vehicle=vehicle.id)
    elif needs_mending(vehicle) and (mine := list(filter(world.is_mine, world.present(Character)))):
        best = max(mine, key=lambda who: chance_to_mend(world, who, vehicle, machines.hours_to_mend(world, who)))
        yield button(world, Mend, f"{best.name} fixes it", primary=True, vehicle=vehicle.id, who=best.id)


def _load(world: World, vehicle: Vehicle) -> list[Block]:
    owner = keeper(world, vehicle.item)
    to = next((who.id for who in world.present(Character) if not world.seat.is_gm and world.is_mine(who)), owner)
    rows = [
        structs.replace(
            camp_rules(world).goods.row(world, item),
            detail="",
            buttons=[button(world, Give, "Unload", item=item.id, to=to)],
        )
        for item in cargo(world, vehicle.item)
    ]
    return [Rows(rows, "No load."), Buttons([button(world, Load, "Load something", ask=["count"], onto=vehicle.id)])]


def in_the_fight(world: World) -> Iterator[Block]:
    if not (fight := world.one(Fight)):
        return
    sides, rows = {each.id: each.side for each in fight.entrants if not each.gone}, []
    for vehicle in {each.id: each for each in (*fleet(world), *in_use(world))}.values():
        aboard, why = riders(world, vehicle), why_not(world, vehicle)
        taps = [button(world, Alight, f"{who.name} gets out", who=(who.id,)) for who in aboard]
        if aboard and not why:
            others = (world.record(id) for id, side in sides.items() if side != sides.get(aboard[0].id))
            targets = [each for each in others if each and active(each)][:_MOST_TAPS]
            taps[:0] = [button(world, Ram, f"Ram {each.name}", who=aboard[0].id, target=each.id) for each in targets]
        if not aboard and not vehicle.ride.stand_in:
            taps.append(button(world, Target, vehicle=vehicle.id))
        left, full = max(0, vehicle.chassis.toughness - damage(world, vehicle)), vehicle.chassis.toughness
        meter = Meter(capitalized(vehicle_rules(world).units.toughness), left, full)
        taps += _boarding(world, vehicle) if left else ()
        rows.append(Row(vehicle.name, f"It {why}." * bool(why), buttons=taps, link=vehicle.id, meters=[meter]))
    if rows:
        yield Section("Vehicles and mounts", [Rows(rows)], folded=not in_use(world))
