"""Where a character's points went: an entry for everything, each with its working."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from scrounge.games.hero.catalog import offers
from scrounge.games.hero.characteristics import BASE
from scrounge.games.hero.lines import MARKS, chosen, describe, figure, title, unpriced_line
from scrounge.games.hero.pricing import Price, Terms, price, terms_for
from scrounge.games.hero.purchase import Purchase
from scrounge.games.hero.skill_rolls import bought_roll
from scrounge.games.phoenix.build.build import LISTS, Build
from scrounge.games.phoenix.build.origins import (
    background_name,
    catalog_of,
    house_rules,
    maximum,
    origin_name,
    origin_of,
)
from scrounge.games.phoenix.build.settings import Settings
from scrounge.games.phoenix.build.template import template

_UNPAID = ("complications", "equipment")
BRING_A_TF = ("riding", "combat-driving", "combat-piloting")


class Entry(NamedTuple):
    section: str
    name: str
    cost: int
    working: tuple[str, ...]
    bought: "Bought | None" = None


class Bought(NamedTuple):
    section: str
    purchase: Purchase
    price: Price


class Excess(NamedTuple):
    """Something above its maximum, and what that costs on top."""

    section: str
    name: str
    maximum: str
    surcharge: int


class Ledger(NamedTuple):
    entries: tuple[Entry, ...]
    excesses: tuple[Excess, ...]
    terms: Terms
    total: int
    complications: int
    budget: int

    @property
    def left(self) -> int:
        return self.budget - self.total

    @property
    def bought(self) -> list[Bought]:
        return [entry.bought for entry in self.entries if entry.bought]

    @property
    def paid(self) -> list[Bought]:
        return [each for each in self.bought if each.section not in _UNPAID]


def ledger_of(build: Build, settings: Settings) -> Ledger:
    terms = terms_for(build.abilities, catalog_of(build))
    characteristics = list(_characteristics(build, terms))
    excesses = (*(excess for _, excess in characteristics if excess), *_skill_excesses(build, terms))
    surcharges = (
        Entry(
            each.section, f"Surcharge: {each.name}", each.surcharge, (f"What lies above {each.maximum} costs double",)
        )
        for each in excesses
        if each.surcharge and not settings.hard_maxima
    )
    entries = (
        *_origin(build, terms),
        *(entry for entry, _ in characteristics),
        *_with_free_transport(
            [_entry(section, purchase, terms) for section in LISTS for purchase in getattr(build, section)], terms
        ),
        *surcharges,
        *_credits(build, terms),
    )
    complications = sum(entry.cost for entry in entries if entry.section == "complications")
    shortfall = max(0, house_rules().complications - complications) if settings.shortfall_costs else 0
    total = sum(entry.cost for entry in entries if entry.section not in _UNPAID)
    budget = settings.starting_points + build.experience + build.corrections - shortfall
    return Ledger(entries, excesses, terms, total, complications, budget)


def _origin(build: Build, terms: Terms) -> Iterator[Entry]:
    plain = Terms(terms.catalog)
    if costs := {
        unpriced_line(line.purchase, terms.catalog): price(line.purchase, plain).real for line in template(build)
    }:
        working = tuple(f"{line}: {cost}" for line, cost in costs.items())
        yield Entry("origin", f"{origin_name(build.origin)} template", sum(costs.values()), working)
    if origin := origin_of(build):
        yield Entry("origin", f"Background: {background_name(origin.background)}", 0, ("Comes with the origin",))
    for at, background in enumerate(build.backgrounds):
        cost, why = (house_rules().further_background, "A further background") if at else (0, "The first is free")
        yield Entry("origin", f"Background: {background_name(background)}", cost, (why,))
    if build.money:
        yield Entry("perks", f"Money {build.money}", build.money, (f"{build.money} at 1 each",))


def _characteristics(build: Build, terms: Terms) -> Iterator[tuple[Entry, Excess | None]]:
    for offer in offers()["characteristics"]:
        name, value, top = offer.id, build.characteristics[offer.id], maximum(build, offer.id)
        tripled = terms.takes_no_stun and offer.defense
        base = 1 if tripled and name != "DCV" else BASE[name]
        if value == base:
            continue
        rate = int(offer.price) * (3 if tripled else 1)
        cost = rate * ceil((value - base) / offer.per)
        each = f"per {offer.per}" if offer.per > 1 else "each"
        working = f"{value - base:+} from {base}, at {figure(rate)} {each}{' (Takes No STUN)' * tripled}: {cost}"
        entry, excess = Entry("characteristics", f"{name} {value}", cost, (working,)), None
        if top is not None and value > top:
            doubled = rate * ceil((value - base + value - top) / offer.per)
            excess = Excess(entry.section, entry.name, str(top), doubled - cost)
        yield entry, excess


def _skill_excesses(build: Build, terms: Terms) -> Iterator[Excess]:
    top = house_rules().skill_maximum
    for purchase in build.abilities if build.origin else ():
        skill = terms.catalog.skill(purchase.kind) if purchase.levels > 0 else None
        roll = bought_roll(purchase, terms.catalog, build.characteristics) if skill else None
        if skill and roll and roll.roll > top:
            yield Excess(
                "skills", f"{roll.name} {roll.roll}-", f"{top}-", skill.step * min(purchase.levels, roll.roll - top)
            )


def _entry(section: str, purchase: Purchase, terms: Terms) -> Entry:
    cost = price(purchase, terms)
    bought, name = (
        Bought(section, purchase, cost),
        purchase.name or unpriced_line(purchase, terms.catalog),
    )
    working = (describe(purchase, terms.catalog), *cost.working) if purchase.name else cost.working
    if section == "equipment":
        return Entry(section, name, 0, (*working, "Equipment costs no points"), bought)
    if section == "complications" and _is_penalty(purchase):
        return Entry(section, name, 0, ("An origin's penalty is worth nothing",), bought)
    return Entry(section, name, cost.real, working, bought)


def _is_penalty(complication: Purchase) -> bool:
    wording = f"{complication.name} {complication.kind} {complication.subject}".lower()
    return any(origin.penalty.lower() in wording for origin in house_rules().origin)


def _credits(build: Build, terms: Terms) -> Iterator[Entry]:
    """What would otherwise be paid for twice."""
    for line in template(build):
        if line.again:
            improvement = price(line.merged, terms).real - price(line.purchase, terms).real
            if (credit := sum(price(each, terms).real for each in line.again) - improvement) > 0:
                section = terms.catalog.section(line.purchase.kind)
                yield Entry(
                    section,
                    f"Already in the template: {title(line.purchase, terms.catalog)}",
                    -credit,
                    ("Only what is added costs more",),
                )


def _with_free_transport(entries: list[Entry], terms: Terms) -> Iterator[Entry]:
    """Each skill at the controls brings one 1-point Transport Familiarity."""
    offer = terms.catalog.offer("tf")
    skills = [entry.bought for entry in entries if entry.bought and entry.section == "skills"]
    drivers = [each.purchase.kind for each in skills if each.purchase.kind in BRING_A_TF and each.price.base >= 3]
    for entry in entries:
        if not (offer and entry.bought and entry.bought.purchase.kind == "tf"):
            yield entry
            continue
        types = [name for name in chosen(entry.bought.purchase) if name not in MARKS and offer.extras.get(name, 1) == 1]
        free = [
            f"{offer.labels.get(name, name)} comes with {terms.catalog.name(skill)}: -1"
            for name, skill in zip(types[: entry.cost], drivers, strict=False)
        ]
        drivers, cost = drivers[len(free) :], entry.bought.price
        bought = entry.bought._replace(price=cost._replace(active=cost.active - len(free), real=cost.real - len(free)))
        yield entry._replace(cost=entry.cost - len(free), working=(*entry.working, *free), bought=bought)
