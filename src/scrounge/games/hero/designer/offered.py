"""A Hero Designer item that the catalog has: in the catalog's words, and at the file's price."""

import re
from fractions import Fraction
from math import ceil, log2
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from scrounge.games.hero.catalog import Catalog, Offer, spelled
from scrounge.games.hero.designer import elements as xml
from scrounge.games.hero.lines import Chosen
from scrounge.games.hero.pricing import at_price, base_cost
from scrounge.games.hero.purchase import Purchase
from scrounge.games.hero.rounding import round_cost
from scrounge.games.hero.working import Working, add_levels

_DEFENSES = {"PDLEVELS": "PD", "EDLEVELS": "ED", "MDLEVELS": "mental", "POWDLEVELS": "power"}
_WALL = {
    "BODYLEVELS": "BODY",
    "LENGTHLEVELS": "metre long",
    "HEIGHTLEVELS": "metre high",
    "WIDTHLEVELS": "half metre thick",
}


def offered(element: Element, offer: Offer, catalog: Catalog, unknown: list[str]) -> Purchase:
    choices = tuple(_choices(element, offer, unknown))
    purchase = Purchase(
        kind=offer.id,
        subject=_subject(element, offer),
        levels=xml.levels(element),
        options=(*choices, *_marks(element), *_adders(element, offer, unknown)),
    )
    if "everyman" in purchase.options:
        return purchase
    if offer.framework:
        return replace(purchase, levels=int(xml.number(element, "BASECOST")) + purchase.levels)
    if offer.per_level:
        return _reputation(element, purchase)
    if "doubling" in offer.counted and offer.unit == "point" and {"BASEPOINTS", "POINTS"} & set(element.attrib):
        return _built_on_points(element, purchase, offer, catalog)
    if offer.id == "resistant-protection":
        return _protection(element, purchase, offer, catalog)
    wall = {
        name: int(xml.number(element, attribute) * (2 if attribute == "WIDTHLEVELS" else 1))
        for attribute, name in (_WALL.items() if offer.id == "barrier" else ())
    }
    purchase = _with_counts(purchase, wall)
    base = xml.stated(element) + _for_levels(purchase, offer) + sum(wall.values())
    if not xml.is_priced(element):
        base += base_cost(Purchase(kind=offer.id, options=choices), catalog).total
    return at_price(purchase, base, catalog) if all(map(xml.is_priced, xml.selected(element))) else purchase


def _for_levels(purchase: Purchase, offer: Offer) -> float:
    working = Working()
    add_levels(working, purchase, offer)
    return working.total


def _with_counts(purchase: Purchase, counts: dict[str, int]) -> Purchase:
    options = (str(Chosen(name, count)) for name, count in counts.items() if count)
    return replace(purchase, options=(*purchase.options, *options))


def _reputation(element: Element, purchase: Purchase) -> Purchase:
    """How widely and how well they are known is the price of a level."""
    each = xml.cost_of(element, "HOWWIDE") + xml.cost_of(element, "HOWWELL")
    return replace(purchase, cost=max(1, each) * max(1, purchase.levels) + xml.stated(element) - each)


def _built_on_points(element: Element, purchase: Purchase, offer: Offer, catalog: Catalog) -> Purchase:
    """A follower, a vehicle or a duplicate. Unlike levels, their points are rounded to the nearest step."""
    points = int(xml.number(element, "BASEPOINTS") or xml.number(element, "POINTS"))
    doublings = ceil(log2(max(1, xml.number(element, "NUMBER"))))
    base = xml.stated(element) + round_cost(Fraction(points, offer.per)) + doublings * offer.counted["doubling"]
    return at_price(_with_counts(replace(purchase, levels=points), {"doubling": doublings}), base, catalog)


def _protection(element: Element, purchase: Purchase, offer: Offer, catalog: Catalog) -> Purchase:
    """Its Flash Defense is an adder, but is paid for with the other points."""
    split = {name: int(xml.number(element, attribute)) for attribute, name in _DEFENSES.items()}
    flash = sum(xml.levels(adder) for adder in xml.selected(element) if xml.xmlid(adder) == "FLASHDEFENSE")
    labels = tuple(xml.adder_label(adder) for adder in xml.selected(element) if xml.xmlid(adder) == "FLASHDEFENSE")
    purchase = _with_counts(replace(purchase, levels=(purchase.levels or sum(split.values())) + flash), split)
    others = tuple(each for each in purchase.options if not each.startswith(labels))
    purchase = _with_counts(replace(purchase, options=others), {"flash": flash})
    return at_price(
        purchase, xml.stated(element) - xml.cost_of(element, "FLASHDEFENSE") + _for_levels(purchase, offer), catalog
    )


