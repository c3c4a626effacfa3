"""A purchase as a line of text: `Kind: subject amount (option, option) = cost`. Only the kind is needed."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from scrounge.games.hero.catalog import Catalog, Offer, Option, modifier_catalog, spelled
from scrounge.games.hero.characteristics import NAMES, PRIMARY
from scrounge.games.hero.naming import lasting_name
from scrounge.games.hero.purchase import Purchase
from scrounge.games.hero.skill import Skill
from scrounge.names import counted

ADJUSTMENT = "as in Hero Designer"
"""An option whose cost makes up the difference between the catalog's price and an imported one."""
SLOTS = ("fixed slot", "variable slot", "pool slot")
MARKS = (ADJUSTMENT, *SLOTS, "enhanced", "not in totals", "free literacy", "uses END", "standard effect")
"""Options that anything may have."""
SKILL_OPTIONS = ("everyman", "familiarity", "proficiency", "levels only", *PRIMARY, *MARKS)
FLAT_ROLLS = {"familiarity": 8, "proficiency": 10}
DICE_PARTS = ("half die", "+1 pip", "d6-1")

_PLAIN = str.maketrans({"−": "-", "–": "-", "×": "x", "⁄": "/", "¼": " 1/4", "¾": " 3/4"})
_NUMBER = r"[+-]? ?(?:[0-9]{1,4} ?½|½|(?:[0-9]{1,4} )?[0-9]{1,2}/[1-9][0-9]?|[0-9]{1,4}(?:\.[0-9]{1,6})?)"
_COST = re.compile(rf"(.*?) ?= ?({_NUMBER})")
_OPTIONS = re.compile(r"(.*?) ?\(([^()]*)\)")
_COUNT = re.compile(r"(.+) x ?([0-9]{1,4})")
_DICE = re.compile(r"(.+?) (?:\+ ?)?([0-9]{1,3})?(½|\.5| ?1/2)?d6(?: ?([+-]) ?1)?", re.IGNORECASE)
_ROLL = re.compile(r"(.+?) ([0-9]{1,2}-)")
_PLUS = re.compile(r"(.+?) ?\+ ?([0-9]{1,4}) ?m?")
_AMOUNT = re.compile(r"([^:]+?|.+\)) x?(-?[0-9]{1,4}) ?m?")


class Chosen(NamedTuple):
    """An option as a purchase has it."""

    name: str
    """The option's id."""
    times: int = 1
    cost: float | None = None

    def __str__(self) -> str:
        times = f" x{self.times}" if self.times != 1 else ""
        return f"{self.name}{times}{'' if self.cost is None else f' = {figure(self.cost)}'}"


@lru_cache(maxsize=1024)
def figure(number: float, sign: bool = False) -> str:
    """As Hero writes numbers: 3, -1/4, +1 1/2."""
    whole, part = divmod(abs(Fraction(number).limit_denominator(99)), 1)
    digits = f"{whole or ''} {part or ''}".strip() or "0"
    return f"{'-' if number < 0 else '+' * sign}{digits}"


def with_price(option: Option) -> str:
    """Like 'fluent (2)'. One that sets the price of a level shows that."""
    cost = option.rate[0] / option.rate[1] if option.rate else option.cost
    price = f"× {figure(option.scale)}" if option.scale != 1 else figure(cost) if cost else ""
    return f"{option.name} ({price})" if price else option.name


def _number(text: str) -> float:
    size = float(sum(map(Fraction, text.lstrip("+-").replace("½", " 1/2").split())))
    return -size if text.startswith("-") else size


def _split_cost(text: str) -> tuple[str, float | None]:
    priced = _COST.fullmatch(text)
    return (priced[1], _number(priced[2])) if priced else (text, None)


@lru_cache(maxsize=4096)
def read_option(text: str) -> Chosen:
    name, cost = _split_cost(" ".join(text.translate(_PLAIN).split()))
    several = _COUNT.fullmatch(name)
    return Chosen(several[1], int(several[2]), cost) if several else Chosen(name, 1, cost)


