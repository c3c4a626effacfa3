"""A thread that builds views, and keeps each until something in it changes."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar
from weakref import ReferenceType, ref

from scrounge.web.tracing import Piece, Readings, Trace, Traced

T = TypeVar("T")

MOST_BYTES = 16_000_000
MOST_VIEWS = 2_000


class _Kept(NamedTuple):
    readings: ReferenceType[Readings]
    trace: Trace
    drawn: bytes


class ViewCache:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "views")
        self._kept: dict[Hashable, _Kept] = {}
        self._bytes = 0
        self.pieces: dict[Hashable, Piece] = {}

    async def run(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._thread.submit(work))

    def view(self, key: Hashable, world: Traced, build: Callable[[], tuple[bytes, Trace]]) -> bytes:
        """Call it only within `run`."""
        kept = self._kept.get(key)
        if kept and (kept.readings() is world.readings or world.agrees_with(kept.trace)):
            drawn, trace = kept.drawn, kept.trace
        else:
            drawn, trace = build()
        self._forget(key)
        self._kept[key] = _Kept(ref(world.readings), trace, drawn)
        self._bytes += len(drawn)
        while self._bytes > MOST_BYTES or len(self._kept) > MOST_VIEWS:
            self._forget(next(iter(self._kept)))
        return drawn

    def close(self) -> None:
        self._thread.shutdown()

    def _forget(self, key: Hashable) -> None:
        if kept := self._kept.pop(key, None):
            self._bytes -= len(kept.drawn)
