"""Undo and redo."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Struct
from starlette.responses import Response

from scrounge.campaign.outcome import Outcome
from scrounge.kit.forms import Ask, fill
from scrounge.kit.seats import GM_ONLY
from scrounge.web.access import Call, SeatedRoute
from scrounge.web.orders import read_order
from scrounge.web.routes.outcomes import acted, receipt_of


class _Step(Struct):
    entry: Annotated[int | None, Ask("The action that was on the screen", low=1, high=2**53)] = None


async def undo(call: Call) -> Response:
    return await _stepped(call, call.table.campaign.undo)


async def redo(call: Call) -> Response:
    return await _stepped(call, call.table.campaign.redo)


async def _stepped(call: Call, step: Callable[..., Outcome]) -> Response:
    order = await read_order(call.request)
    entry = fill(_Step, order.fields).entry
    return await acted(call, lambda: step(receipt=receipt_of(call, order), entry=entry))


ROUTES = [
    SeatedRoute("POST", "/undo", undo, GM_ONLY),
    SeatedRoute("POST", "/redo", redo, GM_ONLY),
]
