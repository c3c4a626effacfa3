"""Names as they stand in the middle of a story."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from scrounge.games.wasteland.wording import NUMBERS, uncapitalized
from scrounge.names import listed, lowered

_SERIAL = re.compile(r" \d+$")
_QUALIFIER = re.compile(r" (?=(?:of|with|in|on|for|from|that|named|worn|and a) )")
_PROPER = re.compile(r"Geiger|Molotov|Kevlar|Bowie|Swiss|French|Christmas|Gatling|Dutch|Ancients?\b|.[^ ]*[A-Z]")
_COUNTED = re.compile(rf"(an?|the|{'|'.join(NUMBERS[2:])}) |\d")
_UNCOUNTED = re.compile(
    r"\b(ammo|ammunition|armou?r|mail|water|food|fuel|oil|soap|wire|tape|salt|scrap|meat|powder|gear|paper|medicine"
    r"|coffee|tea|sugar|jerky|tobacco|cloth|leather|goo|gauze|chalk|twine|whiske?y|moonshine|rice|flour|teeth|game|fur)$"
)
_PLURALS = {"wolf": "wolves", "goose": "geese", "louse": "lice", "mouse": "mice", "thief": "thieves"}
_PLURALS |= {"life": "lives"} | {same: same for same in ("deer", "moose", "bison", "sheep", "fish", "pike")}


def number(count: int) -> str:
    return NUMBERS[count] if count < len(NUMBERS) else f"{count:,}"


def so_many(count: int, noun: str) -> str:
    """'a day', 'three days'."""
    return with_article(noun) if count == 1 else f"{number(count)} {plural(noun)}"


def with_article(noun: str) -> str:
    head = _QUALIFIER.split(noun)[0]
    if _COUNTED.match(noun) or re.search(r"[^sui'’]s$", head) or _UNCOUNTED.search(head):
        return noun
    return f"{'an' if re.match(r'(?!uni|us[eu]|one|eu)[aeiou]|hour|honest', noun, re.IGNORECASE) else 'a'} {noun}"


def plural(noun: str) -> str:
    head, *rest = _QUALIFIER.split(noun)
    last = re.split(r"[ -]", head)[-1]
    if odd := _PLURALS.get(last) or (re.search(r"(?<!hu|ha|ai|is)man$", last) and f"{last[:-3]}men"):
        head = head.removesuffix(last) + odd
    elif re.search(r"(ss|us|is|sh|ch|x|z)$", head):
        head += "es"
    elif not head.endswith("s"):
        head = re.sub(r"(?<=[^aeiou])y$", "ie", head) + "s"
    return " ".join((head, *rest))


def _common(name: str) -> str | None:
    """Without its capital, or None for a proper name such as 'Mother Tench'."""
    if name.startswith("The ") or re.match(r"[A-Z]\S* [A-Z][a-z]", name):
        return None
    return name if _PROPER.match(name) else uncapitalized(name)


def thing(name: str) -> str:
    """'Sword, long' gives 'a sword'."""
    name = name.partition(", ")[0].partition(" (")[0] or name
    return with_article(common) if (common := _common(name)) else lowered(name)


def the_thing(name: str) -> str:
    return re.sub(r"^(an? |the )?", "the ", thing(name), count=1)


def things(names: Iterable[str], most: int) -> str:
    all = list(dict.fromkeys(map(thing, names)))
    return listed(all if len(all) <= most + 1 else [*all[:most], so_many(len(all) - most, "other thing")])


def creatures(names: Sequence[str]) -> str:
    """'Raider 1', 'Raider 2' and 'Feral dog' give 'two raiders and a feral dog'."""
    kinds = Counter(_SERIAL.sub("", name) for name in names)
    return listed(
        so_many(count, common) if (common := _common(name)) else lowered(name) if count == 1 else so_many(count, name)
        for name, count in kinds.items()
    )


def quoted(text: str) -> str:
    inner = re.sub(r'“|(?<!\S)"', "‘", " ".join(text.split()))
    return "“" + re.sub(r'[”"]', "’", inner) + "”"
