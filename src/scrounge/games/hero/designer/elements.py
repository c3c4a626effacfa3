"""An .hdc file's XML, held to limits, and Hero Designer's names for things."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import cache
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring
from msgspec import Struct

from scrounge.errors import Refusal
from scrounge.formats import toml
from scrounge.formats.text import decode
from scrounge.formats.upload import MB, Upload
from scrounge.games.hero import CONTENT
from scrounge.games.hero.catalog import Offer, squashed

LIMIT = 20 * MB
_MOST_TAGS = 40_000
_MOST_DEPTH = 16
_MOST = 9_999
_KG_IN_A_POUND = 0.453592


class Names(Struct, frozen=True):
    adders: str
    any_adder: tuple[str, ...]
    whole: str
    counts: dict[str, int]
    continuing: dict[str, int]
    levels: dict[str, tuple[float, int]]
    kinds: dict[str, str]
    modifiers: dict[str, str]
    options: dict[str, dict[str, str]]


@cache
def names() -> Names:
    return toml.load(CONTENT / "designer.toml", Names)


def parse(file: Upload) -> Element:
    text = decode(file.within(LIMIT).data).strip()
    if text.count("<") > _MOST_TAGS:
        raise Refusal(f"{file.name} has more than {_MOST_TAGS:,} tags, which is far too many for a character.")
    try:
        root = fromstring(text, forbid_dtd=True)
    except DefusedXmlException:
        raise Refusal(
            f"{file.name} has a DOCTYPE, which Hero Designer never writes. Save it again from there."
        ) from None
    except ParseError as error:
        raise Refusal(f"{file.name} is cut short, or is not a Hero Designer file ({error}).") from None
    level = [root]
    for _ in range(_MOST_DEPTH):
        level = [child for element in level for child in element]
    if level:
        raise Refusal(f"{file.name} is nested more than {_MOST_DEPTH} deep, which no character is.")
    return root


def xmlid(element: Element) -> str:
    """Frameworks and lists are told apart by their tag, as is everything in old files."""
    found = element.get("XMLID", "")
    return (found if found not in ("", "GENERIC_OBJECT") else element.tag)[:80].upper()


def option_id(element: Element) -> str:
    return (element.get("OPTIONID") or element.get("OPTION", ""))[:80].upper()


def words(element: Element, *attributes: str) -> str:
    """The first of some attributes that has any text."""
    return next(filter(None, (" ".join(element.get(name, "")[:1000].split()) for name in attributes)), "")[:200]


def label(element: Element, *attributes: str) -> str:
    """Such text, without the marks that mean something in a purchase's line."""
    return " ".join(re.sub(r"[(),;:=\[\]]", " ", words(element, *attributes)).split())[:80].strip()


def flag(element: Element, attribute: str, default: bool = False) -> bool:
    return element.get(attribute, "yes" if default else "no").lower() == "yes"


def number(element: Element, attribute: str, default: float = 0) -> float:
    text = element.get(attribute, "").strip().replace(",", ".")
    if not text:
        return default
    if not re.fullmatch(r"[+-]?[0-9]{1,9}(\.[0-9]{1,30})?", text) or abs(float(text)) > _MOST:
        what = words(element, "NAME", "ALIAS") or xmlid(element)
        raise Refusal(f"The {attribute} of {what} must be a number from -{_MOST:,} to {_MOST:,}, not '{text[:20]}'.")
    return float(text)


def levels(element: Element) -> int:
    return int(number(element, "LEVELS"))


def kilograms(element: Element) -> float:
    """Weights are in pounds, even in a metric game."""
    pounds = re.fullmatch(r"[0-9]{1,6}(\.[0-9]{1,30})?", element.get("WEIGHT", ""))
    return (pounds and round(float(pounds[0]) * _KG_IN_A_POUND, 2)) or 0


def is_priced(element: Element) -> bool:
    """Old files leave the fixed cost out."""
    return "BASECOST" in element.attrib


def cost(adder: Element) -> float:
    """One that is not selected is only a heading over others."""
    fixed, nested = number(adder, "BASECOST"), sum(map(cost, adder.findall("ADDER")))
    if not flag(adder, "SELECTED", default=True):
        return min(nested, fixed) if fixed > 0 else nested
    step = number(adder, "LVLVAL", 1)
    return fixed + nested + (levels(adder) / step * number(adder, "LVLCOST") if step > 0 else 0)


def stated(element: Element) -> float:
    """The part of its price that is in the file."""
    return number(element, "BASECOST") + sum(map(cost, element.findall("ADDER")))


def adder(element: Element, id: str) -> Element | None:
    return next((each for each in selected(element) if xmlid(each) == id), None)


def cost_of(element: Element, id: str) -> float:
    """Of its adders of one kind."""
    return sum(cost(each) for each in selected(element) if xmlid(each) == id)


def selected(element: Element) -> Iterable[Element]:
    """Its adders, with each heading replaced by what is under it."""
    for adder in element.findall("ADDER"):
        yield from [adder] if flag(adder, "SELECTED", default=True) else selected(adder)


def option_named(offer: Offer, *ids: str, grouped: bool) -> str:
    """Our id for one of Hero Designer's options, or for an adder if it is not `grouped`."""
    ours = [option.id for option in offer.options.values() if bool(option.group) == grouped]
    patterns = [*names().options.get(offer.id, {}).items(), *names().options["*"].items()]
    for id in filter(None, ids):
        alike = (name for name in ours if squashed(name) == squashed(id))
        fitting = (name for pattern, name in patterns if name in ours and fnmatchcase(id.upper(), pattern))
        if name := next(alike, "") or next(fitting, ""):
            return name
    return ""


def adder_named(offer: Offer | None, adder: Element) -> str:
    return option_named(offer, f"{xmlid(adder)}.{option_id(adder)}", xmlid(adder), grouped=False) if offer else ""


def adder_label(adder: Element) -> str:
    return " ".join(filter(None, [label(adder, "ALIAS") or xmlid(adder), label(adder, "OPTION_ALIAS")]))


def is_custom(adder: Element) -> bool:
    """Whether the player made it up. An old file's have no XMLID at all."""
    return adder.get("XMLID") in ("ADDER", "GENERIC_OBJECT")


def is_known(adder: Element) -> bool:
    """Whether its price can be trusted: it is a stock one, or Hero Designer has written out all that it costs."""
    written_out = (
        "INCLUDEINBASE" in adder.attrib and is_priced(adder) and ("LVLCOST" in adder.attrib or not levels(adder))
    )
    return written_out or xmlid(adder) in names().adders.split()


def known_as(element: Element) -> str:
    """For a warning: its label, or its id if it has none."""
    return label(element, "ALIAS", "DISPLAY") or xmlid(element)
