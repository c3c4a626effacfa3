"""The region's map as a block. It names its tiles, and holds only what moves: the party, and the way ahead."""

from collections.abc import Iterator, Sequence
from typing import Literal

from scrounge.games.wasteland.atlas import layers, picture_tiles
from scrounge.games.wasteland.atlas.drawing import samples
from scrounge.games.wasteland.atlas.drawing.marks import SETTLED
from scrounge.games.wasteland.atlas.drawing.outlines import sheet
from scrounge.games.wasteland.atlas.drawing.overlays import BANNERS
from scrounge.games.wasteland.atlas.picture_tiles import PictureTile
from scrounge.games.wasteland.atlas.records import Underlay
from scrounge.games.wasteland.atlas.sketch import KEY, sketch
from scrounge.games.wasteland.region.hexes import MOST_ACROSS, column_and_row, hex_id
from scrounge.games.wasteland.region.places import length, party_hex, the_region
from scrounge.games.wasteland.region.records import Whereabouts
from scrounge.kit.views import Block, CustomBlock, Text
from scrounge.kit.world import World

Mode = Literal["referee", "play", "watch"]

_SKETCHED = 25, 9
"""The columns and rows around the party that the terminal shows."""
_WIDEST = 38
"""The columns that fit a terminal."""
_MOST_BANNERS = 12


class RegionMap(CustomBlock, frozen=True, kw_only=True):
    template = "region_map.html"
    has_buttons = False

    id: str
    name: str
    mode: Mode
    columns: int
    rows: int
    width: float
    height: float
    layers: dict[str, Sequence[str]]
    """The names of each one's tiles."""
    across: str
    """A hex, like '10 km'."""
    party: str = ""
    extent: Sequence[str] = ()
    """Two corners of what the seat knows, for the view to open on."""
    believed: str = ""
    """For the GM, where a lost party thinks it is."""
    way: Sequence[str] = ()
    """Of the journey under way."""
    picture: str = ""
    picture_tiles: Sequence[PictureTile] = ()
    legend: Sequence[tuple[str, str]] = ()
    """Each sample, with what it stands for."""
    credit: str = ""
    letters: Sequence[str] = ()

    def fallback(self) -> Iterator[Block]:
        yield Text(f"{self.name}: {self.columns} by {self.rows} hexes of {self.across}. The party is in {self.party}.")
        yield Text("\n".join(self.letters))
        yield Text(f"{KEY} {self.credit}".strip(), "quiet")


def region_map(world: World, way: Sequence[str] = ()) -> RegionMap:
    region, party, underlay = the_region(world), world.one(Whereabouts), world.one(Underlay)
    size, at = sheet(region.columns, region.rows), party.at if party else region.home
    seen = None if world.seat.is_gm or not underlay else underlay.seen
    return RegionMap(
        id=region.id,
        name=region.name,
        mode="referee" if world.seat.is_gm else "play" if world.seat.role == "player" else "watch",
        columns=region.columns,
        rows=region.rows,
        width=size.right,
        height=size.bottom,
        layers={name: [tile.name for tile in layers.tiles_of(world, name)] for name in layers.LAYERS},
        across=length(world, 1),
        party=at,
        extent=world.built(known_extent),
        believed=party.astray.believed if party and party.astray else "",
        way=way,
        picture=underlay.id if underlay else "",
        picture_tiles=picture_tiles.tiles(underlay.picture, underlay.placing, seen) if underlay else (),
        legend=legend(world),
        credit=region.credit,
        letters=world.in_common(_about_the_party),
    )


def legend(world: World) -> list[tuple[str, str]]:
    banners = [(f"banner-{number % BANNERS}", it.name) for number, it in enumerate(layers.landholders(world))]
    secrets = [samples.UNHEARD, samples.SEEN] * world.seat.is_gm
    return [*samples.MARKS, *secrets, *samples.LAND, *samples.WATER, *banners[:_MOST_BANNERS]]


def known_extent(world: World) -> Iterator[str]:
    """The top left and the bottom right of the land and the marks that the seat knows."""
    region = the_region(world)
    cells = [*map(column_and_row, region.hexes or [region.home]), *(it.cell for it in world.built(layers.what_stands))]
    columns, rows = zip(*cells, strict=True)
    yield from (hex_id(min(columns), min(rows)), hex_id(max(columns), max(rows)))


def in_letters(world: World, around: str, columns: int = _WIDEST, rows: int = MOST_ACROSS) -> list[str]:
    return sketch(the_region(world), world.built(_letters)[0] | {party_hex(world): "@"}, around, columns, rows)


def _about_the_party(world: World) -> list[str]:
    return in_letters(world, party_hex(world) or the_region(world).home, *_SKETCHED)


def _letters(world: World) -> Iterator[dict[str, str]]:
    marks = sorted(world.built(layers.what_stands), key=lambda mark: mark.symbol in SETTLED)
    yield {hex_id(*it.cell): "H" if it.symbol in SETTLED else "*" for it in marks if not it.symbol.startswith("pin")}
