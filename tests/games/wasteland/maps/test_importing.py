import json
import struct
import zlib
from random import Random

import pytest
from PIL import Image, ImageDraw

from scrounge.errors import Refusal
from scrounge.formats.upload import Upload, read_file
from scrounge.games.wasteland.maps.records import Map
from tests.games.wasteland.maps.plans import SHARED, needs_samples, points, saved, two_rooms


def size(facts):
    return facts["width"], facts["height"]


def gridded(square, left, top, width=1000, height=700):
    luck = Random(1)
    picture = Image.frombytes("L", (50, 35), luck.randbytes(50 * 35)).resize((width, height), Image.Resampling.BICUBIC)
    picture = picture.point(lambda shade: 110 + shade // 3).convert("RGB")
    pen = ImageDraw.Draw(picture)
    for step in range(60):
        pen.line((left + step * square, 0, left + step * square, height), (70, 70, 70))
        pen.line((0, top + step * square, width, top + step * square), (70, 70, 70))
    return picture


@needs_samples
@pytest.mark.parametrize(("name", "squares"), [("quarters", (10, 10)), ("tower", (10, 12))])
def test_real_exports(phoenix, name, squares):
    assert size(phoenix.do("map", file=read_file(SHARED / f"{name}.dd2vtt", 10**8)).facts) == squares
    walls = phoenix.world().one(Map).walls
    assert walls
    assert all(-0.02 < x < squares[0] + 0.02 for each in walls for x in (each.x1, each.x2))


def test_the_origin_is_taken_off_and_an_open_portal_is_a_window(phoenix):
    resolution = {"map_origin": {"x": 2, "y": 1}, "map_size": {"x": 12, "y": 8}}
    portals = [{"bounds": points((6, 3), (6, 4)), "closed": False}]
    phoenix.do("map", file=two_rooms(resolution=resolution, portals=portals, line_of_sight=[points((0, 2), (5, 2))]))
    assert [(it.x1, it.y1, it.x2, it.y2, it.kind) for it in phoenix.world().one(Map).walls] == [
        (-0.01, 1, 3, 1, "wall"),
        (4, 2, 4, 3, "window"),
    ]


def test_an_export_is_read_whatever_its_name_and_with_a_byte_order_mark(mutant_future):
    file = two_rooms()
    assert size(mutant_future.do("map", file=Upload("CELLAR.JSON", b"\xef\xbb\xbf\r\n" + file.data)).facts) == (12, 8)
    assert mutant_future.world().one(Map).metres == pytest.approx(1.524)


@pytest.mark.parametrize(("square", "left", "top", "squares"), [(50, 0, 0, (20, 14)), (43.5, 20, 11, (24, 17))])
def test_a_picture_s_own_grid_is_found(phoenix, square, left, top, squares):
    made = phoenix.do("map", file=Upload("yard.jpg", saved(gridded(square, left, top), "JPEG", quality=80)))
    backdrop = phoenix.world().one(Map).backdrop
    assert size(made.facts) == squares
    assert backdrop.square == pytest.approx(square, abs=0.1)
    assert (backdrop.left - left + 2) % square < 4


def test_a_size_in_the_name_is_believed_and_a_box_lines_the_grid_up(phoenix):
    assert size(phoenix.do("map", file=Upload("Diner [20x10].png", saved(Image.new("RGB", (1000, 500))))).facts) == (
        20,
        10,
    )
    phoenix.do("place", who="Ada", x=10, y=4)
    # The box is 4 of the present squares, or 200 pixels, across 2 of the picture's.
    assert size(phoenix.do("line-up", x1=2, y1=2, x2=6, y2=4, squares=2).facts) == (10, 5)
    assert phoenix.show()["records"]["board"][0]["tokens"][0]["square"] == (5, 2)


def png_header(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header)) + b"\0\0\0\1IDAT"


@pytest.mark.parametrize(
    ("file", "why"),
    [
        (Upload("notes.txt", b"The cellar is damp."), "not a picture"),
        (Upload("empty.png", b""), "not a picture"),
        (Upload("cut.dd2vtt", two_rooms().data[:300]), "not a whole Universal VTT"),
        (Upload("sheet.json", json.dumps({"name": "Ada"}).encode()), "not a whole Universal VTT"),
        (Upload("deep.uvtt", b'{"a":' + b"[" * 100_000), "not a whole Universal VTT"),
        (two_rooms(image="AAAA"), "not a picture"),
        (Upload("huge.png", png_header(20_000, 10_000)), "160 megapixels"),
        (two_rooms(line_of_sight=[points(*((n % 12, n % 7) for n in range(20_002)))]), "20,000 walls"),
        (two_rooms(resolution={"map_size": {"x": 900, "y": 8}}), "250 a side"),
        (two_rooms(resolution={"map_size": {"x": 0, "y": 8}}), "250 a side"),
    ],
    ids=lambda each: each if isinstance(each, str) else each.name,
)
def test_what_is_no_map_is_refused_and_nothing_is_kept(phoenix, file, why):
    before = phoenix.show()
    with pytest.raises(Refusal, match=why):
        phoenix.do("map", file=file)
    assert phoenix.show() == before
