from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageCms

from scrounge.errors import Refusal
from scrounge.formats import tiles
from scrounge.formats.pictures import as_webp
from scrounge.formats.upload import Upload

ORANGE, GREY = (200, 100, 30), (128, 128, 128)


def saved(picture, format="PNG", **options):
    picture.save(written := BytesIO(), format, **options)
    return written.getvalue()


def orange(mode="RGB"):
    return Image.new("RGB", (60, 40), ORANGE).convert(mode, palette=Image.Palette.ADAPTIVE)


def turned():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Rook"
    return exif


def red_for_blue():
    """The screen's profile, with two of its primaries swapped."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return profile.replace(b"rXYZ", b"_XYZ").replace(b"bXYZ", b"rXYZ").replace(b"_XYZ", b"bXYZ")


@pytest.fixture(params=["handout", "map"])
def keep(request):
    if request.param == "handout":
        return lambda data: as_webp(Upload("a.jpg", data))
    return lambda data: tiles.cut(Upload("a.jpg", data), find_grid=False).tiles[0]


@pytest.mark.parametrize(
    ("file", "size", "colour"),
    [
        pytest.param(lambda: saved(orange(), "JPEG", exif=turned()), (40, 60), ORANGE, id="held upright"),
        pytest.param(lambda: saved(orange("CMYK"), "JPEG"), (60, 40), ORANGE, id="for print"),
        pytest.param(lambda: saved(orange("P"), "GIF"), (60, 40), ORANGE, id="palette"),
        pytest.param(lambda: saved(Image.new("I;16", (60, 40), 0x8080)), (60, 40), GREY, id="16 bits"),
        pytest.param(lambda: saved(orange(), icc_profile=red_for_blue()), (60, 40), ORANGE[::-1], id="profile"),
        pytest.param(lambda: saved(orange(), icc_profile=b"?"), (60, 40), ORANGE, id="damaged profile"),
        pytest.param(
            lambda: saved(orange(), "MPO", save_all=True, append_images=[orange("L")]), (60, 40), ORANGE, id="HDR photo"
        ),
    ],
)
def test_a_picture_is_kept_as_a_viewer_shows_it(keep, file, size, colour):
    kept = keep(file())
    picture = Image.open(BytesIO(kept))
    assert picture.size == size and b"Rook" not in kept
    assert picture.convert("RGB").getpixel((20, 20)) == pytest.approx(colour, abs=5)


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (lambda: b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "a.jpg is a HEIC photo"),
        (lambda: saved(orange(), "PDF"), "a.jpg is a PDF"),
        (lambda: saved(Image.effect_noise((99, 99), 50))[:3_000], "a.jpg is damaged or cut short"),
        (lambda: b"Rope", "a.jpg is not a picture"),
    ],
)
def test_one_that_cannot_be_read_is_refused_with_its_cause(keep, file, cause):
    with pytest.raises(Refusal, match=cause):
        keep(file())
