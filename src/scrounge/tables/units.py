"""The units that a spreadsheet gives its figures in. One game weighs in kilograms, and the other in pounds."""

import re
from fractions import Fraction

from scrounge.errors import Refusal
from scrounge.names import fold

_POUND, _FOOT = Fraction("0.45359237"), Fraction("0.3048")
_MEASURES: dict[str, dict[str, Fraction | int]] = {
    "weight": {"kg kgs kilos kilograms": 1, "g grams": Fraction(1, 1000), "lb lbs pounds": _POUND, "oz": _POUND / 16},
    "distance": {"m metres meters": 1, "km": 1000, "ft feet ' ’ ′": _FOOT, "yd yds yards": 3 * _FOOT},
    "price": {"gp": 100, "sp": 10, "cp": 1},
}
_UNITS = {
    word: (measure, size)
    for measure, sizes in _MEASURES.items()
    for words, size in sizes.items()
    for word in words.split()
}
_MEASURED = re.compile(r"(.*\d)\s*+([^\W\d]+|['’′])\.?")


def unit_in(heading: str) -> str:
    """'Weight (kg)' gives 'kg'."""
    return next((word for word in reversed(fold(heading).split()) if word in _UNITS), "")


def parted(cell: str) -> tuple[str, str]:
    """'2.5 kg' gives '2.5' and 'kg'."""
    found = _MEASURED.fullmatch(cell)
    return (found[1], found[2].lower()) if found and found[2].lower() in _UNITS else (cell, "")


def converted(amount: Fraction, unit: str, wanted: str) -> Fraction:
    (measure, size), (wanted_measure, wanted_size) = _UNITS[unit], _UNITS[wanted]
    if measure != wanted_measure:
        raise Refusal(f"'{unit}' is no unit of {wanted_measure}. Give it in {wanted}.")
    return amount * size / wanted_size
