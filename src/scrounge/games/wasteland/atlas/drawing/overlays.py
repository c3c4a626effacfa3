"""What lies over the land, and over a GM's own picture too: fallout, factions' land, the trail and what is unseen."""

from collections.abc import Collection, Mapping, Sequence

from scrounge.games.wasteland.atlas.drawing.glyphs import defined, path, use
from scrounge.games.wasteland.atlas.drawing.outlines import (
    Box,
    Cell,
    across,
    curve,
    exact_outline,
    middle,
    natural_outline,
    noise,
)

BANNERS = 6
"""The colours that factions have in turn."""


def patterns() -> str:
    dots = "".join(
        f'<pattern id="hx-dust-{level}" width="{gap}" height="{gap}" patternUnits="userSpaceOnUse" '
        f'patternTransform="rotate({45 * level})"><circle class="hx-dust" cx="5" cy="5" r="2.1"/></pattern>'
        for level, gap in ((1, 24), (2, 19), (3, 15))
    )
    grid = path("grid", "M0 50 28.87 0H86.6L115.47 50 86.6 100H28.87zM115.47 50H173.21")
    return f'{dots}<pattern id="hx-hexes" width="173.205" height="100" patternUnits="userSpaceOnUse">{grid}</pattern>'


def draw_fallout(levels: Mapping[Cell, int]) -> str:
    drawn = ""
    for level in (1, 2, 3):
        if outline := natural_outline({cell for cell, each in levels.items() if each >= level}, 0.3):
            drawn += path("fallout", outline) + f'<path fill="url(#hx-dust-{level})" d="{outline}"/>'
    signs = (middle(cell) for cell, level in levels.items() if level > 1 and noise(*cell, 6) < 0.3)
    return drawn + "".join(use("trefoil", x + 29, y + 46) for x, y in signs)


def draw_holdings(banners: Mapping[Cell, int]) -> str:
    """Each cell has the number of the faction that holds it."""
    drawn = ""
    for number in sorted(set(banners.values())):
        outline, name = defined(exact_outline({cell for cell, each in banners.items() if each == number}))
        drawn += (
            f'<g class="hx-banner-{number % BANNERS}">{outline}<g clip-path="url(#{name}-in)">'
            f'<use href="#{name}" class="hx-held"/><use href="#{name}" class="hx-border"/></g></g>'
        )
    return drawn


def steps(trodden: Sequence[Cell]) -> list[tuple[Cell, Cell]]:
    """Only the first visit to a hex is kept, so each is taken to have come from the latest of its neighbours."""
    when: dict[Cell, int] = {}
    found = []
    for number, cell in enumerate(trodden):
        if before := [each for side in range(6) if (each := across(cell, side)) in when]:
            found.append((max(before, key=when.__getitem__), cell))
        when[cell] = number
    return found


def draw_trail(trail: Sequence[tuple[Cell, Cell]]) -> str:
    line = "".join(curve([middle(start), middle(end)]) for start, end in trail)
    return path("trail-rim", line) + path("trail", line)


def draw_veil(seen: Collection[Cell], box: Box, *, opaque: bool) -> str:
    """For players it hides a picture's black. For the GM it shows what they have seen."""
    outline = exact_outline(seen)
    around = box.grown(900).path()
    return path("blind", around + outline) if opaque else path("veil", around + outline) + path("seen", outline)
