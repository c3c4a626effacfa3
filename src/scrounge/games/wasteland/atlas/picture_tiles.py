"""The GM's picture, sent in tiles. A player's are cut to the hexes that were seen, before they leave the server."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from hashlib import blake2s
from itertools import product
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from scrounge.formats.tiles import TILE, Tiled, scaled
from scrounge.games.wasteland.atlas.drawing.outlines import UNIT, Point, corners
from scrounge.games.wasteland.region.hexes import column_and_row

_NAME = re.compile(r"(\d{1,3})-(\d{1,3})-\w{1,16}-([124])")
_Pixel = Annotated[float, Meta(ge=-1e8, le=1e8)]


class Placing(Struct, frozen=True, kw_only=True):
    """How a picture lies under the map, in its own pixels."""

    across: Annotated[float, Meta(ge=0.001, le=1e7)]
    """From the middle of a hex to the middle of the next."""
    left: _Pixel = 0
    top: _Pixel = 0
    """The map's top left."""
    stamp: int = 0
    """By which a browser tells this picture from the last. A hash would depend on what is unseen."""

    def pixel(self, point: Point) -> Point:
        return self.left + point[0] * self.across / UNIT, self.top + point[1] * self.across / UNIT

    def point(self, pixel: Point) -> Point:
        return (pixel[0] - self.left) * UNIT / self.across, (pixel[1] - self.top) * UNIT / self.across


class PictureTile(NamedTuple):
    name: str
    """It changes with what is shown. A device adds '-1', '-2' or '-4', for how much smaller it wants it."""
    x: float
    y: float
    width: float
    height: float


@lru_cache(maxsize=8)
def tiles(picture: Tiled, placing: Placing, seen: tuple[str, ...] | None) -> list[PictureTile]:
    """Those with anything to show: of all of it, or of what is seen."""
    found, shown = [], _seen_in(placing, seen or (), picture.columns, picture.rows)
    for row, column in product(range(picture.rows), range(picture.columns)):
        if seen is None or (column, row) in shown:
            mark = blake2s(repr((placing, shown.get((column, row)))).encode(), digest_size=5).hexdigest()
            size = (each * UNIT / placing.across for each in picture.size_of(column, row))
            place = (round(each, 1) for each in (*placing.point((column * TILE, row * TILE)), *size))
            found.append(PictureTile(f"{column}-{row}-{mark}", *place))
    return found


def cut(
    picture: Tiled, placing: Placing, seen: tuple[str, ...], name: str, load: Callable[[str], bytes], *, whole: bool
) -> bytes | None:
    """`whole` is for a seat that may have it uncut."""
    from PIL import Image, ImageDraw

    def is_among(some: list[PictureTile]) -> bool:
        return any(each.name == name[:-2] for each in some)

    if not (found := _NAME.fullmatch(name)):
        return None
    column, row, shrink = map(int, found.groups())
    if (number := row * picture.columns + column) >= len(picture.tiles):
        return None
    if whole and is_among(tiles(picture, placing, None)):
        return scaled(load(picture.tiles[number]), shrink)
    if not is_among(tiles(picture, placing, seen)):
        return None
    pen = ImageDraw.Draw(mask := Image.new("1", picture.size_of(column, row)))
    for hex in _seen_in(placing, seen, picture.columns, picture.rows)[column, row]:
        pen.polygon([(x - column * TILE, y - row * TILE) for x, y in _corners(placing, hex)], fill=1)
    return scaled(load(picture.tiles[number]), shrink, mask.tobytes())


@lru_cache(maxsize=8)
def _seen_in(placing: Placing, seen: tuple[str, ...], columns: int, rows: int) -> dict[tuple[int, int], list[str]]:
    found = defaultdict(list)
    for hex in seen:
        xs, ys = zip(*_corners(placing, hex), strict=True)
        for tile in product(_spanned(xs, columns), _spanned(ys, rows)):
            found[tile].append(hex)
    return dict(found)


def _spanned(pixels: tuple[float, ...], count: int) -> range:
    return range(max(0, int(min(pixels) // TILE)), min(count, int(max(pixels) // TILE) + 1))


def _corners(placing: Placing, hex: str) -> list[Point]:
    return [placing.pixel(each) for each in corners(column_and_row(hex))]
