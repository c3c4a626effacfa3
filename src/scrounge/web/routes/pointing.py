"""Anyone at the table can point."""

from typing import Annotated

from msgspec import Struct
from starlette.responses import Response

from scrounge.errors import Refusal
from scrounge.kit.forms import Ask
from scrounge.kit.seats import SCREEN, SEATED
from scrounge.web.access import Call, SeatedRoute
from scrounge.web.orders import read_form
from scrounge.web.replies import reply


class _Spot(Struct):
    on: str
    x: Annotated[float, Ask(low=0)]
    y: Annotated[float, Ask(low=0)]


async def point(call: Call) -> Response:
    spot = await read_form(call.request, _Spot)
    if not call.table.moment.readings.of(SCREEN).world.record(spot.on):
        raise Refusal("The others cannot see that, so there is nothing to point at.")
    call.table.pointers.point(call.visitor.id, call.seat.name or "GM", spot.on, spot.x, spot.y)
    call.table.announce()
    return reply({})


ROUTES = [SeatedRoute("POST", "/point", point, SEATED)]
