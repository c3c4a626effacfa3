"""Putting things in a room so that every clear square can still be walked to."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil, floor
from random import Random

from scrounge.games.wasteland.maps.features import Prop
from scrounge.games.wasteland.maps.props import KINDS, corners
from scrounge.games.wasteland.plans.shapes import WAYS, Axis, Cell, beside, bounds, box, joined, middle_of, rim

_END_ON = ("bed", "cot", "bunk", "pod", "slab", "car", "pickup", "coffin", "bedroll", "checkout")
"""These stand with their heads to a wall, and the rest with their backs."""
_SEARCHED = 400
"""In a larger space than this, a thing must be one that can be walked round."""


def footprint(kind: str) -> tuple[int, int]:
    return ceil(KINDS[kind].length - 0.05), ceil(KINDS[kind].width - 0.05)


class Placer:
    def __init__(self, cells: set[Cell], usable: set[Cell], far: Cell, rng: Random) -> None:
        self.cells, self.rng = cells, rng
        self.far = far
        """The way from its door to its far wall."""
        self.clear = set(cells)
        self.usable = usable
        self.among = cells
        """The part that is being filled."""
        self.props: list[Prop] = []

    def put(self, kind: str, cells: set[Cell], turn: float) -> bool:
        if not (cells <= self.usable and cells <= self.among):
            return False
        left, top, right, bottom = bounds(cells)
        sizes = (Prop(kind, (left + right) / 2, (top + bottom) / 2, round(turn) % 360, it) for it in (1, 0.85, 0.7))
        if not (prop := next(filter(self._is_unseen_next_door, sizes), None)):
            return False
        if KINDS[kind].stops:
            if not self._leaves_a_way(cells):
                return False
            self.clear -= cells
        self.usable -= cells
        self.props.append(prop)
        return True

    def _is_unseen_next_door(self, prop: Prop) -> bool:
        """Fog shows a thing once any of its corners is seen, and a tall one a little sooner."""
        if not (tall := KINDS[prop.kind].stops == "wall") and not prop.turn % 90:
            return True
        return all((floor(x), floor(y)) in self.cells for x, y in corners(prop, margin=0.2 * tall))

    def _leaves_a_way(self, cells: set[Cell]) -> bool:
        left, top, right, bottom = bounds(cells, 1)
        around = (box(left, top, right, bottom) - cells) & self.clear
        touching = [other for cell in cells for other in beside(cell) if other in around]
        if not touching:
            return False
        if joined(touching[0], around).issuperset(touching):
            return True
        return len(self.clear) < _SEARCHED and joined(touching[0], self.clear - cells).issuperset(touching)

    def along(self, kinds: Sequence[str], share: float, gap: int = 0, *, sides: bool = False) -> None:
        """Against the walls, in runs. With `sides`, only the two long ones."""
        left, top, right, bottom = bounds(self.among)
        walls = [(cell, (out[0] - cell[0], out[1] - cell[1])) for cell, out in rim(self.among)]
        ways = sorted(WAYS, key=lambda way: (bool(way[0]) == (right - left > bottom - top), way != self.far))
        for way in ways[:2] if sides else ways:
            inward, skipped = (-way[0], -way[1]), set[Cell]()
            for cell in sorted((cell for cell, to in walls if to == way), reverse=bool(way[0] > 0 or way[1] < 0)):
                if cell in self.usable and cell not in skipped and self.rng.random() < share:
                    axis = Axis(cell, inward)
                    if wide := self._against(self.rng.choice(kinds), axis):
                        skipped |= axis.box(0, 1, 0, wide + gap)

    def _against(self, kind: str, axis: Axis, *, centred: bool = False) -> int:
        wide, deep = footprint(kind)[:: -1 if kind in _END_ON else 1]
        turn = _turn(axis.heading) + 90 * (kind in _END_ON)
        return wide * self.put(kind, axis.box(0, deep, -(wide // 2) * centred, wide), turn)

    def head(self, kind: str, out: int = 0) -> None:
        """Facing the door, so many squares from the far wall."""
        (x, y), (dx, dy) = middle_of(self.among), self.far
        back = sorted(self.among, key=lambda it: abs((it[0] - x) * dy + (it[1] - y) * dx) - it[0] * dx - it[1] * dy)
        for a, b in back[:8]:
            if self._against(kind, Axis((a - dx * out, b - dy * out), (-dx, -dy)), centred=True):
                return

    def near_the_door(self, kind: str) -> None:
        """A line of them, a step in from the near wall, with the floor behind them left clear."""
        dx, dy = self.far
        front = min(x * dx + y * dy for x, y in self.among)
        line = sorted(cell for cell in self.among if cell[0] * dx + cell[1] * dy == front + 1)
        for cell in line[2:-2:2]:
            self._against(kind, Axis(cell, self.far))
        self.usable -= {(x, y) for x, y in self.among if front < x * dx + y * dy <= front + 3}

    def middle(self, *kinds: str) -> None:
        """The first of them that fits, lengthwise."""
        left, top, right, bottom = bounds(self.among)
        upright = bottom - top > right - left
        for kind, (dx, dy) in product(kinds, ((0, 0), *WAYS)):
            wide, deep = footprint(kind)[:: -1 if upright else 1]
            x, y = (left + right - wide) // 2 + dx, (top + bottom - deep) // 2 + dy
            if self.put(kind, box(x, y, x + wide, y + deep), 90 * upright):
                return

    def rows(
        self, kinds: Sequence[str], gaps: tuple[int, int], margin: int = 1, *, facing: bool = False, share: float = 1
    ) -> None:
        """In a grid, with gaps along the rows and between them. Rows that face the far wall have an aisle."""
        left, top, right, bottom = bounds(self.among, -margin)
        upright = bool(self.far[0]) if facing else bottom - top > right - left
        long, wide = footprint(kinds[0])
        span, depth = ((top, bottom), (left, right)) if upright else ((left, right), (top, bottom))
        if facing:
            # Two squares are left before the front row, and one behind the last.
            ahead = sum(self.far) > 0
            depth = depth[0] - margin + 2 - ahead, depth[1] + margin - 1 - ahead
        places = _either_side(*span, long) if facing and not gaps[0] else _spaced(*span, long, gaps[0])
        turn = _turn(self.far) if facing else 90 * upright
        for along, across in product(list(places), _spaced(*depth, wide, gaps[1])):
            if self.rng.random() < share:
                cells = (
                    box(across, along, across + wide, along + long)
                    if upright
                    else box(along, across, along + long, across + wide)
                )
                self.put(self.rng.choice(kinds), cells, turn + self.rng.choice((0, 0, 0, 0, 0, -3, 3)))

    def scatter(self, kinds: Sequence[str], every: float, askew: int = 12) -> None:
        """One for about so many squares."""
        count, cells = int(len(self.among) / every + self.rng.random()), sorted(self.usable & self.among)
        for _ in range(count if cells else 0):
            kind, turn = self.rng.choice(kinds), self.rng.choice((0, 90, 180, 270))
            wide, deep = footprint(kind)[:: -1 if turn % 180 else 1]
            lean = self.rng.uniform(-1, 1) * (askew / max(wide, deep) ** 2 if KINDS[kind].stops else 45)
            for x, y in self.rng.choices(cells, k=4):
                if self.put(kind, box(x, y, x + wide, y + deep), turn + lean):
                    break


def _turn(facing: Cell) -> int:
    """A prop is drawn facing south."""
    return (WAYS.index(facing) - 2) * 90


def _spaced(start: int, end: int, length: int, gap: int) -> range:
    count = (end - start + gap) // (length + gap)
    start += (end - start + gap - count * (length + gap)) // 2
    return range(start, start + count * (length + gap), length + gap)


def _either_side(start: int, end: int, length: int) -> Iterator[int]:
    near, far = (start + end - 1) // 2, (start + end) // 2 + 1
    yield from range(near - length, start - 1, -length)
    yield from range(far, end - length + 1, length)
