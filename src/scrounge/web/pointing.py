"""Pointing at a spot is a gesture, and no action: everyone sees it for a moment, and nothing keeps it."""

from itertools import count
from time import monotonic

from msgspec import Struct

from scrounge.kit.world import World

SECONDS = 4


class Pointer(Struct, frozen=True):
    number: int
    who: str
    on: str
    """The id of a record, such as a map."""
    x: float
    y: float


class Pointers:
    def __init__(self) -> None:
        self._latest: dict[str, tuple[float, Pointer]] = {}
        self._numbers = count(1)

    def point(self, seat_id: str, who: str, on: str, x: float, y: float) -> None:
        self._latest[seat_id] = monotonic() + SECONDS, Pointer(next(self._numbers), who, on, x, y)

    def seen_in(self, world: World) -> list[Pointer]:
        return [it for until, it in list(self._latest.values()) if until > monotonic() and world.record(it.on)]