def chosen(purchase: Purchase) -> dict[str, int]:
    """How many times it has each option."""
    return {option.name: option.times for option in map(read_option, purchase.options)}


def read_line(line: str, catalog: Catalog) -> Purchase:
    """Any text is read as something: what the catalog lacks comes to light when it is priced."""
    text, cost = _split_cost(" ".join(line.translate(_PLAIN).split()))
    text, levels, options = _split_amount(text)
    if bracketed := _OPTIONS.fullmatch(text):
        options = [*_split_list(bracketed[2]), *options]
        text = bracketed[1]
        if levels is None:
            text, levels, more = _split_amount(text)
            options += more
    kind, _, subject = (part.strip() for part in text.partition(":"))
    offer = catalog.offer(kind)
    if levels is None:
        levels = offer.fewest_levels if offer else 0
    return tidied(Purchase(kind=kind, subject=subject, levels=levels, options=tuple(options), cost=cost), catalog)


def _split_list(text: str) -> list[str]:
    return [part.strip() for part in re.split("[,;]", text) if part.strip()]


def _split_amount(text: str) -> tuple[str, int | None, list[str]]:
    if dice := _DICE.fullmatch(text):
        whole, half, less = int(dice[2] or not dice[3]), bool(dice[3]), dice[4] == "-"
        parts = (half, dice[4] == "+", less)
        return dice[1], whole - less, [name for name, has in zip(DICE_PARTS, parts, strict=True) if has]
    if roll := _ROLL.fullmatch(text):
        return roll[1], None, [roll[2]]
    if amount := _PLUS.fullmatch(text) or _AMOUNT.fullmatch(text):
        return amount[1], int(amount[2]), []
    return text, None, []


def tidied(purchase: Purchase, catalog: Catalog) -> Purchase:
    """The purchase with ids in place of the names that were typed."""
    entry = catalog.get(purchase.kind)
    subject, options = purchase.subject, list(purchase.options)
    if entry and not entry.subject and (entry.categories if isinstance(entry, Skill) else entry.other):
        subject, options = "", [*_split_list(subject), *options]
    if isinstance(entry, Offer) and entry.subject.startswith("characteristic") and not subject:
        # 'Drain 3d6 (DEX)' is 'Drain: DEX 3d6'.
        named = [each for each in options if each.upper() in map(str.upper, NAMES)]
        subject, options = ", ".join(named).upper(), [each for each in options if each not in named]
    if isinstance(entry, Skill):
        flat = {f"{roll}-": name for name, roll in FLAT_ROLLS.items()}
        options = [flat.get(option, option) for option in options if option != "11-"]
    ids = (*SKILL_OPTIONS, *entry.categories) if isinstance(entry, Skill) else entry.options if entry else ()
    by_label = {label: id for id, label in entry.labels.items()} if isinstance(entry, Offer) else {}

    def id_of(typed: str) -> str:
        return spelled(typed, ids) or by_label.get(spelled(typed, by_label) or "", typed)

    return replace(
        purchase,
        kind=entry.id if entry else purchase.kind,
        repriced=purchase.cost is not None and (purchase.repriced or entry is not None),
        subject=subject,
        options=tuple(str(each._replace(name=id_of(each.name))) for each in map(read_option, options)),
        modifiers=tuple(worded(line, lasting=True) for line in purchase.modifiers),
        parts=tuple(tidied(part, catalog) for part in purchase.parts),
    )


@lru_cache(maxsize=4096)
def read_modifier(line: str) -> Purchase:
    """A modifier. 'OAF' will do for 'Focus (OAF)'."""
    return read_line(re.sub(r"^\s*([OI][AI]F)\s*$", r"focus (\1)", line, flags=re.IGNORECASE), modifier_catalog())


