"""The map on paper: the GM's, with everything and a key to it, and the players', with what they know."""

import re
from collections.abc import Iterator
from functools import cache
from math import floor
from pathlib import Path
from typing import Annotated

from scrounge.games.wasteland.atlas import layers, picture_tiles
from scrounge.games.wasteland.atlas.drawing import samples
from scrounge.games.wasteland.atlas.drawing.glyphs import path
from scrounge.games.wasteland.atlas.drawing.labels import STYLES, Label, lay_out_in_print
from scrounge.games.wasteland.atlas.drawing.outlines import UNIT, Box, Cell, exact_outline, middle, sheet
from scrounge.games.wasteland.atlas.map_key import map_key
from scrounge.games.wasteland.atlas.map_view import known_extent, legend
from scrounge.games.wasteland.atlas.records import Underlay
from scrounge.games.wasteland.paper.game import paper_rules
from scrounge.games.wasteland.paper.printable import Printable
from scrounge.games.wasteland.region.hexes import column_and_row, hex_id
from scrounge.games.wasteland.region.places import length, party_hex, the_region
from scrounge.kit.commands import Answer, Paper
from scrounge.kit.forms import Ask
from scrounge.kit.seats import SCREEN
from scrounge.kit.world import World
from scrounge.names import file_stem

HERE = Path(__file__).parent

_ROOM = {"a4": (231, 184), "letter": (213, 190)}
"""The millimetres that the map has on its page, beside the legend."""
_TYPE_MM = 2.35
_MOST_ON_A_PAGE = 36, 26
"""Columns and rows. A larger region is also printed in parts."""
_FEWEST = 11, 8
"""The players' map has at least these, so that there is room to draw on."""
_NOT_PRINTED = ("glyphs", "names")


class PrintRegion(Printable, frozen=True, kw_only=True):
    """Print the region's map, with a key to its places."""

    verb = "print-region"
    title = "Print the region's map"
    open_to = "players"

    players: Annotated[bool, Ask("Only what the party has seen or heard of", label="The players' version", gm=True)] = (
        False
    )

    def answer(self, world: World) -> Answer:
        world = world.seen_by(SCREEN) if self.players else world
        region, underlay, gm = the_region(world), world.one(Underlay), world.seat.is_gm
        seen = None if gm or not underlay else underlay.seen
        pictured = picture_tiles.tiles(underlay.picture, underlay.placing, seen) if underlay else []
        pages = [_page(world, *corners, _ROOM[self.paper]) for corners in _views(world)]
        title = f"{region.name}, {'GM' if gm else 'players'}"
        data = {
            "title": region.name,
            "game": world.game.name,
            "emblem": paper_rules(world).emblem,
            "size": self.paper,
            "whose": "The GM's map" if gm else "The party's map",
            "across": length(world, 1),
            "credit": region.credit,
            "style": _style(),
            "glyphs": samples.definitions(),
            "pictured": [each[1:] for each in pictured],
            "pages": pages,
            "legend": [each for each in legend(world) if each != samples.SEEN],
            "key": map_key(world),
        }
        shrink = 1 if len(pictured) <= 40 else 2 if len(pictured) <= 160 else 4
        shows = [(underlay.id, f"{each.name}-{shrink}") for each in pictured] if underlay else []
        template = HERE.parent / "paper/templates/region.typ"
        return Answer(file=Paper(name=f"{file_stem(title)}.pdf", template=template, data=data, shows=shows))


def _views(world: World) -> Iterator[tuple[Cell, Cell]]:
    """The first and last hex of each page: all that is known, and then its parts if that is too much for one."""
    region = the_region(world)
    known = zip(*map(column_and_row, known_extent(world)), strict=True)
    spans = [_widened(*each) for each in zip(known, _FEWEST, (region.columns, region.rows), strict=True)]
    yield (spans[0][0], spans[1][0]), (spans[0][1], spans[1][1])
    across, down = (_parted(*each) for each in zip(spans, _MOST_ON_A_PAGE, strict=True))
    if len(across) * len(down) > 1:
        yield from (((west, north), (east, south)) for north, south in down for west, east in across)


