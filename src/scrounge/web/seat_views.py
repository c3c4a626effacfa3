"""The pages about who plays whom: the builder, and the seats."""

from typing import Any

from scrounge.campaign.drafts import Filed
from scrounge.kit.records import Character
from scrounge.names import fold
from scrounge.web.network import link
from scrounge.web.views import Sight


def builder(sight: Sight) -> dict[str, Any]:
    """The draft that was asked for or, for a player, their latest."""
    visitor, drafts = sight.visitor, sight.table.drafts
    makers = {place.id: place.name for place in sight.moment.places.values()} | {"gm": "the GM"}
    party = sight.world.party(Character)

    def listed(draft: Filed) -> dict[str, Any]:
        namesake = any(fold(who.name) == fold(draft.name) for who in party)
        maker = makers.get(draft.owner, "a seat that is gone")
        return {"id": draft.id, "name": draft.name, "maker": maker, "submitted": draft.submitted, "namesake": namesake}

    own = [draft for draft in sight.moment.drafts if visitor.seat.is_gm or draft.owner == visitor.id]
    asked = [draft for draft in own if draft.id == sight.address.draft] or ([] if visitor.seat.is_gm else own[-1:])
    shown = None
    if asked:
        shown = listed(asked[0]) | {"blocks": drafts.page(asked[0].id, visitor.seat).blocks}
        sight.world = drafts.world(asked[0].id, visitor.seat)
    playing = [who.name for who in party if who.id in visitor.seat.characters]
    return {"drafts": list(map(listed, own)), "draft": shown, "playing": playing}


def seats(sight: Sight) -> dict[str, Any]:
    network = sight.house.network
    nearby, party = network.nearby(), {who.id: who.name for who in sight.table.seating.party()}
    places = [
        {
            "id": place.id,
            "role": place.role,
            "name": place.name,
            "characters": [id for id in place.characters if id in party],
            "link": link(nearby, place.token),
            "public_link": link(network.public, place.token) if network.public else "",
        }
        for place in sight.moment.places.values()
    ]
    return {
        "lan": network.lan,
        "reachable": nearby != network.local,
        "address": nearby,
        "local": network.local,
        "public": network.public,
        "gm_link": link(nearby, sight.house.home.settings.key),
        "party": party,
        "seats": places,
    }
