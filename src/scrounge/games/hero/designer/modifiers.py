"""Hero Designer's MODIFIER elements as lines of ours."""

import re
from collections.abc import Iterator, Sequence
from math import copysign, floor
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from scrounge.games.hero.catalog import Offer, modifier_catalog
from scrounge.games.hero.designer import elements as xml
from scrounge.games.hero.lines import Chosen, read_modifier, write_line
from scrounge.games.hero.modifiers import value_alone
from scrounge.games.hero.purchase import Purchase

CUSTOM = ("MODIFIER", "GENERIC_OBJECT", "CUSTOM_MODIFIER")
_UNUSUAL_POWERS = ("drain", "transform", "aid", "dispel", "healing")
_MOST_DOUBLINGS = 4
_MOST_LETTERS = 100


def modifier_lines(elements: Sequence[Element], power: Offer | None, unknown: list[str]) -> tuple[str, ...]:
    """Hero Designer charges for Autofire on an unusual attack without saying so in the file."""
    unusual = power is not None and (
        power.attack == "mental"
        or power.id in _UNUSUAL_POWERS
        or (bool(power.attack) and bool({"AOE", "NND"} & set(map(xml.xmlid, elements))))
    )
    return tuple(_line(each, unknown, unusual and _is_plain_autofire(each)) for each in elements)


def _is_plain_autofire(element: Element) -> bool:
    return xml.xmlid(element) == "AUTOFIRE" and xml.adder(element, "ODDPOWER") is None


def _line(element: Element, unknown: list[str], surcharged: bool) -> str:
    """In the catalog's words, and with the file's value wherever the catalog would give another."""
    id, offer, value = xml.xmlid(element), _offer(element), value_of(element)
    modifier = _in_our_words(element, offer) if offer else _in_its_own_words(element)
    if offer and surcharged:
        modifier = replace(modifier, options=(*modifier.options, "unusual attack"))
        value += offer.extras["unusual attack"]
    if not offer and xml.levels(element) and id not in (*CUSTOM, *xml.names().levels):
        unknown.append(xml.known_as(element))
    unknown += [
        xml.known_as(each) for each in xml.selected(element) if not (xml.adder_named(offer, each) or xml.is_known(each))
    ]
    ours = value_alone(read_modifier(write_line(modifier, modifier_catalog(), lasting=True)))
    if ours.faults or (ours.total != value and any(map(xml.is_priced, element.iter()))):
        modifier = replace(modifier, cost=value)
    return write_line(modifier, modifier_catalog(), lasting=True)


def value_of(element: Element) -> float:
    """The modifiers inside it scale it as advantages and limitations scale a power. It ends on a quarter."""
    value, scales = xml.stated(element) + _for_levels(element), []
    for nested in element.findall("MODIFIER"):
        match xml.xmlid(element), xml.xmlid(nested):
            case "DAMAGEOVERTIME", "ONEDEFENSE":
                value += xml.cost_of(element, "INCREMENTS")
            case "DAMAGEOVERTIME", "LOCKOUT":
                value -= abs(xml.cost_of(element, "TIMEBETWEEN"))
            case _:
                scales.append(value_of(nested))
    value *= (1 + sum(each for each in scales if each > 0)) / (1 - sum(each for each in scales if each < 0))
    return copysign(floor(abs(value) * 4 + 0.5) / 4, value)


def _for_levels(element: Element) -> float:
    offer, levels = _offer(element), xml.levels(element)
    if offer and offer.spans:
        return value_alone(Purchase(kind=offer.id, levels=levels, options=_choices(element, offer))).total
    if offer and offer.unit == "level":
        return levels * offer.price
    return levels * xml.names().levels.get(xml.xmlid(element), (0, 1))[0]


