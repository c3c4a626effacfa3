"""The start page, and the campaign as a file: making, opening, importing and exporting it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from msgspec import Struct
from starlette.responses import HTMLResponse, Response

from scrounge import disk
from scrounge.api import campaigns
from scrounge.api.games import game, titles
from scrounge.campaign.campaign import Campaign
from scrounge.errors import Damaged, Refusal
from scrounge.formats.upload import MB, Upload
from scrounge.kit.forms import Ask
from scrounge.kit.menu import TABLE
from scrounge.kit.seats import GM_ONLY
from scrounge.web.access import Call, SeatedRoute
from scrounge.web.drawing import draw
from scrounge.web.home import troubled
from scrounge.web.orders import read_form
from scrounge.web.replies import download, reply

IMPORT_LIMIT = 250 * MB
MOST_NAME = 80


class _New(Struct):
    game: str
    name: str = ""
    demo: bool = False


class _Open(Struct):
    path: Annotated[str, Ask(label="The file's path")]


class _Import(Struct):
    file: Annotated[Upload, Ask(label="An exported file")]


async def start(call: Call) -> Response:
    home, table = call.service.home, call.service.open_table
    listed, lost = await asyncio.to_thread(lambda: (home.campaigns(), home.lost()))
    view = {"campaigns": listed, "lost": lost, "open": str(table.path) if table else "", "folder": str(home.folder)}
    return reply(view) if call.wants_data else HTMLResponse(draw("start", view=view, games=titles()))


async def new(call: Call) -> Response:
    form = await read_form(call.request, _New)
    name = form.name or game(form.game).name + " demo" * form.demo
    if len(name) > MOST_NAME:
        raise Refusal(f"A campaign's name has {MOST_NAME} characters at most.", field="name")
    return await _made(call, name, lambda path: campaigns.new_campaign(path, form.game, demo=form.demo, name=name))


async def import_(call: Call) -> Response:
    file = (await read_form(call.request, _Import, IMPORT_LIMIT)).file
    return await _made(call, Path(file.name).stem, lambda path: campaigns.import_campaign(file, path))


async def open_(call: Call) -> Response:
    path = typed_path((await read_form(call.request, _Open)).path, "path")
    if not path.is_file():
        raise Refusal("There is no file at that path.", field="path")
    return await opened(call, path)


async def export(call: Call) -> Response:
    table = call.table
    return download(
        Upload(f"{table.path.stem}.json", await asyncio.to_thread(campaigns.export_campaign, table.campaign))
    )


async def _made(call: Call, name: str, make: Callable[[Path], Campaign]) -> Response:
    def made() -> Path:
        path = call.service.home.free_path(name)
        make(path).close()
        return path

    return await opened(call, await asyncio.to_thread(made))


async def opened(call: Call, path: Path, news: str = "", *, settled: bool = False) -> Response:
    try:
        await call.service.open(path, news, settled=settled)
    except Damaged as damage:
        listed = await asyncio.to_thread(troubled, path, damage)
        offer = {} if call.wants_data else {"dialog": draw("damaged", campaign=listed)}
        return reply({"error": damage.message, "backup": listed.backup} | offer, 400)
    return reply({"path": str(path), "go": TABLE.id} | ({"said": news} if news else {}))


def typed_path(typed: str, field: str) -> Path:
    with suppress(OSError, ValueError, RuntimeError):
        # Windows puts quotes around a path that is copied.
        if bare := typed.strip("\"'"):
            path = disk.true_path(Path(bare).expanduser())
            path.exists()  # Raises if the system cannot take such a name.
            return path
    raise Refusal("There is nothing at that path.", field=field)


ROUTES = [
    SeatedRoute("GET", "/start", start, GM_ONLY),
    SeatedRoute("POST", "/campaigns/new", new, GM_ONLY),
    SeatedRoute("POST", "/campaigns/import", import_, GM_ONLY),
    SeatedRoute("POST", "/campaigns/open", open_, GM_ONLY),
    SeatedRoute("GET", "/campaign/export", export, GM_ONLY),
]
