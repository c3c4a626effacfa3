"""Reads a picture from standard input, and writes its tiles, or why it cannot. `tiles.cut` runs it."""

import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from math import sqrt

from msgspec import msgpack
from PIL import Image

from scrounge.errors import Refusal
from scrounge.formats.grid_lines import find_grid
from scrounge.formats.pictures import as_seen, opened
from scrounge.formats.tiles import MOST_MEGAPIXELS, TILE, Cut, Tiled
from scrounge.formats.upload import Upload

KEPT_MEGAPIXELS = 40
_LONGEST = 30_000


def cut(file: Upload, finding: bool) -> Cut:
    Image.MAX_IMAGE_PIXELS = None
    with opened(file, MOST_MEGAPIXELS) as whole:
        pixels, longest = whole.width * whole.height, max(whole.size)
        scale = min(1, sqrt(KEPT_MEGAPIXELS * 1_000_000 / pixels), _LONGEST / longest)
        picture = _opaque(as_seen(whole))
        if scale < 1:
            size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
            picture = picture.resize(size, Image.Resampling.BILINEAR)
        tiled = Tiled(*picture.size)
        places = [(column, row) for row in range(tiled.rows) for column in range(tiled.columns)]
        with ThreadPoolExecutor(4) as pool:
            tiles = list(pool.map(lambda place: _tile(picture, tiled, *place), places))
        return Cut(*picture.size, max(picture.size) / longest, tiles, find_grid(picture) if finding else None)


def answer(data: bytes, finding: bool) -> bytes:
    """A refusal lacks the file's name, which `tiles.cut` puts before it."""
    try:
        return msgpack.encode(cut(Upload("", data), finding))
    except Refusal as refusal:
        return msgpack.encode(refusal.message.strip())


def _opaque(picture: Image.Image) -> Image.Image:
    """What a map's maker left transparent is black."""
    if picture.mode == "RGB":
        return picture
    flat = Image.new("RGB", picture.size)
    flat.paste(picture, mask=picture)
    return flat


def _tile(picture: Image.Image, tiled: Tiled, column: int, row: int) -> bytes:
    (width, height), x, y = tiled.size_of(column, row), column * TILE, row * TILE
    # Saving what was cropped would copy the file's own notes, such as where a camera stood.
    part = Image.frombytes("RGB", (width, height), picture.crop((x, y, x + width, y + height)).tobytes())
    part.save(written := BytesIO(), "WEBP", quality=80, method=1)
    return written.getvalue()


if __name__ == "__main__":
    sys.stdout.buffer.write(answer(sys.stdin.buffer.read(), "--find-grid" in sys.argv))
