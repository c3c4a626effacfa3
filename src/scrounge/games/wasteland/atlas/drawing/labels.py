"""Names on the map, placed so that none lies over another or over a symbol, however near or far one looks.

The sizes of type are tried from the largest down. A name keeps its side once it fits, and from there only shrinks
towards its anchor, so it can never come to meet another.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple
from unicodedata import east_asian_width

from scrounge.games.wasteland.atlas.drawing.outlines import Box

SIZES = (200, 130, 96, 64, 46, 34, 24, 15)
LONGEST = 40
_ONE_LINE = 15
"""A longer name takes two."""


class Style(NamedTuple):
    scale: float
    largest: int
    """It waits for type of this size or less, which leaves the room to what matters more."""
    spaced: bool = False
    """It is set in spaced capitals."""


STYLES = {
    "settled": Style(1, 130),
    "city": Style(0.9, 200, spaced=True),
    "buried": Style(0.88, 46),
    "feature": Style(0.95, 64),
    "faction": Style(0.85, 46, spaced=True),
    "pin": Style(0.85, 34),
    "old-town": Style(0.85, 34),
    "hamlet": Style(0.8, 24),
}
"""Those first that matter most."""

# Each side of a symbol: the way to the anchor, and how much of the name lies left of it and above it.
_SIDES = (
    (0, 1, 0.5, 0),
    (1, 0, 0, 0.5),
    (-1, 0, 1, 0.5),
    (0, -1, 0.5, 1),
    (0.6, 1, 0, 0),
    (-0.6, 1, 1, 0),
    (0.6, -1, 0, 1),
    (-0.6, -1, 1, 1),
)
LINE = 1.1
_BUCKET = 300


class Name(NamedTuple):
    text: str
    style: str
    x: float
    y: float
    clear: float
    """How far its symbol reaches. With none, the name lies on the spot."""

    def lines(self) -> list[str]:
        gaps = [at for at, letter in enumerate(self.text) if letter == " "]
        if len(self.text) <= _ONE_LINE or not gaps:
            return [self.text]
        gap = min(gaps, key=lambda at: abs(2 * at - len(self.text)))
        return [self.text[:gap], self.text[gap + 1 :]]


class Label(NamedTuple):
    name: Name
    x: float
    y: float
    left: float
    above: float
    fits: float
    """The largest size of type at which it is shown."""

    def box(self, size: float) -> Box:
        style = STYLES[self.name.style]
        lines = self.name.lines()
        wide, high = max(width(each, style) for each in lines) * size, style.scale * size * LINE * len(lines)
        left, top = self.x - wide * self.left, self.y - high * self.above
        return Box(left, top, left + wide, top + high)


def shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= LONGEST else text[: LONGEST - 1].rstrip() + "…"


@lru_cache(maxsize=4096)
def width(text: str, style: Style) -> float:
    """In sizes of type. Fonts differ between devices, so it errs on the wide side."""
    letters = text.upper() if style.spaced else text
    return (sum(map(_width, letters)) + 0.12 * len(letters) * style.spaced + 0.3) * style.scale


def lay_out(names: Sequence[Name], symbols: Sequence[Box], sheet: Box) -> list[Label]:
    """For a screen, at every size of type. One that fits nowhere is left out."""
    placed: list[Label] = []
    waiting = _by_rank(names)
    for size in SIZES:
        taken, unplaced = _Taken([*symbols, *(label.box(size) for label in placed)]), []
        for name in waiting:
            if size <= STYLES[name.style].largest and (label := _fitted(name, [size], taken, sheet)):
                placed.append(label)
            else:
                unplaced.append(name)
        waiting = unplaced
    return placed


def lay_out_in_print(names: Sequence[Name], symbols: Sequence[Box], sheet: Box, size: float) -> list[Label]:
    """At one size, or a little smaller where a name is short of room."""
    taken = _Taken(symbols)
    due = (name for name in _by_rank(names) if size <= 1.4 * STYLES[name.style].largest)
    return [label for name in due if (label := _fitted(name, [size, size * 0.8], taken, sheet))]


def _by_rank(names: Sequence[Name]) -> list[Name]:
    return sorted(names, key=lambda name: list(STYLES).index(name.style))


def _fitted(name: Name, sizes: Sequence[float], taken: "_Taken", sheet: Box) -> Label | None:
    tries = (label for size in sizes for label in _tries(name, size))
    return next((it for it in tries if _inside(box := it.box(it.fits), sheet) and taken.take(box)), None)


def _tries(name: Name, size: float) -> Iterator[Label]:
    if not name.clear:
        yield Label(name, name.x, name.y, 0.5, 0.5, size)
    reach = name.clear + 2 if name.clear else 34
    for east, south, left, above in _SIDES:
        yield Label(name, name.x + east * reach, name.y + south * reach, left, above, size)


def _inside(box: Box, sheet: Box) -> bool:
    return box.left >= sheet.left and box.top >= sheet.top and box.right <= sheet.right and box.bottom <= sheet.bottom


def _width(letter: str) -> float:
    if letter in "iIjlft .,'’-":
        return 0.34
    if letter in "mwMW…" or east_asian_width(letter) in "WF":
        return 1
    return 0.75 if letter.isupper() else 0.6


class _Taken:
    """The room that is used, in buckets, so that a name is tried only against its neighbours."""

    def __init__(self, boxes: Sequence[Box]) -> None:
        self._buckets: dict[tuple[int, int], list[Box]] = defaultdict(list)
        for box in boxes:
            for bucket in self._under(box):
                bucket.append(box)

    def take(self, box: Box) -> bool:
        buckets = self._under(box)
        if any(box.meets(other) for bucket in buckets for other in bucket):
            return False
        for bucket in buckets:
            bucket.append(box)
        return True

    def _under(self, box: Box) -> list[list[Box]]:
        left, top, right, bottom = (int(each // _BUCKET) for each in box)
        return [self._buckets[x, y] for x in range(left, right + 1) for y in range(top, bottom + 1)]
