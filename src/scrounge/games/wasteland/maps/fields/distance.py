"""Setting the two sides of a field nearer together, or farther apart."""

from collections.abc import Iterator
from math import ceil, dist

from msgspec import structs

from scrounge.games.wasteland.maps.features import Lamp, Square, Wall
from scrounge.games.wasteland.maps.fields.sketch import EVERYWHERE, WIDTH, Sketch
from scrounge.games.wasteland.maps.fields.wilds import approach
from scrounge.games.wasteland.maps.props import kind_of, under
from scrounge.games.wasteland.maps.records import Map

MOST_APART = 110
"""Squares. Sight is worked out no farther than about this."""
_NEAREST = 2
_BEHIND = 3


def set_apart(field: Sketch, map: Map, squares: float) -> Map:
    """The foes stay where the field has them. It is lengthened behind the party, if need be."""
    squares = min(MOST_APART, max(_NEAREST, squares))
    more = max(0, round(squares) + _BEHIND - field.foes[0])
    panels = [field, *(approach(field) for _ in range(ceil(more / WIDTH)))]
    maps = [(more - WIDTH * at, each.finished(map.name, map.metres)) for at, each in enumerate(panels)]
    foes = field.foes[0] + more, field.foes[1]
    starts = ((x + shift, y) for (shift, _), panel in zip(maps, panels, strict=True) for x, y in _open_ground(panel))
    party = min(
        (square for square in starts if 0 <= square[0] < foes[0]),
        key=lambda it: abs(dist(it, foes) - squares) + abs(it[1] - field.party[1]) / 8,
    )
    patches = (
        structs.replace(patch, squares=tuple((x + shift, y) for x, y in patch.squares if x + shift >= 0))
        for shift, each in maps
        for patch in each.patches
    )
    return structs.replace(
        map,
        width=WIDTH + more,
        walls=tuple(Wall(it.x1 + more, it.y1, it.x2 + more, it.y2, it.kind) for it in map.walls),
        lamps=tuple(Lamp((it.square[0] + more, it.square[1]), it.metres) for it in map.lamps),
        patches=tuple(patch for patch in patches if patch.squares),
        props=tuple(
            structs.replace(prop, x=round(prop.x + shift, 2))
            for shift, each in maps
            for prop in each.props
            if prop.x + shift >= 1 or not more
        ),
        party_start=party,
        foes_start=foes,
    )


def _open_ground(field: Sketch) -> Iterator[Square]:
    barred = field.crags.union(*(under(prop) for prop in field.props if kind_of(prop).stops))
    for kind, squares in field.patches.items():
        if kind not in ("road", "rough") and (kind != "floor" or field.foes not in squares):
            barred |= squares
    return (square for square in EVERYWHERE if square not in barred)
