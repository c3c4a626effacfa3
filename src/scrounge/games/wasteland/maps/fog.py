"""Which parts of a map are seen, on a grid finer than its squares."""

import zlib
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from scrounge.games.wasteland.maps.features import Square
from scrounge.games.wasteland.maps.records import Map

CELLS = 8
"""Along the side of a square."""

Mask = NDArray[np.bool_]
"""A row for each cell down the map."""


def nothing(map: Map) -> Mask:
    return np.zeros((map.height * CELLS, map.width * CELLS), bool)


def over(squares: Iterable[Square], map: Map) -> Mask:
    marked = np.zeros((map.height, map.width), bool)
    for x, y in squares:
        marked[y, x] = True
    return marked.repeat(CELLS, axis=0).repeat(CELLS, axis=1)


def packed(mask: Mask) -> bytes:
    return zlib.compress(np.packbits(mask).tobytes()) if mask.any() else b""


def unpacked(data: bytes, map: Map) -> Mask:
    """Not to be written to."""
    return _unpacked(data, map.height * CELLS, map.width * CELLS)


@lru_cache(maxsize=8)
def _unpacked(data: bytes, rows: int, columns: int) -> Mask:
    bits = np.frombuffer(zlib.decompressobj().decompress(data, rows * columns // 8).ljust(1, b"\0"), np.uint8)
    mask = np.unpackbits(bits, count=rows * columns).view(bool).reshape(rows, columns)
    mask.flags.writeable = False
    return mask


def at(mask: Mask, x: NDArray[np.float64], y: NDArray[np.float64]) -> Mask:
    """Whether each point is marked. One just off the map counts as at its edge."""
    rows, columns = mask.shape
    marked: Mask = mask[np.clip((y * CELLS).astype(int), 0, rows - 1), np.clip((x * CELLS).astype(int), 0, columns - 1)]
    return marked


def squares(mask: Mask) -> Mask:
    """Those with the better part of a quarter marked, a row for each square down the map."""
    rows, columns = mask.shape
    counts = mask.reshape(rows // CELLS, CELLS, columns // CELLS, CELLS).sum(axis=(1, 3))
    return np.asarray(counts > CELLS * CELLS // 5)
