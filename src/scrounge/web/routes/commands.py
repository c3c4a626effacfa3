"""A game's commands: their forms, their odds, and giving them."""

import asyncio
from typing import Any

from starlette.responses import Response

from scrounge.campaign.outcome import Outcome
from scrounge.campaign.waitlist import Begun
from scrounge.errors import Forbidden, Objection, Refusal
from scrounge.forecast.odds import Odds
from scrounge.forecast.simulation import Progress
from scrounge.kit.admission import admit, may_give
from scrounge.kit.basics.requests import requestable, roller_field
from scrounge.kit.buttons import chance_of
from scrounge.kit.charts import odds_chart
from scrounge.kit.commands import Action, Command, Question, title_of
from scrounge.kit.forms import fields_of, fill
from scrounge.kit.plain import as_typed, odds_as_data
from scrounge.kit.seats import SEATED
from scrounge.kit.world import World
from scrounge.web.access import Call, SeatedRoute
from scrounge.web.drawing import draw
from scrounge.web.forms import blank
from scrounge.web.orders import Order, read_order
from scrounge.web.replies import reply
from scrounge.web.routes.drafts import draft_to_change, own_draft
from scrounge.web.routes.outcomes import receipt_of, told
from scrounge.web.routes.progress import with_progress
from scrounge.web.routes.questions import put


async def form(call: Call) -> Response:
    command = _command(call)
    order = await read_order(call.request)

    def drawn() -> object:
        world = _world(call, command, order)
        made = blank(world, command, order.fields, order.ask, order.label)
        return made if call.wants_data else {"dialog": draw("form", form=made, draft=order.draft)}

    return reply(await asyncio.to_thread(drawn))


async def odds(call: Call) -> Response:
    command = _command(call)
    if not issubclass(command, Action):
        raise Refusal("Only an action has odds.")
    order = await read_order(call.request, command)

    def worked_out() -> tuple[Odds[Any] | None, str]:
        world = _world(call, command, order)
        action = admit(fill(command, order.fields), world)
        return action.odds(world), chance_of(action, world)

    def data() -> object:
        found, chance = worked_out()
        return {"chance": chance, "odds": odds_as_data(found) if found else []}

    def drawn() -> object:
        try:
            found, chance = worked_out()
        except Refusal:
            return {"html": ""}  # The form is still being filled in.
        return {"html": draw("odds", chance=chance, chart=odds_chart(found, "") if found else None)}

    return reply(await asyncio.to_thread(data if call.wants_data else drawn))


async def do(call: Call) -> Response:
    command = _command(call)
    order = await read_order(call.request, command)
    if issubclass(command, Question):
        return await put(call, command, order)
    assert issubclass(command, Action)
    table, seat, receipt = call.table, call.seat, receipt_of(call, order)

    def act() -> Outcome:
        if order.request or order.request_privately:
            return table.campaign.do("request", _requested(call, command, order), seat=seat, receipt=receipt)
        begun = Begun(
            verb=command.key(),
            fields=order.fields,
            seat=seat,
            owner=call.visitor.id,
            draft=draft_to_change(call, order.draft) if command.open_to == "draft" else "",
            secret=order.secret,
            anyway=order.anyway,
            real=order.real,
        )
        return table.real_dice.begin(begun, order.faces, order.seed, receipt)

    async def prepared_and_done(progress: Progress | None = None) -> object:
        if command.slow:
            prepare = table.campaign.prepare
            warning = await asyncio.to_thread(prepare, command.key(), order.fields, seat=seat, progress=progress)
            if warning and not (order.anyway or call.wants_data):
                raise Objection(warning)
        return await told(call, act, order.label or title_of(command), command)

    if command.slow and not call.wants_data:
        return with_progress(call, prepared_and_done)
    return reply(await prepared_and_done())


async def facts(call: Call) -> Response:
    """A quick question, for a page's own script to draw the answer."""
    command = _command(call)
    if not issubclass(command, Question) or command.slow:
        raise Refusal("That is no quick question.")
    fields = (await read_order(call.request)).fields
    answer = await asyncio.to_thread(call.table.campaign.ask, command.key(), fields, seat=call.seat)
    return reply({"facts": answer.facts})


def _command(call: Call) -> type[Command]:
    command = call.table.campaign.game.commands.get(call["verb"])
    if command is None:
        raise Refusal(f"This game has no command '{call['verb'][:40]}'.")
    if not may_give(call.seat, command):
        raise Forbidden("That runs only when it is owed." if call.seat.is_gm else "Only the GM can do that.")
    return command


def _world(call: Call, command: type[Command], order: Order) -> World:
    if command.open_to == "draft":
        return call.table.drafts.world(own_draft(call, order.draft), call.seat)
    return call.table.campaign.world(call.seat)


def _requested(call: Call, command: type[Command], order: Order) -> dict[str, Any]:
    """The same form, put by for the player to roll."""
    world = call.table.campaign.world(call.seat)
    if command.key() not in requestable(world):
        raise Refusal("That is not a roll that a player can be asked for.")
    action, roller = admit(fill(command, order.fields), world), roller_field(command)
    if not getattr(action, roller):
        raise Refusal("Say who is to roll.", field=roller)
    values = [
        f"{field.flag}={as_typed(each)}"
        for field in fields_of(command)
        if field.name != roller and (value := getattr(action, field.name)) != field.default
        for each in (value if field.many else [value])
    ]
    return {
        "who": getattr(action, roller),
        "command": command.key(),
        "values": values,
        "private": order.request_privately,
    }


ROUTES = [
    SeatedRoute("POST", "/form/{verb}", form, SEATED),
    SeatedRoute("POST", "/odds/{verb}", odds, SEATED),
    SeatedRoute("POST", "/do/{verb}", do, SEATED),
    SeatedRoute("POST", "/facts/{verb}", facts, SEATED),
]
