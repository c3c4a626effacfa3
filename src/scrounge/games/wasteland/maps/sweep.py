"""All that is seen from a square: the distance to the first wall along each of many rays, then a look-up a cell."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil, tau

import numpy as np
from numpy.typing import NDArray

from scrounge.games.wasteland.maps import fog
from scrounge.games.wasteland.maps.battlefield import Battlefield
from scrounge.games.wasteland.maps.features import ARMS_LENGTH, Cloud, Point, Square, centre
from scrounge.games.wasteland.maps.fog import CELLS, Mask
from scrounge.games.wasteland.maps.ground import Ground, Lines
from scrounge.games.wasteland.maps.senses import Senses

FARTHEST = 100
"""The squares to which fog is lifted."""
_RAYS = 4_096
_ANGLES = (np.arange(_RAYS) + 0.5) * tau / _RAYS
_COS, _SIN = np.cos(_ANGLES), np.sin(_ANGLES)
_WALLS_AT_ONCE = 2_000


def seen_by(field: Battlefield, viewers: Iterable[tuple[Square, Senses]]) -> Mask:
    ground, metres = field.ground, field.map.metres
    seen, eyes = fog.nothing(field.map), fog.nothing(field.map)
    for square, senses in viewers:
        _mark(seen, ground, square, max(ARMS_LENGTH, senses.without_eyes / metres))
        _mark(seen, None, square, senses.through_walls / metres)
        if not senses.blind:
            _mark(eyes, ground, square, FARTHEST, field.clouds)
            _mark(seen, ground, square, senses.in_the_dark / metres * (field.light == "dark"), field.clouds)
    if field.light != "dark":
        return seen | eyes
    lit = fog.nothing(field.map)
    for lamp in field.lamps:
        _mark(lit, ground, lamp.square, lamp.metres / metres)
    return seen | (eyes & lit)


def _mark(mask: Mask, ground: Ground | None, square: Square, far: float, clouds: tuple[Cloud, ...] = ()) -> None:
    if far <= 0:
        return
    depth = np.minimum(_depths(ground, square, clouds), min(far, FARTHEST)) if ground else np.full(_RAYS, far)
    size = min(FARTHEST, max(mask.shape) // CELLS)
    reach = min(size, ceil(depth.max()))
    window, around = [], []
    for place, cells in zip(square[::-1], mask.shape, strict=True):
        first, last = max(0, (place - reach) * CELLS), min(cells, (place + reach + 1) * CELLS)
        window.append(slice(first, last))
        around.append(slice(first + (size - place) * CELLS, last + (size - place) * CELLS))
    ray, distance = _cells_around(size)
    mask[tuple(window)] |= distance[tuple(around)] < depth.astype(np.float32).take(ray[tuple(around)])


@lru_cache(maxsize=2)
def _cells_around(squares: int) -> tuple[NDArray[np.int16], NDArray[np.float32]]:
    """The ray just before each cell, and its distance. Everyone stands mid-square, so one table serves all."""
    offsets = ((np.arange((2 * squares + 1) * CELLS) + 0.5) / CELLS - squares - 0.5).astype(np.float32)
    x, y = offsets[None, :], offsets[:, None]
    return np.floor(np.arctan2(y, x) * (_RAYS / tau) - 0.5).astype(np.int16) % _RAYS, np.hypot(x, y)


@lru_cache(maxsize=256)
def _depths(ground: Ground, square: Square, clouds: tuple[Cloud, ...]) -> NDArray[np.float64]:
    """How far is seen between each ray and the next: the lesser of the two, so that nothing shows past a corner."""
    depth, eye, lines = np.full(_RAYS, np.inf), ground.eye(square), ground.opaque.lines
    for first in range(0, len(lines), _WALLS_AT_ONCE):
        _stop_at_walls(depth, eye, lines[first : first + _WALLS_AT_ONCE])
    for cloud in clouds:
        _stop_at_cloud(depth, eye, centre(cloud.square), cloud.metres / ground.map.metres)
    return np.asarray(np.minimum(depth, np.roll(depth, -1)))


def _stop_at_walls(depth: NDArray[np.float64], eye: Point, lines: Lines) -> None:
    ax, ay, bx, by = (lines - (*eye, *eye)).T
    area = ax * by - ay * bx
    ends = np.ceil(np.arctan2([ay, by], [ax, bx]) * (_RAYS / tau) - 0.5).astype(int)
    first, after = np.where(area > 0, ends, ends[::-1])
    count = (after - first) % _RAYS * (np.abs(area) > 1e-12)
    wall = np.repeat(np.arange(len(lines)), count)
    ray = (np.arange(len(wall)) + np.repeat(first - (np.cumsum(count) - count), count)) % _RAYS
    np.minimum.at(depth, ray, np.abs(area[wall] / (_COS[ray] * (by - ay)[wall] - _SIN[ray] * (bx - ax)[wall])))


def _stop_at_cloud(depth: NDArray[np.float64], eye: Point, middle: Point, radius: float) -> None:
    x, y = middle[0] - eye[0], middle[1] - eye[1]
    if np.hypot(x, y) <= radius:
        depth[:] = 0
        return
    along = x * _COS + y * _SIN
    chord = radius**2 - (x * _SIN - y * _COS) ** 2
    meets = (along > 0) & (chord > 0)
    depth[meets] = np.minimum(depth[meets], along[meets] - np.sqrt(chord[meets]))
