"""A map's fixed parts as SVG, in hundredths of a square. Each is worked out once for all who see the same map."""

from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from io import BytesIO
from itertools import groupby

from msgspec import Struct

from scrounge.games.wasteland.maps.features import DOORS, Square, Wall
from scrounge.games.wasteland.maps.props import kind_of
from scrounge.games.wasteland.maps.records import Map

UNIT = 100
_LAID = ("road", "floor")
_SOOT = (14, 11, 8)


class Scenery(Struct, frozen=True):
    patches: dict[str, str]
    """Paths by kind and finish. A trap's kind ends in ' trap'."""
    walls: dict[str, str]
    litter: Sequence[tuple[str, str]]
    """Each prop's kind and transform."""
    props: Sequence[tuple[str, str]]
    """Those that stand up."""


@lru_cache(maxsize=8)
def scenery(map: Map) -> Scenery:
    patches: dict[str, set[Square]] = defaultdict(set)
    for patch in sorted(map.patches, key=lambda each: (each.kind not in _LAID, not each.soft, each.kind, each.finish)):
        patches[" ".join(filter(None, (patch.kind, patch.finish, "soft" * patch.soft, "trap" * patch.hidden)))].update(
            patch.squares
        )
    walls = defaultdict(list)
    for wall in map.walls:
        if wall.kind not in DOORS:
            walls[wall.kind].append(line(wall))
    placed = [
        (
            prop,
            (prop.kind, f"translate({prop.x * UNIT:.0f} {prop.y * UNIT:.0f})rotate({prop.turn})scale({prop.scale:g})"),
        )
        for prop in sorted(map.props, key=lambda each: "tree" in each.kind)
    ]
    return Scenery(
        {kind: _path(kind, squares) for kind, squares in patches.items()},
        {kind: "".join(lines) for kind, lines in walls.items()},
        [drawn for prop, drawn in placed if not kind_of(prop).stops],
        [drawn for prop, drawn in placed if kind_of(prop).stops],
    )


def line(wall: Wall) -> str:
    return f"M{wall.x1 * UNIT:.0f} {wall.y1 * UNIT:.0f}L{wall.x2 * UNIT:.0f} {wall.y2 * UNIT:.0f}"


@lru_cache(maxsize=8)
def fog_picture(map: Map, seen: bytes, in_view: bytes, *, for_gm: bool) -> str:
    """A pixel a cell, which the browser smooths as it scales. The GM sees through it."""
    from PIL import Image

    from scrounge.games.wasteland.maps import fog

    picture = Image.fromarray(fog.unpacked(seen, map).astype("uint8") + fog.unpacked(in_view, map))
    picture.putpalette(_SOOT * 3)
    shades = bytes((130, 60, 0) if for_gm else (255, 105, 0))
    picture.save(written := BytesIO(), "PNG", bits=2, transparency=shades, compress_level=3)
    return f"data:image/png;base64,{b64encode(written.getvalue()).decode()}"


def _runs(squares: Iterable[Square]) -> Iterable[tuple[int, int, int]]:
    """Each unbroken run down a column: its column, first row and length."""
    for _, run in groupby(enumerate(sorted(squares)), lambda each: (each[1][0], each[1][1] - each[0])):
        (_, (x, y)), *rest = run
        yield x, y, len(rest) + 1


def _path(kind: str, squares: set[Square]) -> str:
    soft = "soft" in kind
    return _blocks(squares) if kind.startswith(_LAID) and not soft else _blots(squares, thin=soft)


def _blocks(squares: set[Square]) -> str:
    return "".join(f"M{x * UNIT} {y * UNIT}h{UNIT}v{long * UNIT}h-{UNIT}z" for x, y, long in _runs(squares))


def _blots(squares: set[Square], *, thin: bool) -> str:
    """Lines between neighbours' middles, which a round pen turns into one soft shape. A thin pen needs more."""
    half, across = UNIT // 2, {(y, x) for x, y in squares}
    down = (f"M{x * UNIT + half} {y * UNIT + half}v{(long - 1) * UNIT}" for x, y, long in _runs(squares))
    along = (f"M{x * UNIT + half} {y * UNIT + half}h{(long - 1) * UNIT}" for y, x, long in _runs(across) if long > 1)
    slants = (
        f"M{x * UNIT + half} {y * UNIT + half}l{UNIT} {dy * UNIT}"
        for x, y in sorted(squares)
        for dy in (1, -1)
        if (x + 1, y + dy) in squares and ((thin and dy > 0) or not {(x + 1, y), (x, y + dy)} <= squares)
    )
    return "".join((*down, *along, *slants))
