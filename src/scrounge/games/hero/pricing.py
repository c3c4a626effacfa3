"""What a purchase costs: Base, Active and Real, with the END that it uses and the working for all of them."""

from fractions import Fraction
from functools import lru_cache
from math import ceil, log2
from typing import NamedTuple

from msgspec.structs import replace

from scrounge.games.hero.catalog import Catalog, Offer
from scrounge.games.hero.characteristics import PRIMARY
from scrounge.games.hero.lines import ADJUSTMENT, SKILL_OPTIONS, Chosen, chosen, figure, modifiers_of, read_option
from scrounge.games.hero.modifiers import Valued, tires, values_of
from scrounge.games.hero.purchase import Purchase
from scrounge.games.hero.rounding import round_cost
from scrounge.games.hero.skill import Skill
from scrounge.games.hero.working import Fault, Working, add_levels, add_options

_SLOTS = {"fixed slot": 10, "variable slot": 5}
TRAINING_COSTS = {"familiarity": 1, "proficiency": 2, "levels only": 0}
FIRST_CATEGORY = 2
_NATIVE_FLUENCY = 4
_FOR_EACH_DOUBLING = 5


class Terms(NamedTuple):
    """What else about a buyer changes a price."""

    catalog: Catalog
    enhanced: frozenset[str] = frozenset()
    """The kinds that their enhancers make cheaper."""
    takes_no_stun: bool = False


class Price(NamedTuple):
    base: int
    active: int
    real: int
    potency: int
    """Active Points without Reduced Endurance and Charges: what END and Damage Classes follow from."""
    end: int
    working: tuple[str, ...]
    faults: tuple[Fault, ...]


def terms_for(purchases: tuple[Purchase, ...], catalog: Catalog) -> Terms:
    offers = [catalog.offer(purchase.kind) for purchase in purchases]
    enhanced = frozenset(kind for offer in offers if offer for kind in offer.enhances)
    automaton = [name for purchase in purchases if purchase.kind == "automaton" for name in chosen(purchase)]
    return Terms(catalog, enhanced, any(name.startswith("Takes No STUN") for name in automaton))


@lru_cache(maxsize=4096)
def price(purchase: Purchase, terms: Terms) -> Price:
    offer = terms.catalog.offer(purchase.kind)
    working = base_cost(purchase, terms.catalog)
    if terms.takes_no_stun and offer and offer.defense:
        working.become(working.total * 3, "Tripled for Takes No STUN")
    base = working.exact
    valued = values_of(purchase, offer)
    working.faults += [fault for each in valued for fault in each.faults]
    active = _modified(working, base, [each for each in valued if each.value > 0], "Active")
    real = _modified(working, Fraction(active), [each for each in valued if each.value <= 0], "Real")
    working.total = max(real, 1) if active > 0 else real
    potent = sum(each.value for each in valued if each.value > 0 and each.kind not in ("reduced-endurance", "charges"))
    potency = round_cost(base * (1 + Fraction(potent)))
    end = _end(purchase, offer, potency)

    parts = [price(part, terms) for part in purchase.parts]
    for part, cost in zip(purchase.parts, parts, strict=True):
        working.steps += [f"{terms.catalog.name(part.kind)}: {step}" for step in cost.working]
        working.faults += cost.faults
        working.add(cost.real, f"{terms.catalog.name(part.kind)} in all")
        active, potency, end = active + cost.active, potency + cost.potency, end + cost.end
    _adjust(working, purchase, terms)
    return Price(
        round_cost(base), active, int(working.total), potency, end, tuple(working.steps), tuple(working.faults)
    )


def base_cost(purchase: Purchase, catalog: Catalog) -> Working:
    working = Working()
    entry = catalog.get(purchase.kind)
    if purchase.cost is not None:
        working.add(purchase.cost, "As given")
        if purchase.repriced and entry is None:
            working.faults.append(Fault(f"'{purchase.kind[:40]}' is not in the catalog.", "Buy another in its place."))
    elif entry is None:
        working.miss(purchase.kind, [each.name for each in catalog.entries()], "in the catalog", "3")
    elif "everyman" in purchase.options:
        working.steps.append("Everyman: free")
    elif isinstance(entry, Skill):
        _add_skill(working, purchase, entry)
    else:
        working.add(entry.cost, entry.name)
        add_levels(working, purchase, entry)
        add_options(working, purchase, entry)
        if entry.per_level:
            working.become(max(1, working.total) * purchase.levels, f"For {purchase.levels} levels")
    for option in map(read_option, purchase.options):
        if option.name == ADJUSTMENT:
            working.add(option.cost or 0, "As in Hero Designer")
    if purchase.levels < 0 and entry and catalog.section(entry.id) != "characteristics":
        working.faults.append(Fault(f"{entry.name} cannot be bought below nothing.", "Give it 0 levels or more."))
    return working


