"""Backing up and restoring, and what to do when the served file has been taken away."""

import asyncio
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Struct
from starlette.responses import Response

from scrounge.api import campaigns
from scrounge.campaign import backups, second_folder, shelf
from scrounge.campaign.file_watch import Paused
from scrounge.errors import Refusal
from scrounge.kit.forms import Ask
from scrounge.kit.seats import GM_ONLY
from scrounge.web.access import Call, SeatedRoute
from scrounge.web.orders import read_form
from scrounge.web.replies import reply
from scrounge.web.routes.campaigns import opened, typed_path


class _Restore(Struct):
    path: str
    backup: str


class _Folder(Struct):
    folder: Annotated[str, Ask(label="The folder's path")] = ""


class _Settle(Struct):
    choice: Literal["put-back", "save-as-new", "go-on"]


async def back_up(call: Call) -> Response:
    table = call.table
    if await table.look():
        raise Paused
    backup = await table.with_backups(lambda: backups.back_up(table.campaign.store, "by-hand"))
    return reply({"backup": backup.name, "said": "The campaign is sound, and backed up."})


async def name_second_folder(call: Call) -> Response:
    """With no folder, there is no second one from now on."""
    table, typed = call.table, (await read_form(call.request, _Folder)).folder
    if not typed:
        await table.with_backups(lambda: second_folder.remember(table.path, None))
        return reply({"said": "Backups are kept only beside the campaign. Any copies elsewhere stay where they are."})
    place = typed_path(typed, "folder")
    await table.with_backups(lambda: second_folder.choose(table.path, place))
    return reply({"said": table.backup_worker.report.second_folder or f"The backups are in {place} too, from now on."})


async def find(call: Call) -> Response:
    place = typed_path((await read_form(call.request, _Folder)).folder, "folder")
    await asyncio.to_thread(call.service.home.find_backups, place)
    return reply({"go": "start"})


async def restore(call: Call) -> Response:
    form, service = await read_form(call.request, _Restore), call.service
    path = typed_path(form.path, "path")
    found = {backup.name: backup for backup in await asyncio.to_thread(campaigns.list_backups, path)}
    if form.backup not in found:
        raise Refusal("That backup is gone.")
    backup = await asyncio.to_thread(_sound_copy, path, found[form.backup])
    # Windows lets nobody replace a damaged file that is open.
    was_open = service.open_table is not None and service.open_table.path == path
    if was_open:
        await service.close(settled=True, backing_up=False)
    kept = " What it replaced is kept with the backups." * path.exists()
    try:
        await asyncio.to_thread(campaigns.restore, path, backup)
    except Refusal:
        if was_open and path.is_file():
            await service.open(path)
        raise
    return await opened(call, path, f"The campaign is back as it was on {shelf.label(backup).when}.{kept}")


async def settle(call: Call) -> Response:
    choice, service = (await read_form(call.request, _Settle)).choice, call.service
    table = call.table
    if not await table.look():
        raise Refusal("The campaign's file is in order again, so there is nothing to choose.")
    if choice == "put-back":
        aside = await table.put_back()
        kept = f" The file that stood there is kept as {aside.name}." if aside else ""
        return reply({"path": str(table.path), "said": f"What you played is saved as {table.path.name} again.{kept}"})
    if choice == "save-as-new":
        path = await asyncio.to_thread(service.home.shelter, table.file_watch, table.campaign.name)
        return await opened(call, path, f"What you played is saved as {path}, and play goes on there.", settled=True)
    news = f"Play goes on with the file that is now at {table.path}."
    if rescued := await table.with_backups(lambda: table.backup_worker.report.rescued):
        news += f" What you played before is kept as the backup of {shelf.label(rescued).when}."
    return await opened(call, table.path, news, settled=True)


async def dismiss(call: Call) -> Response:
    await call.table.tell("")
    return reply({})


def _sound_copy(path: Path, backup: Path) -> Path:
    """The second folder may hold a sound copy of one that is damaged."""
    good = backups.last_good(path)
    return good if good and good.name == backup.name else backup


ROUTES = [
    SeatedRoute("POST", "/campaigns/restore", restore, GM_ONLY),
    SeatedRoute("POST", "/campaigns/find-backups", find, GM_ONLY),
    SeatedRoute("POST", "/campaign/backup", back_up, GM_ONLY),
    SeatedRoute("POST", "/campaign/second-folder", name_second_folder, GM_ONLY),
    SeatedRoute("POST", "/campaign/settle", settle, GM_ONLY),
    SeatedRoute("POST", "/campaign/dismiss", dismiss, GM_ONLY),
]
