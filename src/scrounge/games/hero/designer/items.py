"""Any Hero Designer item as a purchase, with its modifiers and its parts."""

import re
from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from scrounge.games.hero.catalog import Catalog, Offer, modifier_catalog
from scrounge.games.hero.characteristics import PRIMARY
from scrounge.games.hero.designer import elements as xml
from scrounge.games.hero.designer.modifiers import CUSTOM, modifier_lines
from scrounge.games.hero.designer.offered import offered
from scrounge.games.hero.designer.skills import knowledge_kind, skill_of, training_of
from scrounge.games.hero.lines import Chosen, modifiers_of, tidied
from scrounge.games.hero.modifiers import values_of
from scrounge.games.hero.pricing import TRAINING_COSTS, base_cost
from scrounge.games.hero.purchase import Purchase
from scrounge.games.hero.rounding import round_cost
from scrounge.games.hero.skill import Skill

_USUAL_SKILL_STEP = 2
_NOT_PARTS = ("NOTES", "ADDER", "MODIFIER")
_A_PLACE = re.compile(r"\b(base|bunker|hideout|headquarters|shelter|workshop|lab|farm|house|home)\b", re.IGNORECASE)


def purchase_of(element: Element, catalog: Catalog, inherited: Sequence[Element] = ()) -> Purchase:
    """`inherited` are the modifiers that it gets from a list or a framework, unless it has their like."""
    id, entry, unknown = xml.xmlid(element), _entry(element, catalog), list[str]()
    offer = entry if isinstance(entry, Offer) else None
    own = element.findall("MODIFIER")
    if element.tag == "DISAD":
        core = _complication(element, catalog)
    elif id == "NAKEDMODIFIER":
        core = _naked(element, unknown)
        own = [each for each in own if xml.flag(each, "PRIVATE")]
    elif isinstance(entry, Skill):
        core = skill_of(element, entry, catalog)
    elif offer:
        core = offered(element, offer, catalog, unknown)
    else:
        core = _custom(element)
        unknown += [] if id in (*xml.names().whole.split(), *xml.names().levels) else [xml.known_as(element)]

    had = set(map(xml.xmlid, own)) - set(CUSTOM)
    modifiers = [*own, *(each for each in inherited if xml.xmlid(each) not in had)]
    compound = id == "COMPOUNDPOWER"
    lines = () if compound else modifier_lines(modifiers, offer, unknown)
    parts = (part for part in element if part.tag not in _NOT_PARTS)
    name = xml.words(element, "NAME", "ALIAS" if id == "MANEUVER" and offer else "")
    purchase = replace(
        core,
        name="" if name in (core.subject, catalog.name(core.kind)) else name,
        modifiers=lines,
        copies=max(1, int(xml.number(element, "QUANTITY", 1))),
        parts=tuple(purchase_of(part, catalog, modifiers if compound else inherited) for part in parts),
        kg=xml.kilograms(element),
        notes=(element.findtext("NOTES") or "").strip()[:2000],
        id=xml.words(element, "ID"),
        unknown=tuple(dict.fromkeys(unknown)),
    )
    if offer and offer.built_in and offer.built_in not in modifiers_of(purchase):
        purchase = replace(purchase, modifiers=(*lines, f"{offer.built_in} = 0"))
    if id == "VPP":
        purchase = _pool(element, purchase)
    if id == "ENDURANCERESERVE":
        purchase = _reserve(purchase, catalog)
    return tidied(purchase, catalog)


def _entry(element: Element, catalog: Catalog) -> Offer | Skill | None:
    match id := xml.xmlid(element):
        case "MANEUVER":
            name = xml.words(element, "DISPLAY", "ALIAS")
            return catalog.offer(name) if catalog.section(name) == "martial_arts" else None
        case "KNOWLEDGE_SKILL":
            return catalog.get(knowledge_kind(element))
        case "VEHICLE_BASE":
            return catalog.get("base" if _A_PLACE.search(xml.words(element, "NAME", "ALIAS")) else "vehicle")
        case "SKILL" | "PERK" | "TALENT" | "POWER":
            # An old file, which has only the label to say what a thing is.
            return catalog.get(xml.words(element, "ALIAS"))
    return catalog.get(xml.names().kinds.get(id, id))


