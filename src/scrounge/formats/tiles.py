"""A large picture as square tiles, so that it is decoded once and a part of it is quick to send."""

from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from math import ceil
from typing import Annotated

from msgspec import DecodeError, Meta, Struct, msgpack

from scrounge.errors import Refusal
from scrounge.formats.upload import Upload
from scrounge.subprocesses import child

TILE = 512
MOST_MEGAPIXELS = 160
_Pixels = Annotated[int, Meta(ge=1, le=100_000)]


class Tiled(Struct, frozen=True):
    width: _Pixels
    height: _Pixels
    tiles: tuple[str, ...] = ()
    """Their hashes, row by row."""

    @property
    def columns(self) -> int:
        return ceil(self.width / TILE)

    @property
    def rows(self) -> int:
        return ceil(self.height / TILE)

    def size_of(self, column: int, row: int) -> tuple[int, int]:
        return min(TILE, self.width - column * TILE), min(TILE, self.height - row * TILE)


class Grid(Struct, frozen=True):
    """The squares that are drawn on a picture, in its pixels."""

    square: float
    left: float
    top: float


class Cut(Struct, frozen=True):
    width: int
    height: int
    scale: float
    """Its pixels for each of the file's."""
    tiles: list[bytes]
    grid: Grid | None


def cut(file: Upload, *, find_grid: bool) -> Cut:
    """In a process of its own, since decoding takes 16 bytes a pixel, and a running table should not keep them."""
    made: Cut | str = "holds a picture that is too much for this computer's memory. Scale it down first."
    flags = ["--find-grid"] * find_grid
    with child("scrounge.formats.tile_cutter", *flags) as cutter, suppress(OSError, DecodeError):
        cutter.input.write(file.data)
        cutter.input.close()
        made = msgpack.decode(cutter.output.read(), type=Cut | str)
    if isinstance(made, str):
        raise Refusal(f"{file.name} {made}")
    return made


@lru_cache(maxsize=200)
def scaled(tile: bytes, shrink: int, shown: bytes | None = None) -> bytes:
    """`shown` has a bit for each pixel, each row in whole bytes. The others are painted out before anything else."""
    from PIL import Image

    if shrink == 1 and shown is None:
        return tile
    with Image.open(BytesIO(tile), formats=["WEBP"]) as opened:
        picture = opened.convert("RGB")
    if shown is not None:
        picture = Image.composite(picture, Image.new("RGB", picture.size), Image.frombytes("1", picture.size, shown))
    picture.reduce(shrink).save(written := BytesIO(), "WEBP", quality=72, method=1)
    return written.getvalue()