def _subject(element: Element, offer: Offer) -> str:
    if offer.id == "detect":
        return re.sub(r"(?i)^detect\b:? ?", "", xml.words(element, "ALIAS")) or xml.words(element, "OPTION_ALIAS")
    if offer.subject == "sense":
        sense = re.search("HEARING|SMELL|TASTE|TOUCH|RADIO|MENTAL", xml.option_id(element))
        return sense[0].lower() if sense else ""
    if offer.id in ("lightning-reflexes", "striking-appearance"):
        return "" if xml.option_id(element) in ("", "ALL") else xml.words(element, "OPTION_ALIAS").strip("[]")
    if offer.id.endswith("skill-levels") or offer.id in ("autofire-skills", "deadly-blow", "weapon-master"):
        return xml.words(element, "OPTION_ALIAS").strip("[]")
    return xml.words(element, "INPUT", "NAME" if offer.id == "language" else "") if offer.subject else ""


def _choices(element: Element, offer: Offer, unknown: list[str]) -> list[str]:
    if offer.per_level:
        return [_renown(adder, offer) for adder in xml.selected(element)]
    id, cost = xml.option_id(element), xml.number(element, "BASECOST")
    by_cost = [each.id for each in offer.options.values() if each.group and cost and each.cost == cost]
    by_label = xml.option_named(offer, xml.words(element, "OPTION_ALIAS"), grouped=True)
    # A label can be edited, and can spell another option: 'I-II' is not III. So the price outranks it.
    chosen = xml.option_named(offer, id, grouped=True) or (
        by_cost[0] if by_cost and by_label not in by_cost else by_label
    )
    if id and not chosen and (offer.priced or offer.choose.keys() - {"against"}):
        label = xml.label(element, "OPTION_ALIAS") or id
        unknown += [f"the option {label}"] * bool(offer.priced)
        chosen = str(Chosen(label, cost=0))
    against = offer.choose.get("against", ()) if offer.unit == "d6" or offer.defense else ()
    return [name for name in (chosen, spelled(xml.words(element, "INPUT"), against)) if name]


def _renown(adder: Element, offer: Offer) -> str:
    """How widely or how well a reputation is known."""
    group = {"HOWWIDE": "breadth", "HOWWELL": "fame"}.get(xml.xmlid(adder), "")
    label = xml.label(adder, "OPTION_ALIAS", "ALIAS")
    costs = offer.choose.get(group, {})
    named = (name for name in costs if name in (label, f"{xml.option_id(adder)}-"))
    return next(named, "") or next((name for name, cost in costs.items() if cost == xml.cost(adder)), label)


def _marks(element: Element) -> list[str]:
    marks = {
        "everyman": xml.flag(element, "EVERYMAN"),
        "standard effect": xml.flag(element, "USESTANDARDEFFECT"),
        "native": xml.flag(element, "NATIVE_TONGUE"),
        "not in totals": element.tag == xml.xmlid(element) and not xml.flag(element, "AFFECTS_TOTAL", default=True),
    }
    return [name for name, has in marks.items() if has]


def _adders(element: Element, offer: Offer, unknown: list[str]) -> list[str]:
    options = []
    for adder in () if offer.per_level else xml.selected(element):
        cost = xml.cost(adder)
        if offer.other:
            name = xml.label(adder, "ALIAS") or xml.xmlid(adder)
            name = spelled(name, offer.options) or xml.adder_named(offer, adder) or name
        else:
            name = xml.adder_named(offer, adder)
            known = name or xml.is_known(adder) or offer.id in xml.names().any_adder
            unknown += [] if known else [xml.known_as(adder)]
        option = offer.options.get(name)
        counted = option is not None and option.counted
        if counted and not cost and not xml.levels(adder) and xml.is_priced(adder):
            continue
        times = max(1, xml.levels(adder)) if counted else 1
        usual = option.cost * times if option else offer.other
        as_usual = cost == usual or (usual is not None and not xml.is_priced(adder))
        options.append(str(Chosen(name or xml.adder_label(adder), times, None if as_usual else cost)))
    return options
