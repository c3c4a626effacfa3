"""The page about who plays whom."""

from typing import Any

from scrounge.web.network import link
from scrounge.web.views import ViewContext


def seats(context: ViewContext) -> dict[str, Any]:
    network = context.service.network
    nearby, party = network.nearby(), {who.id: who.name for who in context.table.seating.party()}
    places = [
        {
            "id": place.id,
            "role": place.role,
            "name": place.name,
            "characters": [id for id in place.characters if id in party],
            "link": link(nearby, place.token),
            "public_link": link(network.public, place.token) if network.public else "",
        }
        for place in context.moment.places.values()
    ]
    return {
        "lan": network.lan,
        "reachable": nearby != network.local,
        "address": nearby,
        "local": network.local,
        "public": network.public,
        "gm_link": link(nearby, context.service.home.settings.key),
        "party": party,
        "seats": places,
    }
