"""What a power's advantages and limitations are worth."""

from functools import partial
from math import ceil, log2
from typing import NamedTuple

from scrounge.games.hero.catalog import Offer, modifier_catalog
from scrounge.games.hero.lines import chosen, has_option, modifiers_of, read_modifier, unpriced_line
from scrounge.games.hero.purchase import Purchase
from scrounge.games.hero.working import Fault, Working, add_levels, add_options, choice, scaled

_BOOSTABLE = 0.25


class Valued(NamedTuple):
    kind: str
    text: str
    value: float
    faults: tuple[Fault, ...]


def value_alone(modifier: Purchase) -> Working:
    """Its value before the rest of the power has any say."""
    working = Working()
    offer = modifier_catalog().offer(modifier.kind)
    if modifier.cost is not None:
        working.add(modifier.cost, "As given")
    elif offer is None:
        known = [entry.name for entry in modifier_catalog().entries()]
        working.miss(modifier.kind, known, "an advantage or a limitation", "-1/2")
    else:
        working.add(offer.cost, offer.name)
        add_levels(working, modifier, offer)
        if offer.ladder:
            working.add(_rung(modifier, offer), offer.name)
        if offer.spans:
            doublings = ceil(log2(max(1, modifier.levels / offer.spans[choice(modifier, offer, "shape")])))
            working.add((1 + doublings) / 4, offer.name)
        add_options(working, modifier, offer)
    return working


def _rung(modifier: Purchase, offer: Offer) -> float:
    """An amount between two columns takes the higher. Recoverable charges and clips move it further along."""
    values = [value for _, value in offer.ladder]
    column = next((at for at, (most, _) in enumerate(offer.ladder) if modifier.levels <= most), len(values) - 1)
    options = chosen(modifier)
    column = min(column + 2 * ("recoverable" in options), len(values) - 1)
    if "clips doubled" in options and values[column] < 0:
        column = min(column + options["clips doubled"], values.index(0))
    return values[column]


def tires(power: Purchase, offer: Offer | None) -> bool:
    """Whether it uses END before any modifier has a say."""
    return bool(offer and offer.end) or "uses END" in power.options


def values_of(power: Purchase, offer: Offer | None) -> list[Valued]:
    others = modifiers_of(power)
    built_in = [offer.built_in] if offer and offer.built_in and offer.built_in not in others else []
    uses_end = tires(power, offer) or bool(offer and offer.framework) or "costs-end" in others
    valued = []
    for modifier in map(read_modifier, (*built_in, *power.modifiers)):
        alone = value_alone(modifier)
        value = _beside(modifier, alone.total, others, uses_end)
        text = unpriced_line(modifier, modifier_catalog())
        valued.append(Valued(modifier.kind, text, value, tuple(alone.faults)))
    return valued


def _beside(modifier: Purchase, value: float, others: dict[str, Purchase], uses_end: bool) -> float:
    has = partial(has_option, others)
    match modifier.kind:
        case "reduced-endurance" if "autofire" in others:
            return value * 2
        case "increased-end" if has("costs-end", "only to activate") or "end-only-to-activate" in others:
            return scaled(value, 0.5)
        case "charges" if not uses_end or has("reduced-endurance", "zero"):
            # Charges are an advantage only by saving END.
            return min(value, _BOOSTABLE if has("charges", "boostable") else 0)
        case "charges" if has("charges", "continuing") or has("charges", "fuel"):
            return value
    offer = modifier_catalog().offer(modifier.kind)
    return min(max(value, offer.least), offer.most) if offer else value
