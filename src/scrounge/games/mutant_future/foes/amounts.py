"""Dice as stat blocks write them."""

import re

from scrounge.dice.notation import parse
from scrounge.errors import Refusal
from scrounge.games.mutant_future.foes.brackets import depths

_PLUS = r"(?:\s*[-+]\s*\d{1,4}(?!\s*d\s*\d|\d|\s+to hit))?"
_POOL = r"\d{0,2}d(?:100|\d{1,2}|%)(?!\d)"
DICE = rf"(?<![a-z\d])(?:(?<!class )\d{{1,4}}\s*\+\s*)?{_POOL}(?:\s*\+\s*{_POOL}){{0,3}}{_PLUS}"
AMOUNT = rf"{DICE}|(?<![\w.])\d{{1,3}}\s*-\s*\d{{1,3}}(?!\w)|^\d{{1,4}}(?![\w.,']| ?x)"
_BONUS = re.compile(r"\+ ?\d+|- ?\d+(?= ?(?:vs|v\.|to|against|bonus|penalty)\b)|(?<!\d)\d+ ?%|class \d+", re.IGNORECASE)
_FIGURE = re.compile(r"(?<![^\s,;:~/])(?<!\d/)(?<!\w,)(?:-|< ?|[a-z]{1,3})?\d", re.IGNORECASE)
_USUAL_DICE = (6, 4, 8, 10, 12, 20, 3, 2, 100)


def find_amount(text: str, pattern: str = AMOUNT) -> tuple[str, str]:
    """The first amount in dice notation, and the text around it. The range '2-8' is 2d4."""
    found = re.search(pattern, text, re.IGNORECASE)
    if not found:
        return "", text
    amount = re.sub(r"(?<!\d)d", "1d", "".join(found[0].lower().split()))
    amount = re.sub(r"^(\d+)\+(.*d.*)", r"\2+\1", re.sub(r"d(?:00|%)", "d100", amount))
    if spread := re.fullmatch(r"(\d+)-(\d+)", amount):
        amount = _dice_for(int(spread[1]), int(spread[2]))
    try:
        parse(amount)
    except Refusal:
        return "", text
    return amount, f"{text[: found.start()].strip()} {text[found.end() :].strip()}".strip()


def from_the_figure(text: str) -> tuple[str, str]:
    """A field from its figure on, and any bonus or remark before that: '+1 with a leader, 8' is '8' and the rest."""
    outside = "".join(" " if depth else letter for letter, depth in zip(text, depths(text), strict=True))
    plain = _BONUS.sub(lambda bonus: " " * len(bonus[0]), outside)
    found = _FIGURE.search(plain)
    if not found or not re.search(r"[\w(\[]", before := text[: found.start()]):
        return text, ""
    return text[found.start() :], before.strip(" ,;:")


def _dice_for(low: int, high: int) -> str:
    if low and high % low == 0 and high // low in _USUAL_DICE:
        return f"{low}d{high // low}"
    return f"1d{high - low + 1}{low - 1:+}" if high > low else ""
