"""The land itself: washes of colour, shores, rivers, highways and the drawings of terrain."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping

from scrounge.games.wasteland.atlas.drawing import courses
from scrounge.games.wasteland.atlas.drawing.glyphs import RUIN_SIZES, VARIANTS, defined, path, use
from scrounge.games.wasteland.atlas.drawing.outlines import Box, Cell, across, middle, natural_outline, noise
from scrounge.games.wasteland.region.records import Hex

Patch = Mapping[Cell, Hex | None]
"""Some hexes and two rings around them. None is one that is unknown, and those off the map are left out."""

WASHES = ("desert", "swamp", "forest", "hills", "mountains", "ruins", "crater")


def draw_land(patch: Patch, box: Box, northern: bool) -> str:
    # From north to south, so that the nearer drawing hides the further.
    known = {cell: hex for cell in sorted(patch, key=lambda it: middle(it)[::-1]) if (hex := patch[cell])}
    terrain = _spread({cell: hex.terrain for cell, hex in known.items()})
    areas: dict[str, set[Cell]] = defaultdict(set)
    for cell, kind in terrain.items():
        areas[kind].add(cell)
    shore = natural_outline(areas["water"], 1.3)
    # A river or a town must show through the trees.
    cleared = {cell: hex for cell, hex in known.items() if hex.rivers or hex.towns}
    layers = [
        # It stops short of where the tile is cut, or it would show along the cut.
        path("plains", box.grown(7).path()),
        *(path(kind, natural_outline(areas[kind], 0.6)) for kind in WASHES),
        *(path(style, rivers) for rivers in ["".join(_rivers(known, patch))] for style in ("bank", "river")),
        _water(shore),
        f'<g class="hx-faint">{"".join(_growth(cleared, terrain, northern))}</g>',
        *_growth({cell: hex for cell, hex in known.items() if cell not in cleared}, terrain, northern),
        *_highways(known),
        *_wreckage(known),
    ]
    if len(known) < len(patch):
        # The map's edge is no edge of what is known.
        beyond = {each for each in _spread(dict.fromkeys(known, "")) if each not in patch}
        edge = natural_outline(known.keys() | beyond, 0)
        layers += [path("mist", edge), path("thin-mist", edge), path("unknown", box.grown(900).path() + edge)]
    return "".join(layers)


def ruin_size(hex: Hex) -> int:
    size = bisect_right(RUIN_SIZES, hex.population) - 1
    return max(size, 1 if hex.towns else 2) if hex.terrain == "ruins" else min(size, 2)


def _spread(terrain: Mapping[Cell, str]) -> dict[Cell, str]:
    """Each kind runs on for two hexes past what is known, so that no shore is drawn where none was seen."""
    spread, edge = dict(terrain), list(terrain)
    for _ in range(2):
        new = {
            beyond: spread[cell] for side in range(6) for cell in edge if (beyond := across(cell, side)) not in spread
        }
        spread, edge = spread | new, list(new)
    return spread


def _water(shore: str) -> str:
    """The lines that follow a shore are broad strokes along it, cut off where they would lie on land."""
    if not shore:
        return ""
    outline, name = defined(shore)
    ripples = "".join(f'<use href="#{name}" class="hx-ripple-{each}"/>' for each in range(4))
    return (
        f'{outline}<use href="#{name}" class="hx-water"/><g clip-path="url(#{name}-in)">{ripples}</g>'
        f'<use href="#{name}" class="hx-shore"/>'
    )


def _rivers(known: Mapping[Cell, Hex], patch: Patch) -> Iterator[str]:
    def ends_at(cell: Cell) -> bool:
        return not (hex := patch.get(cell)) or hex.terrain == "water"

    for cell, hex in known.items():
        if sides := sorted(set(hex.rivers)):
            yield courses.river(cell, sides, [side for side in sides if ends_at(across(cell, side))])


def _highways(known: Mapping[Cell, Hex]) -> Iterator[str]:
    roads = {cell: sorted(set(hex.roads)) for cell, hex in known.items() if hex.roads}
    whole = "".join(courses.highway(cell, sides) for cell, sides in roads.items() if not known[cell].broken)
    broken = {cell: sides for cell, sides in roads.items() if known[cell].broken}
    yield path("verge", whole) + path("road", whole)
    yield path("broken-road", "".join(courses.highway(*each) for each in broken.items()))
    yield from (use("cut", *courses.break_in(*each)) for each in broken.items())


def _growth(known: Mapping[Cell, Hex], terrain: Mapping[Cell, str], northern: bool) -> Iterator[str]:
    for cell, hex in known.items():
        name: str = hex.terrain
        if hex.terrain == "forest":
            name = "snags" if hex.fallout > 1 else "pines" if northern else "forest"
        elif hex.terrain == "water":
            open_water = all(terrain[across(cell, side)] == "water" for side in range(6))
            name = "water" * (open_water and noise(*cell, 5) < 0.3)
        if name not in ("", "ruins", "crater"):
            yield _drawing(name, cell)


def _wreckage(known: Mapping[Cell, Hex]) -> Iterator[str]:
    for cell, hex in known.items():
        if hex.terrain == "crater":
            yield _drawing("crater", cell)
        elif hex.terrain == "ruins" or (hex.towns and hex.terrain != "water"):
            yield _drawing(f"ruins{ruin_size(hex)}", cell)


def _drawing(name: str, cell: Cell) -> str:
    return use(f"{name}-{int(noise(*cell) * VARIANTS)}", *middle(cell))