@lru_cache(maxsize=4096)
def worded(line: str, lasting: bool = False) -> str:
    """A modifier's line for people, or `lasting` for keeping. It stays as typed unless the catalog has other words."""
    modifier = read_modifier(line)
    offer = modifier_catalog().offer(modifier.kind)
    reworded = offer and (line.startswith(offer.id) or offer.labels or lasting_name(offer) != offer.name)
    return write_line(modifier, modifier_catalog(), lasting) if reworded else line


def modifiers_of(purchase: Purchase) -> dict[str, Purchase]:
    """Its advantages and limitations, by kind."""
    return {modifier.kind: modifier for modifier in map(read_modifier, purchase.modifiers)}


def has_option(modifiers: dict[str, Purchase], kind: str, option: str) -> bool:
    return kind in modifiers and option in chosen(modifiers[kind])


def dice_of(purchase: Purchase) -> str:
    half, pip, less = (name in chosen(purchase) for name in DICE_PARTS)
    whole = purchase.levels + less
    return f"{whole if whole or not half else ''}{'½' * half}d6{'+1' * pip}{'-1' * less}"


def write_line(purchase: Purchase, catalog: Catalog, lasting: bool = False) -> str:
    """All of it but its name, modifiers and parts. A `lasting` line can be read after any renaming."""
    offer = catalog.offer(purchase.kind)
    options = [option for option in purchase.options if not (offer and offer.unit == "d6" and option in DICE_PARTS)]
    if offer and offer.labels and not lasting:
        options = [str(labelled(each, offer)) for each in map(read_option, options)]
    amount, bracket = _amount(purchase, offer), f"({', '.join(options)})" if options else ""
    words = [
        heading(purchase, catalog, lasting),
        *([bracket, amount] if amount.startswith("+") else [amount, bracket]),
        "" if purchase.cost is None else f"= {figure(purchase.cost)}",
    ]
    return " ".join(filter(None, words))


def unpriced_line(purchase: Purchase, catalog: Catalog) -> str:
    """Without the costs that it and its options were given."""
    options = (each._replace(cost=None) for each in map(read_option, purchase.options) if each.name != ADJUSTMENT)
    return write_line(replace(purchase, cost=None, options=tuple(map(str, options))), catalog)


def labelled(option: Chosen, offer: Offer) -> Chosen:
    return option._replace(name=offer.labels.get(option.name, option.name))


def _amount(purchase: Purchase, offer: Offer | None) -> str:
    unit = offer.unit if offer else "+1"
    if unit == "d6":
        return dice_of(purchase)
    if purchase.levels == (offer.fewest_levels if offer and unit in ("level", "step") else 0):
        return ""
    sign = "+" if unit == "+1" or purchase.subject else ""
    return f"{purchase.levels:{sign}}{'m' * (unit == 'm')}"


def describe(purchase: Purchase, catalog: Catalog) -> str:
    """The whole of it but its name, for people."""
    parts = [describe(part, catalog) for part in purchase.parts]
    own = "; ".join(filter(None, [write_line(purchase, catalog), ", ".join(map(worded, purchase.modifiers))]))
    text = " plus ".join(parts if parts and own == catalog.name("compound-power") else [own, *parts])
    return f"{text} ({purchase.copies} of them)" if purchase.copies > 1 else text


def amount_of(levels: int, unit: str) -> str:
    """Like '+2', '6d6', '12m' or '3 points'."""
    if unit == "+1":
        return f"{levels:+}"
    return f"{levels}{unit}" if unit in ("d6", "m") else counted(levels, unit, unit if unit.isupper() else "")


def heading(purchase: Purchase, catalog: Catalog, lasting: bool = False) -> str:
    """'Stealth', or 'PS: Farmer'."""
    entry = catalog.get(purchase.kind)
    kind = purchase.kind if entry is None else lasting_name(entry) if lasting else entry.name
    return f"{kind}: {purchase.subject}" if purchase.subject else kind


def title(purchase: Purchase, catalog: Catalog) -> str:
    """The shortest name that tells it from its like."""
    return purchase.name or heading(purchase, catalog)
