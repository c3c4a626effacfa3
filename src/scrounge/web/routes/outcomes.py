"""Taking an action in its turn, and the reply that tells what came of it."""

from collections.abc import Callable

from starlette.responses import Response

from scrounge.campaign.outcome import Outcome
from scrounge.kit.commands import Action
from scrounge.kit.menu import TABLE
from scrounge.kit.pages import happening
from scrounge.kit.world import World
from scrounge.web.access import Call
from scrounge.web.drawing import draw
from scrounge.web.forms import has_odds
from scrounge.web.orders import Order
from scrounge.web.replies import reply


def receipt_of(call: Call, order: Order) -> str:
    """A receipt is a seat's own, so that nobody can claim another's result."""
    return f"{call.visitor.id}:{order.receipt}" if order.receipt else ""


async def acted(call: Call, act: Callable[[], Outcome]) -> Response:
    return reply(await told(call, act))


async def told(call: Call, act: Callable[[], Outcome], title: str = "", action: type[Action] = Action) -> object:
    table = call.table

    def drawn() -> object:
        outcome = act()
        if call.wants_data:
            return outcome
        opens = {"opens": _way_to(table.campaign.world(call.seat), action.page)} if action.opens_page else {}
        if outcome.waiting:
            return {"slip": "", "waiting": True, **opens}
        values = {
            "headline": outcome.headline,
            "lines": outcome.lines,
            "blocks": outcome.blocks,
            "world": table.campaign.world(call.seat),
        }
        onward = action.page == "fight" and happening(table.campaign.world(call.seat))[0].name == "a fight"
        html = draw("result", title=title or "Result", onward=onward, **values).strip()
        if not html and has_odds(action) and not call.seat.is_gm:
            # Whatever is rolled for gets an answer, even if all of it is the GM's secret.
            return {"said": f"{title}: done.", **opens}
        return {"dialog" if outcome.blocks else "slip": html, **opens}

    return await table.change(drawn)


def _way_to(world: World, page: str) -> str:
    """The table, where that shows the page, since it goes on to show what happens next."""
    return TABLE.id if happening(world)[1] == page else page