def at_price(purchase: Purchase, base: float, catalog: Catalog) -> Purchase:
    """With an option that makes up any difference between the catalog's price and an imported one."""
    difference = round(base - base_cost(purchase, catalog).total, 3)
    adjusted = (*purchase.options, str(Chosen(ADJUSTMENT, cost=difference)))
    return replace(purchase, options=adjusted) if difference else purchase


def _add_skill(working: Working, purchase: Purchase, skill: Skill) -> None:
    options = [read_option(option) for option in purchase.options]
    training = next((each.name for each in options if each.name in TRAINING_COSTS), "")
    plain = [each for each in options if each.name not in SKILL_OPTIONS]
    categories = [each for each in plain if skill.categories]
    if training:
        working.add(TRAINING_COSTS[training], training.capitalize())
    elif categories:
        for at, each in enumerate(categories):
            usual = skill.further if each.name in skill.categories else 1
            first = FIRST_CATEGORY - skill.further if at == 0 else 0
            working.add(usual + first if each.cost is None else each.cost, each.name)
    else:
        working.add(skill.cost, skill.name)
        if not skill.characteristic and any(each.name in PRIMARY for each in options):
            working.add(1, "Based on a characteristic")
    for each in [] if skill.categories else plain:
        if each.cost is None:
            fix = f"Write a better roll as a bonus, like '{skill.name} +1', and a subject after a colon."
            working.faults.append(Fault(f"{skill.name} has no option '{each.name}'.", fix))
        working.add(each.cost or 0, each.name)
    if purchase.levels and training in ("familiarity", "proficiency"):
        working.faults.append(Fault(f"A {training} cannot be raised.", f"Buy {skill.name} in full."))
    working.add(purchase.levels * skill.step, f"{purchase.levels:+} at {skill.step} each")


def _modified(working: Working, points: Fraction, valued: list[Valued], stage: str) -> int:
    """Advantages multiply the Base cost into the Active; limitations divide that into the Real."""
    if not valued:
        return round_cost(points)
    factor = 1 + sum(abs(each.value) for each in valued)
    result = round_cost(points * Fraction(factor) if stage == "Active" else points / Fraction(factor))
    working.steps += [f"{each.text}: {figure(each.value, sign=True)}" for each in valued]
    working.steps.append(
        f"{stage}: {figure(float(points))} {'×' if stage == 'Active' else '÷'} {figure(factor)} = {result}"
    )
    return result


def _adjust(working: Working, purchase: Purchase, terms: Terms) -> None:
    """What happens to the Real cost last."""
    options = chosen(purchase)
    native = "native" in options
    if native:
        literacy = int("literate" in options)
        working.add(-min(_NATIVE_FLUENCY, max(0, working.total - literacy)), "Native tongue")
    if "free literacy" in options:
        working.add(-1, "Literacy is free")
    enhanced = (purchase.kind in terms.enhanced or "enhanced" in options) and "levels only" not in options
    if enhanced and working.total > (0 if native else 1):
        working.add(-1, "Skill enhancer")
    if terms.catalog.section(purchase.kind) == "perks" and purchase.cost is None:
        working.become(max(1, working.total), "A perk costs at least 1")
    if terms.catalog.section(purchase.kind) == "complications":
        working.become(max(0, working.total), "Never below 0")
    for slot in _SLOTS.keys() & options:
        working.become(max(1, round_cost(working.exact / _SLOTS[slot])), f"As a {slot}")
    if "pool slot" in options:
        working.become(0, "The pool pays for it")
    if purchase.copies > 1:
        doubled = _FOR_EACH_DOUBLING * ceil(log2(purchase.copies))
        working.add(min(doubled, working.total * (purchase.copies - 1)), f"{purchase.copies} of them")


def _end(purchase: Purchase, offer: Offer | None, potency: int) -> int:
    modifiers = modifiers_of(purchase)
    reduced, costs = modifiers.get("reduced-endurance"), modifiers.get("costs-end")
    uses_end = costs or (tires(purchase, offer) and "charges" not in modifiers)
    if not uses_end or potency <= 0 or (reduced and "zero" in reduced.options):
        return 0
    end = max(1, round_cost(Fraction(potency, 10)))
    if reduced or (costs and "half" in costs.options):
        end = max(1, round_cost(Fraction(end, 2)))
    return end * max(1, modifiers["increased-end"].levels) if "increased-end" in modifiers else end