def _complication(element: Element, catalog: Catalog) -> Purchase:
    id = xml.xmlid(element)
    name = "negative-reputation" if id == "REPUTATION" else id
    offer = catalog.offer(name) if catalog.section(name) == "complications" else None
    return Purchase(
        kind=offer.id if offer else xml.label(element, "ALIAS") or id,
        subject=xml.words(element, "INPUT", "NAME"),
        levels=xml.levels(element) if offer else 0,
        options=tuple(filter(None, (xml.label(adder, "OPTION_ALIAS", "ALIAS") for adder in xml.selected(element)))),
        cost=max(0, xml.stated(element) + xml.levels(element) * (offer.price if offer else 0)),
    )


def _naked(element: Element, unknown: list[str]) -> Purchase:
    """What its advantages would add to a power of LEVELS points. The PRIVATE modifiers are its own."""
    naked = [each for each in element.findall("MODIFIER") if not xml.flag(each, "PRIVATE")]
    valued = values_of(Purchase(kind="", options=("uses END",), modifiers=modifier_lines(naked, None, unknown)), None)
    cost = round_cost(xml.levels(element) * Fraction(sum(max(0, each.value) for each in valued)))
    return Purchase(
        kind="Naked Advantage",
        subject=", ".join(modifier_catalog().name(each.kind) for each in valued)[:200],
        options=() if any(each.kind in ("reduced-endurance", "charges") for each in valued) else ("uses END",),
        cost=cost,
    )


def _pool(element: Element, pool: Purchase) -> Purchase:
    """A Variable Power Pool's modifiers change only its control cost."""
    cost = pool.levels / 2 if xml.adder(element, "CONTROLCOST") is None else xml.cost_of(element, "CONTROLCOST")
    control = Purchase(kind="Control Cost", cost=cost, modifiers=pool.modifiers)
    return replace(pool, options=(), modifiers=(), parts=(control,))


def _reserve(reserve: Purchase, catalog: Catalog) -> Purchase:
    """A Recovery that has the reserve's own modifiers is rounded with it."""
    if not reserve.modifiers or [sorted(part.modifiers) for part in reserve.parts] != [sorted(reserve.modifiers)]:
        return reserve
    recovery = Chosen(f"{reserve.parts[0].levels} REC", cost=base_cost(reserve.parts[0], catalog).total)
    return replace(reserve, options=(*reserve.options, str(recovery)), parts=())


def _custom(element: Element) -> Purchase:
    """Something that the catalog lacks. A custom power's LEVELS only repeat its cost."""
    id, roll = xml.xmlid(element), int(xml.number(element, "ROLL"))
    characteristic, training = xml.words(element, "CHARACTERISTIC").upper(), training_of(element)
    rolls_by = f"{roll}-" if 0 < roll < 100 else characteristic if characteristic in PRIMARY else ""
    price, per = xml.names().levels.get(id, (_USUAL_SKILL_STEP if element.tag == "SKILL" else 0, 1))
    cost = xml.stated(element) + ceil(xml.levels(element) / per) * price
    if training == "levels only":
        cost -= xml.number(element, "BASECOST")
    elif training:
        cost = TRAINING_COSTS.get(training, 0)
    marks = (training, rolls_by, "uses END" if xml.flag(element, "END") else "")
    return Purchase(
        kind=xml.names().kinds.get(id) or xml.label(element, "ALIAS", "DISPLAY", "NAME") or id,
        subject=xml.words(element, "INPUT"),
        options=(*filter(None, marks), *map(xml.adder_label, xml.selected(element))),
        levels=0 if id.startswith("CUSTOM") else xml.levels(element),
        cost=max(1, cost) if element.tag == "PERK" else cost,
    )
