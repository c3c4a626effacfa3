"""A settlement's page, made for running a visit: what to read out, what can be done, and who is there."""

from collections.abc import Iterator
from functools import partial

from scrounge.errors import Refusal
from scrounge.games.wasteland.people import rows
from scrounge.games.wasteland.people.game import services_of
from scrounge.games.wasteland.people.jobs import OPEN, NewJob
from scrounge.games.wasteland.people.persons import NewPerson, locals_of
from scrounge.games.wasteland.people.prices import Offer, offers, price, seconds_for, tariff, why_that_price
from scrounge.games.wasteland.people.records import (
    PaidJob,
    Rumour,
    Service,
    Settlement,
    holder_of,
    settlement_here,
)
from scrounge.games.wasteland.people.regard import RecordDeed
from scrounge.games.wasteland.people.rumours import NewRumour
from scrounge.games.wasteland.people.services import IDLE, UseService, payers
from scrounge.games.wasteland.people.standing import SHUNNED, regard_in_words
from scrounge.games.wasteland.people.visiting import STALLS, AskAround, EndTrouble, GoToMarket, traders_of
from scrounge.games.wasteland.people.working import pay_office
from scrounge.games.wasteland.region.places import is_here, land_at, way_to
from scrounge.games.wasteland.region.rerolling import reroll_and_lock
from scrounge.games.wasteland.trade.game import trade_rules
from scrounge.games.wasteland.trade.prices import reasons
from scrounge.games.wasteland.wording import sentences
from scrounge.kit.buttons import button, editable
from scrounge.kit.clock import DAY, HOUR
from scrounge.kit.views import Badge, Block, Buttons, Card, Row, Rows, Section, Text
from scrounge.kit.world import World
from scrounge.names import capitalized, counted, listed


def town_at_hand(world: World) -> str:
    return town.id if (town := settlement_here(world)) else ""


def _origin(world: World, town: Settlement) -> str:
    """Its name may have been carried from a town some miles off."""
    if not (land := land_at(world, town.hex)):
        return "named after"
    return "once" if any(old.name == town.old_name for old in land.towns) else "founded by those who fled"


def visit(world: World, town: Settlement) -> Iterator[Block]:
    here, gm = is_here(world, town), world.seat.is_gm
    was = f", {_origin(world, town)} {town.old_name}" * bool(town.old_name)
    way = "" if here else f" It is {way_to(world, town.hex)}."
    yield Text(
        f"A {town.symbol()} of about {town.population:,}{was}.{way}",
        "quiet",
        edit=editable(world, town, "population", "old_name"),
    )
    if not (gm or town.visited):
        yield Text("The party has not been there yet.", "quiet")
    elif told := sentences(town.look, town.custom):
        yield Text(told, edit=editable(world, town, "look", "custom"))
    if here:
        yield from _first_things(world, town)
    elif way_there := rows.route_button(world, town):
        yield Buttons(way_there)
    if gm or town.visited:
        yield from _fortunes(world, town)
    work = [
        each
        for each in world.all(PaidJob)
        if each.stage in OPEN and town in (pay_office(world, each), world.record(each.settlement))
    ]
    yield from rows.listing("Work", [rows.job_row(world, each) for each in work])
    talk = [each for each in reversed(world.all(Rumour)) if each.settlement == town.id and not each.checked]
    yield from rows.listing("Talk", [rows.rumour_row(world, each) for each in talk], folded=len(talk) > 4)
    stalls = [Row(it.name, it.description, [Badge(it.kind)], link=it.id) for it in traders_of(world, town)]
    yield from rows.listing("Market", stalls)
    if town.services:
        yield Section("Services", list(_services(world, town, here)))
    yield from rows.listing("People", [rows.person_row(world, each, at_home=True) for each in locals_of(world, town)])
    yield from rows.listing("What they remember", rows.deed_rows(town.deeds), folded=True)
    yield Buttons(
        [
            *rows.tell_button(world, town, "Put it on their map"),
            button(world, NewPerson, settlement=town.id, ask=["name", "role"]),
            button(world, NewJob, settlement=town.id, ask=["text", "place", "task", "reward", "days"]),
            button(world, NewRumour, settlement=town.id, ask=["text", "place", "false"]),
            button(world, RecordDeed, who=town.id, ask=["text", "change"]),
            *reroll_and_lock(world, town),
        ]
    )


