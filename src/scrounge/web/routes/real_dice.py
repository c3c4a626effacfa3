"""Giving the roll that an action waits for, or calling the action off."""

from typing import Annotated, Any, Literal

from msgspec import Struct
from starlette.responses import Response

from scrounge.campaign.real_dice import Answer
from scrounge.kit.forms import Ask, fill
from scrounge.kit.seats import GM_ONLY, SEATED
from scrounge.web.access import Call, SeatedRoute
from scrounge.web.orders import read_order
from scrounge.web.routes.outcomes import acted, receipt_of


class _Dice(Struct):
    total: Annotated[int | None, Ask(low=0, high=10**7)] = None
    leave: Literal["this one", "the rest"] | None = None


async def give_dice(call: Call) -> Response:
    order = await read_order(call.request, _Dice)
    given, real_dice = fill(_Dice, order.fields), call.table.real_dice
    answer: Answer = given.leave or order.faces if given.total is None else given.total
    manner: dict[str, Any] = {"anyway": order.anyway, "receipt": receipt_of(call, order)}
    return await acted(call, lambda: real_dice.answer(call["id"], answer, call.visitor.id, call.seat, **manner))


async def call_off(call: Call) -> Response:
    real_dice, receipt = call.table.real_dice, receipt_of(call, await read_order(call.request))
    return await acted(call, lambda: real_dice.call_off(call["id"], receipt))


ROUTES = [
    SeatedRoute("POST", "/dice/{id}", give_dice, SEATED),
    SeatedRoute("POST", "/dice/{id}/call-off", call_off, GM_ONLY),
]