def _widened(span: tuple[int, ...], fewest: int, last: int) -> tuple[int, int]:
    size = min(last, max(fewest, span[1] - span[0] + 3))
    first = max(1, min((span[0] + span[1] - size) // 2 + 1, last - size + 1))
    return first, first + size - 1


def _parted(span: tuple[int, int], most: int) -> list[tuple[int, int]]:
    size = span[1] - span[0] + 1
    count = -(-size // most)
    return [(span[0] + size * each // count, span[0] + size * (each + 1) // count - 1) for each in range(count)]


def _page(world: World, first: Cell, last: Cell, room: tuple[int, int]) -> dict[str, object]:
    """The drawing holds no words of the users'. They go beside it as data, and are set as text."""
    start, end = sheet(first[0] - 1, first[1] - 1), sheet(*last)
    view = Box(max(0, start.right - 29), start.bottom - UNIT / 2, end.right, end.bottom)
    mm = min(room[0] / (view.right - view.left), room[1] / (view.bottom - view.top))
    size, (names, symbols) = _TYPE_MM / mm * (1.25 if mm > 0.11 else 1), layers.to_be_named(world)
    numbered, ruled = mm * UNIT > 6, max(1, floor(26 / (mm * UNIT)))
    labels = lay_out_in_print([it for it in names if view.meets(Box(it.x, it.y, it.x, it.y))], symbols, view, size)
    cells = [(column, row) for column in range(first[0], last[0] + 1) for row in range(first[1], last[1] + 1)]
    drawn = {name: "".join(_tiles(world, name, first, last)) for name in layers.LAYERS if name not in _NOT_PRINTED}
    pictured = world.one(Underlay) is not None
    over = [drawn["fallout"], drawn["veil"] * (pictured and not world.seat.is_gm), drawn["holdings"]]
    over += [_grid(cells, numbered), drawn["trail"], _party(world), drawn["symbols"]]
    return {
        "view": view,
        "mm": mm,
        "land": path("unknown", view.path()) + drawn["land"] * (not pictured),
        "over": "".join(over),
        "part": f"Hexes {hex_id(*first)} to {hex_id(*last)}",
        "scale": (ruled, length(world, ruled)),
        "labels": list(map(_lettered, labels)),
    }


def _lettered(label: Label) -> tuple[object, ...]:
    style = label.name.style
    return label.name.lines(), style, label.x, label.y, label.left, label.above, label.fits * STYLES[style].scale


def _tiles(world: World, layer: str, first: Cell, last: Cell) -> Iterator[str]:
    for tile in layers.tiles_of(world, layer):
        column, row = map(int, tile.name.split("-")[1:3])
        across = first[0] - 2 <= (column + 1) * layers.COLUMNS and column * layers.COLUMNS <= last[0] + 1
        if across and first[1] - 2 <= (row + 1) * layers.ROWS and row * layers.ROWS <= last[1] + 1:
            yield tile.draw()


def _grid(cells: list[Cell], numbered: bool) -> str:
    """In strips, since a pattern is printed as a coarse picture."""
    strips = ("".join(exact_outline([cell]) for cell in cells[at : at + 200]) for at in range(0, len(cells), 200))
    numbers = (
        f'<text class="hx-number" x="{middle(cell)[0]:.0f}" y="{middle(cell)[1] - 36:.0f}">{hex_id(*cell)}</text>'
        for cell in cells * numbered
    )
    return "".join(path("printed-grid", each) for each in strips) + "".join(numbers)


def _party(world: World) -> str:
    return path("party", exact_outline([column_and_row(at)])) if (at := party_hex(world)) else ""


@cache
def _style() -> str:
    """The screen's own, in the colours of day."""
    css = re.sub(r"/\*.{0,500}?\*/", "", (HERE / "static/land.css").read_text(encoding="utf-8"), flags=re.DOTALL)
    colours = dict(re.findall(r"(--[\w-]{1,50}): (#\w+)", css)) | {"--hx-paper": "#fff"}
    rules = "".join(line for line in css.splitlines() if line.startswith(".hx-"))
    return re.sub(r"var\((--[\w-]+)\)", lambda found: colours[found[1]], rules)
