"""The lines that rivers and highways take through a hex. Neighbours agree on where they cross the side between them."""

from collections.abc import Sequence
from math import hypot, pi, sin

from scrounge.games.wasteland.atlas.drawing.outlines import Cell, Point, across, curve, middle, middle_of_side, noise

_BENDS = 8
_INTO_WATER = 0.45
"""How far a river runs on under a shore, in hexes, since the shore wanders."""


def river(cell: Cell, sides: Sequence[int], mouths: Sequence[int]) -> str:
    """`mouths` are the sides that have water beyond, or the map's edge."""
    x, y = middle(cell)
    hub = x + 36 * (noise(*cell, 1) - 0.5), y + 36 * (noise(*cell, 2) - 0.5)
    fords = {side: _ford(cell, side) for side in sides}
    lines: list[list[Point]] = []
    for branch in _branches(sides):
        start, lead = fords[branch[0]]
        end, tail = fords[branch[1]] if len(branch) > 1 else (lines[0][_BENDS // 2] if lines else hub, hub)
        lines.append(_winding(start, lead, tail, end, (8 + 9 * noise(*cell, 3)) * (1 if noise(*cell, 4) < 0.5 else -1)))
    for side in mouths:
        start, lead = fords[side]
        lines.append([start, _towards(start, lead, -_INTO_WATER / 0.3)])
    return "".join(map(curve, lines))


def highway(cell: Cell, sides: Sequence[int]) -> str:
    hub = middle(cell)
    ends = [middle_of_side(cell, side) for side in sides]
    return curve([ends[0], hub, ends[1]]) if len(ends) == 2 else "".join(curve([end, hub]) for end in ends)


def break_in(cell: Cell, sides: Sequence[int]) -> Point:
    """A point on the highway, clear of whatever stands in the middle of the hex."""
    (x, y), (end_x, end_y) = middle(cell), middle_of_side(cell, sides[0])
    other_x, other_y = middle_of_side(cell, sides[1]) if len(sides) == 2 else (x, y)
    return 0.64 * end_x + 0.32 * x + 0.04 * other_x, 0.64 * end_y + 0.32 * y + 0.04 * other_y


def _branches(sides: Sequence[int]) -> list[tuple[int, ...]]:
    """The straightest pair is the main stream, and the rest run into it."""
    pairs = [(one, other) for one in sides for other in sides if one < other]
    main = min(pairs, key=lambda pair: abs(pair[1] - pair[0] - 3), default=())
    return [*[main] * bool(main), *((side,) for side in sides if side not in main)]


def _ford(cell: Cell, side: int) -> tuple[Point, Point]:
    """Where the river crosses a side, off the highway's line, and a point that it heads for inside the hex."""
    first, second = sorted((cell, across(cell, side)))
    (x1, y1), (x2, y2), (x, y) = middle(first), middle(second), middle_of_side(cell, side)
    aside = (0.08 + 0.1 * noise(*first, *second)) * (1 if noise(*second, *first) < 0.5 else -1)
    ford, inward = (x + (y2 - y1) * aside, y - (x2 - x1) * aside), 0.3 if cell == second else -0.3
    return ford, (ford[0] + (x2 - x1) * inward, ford[1] + (y2 - y1) * inward)


def _winding(start: Point, lead: Point, tail: Point, end: Point, swing: float) -> list[Point]:
    """Points along a cubic curve, swung from side to side but not at its ends."""
    points = []
    for step in range(_BENDS + 1):
        t = step / _BENDS
        one = _towards(_towards(start, lead, t), between := _towards(lead, tail, t), t)
        other = _towards(between, _towards(tail, end, t), t)
        (x, y), east, south = _towards(one, other, t), other[0] - one[0], other[1] - one[1]
        aside = swing * sin(3 * pi * t) * sin(pi * t) / (hypot(east, south) or 1)
        points.append((x + south * aside, y - east * aside))
    return points


def _towards(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
