"""Questions: forecasts, look-ups and downloads."""

import asyncio

from starlette.responses import Response

from scrounge.api.papers import download
from scrounge.forecast.simulation import Progress
from scrounge.kit.commands import Question, title_of
from scrounge.web.access import Call
from scrounge.web.drawing import draw
from scrounge.web.orders import Order
from scrounge.web.replies import media_type, reply
from scrounge.web.routes.progress import with_progress


async def put(call: Call, question: type[Question], order: Order) -> Response:
    campaign = call.table.campaign

    def answered(progress: Progress | None = None) -> object:
        answer = campaign.ask(question.key(), order.fields, seat=call.seat, progress=progress)
        file, warnings = download(answer) if answer.file else (None, [])
        sent = {"name": file.name, "data": file.data, "type": media_type(file)} if file else None
        if call.wants_data:
            return {"blocks": answer.blocks, "facts": answer.facts, "file": sent, "warnings": warnings}
        values = {"blocks": answer.blocks, "saved": file.name if file else "", "warnings": warnings}
        html = draw("result", title=answer.title or title_of(question), world=campaign.world(call.seat), **values)
        return {"dialog" if answer.blocks or warnings else "slip": html, "file": sent, "answer": True}

    if not question.slow:
        return reply(await asyncio.to_thread(answered))
    return with_progress(call, lambda progress: asyncio.to_thread(answered, progress))
