"""Reading foes out of words such as '2d6 raiders and a feral dog'."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from scrounge.dice.notation import parse
from scrounge.dice.source import Dice
from scrounge.errors import Refusal
from scrounge.games.wasteland.foes.creature import Creature
from scrounge.games.wasteland.foes.on_table import MOST_FOES
from scrounge.games.wasteland.foes.prepared import Group
from scrounge.games.wasteland.wording import NUMBERS
from scrounge.names import fold, listed

_NUMBERS = {
    **{word: str(number) for number, word in enumerate(NUMBERS[1:], 1)},
    "lone": "1",
    "single": "1",
    "solitary": "1",
    "pair": "2",
    "couple": "2",
    "dozen": "12",
    "few": "1d3+1",
}
_COUNT = r"\d{0,3}d\d{1,3}(?: ?[-+x×*] ?\d{1,3}(?!\w))?|\d{1,4}(?: ?(?:[-–—]|to) ?\d{1,4})?"
_BEFORE = re.compile(rf"(?<![\w.-])({_COUNT})(?: ?[x×])?\s+(?=[^\W\d])")
_AFTER = re.compile(rf"(?:[(\[] ?[x×]? ?|(?<![^\W\d])x ?|× ?|(?<=[ :,])(?=[\dd][\dd+ –-]{{0,30}}\.?$))({_COUNT})(?!\w)")
_BETWEEN = re.compile(rf"[;&]|, (?=(?:{_COUNT}) [^\W\d])|\s(?:and|with|plus|led by)\s|(?<=[^\W\d]) \+ ")
_ASIDE = re.compile(r"[(\[,:.!]|\s[-–—]\s")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]?")
_LABELLED = re.compile(
    rf"(?:^x? ?|\b(?:num(?:ber)?|no|count|qty|amount|appearing|how many|na)\b[\w. ]{{0,14}}: ?)({_COUNT}) ?(?:;|$)"
)
_HERD = re.compile(r"^(?:pack|band|gang|group|swarm|herd|flock|nest|party|mob|squad|patrol|troop) of ")
_GOES_ON = re.compile(r" (?:on|in|at|from|by|near|under|around|behind|who|which|that|\w{3,}ing)\b.*")
_PLURALS = {"men": "man", "children": "child", "geese": "goose", "lice": "louse", "mice": "mouse", "cacti": "cactus"}
_NEAR = 0.8
_LONGEST = 300


class Band(NamedTuple):
    """One kind of creature in a row."""

    words: str
    number: str
    """In dice notation. Nothing stands for their usual number."""
    foes: tuple[Creature, ...]
    """Those that it could be."""
    nearest: Creature | None = None
    """For words that name no foe, but look meant to."""

    def __str__(self) -> str:
        if not self.foes:
            return f"No foe matches '{self.words}'." + (f" The nearest is {self.nearest.name}." if self.nearest else "")
        return f"{self.number or 'the usual number'} × {listed((foe.name for foe in self.foes[:6]), 'or')}"


def read_row(text: str, foes: Iterable[Creature]) -> list[Band]:
    """Words that have no number and are like no foe's name are left out, as a wreck or the weather would be."""
    names = [(_words(foe.name), foe) for foe in foes]
    text = _BRACKETS.sub(_only_the_number, " ".join(text[:_LONGEST].lower().split()))
    bands = []
    for part in _BETWEEN.split(text) if not _is_one_name(text, names) else [text]:
        number, phrase, stated = _counted(part)
        if not phrase:
            continue
        short = _GOES_ON.sub("", phrase)
        tried = (phrase, short, *(_up_to_a_plural(short) if number else ()))
        if found := next(filter(None, (_meant(each, names) for each in tried)), ()):
            bands.append(Band(short, number or "1" * (not _is_plural(short)), found))
        elif names:
            likeness, nearest = _nearest(_words(short), names)
            if stated or likeness >= _NEAR:
                bands.append(Band(short, number, (), nearest))
    return bands


def mustered(bands: Iterable[Band], dice: Dice) -> tuple[Group, ...]:
    counts: dict[str, int] = {}
    for band in bands:
        if band.foes:
            foe = dice.pick(band.foes)
            counts[foe.id] = counts.get(foe.id, 0) + max(1, parse(band.number or foe.usual_number).total(dice))
    return tuple(Group(id, min(MOST_FOES, count)) for id, count in counts.items())


