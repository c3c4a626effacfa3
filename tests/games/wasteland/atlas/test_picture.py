from io import BytesIO
from math import dist

import pytest
from PIL import Image

from scrounge import Refusal
from scrounge.formats.upload import Upload
from scrounge.games.wasteland.atlas.drawing.outlines import middle
from scrounge.games.wasteland.atlas.map_view import region_map
from scrounge.games.wasteland.atlas.records import Underlay
from scrounge.games.wasteland.region.hexes import column_and_row
from scrounge.games.wasteland.region.records import Region, Whereabouts
from scrounge.kit.seats import SCREEN
from tests.games.wasteland.atlas.land import fetched, land, picture
from tests.printout import printout


def size(campaign):
    return campaign.world().one(Region).columns, campaign.world().one(Region).rows


def test_a_picture_makes_a_region_of_its_shape(phoenix):
    phoenix.do("region-picture", file=picture(1_200, 600), columns=20)
    # 20 columns are 17.6 hexes wide, so half of that is 8.8 rows.
    assert size(phoenix) == (20, 9)
    assert {hex.terrain for hex in land(phoenix).values()} == {"plains"}
    with pytest.raises(Refusal, match="notes"):
        phoenix.do("region-picture", file=Upload("notes.png", b"no picture"))


def test_lining_up_puts_a_hex_on_the_start_of_the_line_and_sizes_the_region(valley):
    valley.do("region-picture", file=picture())
    placing = valley.world().one(Underlay).placing
    (x1, y1), (x2, y2) = ((each / 100 for each in placing.point(pixel)) for pixel in ((330, 215), (330, 615)))
    valley.do("line-up-region", x1=x1, y1=y1, x2=x2, y2=y2, hexes=8)
    placing = valley.world().one(Underlay).placing
    assert placing.across == pytest.approx(50)
    assert min(dist(placing.pixel(middle(column_and_row(hex))), (330, 215)) for hex in land(valley)) < 0.01
    assert max(abs(placing.left), abs(placing.top)) <= 25
    assert size(valley) == (28, 17)
    assert land(valley)["0901"].terrain == "mountains"
    with pytest.raises(Refusal, match="at most 99"):
        valley.do("line-up-region", x1=1, y1=1, x2=2, y2=1, hexes=10)


def test_the_region_never_shrinks_from_under_anything(valley):
    valley.do("pin", hex="0207", text="Well")
    valley.do("region-picture", file=picture(1_200, 200))
    assert size(valley) == (12, 7)


def test_players_get_the_pixels_of_seen_hexes_and_no_others(valley):
    valley.do("region-picture", file=picture())
    underlay, seen = valley.world().one(Underlay), valley.world().one(Whereabouts).seen
    (tile,) = region_map(valley.world(SCREEN)).picture_tiles
    theirs = Image.open(BytesIO(fetched(valley, f"{tile.name}-1", SCREEN, underlay.id))).convert("RGB")
    for hex in land(valley):
        if max(pixel := underlay.placing.pixel(middle(column_and_row(hex)))) < 512:
            assert (theirs.getpixel(pixel)[1] > 100) == (hex in seen), hex
    gms = region_map(valley.world()).picture_tiles
    assert [fetched(valley, f"{each.name}-1", SCREEN, underlay.id) for each in gms] == [None] * 6
    assert list(valley.world(SCREEN).one(Underlay).pictures()) == []


def test_it_prints_whole_for_the_gm_and_cut_for_players(valley):
    valley.do("region-picture", file=picture())
    assert [len(valley.ask("print-region", players=each).file.pictures) for each in (False, True)] == [6, 1]
    assert printout(valley, "print-region", players=True).data.count(b"/Subtype/Image") >= 1
    valley.do("remove-region-picture")
    assert region_map(valley.world()).picture_tiles == ()
