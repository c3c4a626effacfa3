"""Pictures as people bring them, made fit to keep and to send to a phone."""

from io import BytesIO

from scrounge.errors import Refusal
from scrounge.formats.upload import Upload

MOST_MEGAPIXELS = 60
LONGEST_SIDE = 2_048
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")


def as_webp(file: Upload, square: int = 0) -> bytes:
    """Upright, scaled down, and without what a camera writes beside the pixels, such as where it stood.

    With `square`, it is cropped to so many pixels a side, around where a face would be.
    """
    from PIL import Image, ImageOps

    too_large = Refusal(f"{file.name} has more than {MOST_MEGAPIXELS} megapixels. Scale it down first.")
    try:
        with Image.open(BytesIO(file.data), formats=FORMATS) as picture:
            if picture.width * picture.height > MOST_MEGAPIXELS * 1_000_000:
                raise too_large
            picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            upright, written = ImageOps.exif_transpose(picture).convert("RGBA"), BytesIO()
            if square:
                upright = ImageOps.fit(upright, (square, square), centering=(0.5, 0.25))
            upright.save(written, "WEBP", quality=85)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise Refusal(f"{file.name} is not a picture that Scrounge can read. Save it as PNG, JPEG or WebP.") from None
    return written.getvalue()
