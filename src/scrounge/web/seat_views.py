"""The pages about who plays whom: the builder, and the seats."""

from contextlib import suppress
from typing import Any

from scrounge.campaign.drafts import Fate
from scrounge.campaign.filed import Filed
from scrounge.errors import Refusal
from scrounge.kit.records import Character
from scrounge.names import fold
from scrounge.web.network import link
from scrounge.web.views import ViewContext


def builder(context: ViewContext) -> dict[str, Any]:
    """The draft that was asked for or, for a player, their latest."""
    visitor, drafts, gm = context.visitor, context.table.drafts, context.visitor.seat.is_gm
    players = {place.id: place.name for place in context.moment.places.values() if place.role == "player"}
    makers = players | {"gm": "the GM"}
    party = context.world.party(Character)
    ever = drafts.ever() if gm else []

    def listed(draft: Filed) -> dict[str, Any]:
        namesake = any(fold(who.name) == fold(draft.name) for who in party)
        maker = makers.get(draft.owner, "a seat that is gone")
        row = {"id": draft.id, "name": draft.name, "maker": maker, "submitted": draft.submitted, "namesake": namesake}
        return row | ({"tries": [_try(*it) for it in ever if it[0].owner == draft.owner]} if gm else {})

    own = [draft for draft in context.moment.drafts if gm or draft.owner == visitor.id]
    asked = [draft for draft in own if draft.id == context.address.draft] or ([] if gm else own[-1:])
    playing = [who.name for who in party if who.id in visitor.seat.characters]
    view: dict[str, Any] = {"drafts": list(map(listed, own)), "draft": None, "playing": playing}
    for draft in asked:
        shown = listed(draft) | {"blocks": drafts.page(draft.id, visitor.seat).blocks}
        view["draft"] = shown | (_to_approve(context, draft) if gm else {})
        context.world = drafts.world(draft.id, visitor.seat)
    if gm:
        view |= {"discarded": [listed(draft) for draft, fate in ever if fate == "discarded"], "seats": players}
    return view


def _try(draft: Filed, fate: Fate) -> dict[str, Any]:
    """One of the drafts that a seat has started, with its dice."""
    return {"id": draft.id, "name": draft.name, "fate": fate, "rolls": draft.rolls, "rolled": draft.rolled}


def _to_approve(context: ViewContext, draft: Filed) -> dict[str, Any]:
    drafts, updates = context.table.drafts, None
    # An unfinished draft would update nobody.
    with suppress(Refusal):
        if who := drafts.namesake(draft.id):
            own = any(it.id == draft.owner and who.id in it.characters for it in context.moment.places.values())
            updates = {"id": who.id, "name": who.name, "own": own}
    return {"version": drafts.version(draft.id), "updates": updates, "seat": draft.owner}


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
