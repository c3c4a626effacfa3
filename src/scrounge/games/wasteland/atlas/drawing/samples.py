"""Small samples of the map, for its legend and the GM's brushes."""

from functools import cache

from scrounge.games.wasteland.atlas.drawing.glyphs import all_glyphs, path
from scrounge.games.wasteland.atlas.drawing.overlays import BANNERS, patterns
from scrounge.games.wasteland.atlas.drawing.terrain import WASHES

MARKS = (
    ("party", "The party"),
    ("trail", "Its trail"),
    ("town", "Town"),
    ("village", "Village"),
    ("camp", "Camp"),
    ("ruin", "Ruin to explore"),
    ("bunker", "Bunker"),
    ("cache", "Cache"),
    ("pin", "Pin"),
)
UNHEARD = "ruin-unheard", "Unheard of"
SEEN = "seen", "What players see"
_FALLOUT = ("light-fallout", "heavy-fallout", "deadly-fallout")
LAND = tuple(
    (kind, kind.replace("-", " ").capitalize())
    for kind in ("plains", *WASHES, "river", "highway", "broken-highway", *_FALLOUT)
)
WATER = ("lake", "Lake"), ("sea", "Sea")

_HEX, _SMALL_HEX, _LINE = "M-58 0-29-50H29L58 0 29 50H-29z", "M-46 0-23-40H23L46 0 23 40H-23z", "M-50 20 50-20"
_DRAWN = {
    "lake": path("water", _HEX),
    "sea": path("water", _HEX) + path("wave", "M-36 0q12 12 24 0 12 12 24 0 12 12 24 0"),
    "river": path("river", "M-50 20Q-25-40 0 0T50-20"),
    "highway": path("verge", _LINE) + path("road", _LINE),
    "broken-highway": path("broken-road", _LINE) + '<use href="#hx-cut" transform="scale(1.6)"/>',
    "none": path("pen", f"{_HEX}M-29 50 29-50"),
    "trail": path("trail", _LINE),
    "seen": path("seen", "M-50 30-25-10H25L50 30"),
    "party": path("party", _SMALL_HEX),
}


@cache
def definitions() -> str:
    """All that the map and its legend use by name."""
    kinds = {*_DRAWN, *(kind for kind, _ in (*MARKS, UNHEARD, *LAND)), *(f"banner-{each}" for each in range(BANNERS))}
    drawn = "".join(f'<g id="hx-sample-{kind}">{_sample(kind)}</g>' for kind in sorted(kinds))
    return f"<defs>{all_glyphs()}{patterns()}{drawn}</defs>"


def _sample(kind: str) -> str:
    """It fills a hex about the origin."""
    if kind in ("plains", *WASHES):
        return (
            path(kind, _SMALL_HEX if kind != "plains" else _HEX)
            + f'<use href="#hx-{kind.replace("ruins", "ruins3")}-0"/>'
        )
    if kind in _FALLOUT:
        levels = range(1, _FALLOUT.index(kind) + 2)
        return "".join(path("fallout", _HEX) + f'<path fill="url(#hx-dust-{each})" d="{_HEX}"/>' for each in levels)
    if kind.startswith("banner-"):
        return f'<g class="hx-{kind}">{path("border", _SMALL_HEX)}</g>'
    return _DRAWN.get(kind) or f'<use href="#hx-{kind}" transform="scale(1.6)"/>'