def _offer(element: Element) -> Offer | None:
    """The house limitation has no XMLID of its own, so it is known by its wording."""
    catalog, id = modifier_catalog(), xml.xmlid(element)
    wording = " ".join(xml.words(element, name) for name in ("ALIAS", "NAME", "OPTION_ALIAS", "COMMENTS", "INPUT"))
    if id in (*CUSTOM, "LIMITEDPOWER", "CONDITIONALPOWER") and "maintenance" in wording.lower():
        return catalog.offer("subject-to-maintenance-rules")
    if xml.option_id(element) == "RANGEBASEDONSTR":
        return catalog.offer("range-based-on-str")
    if id == "CONDITIONALPOWER":
        return catalog.offer("limited-power")
    if id in CUSTOM:
        return catalog.offer("str-minimum") if re.match(r"STR(ENGTH)?\.? MIN", wording.upper()) else None
    return catalog.offer(xml.names().modifiers.get(id, id))


def _choices(element: Element, offer: Offer) -> tuple[str, ...]:
    by_value = (
        each.id for each in offer.options.values() if each.group and each.cost == xml.number(element, "BASECOST")
    )
    name = xml.option_named(offer, xml.option_id(element), grouped=True)
    name = name or ("surface" if offer.spans else next(by_value, ""))
    return (name,) if name else ()


def _in_its_own_words(element: Element) -> Purchase:
    return Purchase(
        kind=xml.label(element, "ALIAS") or xml.xmlid(element),
        subject=xml.label(element, "COMMENTS", "OPTION_ALIAS", "INPUT"),
    )


def _subject(element: Element, offer: Offer) -> str:
    """A player may write what it means in its comments, or over its label."""
    alias, remarks = xml.label(element, "ALIAS"), xml.label(element, "COMMENTS", "INPUT")
    relabelled = re.sub(rf"(?i)^{re.escape(offer.name)}s?\b ?|^{xml.xmlid(element)}$", "", alias)
    match offer.id:
        case "limited-power":
            return (
                relabelled
                if relabelled and not re.match("(?i)conditional power", alias)
                else remarks or _option(element)
            )
        case "side-effects":
            return remarks or relabelled
        case "alternate-combat-value":
            named = (
                re.findall("[OD]M?CV", each) for each in (xml.words(element, "OPTION_ALIAS"), xml.option_id(element))
            )
            return " against ".join(next(filter(None, named), ()))
        case "linked":
            return _option(element) or remarks
    return remarks if offer.subject else ""


def _option(element: Element) -> str:
    """Its option's label, unless that only says how much is lost."""
    label = xml.label(element, "OPTION_ALIAS")
    return "" if label.lower().startswith("power loses") else label


def _extras(element: Element, offer: Offer) -> Iterator[str]:
    """What the catalog has no word for keeps its label, so that the sheet can say that it is not applied."""
    strange = []
    if (offer.choose and xml.option_id(element)) and not (_choices(element, offer) or offer.subject):
        strange.append(xml.label(element, "OPTION_ALIAS") or xml.option_id(element))
    for each in (*xml.selected(element), *element.findall("MODIFIER")):
        name, span = xml.adder_named(offer, each), xml.option_id(each)
        if name == "continuing" and span in xml.names().continuing:
            yield str(Chosen(name, xml.names().continuing[span]))
        elif name and name != "continuing":
            yield name
        elif xml.xmlid(each) != "DOUBLE" and span != "DEFAULT":
            strange.append(xml.adder_label(each))
    if any(map(xml.is_priced, element.iter())):
        yield from (label[: _MOST_LETTERS // len(strange)].strip() for label in strange[: _MOST_LETTERS // 20])


def _in_our_words(element: Element, offer: Offer) -> Purchase:
    return Purchase(
        kind=offer.id,
        subject=_subject(element, offer),
        levels=_count(element) if offer.ladder else xml.levels(element) or offer.fewest_levels,
        options=(*_choices(element, offer), *_extras(element, offer)),
    )


def _count(element: Element) -> int:
    """The true number of charges, shots or STR is only in the label; the OPTIONID is a bracket."""
    bracket = xml.option_id(element)
    figure = re.search("[0-9]{1,4}", f"{xml.words(element, 'OPTION_ALIAS', 'ALIAS')} {bracket}")
    count = int(figure[0]) if figure else xml.names().counts.get(bracket, 1)
    doubled = xml.adder(element, "DOUBLE")
    if doubled is None or (figure and count != xml.names().counts.get(bracket)):
        return count
    return count << min(max(xml.levels(doubled), 0), _MOST_DOUBLINGS)
