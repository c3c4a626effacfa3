"""Laying the hexes over a picture of the GM's own."""

from math import ceil, dist
from typing import Annotated

from scrounge.errors import Refusal
from scrounge.formats import tiles
from scrounge.formats.tiles import Tiled
from scrounge.formats.upload import Upload
from scrounge.games.wasteland.atlas.drawing.outlines import UNIT, middle, sheet
from scrounge.games.wasteland.atlas.picture_tiles import Placing
from scrounge.games.wasteland.atlas.records import Pin, Underlay
from scrounge.games.wasteland.land.making import start_blank
from scrounge.games.wasteland.maps.importing import MOST_BYTES
from scrounge.games.wasteland.people.records import Faction
from scrounge.games.wasteland.region.hexes import COLUMN_WIDTH, MOST_ACROSS, column_and_row, hex_id
from scrounge.games.wasteland.region.places import places, the_region
from scrounge.games.wasteland.region.records import Hex, Region, Whereabouts
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

_FEWEST = 4
_Coordinate = Annotated[
    float, Ask("In hexes from the map's top left", arg=True, low=-MOST_ACROSS, high=2 * MOST_ACROSS)
]


class UsePicture(Action, frozen=True, kw_only=True):
    """Lay the region's hexes over a picture of your own. Players get only the parts that the party has seen."""

    verb = "region-picture"
    title = "Use your own picture"
    page = "region"
    invents = True

    file: Annotated[Upload, Ask("PNG, JPEG or WebP", arg=True, most_bytes=MOST_BYTES)]
    columns: Annotated[
        int | None,
        Ask("Left empty, it is fitted to the region", label="Hexes from west to east", low=_FEWEST, high=MOST_ACROSS),
    ] = None

    def apply(self, scene: Scene) -> Facts:
        cut = tiles.cut(self.file.within(MOST_BYTES), find_grid=False)
        region = scene.one(Region) or Region(hexes={}, home="0101")
        room = sheet(self.columns or region.columns, MOST_ACROSS if self.columns else region.rows)
        across = max(cut.width / room.right, cut.height / room.bottom) * UNIT
        picture = Tiled(cut.width, cut.height, tuple(map(scene.keep_picture, cut.tiles)))
        placing = Placing(across=across, stamp=scene.secret_dice.die(1_000_000))
        if not region.hexes:
            start_blank(scene, *(min(MOST_ACROSS, max(_FEWEST, each)) for each in _covering(picture, placing)))
        for old in scene.all(Underlay):
            scene.remove(old)
        size = _fit(scene, scene.put(Underlay(name="The region's picture", picture=picture, placing=placing)))
        scene.whisper("Line the hexes up with the picture, paint its terrain for journeys, and put the party on it.")
        return size


class LineUpPicture(Action, frozen=True, kw_only=True):
    """Fit the hexes to the picture, by a line from the middle of one of its hexes to another, or along its scale."""

    verb = "line-up-region"
    title = "Line up the hexes"
    page = "region"

    x1: _Coordinate
    y1: _Coordinate
    x2: _Coordinate
    y2: _Coordinate
    hexes: Annotated[float, Ask("How many hexes long is the line?", label="Hexes", low=0, high=2 * MOST_ACROSS)]

    def apply(self, scene: Scene) -> Facts:
        underlay = _the_picture(scene)
        start, end = (underlay.placing.pixel((x * UNIT, y * UNIT)) for x, y in ((self.x1, self.y1), (self.x2, self.y2)))
        if self.hexes < 0.1 or not 1 <= (across := dist(start, end) / self.hexes) <= 100_000:
            raise Refusal("Draw a longer line, and say how many hexes long it is.", field="hexes")
        column = round((start[0] / across - 2 / 3 * COLUMN_WIDTH) / COLUMN_WIDTH) + 1
        x, y = middle((column, round(start[1] / across + column % 2 / 2)))
        left, top = start[0] - x * across / UNIT, start[1] - y * across / UNIT
        placing = Placing(across=across, left=left, top=top, stamp=underlay.placing.stamp)
        if max(size := _covering(underlay.picture, placing)) > MOST_ACROSS:
            raise Refusal(
                f"The picture would be {size[0]} by {size[1]} hexes, and a region has at most {MOST_ACROSS} a side.",
                field="hexes",
            )
        return _fit(scene, scene.change(underlay, placing=placing))


class RemovePicture(Action, frozen=True, kw_only=True):
    """Take your picture away, and have the land drawn as it was painted."""

    verb = "remove-region-picture"
    title = "Remove the region's picture"
    page = "region"

    def apply(self, scene: Scene) -> None:
        scene.remove(_the_picture(scene))
        scene.whisper("The region's picture is put away.")


def _the_picture(world: World) -> Underlay:
    if not (underlay := world.one(Underlay)):
        raise Refusal("The region has no picture. Bring one first.")
    return underlay


def _covering(picture: Tiled, placing: Placing) -> tuple[int, int]:
    """Columns and rows. A sliver at the picture's edge gets none of its own."""
    right, bottom = (each / UNIT for each in placing.point((picture.width, picture.height)))
    return ceil(right / COLUMN_WIDTH - 0.6), ceil(bottom - 0.7)


def _fit(scene: Scene, underlay: Underlay) -> Facts:
    """The region grows or shrinks to the picture, but keeps every hex that anything stands in."""
    region, party = the_region(scene), scene.one(Whereabouts)
    used = [region.home, *(each.hex for each in places(scene) if each.hex), *(pin.hex for pin in scene.all(Pin))]
    used += [hex for faction in scene.all(Faction) for hex in (*faction.land, *faction.known_land)]
    if party:
        astray = (
            (party.astray.believed, *party.astray.sketched, *party.astray.sketched.values()) if party.astray else ()
        )
        used += [party.at, *party.trodden, *astray]
    needed = [(_FEWEST, _FEWEST), _covering(underlay.picture, underlay.placing), *map(column_and_row, used)]
    columns, rows = (min(MOST_ACROSS, max(each)) for each in zip(*needed, strict=True))
    ids = (hex_id(column + 1, row + 1) for column in range(columns) for row in range(rows))
    land = {id: region.hexes.get(id) or Hex(terrain="plains") for id in ids}
    scene.change(region, columns=columns, rows=rows, hexes=land)
    if party:
        scene.change(party, seen=tuple(hex for hex in party.seen if hex in land))
    scene.whisper(f"The region is {columns} by {rows} hexes.")
    return {"columns": columns, "rows": rows}
