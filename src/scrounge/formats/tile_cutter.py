"""Reads a picture from standard input, and writes its tiles, or why it cannot. `tiles.cut` runs it."""

import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from math import sqrt

from msgspec import msgpack
from PIL import Image, ImageOps

from scrounge.formats.grid_lines import find_grid
from scrounge.formats.pictures import FORMATS
from scrounge.formats.tiles import MOST_MEGAPIXELS, TILE, Cut, Tiled

KEPT_MEGAPIXELS = 40
_LONGEST = 30_000


def cut(data: bytes, finding: bool) -> Cut | str:
    Image.MAX_IMAGE_PIXELS = None
    try:
        with Image.open(BytesIO(data), formats=FORMATS) as opened:
            pixels, longest = opened.width * opened.height, max(opened.size)
            if pixels > MOST_MEGAPIXELS * 1_000_000:
                return f"has more than {MOST_MEGAPIXELS} megapixels. Scale it down first."
            scale = min(1, sqrt(KEPT_MEGAPIXELS * 1_000_000 / pixels), _LONGEST / longest)
            ImageOps.exif_transpose(opened, in_place=True)
            picture = _opaque(opened)
            if scale < 1:
                size = max(1, round(picture.width * scale)), max(1, round(picture.height * scale))
                picture = picture.resize(size, Image.Resampling.BILINEAR)
            tiled = Tiled(*picture.size)
            places = [(column, row) for row in range(tiled.rows) for column in range(tiled.columns)]
            with ThreadPoolExecutor(4) as pool:
                tiles = list(pool.map(lambda place: _tile(picture, tiled, *place), places))
            return Cut(*picture.size, max(picture.size) / longest, tiles, find_grid(picture) if finding else None)
    except (OSError, ValueError, SyntaxError):
        return "is not a map that Scrounge can read. Use Universal VTT, or a picture saved as PNG, JPEG or WebP."


def _opaque(picture: Image.Image) -> Image.Image:
    """What a map's maker left transparent is black."""
    picture.load()
    if not picture.has_transparency_data:
        return picture if picture.mode == "RGB" else picture.convert("RGB")
    flat, see_through = Image.new("RGB", picture.size), picture if picture.mode == "RGBA" else picture.convert("RGBA")
    flat.paste(see_through, mask=see_through)
    return flat


def _tile(picture: Image.Image, tiled: Tiled, column: int, row: int) -> bytes:
    (width, height), x, y = tiled.size_of(column, row), column * TILE, row * TILE
    # Saving what was cropped would copy the file's own notes, such as where a camera stood.
    part = Image.frombytes("RGB", (width, height), picture.crop((x, y, x + width, y + height)).tobytes())
    part.save(written := BytesIO(), "WEBP", quality=80, method=1)
    return written.getvalue()


if __name__ == "__main__":
    sys.stdout.buffer.write(msgpack.encode(cut(sys.stdin.buffer.read(), "--find-grid" in sys.argv)))
