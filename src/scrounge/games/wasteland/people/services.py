"""Paying for a service, and having it done."""

from collections.abc import Mapping
from typing import Annotated, Any

from scrounge.errors import Refusal
from scrounge.games.wasteland.belongings import among, party_gear
from scrounge.games.wasteland.camp_rules import camp_rules
from scrounge.games.wasteland.effects.bearers import Character
from scrounge.games.wasteland.foes.on_table import protest_in_a_fight
from scrounge.games.wasteland.harm.bearing import bear, courses, tell_state
from scrounge.games.wasteland.harm.course import at_stage
from scrounge.games.wasteland.harm.game import harm_rules
from scrounge.games.wasteland.harm.stages import RADIATION, severity
from scrounge.games.wasteland.inventing import own_dice
from scrounge.games.wasteland.people.game import services_of
from scrounge.games.wasteland.people.jobs import a_local
from scrounge.games.wasteland.people.news import catch_up
from scrounge.games.wasteland.people.persons import introduce, locals_of, new_person
from scrounge.games.wasteland.people.prices import (
    GUIDE_DAYS,
    GUIDE_KNOWS,
    Offer,
    gear_sold,
    offers,
    patients,
    price,
    seconds_for,
    tariff,
    why_that_price,
)
from scrounge.games.wasteland.people.records import Service, Settlement
from scrounge.games.wasteland.people.rumours import tell_rumour
from scrounge.games.wasteland.people.visiting import Where, the_town, walk_in
from scrounge.games.wasteland.region.hexes import within
from scrounge.games.wasteland.region.places import hear_of, places, see, steps_by_land
from scrounge.games.wasteland.trade.game import trade_rules
from scrounge.games.wasteland.trade.prices import reasons
from scrounge.games.wasteland.vehicles.mending import needs_mending
from scrounge.games.wasteland.vehicles.vehicle import as_vehicles, change_ride
from scrounge.kit.clock import DAY
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.records import Item
from scrounge.kit.scene import Scene
from scrounge.kit.world import World
from scrounge.names import listed

IDLE: dict[Service, str] = {
    "healer": "Nobody needs the healer.",
    "mechanic": "Nothing needs the mechanic.",
    "sage": "The party has nothing that puzzles it.",
    "guide": "The party has a guide already.",
}
_GUIDE = "guide"


def payers(world: World) -> list[Character]:
    """A player spends only what is theirs or shared."""
    return [who for who in world.present(Character) if world.is_mine(who)]


def _offer(world: World, town: Settlement, service: Service, on: str) -> Offer:
    if service not in town.services:
        raise Refusal(f"{town.name} has no {service}.", field="service")
    if not (found := offers(world, service)):
        raise Refusal(IDLE.get(service, "That is not to be had just now."), field="service")
    if on:
        on = among(world, party_gear(world), on, "item of the party's").id
    fitting = [each for each in found if each.on == on] or found * (not on)
    if len(fitting) != 1:
        raise Refusal("Say which item." if fitting else "They can do nothing for that.", field="on")
    return fitting[0]


class UseService(Action, frozen=True, kw_only=True):
    """Pay for something that the settlement offers, and have it done."""

    verb = "service"
    title = "Pay for a service"
    passed = "The price has changed since you looked, so nothing was bought."
    page = "people"
    open_to = "players"
    invents = True

    service: Annotated[Service, Ask("Which", arg=True)]
    on: Annotated[str, Ask("The item to mend, examine or fill, if there are several", label="Item")] = ""
    settlement: Where = ""
    free: Annotated[bool, Ask("It is on the house", gm=True)] = False

    @classmethod
    def shown(cls, world: World, args: Mapping[str, Any]) -> object:
        try:
            town = the_town(world, args.get("settlement", ""))
            return price(world, town, _offer(world, town, args.get("service", ""), args.get("on", "")))
        except Refusal:
            return None

    def takes_time(self, world: World) -> bool:
        return seconds_for(world, self.service) > 0

    def apply(self, scene: Scene) -> Facts:
        protest_in_a_fight(scene)
        town, services, seen = the_town(scene, self.settlement), services_of(scene), scene.seen_by(scene.seat)
        offer = _offer(seen, town, self.service, self.on)
        cost, who = 0 if self.free else price(scene, town, offer), payers(seen)
        employer = services.employer(seen, who) if self.service == "hireling" else None
        services.bill(scene, town, who, cost)
        town = walk_in(scene, town.id)
        amount, why = trade_rules(scene).market.amount(cost), reasons(why_that_price(scene, town, self.service))
        name = tariff(scene, self.service).name
        told = f"{name} in {town.name}: {amount}{f' ({why})' * bool(why)}." if cost else f"{name}: on the house."
        scene.say(told, rule="services", about=[town], event="treated" * (offer.service == "healer"))
        services.charge(scene, town, who, cost)
        if employer:
            services.hire(scene, employer)
        else:
            _perform(scene, town, offer)
        return {"price": cost / 100}


