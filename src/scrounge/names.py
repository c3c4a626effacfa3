"""Names as people type them: any case, any accents, any unambiguous part."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from scrounge.errors import Ambiguous, Refusal

T = TypeVar("T")

_MOST_LISTED = 8
_LONGEST_STEM = 60
_LONGEST_STEM_BYTES = 180
# Windows takes these for devices, whatever their ending.
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_POSSESSIVE = re.compile(r"['’]s\b")
_WORD = re.compile(r"[^\W_]+")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
# Letters with a stroke have no decomposition.
_STROKED = str.maketrans("øłđħı", "oldhi")


def plain_letters(text: str) -> str:
    """Without case or accents."""
    bare = text.casefold()
    return bare if bare.isascii() else _NOT_ASCII.sub(lambda found: _unaccented(found[0]), bare)


@lru_cache(maxsize=4096)
def _unaccented(letter: str) -> str:
    parts = unicodedata.normalize("NFKD", letter).translate(_STROKED)
    return "".join(part for part in parts if not unicodedata.combining(part))


def fold(name: str) -> str:
    """The name's words, without case, accents or punctuation."""
    bare = plain_letters(name)
    return " ".join(_WORD.findall(_POSSESSIVE.sub("", bare))) or bare.strip()


def slug(name: str) -> str:
    return fold(name).replace(" ", "-")


def file_stem(name: str) -> str:
    """A file's name, less its ending, that Windows, macOS and Linux all allow."""
    # Folding takes Korean syllables apart, and Windows would show them so.
    stem = unicodedata.normalize("NFC", "-".join(_WORD.findall(fold(name))))[:_LONGEST_STEM]
    stem = stem.encode()[:_LONGEST_STEM_BYTES].decode(errors="ignore") or "unnamed"
    return f"{stem}-1" if _DEVICE.fullmatch(stem) else stem


def listed(names: Iterable[str], last: str = "and") -> str:
    """'Ada, Rook and Bramble'. Semicolons part names that have commas of their own: 'Sword, long; Dart; and Sling'."""
    *others, final = list(names) or [""]
    if len(others) > 1 and any(", " in name for name in (*others, final)):
        return f"{'; '.join(others)}; {last} {final}"
    return f"{', '.join(others)} {last} {final}" if others else final


def a_few(names: Sequence[str], last: str = "and") -> str:
    """As `listed`, but the end of a long list is only counted."""
    rest = len(names) - _MOST_LISTED
    return listed([*names[:_MOST_LISTED], f"{rest:,} more"] if rest > 0 else names, last)


def together(names: Iterable[str]) -> str:
    """'Rat 1, 3 and 4', if all are of one kind and numbered. Otherwise each in full."""
    parts = [(name, *name.rpartition(" ")[::2]) for name in names]
    if len({kind for _, kind, _ in parts}) == 1 and all(kind and number.isdecimal() for _, kind, number in parts):
        return f"{parts[0][1]} {listed(number for _, _, number in parts)}"
    return listed(name for name, _, _ in parts)


def counted(count: int, noun: str, plural: str = "") -> str:
    """'1 level', '3 levels'."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def several(name: str, count: int) -> str:
    """'Rope', 'Rope × 3'."""
    return f"{name} × {count:,}" if count > 1 else name


def numbered(name: str, count: int) -> list[str]:
    """'Rat 1', 'Rat 2'. One alone has no number."""
    return [f"{name} {number}" for number in range(1, count + 1)] if count > 1 else [name]


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the rest alone: 'Half DCV'."""
    return text[:1].upper() + text[1:]


def worded(key: str) -> str:
    """'Half move' for the key 'half-move'."""
    return capitalized(re.sub(r"(?<=[a-z])[_-](?=[a-z])", " ", key))


def lowered(name: str) -> str:
    """For the middle of a sentence: 'the Old Mill'."""
    return f"the {name[4:]}" if name.startswith("The ") else name


def match(
    typed: str,
    among: Iterable[T],
    what: str,
    name: Callable[[T], str] = str,
    full_name: Callable[[T], str] | None = None,
) -> T:
    """The one thing that `typed` names. `full_name` tells namesakes apart, as in "Rook's rifle"."""
    things = list(among)
    namers = [name, full_name] if full_name else [name]
    folded = [[fold(namer(thing)) for thing in things] for namer in namers]
    shown = namers[-1]
    wanted = fold(typed)
    for fits in (str.__eq__, _has_words, _starts_words, _has_part) if wanted else ():
        for candidates in folded:
            found = [thing for thing, candidate in zip(things, candidates, strict=True) if fits(candidate, wanted)]
            if len(found) == 1:
                return found[0]
            if found:
                raise Ambiguous(f"'{typed}' could be {a_few([shown(thing) for thing in found], 'or')}. Say which.")
    raise Refusal(f"No {what} matches '{typed}'.{_suggestion(wanted, [name(thing) for thing in things])}")


def _has_words(candidate: str, wanted: str) -> bool:
    return set(wanted.split()) <= set(candidate.split())


def _starts_words(candidate: str, wanted: str) -> bool:
    return all(f" {part}" in f" {candidate}" for part in wanted.split())


def _has_part(candidate: str, wanted: str) -> bool:
    return wanted in candidate


def _suggestion(wanted: str, names: Sequence[str]) -> str:
    from difflib import get_close_matches

    parts = {part: name for name in reversed(names) for part in (*fold(name).split(), fold(name))}
    if close := get_close_matches(wanted[:100], parts, n=1):
        return f" Did you mean {parts[close[0]]}?"
    return f" Try {a_few(list(dict.fromkeys(names)), 'or')}." if names else ""
