"""Universal VTT, as Dungeondraft and other map makers export it."""

from itertools import pairwise
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from scrounge.errors import Refusal
from scrounge.formats.upload import Upload

SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt")
Line = tuple[float, float, float, float]
_Number = Annotated[float, Meta(ge=-1e6, le=1e6)]


class _Point(Struct, gc=False):
    x: _Number
    y: _Number


class _Resolution(Struct):
    map_size: _Point
    map_origin: _Point | None = None


class _Portal(Struct):
    bounds: tuple[_Point, _Point]
    closed: bool = True


class _Light(Struct):
    position: _Point
    range: _Number = 0


class _File(Struct):
    resolution: _Resolution
    image: bytes = b""
    line_of_sight: list[list[_Point]] | None = None
    objects_line_of_sight: list[list[_Point]] | None = None
    portals: list[_Portal] | None = None
    lights: list[_Light] | None = None


class Exported(NamedTuple):
    """Everything is in squares from the picture's top left."""

    width: float
    height: float
    picture: bytes
    walls: list[Line]
    doors: list[Line]
    windows: list[Line]
    lights: list[tuple[float, float, float]]
    """Each with its range."""


def is_uvtt(file: Upload) -> bool:
    return file.suffix in SUFFIXES or file.data[:100].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{")


def read(file: Upload, most_walls: int) -> Exported:
    # Counted before they are read, since each point that is read takes many times the room.
    too_many = Refusal(f"{file.name} has more than {most_walls:,} walls. Export a part of the map, or a simpler one.")
    if file.data.count(b"{") > 4 * most_walls:
        raise too_many
    try:
        data = msgspec.json.decode(file.data.removeprefix(b"\xef\xbb\xbf"), type=_File)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        why = str(error)[:120]
        raise Refusal(f"{file.name} is not a whole Universal VTT map ({why}). Export it again.") from None
    origin, size = data.resolution.map_origin or _Point(0, 0), data.resolution.map_size

    def line(one: _Point, other: _Point) -> Line:
        return one.x - origin.x, one.y - origin.y, other.x - origin.x, other.y - origin.y

    outlines, portals = [*(data.line_of_sight or ()), *(data.objects_line_of_sight or ())], data.portals or ()
    walls = [line(*ends) for points in outlines for ends in pairwise(points)]
    if len(walls) + len(portals) > most_walls:
        raise too_many
    return Exported(
        size.x,
        size.y,
        data.image,
        walls,
        [line(*portal.bounds) for portal in portals if portal.closed],
        [line(*portal.bounds) for portal in portals if not portal.closed],
        [(*line(light.position, light.position)[:2], light.range) for light in data.lights or ()],
    )
