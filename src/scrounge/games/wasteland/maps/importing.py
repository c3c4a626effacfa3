"""Bringing a map: Universal VTT with its walls, or any picture, whose grid is then lined up."""

import re
from math import ceil
from pathlib import PurePath
from typing import Annotated

from msgspec import structs

from scrounge.errors import Refusal
from scrounge.formats import tiles, uvtt
from scrounge.formats.tiles import Cut, Grid, Tiled
from scrounge.formats.upload import MB, Upload
from scrounge.games.wasteland.maps.cutting import within
from scrounge.games.wasteland.maps.features import MOST_SQUARES, MOST_WALLS, Lamp, Square, Wall, WallKind
from scrounge.games.wasteland.maps.game import map_rules
from scrounge.games.wasteland.maps.records import Backdrop, Map
from scrounge.games.wasteland.maps.shelving import ForLater, WhichMap, keep_map, map_meant
from scrounge.kit.commands import Action, Facts
from scrounge.kit.forms import Ask
from scrounge.kit.scene import Scene

MOST_BYTES = 120 * MB
_USUAL_SQUARES = 30
"""Along the longer side of a picture that gives no hint."""
_SIZE_IN_NAME = re.compile(r"(?<!\d)(\d{1,3}) ?[x×] ?(\d{1,3})(?!\d)", re.IGNORECASE)
_SLIVER = 0.2
"""Less of a square than this, at a picture's edge, is left off the map."""


class ImportMap(Action, frozen=True, kw_only=True):
    """Bring a map: a Universal VTT file with its walls and doors, or any picture. It becomes the map in play."""

    verb = "map"
    title = "Import a map"
    page = "maps"

    file: Annotated[Upload, Ask("Universal VTT (.dd2vtt, .uvtt), PNG, JPEG or WebP", arg=True, most_bytes=MOST_BYTES)]
    square: Annotated[
        float | None, Ask("In metres. Left empty, the game's usual square", label="Side of a square", low=0, high=1_000)
    ] = None
    later: ForLater = False

    def apply(self, scene: Scene) -> Facts:
        if (metres := map_rules(scene).SQUARE if self.square is None else self.square) < 0.1:
            raise Refusal("A square is at least 0.1 metres a side.", field="square")
        file = self.file.within(MOST_BYTES)
        name = re.sub(r"[_\s]+", " ", PurePath(file.name).stem).strip()[:80] or "Map"
        read = _exported if uvtt.is_uvtt(file) else _pictured
        return keep_map(scene, structs.replace(read(scene, file, metres), name=name), later=self.later)


