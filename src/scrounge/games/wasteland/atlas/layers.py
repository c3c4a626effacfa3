"""The map as layers of tiles. A page only names its tiles, and a device fetches those that it has not got.

A tile's name is a digest of all that it is drawn from, so a step redraws and resends only the few that it changes.
Each layer reads its own records, and is made from the seat's world alone.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from hashlib import blake2s
from itertools import product
from math import ceil
from typing import TypeVar

from msgspec import msgpack

from scrounge.games.wasteland.atlas.drawing import marks, overlays, samples
from scrounge.games.wasteland.atlas.drawing.glyphs import SYMBOLS
from scrounge.games.wasteland.atlas.drawing.labels import Label, Name, lay_out, shortened
from scrounge.games.wasteland.atlas.drawing.marks import Mark
from scrounge.games.wasteland.atlas.drawing.outlines import UNIT, Box, Cell, middle, sheet
from scrounge.games.wasteland.atlas.drawing.terrain import draw_land
from scrounge.games.wasteland.atlas.records import Pin, Underlay
from scrounge.games.wasteland.people.records import Faction
from scrounge.games.wasteland.region.hexes import column_and_row
from scrounge.games.wasteland.region.places import places, the_region
from scrounge.games.wasteland.region.records import Hex, Region, Whereabouts
from scrounge.kit.seats import SCREEN
from scrounge.kit.world import World

T = TypeVar("T")
Square = tuple[int, int]
"""Which tile, counted from 0."""

COLUMNS, ROWS = 10, 11
"""The hexes of a tile."""
_MARGIN = 2
"""It is drawn from this many more on each side, so that its lines meet its neighbours'."""
_WIDE, _HIGH = 866, ROWS * UNIT
_OVERLAP = 22
_PINES_FROM = 45


@dataclass(frozen=True)
class Tile:
    name: str
    draw: Callable[[], str] = field(compare=False)


def land(world: World) -> Iterator[Tile]:
    region = the_region(world)
    northern = abs(region.latitude) >= _PINES_FROM
    for square, known in _shared_out(region, _cells(region.hexes)).items():
        patch: dict[Cell, Hex | None] = {cell: known.get(cell) for cell in _around(region, square)}
        yield _clipped(
            "land", region, square, partial(draw_land, patch, _box(region, square), northern), overlap=_OVERLAP
        )


def fallout(world: World) -> Iterator[Tile]:
    region = the_region(world)
    levels = {id: hex.fallout for id, hex in region.hexes.items() if hex.fallout}
    for square, some in _shared_out(region, _cells(levels)).items():
        yield _clipped("fallout", region, square, partial(overlays.draw_fallout, some))


def holdings(world: World) -> Iterator[Tile]:
    region = the_region(world)
    banners = {hex: number for number, faction in enumerate(landholders(world)) for hex in faction.land}
    for square, some in _shared_out(region, _cells(banners)).items():
        yield _clipped("holdings", region, square, partial(overlays.draw_holdings, some))


def veil(world: World) -> Iterator[Tile]:
    """Players need none but over a picture: their land ends where their knowledge does."""
    region, gm, known = the_region(world), world.seat.is_gm, world.one(Whereabouts if world.seat.is_gm else Underlay)
    if isinstance(known, Whereabouts | Underlay):
        seen = _shared_out(region, _cells(dict.fromkeys(known.seen, True)))
        for square in _squares(region):
            draw = partial(overlays.draw_veil, seen.get(square, {}), _box(region, square), opaque=not gm)
            yield _clipped("veil", region, square, draw, overlap=0 if gm else _OVERLAP)


def trail(world: World) -> Iterator[Tile]:
    region, party = the_region(world), world.one(Whereabouts)
    steps = {end: start for start, end in overlays.steps([*map(column_and_row, party.trodden if party else ())])}
    for square, some in _shared_out(region, steps).items():
        yield _clipped("trail", region, square, partial(overlays.draw_trail, [(it, end) for end, it in some.items()]))


def symbols(world: World) -> Iterator[Tile]:
    standing, found = world.built(what_stands), defaultdict(list)
    for mark, spot in zip(standing, marks.spots(standing), strict=True):
        found[_square_at(spot.x, spot.y)].append((mark, spot))
    for square, some in sorted(found.items()):
        yield _tile("symbols", square, partial(_draw_symbols, some), some)


def names(world: World) -> Iterator[Tile]:
    """One name may push another aside, so any change renames every tile. They are laid out when one is fetched."""
    region, (all_names, in_the_way) = the_region(world), to_be_named(world)
    whole, digest = sheet(region.columns, region.rows), _digest(all_names, in_the_way, region.columns, region.rows)
    for square in sorted({_square_at(name.x, name.y) for name in all_names}):
        yield _tile("names", square, partial(_draw_names, all_names, in_the_way, whole, square), digest)


def glyphs(world: World) -> Iterator[Tile]:
    yield _tile("glyphs", (0, 0), samples.definitions)


LAYERS = {layer.__name__: layer for layer in (glyphs, land, fallout, holdings, veil, trail, symbols, names)}
_PINNED = ("symbols", "names")
"""These show pins, which may be one player's own. The other layers are the same for every player."""


def tiles_of(world: World, layer: str) -> Sequence[Tile]:
    return world.built(LAYERS[layer]) if layer in _PINNED else world.in_common(LAYERS[layer])


