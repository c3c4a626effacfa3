"""Starting the two sides of a field in sight of each other."""

from itertools import chain, islice
from math import dist

from msgspec import structs

from scrounge.games.wasteland.maps.features import Square
from scrounge.games.wasteland.maps.ground import Ground, Obstacles
from scrounge.games.wasteland.maps.paths import Paths
from scrounge.games.wasteland.maps.props import kind_of, outline
from scrounge.games.wasteland.maps.records import Map

_NEARBY = 150
"""Squares around the party's start that are weighed against each other."""


def face_to_face(map: Map) -> Map:
    """The party steps aside, and keeps its distance if it can. Any tree or rock that is still in the way goes."""
    party, foes, ground = map.party_start, map.foes_start, Ground(map)
    if not (party and foes) or ground.is_clear(party, foes):
        return map
    bare, apart = Ground(structs.replace(map, props=())), dist(party, foes)

    def is_fit(square: Square) -> bool:
        return square != foes and square not in ground.hazards and bare.is_clear(square, foes)

    def flaws(square: Square) -> tuple[int, bool, bool]:
        return round(abs(dist(square, foes) - apart)), square in ground.hard_going, not ground.is_clear(square, foes)

    around = iter(Paths(ground, party).nearest_first())
    nearby = sorted(filter(is_fit, islice(around, _NEARBY)), key=flaws)
    start = next(chain(nearby, filter(is_fit, around)), party)
    line = [(ground.eye(start), ground.eye(foes))]
    props = (it for it in map.props if kind_of(it).stops != "wall" or not Obstacles(outline(it)).stop(line)[0])
    return structs.replace(map, party_start=start, props=tuple(props))
