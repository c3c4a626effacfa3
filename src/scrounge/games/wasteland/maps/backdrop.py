"""A map's picture, sent in tiles. A player's are cut by the fog first, and only those that changed are cut again."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from hashlib import blake2s
from itertools import product
from math import ceil
from typing import NamedTuple

import numpy as np

from scrounge.formats.tiles import TILE, scaled
from scrounge.games.wasteland.maps import fog
from scrounge.games.wasteland.maps.fog import CELLS, Mask
from scrounge.games.wasteland.maps.records import Backdrop, Board, Map

WHOLE = "whole"
_NAME = re.compile(r"(\d{1,3})-(\d{1,3})-(\w{1,16})-([124])")


class Tile(NamedTuple):
    """Its place is in squares."""

    name: str
    """It changes with what is shown. A device adds '-1', '-2' or '-4', for how much smaller it wants it."""
    x: float
    y: float
    width: float
    height: float


@lru_cache(maxsize=8)
def tiles(map: Map, seen: bytes | None) -> list[Tile]:
    """Those with anything to show: of all of it, or of what is seen."""
    return list(_tiles(map, map.backdrop, seen)) if map.backdrop else []


def tile(map: Map, board: Board, name: str, load: Callable[[str], bytes], *, whole: bool) -> bytes | None:
    """`whole` is for a seat that may have it uncut."""
    if not (map.backdrop and (found := _NAME.fullmatch(name))):
        return None
    picture, column, row, shrink = map.backdrop.picture, int(found[1]), int(found[2]), int(found[4])
    if column >= picture.columns or row >= picture.rows:
        return None
    hash = picture.tiles[row * picture.columns + column]
    if whole and found[3] == WHOLE + _digest(map.backdrop, b""):
        return scaled(load(hash), shrink)
    if not any(each.name == name[:-2] for each in tiles(map, board.seen)):
        return None
    shown = _pixels_seen(map.backdrop, fog.unpacked(board.seen, map), column, row)
    return scaled(load(hash), shrink, np.packbits(shown, axis=1).tobytes())


def _tiles(map: Map, backdrop: Backdrop, seen: bytes | None) -> Iterator[Tile]:
    picture, mask = backdrop.picture, fog.unpacked(seen or b"", map)
    for row, column in product(range(picture.rows), range(picture.columns)):
        x, y = (column * TILE - backdrop.left) / backdrop.square, (row * TILE - backdrop.top) / backdrop.square
        width, height = (each / backdrop.square for each in picture.size_of(column, row))
        cells = mask[_cells(y, height), _cells(x, width)]
        if seen is None or cells.any():
            mark = WHOLE + _digest(backdrop, b"") if seen is None else _digest(backdrop, cells.tobytes())
            yield Tile(f"{column}-{row}-{mark}", *(round(each, 4) for each in (x, y, width, height)))


def _cells(start: float, length: float) -> slice:
    return slice(max(0, int(start * CELLS)), ceil((start + length) * CELLS))


def _digest(backdrop: Backdrop, cells: bytes) -> str:
    return blake2s(repr((backdrop.square, backdrop.left, backdrop.top)).encode() + cells, digest_size=5).hexdigest()


def _pixels_seen(backdrop: Backdrop, seen: Mask, column: int, row: int) -> Mask:
    width, height = backdrop.picture.size_of(column, row)
    x = (column * TILE + np.arange(width) + 0.5 - backdrop.left) / backdrop.square
    y = (row * TILE + np.arange(height) + 0.5 - backdrop.top) / backdrop.square
    return fog.at(seen, x[None, :], y[:, None])