def _exported(scene: Scene, file: Upload, metres: float) -> Map:
    data = uvtt.read(file, MOST_WALLS)
    map = Map(**_size(data.width, data.height, file.name), metres=metres)  # type: ignore[arg-type]
    kinds: dict[WallKind, list[uvtt.Line]] = {"wall": data.walls, "door": data.doors, "window": data.windows}
    walls = within(map, (Wall(*line, kind) for kind, lines in kinds.items() for line in lines))
    lamps = (Lamp((int(x // 1), int(y // 1)), round(min(far, 100) * metres, 2)) for x, y, far in data.lights if far > 0)
    map = structs.replace(map, walls=tuple(walls), lamps=tuple(each for each in lamps if map.has(each.square)))
    if not data.picture:
        return map
    cut = tiles.cut(Upload(file.name, data.picture), find_grid=False)
    return structs.replace(map, backdrop=Backdrop(picture=_kept(scene, cut), square=max(1, cut.width / data.width)))


def _pictured(scene: Scene, file: Upload, metres: float) -> Map:
    cut = tiles.cut(file, find_grid=True)
    longest = max(cut.width, cut.height)
    grid = _named_grid(file.name, cut) or cut.grid or Grid(longest / _USUAL_SQUARES, 0, 0)
    if longest / grid.square > MOST_SQUARES - 1:
        grid = Grid(longest / _USUAL_SQUARES, 0, 0)
    how = "Its grid was found" if grid == cut.grid else "Its grid is a guess"
    scene.whisper(f"{how}. If the squares do not fit the picture, use Line up.")
    return _on_grid(Map(width=1, height=1, metres=metres), _kept(scene, cut), grid, file.name)


def _named_grid(name: str, cut: Cut) -> Grid | None:
    """Map makers put the squares in the name: 'Diner 30x20.jpg'."""
    for across, down in (map(int, found) for found in _SIZE_IN_NAME.findall(name)):
        if min(across, down) > 1 and abs(cut.width / across * down / cut.height - 1) < 0.02 and cut.width > 8 * across:
            return Grid(cut.width / across, 0, 0)
    return None


def _kept(scene: Scene, cut: Cut) -> Tiled:
    return Tiled(cut.width, cut.height, tuple(map(scene.keep_picture, cut.tiles)))


def _size(width: float, height: float, name: str) -> dict[str, int]:
    if not (0 < width <= MOST_SQUARES and 0 < height <= MOST_SQUARES):
        raise Refusal(
            f"{name} would be {width:.0f} by {height:.0f} squares. A map has from 1 to {MOST_SQUARES} a side."
        )
    return {"width": max(1, ceil(width - _SLIVER)), "height": max(1, ceil(height - _SLIVER))}


def _on_grid(map: Map, picture: Tiled, grid: Grid, name: str) -> Map:
    square = max(1, grid.square)
    left, top = ((each + _SLIVER * square) % square - _SLIVER * square for each in (grid.left, grid.top))
    left, top = (round(each - square * (each > _SLIVER * square), 2) for each in (left, top))
    size = _size((picture.width - left) / square, (picture.height - top) / square, name)
    return structs.replace(map, **size, backdrop=Backdrop(picture=picture, square=square, left=left, top=top))


_Corner = Annotated[float, Ask("In the present squares", arg=True, low=-MOST_SQUARES, high=2 * MOST_SQUARES)]


class LineUp(Action, frozen=True, kw_only=True):
    """Fit the grid to a map's picture, by a box around some of the picture's own squares. The fog starts afresh."""

    verb = "line-up"
    title = "Line up the grid"
    page = "maps"

    x1: _Corner
    y1: _Corner
    x2: _Corner
    y2: _Corner
    squares: Annotated[int, Ask("How many of the picture's squares is the box across?", low=1, high=MOST_SQUARES)] = 1
    map: WhichMap = ""

    def apply(self, scene: Scene) -> Facts:
        old, board = map_meant(scene, self.map)
        if not (was := old.backdrop):
            raise Refusal(f"{old.name} has no picture to line up.")
        if (square := abs(self.x2 - self.x1) * was.square / self.squares) < 4:
            raise Refusal("Those squares would be too small to see. Draw a wider box, or give fewer.", field="squares")
        left, top = was.left + min(self.x1, self.x2) * was.square, was.top + min(self.y1, self.y2) * was.square
        map = _on_grid(old, was.picture, Grid(round(square, 3), left, top), old.name)
        now = map.backdrop or was

        def moved(x: float, y: float) -> tuple[float, float]:
            return (was.left + x * was.square - now.left) / now.square, (
                was.top + y * was.square - now.top
            ) / now.square

        def squared(square: Square) -> Square:
            x, y = moved(square[0] + 0.5, square[1] + 0.5)
            return min(max(0, int(x)), map.width - 1), min(max(0, int(y)), map.height - 1)

        scene.change(
            old,
            width=map.width,
            height=map.height,
            backdrop=now,
            walls=tuple(within(map, (Wall(*moved(it.x1, it.y1), *moved(it.x2, it.y2), it.kind) for it in old.walls))),
            patches=tuple(
                structs.replace(it, squares=tuple(sorted({*[squared(each) for each in it.squares]})))
                for it in old.patches
            ),
            lamps=tuple(Lamp(squared(it.square), it.metres) for it in old.lamps),
            party_start=old.party_start and squared(old.party_start),
            foes_start=old.foes_start and squared(old.foes_start),
        )
        tokens = tuple(structs.replace(it, square=squared(it.square)) for it in board.tokens)
        scene.change(board, tokens=tokens, clouds=(), opened=(), seen_open=(), seen=b"", in_view=b"")
        scene.whisper(f"{old.name} is now {map.width} by {map.height} squares.", about=[old])
        return {"width": map.width, "height": map.height}
