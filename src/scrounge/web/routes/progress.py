"""Slow work reports its progress, and stops when whoever asked for it goes away."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from threading import Event

from msgspec import json
from starlette.responses import Response, StreamingResponse

from scrounge.errors import Refusal
from scrounge.forecast.simulation import Progress
from scrounge.web.access import Call
from scrounge.web.replies import refusal_data

_REPORT_SECONDS = 0.2


def with_progress(call: Call, slow: Callable[[Progress], Awaitable[object]]) -> Response:
    limits, cancelled, reached = call.service.limits, Event(), {"done": 0, "total": 0}
    limits.check(call.visitor.id, "slow question")

    def progress(done: int, total: int) -> None:
        reached.update(done=done, total=total)
        if cancelled.is_set():
            raise Refusal("Cancelled.")

    async def done_or_refused() -> object:
        try:
            return await slow(progress)
        except Refusal as refusal:
            return refusal_data(refusal)

    async def lines() -> AsyncIterator[bytes]:
        with limits.busy(call.visitor.id, "slow question"):
            work = asyncio.ensure_future(done_or_refused())
            try:
                while not work.done():
                    yield json.encode({"progress": reached}) + b"\n"
                    await asyncio.wait([work], timeout=_REPORT_SECONDS)
                yield json.encode(work.result()) + b"\n"
            finally:
                cancelled.set()

    # Naming an encoding keeps compression from holding lines back.
    return StreamingResponse(lines(), media_type="application/x-ndjson", headers={"content-encoding": "identity"})
