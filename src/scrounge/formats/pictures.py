"""Pictures as people bring them, made fit to keep and to send to a phone."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from typing import TYPE_CHECKING

from scrounge.errors import Refusal
from scrounge.formats.kinds import kind_of
from scrounge.formats.upload import Upload

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

MOST_MEGAPIXELS = 60
LONGEST_SIDE = 2_048
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")


@contextmanager
def opened(file: Upload, most_megapixels: int) -> "Iterator[Picture]":
    """Pixels are decoded only when they are used, so a fault in them is refused from inside the block."""
    from PIL import Image, UnidentifiedImageError

    too_large = Refusal(f"{file.name} has more than {most_megapixels} megapixels. Scale it down first.")
    try:
        with Image.open(BytesIO(file.data), formats=FORMATS) as picture:
            if picture.width * picture.height > most_megapixels * 1_000_000:
                raise too_large
            yield picture
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        kind = kind_of(file.data)
        what = f"{kind}, which Scrounge cannot read" if kind else "not a picture that Scrounge can read"
        raise Refusal(f"{file.name} is {what}. Save it as PNG, JPEG or WebP.") from None
    except (OSError, ValueError, SyntaxError):
        raise Refusal(f"{file.name} is damaged or cut short. Save or download it again.") from None


def as_seen(picture: "Picture") -> "Picture":
    """As a viewer shows it: upright, and in the screen's own colours. It is RGB, or RGBA if any of it is clear."""
    from PIL import ImageCms, ImageOps

    ImageOps.exif_transpose(picture, in_place=True)
    profile, mode = picture.info.get("icc_profile"), "RGBA" if picture.has_transparency_data else "RGB"
    if picture.mode.startswith("I"):
        # Converting 16 bits to 8 would clip them, and leave all but the blackest white.
        picture = picture.point(lambda shade: shade / 256)
    elif profile and picture.mode in ("CMYK", mode):
        with suppress(ImageCms.PyCMSError):
            profiles, in_place = (BytesIO(profile), ImageCms.createProfile("sRGB")), picture.mode == mode
            picture = ImageCms.profileToProfile(picture, *profiles, outputMode=mode, inPlace=in_place) or picture
    return picture if picture.mode == mode else picture.convert(mode)


def as_webp(file: Upload, square: int = 0) -> bytes:
    """Scaled down, and without what a camera writes beside the pixels, such as where it stood.

    With `square`, it is cropped to so many pixels a side, around where a face would be.
    """
    from PIL import ImageOps

    with opened(file, MOST_MEGAPIXELS) as picture:
        picture.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
        seen = as_seen(picture)
        seen.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        if square:
            seen = ImageOps.fit(seen, (square, square), centering=(0.5, 0.25))
        seen.info.clear()
        seen.save(written := BytesIO(), "WEBP", quality=85)
    return written.getvalue()
