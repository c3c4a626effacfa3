"""What the GM sees of the campaign's file: its backups, and any trouble."""

from datetime import datetime
from pathlib import Path
from typing import Any

from scrounge.api.campaigns import list_backups
from scrounge.web.views import Sight


def notices(sight: Sight) -> dict[str, Any]:
    waiting = [{"id": draft.id, "name": draft.name} for draft in sight.moment.drafts if draft.submitted]
    return {"warning": sight.table.warning, "drafts": waiting}


def campaign(sight: Sight) -> dict[str, Any]:
    table = sight.table
    backups = list(map(_backup, list_backups(table.path)))
    return {"name": table.campaign.name, "game": table.campaign.game.name, "path": str(table.path), "backups": backups}


def _backup(path: Path) -> dict[str, str]:
    made = datetime.fromtimestamp(path.stat().st_mtime)
    reason = path.stem.rpartition("_")[2].replace("-", " ")
    return {"name": path.name, "made": f"{made.day} {made:%b %Y, %H:%M:%S}", "reason": reason}
