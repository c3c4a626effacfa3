"""Numbers as people write them, in a form, a terminal or a spreadsheet."""

import re
from fractions import Fraction

from scrounge.errors import Refusal

_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([,.' \u00a0\u202f])\d{3}(\1\d{3})*(?:(?!\1)[.,]\d+)?")
_PLAIN = re.compile(r"[+-]?(\d{1,15}([.,]\d{0,20})?|[.,]\d{1,20})([eE][+-]?\d{1,2})?")
# A minus sign, and the wide figures of a Chinese or Japanese keyboard.
_AS_ASCII = str.maketrans("−＋－，．０１２３４５６７８９", "-+-,.0123456789")
_EITHER_WAY = re.compile(r"([+-]?[1-9]\d{0,2})([.,])(\d{3})")


class TwoReadings(Refusal):
    """A number whose mark could start either its thousands or its fraction."""


def read_number(text: str, *, places: int = 20, semicolons: bool = False) -> Fraction:
    """'1.5', '1,5', '0,250' or '1 250'. '1,250' is queried, unless a fraction of three `places` has no use.

    Files with `semicolons` come from lands where a point may start the thousands, so there '1.250' is in doubt too.
    """
    figure = text.strip().translate(_AS_ASCII)
    if either := _EITHER_WAY.fullmatch(figure):
        figure = _one_way(either, places, semicolons)
    elif grouped := _GROUPED.fullmatch(figure[:40]):
        figure = figure.replace(grouped[1], "")
    if not _PLAIN.fullmatch(figure):
        raise Refusal(f"'{text[:40]}' is not a number.")
    number = Fraction(figure.replace(",", "."))
    if not places and number.denominator > 1:
        raise Refusal(f"'{text[:40]}' is not a whole number.")
    return number


def _one_way(either: re.Match[str], places: int, semicolons: bool) -> str:
    whole, mark, part = either.groups()
    fraction = f"{whole}.{part}".rstrip("0").rstrip(".")
    if places >= len(part):
        if mark == "." and not semicolons:
            return fraction
    elif mark == "," and not semicolons:
        return whole + part
    elif len(part.rstrip("0")) > places:
        return whole + part if semicolons else fraction
    # A fourth place is what makes 1,125 plain.
    plain = f"{whole}{mark}{part}0" if part[-1] != "0" else fraction.replace(".", mark)
    raise TwoReadings(f"'{either[0]}' could be {whole}{part} or {fraction}. Write {whole}{part} or {plain}.")