_Names = Sequence[tuple[tuple[str, ...], Creature]]


def _only_the_number(aside: re.Match[str]) -> str:
    """A spreadsheet's other columns come in brackets, as in '(Number: 2d6; HD: 3)'."""
    return f"({found[1]})" if (found := _LABELLED.search(aside[1])) else ""


def _is_one_name(text: str, names: _Names) -> bool:
    """As 'cat and mouse' might be."""
    words = _words(_counted(text)[1])
    return any(name == words and {"and", "with"} & set(name) for name, _ in names)


def _counted(part: str) -> tuple[str, str, bool]:
    """The number in dice notation, the words that it counts, and whether it was given in figures."""
    before, after = _BEFORE.search(_ASIDE.split(part)[0]) or _BEFORE.search(part), _AFTER.search(part)
    if after and not (before and before.start() < after.start()):
        number, part = _as_dice(after[1]), part[: after.start()]
    elif before:
        number, part = _as_dice(before[1]), part[before.end() :]
    else:
        number = ""
    words = _HERD.sub("", re.sub(r"^(?:an?|the|some) ", "", fold(_ASIDE.split(part)[0])))
    first, _, rest = words.partition(" ")
    if not number and rest and first in _NUMBERS:
        return _NUMBERS[first], rest.removeprefix("of "), False
    return number, words, bool(number)


def _as_dice(count: str) -> str:
    if span := re.fullmatch(r"(\d+) ?(?:[-–—]|to) ?(\d+)", count):
        low, high = sorted(map(int, span.groups()))
        count = f"1d{high - low + 1}{low - 1:+}".removesuffix("+0") if high > low else str(low)
    try:
        parse(count := count.replace(" ", ""))
    except Refusal:
        return ""
    return count


@lru_cache(maxsize=4096)
def _words(name: str) -> tuple[str, ...]:
    return tuple(_stem(word) for word in fold(name).removeprefix("the ").split())


def _stem(word: str) -> str:
    """Only so that a word and its plural come out alike."""
    word = next((word.removesuffix(many) + one for many, one in _PLURALS.items() if word.endswith(many)), word)
    word = re.sub(r"e$", "", re.sub(r"(?<![su])s$", "", word))
    return word[:-1] + {"i": "y", "v": "f"}.get(word[-1:], word[-1:])


def _is_plural(words: str) -> bool:
    return any(re.search(r"[^su]s$", word) or word.endswith(tuple(_PLURALS)) for word in words.split())


def _up_to_a_plural(phrase: str) -> list[str]:
    """'Raiders attack' has raiders in it, and 'dog biscuits' no dog."""
    words = phrase.split()
    return [" ".join(words[: place + 1]) for place, word in enumerate(words) if _is_plural(word)]


def _meant(phrase: str, names: _Names) -> tuple[Creature, ...]:
    return _named(_words(phrase), names) or (() if _GOES_ON.search(phrase) else _within(_words(phrase), names))


def _named(words: tuple[str, ...], names: _Names) -> tuple[Creature, ...]:
    """'Raiders' are a Road raider and not a Raider chief."""
    exact = tuple(foe for name, foe in names if "".join(name) == "".join(words))
    return exact or tuple(foe for name, foe in names if words and name[-1:] == words[-1:] and set(words) <= set(name))


def _within(words: tuple[str, ...], names: _Names) -> tuple[Creature, ...]:
    """'Hungry feral dogs' ends in a whole name."""
    if "of" in words or "dead" in words:
        return ()
    found = [(len(name), foe) for name, foe in names if name and words[-len(name) :] == name]
    return tuple(foe for length, foe in found if length == max(length for length, _ in found))


def _nearest(words: tuple[str, ...], names: _Names) -> tuple[float, Creature]:
    matcher = SequenceMatcher(b=" ".join(words))

    def likenesses(name: tuple[str, ...]) -> Iterator[float]:
        for start in range(len(name)):
            matcher.set_seq1(" ".join(name[start:]))
            yield matcher.ratio()
        yield 0.7 * (name[-1:] == words[-1:])

    return max(((max(likenesses(name)), foe) for name, foe in names), key=lambda it: it[0])
