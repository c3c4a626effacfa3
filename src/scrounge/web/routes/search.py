"""The search box: the commands that a seat may give, and whatever else fits the typed words."""

import asyncio

from starlette.responses import Response

from scrounge.kit.search import search
from scrounge.kit.seats import SEATED
from scrounge.web.access import Call, SeatedRoute
from scrounge.web.drawing import draw
from scrounge.web.menus import every_offer, offers, pages_of
from scrounge.web.replies import reply

_LONGEST_SEARCH = 200


async def commands(call: Call) -> Response:
    def listed() -> object:
        world = call.table.campaign.world(call.seat)
        if call.wants_data:
            return every_offer(world)
        timely = [offer for offer in offers(world) if world.game.commands[offer.verb].is_timely(world)]
        return {"dialog": draw("commands", offers=timely, pages=pages_of(world))}

    return reply(await asyncio.to_thread(listed))


async def found(call: Call) -> Response:
    def searched() -> object:
        typed = call.request.query_params.get("for", "")[:_LONGEST_SEARCH]
        groups = search(call.table.campaign.world(call.seat), typed)
        if call.wants_data:
            return {heading: [hit._asdict() for hit in hits] for heading, hits in groups.items()}
        return {"html": draw("found", groups=groups, typed=typed)}

    return reply(await asyncio.to_thread(searched))


ROUTES = [
    SeatedRoute("GET", "/commands", commands, SEATED),
    SeatedRoute("GET", "/found", found, SEATED),
]
