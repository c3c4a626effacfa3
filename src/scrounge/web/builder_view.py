"""The builder's page: a draft being made, or being looked over by the GM."""

from typing import Any

from scrounge.campaign.drafts import Fate
from scrounge.campaign.stored_drafts import StoredDraft
from scrounge.errors import Refusal
from scrounge.kit.buttons import pruned
from scrounge.kit.records import Character
from scrounge.kit.seats import GM_SEAT
from scrounge.names import fold
from scrounge.web.views import ViewContext

UNSTARTED = "new"
"""Stands for the id of a draft that has had no step yet."""


def builder(context: ViewContext) -> dict[str, Any]:
    """The draft that was asked for or, for a player, their latest or else a blank one."""
    visitor, drafts, gm = context.visitor, context.table.drafts, context.visitor.seat.is_gm
    players = {place.id: place.name for place in context.moment.places.values() if place.role == "player"}
    makers = players | {GM_SEAT: "the GM"}
    party = context.world.party(Character)
    own = [draft for draft in context.moment.drafts if gm or draft.owner == visitor.id]
    ever = [it for it in drafts.ever() if gm or it[0].owner == visitor.id] if gm or not own else []

    def listed(draft: StoredDraft) -> dict[str, Any]:
        return {
            "id": draft.id,
            "name": draft.name,
            "maker": makers.get(draft.owner, "a seat that is gone"),
            "submitted": draft.submitted,
            "sent_back": bool(draft.sent_back),
            "reason": draft.reason,
            "namesake": any(fold(who.name) == fold(draft.name) for who in party),
        } | ({"tries": [_try(*it) for it in ever if it[0].owner == draft.owner]} if gm else {})

    asked = [draft for draft in own if draft.id == context.address.draft] or ([] if gm else own[-1:])
    playing = [who.name for who in party if who.id in visitor.seat.characters]
    view: dict[str, Any] = {"drafts": list(map(listed, own)), "draft": None, "playing": playing}
    for draft in asked:
        looking = gm and draft.owner != GM_SEAT and context.address.tab != "change"
        shown = _looked_over(context, draft) if looking else {"blocks": drafts.page(draft.id, visitor.seat).blocks}
        view["draft"] = listed(draft) | shown | {"looking": looking} | (_to_approve(context, draft) if gm else {})
        context.world = drafts.world(draft.id, visitor.seat)
    if gm:
        view |= {"discarded": [listed(draft) for draft, fate in ever if fate == "discarded"], "seats": players}
    elif not asked:
        view["last"] = next(({"id": it.id, "name": it.name, "fate": fate} for it, fate in reversed(ever)), None)
        view["blank"] = _blank(context)
    return view


def _blank(context: ViewContext) -> dict[str, Any]:
    builder = context.world.game.builder
    draft = builder.draft(id="draft")
    world = context.world = context.table.campaign.world(context.visitor.seat).supposing(draft)
    return {"id": UNSTARTED, "blocks": pruned(tuple(builder.view(world, draft)), world)}


def _try(draft: StoredDraft, fate: Fate) -> dict[str, Any]:
    """One of the drafts that a seat has started, with its dice."""
    return {"id": draft.id, "name": draft.name, "fate": fate, "rolls": draft.rolls, "rolled": draft.rolled}


def _looked_over(context: ViewContext, draft: StoredDraft) -> dict[str, Any]:
    try:
        return {"blocks": context.table.drafts.overview(draft.id)}
    except Refusal:
        return {"blocks": ()}  # Why is said above it.


def _to_approve(context: ViewContext, draft: StoredDraft) -> dict[str, Any]:
    drafts = context.table.drafts
    facts = {"version": drafts.version(draft.id), "seat": draft.owner, "updates": None, "findings": ()}
    try:
        findings, who = drafts.report(draft.id).findings, drafts.namesake(draft.id)
    except Refusal as refusal:
        return facts | {"unfinished": refusal.message}
    own = who and any(it.id == draft.owner and who.id in it.characters for it in context.moment.places.values())
    return facts | {"findings": findings, "updates": who and {"id": who.id, "name": who.name, "own": own}}
