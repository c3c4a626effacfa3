"""A sum that writes its own explanation as it is added up."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from scrounge.formats.typed import unknown
from scrounge.games.hero.catalog import Offer, Option
from scrounge.games.hero.lines import MARKS, Chosen, amount_of, figure, labelled, read_option
from scrounge.games.hero.purchase import Purchase


class Fault(NamedTuple):
    """Why something could not be priced as it is written."""

    message: str
    fix: str


class Working:
    def __init__(self) -> None:
        self.total: float = 0
        self.steps: list[str] = []
        self.faults: list[Fault] = []

    @property
    def exact(self) -> Fraction:
        return Fraction(self.total).limit_denominator(1000)

    def add(self, amount: float, why: str) -> None:
        if amount:
            self.total += amount
            self.steps.append(f"{why}: {figure(amount, sign=bool(self.steps))}")

    def become(self, total: float, why: str) -> None:
        if total != self.total:
            self.total = total
            self.steps.append(f"{why}: {figure(total)} in all")

    def miss(self, typed: str, known: list[str], what: str, example: str) -> None:
        """Note a name that the catalog lacks."""
        message = unknown(typed, known, what) if known else f"'{typed[:40]}' is not {what}."
        if len(message) > 200:
            message = message.partition(" Use ")[0]
        self.faults.append(Fault(message, f"Correct it, or give its cost, like '{typed[:40]} = {example}'."))


def options_of(purchase: Purchase, offer: Offer) -> list[tuple[Chosen, Option | None]]:
    """Each option that it has, with the catalog's entry. A group that was left open gives its first."""
    picked = [
        (each, offer.options.get(each.name)) for each in map(read_option, purchase.options) if each.name not in MARKS
    ]
    settled = {option.group for _, option in picked if option}
    for option in offer.options.values():
        if option.group and option.group not in settled:
            settled.add(option.group)
            picked.append((Chosen(option.id), option))
    return picked


def choice(purchase: Purchase, offer: Offer, group: str) -> str:
    return next(option.id for _, option in options_of(purchase, offer) if option and option.group == group)


def add_levels(working: Working, purchase: Purchase, offer: Offer) -> None:
    """A part-bought step costs the whole step."""
    rates = (option.rate for _, option in options_of(purchase, offer) if option and option.rate)
    price, per = next(rates, (offer.price, offer.per))
    amount = amount_of(purchase.levels, offer.unit)
    working.add(
        ceil(purchase.levels / per) * price, f"{amount} at {figure(price)} {f'per {per}' if per > 1 else 'each'}"
    )


def add_options(working: Working, purchase: Purchase, offer: Offer) -> None:
    groups: dict[str, str] = {}
    scales = []
    for each, option in options_of(purchase, offer):
        if option and option.group and groups.setdefault(option.group, option.name) != option.name:
            both = f"{groups[option.group]} and {option.name}"
            working.faults.append(Fault(f"{offer.name} cannot be both {both}.", "Keep one of them."))
        elif each.cost is not None:
            working.add(each.cost, option.name if option else each.name)
        elif option:
            working.add(option.cost * each.times, str(labelled(each, offer)))
            scales.append(option)
        elif offer.other is not None:
            working.add(offer.other, each.name)
        else:
            working.miss(each.name, [known.name for known in offer.options.values()], f"an option of {offer.name}", "5")
    for option in scales:
        working.become(scaled(working.total, option.scale), option.name)


def scaled(value: float, scale: float) -> float:
    """Modifiers come in quarters, so half of -1 1/4 is -3/4."""
    if scale == 1:
        return value
    quarters = ceil(abs(value) * scale * 4) / 4
    return quarters if value >= 0 else -quarters
