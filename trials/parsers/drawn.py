"""Maps and pictures. They are cut in this process, where the fuzzer can watch."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from types import SimpleNamespace
from unittest.mock import patch

from PIL import ExifTags, Image, ImageCms, ImageDraw

from scrounge import Refusal, Upload
from scrounge.formats import tile_cutter, tiles
from scrounge.formats.pictures import FORMATS
from scrounge.kit.records import Character
from tests.games.wasteland.maps.plans import points, saved, two_rooms
from trials import mutations
from trials.parsers.cases import FOES, PHOENIX, Case, borrowed, give, of_file, of_text


@contextmanager
def _cutter(_module: str, *flags: str) -> Iterator[SimpleNamespace]:
    sent: list[bytes] = []
    yield SimpleNamespace(
        input=SimpleNamespace(write=sent.append, close=lambda: None),
        output=SimpleNamespace(read=lambda: tile_cutter.answer(b"".join(sent), "--find-grid" in flags)),
    )


def _bring(*commands: tuple[str, dict[str, object]]) -> None:
    with patch.object(tiles, "child", _cutter), borrowed(PHOENIX) as campaign:
        for verb, fields in commands:
            give(campaign, verb, **fields)
        campaign.page("maps")


def _squared(mode: str = "RGB") -> Image.Image:
    picture = Image.new("RGB", (120, 100), "tan")
    pen = ImageDraw.Draw(picture)
    for at in range(3, 120, 18):
        pen.line((at, 0, at, 100), "black")
        pen.line((0, at, 120, at), "black")
    return picture.convert(mode)


def exported_maps() -> Iterator[Case]:
    def read(data: bytes) -> None:
        with patch.object(tiles, "child", _cutter), borrowed(PHOENIX) as campaign:
            give(campaign, "map", file=Upload("a.dd2vtt", data))
            with suppress(Refusal):
                give(campaign, "foe", foe=FOES[PHOENIX])
                give(campaign, "start-fight")
            campaign.page("fight")

    more = {
        "lights": [{"position": {"x": 2, "y": 2}, "range": 4}],
        "objects_line_of_sight": [points((1, 1), (2.5, 1), (2, 2.25), (1, 1))],
    }
    seeds = [json.dumps(json.loads(two_rooms(**more).data) | change) for change in ({}, {"image": ""})]
    yield of_file("uvtt", read, seeds, mutations.in_json)


def pictures() -> Iterator[Case]:
    def read(verb: str, field: str, others: dict[str, object], data: bytes) -> None:
        _bring((verb, {field: Upload("a.png", data), **others}))

    def line_up(verb: str, then: str, count: str, text: str) -> None:
        numbers = dict(zip(("x1", "y1", "x2", "y2", count), text.split(" "), strict=False))
        _bring((verb, {"file": Upload("a.png", seeds[0])}), (then, numbers))

    turned = Image.Exif()
    turned[ExifTags.Base.Orientation] = 6
    seeds = [saved(_squared(), format) for format in FORMATS]
    seeds += [saved(_squared(), format, exif=turned) for format in ("JPEG", "PNG", "WEBP")]
    seeds += [saved(_squared("CMYK"), "JPEG"), saved(_squared("P"), transparency=0), saved(_squared("LA"))]
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    seeds += [saved(_squared("L").convert("I;16")), saved(_squared(), "JPEG", icc_profile=profile)]
    for verb, field, others in (
        ("map", "file", {}),
        ("region-picture", "file", {}),
        ("handout", "picture", {}),
        ("portrait", "file", {"who": Character}),
    ):
        yield Case(verb, partial(read, verb, field, others), seeds, mutations.in_picture)
    yield of_text("name", lambda name: _bring(("map", {"file": Upload(name[:200], seeds[0])})), ["Old_diner 6x5.png"])
    yield of_text("line-up", partial(line_up, "map", "line-up", "squares"), ["1 1 3.5 3.5 2"])
    yield of_text("line-up-region", partial(line_up, "region-picture", "line-up-region", "hexes"), ["1 1 9.5 3 8"])
