"""Characters in the making, from the first step to the GM's approval."""

import asyncio

from msgspec import Struct
from starlette.responses import Response

from scrounge.campaign.drafts import GONE
from scrounge.errors import Refusal
from scrounge.kit.forms import fill
from scrounge.kit.seats import GM_ONLY, SEATED
from scrounge.web.access import Call, SeatedRoute
from scrounge.web.builder_view import UNSTARTED
from scrounge.web.orders import read_form, read_order
from scrounge.web.replies import download, reply


class _Approval(Struct):
    version: str = ""
    replace: str = ""
    illegal: bool = False


class _Return(Struct):
    reason: str = ""


class _Gift(Struct):
    seat: str


def own_draft(call: Call, id: str) -> str:
    """Another's draft is refused in the same words as one that is gone."""
    if not any(
        id == draft.id and (call.seat.is_gm or draft.owner == call.visitor.id) for draft in call.table.moment.drafts
    ):
        raise Refusal(GONE)
    return id


def draft_to_change(call: Call, id: str) -> str:
    """The first step starts a draft, so that a look at the builder leaves nothing behind."""
    return call.table.drafts.start(call.visitor.id).id if id == UNSTARTED else own_draft(call, id)


async def start(call: Call) -> Response:
    table = call.table
    draft = await table.change(lambda: table.drafts.start(call.visitor.id))
    return reply({"id": draft.id, "go": f"builder?draft={draft.id}"})


async def file(call: Call) -> Response:
    return download(await asyncio.to_thread(call.table.drafts.file, own_draft(call, call["id"]), call.seat))


async def submit(call: Call) -> Response:
    table, id = call.table, own_draft(call, call["id"])
    await table.change(lambda: table.drafts.submit(id, seat=call.seat))
    return reply({"said": "Sent to the GM."})


async def send_back(call: Call) -> Response:
    table, form = call.table, await read_form(call.request, _Return)
    await table.change(lambda: table.drafts.send_back(call["id"], form.reason))
    return reply({"said": "Sent back."})


async def approve(call: Call) -> Response:
    table, order = call.table, await read_order(call.request, _Approval)
    form = fill(_Approval, order.fields)
    outcome = await table.change(
        lambda: table.drafts.approve(
            call["id"], seen=form.version, replace=form.replace, illegal=form.illegal, anyway=order.anyway
        )
    )
    return reply({"said": outcome.text, "added": outcome.facts["added"]})


async def discard(call: Call) -> Response:
    table = call.table
    await table.change(lambda: table.drafts.discard(call["id"]))
    return reply({"said": "The draft is discarded. You can bring it back from this page."})


async def bring_back(call: Call) -> Response:
    table = call.table
    await table.change(lambda: table.drafts.bring_back(call["id"]))
    return reply({"said": "The draft is back."})


async def give(call: Call) -> Response:
    table, form = call.table, await read_form(call.request, _Gift)
    await table.change(lambda: table.drafts.give(call["id"], form.seat))
    return reply({"said": "The draft is handed over."})


ROUTES = [
    SeatedRoute("POST", "/drafts", start, SEATED),
    SeatedRoute("GET", "/drafts/{id}/file", file, SEATED),
    SeatedRoute("POST", "/drafts/{id}/submit", submit, SEATED),
    SeatedRoute("POST", "/drafts/{id}/return", send_back, GM_ONLY),
    SeatedRoute("POST", "/drafts/{id}/approve", approve, GM_ONLY),
    # A player who could discard a draft could roll again.
    SeatedRoute("POST", "/drafts/{id}/discard", discard, GM_ONLY),
    SeatedRoute("POST", "/drafts/{id}/bring-back", bring_back, GM_ONLY),
    SeatedRoute("POST", "/drafts/{id}/give", give, GM_ONLY),
]
