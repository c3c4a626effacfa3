"""What the resolver does to a map: it moves those who are thrown or who leap, and raises clouds and Barriers."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from scrounge.games.phoenix.combat.resolver.exchange import Exchange
from scrounge.games.wasteland.maps.features import Cloud, Square, Wall, centre

if TYPE_CHECKING:
    from scrounge.games.wasteland.maps.battlefield import Battlefield

ZONE_AREA = 2
"""Metres across one area of Suppression Fire."""
_BARRIER = 6
"""Its length, in metres."""


class Pushed(NamedTuple):
    metres: int
    into_a_wall: bool = False

    def __str__(self) -> str:
        return f"{self.metres} m " * bool(self.metres) + "into a wall" if self.into_a_wall else f"{self.metres} m"


def _taken(now: Exchange, field: "Battlefield", id: str) -> set[Square]:
    others = (it for it in now.fighters.values() if it.id != id and not it.stance.out)
    return {field.at[each.id] for each in others if each.id in field.at}


def push(now: Exchange, who: str, id: str, metres: int) -> Pushed:
    """Straight away from the blast, or else from `who`, as far as there is room (P103)."""
    if not (field := now.field) or id not in field.at:
        return Pushed(metres)
    origin = next((it for it in (now.blast, field.at.get(who)) if it and it != field.at[id]), None)
    if not origin:
        return Pushed(metres)
    went = field.shoved(id, origin, metres, _taken(now, field, id))
    now.field = field.moved(id, went.to)
    return Pushed(ceil(went.metres), went == field.shoved(id, origin, metres)) if went.stopped else Pushed(metres)


def leap(now: Exchange, id: str, to: Square, *, through_walls: bool = False) -> bool:
    """In a straight line. Gives whether the way was clear, and the square free."""
    if not (field := now.field) or to in _taken(now, field, id):
        return False
    if clear := through_walls or field.ground.is_clear(field.at[id], to):
        now.field = field.moved(id, to)
    return clear


def _runs_across(origin: Square, aim: Square) -> bool:
    return abs(aim[0] - origin[0]) >= abs(aim[1] - origin[1])


def swept(field: "Battlefield", origin: Square, aim: Square, areas: int) -> tuple[Square, ...]:
    """Suppression Fire's zone: a row of squares through `aim`, across the line of fire (P106)."""
    (x, y), count = aim, max(1, round(areas * ZONE_AREA / field.map.metres))
    steps = range(-((count - 1) // 2), count // 2 + 1)
    row = ((x, y + step) if _runs_across(origin, aim) else (x + step, y) for step in steps)
    return tuple(each for each in row if field.map.has(each) and field.ground.cover(origin, each) < 1)


def barrier_span(field: "Battlefield", origin: Square, aim: Square) -> Wall:
    """Along the near side of the square, across the line from its maker (P107)."""
    (x, y), half, map = centre(aim), max(1, round(_BARRIER / field.map.metres)) / 2, field.map
    if _runs_across(origin, aim):
        side = aim[0] + (aim[0] <= origin[0])
        return Wall(side, max(0, y - half), side, min(map.height, y + half))
    side = aim[1] + (aim[1] <= origin[1])
    return Wall(max(0, x - half), side, min(map.width, x + half), side)


def raise_cloud(now: Exchange, cloud: Cloud) -> None:
    if now.field:
        now.field = replace(now.field, clouds=(*now.field.clouds, cloud))


def clear_clouds(now: Exchange, is_over: Callable[[Cloud], bool]) -> None:
    if now.field and any(map(is_over, now.field.clouds)):
        now.field = replace(now.field, clouds=tuple(each for each in now.field.clouds if not is_over(each)))


def end_darkness(now: Exchange, square: Square) -> None:
    clear_clouds(now, lambda cloud: (cloud.kind, cloud.square, cloud.until) == ("darkness", square, None))