def tile(world: World, name: str) -> bytes | None:
    """Only one that the seat's own map names. The GM may also have the players'."""
    if layer := LAYERS.get(name.partition("-")[0]):
        for whose in [world, *[world.seen_by(SCREEN)] * world.seat.is_gm]:
            if found := next((each for each in whose.built(layer) if each.name == name), None):
                return _drawn(found)
    return None


def landholders(world: World) -> list[Faction]:
    return [faction for faction in world.all(Faction) if faction.land]


def what_stands(world: World) -> Iterator[Mark]:
    region = the_region(world)
    for place in places(world):
        if region.has(place.hex):
            symbol = place.symbol() if place.symbol() in SYMBOLS else "ruin"
            ticked = place.visited and symbol not in marks.SETTLED
            yield Mark(column_and_row(place.hex), symbol, world.name(place), place.hidden, ticked)
    for pin in world.all(Pin):
        if region.has(pin.hex):
            yield Mark(column_and_row(pin.hex), "pin" if pin.shared else "pin-private", pin.name)


def to_be_named(world: World) -> tuple[tuple[Name, ...], tuple[Box, ...]]:
    """The names, and the symbols that they must keep clear of."""
    standing = world.built(what_stands)
    of_the_land = marks.clear_of(standing, (*world.built(_names_of_land), *world.built(_names_of_factions)))
    all_names = (*marks.names_of_marks(standing), *of_the_land)
    return all_names, tuple(spot.box() for spot in marks.spots(standing))


def _names_of_land(world: World) -> Iterable[Name]:
    return marks.names_of_land(_cells(the_region(world).hexes))


def _names_of_factions(world: World) -> Iterator[Name]:
    for faction in landholders(world):
        yield Name(shortened(faction.name), "faction", *middle(marks.heart(map(column_and_row, faction.land))), 0)


def _draw_symbols(some: list[tuple[Mark, marks.Spot]]) -> str:
    return "".join(marks.draw_mark(*each) for each in some)


def _draw_names(all_names: tuple[Name, ...], in_the_way: tuple[Box, ...], whole: Box, square: Square) -> str:
    labels = _laid_out(all_names, in_the_way, whole)
    return "".join(marks.draw_label(each) for each in labels if _square_at(each.name.x, each.name.y) == square)


_laid_out: Callable[..., list[Label]] = lru_cache(maxsize=12)(lay_out)


@lru_cache(maxsize=400)
def _drawn(tile: Tile) -> bytes:
    return f'<svg xmlns="http://www.w3.org/2000/svg" overflow="visible">{tile.draw()}</svg>'.encode(errors="replace")


def _tile(layer: str, square: Square, draw: Callable[[], str], *made_from: object) -> Tile:
    return Tile(f"{layer}-{square[0]}-{square[1]}-{_digest(_version(), *made_from)}", draw)


def _clipped(layer: str, region: Region, square: Square, draw: "partial[str]", overlap: int = 0) -> Tile:
    """An opaque layer's tiles overlap, which hides the seams."""
    box, whole = _box(region, square), sheet(region.columns, region.rows)
    x, y = max(0, box.left - overlap), max(0, box.top - overlap)
    wide, high = min(box.right + overlap, whole.right) - x, min(box.bottom + overlap, whole.bottom) - y
    frame = f'<svg x="{x}" y="{y}" width="{wide}" height="{high}" viewBox="{x} {y} {wide} {high}" overflow="hidden">'
    return _tile(layer, square, lambda: f"{frame}{draw()}</svg>", frame, draw.args, draw.keywords)


def _digest(*made_from: object) -> str:
    return blake2s(msgpack.encode(made_from), digest_size=6).hexdigest()


@lru_cache(maxsize=1)
def _version() -> str:
    """A browser keeps tiles for good, and a later release may draw them otherwise."""
    from importlib.metadata import version

    return version("scrounge")


def _cells(by_id: Mapping[str, T]) -> dict[Cell, T]:
    return {column_and_row(id): value for id, value in sorted(by_id.items())}


def _squares(region: Region) -> list[Square]:
    return list(product(range(ceil(region.columns / COLUMNS)), range(ceil(region.rows / ROWS))))


def _square_at(x: float, y: float) -> Square:
    return int(x // _WIDE), int(y // _HIGH)


def _box(region: Region, square: Square) -> Box:
    """The last tiles run on to the sheet's edge."""
    (x, y), whole = square, sheet(region.columns, region.rows)
    right = whole.right if (x + 1) * COLUMNS >= region.columns else (x + 1) * _WIDE
    return Box(x * _WIDE, y * _HIGH, right, whole.bottom if (y + 1) * ROWS >= region.rows else (y + 1) * _HIGH)


def _around(region: Region, square: Square) -> Iterator[Cell]:
    def reach(number: int, size: int, last: int) -> range:
        return range(max(1, number * size + 1 - _MARGIN), min(last, (number + 1) * size + _MARGIN) + 1)

    return product(reach(square[0], COLUMNS, region.columns), reach(square[1], ROWS, region.rows))


def _shared_out(region: Region, cells: Mapping[Cell, T]) -> dict[Square, dict[Cell, T]]:
    """Each cell goes to every tile that is drawn from it."""

    def tiles(at: int, size: int, last: int) -> range:
        return range(max(0, at - 1 - _MARGIN) // size, min(last - 1, at - 1 + _MARGIN) // size + 1)

    found: dict[Square, dict[Cell, T]] = defaultdict(dict)
    for cell, value in cells.items():
        for square in product(tiles(cell[0], COLUMNS, region.columns), tiles(cell[1], ROWS, region.rows)):
            found[square][cell] = value
    return dict(sorted(found.items()))
