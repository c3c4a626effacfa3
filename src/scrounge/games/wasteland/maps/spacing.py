"""How far apart two characters are: by the map if both stand on it, and otherwise as the fight remembers."""

import re
from typing import TYPE_CHECKING

from scrounge.errors import Refusal
from scrounge.games.wasteland.combat.fight import PARTY, Entrant, Fight, change_entrants
from scrounge.games.wasteland.maps.features import Square
from scrounge.games.wasteland.maps.records import Board, Map, board_in_play
from scrounge.games.wasteland.maps.senses import Sightline
from scrounge.kit.scene import Scene
from scrounge.kit.world import World

if TYPE_CHECKING:
    from scrounge.games.wasteland.maps.battlefield import Battlefield

_ADJACENT = 2
"""In metres, with no map."""


def battlefield(world: World) -> "Battlefield | None":
    """The map in play, as the seat knows it."""
    return field_of(world, board) if (board := board_in_play(world)) else None


def field_of(world: World, board: Board) -> "Battlefield":
    # Geometry is slow to import, and a campaign with no map never needs it.
    from scrounge.games.wasteland.maps.battlefield import Battlefield

    return Battlefield.of(world.get(Map, board.map), board)


def between(world: World, one: str, other: str) -> Sightline | None:
    """None if nobody has said."""
    if (board := board_in_play(world)) and board.token(one) and board.token(other):
        return field_of(world, board).between(one, other)
    if (foe := _foe_of_the_two(world, one, other)) and foe.metres is not None:
        return Sightline(foe.metres, foe.cover * (foe.id == other), foe.metres <= _ADJACENT)
    return None


def remember_range(scene: Scene, one: str, other: str, metres: float, cover: float | None = None) -> None:
    """A range that the GM gave stands for the next shot too, with any cover that a foe had."""
    if foe := _foe_of_the_two(scene, one, other):
        set_range(scene, foe.id, metres, cover if foe.id == other else None)


def set_range(scene: Scene, id: str, metres: float, cover: float | None) -> None:
    if scene.one(Fight):
        change_entrants(scene, id, metres=metres, **({} if cover is None else {"cover": cover}))


def _foe_of_the_two(world: World, one: str, other: str) -> Entrant | None:
    fight = world.one(Fight)
    both = [each for each in fight.entrants if each.id in (one, other)] if fight else []
    foes = [each for each in both if each.side != PARTY]
    return foes[0] if (len(both), len(foes)) == (2, 1) else None


def is_mapped(world: World, *ids: str) -> bool:
    return bool((board := board_in_play(world)) and all(map(board.token, ids)))


def read_square(map: Map, typed: str) -> Square:
    """From the field `at`, like '12,5'."""
    found = re.fullmatch(r"\s*([0-9]{1,4})(?:\s*,\s*|\s+)([0-9]{1,4})\s*", typed)
    if not found or not map.has(square := (int(found[1]), int(found[2]))):
        span = f"X from 0 to {map.width - 1} and Y from 0 to {map.height - 1}"
        raise Refusal(f"'{typed[:20]}' is no square of the map. Give X,Y, with {span}.", field="at")
    return square
