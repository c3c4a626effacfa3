"""Questions. A slow one reports its progress, and stops when whoever asked goes away."""

import asyncio
from collections.abc import AsyncIterator
from threading import Event

from msgspec import json
from starlette.responses import Response, StreamingResponse

from scrounge.api.papers import download
from scrounge.errors import Refusal
from scrounge.forecast.simulation import Progress
from scrounge.kit.buttons import title_of
from scrounge.kit.commands import Question
from scrounge.web.access import Call
from scrounge.web.drawing import draw
from scrounge.web.orders import Order
from scrounge.web.replies import refusal_data, reply

_REPORT_SECONDS = 0.2


async def put(call: Call, question: type[Question], order: Order) -> Response:
    campaign = call.table.campaign

    def answered(progress: Progress | None = None) -> object:
        answer = campaign.ask(question.key(), order.fields, seat=call.seat, progress=progress)
        file, warnings = download(answer) if answer.file else (None, [])
        if call.wants_data:
            return {"blocks": answer.blocks, "facts": answer.facts, "file": file, "warnings": warnings}
        values = {"blocks": answer.blocks, "saved": file.name if file else "", "warnings": warnings}
        html = draw("result", title=title_of(question), world=campaign.world(call.seat), **values)
        return {"dialog" if answer.blocks or warnings else "slip": html, "file": file, "answer": True}

    if not question.slow:
        return reply(await asyncio.to_thread(answered))
    floods, cancelled, reached = call.service.floods, Event(), {"done": 0, "total": 0}
    floods.check(call.visitor.id, "slow question")

    def progress(done: int, total: int) -> None:
        reached.update(done=done, total=total)
        if cancelled.is_set():
            raise Refusal("Cancelled.")

    def answered_or_refused() -> object:
        try:
            return answered(progress)
        except Refusal as refusal:
            return refusal_data(refusal)

    async def lines() -> AsyncIterator[bytes]:
        with floods.busy(call.visitor.id, "slow question"):
            work = asyncio.ensure_future(asyncio.to_thread(answered_or_refused))
            try:
                while not work.done():
                    yield json.encode({"progress": reached}) + b"\n"
                    await asyncio.wait([work], timeout=_REPORT_SECONDS)
                yield json.encode(work.result()) + b"\n"
            finally:
                cancelled.set()

    # Naming an encoding keeps compression from holding lines back.
    return StreamingResponse(lines(), media_type="application/x-ndjson", headers={"content-encoding": "identity"})
