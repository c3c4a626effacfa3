"""Smooth chance, for land whose neighbouring hexes are alike."""

from collections.abc import Mapping
from math import floor

from scrounge.dice.source import Dice
from scrounge.games.wasteland.land.grid import Grid
from scrounge.games.wasteland.region.hexes import centre

Field = dict[str, float]
"""A number for each hex."""

_FINENESS = 1_000_000


def between(low: float, high: float, dice: Dice) -> float:
    return low + (high - low) * (dice.die(_FINENESS) - 1) / _FINENESS


def rolling(grid: Grid, width: float, dice: Dice) -> Field:
    """From about -1 to 1, in swells that are `width` hexes across, with finer ones on top."""
    field = dict.fromkeys(grid.ids, 0.0)
    for fineness, weight in ((1, 1.0), (2, 0.5), (4, 0.25)):
        step = width / fineness
        posts = [
            [between(-1, 1, dice) for _ in range(int(grid.rows / step) + 4)]
            for _ in range(int(grid.columns / step) + 4)
        ]
        left, top = between(0, 1, dice), between(0, 1, dice)
        for hex in grid.ids:
            x, y = centre(hex)
            field[hex] += weight * _among(posts, left + x / step, top + y / step)
    return field


def ranks(field: Mapping[str, float]) -> Field:
    """For each hex, the share of the others that are lower."""
    return {hex: place / len(field) for place, hex in enumerate(sorted(field, key=field.__getitem__))}


def _among(posts: list[list[float]], x: float, y: float) -> float:
    column, row = floor(x), floor(y)
    across, down = (part * part * (3 - 2 * part) for part in (x - column, y - row))
    west, east = (each[row] + (each[row + 1] - each[row]) * down for each in posts[column : column + 2])
    return west + (east - west) * across
