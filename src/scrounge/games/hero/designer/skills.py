"""A Hero Designer skill that has a roll, as a purchase."""

from xml.etree.ElementTree import Element

from scrounge.games.hero.catalog import Catalog, spelled
from scrounge.games.hero.characteristics import PRIMARY
from scrounge.games.hero.designer import elements as xml
from scrounge.games.hero.lines import Chosen
from scrounge.games.hero.pricing import FIRST_CATEGORY, TRAINING_COSTS, at_price
from scrounge.games.hero.purchase import Purchase
from scrounge.games.hero.skill import Skill

_FLAGS = {"EVERYMAN": "everyman", "FAMILIARITY": "familiarity", "PROFICIENCY": "proficiency"}
_KNOWLEDGE = {"area": "ak", "city": "ak", "ak": "ak", "ck": "ak", "cultural": "cuk", "cuk": "cuk"}


def knowledge_kind(element: Element) -> str:
    kinds = (_KNOWLEDGE.get(xml.words(element, name).lower()) for name in ("TYPE", "ALIAS"))
    return next(filter(None, kinds), "ks")


def training_of(element: Element) -> str:
    """What it is, if it is less than the full skill."""
    flags = {**_FLAGS, "LEVELSONLY": "levels only"}
    return next((name for attribute, name in flags.items() if xml.flag(element, attribute)), "")


def skill_of(element: Element, skill: Skill, catalog: Catalog) -> Purchase:
    training, characteristic = training_of(element), xml.words(element, "CHARACTERISTIC").upper()
    options = [training, characteristic if characteristic in PRIMARY and characteristic != skill.characteristic else ""]
    for adder in xml.selected(element):
        name = xml.label(adder, "ALIAS") or xml.xmlid(adder)
        category = skill.categories and not xml.is_custom(adder)
        options.append(spelled(name, skill.categories) or name if category else str(Chosen(name, 1, xml.cost(adder))))
    purchase = Purchase(
        kind=skill.id,
        subject="" if skill.categories else xml.words(element, "INPUT", "NAME" if skill.subject else ""),
        levels=0 if training in _FLAGS.values() else xml.levels(element),
        options=tuple(filter(None, options)),
    )
    if training == "everyman":
        return purchase
    extra = sum(xml.cost(adder) for adder in element.findall("ADDER") if xml.is_custom(adder))
    usual = skill.cost + (not skill.characteristic and characteristic in PRIMARY)
    start = _first_roll(element, skill, training) or (0 if training else xml.number(element, "BASECOST") or usual)
    return at_price(purchase, start + extra + purchase.levels * skill.step, catalog)


def _first_roll(element: Element, skill: Skill, training: str) -> float:
    """What its categories or its lesser training cost, either of which takes the place of BASECOST."""
    count = sum(not xml.is_custom(adder) and xml.cost(adder) > 0 for adder in xml.selected(element))
    total = sum(xml.cost(adder) for adder in element.findall("ADDER") if not xml.is_custom(adder))
    if training:
        return 0 if training == "levels only" else max(TRAINING_COSTS[training], count)
    if not count:
        return 0
    if not skill.categories:
        return max(FIRST_CATEGORY, total)
    return FIRST_CATEGORY + count - 1 if skill.further == 1 else total