def _first_things(world: World, town: Settlement) -> Iterator[Block]:
    if town.standing(world) <= SHUNNED:
        yield Text("Nobody here will have anything to do with the party.", "bad", rule="regard")
    asked, stalls = world.clock < town.asked_until, traders_of(world, town)
    ask = button(world, AskAround, "Ask around again" * asked, primary=not asked, settlement=town.id)
    market = button(world, GoToMarket, settlement=town.id)
    stale = any(world.clock - it.stocked >= world.number("days_to_restock") * DAY for it in stalls)
    open_now = len(stalls) >= STALLS[town.symbol()] and not stale and not any(each.hidden for each in stalls)
    yield Buttons([*[ask] * (world.seat.is_gm or not asked), *[market] * (not open_now)])
    ways = [Row("The market", f"{listed(each.name for each in stalls)}.", link="trade")] * open_now
    ways += [Row("Set out", "Open the map, and tap where to go.", link="region")] * bool(town.hex)
    if ways:
        yield Rows(ways)


def _fortunes(world: World, town: Settlement) -> Iterator[Block]:
    """Why things cost what they do."""
    if town.trouble or world.clock < town.raided_until:
        more = world.number("trouble_markup")
        told: list[Block] = [
            Text(town.trouble or "It has been raided lately.", edit=editable(world, town, "trouble", "strained"))
        ]
        told += [Text(town.behind_it, "secret", edit=editable(world, town, "behind_it"))] * bool(town.behind_it)
        told += [Buttons([button(world, EndTrouble, "It is over", settlement=town.id)])] * bool(town.trouble)
        badges = [Badge(f"{town.strained} +{more}%", "warn")] * bool(town.trouble and town.strained)
        badges += [Badge(f"raided: everything +{more}%", "bad")] * (world.clock < town.raided_until)
        yield Card("Trouble", told, badges=badges)
    yield Card("Prices", [Rows(list(_price_rows(world, town)))])


def _price_rows(world: World, town: Settlement) -> Iterator[Row]:
    if town.need:
        yield Row(
            f"Short of {town.need}",
            town.why_needed,
            [Badge(f"+{world.number('need_markup')}%", "warn")],
            edit=editable(world, town, "need", "why_needed"),
        )
    if town.surplus:
        cheaper = Badge(f"−{world.number('surplus_discount')}%", "good")
        yield Row(
            f"{capitalized(town.surplus)} to spare",
            town.why_plenty,
            [cheaper],
            edit=editable(world, town, "surplus", "why_plenty"),
        )
    off = town.goodwill(world)
    effect = [Badge(f"{abs(off)}% {'better' if off > 0 else 'worse'}", "good" if off > 0 else "warn")] * bool(off)
    yield Row(
        f"The party are {regard_in_words(town.standing(world))} here",
        badges=effect,
        rule="regard",
        edit=editable(world, town, "regard"),
    )
    if holder := holder_of(world, town.hex):
        yield Row(holder.name, "They hold this land.", [rows.regard_badge(holder.regard)], link=holder.id)
    if town.credit:
        yield Row(
            f"{trade_rules(world).market.amount(town.credit)} in credit",
            "It is good with anyone here.",
            edit=editable(world, town, "credit"),
        )


def _services(world: World, town: Settlement, here: bool) -> Iterator[Block]:
    """One that can be done to several things opens to a row for each."""
    listed, lists = [], []
    for service in town.services:
        name, premises = tariff(world, service).name, town.premises.get(service, "")
        found = [_offer_row(world, town, each) for each in offers(world, service)] if here else []
        badges = _price_badges(world, town, service) if found else []
        if len(found) == 1:
            told = sentences(premises, f"{found[0].title}.", found[0].detail)
            listed.append(Row(name, told, [*found[0].badges, *badges], found[0].buttons))
        elif found:
            heading = Row(premises or name, badges=badges)
            lists.append(Section(f"{name} ({len(found)})", [Rows([heading, *found])], folded=True))
        else:
            listed.append(Row(name, sentences(premises, IDLE.get(service, "") * here)))
    yield from [Rows(listed)] * bool(listed)
    yield from lists


def _price_badges(world: World, town: Settlement, service: Service) -> list[Badge]:
    markups = why_that_price(world, town, service)
    hours = "until morning" if service == "beds" else counted(seconds_for(world, service) // HOUR, "hour")
    badges = [Badge(reasons([each]), "warn" if each.percent > 0 else "good") for each in markups]
    return badges + [Badge(hours, "quiet")] * bool(seconds_for(world, service))


def _offer_row(world: World, town: Settlement, offer: Offer) -> Row:
    cost, services = price(world, town, offer), services_of(world)
    amount = trade_rules(world).market.amount(cost)
    pay = partial(button, world, UseService, service=offer.service, on=offer.on, settlement=town.id)
    try:
        if offer.service == "hireling":
            services.employer(world, payers(world))
    except Refusal as refusal:
        return Row(offer.what, refusal.message)
    try:
        how = services.bill(world, town, payers(world), cost)
    except Refusal as refusal:
        gift = [pay("On the house", free=True)] if world.seat.is_gm else []
        return Row(offer.what, refusal.message, [Badge(f"costs {amount}", "bad")], gift)
    return Row(offer.what, how, [Badge(f"costs {amount}")], [pay("Pay")])
