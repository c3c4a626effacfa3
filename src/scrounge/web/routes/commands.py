"""A game's commands: their list, their forms, their odds, and giving them."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Any, Literal

from msgspec import Struct
from starlette.responses import Response

from scrounge.campaign.outcome import Outcome
from scrounge.campaign.real_dice import Answer
from scrounge.campaign.waitlist import Begun
from scrounge.errors import Forbidden, Objection, Refusal
from scrounge.forecast.odds import Odds
from scrounge.forecast.simulation import Progress
from scrounge.kit.admission import admit, may_give
from scrounge.kit.basics.requests import requestable, roller_field
from scrounge.kit.buttons import chance_of, title_of
from scrounge.kit.charts import odds_chart
from scrounge.kit.commands import Action, Command, Question
from scrounge.kit.forms import Ask, fields_of, fill
from scrounge.kit.menu import TABLE
from scrounge.kit.pages import happening
from scrounge.kit.plain import plain
from scrounge.kit.search import search
from scrounge.kit.seats import GM_ONLY, SEATED
from scrounge.kit.world import World
from scrounge.web.access import Call, SeatedRoute
from scrounge.web.drawing import draw
from scrounge.web.forms import blank, has_odds, typed
from scrounge.web.menus import every_offer, offers, pages_of
from scrounge.web.orders import Order, read_order
from scrounge.web.replies import reply
from scrounge.web.routes.drafts import draft_to_change, own_draft
from scrounge.web.routes.progress import with_progress
from scrounge.web.routes.questions import put

_LONGEST_SEARCH = 200


class _Dice(Struct):
    total: Annotated[int | None, Ask(low=0, high=10**7)] = None
    leave: Literal["this one", "the rest"] | None = None


class _Step(Struct):
    entry: Annotated[int | None, Ask("The action that was on the screen", low=1, high=2**53)] = None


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
        results = found.items() if found else ()
        return {"chance": chance, "odds": [{"result": plain(it), "chance": str(share)} for it, share in results]}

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
    table, seat, receipt = call.table, call.seat, _receipt(call, order)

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
        return await _told(call, act, order.label or title_of(command), command)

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


async def give_dice(call: Call) -> Response:
    order = await read_order(call.request, _Dice)
    given, real_dice = fill(_Dice, order.fields), call.table.real_dice
    answer: Answer = given.leave or order.faces if given.total is None else given.total
    manner: dict[str, Any] = {"anyway": order.anyway, "receipt": _receipt(call, order)}
    return await _acted(call, lambda: real_dice.answer(call["id"], answer, call.visitor.id, call.seat, **manner))


async def call_off(call: Call) -> Response:
    real_dice, receipt = call.table.real_dice, _receipt(call, await read_order(call.request))
    return await _acted(call, lambda: real_dice.call_off(call["id"], receipt))


async def undo(call: Call) -> Response:
    return await _stepped(call, call.table.campaign.undo)


async def redo(call: Call) -> Response:
    return await _stepped(call, call.table.campaign.redo)


async def _stepped(call: Call, step: Callable[..., Outcome]) -> Response:
    order = await read_order(call.request)
    entry = fill(_Step, order.fields).entry
    return await _acted(call, lambda: step(receipt=_receipt(call, order), entry=entry))


def _way_to(world: World, page: str) -> str:
    """The table, where that shows the page, since it goes on to show what happens next."""
    return TABLE.id if happening(world)[1] == page else page


async def _acted(call: Call, act: Callable[[], Outcome]) -> Response:
    return reply(await _told(call, act))


async def _told(call: Call, act: Callable[[], Outcome], title: str = "", action: type[Action] = Action) -> object:
    table = call.table

    def told() -> object:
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

    return await table.change(told)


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


def _receipt(call: Call, order: Order) -> str:
    """A receipt is a seat's own, so that nobody can claim another's result."""
    return f"{call.visitor.id}:{order.receipt}" if order.receipt else ""


def _requested(call: Call, command: type[Command], order: Order) -> dict[str, Any]:
    """The same form, put by for the player to roll."""
    world = call.table.campaign.world(call.seat)
    if command.key() not in requestable(world):
        raise Refusal("That is not a roll that a player can be asked for.")
    action, roller = admit(fill(command, order.fields), world), roller_field(command)
    if not getattr(action, roller):
        raise Refusal("Say who is to roll.", field=roller)
    values = [
        f"{field.flag}={typed(each)}"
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
    SeatedRoute("GET", "/commands", commands, SEATED),
    SeatedRoute("GET", "/found", found, SEATED),
    SeatedRoute("POST", "/form/{verb}", form, SEATED),
    SeatedRoute("POST", "/odds/{verb}", odds, SEATED),
    SeatedRoute("POST", "/do/{verb}", do, SEATED),
    SeatedRoute("POST", "/facts/{verb}", facts, SEATED),
    SeatedRoute("POST", "/dice/{id}", give_dice, SEATED),
    SeatedRoute("POST", "/dice/{id}/call-off", call_off, GM_ONLY),
    SeatedRoute("POST", "/undo", undo, GM_ONLY),
    SeatedRoute("POST", "/redo", redo, GM_ONLY),
]
