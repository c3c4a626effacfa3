"""What stands on the land: places, pins and their names."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from math import cos, sin, tau
from typing import NamedTuple

from scrounge.games.wasteland.atlas.drawing.labels import LINE, STYLES, Label, Name, shortened
from scrounge.games.wasteland.atlas.drawing.outlines import Box, Cell, Point, middle
from scrounge.games.wasteland.atlas.drawing.terrain import ruin_size
from scrounge.games.wasteland.region.records import Hex

_REACH = 28
SETTLED = ("town", "village", "camp")
_SCALES = {"town": 1.2, "camp": 0.9, "pin": 0.8, "pin-private": 0.8}


class Mark(NamedTuple):
    """A place or a pin."""

    cell: Cell
    symbol: str
    name: str
    unheard: bool = False
    visited: bool = False


class Spot(NamedTuple):
    x: float
    y: float
    scale: float

    def box(self) -> Box:
        reach = _REACH * self.scale
        return Box(self.x - reach, self.y - reach, self.x + reach, self.y + reach)


def spots(marks: Sequence[Mark]) -> list[Spot]:
    """Where each stands. Those that share a hex stand in a ring."""
    sharing: dict[Cell, list[int]] = defaultdict(list)
    for number, mark in enumerate(marks):
        sharing[mark.cell].append(number)
    found = {}
    for cell, numbers in sharing.items():
        (x, y), count = middle(cell), len(numbers)
        ring, scale = (0, 1) if count == 1 else (27, 0.8) if count < 4 else (33, max(0.3, 2.8 / count))
        for place, number in enumerate(numbers):
            own, turn = _SCALES.get(marks[number].symbol, 1), tau * (place / count + 0.5)
            found[number] = Spot(
                x + ring * cos(turn), y + ring * sin(turn), scale * (own if count == 1 else min(own, 1))
            )
    return [found[number] for number in range(len(marks))]


def draw_mark(mark: Mark, spot: Spot) -> str:
    tick = '<use href="#hx-visited"/>' * mark.visited
    return (
        f'<g transform="translate({spot.x:.0f} {spot.y:.0f}) scale({spot.scale:.2f})">'
        f'<use href="#hx-{mark.symbol}{"-unheard" * mark.unheard}"/>{tick}</g>'
    )


def names_of_marks(marks: Sequence[Mark]) -> Iterator[Name]:
    for mark, spot in zip(marks, spots(marks), strict=True):
        style = "settled" if mark.symbol in SETTLED else "pin" if mark.symbol.startswith("pin") else "buried"
        yield Name(shortened(mark.name), style, spot.x, spot.y, _REACH * spot.scale)


def names_of_land(land: Mapping[Cell, Hex]) -> Iterator[Name]:
    """A name that several hexes share is given once."""
    features: dict[str, list[Cell]] = defaultdict(list)
    for cell, hex in land.items():
        if hex.name:
            features[hex.name].append(cell)
    for name, cells in features.items():
        yield Name(shortened(name), "feature", *middle(cell := heart(cells)), _clearance(land[cell]))
    towns = [(cell, hex) for cell, hex in land.items() if hex.towns and hex.towns[0].name != hex.name]
    for cell, hex in sorted(towns, key=lambda each: -each[1].towns[0].population):
        people = hex.towns[0].population
        style = "city" if people >= 50_000 else "old-town" if people >= 5_000 else "hamlet"
        yield Name(shortened(hex.towns[0].name), style, *middle(cell), _clearance(hex) or 20)


def clear_of(marks: Sequence[Mark], names: Iterable[Name]) -> Iterator[Name]:
    """The name of a hex stands further off when there are symbols in it."""
    reach: dict[Point, float] = {}
    for mark, spot in zip(marks, spots(marks), strict=True):
        x, y = point = middle(mark.cell)
        reach[point] = max(reach.get(point, 0), max(abs(spot.x - x), abs(spot.y - y)) + _REACH * spot.scale)
    return (it._replace(clear=max(far, it.clear)) if (far := reach.get((it.x, it.y))) else it for it in names)


def heart(cells: Iterable[Cell]) -> Cell:
    """The one nearest the middle of them all."""
    points = {cell: middle(cell) for cell in sorted(cells)}
    x, y = (sum(each) / len(points) for each in zip(*points.values(), strict=True))
    return min(points, key=lambda cell: (points[cell][0] - x) ** 2 + (points[cell][1] - y) ** 2)


def draw_label(label: Label) -> str:
    anchor, style, lines = {0: "start", 0.5: "middle", 1: "end"}[label.left], label.name.style, label.name.lines()
    drops = 0.85 - LINE * len(lines) * label.above, LINE
    words = "".join(
        f'<tspan x="{label.x:.0f}" dy="{drop:.2f}em">{escape(line)}</tspan>'
        for line, drop in zip(lines, drops, strict=False)
    )
    return (
        f'<text class="hx-name hx-name-{style}" data-fits="{label.fits}" y="{label.y:.0f}" '
        f'font-size="{STYLES[style].scale}em" text-anchor="{anchor}">{words}</text>'
    )


def _clearance(hex: Hex) -> float:
    if hex.terrain == "crater":
        return 36
    return (16, 21, 26, 34, 40)[ruin_size(hex)] if hex.towns or hex.terrain == "ruins" else 0
