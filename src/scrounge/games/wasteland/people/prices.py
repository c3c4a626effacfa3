"""What a settlement could do for the party now, and at what price. It goes by what every player knows."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil
from typing import Any, NamedTuple

from scrounge.games.wasteland.belongings import party_gear
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.harm.bearing import courses
from scrounge.games.wasteland.harm.game import harm_rules
from scrounge.games.wasteland.harm.surroundings import DAWN
from scrounge.games.wasteland.people.game import services_of
from scrounge.games.wasteland.people.records import Service, Settlement, guide_of
from scrounge.games.wasteland.people.standing import regard_as_a_reason
from scrounge.games.wasteland.people.tables import ServicePrice
from scrounge.games.wasteland.trade.prices import share
from scrounge.games.wasteland.trade.records import Markup, Ware
from scrounge.games.wasteland.vehicles.game import vehicle_rules
from scrounge.games.wasteland.vehicles.mending import needs_mending
from scrounge.games.wasteland.vehicles.vehicle import fleet
from scrounge.kit.clock import DAY, HOUR
from scrounge.kit.homebrew.shelves import kinds_of
from scrounge.kit.seats import SCREEN
from scrounge.kit.world import World
from scrounge.names import counted, listed, several

GUIDE_DAYS, GUIDE_KNOWS = 7, 3

_WARE: dict[Service, Ware] = {
    "beds": "food",
    "water": "water",
    "provisions": "food",
    "healer": "medicine",
    "mechanic": "tools",
    "fuel": "fuel",
    "guide": "transport",
    "hireling": "arms",
    "sage": "relics",
}
_HOURS: dict[Service, int] = {"healer": 4, "mechanic": 4, "sage": 2}
_A_VEHICLE = 3
"""As much work as so many pieces of gear."""


class Offer(NamedTuple):
    service: Service
    what: str
    units: float
    """Of the tariff's price."""
    on: str = ""
    """The item that it is done to."""


def price_of(base: int, markups: list[Markup], goodwill: int) -> int:
    """In hundredths, rounded up: to a whole unit, or to a tenth if it is less than one."""
    exact = Fraction(base * share(markups) * max(0, 100 - goodwill), 10_000)
    step = 100 if exact >= 100 else 10
    return ceil(exact / step) * step


def price(world: World, town: Settlement, offer: Offer) -> int:
    base = round(100 * tariff(world, offer.service).price * offer.units)
    return price_of(base, town.markups(world, _WARE[offer.service]), town.goodwill(world))


def why_that_price(world: World, town: Settlement, service: Service) -> list[Markup]:
    welcome = Markup(-town.goodwill(world), regard_as_a_reason(town.standing(world)))
    return [*town.markups(world, _WARE[service]), *[welcome] * bool(welcome.percent)]


def seconds_for(world: World, service: Service) -> int:
    """A night lasts until an hour after the next dawn that is four hours off."""
    if service == "beds":
        return (DAWN + HOUR - world.clock - 4 * HOUR) % DAY + 4 * HOUR
    return _HOURS.get(service, 0) * HOUR


def tariff(world: World, service: Service) -> ServicePrice:
    return world.content(ServicePrice)[service]


def gear_sold(world: World, service: Service) -> Any:
    """None, if the tariff names no item that is listed."""
    return world.content(kinds_of(world.game)["item"]).get(tariff(world, service).item)


def patients(world: World) -> list[Character]:
    table, bodies = world.seen_by(SCREEN), camp_rules(world).bodies

    def ails(who: Character) -> bool:
        hurt = bodies.feels_wounds(table, who) and bodies.wounds(table, who)
        return bool(hurt or any(each.kind == "dose" for each in courses(who)))

    return [who for who in table.present(Character) if harm_rules(world).sufferers.can_sicken(who) and ails(who)]


def offers(world: World, service: Service) -> list[Offer]:
    return list(_offers(world.seen_by(SCREEN), service))


def _offers(table: World, service: Service) -> Iterator[Offer]:
    heads, services = len(table.present(Character)), services_of(table)
    if not heads:
        return
    match service:
        case "beds":
            yield Offer(service, f"Supper and a night's rest for {heads}, and the talk of the common room", heads)
        case "healer" if sick := patients(table):
            yield Offer(service, f"Treat {listed(who.name for who in sick)}", len(sick))
        case "guide" if not guide_of(table):
            yield Offer(service, f"Knows the country round about, and keeps the way for {GUIDE_DAYS} days", 1)
        case "hireling":
            yield Offer(service, "Someone who will come along, and fight", 1)
        case "sage":
            puzzles = filter(services.is_puzzling, party_gear(table))
            yield from (Offer(service, f"Examine {table.full_name(item)}", 1, item.id) for item in puzzles)
        case "mechanic":
            for vehicle in filter(needs_mending, fleet(table)):
                yield Offer(service, f"Get {vehicle.name} sound and going", _A_VEHICLE, vehicle.id)
            wrecks = {each.id for each in fleet(table) if needs_mending(each)}
            for item in party_gear(table):
                if item.id not in wrecks and (told := services.repair_told(item)):
                    yield Offer(service, f"{table.full_name(item)}: {told}", 1, item.id)
        case "water" | "provisions" | "fuel" if gear := gear_sold(table, service):
            yield from _goods(table, service, gear, heads)


def _goods(table: World, service: Service, gear: Any, heads: int) -> Iterator[Offer]:
    count = tariff(table, service).count * (1 if service == "fuel" else heads)
    days = ceil(count * (gear.water if service == "water" else gear.food) / heads)
    lasting = (
        f"{counted(days, 'day')} of {'water' if service == 'water' else 'food'}{f' for all {heads}' * (heads > 1)}"
    )
    told = lasting if days else several(gear.name, count)
    yield Offer(service, told, count)
    for vehicle in fleet(table) if service == "fuel" and gear.fuel else ():
        if vehicle.chassis.drive == "fuel" and (room := vehicle.chassis.tank - vehicle.ride.in_tank) > 0:
            told = f"Fill {vehicle.name}: {room:,.3g} {vehicle_rules(table).units.fuel}"
            yield Offer(service, told, room / gear.fuel, vehicle.id)