def _perform(scene: Scene, town: Settlement, offer: Offer) -> None:
    services, seconds, item = services_of(scene), seconds_for(scene, offer.service), scene.record(offer.on)
    vehicle = next(iter(as_vehicles(scene, [item])), None) if isinstance(item, Item) else None
    match offer.service:
        case "beds":
            tell_rumour(scene, a_local(scene, town, own_dice(scene)), town)
        case "healer":
            for who in patients(scene):
                _treat(scene, who.id)
        case "guide":
            _engage_a_guide(scene, town)
        case "sage":
            services.explain(scene, item)
        case "mechanic" if vehicle and needs_mending(vehicle):
            change_ride(scene, vehicle, wounds=0, stalled=False)
            scene.say(f"{vehicle.name} is sound again.", rule="services", about=[vehicle.item], event="mended")
        case "mechanic":
            services.repair(scene, item)
        case "fuel" if vehicle:
            change_ride(scene, vehicle, in_tank=vehicle.chassis.tank)
            scene.say(f"{vehicle.name} has a full tank.", rule="services", about=[vehicle.item])
        case _:
            for each in party_gear(scene) if offer.service == "water" else ():
                harm_rules(scene).stores.fill(scene, each)
            services.sell(scene, gear_sold(scene, offer.service), round(offer.units))
            scene.say(f"Into the stash: {offer.what}.", rule="services")
    scene.advance(seconds, resting=[who.id for who in scene.present(Character)])
    if offer.service == "beds":
        _wake(scene)


def _wake(scene: Scene) -> None:
    for who in scene.present(Character):
        for ailment in (each for each in courses(who) if each.kind != "dose"):
            bear(scene, who.id, ailment, None)
            tell_state(scene, who.id, ailment)
    catch_up(scene)


def _treat(scene: Scene, id: str) -> None:
    """Disease and poison end, and radiation sickness goes back a stage."""
    for ailment, course in courses(scene.get(Character, id)).items():
        if ailment.kind == "dose":
            stage = severity(ailment, course.level) if ailment is RADIATION else 0
            bear(scene, id, ailment, at_stage(ailment, None, stage - 1) if stage else None)
            tell_state(scene, id, ailment)
    if camp_rules(scene).bodies.wounds(scene, who := scene.get(Character, id)):
        services_of(scene).heal(scene, who)


def _engage_a_guide(scene: Scene, town: Settlement) -> None:
    """They know every place nearby that is not buried."""
    guide = next((each for each in locals_of(scene, town) if each.role == _GUIDE), None)
    guide = introduce(scene, guide or new_person(scene, role=_GUIDE, settlement=town.id))
    scene.change(guide, guiding_until=scene.clock + GUIDE_DAYS * DAY)
    near = steps_by_land(scene, town.hex, GUIDE_KNOWS)
    if near:
        see(scene, within(town.hex, GUIDE_KNOWS))
    new = [it for it in places(scene) if it.hidden and it.hex in near and it.symbol() not in ("bunker", "cache")]
    for place in new:
        hear_of(scene, place)
    marks = f", and marks {listed(each.name for each in new)}" * bool(new)
    told = f"{guide.name} draws the country round about{marks}. For {GUIDE_DAYS} days the party will not lose its way."
    scene.say(told, rule="services", about=[guide])
