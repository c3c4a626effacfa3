"""What a roll on a table comes to as loot. A GM's entry needs no figures to be a thing that can be carried (M61)."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from scrounge.games.mutant_future.records import Character
from scrounge.games.mutant_future.rules.coins import COINS, MOST_GP
from scrounge.games.mutant_future.rules.equipment import Equipment
from scrounge.kit.events import Event
from scrounge.names import capitalized, fold, slug
from scrounge.tables.listing import CAMPAIGN
from scrounge.tables.rolling import Draw, dice_in

MOST_OF_ONE = 1_000_000
_MOST_NAME = 80

_AMOUNT = r"(\d{1,3}(?:,\d{3}){1,2}|\d{1,9}) ?(gp|sp|cp|(?:gold|silver|copper) (?:piece|coin)s?)\b"
_COINS = re.compile(rf"(?<![\d.]){_AMOUNT}", re.IGNORECASE)
_PRICE = re.compile(rf",? ?\(?(?:worth|valued? at|value:?|(?<=\()) ?{_AMOUNT}(?: each)?\)?", re.IGNORECASE)
_LOOSE_ENDS = re.compile(r"^(?:[\s,.;:]|(?:and|in|plus)\b)+|(?:[\s,.;:]|\b(?:and|with|of|plus|holding|containing))+$")
_SEVERAL = re.compile(r"(\d{1,6})( ?[x×])? (.+)", re.DOTALL)
_NOTHING = re.compile(r"(nothing( (of .*|useful|here|at all|worth .*))?|none|empty|no (loot|treasure)|n a|)")


class Beaten(Event, frozen=True):
    """A fight is over, and these lost it."""

    foes: tuple[Character, ...]


class Lot(NamedTuple):
    gear: Equipment
    number: int


def loot_in(drawn: Draw, listed: Mapping[str, Equipment]) -> Iterator[Lot | int]:
    """Things, and coins counted in copper."""
    own = drawn.text
    for further in drawn.followed:
        own = own.replace(further.result, "", 1)
    if gear := listed.get(drawn.row.item):
        yield Lot(gear, min(drawn.count, MOST_OF_ONE))
    elif not drawn.row.table and _LOOSE_ENDS.sub("", own) and not any(drawn.items()):
        # Any table in its brackets only supplies a word, as in 'A [color] hat'.
        # '10 foot pole' is one pole, but '2d6 fuses' and '3 x fuse' are several.
        rolled = any(drawn.row.result.lstrip("[").startswith(each) for each in dice_in(drawn.row.result))
        yield from loot_in_words(drawn.text, drawn.count, listed, counted=rolled)
        return
    yield _coins(_PRICE.sub("", own))
    for further in drawn.followed:
        yield from loot_in(further, listed)


def loot_in_words(entry: str, count: int, listed: Mapping[str, Equipment], *, counted: bool) -> Iterator[Lot | int]:
    """With `counted`, a number at its start says how many."""
    price, text = _PRICE.search(entry), _PRICE.sub("", entry)
    if coins := _coins(text):
        yield coins * count
    words = _LOOSE_ENDS.sub("", _COINS.sub("", text)).strip()
    if (several := _SEVERAL.fullmatch(words)) and (counted or several[2]):
        words, count = several[3], count * int(several[1])
    if (words.isascii() and _NOTHING.fullmatch(fold(words))) or not words.strip("-–—"):
        return
    name = words if len(words) <= _MOST_NAME else f"{words[: _MOST_NAME - 1]}…"
    made_up = Equipment(
        id=slug(name),
        name=capitalized(name),
        source=CAMPAIGN,
        gp=min(MOST_GP, _coins(price[0]) / COINS["gp"]) if price else 0,
        note="" if name == words else words,
    )
    namesakes = (each for each in listed.values() if fold(words) in (fold(each.name), f"{fold(each.name)}s"))
    yield Lot(next(namesakes, made_up), min(count, MOST_OF_ONE))


def _coins(text: str) -> int:
    return sum(int(many.replace(",", "")) * COINS[f"{coin[0].lower()}p"] for many, coin in _COINS.findall(text))
