"""Small maps to test on."""

import base64
import json
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from scrounge.formats.upload import Upload
from scrounge.games.wasteland.maps.battlefield import Battlefield
from scrounge.games.wasteland.maps.features import Wall
from scrounge.games.wasteland.maps.ground import Ground
from scrounge.games.wasteland.maps.records import Map

SHARED = Path(__file__).parents[5] / "shared/samples/maps"
needs_samples = pytest.mark.skipif(not SHARED.is_dir(), reason="The Dungeondraft exports are not part of the project.")


def plan(*walls, width=12, height=8, **more):
    return Map(width=width, height=height, metres=2, walls=tuple(Wall(*each) for each in walls), **more)


def field(*walls, at=None, light="lit", clouds=(), opened=(), carried=None, **more):
    return Battlefield(
        Ground(plan(*walls, **more), tuple(Wall(*it) for it in opened)), at or {}, light, carried, clouds
    )


def saved(picture, format="PNG", **options):
    picture.save(written := BytesIO(), format, **options)
    return written.getvalue()


def two_rooms(east="red", name="cellar.dd2vtt", **more):
    """12 by 8 squares: a green room, then a wall at X = 6 with a door in row 3, then another room."""
    picture = Image.new("RGB", (12 * 64, 8 * 64), "green")
    picture.paste(east, (6 * 64 + 16, 0, 12 * 64, 8 * 64))
    data = {
        "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 12, "y": 8}, "pixels_per_grid": 64},
        "line_of_sight": [points((6, 0), (6, 3)), points((6, 4), (6, 8))],
        "portals": [{"bounds": points((6, 3), (6, 4)), "closed": True}],
        "image": base64.b64encode(saved(picture)).decode(),
    }
    return Upload(name, json.dumps(data | more).encode())


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]
