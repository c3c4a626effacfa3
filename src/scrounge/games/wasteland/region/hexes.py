"""Hex geometry. Hexes are flat-topped, and even columns sit half a hex lower.

A hex's id is its column and row, counted from 01 at the north-west: '0712'.
"""

from collections.abc import Iterator
from math import sqrt

SIDES = ("north", "north-east", "south-east", "south", "south-west", "north-west")
"""A side's number is its place here."""
MOST_ACROSS = 99
COLUMN_WIDTH = sqrt(3) / 2
"""From one column to the next, where neighbours are 1 apart."""

_STEPS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))


def hex_id(column: int, row: int) -> str:
    return f"{column:02}{row:02}"


def column_and_row(hex: str) -> tuple[int, int]:
    return int(hex[:2]), int(hex[2:])


def centre(hex: str) -> tuple[float, float]:
    """East and south of the centre of 0101, where neighbours are 1 apart."""
    column, row = column_and_row(hex)
    return (column - 1) * sqrt(3) / 2, row - 1 + (column + 1) % 2 / 2


def beside(hex: str, side: int) -> str | None:
    """None past the last id. The region may end sooner."""
    (q, r), (dq, dr) = _axial(hex), _STEPS[side % 6]
    return _from_axial(q + dq, r + dr)


def neighbours(hex: str) -> list[str]:
    return [found for side in range(6) if (found := beside(hex, side))]


def side_towards(hex: str, neighbour: str) -> int:
    return next(side for side in range(6) if beside(hex, side) == neighbour)


def distance(one: str, other: str) -> int:
    (q, r), (other_q, other_r) = _axial(one), _axial(other)
    dq, dr = q - other_q, r - other_r
    return max(abs(dq), abs(dr), abs(dq + dr))


def within(hex: str, reach: int) -> Iterator[str]:
    q, r = _axial(hex)
    for dq in range(-reach, reach + 1):
        for dr in range(max(-reach, -dq - reach), min(reach, reach - dq) + 1):
            if found := _from_axial(q + dq, r + dr):
                yield found


def _axial(hex: str) -> tuple[int, int]:
    column, row = column_and_row(hex)
    return column, row - (column - 1) // 2


def _from_axial(q: int, r: int) -> str | None:
    row = r + (q - 1) // 2
    return hex_id(q, row) if 1 <= q <= MOST_ACROSS and 1 <= row <= MOST_ACROSS else None
