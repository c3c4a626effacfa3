"""The hoard classes, I to XXII (M60)."""

import re
import tomllib
from collections import Counter
from functools import cache
from typing import Literal, NamedTuple

from msgspec import Struct, convert

from scrounge.dice.notation import parse
from scrounge.dice.source import Dice
from scrounge.games.mutant_future import CONTENT
from scrounge.games.mutant_future.rules.coins import COINS

_NUMERAL = re.compile(r"\b([IVX]+)(?:\s*[x×*]\s*([1-9])\b|\b)", re.IGNORECASE)


class Share(Struct, frozen=True, forbid_unknown_fields=True):
    """One column of a class: so many of each of some things, on one chance."""

    of: dict[str, str]
    """Dice, by a coin or by the id of a table."""
    chance: int = 100


class HoardClass(Struct, frozen=True, forbid_unknown_fields=True):
    numeral: str
    shares: tuple[Share, ...]
    per: Literal["creature", "lair"] = "lair"
    standing: Literal["second-hand", "partly a stand-in", "a stand-in"] = "second-hand"

    @property
    def name(self) -> str:
        return f"Class {self.numeral} " + ("†" if self.standing == "second-hand" else f"† ({self.standing})")


class Haul(NamedTuple):
    copper: int
    draws: Counter[str]
    """How many rolls on each table."""


@cache
def hoard_classes() -> dict[str, HoardClass]:
    document = tomllib.loads((CONTENT / "rules" / "hoard-classes.toml").read_text(encoding="utf-8"))
    return {each.numeral: each for each in convert(document["class"], list[HoardClass])}


def classes_in(text: str) -> list[HoardClass]:
    """As a stat line gives them: 'XIV, VII', 'VI (XX)' or 'XV × 2'."""
    named = ((hoard_classes().get(numeral.upper()), int(times or 1)) for numeral, times in _NUMERAL.findall(text))
    return [each for each, times in named if each for _ in range(times)]


def roll_hoard(hoard: HoardClass, creatures: int, dice: Dice) -> Haul:
    """Column by column: a d100 unless it is certain, then each amount."""
    found: Counter[str] = Counter()
    for _ in range(creatures if hoard.per == "creature" else 1):
        for share in hoard.shares:
            if share.chance >= 100 or dice.named(f"for a {share.chance}% chance").die(100) <= share.chance:
                found.update({what: parse(many).total(dice.named("for how many")) for what, many in share.of.items()})
    return Haul(sum(found.pop(coin, 0) * worth for coin, worth in COINS.items()), found)
