"""The headline of an action that gave none: its chief lines, without their dice."""

import re
from collections.abc import Sequence
from itertools import dropwhile

from scrounge.kit.log import Told

MOST_OUTCOMES = 3
_ROOM = 110
"""Sentences are added while they fit."""
_LONGEST = 160
_DESCRIBED = ("found", "met", "visited", "entered", "job done", "worked out")
"""The rest of such a line describes what its first sentence names."""
_OVERRULED = "The GM goes ahead."

_BRACKETS = r"\((?:[^()]|\([^()]*\))*\)"
# ': 3 + 1 + 5 = 9 against 13- (…).' or ', 2d6: 2 + 3 = 5, needing 7 or less.', and the word after it.
_SUMS = re.compile(
    r"(?:[,;] \d*d\d+(?:[+−-]\d+)?: |: (?=\d+(?: [+−-] \d| and a hidden| on a d| against )))"
    rf"(?:{_BRACKETS}|[^.(:]|\.\d|(?<=\d): (?=\d)|: (?![a-z]))*(?:[.:] ?(?P<next>\w*)|$)"
)
_ASIDE = re.compile(rf" {_BRACKETS}")
_DICE = re.compile(r"\bd\d+(?::| \()|\dd\d+(?::| \()| = ")
_BARE_ROLL = re.compile(r"(?<= rolls )(?P<dice>.{0,500}?) = (?P<total>[−-]?\d+)")
_TOTAL = re.compile(r"\d{0,6}d\d+ \([\d, ]+\)(?: [+−-] \d+)? = ")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!Mrs\.)(?<!\b(?:Mr|Dr|St|No)\.)(?<!\b[A-Z]\.) (?![^“]{0,1000}”)")
_VERDICTS = frozenset(("Made", "Failed", "Failure", "Success", "It", "They", "Nothing", "Something", "A", "An", "The"))


def without_dice(text: str) -> str:
    """'Ada rolls Stealth: 1 + 6 + 6 = 13 against 12-. Failed by 1.' gives 'Ada rolls Stealth: failed by 1.'"""
    text = _ASIDE.sub(lambda it: "" if _DICE.search(it[0]) else it[0], " ".join(text[:1000].split()))
    text = _BARE_ROLL.sub(lambda it: f"{_ASIDE.sub('', it['dice'])}: {it['total']}", _SUMS.sub(_verdict, text))
    text = _TOTAL.sub("", text)
    return " ".join(each for each in _SENTENCE_END.split(text) if " = " not in each) or text


def _verdict(sums: re.Match[str]) -> str:
    word = sums["next"] or ""
    return f": {word.lower() if word in _VERDICTS else word}" if word else "."


def gist(line: Told) -> str:
    first, *rest = _SENTENCE_END.split(without_dice(line.text.strip().partition("\n")[0]))
    for sentence in () if line.event in _DESCRIBED else rest:
        if len(first) + len(sentence) > _ROOM:
            break
        first += f" {sentence}"
    return f"{first[:_LONGEST].rsplit(' ', 1)[0]}…" if len(first) > _LONGEST else first


def headline_of(lines: Sequence[Told]) -> str:
    """An outcome on each line: how it began, then what came of it."""
    lines = [line for line in lines if not line.text.endswith(_OVERRULED)] or lines
    # Secret lines beside open ones are the GM's working.
    lines = [line for line in lines if not line.secret or line.event] or lines
    if not lines:
        return ""
    # So are the rolls that a ruin or a foe is made up with.
    first, *rest = list(dropwhile(lambda line: line.secret and without_dice(line.text) != line.text, lines)) or lines
    of_rolls = bool(_SUMS.search(first.text))
    chief = [first, *(line for line in rest if line.event or (of_rolls and _SUMS.search(line.text)))]
    shown = list(dict.fromkeys(map(gist, chief[:MOST_OUTCOMES])))
    if (more := len(chief) - MOST_OUTCOMES) > 0:
        shown.append(f"and {more} more" if more > 1 else gist(chief[-1]))
    return "\n".join(each.removesuffix(".") for each in shown)
