"""What the GM sees of the campaign's file: its backups, and any trouble."""

from pathlib import Path
from typing import Any

from scrounge.api.campaigns import list_backups
from scrounge.campaign import second_folder, shelf
from scrounge.web.views import ViewContext


def notices(context: ViewContext) -> dict[str, Any]:
    waiting = [{"id": draft.id, "name": draft.name} for draft in context.moment.drafts if draft.submitted]
    table = context.table
    report, trouble = table.backup_worker.report, table.file_watch.trouble
    return {
        "warning": " ".join(filter(None, (table.warning, "" if trouble else report.failure, report.second_folder))),
        "trouble": trouble,
        "news": table.news,
        "path": str(table.path),
        "backup": report.last_good.name if report.last_good and not trouble else "",
        "drafts": waiting,
    }


def campaign(context: ViewContext) -> dict[str, Any]:
    table = context.table
    second = second_folder.of(table.path)
    copied = {backup.name for backup in shelf.backups_in(second)} if second else set()
    return {
        "name": table.campaign.name,
        "game": table.campaign.game.name,
        "path": str(table.path),
        "second_folder": str(second.parent) if second else "",
        "backups": [_backup(it) | {"copied": it.name in copied} for it in list_backups(table.path)],
    }


def _backup(path: Path) -> dict[str, Any]:
    label = shelf.label(path)
    return {
        "name": path.name,
        "made": label.when,
        "reason": label.reason.replace("-", " "),
        "kept": not label.automatic,
    }
